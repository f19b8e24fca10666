//! Every key of a ruleset file, as the editor offers it.

#[derive(Debug)]
pub struct Section {
    /// Of its list in the file.
    pub key: &'static str,
    pub title: &'static str,
    pub noun: &'static str,
    pub hint: &'static str,
    pub fields: &'static [Field],
    /// The keys of the fields that its table shows. Without any, it is shown as a list.
    pub table: &'static [&'static str],
    /// The list that each of its entries holds.
    pub inner: Option<&'static Section>,
    /// What a new entry has, beside its name.
    pub starter: &'static str,
}

#[derive(Debug, PartialEq)]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub shape: Shape,
    pub hint: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Text,
    /// Changed only by renaming. With whether formulas use it as a name.
    Id(bool),
    Number,
    Formula,
    /// A number, a formula, or numbers by level in square brackets.
    Value,
    /// With commas between.
    List,
    /// The first is meant when there is none.
    Menu(&'static [&'static str]),
    Flag,
    /// "yes", or a group's name.
    Unique,
    /// "8: 0; 13: 5".
    Points,
    /// "Ash Blade + Honed".
    Worn,
    /// An object, whose keys the designer chooses.
    Pairs(&'static Shape),
}

const fn field(key: &'static str, label: &'static str, shape: Shape, hint: &'static str) -> Field {
    Field {
        key,
        label,
        shape,
        hint,
    }
}

const NAME: Field = field("name", "Name", Shape::Text, "");
const ID: Field = field(
    "id",
    "Id",
    Shape::Id(false),
    "What saved builds know it by.",
);
const WORD: Field = field(
    "id",
    "Id",
    Shape::Id(true),
    "Its name in formulas. Changing it rewrites them.",
);
const VALUES: Field = field(
    "values",
    "Values",
    Shape::Pairs(&Shape::Value),
    "Each is a number, a formula of the level, or [50, 58, 67] by level.",
);
const REQUIRES: Field = field(
    "requires",
    "Needs",
    Shape::Pairs(&Shape::Number),
    "The least level, input or stat.",
);
const WHEN: Field = field("when", "Only when", Shape::Formula, "");
const WHY: Field = field("why", "Message otherwise", Shape::Text, "");
const ALLOWS: Field = field(
    "allows",
    "Allows",
    Shape::List,
    "Item types, with commas between.",
);
const DESCRIPTION: Field = field("description", "Description", Shape::Text, "");
const ICON: Field = field(
    "icon",
    "Picture",
    Shape::Text,
    "Such as sword, ring or knight. Without one, it is chosen by name.",
);
const GROUP: Field = field("group", "Heading", Shape::Text, "");
const UNIT: Field = field("unit", "Unit", Shape::Text, "");
const FORMULA: Field = field("formula", "Formula", Shape::Formula, "");

const PLAIN: Section = Section {
    key: "",
    title: "",
    noun: "",
    hint: "",
    fields: &[],
    table: &[],
    inner: None,
    starter: "{}",
};

/// The position of the section whose one entry is the file itself, less its lists.
pub const GAME: usize = 0;
pub const ITEMS: usize = 1;

static OPTIONS: Section = Section {
    key: "options",
    title: "Options",
    noun: "option",
    fields: &[
        NAME,
        ID,
        field(
            "times",
            "Times",
            Shape::Number,
            "How often it can be picked.",
        ),
        VALUES,
        REQUIRES,
        ALLOWS,
        WHEN,
        WHY,
        DESCRIPTION,
        ICON,
    ],
    table: &["name", "times", "requires", "values"],
    ..PLAIN
};

static BONUSES: Section = Section {
    key: "bonuses",
    title: "Bonuses",
    noun: "bonus",
    fields: &[
        field("pieces", "Pieces", Shape::Number, ""),
        NAME,
        ID,
        VALUES,
        ALLOWS,
        DESCRIPTION,
    ],
    table: &["pieces", "values"],
    starter: r#"{"pieces": 2}"#,
    ..PLAIN
};

pub static SECTIONS: [Section; 15] = [
    Section {
        key: "game",
        title: "Game",
        fields: &[
            NAME,
            field(
                "id",
                "Id",
                Shape::Text,
                "What builds know the game by. With another, it is another game.",
            ),
            field(
                "revision",
                "Revision",
                Shape::Text,
                "Your own version text.",
            ),
            field(
                "levels",
                "Highest level",
                Shape::Number,
                "Leave it empty for a game without levels.",
            ),
            field(
                "headline",
                "Headline",
                Shape::List,
                "The ids of the stats that stay in view, with commas between.",
            ),
            field(
                "accent",
                "Colour of its site",
                Shape::Text,
                "Such as #c8553d.",
            ),
            field("credit", "Credit", Shape::Text, ""),
        ],
        ..PLAIN
    },
    Section {
        key: "items",
        title: "Items",
        noun: "item",
        hint: "An item goes in a slot that accepts its kind, and gives values that stats add up.",
        fields: &[
            NAME,
            ID,
            field("kind", "Kind", Shape::Text, "Decides which slots take it."),
            field("type", "Type", Shape::Text, "What a class must allow."),
            field("set", "Set", Shape::Text, "A set's id."),
            field("rarity", "Rarity", Shape::Text, ""),
            field(
                "unique",
                "Unique",
                Shape::Unique,
                "Yes, or a group of which only one is worn.",
            ),
            ICON,
            VALUES,
            REQUIRES,
            WHEN,
            WHY,
            ALLOWS,
            DESCRIPTION,
        ],
        table: &["name", "kind", "type", "set", "requires", "values"],
        ..PLAIN
    },
    Section {
        key: "stats",
        title: "Stats",
        noun: "stat",
        hint: "The numbers on the sheet. sum(armor) adds up a value, and mainHand.damage reads one slot's.",
        fields: &[
            NAME,
            WORD,
            FORMULA,
            GROUP,
            UNIT,
            field("decimals", "Decimals", Shape::Number, ""),
            field(
                "better",
                "Better when",
                Shape::Menu(&["higher", "lower"]),
                "",
            ),
            field("show", "Shown when", Shape::Formula, "0 hides it."),
        ],
        starter: r#"{"formula": "0"}"#,
        ..PLAIN
    },
    Section {
        key: "slots",
        title: "Slots",
        noun: "slot",
        hint: "The places on the paperdoll.",
        fields: &[
            NAME,
            WORD,
            field(
                "accepts",
                "Accepts",
                Shape::List,
                "Kinds of item, with commas between.",
            ),
            field(
                "lenient",
                "Takes types that are not allowed",
                Shape::Flag,
                "",
            ),
            field(
                "empty",
                "Values while empty",
                Shape::Pairs(&Shape::Value),
                "Such as a fist's damage.",
            ),
            REQUIRES,
            WHEN,
            WHY,
        ],
        ..PLAIN
    },
    Section {
        key: "classes",
        title: "Classes",
        noun: "class",
        hint: "Once any class allows types, an item with a type needs one that does.",
        fields: &[NAME, ID, ALLOWS, ICON, VALUES, DESCRIPTION],
        table: &["name", "allows", "values"],
        ..PLAIN
    },
    Section {
        key: "choices",
        title: "Choices",
        noun: "choice",
        hint: "Races, talents, buffs and the target.",
        fields: &[
            NAME,
            WORD,
            field(
                "picks",
                "How many are picked",
                Shape::Formula,
                "Leave it empty for exactly one.",
            ),
            REQUIRES,
            WHEN,
            WHY,
        ],
        inner: Some(&OPTIONS),
        starter: r#"{"options": [{"name": "None"}]}"#,
        ..PLAIN
    },
    Section {
        key: "inputs",
        title: "Inputs",
        noun: "input",
        hint: "Numbers that a player sets. One from 0 to 1 is a checkbox.",
        fields: &[
            NAME,
            WORD,
            field("min", "Least", Shape::Number, ""),
            field("max", "Most", Shape::Number, ""),
            field("step", "Step", Shape::Number, ""),
            field("default", "At first", Shape::Number, ""),
            GROUP,
            REQUIRES,
            WHEN,
            WHY,
        ],
        starter: r#"{"min": 0, "max": 10}"#,
        ..PLAIN
    },
    Section {
        key: "mods",
        title: "Mods",
        noun: "mod",
        hint: "What a player puts on a worn item: gems, enchantments, upgrades.",
        fields: &[
            NAME,
            ID,
            field(
                "fits",
                "Fits",
                Shape::List,
                "Kinds of item, with commas between.",
            ),
            field(
                "group",
                "Group",
                Shape::Text,
                "An item takes one mod of each.",
            ),
            VALUES,
            REQUIRES,
            WHEN,
            WHY,
            ALLOWS,
            DESCRIPTION,
            ICON,
        ],
        table: &["name", "fits", "group", "requires", "values"],
        ..PLAIN
    },
    Section {
        key: "sets",
        title: "Sets",
        noun: "set",
        hint: "A bonus counts once so many of the set's items are worn.",
        fields: &[NAME, ID],
        inner: Some(&BONUSES),
        starter: r#"{"bonuses": [{"pieces": 2}]}"#,
        ..PLAIN
    },
    Section {
        key: "values",
        title: "Values",
        noun: "value",
        hint: "The keys of the values that items and the rest give, and how players see them.",
        fields: &[
            NAME,
            WORD,
            UNIT,
            field(
                "on",
                "Works on",
                Shape::List,
                "The kinds or types of a player's own item that can have it, or none. Leave it empty for any.",
            ),
            field(
                "unique",
                "A player's own item with it is unique",
                Shape::Flag,
                "",
            ),
        ],
        ..PLAIN
    },
    Section {
        key: "types",
        title: "Types",
        noun: "type",
        hint: "Values that every item of a type or kind has, a player's own too. An item's own value stands instead.",
        fields: &[
            field("id", "Type or kind", Shape::Text, "As the items spell it."),
            VALUES,
        ],
        ..PLAIN
    },
    Section {
        key: "checks",
        title: "Checks",
        noun: "check",
        hint: "Rules for a whole build, such as a budget of points. A broken one marks the build.",
        fields: &[
            field("message", "Message when broken", Shape::Text, ""),
            field("check", "Must be true", Shape::Formula, ""),
            NAME,
            ID,
        ],
        starter: r#"{"check": "1"}"#,
        ..PLAIN
    },
    Section {
        key: "tables",
        title: "Tables",
        noun: "table",
        hint: "A curve through points, which a formula calls as cost(might).",
        fields: &[
            NAME,
            WORD,
            field(
                "points",
                "Points",
                Shape::Points,
                "Such as 8: 0; 13: 5; 15: 9",
            ),
            field(
                "between",
                "Between points",
                Shape::Menu(&["line", "step"]),
                "",
            ),
        ],
        starter: r#"{"points": [[0, 0], [10, 100]]}"#,
        ..PLAIN
    },
    Section {
        key: "functions",
        title: "Functions",
        noun: "function",
        hint: "A piece of formula that is written once.",
        fields: &[
            NAME,
            WORD,
            field("of", "Parameters", Shape::List, "With commas between."),
            FORMULA,
        ],
        starter: r#"{"of": ["x"], "formula": "x"}"#,
        ..PLAIN
    },
    Section {
        key: "presets",
        title: "Presets",
        noun: "preset",
        hint: "Builds for players to start from. The first opens with the game.",
        fields: &[
            NAME,
            ID,
            field("class", "Class", Shape::Text, "Its id."),
            field("level", "Level", Shape::Number, ""),
            field("inputs", "Inputs", Shape::Pairs(&Shape::Number), ""),
            field(
                "choices",
                "Choices",
                Shape::Pairs(&Shape::List),
                "By choice, its options' ids with commas between.",
            ),
            field(
                "equipment",
                "Gear",
                Shape::Pairs(&Shape::Worn),
                "By slot, an item's id, and “ + ” before each mod's.",
            ),
        ],
        ..PLAIN
    },
];

impl Section {
    pub fn position(key: &str) -> Option<usize> {
        SECTIONS.iter().position(|section| section.key == key)
    }

    pub fn field(&'static self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// Whether formulas name its entries.
    pub fn has_words(&'static self) -> bool {
        self.field("id")
            .is_some_and(|field| field.shape == Shape::Id(true))
    }
}
