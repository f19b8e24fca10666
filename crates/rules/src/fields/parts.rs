//! What formulas are made of and about: inputs, slots, values, tables, functions, stats with their
//! groups, and checks.

use super::{
    Field, PLAIN, Section, Shape,
    common::{FORMULA_ID, HEADING, NAME, OPTIONAL_ID, REQUIRES, SHORT_TEXTS, WHEN, WHY},
    schema_help,
};
use crate::compile::FormulaReach;

const UNIT: Field = Field::new("unit", "Unit", Shape::Sentence);
const FORMULA: Field = Field::new("formula", "Formula", Shape::Formula).required();

const STEP: Shape = Shape::Decimal {
    least: 1e-9,
    most: 1e15,
};
const DIRECTION: Shape = Shape::Menu {
    what: "a direction",
    words: &["higher", "lower"],
};
const LAYOUT: Shape = Shape::Menu {
    what: "a layout",
    words: &["rows", "tiles", "marks"],
};
const JOIN: Shape = Shape::Menu {
    what: "a way to join points",
    words: &["line", "step"],
};

pub static INPUTS: Section = Section {
    key: "inputs",
    title: "Inputs",
    noun: "input",
    hint: "Numbers that a player sets. One from 0 to 1 is a checkbox.",
    help: schema_help("A number that the player sets. One from 0 to 1 is a checkbox."),
    fields: &[
        FORMULA_ID,
        NAME,
        HEADING,
        Field::new("min", "Least", Shape::Number).required(),
        Field::new("max", "Most", Shape::Number).required(),
        Field::new("step", "Step", STEP).help("1 when absent."),
        Field::new("default", "At first", Shape::Number).help("`min` when absent."),
        REQUIRES,
        WHEN.reach(FormulaReach::Opening),
        WHY,
    ],
    form_starts_with: &["name", "id", "min", "max", "step", "default"],
    starter: r#"{"min": 0, "max": 10}"#,
    ..PLAIN
};

pub static SLOTS: Section = Section {
    key: "slots",
    title: "Slots",
    noun: "slot",
    hint: "The places on the paperdoll.",
    help: schema_help("A place for one item."),
    fields: &[
        FORMULA_ID,
        NAME,
        Field::new("accepts", "Accepts", SHORT_TEXTS)
            .required()
            .hint("Kinds of item, with commas between.")
            .help("The kinds of item that go in it."),
        Field::new("empty", "Values while empty", Shape::Pairs(&Shape::Value))
            .refers_to(&["values"])
            .hint("Such as a fist's damage.")
            .help("Values that count while it has no active item."),
        Field::new("lenient", "Takes types that are not allowed", Shape::Flag)
            .help("Whether an item counts here even if nothing allows its type."),
        REQUIRES,
        WHEN,
        WHY,
    ],
    form_starts_with: &["name", "id", "accepts", "lenient"],
    ..PLAIN
};

pub static LABELS: Section = Section {
    key: "values",
    title: "Values",
    noun: "value",
    hint: "The keys of the values that items and the rest give, and how players see them.",
    help: schema_help("How a value's key is shown to players."),
    fields: &[
        FORMULA_ID.required().help("The key."),
        NAME.help("The key, split at its capitals, when absent."),
        UNIT.help("\"%\", \"×\" for a multiplier, or any short text."),
        Field::new("on", "Works on", SHORT_TEXTS)
            .since(2)
            .hint("The kinds or types of a player's own item that can have it, or none. Leave it empty for any.")
            .help("The kinds and types of a player's own item that are offered it, or \"none\". Any when absent."),
        Field::new("unique", "A player's own item with it is unique", Shape::Flag)
            .since(2)
            .help("true if only one copy counts of a player's own item that has the value."),
        Field::new("text", "Shown as", Shape::Template)
            .since(2)
            .hint("In place of its name and number, such as {this.dice}d{this.sides}.")
            .help("What a source's line says in place of the name and the number. `this` is the source."),
        Field::new("hidden", "Left out of an item's line", Shape::Flag)
            .since(2)
            .help("true for a value that only formulas need."),
    ],
    locals: &["this"],
    ..PLAIN
};

pub static TABLES: Section = Section {
    key: "tables",
    title: "Tables",
    noun: "table",
    hint: "A curve through points, which a formula calls as cost(might).",
    help: schema_help("A function of one number that is given by points."),
    fields: &[
        FORMULA_ID,
        NAME,
        Field::new("points", "Points", Shape::Points)
            .required()
            .hint("Such as 8: 0; 13: 5; 15: 9")
            .help("Each is [x, y], and x rises."),
        Field::new("between", "Between points", JOIN).help("\"line\" when absent."),
    ],
    starter: r#"{"points": [[0, 0], [10, 100]]}"#,
    ..PLAIN
};

pub static FUNCTIONS: Section = Section {
    key: "functions",
    title: "Functions",
    noun: "function",
    hint: "A piece of formula that is written once.",
    help: schema_help("A formula that others can call."),
    fields: &[
        FORMULA_ID,
        NAME,
        Field::new("of", "Parameters", Shape::Parameters)
            .at_most(64)
            .hint("With commas between.")
            .help("The names of its parameters."),
        FORMULA,
    ],
    starter: r#"{"of": ["x"], "formula": "x"}"#,
    ..PLAIN
};

pub static STATS: Section = Section {
    key: "stats",
    title: "Stats",
    noun: "stat",
    hint: "The numbers on the sheet. sum(armor) adds up a value, and mainHand.damage reads one slot's.",
    help: schema_help("A number on the sheet."),
    fields: &[
        FORMULA_ID,
        NAME,
        FORMULA,
        HEADING,
        UNIT,
        Field::new("decimals", "Decimals", Shape::whole(0, 9)).help("0 when absent."),
        Field::new("better", "Better when", DIRECTION).help("\"higher\" when absent."),
        Field::new("show", "Shown when", Shape::Formula)
            .hint("0 hides it.")
            .help("The stat is hidden while this is 0."),
        Field::new("text", "Shown as", Shape::Template)
            .since(2)
            .hint("Such as {attack:+}, {dice}d6{bonus:term} or {noisy:No|Yes}.")
            .help("What the sheet shows in place of its number and unit."),
        Field::new("aside", "Beside it", Shape::Template)
            .since(2)
            .hint("A small text, such as a score's modifier.")
            .help("A small text beside it, such as a score's modifier."),
        Field::new("mark", "Marks", Shape::Formula)
            .since(2)
            .hint("How many it has, in a group that is drawn with marks.")
            .help("How many marks it has, from 0 to 5, in a group that is drawn with marks."),
        Field::new("roll", "Roll", Shape::Template)
            .since(2)
            .hint("Such as 1d20{stealth:term}.")
            .help("The dice that a player rolls for it."),
    ],
    starter: r#"{"formula": "0"}"#,
    ..PLAIN
};

pub static GROUPS: Section = Section {
    key: "groups",
    title: "Groups",
    noun: "group",
    hint: "How the stats under one heading are drawn.",
    help: schema_help("How the stats under one heading are drawn."),
    fields: &[
        Field::new("id", "Heading", Shape::ShortText)
            .required()
            .hint("As the stats spell it.")
            .help("The `group` of its stats."),
        Field::new("layout", "Drawn as", LAYOUT).help("\"rows\" when absent."),
    ],
    ..PLAIN
};

pub static CHECKS: Section = Section {
    key: "checks",
    title: "Checks",
    noun: "check",
    hint: "Rules for a whole build, such as a budget of points. A broken one marks the build.",
    help: schema_help("A rule of the whole build, such as a budget of points."),
    fields: &[
        OPTIONAL_ID,
        NAME,
        Field::new("check", "Must be true", Shape::Formula)
            .required()
            .help("True of a legal build."),
        Field::new("message", "Message when broken", Shape::Sentence)
            .required()
            .help("Marks a build that fails it."),
    ],
    form_starts_with: &["message", "check", "name", "id"],
    starter: r#"{"check": "1"}"#,
    ..PLAIN
};
