//! The shape of a ruleset file, from which its JSON Schema comes. The doc comments become the
//! schema's descriptions, which an editor shows to the file's author.
//!
//! `tests/e2e/api/ruleset-docs.test.js` checks with a validator that the schema and the reader agree.

#![expect(dead_code, reason = "the types are described, and never made")]

use std::collections::BTreeMap;

use panoply_input::schema::{Name, allow_schema_key};
use schemars::{JsonSchema, Schema};
use serde_json::json;

use crate::FORMAT;

const PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../docs/ruleset.schema.json"
);

/// A game's classes, slots, items and formulas.
#[derive(JsonSchema)]
#[schemars(title = "Panoply ruleset", deny_unknown_fields, transform = allow_schema_key)]
struct Ruleset {
    #[schemars(extend("const" = FORMAT))]
    format: String,
    /// 2 for a file that has `types`, or `on` or `unique` in a label.
    #[schemars(range(min = 1, max = 2))]
    version: u32,
    /// What builds know the game by. Keep it from one revision to the next.
    id: Id,
    name: Name,
    /// Your own version text.
    revision: Option<Id>,
    /// An attribution for the page to show.
    credit: Option<Sentence>,
    /// The colour of the game's published site, such as "#3366cc".
    #[schemars(pattern(r"^#[0-9a-fA-F]{6}$"))]
    accent: Option<String>,
    /// The highest level. A game without it has no levels.
    #[schemars(range(min = 1, max = 9_999))]
    levels: Option<u32>,
    #[schemars(length(max = 500))]
    inputs: Option<Vec<Input>>,
    classes: Option<Vec<Class>>,
    #[schemars(length(max = 100))]
    choices: Option<Vec<Choice>>,
    #[schemars(length(max = 64))]
    slots: Vec<Slot>,
    items: Option<Vec<Item>>,
    #[schemars(length(max = 5_000))]
    types: Option<Vec<Type>>,
    mods: Option<Vec<Mod>>,
    sets: Option<Vec<Set>>,
    values: Option<Vec<Label>>,
    #[schemars(length(max = 5_000))]
    tables: Option<Vec<Table>>,
    #[schemars(length(max = 5_000))]
    functions: Option<Vec<Function>>,
    #[schemars(length(max = 5_000))]
    stats: Vec<Stat>,
    #[schemars(length(max = 5_000))]
    checks: Option<Vec<Check>>,
    /// The ids of the stats that stay in view. The first stat when absent.
    headline: Option<Vec<FormulaId>>,
    #[schemars(length(max = 5_000))]
    presets: Option<Vec<Preset>>,
    /// Items that nothing offers, but that a build may still wear.
    unlisted: Option<Vec<Item>>,
    /// The ids that have changed, oldest first, so that builds of earlier revisions can follow.
    renamed: Option<Vec<Rename>>,
    mappings: Option<Vec<Mapping>>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Rename {
    /// The key of the entry's list, such as `slots` or `options`.
    r#in: Id,
    /// For an option, its choice's id.
    of: Option<Id>,
    from: Id,
    to: Id,
}

/// How a table was imported, so that it is read alike the next time. No rule reads it.
#[derive(JsonSchema)]
struct Mapping {
    /// By header, where the column goes: "name", "values.armor", "requires.level", "ignored".
    columns: Option<BTreeMap<String, String>>,
    /// The sheets of a workbook that were read.
    sheets: Option<Vec<String>>,
    /// "point" or "comma", where the table's own numbers do not tell.
    decimal: Option<String>,
    /// In place of a table, the number of the RPG Maker MZ project that the game was made of.
    project: Option<f64>,
}

#[derive(JsonSchema)]
struct Id(#[schemars(length(min = 1, max = 200), pattern(r"\S"))] String);

/// Letters, digits and _, with no digit first.
#[derive(JsonSchema)]
#[schemars(extend("not" = {"enum": ["and", "or", "not"]}))]
struct FormulaId(#[schemars(length(max = 200), pattern(r"^[\p{L}_][\p{L}\p{N}_]*$"))] String);

#[derive(JsonSchema)]
struct Sentence(#[schemars(length(max = 2_000))] String);

/// Such as "10 + 2 * level", or a plain number.
#[derive(JsonSchema)]
#[schemars(untagged)]
enum Formula {
    Text(#[schemars(length(max = 4_000), pattern(r"\S"))] String),
    Number(f64),
}

/// A number, a formula of level and inputs, or a list by level from 1.
#[derive(JsonSchema)]
#[schemars(untagged)]
enum Value {
    Formula(Formula),
    ByLevel(#[schemars(length(min = 1))] Vec<f64>),
}

/// By keys of your own, which formulas read, as in sum(armor).
#[derive(JsonSchema)]
#[schemars(extend("propertyNames" = {"$ref": "#/$defs/FormulaId"}))]
struct Values(BTreeMap<String, Value>);

/// What formulas refer to.
#[derive(JsonSchema)]
struct Named {
    id: FormulaId,
    /// The id when absent.
    name: Option<Name>,
}

#[derive(JsonSchema)]
struct Identity {
    /// The name when absent.
    id: Option<Id>,
    /// The id when absent.
    name: Option<Name>,
}

fn needs_id_or_name(entry: &mut Schema) {
    let has = |key: &str| json!({"required": [key], "properties": {key: {"type": "string"}}});
    entry.insert("anyOf".to_owned(), json!([has("id"), has("name")]));
}

#[derive(JsonSchema)]
struct Source {
    #[schemars(flatten)]
    identity: Identity,
    values: Option<Values>,
    /// The item types that it lets a hero use.
    allows: Option<Vec<Id>>,
    description: Option<Sentence>,
    /// The name of a built-in picture.
    icon: Option<Id>,
}

#[derive(JsonSchema)]
struct Requirements {
    /// Least values of level, inputs and stats. An input cannot require a stat.
    requires: Option<BTreeMap<String, f64>>,
    /// It counts only while this is true.
    when: Option<Formula>,
    /// What to say while `when` is false, or while a slot, choice or input is closed.
    why: Option<Sentence>,
}

/// A number that the player sets. One from 0 to 1 is a checkbox.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Input {
    #[schemars(flatten)]
    named: Named,
    /// The heading that it is shown under.
    group: Option<Id>,
    min: f64,
    max: f64,
    /// 1 when absent.
    #[schemars(range(min = 1e-9, max = 1e15))]
    step: Option<f64>,
    /// `min` when absent.
    default: Option<f64>,
    #[schemars(flatten)]
    requirements: Requirements,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, transform = needs_id_or_name)]
struct Class {
    #[schemars(flatten)]
    source: Source,
}

/// Options to choose among, such as races, talents or targets.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
#[schemars(extend("if" = {"required": ["picks"]}, "else" = {"properties": {"options": {"minItems": 1}}}))]
struct Choice {
    #[schemars(flatten)]
    named: Named,
    options: Vec<ChoiceOption>,
    /// How many may be picked. When absent, exactly one is.
    picks: Option<Formula>,
    #[schemars(flatten)]
    requirements: Requirements,
}

#[derive(JsonSchema)]
#[schemars(rename = "Option", deny_unknown_fields, transform = needs_id_or_name)]
struct ChoiceOption {
    #[schemars(flatten)]
    source: Source,
    /// How often it may be picked. 1 when absent.
    #[schemars(range(min = 1, max = 1_000))]
    times: Option<u32>,
    #[schemars(flatten)]
    requirements: Requirements,
}

/// A place for one item.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Slot {
    #[schemars(flatten)]
    named: Named,
    /// The kinds of item that go in it.
    accepts: Vec<Id>,
    /// Values that count while it has no active item.
    empty: Option<Values>,
    /// Whether an item counts here even if nothing allows its type.
    lenient: Option<bool>,
    #[schemars(flatten)]
    requirements: Requirements,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, transform = needs_id_or_name)]
struct Item {
    #[schemars(flatten)]
    source: Source,
    /// Decides which slots take it, and which mods fit it.
    kind: Id,
    /// What `allows` must list for a hero to use it.
    r#type: Option<Id>,
    /// The id of its set.
    set: Option<Id>,
    /// true if only one copy counts, or the name of a group of which only one item counts.
    unique: Option<Unique>,
    rarity: Option<Id>,
    #[schemars(flatten)]
    requirements: Requirements,
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
enum Unique {
    Item(bool),
    Group(Id),
}

/// Values that every item of a type or kind has, unless it has its own under that key.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Type {
    /// The type or the kind, as items spell it.
    id: Id,
    values: Option<Values>,
}

/// What a player adds to a worn item, such as a gem.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, transform = needs_id_or_name)]
struct Mod {
    #[schemars(flatten)]
    source: Source,
    /// The kinds of item that it goes on.
    fits: Vec<Id>,
    /// An item takes one mod of each group.
    group: Option<Id>,
    #[schemars(flatten)]
    requirements: Requirements,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, transform = needs_id_or_name)]
struct Set {
    #[schemars(flatten)]
    identity: Identity,
    bonuses: Vec<Bonus>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Bonus {
    #[schemars(flatten)]
    identity: Identity,
    /// It counts with this many active items of the set, or more.
    #[schemars(range(min = 1, max = 64))]
    pieces: u32,
    values: Option<Values>,
    /// The item types that it lets a hero use.
    allows: Option<Vec<Id>>,
    description: Option<Sentence>,
}

/// How a value's key is shown to players.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Label {
    /// The key.
    id: FormulaId,
    /// The key, split at its capitals, when absent.
    name: Option<Name>,
    /// "%", "×" for a multiplier, or any short text.
    unit: Option<Sentence>,
    /// The kinds and types of a player's own item that are offered it, or "none". Any when absent.
    on: Option<Vec<Id>>,
    /// true if only one copy counts of a player's own item that has the value.
    unique: Option<bool>,
}

/// A function of one number that is given by points.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Table {
    #[schemars(flatten)]
    named: Named,
    /// Each is [x, y], and x rises.
    #[schemars(length(min = 1))]
    points: Vec<[f64; 2]>,
    /// "line" when absent.
    between: Option<Between>,
}

#[derive(JsonSchema)]
#[schemars(rename_all = "lowercase", inline)]
enum Between {
    Line,
    Step,
}

/// A formula that others can call.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Function {
    #[schemars(flatten)]
    named: Named,
    /// The names of its parameters.
    #[schemars(length(max = 64), extend("uniqueItems" = true))]
    of: Option<Vec<FormulaId>>,
    formula: Formula,
}

/// A number on the sheet.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Stat {
    #[schemars(flatten)]
    named: Named,
    formula: Formula,
    /// The heading that it is shown under.
    group: Option<Id>,
    unit: Option<Sentence>,
    /// 0 when absent.
    #[schemars(range(max = 9))]
    decimals: Option<u32>,
    /// "higher" when absent.
    better: Option<Better>,
    /// The stat is hidden while this is 0.
    show: Option<Formula>,
}

#[derive(JsonSchema)]
#[schemars(rename_all = "lowercase", inline)]
enum Better {
    Higher,
    Lower,
}

/// A rule of the whole build, such as a budget of points.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Check {
    #[schemars(flatten)]
    identity: Identity,
    /// True of a legal build.
    check: Formula,
    /// Marks a build that fails it.
    message: Sentence,
}

/// A build to start from.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Preset {
    id: Option<Id>,
    name: Name,
    /// The first class when absent.
    class: Option<Id>,
    /// 1 when absent.
    #[schemars(range(min = 1, max = 9_999))]
    level: Option<u32>,
    inputs: Option<BTreeMap<String, f64>>,
    choices: Option<BTreeMap<String, Picks>>,
    /// By slot id.
    equipment: Option<BTreeMap<String, Worn>>,
}

/// An option's id, or a list with an id for each pick.
#[derive(JsonSchema)]
#[schemars(untagged)]
enum Picks {
    One(Id),
    Many(#[schemars(length(max = 1_000))] Vec<Id>),
}

/// An item's id, or an item with its mods.
#[derive(JsonSchema)]
#[schemars(untagged, deny_unknown_fields)]
enum Worn {
    Id(Id),
    Modded {
        item: WornItem,
        /// The ids of its mods.
        #[schemars(length(max = 32))]
        with: Option<Vec<Id>>,
    },
}

/// An id, or an item in full.
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
enum WornItem {
    Id(Id),
    Own(Box<Item>),
}

#[test]
fn committed_schema_is_the_one_that_the_types_generate() {
    let generated = serde_json::to_string_pretty(&schemars::schema_for!(Ruleset)).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(PATH, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap();
    assert!(
        committed == generated,
        "Run: UPDATE_SCHEMA=1 cargo test schema"
    );
}
