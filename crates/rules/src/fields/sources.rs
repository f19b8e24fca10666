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
    ],
    form_starts_with: &[
        "name", "id", "times", "values", "requires", "allows", "when", "why",
    ],
    table: &["name", "times", "requires", "values"],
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
            .required()
            .hint("Kinds of item, with commas between.")
            .help("The kinds of item that it goes on."),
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
        "name", "id", "fits", "group", "values", "requires", "when", "why",
    ],
    table: &["name", "fits", "group", "requires", "values"],
    ..PLAIN
};

pub static SETS: Section = Section {
    key: "sets",
    title: "Sets",
    noun: "set",
    hint: "A bonus counts once so many of the set's items are worn.",
    fields: &[ID, NAME, Field::list("bonuses", &BONUSES).required()],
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
