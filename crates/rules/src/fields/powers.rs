//! What a game or a source gives beside values: grants, features, actions, trackers and rests.

use super::{
    Field, PLAIN, Section, Shape,
    common::{HEADING, ID, LEVEL, NAME, OPTIONAL_ID, SHORT_TEXTS, TAGS},
    schema_help,
};

pub const GRANT_LIST: Field = Field::list("grants", &GRANTS).since(2).at_most(200);
pub const FEATURE_LIST: Field = Field::list("features", &FEATURES).since(2).at_most(200);
pub const ACTION_LIST: Field = Field::list("actions", &ACTIONS).since(2).at_most(200);
pub const TRACKER_LIST: Field = Field::list("trackers", &TRACKERS).since(2).at_most(200);

const FROM_LEVEL: Field =
    Field::new("level", "From level", LEVEL).help("The level of its source from which it holds.");
const DESCRIPTION: Field = Field::new("description", "Description", Shape::Template)
    .hint("A formula in braces shows as its number, as in {2 * level}.");
const SHOW: Field = Field::new("show", "Shown when", Shape::Formula)
    .hint("0 hides it.")
    .help("It is left out while this is 0.");
const SETS: Field = Field::new("sets", "Inputs it sets", Shape::Pairs(&Shape::Number))
    .refers_to(&["inputs"])
    .help("By input, the number that it becomes.");
const LAYOUT: Shape = Shape::Menu {
    what: "a tracker's layout",
    words: &["pool", "boxes", "text"],
};
const START: Shape = Shape::Menu {
    what: "a tracker's start",
    words: &["full", "empty"],
};

pub static GRANTS: Section = Section {
    key: "grants",
    title: "Grants",
    noun: "grant",
    hint: "Options that it gives, at no cost in picks.",
    help: schema_help("Options that a source gives, at no cost in picks."),
    fields: &[
        Field::new("choice", "Choice", Shape::ShortText)
            .required()
            .refers_to(&["choices"])
            .hint("Its id."),
        Field::new("options", "Options", SHORT_TEXTS)
            .refers_to(&["options"])
            .hint("Their ids, with commas between."),
        FROM_LEVEL,
    ],
    ..PLAIN
};

pub static FEATURES: Section = Section {
    key: "features",
    title: "Features",
    noun: "feature",
    hint: "What a player reads on the sheet.",
    help: schema_help("Something that a player reads on the sheet."),
    fields: &[ID, NAME, FROM_LEVEL, DESCRIPTION, SHOW],
    locals: &["this"],
    ..PLAIN
};

pub static ACTIONS: Section = Section {
    key: "actions",
    title: "Actions",
    noun: "action",
    hint: "Attacks and spells. In their formulas, this.damage is a value of the item or option itself.",
    help: schema_help("An attack or a spell, with its rolls and its cost."),
    fields: &[
        OPTIONAL_ID,
        NAME.help("Its source's name when absent."),
        HEADING,
        FROM_LEVEL,
        Field::new("rolls", "Rolls", Shape::Pairs(&Shape::Template))
            .hint("Such as {this.dice}d{this.sides}{might:term} slashing")
            .help("By name, a text that shows dice, such as \"1d20{attack:term}\"."),
        Field::new("spends", "Spends", SHORT_TEXTS)
            .at_most(32)
            .refers_to(&["trackers"])
            .hint("Trackers' ids or tags. The player chooses one.")
            .help("The ids or tags of the trackers of which any one can pay for it."),
        Field::new("amount", "How much", Shape::Formula).help("1 when absent."),
        Field::new("asks", "The player says how much", Shape::Flag)
            .help("true if the player chooses how much it spends."),
        Field::new("critical", "Critical from", Shape::Formula)
            .hint("For an attack, the least number on its first roll's die that doubles the other rolls' dice.")
            .help("For an attack, the least number on the die of its first roll that doubles the dice of the others."),
        Field::new("onCritical", "A critical adds", Shape::Template)
            .hint("Dice beside the doubled ones, such as 1d{this.sides}.")
            .help("A roll that a critical hit adds to the first doubled one."),
        Field::new("times", "Times", Shape::Formula)
            .hint("How often its rolls are made for one cost.")
            .help("How often its rolls are made for one cost, up to 20. 1 when absent."),
        Field::new("restores", "Restores", Shape::ShortText)
            .refers_to(&["trackers"])
            .hint("The id of the tracker that its last roll is added to.")
            .help("The id of the tracker that its last roll is added to."),
        Field::new("holds", "Noted in", Shape::ShortText)
            .refers_to(&["trackers"])
            .hint("The id of a tracker of text, which takes its name.")
            .help("The id of a tracker of text that takes its name, as concentration does."),
        Field::new("rank", "Least rank", Shape::Number)
            .hint("Of the tracker that pays. Formulas read the chosen one's as rank.")
            .help("The least rank of the tracker that pays. Its formulas read the chosen one's as `rank`."),
        SETS,
        DESCRIPTION,
        SHOW,
    ],
    locals: &["this", "rank"],
    ..PLAIN
};

pub static TRACKERS: Section = Section {
    key: "trackers",
    title: "Trackers",
    noun: "tracker",
    hint: "What goes up and down in play: hit points, spell slots, charges, coins.",
    help: schema_help("A number that goes up and down in play. No formula reads it."),
    fields: &[
        ID,
        NAME,
        HEADING,
        Field::new("most", "Most", Shape::Formula)
            .hint("0 hides it. Without one, it starts at 0 and has no limit.")
            .help("The tracker is left out while this is 0. Without it, it starts at 0 and has no limit."),
        Field::new("starts", "Starts", START).help("\"full\" when absent."),
        Field::new("layout", "Drawn as", LAYOUT).help("\"pool\" when absent."),
        Field::new("absorbs", "Takes the losses of", Shape::ShortText)
            .refers_to(&["trackers"])
            .hint("Another tracker's id, as temporary hit points go before the others.")
            .help("The id of a tracker whose losses this one takes first."),
        Field::new("resetsOnGain", "Starts anew when this rises", Shape::ShortText)
            .refers_to(&["trackers"])
            .hint("Another tracker's id, as healing clears death saves.")
            .help("The id of a tracker whose rise sends this one back to its start."),
        Field::new("resetsOnEmpty", "Starts anew when this runs out", Shape::ShortText)
            .refers_to(&["trackers"])
            .hint("Another tracker's id, as concentration ends at 0 hit points.")
            .help("The id of a tracker whose running out sends this one back to its start."),
        Field::new("reminder", "Reminder when that one falls", Shape::ShortText)
            .help("What the player is told when the tracker in resetsOnEmpty falls while this one is in use."),
        Field::new("rests", "Rests give back", Shape::Pairs(&Shape::Formula))
            .refers_to(&["rests"])
            .hint("By a rest's id, a formula, or all.")
            .help("By rest, how far it goes back towards its start: a formula, in which `all` is the whole way."),
        Field::new("shares", "Shares rests with", Shape::ShortText)
            .hint("Any word. Trackers with the same one divide what a rest gives back.")
            .help("Trackers with the same word divide what a rest gives back, in their order."),
        TAGS,
        Field::new("rank", "Rank", Shape::Formula)
            .hint("Such as a spell slot's level.")
            .help("What an action that it pays for reads as `rank`."),
    ],
    locals: &["this"],
    ..PLAIN
};

pub static RESTS: Section = Section {
    key: "rests",
    title: "Rests",
    noun: "rest",
    hint: "Each tracker says how much a rest gives back.",
    help: schema_help("A kind of rest. Each tracker says how much it gives back."),
    fields: &[ID, NAME, SETS],
    ..PLAIN
};
