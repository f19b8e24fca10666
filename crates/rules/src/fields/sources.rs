//! What gives values: classes, items, their types, mods, and sets' bonuses.

use super::{
    Field, PLAIN, Section, Shape,
    common::{ID, NAME, OPTIONAL_ID, REQUIRES, SHORT_TEXTS, WHEN, WHY},
    powers::{ACTION_LIST, FEATURE_LIST, GRANT_LIST, TRACKER_LIST},
    schema_help,
};
use crate::compile::FormulaReach;

pub const VALUES: Field = Field::new("values", "Values", Shape::Pairs(&Shape::Value))
    .refers_to(&["values"])
    .hint("Each is a number, a formula of the level, or [50, 58, 67] by level.");
pub const ALLOWS: Field = Field::new("allows", "Allows", SHORT_TEXTS)
    .hint("Item types, with commas between.")
    .help("The item types that it lets a hero use.");
pub const DESCRIPTION: Field = Field::new("description", "Description", Shape::Sentence);
pub const ICON: Field = Field::new("icon", "Picture", Shape::ShortText)
    .hint("Such as sword, ring or knight. Without one, it is chosen by name.")
    .help("The name of a built-in picture.");
pub const PICTURE: Field = Field::new("picture", "Own picture", Shape::ShortText)
    .since(2)
    .refers_to(&["pictures"])
    .hint("The id of one of the game's pictures.")
    .help("The id of one of the file's `pictures`.");
pub const OWN_LEVEL: Field = Field::new("level", "Its own level", Shape::Formula)
    .since(2)
    .reach(FormulaReach::Opening)
    .hint("What its values and features read as level.")
    .help("What its values, grants, features, actions and trackers read as `level`.");
pub const KIT: Field = Field::new(
    "kit",
    "Starting kit",
    Shape::Pairs(&Shape::Whole {
        least: 1,
        most: 1_000_000,
    }),
)
.since(2)
.refers_to(&["items"])
.hint("By an item's id, how many. A player can take them into the pack.")
.help("By an item's id, how many of it a player is offered for the pack.");

const TIERS: Shape = Shape::Menu {
    what: "a way for tiers to count",
    words: &["add", "replace"],
};

pub static CLASSES: Section = Section {
    key: "classes",
    title: "Classes",
    noun: "class",
    hint: "Once any class allows types, an item with a type needs one that does.",
    fields: &[
        ID,
        NAME,
        VALUES,
        ALLOWS,
        DESCRIPTION,
        ICON,
        PICTURE,
        OWN_LEVEL,
        KIT,
        GRANT_LIST,
        FEATURE_LIST,
        ACTION_LIST,
        TRACKER_LIST,
    ],
    form_starts_with: &["name", "id", "allows", "icon"],
    table: &["name", "allows", "values"],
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
        PICTURE,
        WHEN,
        WHY,
 GRANT_LIST, FEATURE_LIST, ACTION_LIST, TRACKER_LIST,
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
        FEATURE_LIST,
        ACTION_LIST,
        TRACKER_LIST,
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
        PICTURE,
        REQUIRES,
        WHEN,
        WHY,
        GRANT_LIST,
        FEATURE_LIST,
        ACTION_LIST,
        TRACKER_LIST,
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
