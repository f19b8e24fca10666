//! Choices, their options and limits, and the options that several of them share.

use super::{
    Field, PLAIN, Section, Shape,
    common::{FORMULA_ID, ID, NAME, REQUIRED_NAME, REQUIRES, SHORT_TEXTS, TAGS, WHEN, WHY},
    powers::{ACTION_LIST, FEATURE_LIST, GRANT_LIST, TRACKER_LIST},
    schema_help,
    sources::{ALLOWS, DESCRIPTION, ICON, KIT, OWN_LEVEL, PICTURE, VALUES},
};
use crate::compile::FormulaReach;

const TIMES: Field = Field::new("times", "Times", Shape::whole(1, 1_000))
    .hint("How often it can be picked.")
    .help("How often it may be picked. 1 when absent.");
const COST: Field = Field::new("cost", "Cost", Shape::whole(0, 1_000_000))
    .since(2)
    .hint("What one pick counts against the choice's picks.")
    .help("What one pick counts against `picks`. 1 when absent.");
const OPTION_FORM: &[&str] = &[
    "name", "id", "times", "values", "requires", "allows", "when", "why",
];

pub static CHOICES: Section = Section {
    key: "choices",
    title: "Choices",
    noun: "choice",
    hint: "Races, talents, buffs and the target.",
    help: schema_help("Options to choose among, such as races, talents or targets."),
    fields: &[
        FORMULA_ID,
        NAME,
        Field::list("options", &OPTIONS).required_unless("from"),
        Field::list("from", &DRAWS).since(2).at_most(20),
        Field::new("picks", "How many are picked", Shape::Formula)
            .reach(FormulaReach::Opening)
            .hint("Leave it empty for exactly one.")
            .help("What its picks may cost together. With neither this nor `limits`, exactly one is picked."),
        Field::new("optional", "Its picks may stay unspent", Shape::Flag)
            .since(2)
            .help("true if players are not reminded of picks that they have not made."),
        Field::new("lends", "Values it lends", Shape::Pairs(&Shape::Formula))
            .since(2)
            .refers_to(&["values"])
            .hint("Their actions read each as this.key, such as the save DC of a class's spells.")
            .help("By key, formulas that its options' features, actions and trackers read as values of `this`."),
        Field::list("limits", &LIMITS).since(2).at_most(20),
        REQUIRES,
        WHEN,
        WHY,
    ],
    starter: r#"{"options": [{"name": "None"}]}"#,
    ..PLAIN
};

pub static OPTIONS: Section = Section {
    key: "options",
    title: "Options",
    noun: "option",
    fields: &[
        ID, NAME, VALUES, ALLOWS, DESCRIPTION, ICON, PICTURE, REQUIRES, WHEN, WHY, TIMES, COST,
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
        TAGS, OWN_LEVEL, KIT, GRANT_LIST, FEATURE_LIST, ACTION_LIST, TRACKER_LIST,
    ],
    form_starts_with: OPTION_FORM,
    table: &["name", "times", "after", "requires", "values"],
    ..PLAIN
};

/// A player's own option is written as these are.
pub static SHARED_OPTIONS: Section = Section {
    key: "options",
    title: "Shared options",
    noun: "shared option",
    hint: "Options that several choices draw on by their tags, as classes do on spells.",
    help: schema_help("An option that choices draw on by its tags, or a player's own."),
    fields: &[
        ID,
        NAME,
        TAGS,
        VALUES,
        ALLOWS,
        DESCRIPTION,
        ICON,
        PICTURE,
        REQUIRES,
        WHEN,
        WHY,
        TIMES,
        COST,
        OWN_LEVEL,
        KIT,
        GRANT_LIST,
        FEATURE_LIST,
        ACTION_LIST,
        TRACKER_LIST,
    ],
    form_starts_with: OPTION_FORM,
    table: &["name", "tags", "requires", "values"],
    ..PLAIN
};

pub static DRAWS: Section = Section {
    key: "from",
    title: "Draws on",
    noun: "draw",
    hint: "The shared options that it offers too.",
    help: schema_help("The shared options that have all of these tags."),
    fields: &[
        Field::new("tags", "Tags", SHORT_TEXTS)
            .at_most(4)
            .hint("An option must have them all. With none, it draws on every one."),
        Field::new("among", "Also picked in", Shape::ShortText)
            .refers_to(&["choices"])
            .hint("Another choice's id, as prepared spells are among a spellbook's.")
            .help("The id of another choice. Each counts here only while it is active there too."),
        WHEN.help("In this choice, they count only while this is true."),
        WHY,
    ],
    ..PLAIN
};

pub static LIMITS: Section = Section {
    key: "limits",
    title: "Limits",
    noun: "limit",
    hint: "A limit can read stats. Too many picks mark the build, and all still count.",
    help: schema_help("A limit on picks that can read stats. Too many mark the build."),
    fields: &[
        REQUIRED_NAME,
        Field::new("most", "Most", Shape::Formula).required(),
        Field::new("tag", "Tag", Shape::ShortText)
            .hint("Only picks with it count. Leave it empty for all.")
            .help("Only picks with this tag count. All when absent."),
    ],
    starter: r#"{"most": "1"}"#,
    ..PLAIN
};
