//! What gives values: classes, options, items, their types, mods, and sets' bonuses.

use super::{
    Field, PLAIN, Section, Shape,
    common::{ID, NAME, OPTIONAL_ID, REQUIRES, SHORT_TEXTS, WHEN, WHY},
    schema_help,
};

const VALUES: Field = Field::new("values", "Values", Shape::Pairs(&Shape::Value))
    .refers_to(&["values"])
    .hint("Each is a number, a formula of the level, or [50, 58, 67] by level.");
const ALLOWS: Field = Field::new("allows", "Allows", SHORT_TEXTS)
    .hint("Item types, with commas between.")
    .help("The item types that it lets a hero use.");
const DESCRIPTION: Field = Field::new("description", "Description", Shape::Sentence);
const ICON: Field = Field::new("icon", "Picture", Shape::ShortText)
    .hint("Such as sword, ring or knight. Without one, it is chosen by name.")
    .help("The name of a built-in picture.");

const TIERS: Shape = Shape::Menu {
    what: "a way for tiers to count",
    words: &["add", "replace"],
};

pub static CLASSES: Section = Section {
    key: "classes",
    title: "Classes",
    noun: "class",
    hint: "Once any class allows types, an item with a type needs one that does.",
    fields: &[ID, NAME, VALUES, ALLOWS, DESCRIPTION, ICON],
    form_starts_with: &["name", "id", "allows", "icon"],
    table: &["name", "allows", "values"],
    ..PLAIN
};

pub static OPTIONS: Section = Section {
    key: "options",
    title: "Options",
    noun: "option",
    fields: &[
        ID,
        NAME,
        VALUES,
        ALLOWS,
        DESCRIPTION,
        ICON,
        REQUIRES,
        WHEN,
        WHY,
        Field::new("times", "Times", Shape::whole(1, 1_000))
            .hint("How often it can be picked.")
            .help("How often it may be picked. 1 when absent."),
        Field::new("cost", "Cost", Shape::whole(0, 1_000_000))
            .since(2)
            .hint("What one pick counts against the choice's picks.")
            .help("What one pick counts against `picks`. 1 when absent."),
        Field::new("after", "After", SHORT_TEXTS)
            .since(2)
            .refers_to(&["options"])
            .hint("The ids of the options that lead to it, with commas between. Any one will do.")
            .help("Ids of options of the same choice. It counts only if a chain of active picks leads to it through one of them."),
        Field::new("spent", "Points spent first", Shape::whole(0, 1_000_000))
            .since(2)
            .hint("On other picks of this choice.")
            .help("What the picks of its choice that are active without it must cost together."),
        Field::new("excludes", "Excludes", SHORT_TEXTS)
            .since(2)
            .refers_to(&["options"])
            .hint("Options' ids, with commas between.")
            .help("Ids of options of the same choice. Of two that exclude each other, the later pick is inactive."),
        Field::new("at", "Place in the tree", Shape::Point)
            .since(2)
            .hint("Across and down, such as 120; 40")
            .help("[x, y], with y downwards, in any unit. Without it, the page lays the tree out."),
    ],
    form_starts_with: &[
        "name", "id", "times", "values", "requires", "allows", "when", "why",
    ],
    table: &["name", "times", "after", "requires", "values"],
    ..PLAIN
};

pub static ITEMS: Section = Section {
    key: "items",
    title: "Items",
    noun: "item",
    hint: "An item goes in a slot that accepts its kind, and gives values that stats add up.",
    fields: &[
        ID,
        NAME,
        VALUES,
        Field::new("kind", "Kind", Shape::ShortText)
            .required()
            .hint("Decides which slots take it.")
            .help("Decides which slots take it, and which mods fit it."),
        Field::new("type", "Type", Shape::ShortText)
            .hint("What a class must allow.")
            .help("What `allows` must list for a hero to use it."),
        REQUIRES,
        Field::new("rarity", "Rarity", Shape::ShortText),
        Field::new("set", "Set", Shape::ShortText)
            .refers_to(&["sets"])
            .hint("A set's id.")
            .help("The id of its set."),
        Field::new("unique", "Unique", Shape::Unique)
            .hint("Yes, or a group of which only one is worn.")
            .help("true if only one copy counts, or the name of a group of which only one item counts."),
        Field::new("sockets", "Sockets", SHORT_TEXTS)
            .since(2)
            .at_most(32)
            .hint("A name for each, with commas between, such as red, red, blue.")
            .help("A name for each socket."),
        ALLOWS,
        DESCRIPTION,
        ICON,
        WHEN,
        WHY,
    ],
    form_starts_with: &[
        "name", "id", "kind", "type", "set", "rarity", "unique", "icon", "values", "requires",
        "when", "why",
    ],
    table: &["name", "kind", "type", "set", "requires", "values"],
    ..PLAIN
};

pub static TYPES: Section = Section {
    key: "types",
    title: "Types",
    noun: "type",
    hint: "Values that every item of a type or kind has, a player's own too. An item's own value stands instead.",
    help: schema_help(
        "Values that every item of a type or kind has, unless it has its own under that key.",
    ),
    fields: &[
        Field::new("id", "Type or kind", Shape::ShortText)
            .required()
            .hint("As the items spell it.")
            .help("The type or the kind, as items spell it."),
        VALUES,
    ],
    ..PLAIN
};

pub static MODS: Section = Section {
    key: "mods",
    title: "Mods",
    noun: "mod",
    hint: "What a player puts on a worn item: gems, enchantments, upgrades.",
    help: schema_help("What a player adds to a worn item, such as a gem."),
    fields: &[
        ID,
        NAME,
        VALUES,
        Field::new("fits", "Fits", SHORT_TEXTS)
            .required_unless("into")
            .hint("Kinds of item, with commas between.")
            .help("The kinds of item that it goes on. With `into`, any kind when absent."),
        Field::new("into", "Into sockets", SHORT_TEXTS)
            .since(2)
            .hint("The names of the sockets that take it, with commas between.")
            .help("The names of the sockets that take it. It then needs a socket of its own."),
        Field::new("group", "Group", Shape::ShortText)
            .hint("An item takes one mod of each.")
            .help("An item takes one mod of each group."),
        ALLOWS,
        DESCRIPTION,
        ICON,
        REQUIRES,
        WHEN,
        WHY,
    ],
    form_starts_with: &[
        "name", "id", "fits", "into", "group", "values", "requires", "when", "why",
    ],
    table: &["name", "fits", "into", "group", "requires", "values"],
    ..PLAIN
};

pub static SETS: Section = Section {
    key: "sets",
    title: "Sets",
    noun: "set",
    hint: "A bonus counts once so many of the set's items are worn.",
    fields: &[
        ID,
        NAME,
        Field::list("bonuses", &BONUSES).required(),
        Field::new("tiers", "Tiers", TIERS)
            .since(2)
            .hint("With replace, only the highest bonus reached counts.")
            .help("\"replace\" if only the highest tier reached counts. \"add\" when absent."),
    ],
    starter: r#"{"bonuses": [{"pieces": 2}]}"#,
    ..PLAIN
};

pub static BONUSES: Section = Section {
    key: "bonuses",
    title: "Bonuses",
    noun: "bonus",
    fields: &[
        OPTIONAL_ID,
        NAME,
        Field::new("pieces", "Pieces", Shape::whole(1, 64))
            .required()
            .help("It counts with this many active items of the set, or more."),
        VALUES,
        ALLOWS,
        DESCRIPTION,
    ],
    form_starts_with: &["pieces", "name", "id"],
    table: &["pieces", "values"],
    starter: r#"{"pieces": 2}"#,
    ..PLAIN
};
