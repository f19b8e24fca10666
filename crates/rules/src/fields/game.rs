//! The top of the file, its presets, and its record of changed ids.

use super::{
    CHECKS, CHOICES, CLASSES, FUNCTIONS, Field, GROUPS, INPUTS, ITEMS, LABELS, MODS, PLAIN, RESTS,
    SETS, SHARED_OPTIONS, SLOTS, STATS, Section, Shape, TABLES, TYPES, VERSION,
    common::{ID, LEVEL, NAME, OPTIONAL_ID, REQUIRED_NAME},
    powers::{ACTION_LIST, FEATURE_LIST, TRACKER_LIST},
    schema_help,
};
use crate::MOST_ADJUSTMENTS;

/// One clear pixel.
pub const BLANK_PICTURE: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";

/// Its one entry is the file itself.
pub static GAME: Section = Section {
    key: "game",
    title: "Game",
    help: schema_help("A game's classes, slots, items and formulas."),
    fields: &[
        Field::hidden("format", Shape::Format).required(),
        Field::hidden("version", Shape::whole(1, VERSION as i32))
            .required()
            .help("2 for a file that has any key which version 1 lacks."),
        Field::new("id", "Id", Shape::ShortText)
            .required()
            .hint("What builds know the game by. With another, it is another game.")
            .help("What builds know the game by. Keep it from one revision to the next."),
        REQUIRED_NAME,
        Field::new("revision", "Revision", Shape::ShortText)
            .hint("Your own version text.")
            .help("Your own version text."),
        Field::new("credit", "Credit", Shape::Sentence)
            .help("An attribution for the page to show."),
        Field::new("subtitle", "Under a build's name", Shape::Template)
            .since(2)
            .hint("Such as Rank {rank}. While it is empty, the level and the class are shown.")
            .help("What stands under a build's name. While it is empty, the level and the class do."),
        Field::new("accent", "Colour of its site", Shape::Colour)
            .hint("Such as #c8553d.")
            .help("The colour of the game's published site, such as \"#3366cc\"."),
        Field::new("levels", "Highest level", LEVEL)
            .hint("Leave it empty for a game without levels.")
            .help("The highest level. A game without it has no levels."),
        Field::new("ordered", "Gear goes on in order", Shape::Flag)
            .since(2)
            .hint("Each item must meet its needs before it is put on.")
            .help("true if some order must exist in which each item meets its `requires` before it is put on."),
        Field::list("inputs", &INPUTS).at_most(500),
        Field::list("classes", &CLASSES),
        Field::list("choices", &CHOICES).at_most(100),
        Field::list("options", &SHARED_OPTIONS).at_most(10_000).since(2),
        Field::list("slots", &SLOTS).required().at_most(64),
        Field::list("items", &ITEMS),
        Field::list("unlisted", &ITEMS)
            .help("Items that nothing offers, but that a build may still wear."),
        Field::list("types", &TYPES).at_most(5_000).since(2),
        Field::list("mods", &MODS),
        Field::list("sets", &SETS),
        Field::list("values", &LABELS),
        Field::list("tables", &TABLES).at_most(5_000),
        Field::list("functions", &FUNCTIONS).at_most(5_000),
        Field::list("stats", &STATS).required().at_most(5_000),
        Field::list("groups", &GROUPS).at_most(500).since(2),
        Field::list("checks", &CHECKS).at_most(5_000),
        FEATURE_LIST, ACTION_LIST, TRACKER_LIST,
        Field::list("rests", &RESTS).at_most(20).since(2),
        Field::list("pictures", &PICTURES).at_most(10_000).since(2),
        Field::new("headline", "Headline", Shape::List(&Shape::FormulaId))
            .refers_to(&["stats"])
            .hint("The ids of the stats that stay in view, with commas between.")
            .help("The ids of the stats that stay in view. The first stat when absent."),
        Field::list("presets", &PRESETS).at_most(5_000),
        Field::list("renamed", &RENAMES).help(
            "The ids that have changed, oldest first, so that builds of earlier revisions can follow.",
        ),
        Field::hidden("mappings", Shape::Mappings),
        Field::hidden("addOns", Shape::Record).since(2).help("How Panoply made the file of a base and its add-ons. No rule reads it."),
    ],
    form_starts_with: &["name", "id", "revision", "levels", "headline", "accent"],
    ..PLAIN
};

/// A preset is a plan with a name.
pub static PRESETS: Section = Section {
    key: "presets",
    title: "Presets",
    noun: "preset",
    hint: "Builds for players to start from. The first opens with the game.",
    help: schema_help("A build to start from."),
    fields: &[
        OPTIONAL_ID.help(""),
        REQUIRED_NAME,
        Field::new("class", "Class", Shape::ShortText)
            .refers_to(&["classes"])
            .hint("Its id.")
            .help("The first class when absent."),
        Field::new("level", "Level", LEVEL).help("1 when absent."),
        Field::new("inputs", "Inputs", Shape::Pairs(&Shape::Number)).refers_to(&["inputs"]),
        Field::new("choices", "Choices", Shape::Pairs(&Shape::Picks))
            .refers_to(&["choices"])
            .hint("By choice, its options' ids with commas between."),
        Field::new("equipment", "Gear", Shape::Pairs(&Shape::Worn))
            .refers_to(&["slots"])
            .hint("By slot, an item's id, and “ + ” before each mod's.")
            .help("By slot id."),
        Field::new("pack", "Pack", Shape::Pack)
            .since(2)
            .hint("Items' ids, with commas between.")
            .help("What is carried and not worn."),
        Field::list("adjustments", &ADJUSTMENTS)
            .since(2)
            .at_most(MOST_ADJUSTMENTS),
        Field::new("trackers", "Trackers", Shape::Pairs(&Shape::Tracked))
            .since(2)
            .refers_to(&["trackers"])
            .hint("How far each is from its start.")
            .help("How far each tracker is from its start, or what one of text says."),
        Field::new("notes", "Notes", Shape::Notes).since(2),
        Field::new("portrait", "Portrait", Shape::Picture).since(2),
    ],
    ..PLAIN
};

pub static ADJUSTMENTS: Section = Section {
    key: "adjustments",
    title: "Adjustments",
    noun: "adjustment",
    hint: "A bonus to a stat, or a number in its place.",
    help: schema_help("A bonus to a stat, or a number in place of its formula."),
    fields: &[
        Field::new("stat", "Stat", Shape::ShortText)
            .required()
            .refers_to(&["stats"])
            .hint("Its id."),
        Field::new("add", "Bonus", Shape::Number).required_unless("set"),
        Field::new("set", "Number in its place", Shape::Number),
        Field::new("reason", "Reason", Shape::Sentence),
    ],
    starter: r#"{"add": 1}"#,
    ..PLAIN
};

pub static PICTURES: Section = Section {
    key: "pictures",
    title: "Pictures",
    noun: "picture",
    hint: "The game's own art. An item, a class or an option names one by its id.",
    help: schema_help("A picture that sources name by its id."),
    fields: &[
        ID,
        NAME,
        Field::new("data", "File", Shape::Picture).required(),
    ],
    ..PLAIN
};

pub static RENAMES: Section = Section {
    key: "renamed",
    noun: "rename",
    fields: &[
        Field::hidden("in", Shape::ShortText)
            .required()
            .help("The key of the entry's list, such as `slots` or `options`."),
        Field::hidden("of", Shape::ShortText).help("For an option, its choice's id."),
        Field::hidden("from", Shape::ShortText).required(),
        Field::hidden("to", Shape::ShortText).required(),
    ],
    ..PLAIN
};
