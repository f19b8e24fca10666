//! The first pass over a file: every id, and the tables and functions that formulas can call.

use std::sync::Arc;

use panoply_input::{Fields, Json, Problem, Read, ReadError, invalid, text, value, words::Keyword};
use rustc_hash::FxHashMap;

use super::entry::{self, MAX_PROBLEMS, ReadContext, identity, list_of, located, number, peek_id};
use crate::{
    Text,
    compile::{Compiler, FormulaReach, FormulaTally, LOOKUPS},
    formula::{Expression, Function, PointTable, is_name},
    graph,
    names::{Definition, Ids, Names},
};

const MAX_SOURCES: usize = 50_000;
const MAX_VALUES: usize = 2_000_000;
/// About what each takes in wasm, once read.
const BYTES_PER_SOURCE: usize = 400;
const BYTES_PER_VALUE: usize = 32;
const LIMITS: [(&str, usize, &str); 10] = [
    ("slots", 64, "64"),
    ("inputs", 500, "500"),
    ("choices", 100, "100"),
    ("stats", 5_000, "5,000"),
    ("checks", 5_000, "5,000"),
    ("tables", 5_000, "5,000"),
    ("functions", 5_000, "5,000"),
    ("presets", 5_000, "5,000"),
    ("types", 5_000, "5,000"),
    ("sets", MAX_SOURCES, "50,000"),
];
/// How many steps of a cycle are named.
const NAMED_STEPS: usize = 20;

pub fn list<'a>(json: &'a Json, key: &str) -> &'a [Json] {
    Fields::peek(json, key)
        .and_then(|list| value::elements(list).ok())
        .unwrap_or_default()
}

pub fn check_limits(file: &Json) -> Result<(), ReadError> {
    let refuse = |what: String| {
        Err(ReadError::TooLarge(format!(
            "This ruleset has more than {what}."
        )))
    };
    if let Some((key, _, most)) = LIMITS
        .iter()
        .find(|(key, most, _)| list(file, key).len() > *most)
    {
        return refuse(format!("{most} {key}"));
    }
    let inner = |key, inner| {
        list(file, key)
            .iter()
            .flat_map(move |entry| list(entry, inner))
    };
    let plain = ["classes", "items", "mods"]
        .into_iter()
        .flat_map(|key| list(file, key));
    let sources = plain
        .chain(inner("choices", "options"))
        .chain(inner("sets", "bonuses"));
    let source_count = sources.clone().count();
    if source_count > MAX_SOURCES {
        return refuse("50,000 sources: classes, options, items, mods and set bonuses".to_owned());
    }
    let empty = list(file, "slots")
        .iter()
        .map(|slot| count_values(slot, "empty"));
    let holders = sources.chain(list(file, "types"));
    let written: usize = holders
        .map(|entry| count_values(entry, "values"))
        .chain(empty)
        .sum();
    let values = written.saturating_add(count_given_values(file));
    if values > MAX_VALUES {
        return refuse("2,000,000 values".to_owned());
    }
    text::make_room_for(source_count * BYTES_PER_SOURCE + values * BYTES_PER_VALUE);
    Ok(())
}

/// What a type gives counts once more for each of its items.
fn count_given_values(file: &Json) -> usize {
    let counted = |entry| Some((peek_id(entry)?, count_values(entry, "values")));
    let counts: FxHashMap<Text, usize> = list(file, "types").iter().filter_map(counted).collect();
    if counts.is_empty() {
        return 0;
    }
    let items = list(file, "items").iter().chain(list(file, "unlisted"));
    let words = items.flat_map(|item| ["type", "kind"].map(|key| Fields::peek(item, key)));
    let given = words.filter_map(|word| counts.get(&entry::id(word?).ok()?).copied());
    given.fold(0, usize::saturating_add)
}

/// Each entry of a list by level counts.
fn count_values(entry: &Json, key: &str) -> usize {
    let Some(Json::Object(values)) = Fields::peek(entry, key) else {
        return 0;
    };
    values
        .iter()
        .map(|(_, json)| {
            if let Json::List(all) = json {
                all.len()
            } else {
                1
            }
        })
        .sum()
}

/// Gives each entry's id its place, and reports those that are used twice or cannot be used.
struct Declarer<'a> {
    problems: &'a mut Vec<Problem>,
}

impl Declarer<'_> {
    fn report(&mut self, list: &str, at: usize, message: String) {
        if self.problems.len() < MAX_PROBLEMS {
            self.problems
                .push(Problem::new(format!("{list}[{at}].id"), message));
        }
    }

    fn ids(&mut self, entries: &[Json], place: &str) -> Ids {
        let mut ids = Ids::default();
        for (at, id) in entries.iter().map(peek_id).enumerate() {
            if let Some(earlier) = id.as_ref().and_then(|id| ids.get(id)) {
                let id = value::quote(&ids.all()[earlier]);
                self.report(
                    place,
                    at,
                    format!("{id} is also the id of {place}[{earlier}]. Give each its own."),
                );
            }
            ids.push(id.unwrap_or_default());
        }
        ids
    }

    /// Ids that formulas use. They must differ from `reserved` words and from their `rivals`.
    fn formula_ids(
        &mut self,
        file: &Json,
        key: &str,
        reserved: &[&str],
        rivals: Option<(&Ids, &str)>,
    ) -> Ids {
        let ids = self.ids(list(file, key), key);
        for (at, id) in ids
            .all()
            .iter()
            .enumerate()
            .filter(|(_, id)| !id.is_empty())
        {
            let why = match rivals.filter(|(rivals, _)| rivals.get(id).is_some()) {
                _ if !is_name(id) => not_a_name(id),
                _ if reserved.contains(&&**id) => {
                    format!("\"{id}\" has a meaning in formulas already.")
                }
                Some((_, what)) => format!("\"{id}\" is also the id of {what}."),
                None => continue,
            };
            self.report(key, at, why);
        }
        ids
    }
}

pub fn not_a_name(id: &str) -> String {
    format!(
        "A formula cannot name {}. Use letters, digits and _, start with no digit, and avoid and, or and not.",
        value::quote(id),
    )
}

pub fn declare(file: &Json, tally: &mut FormulaTally, problems: &mut Vec<Problem>) -> Names {
    let mut names = Names::default();
    let mut declarer = Declarer { problems };
    let built_in = [Function::IDS, &LOOKUPS].concat();
    names.inputs = declarer.formula_ids(file, "inputs", &["level"], None);
    names.stats =
        declarer.formula_ids(file, "stats", &["level"], Some((&names.inputs, "an input")));
    names.choices = declarer.formula_ids(file, "choices", &["class"], None);
    names.slots = declarer.formula_ids(
        file,
        "slots",
        &["class"],
        Some((&names.choices, "a choice")),
    );
    names.table_ids = declarer.formula_ids(file, "tables", &built_in, None);
    names.function_ids = declarer.formula_ids(
        file,
        "functions",
        &built_in,
        Some((&names.table_ids, "a table")),
    );
    [names.classes, names.items, names.mods, names.sets] =
        ["classes", "items", "mods", "sets"].map(|key| declarer.ids(list(file, key), key));
    declarer.ids(list(file, "types"), "types");
    for (at, choice) in list(file, "choices").iter().enumerate() {
        names
            .options
            .push(declarer.ids(list(choice, "options"), &format!("choices[{at}].options")));
    }

    let callable = Json::object(
        ["tables", "functions"]
            .map(|key| (key, Fields::peek(file, key).cloned().unwrap_or(Json::Null))),
    );
    let mut cx = ReadContext::new(&names, FormulaTally::default(), Vec::new());
    let read = cx.entry(&callable, &["tables", "functions"], |cx, fields| {
        let tables = cx.entries(
            fields,
            "tables",
            &["id", "name", "points", "between"],
            table,
        );
        (
            tables,
            cx.entries(
                fields,
                "functions",
                &["id", "name", "of", "formula"],
                function,
            ),
        )
    });
    let (tables, functions) = read.unwrap_or_else(|(read, found)| {
        problems.extend(found);
        read
    });
    if cx.tally.is_too_large() {
        *tally = cx.tally;
    }
    names.tables = tables.into_iter().map(Arc::new).collect();
    let texts: Vec<Text>;
    (texts, names.functions) = functions.into_iter().unzip();
    check_functions(&mut names, &texts, tally, problems);
    names
}

fn table(_: &mut ReadContext, fields: &mut Fields) -> PointTable {
    identity(fields);
    let between = fields.optional("between", |json| {
        value::word(json, "a way to join points", &["line", "step"])
    });
    PointTable {
        points: fields.required("points", points).unwrap_or_default(),
        is_stepped: between == Some(1),
    }
}

fn points(json: &Json) -> Read<Vec<(f64, f64)>> {
    let points = value::list(json, |json| match value::list(json, number)?[..] {
        [x, y] => Ok((x, y)),
        _ => invalid("A point is two numbers: [x, y].".to_owned()),
    })?;
    match points.windows(2).position(|pair| pair[0].0 >= pair[1].0) {
        _ if points.is_empty() => invalid("A table needs at least one point.".to_owned()),
        Some(at) => Err(vec![Problem::new(
            format!("[{}]", at + 1),
            "The points must rise in x.".to_owned(),
        )]),
        None => Ok(points),
    }
}

/// With its formula's text.
fn function(cx: &mut ReadContext, fields: &mut Fields) -> (Text, Definition) {
    identity(fields);
    let parameters = fields.optional("of", |json| {
        let ids = list_of(json, |json| {
            let id = entry::id(json)?;
            if is_name(&id) {
                Ok(id)
            } else {
                invalid(not_a_name(&id))
            }
        })?;
        match ids.len() > 64
            || ids
                .iter()
                .enumerate()
                .any(|(at, id)| ids[..at].contains(id))
        {
            true => invalid(
                "A function has at most 64 parameters, each with a name of its own.".to_owned(),
            ),
            false => Ok(ids),
        }
    });
    let (text, body) = fields.required("formula", entry::expression).unzip();
    cx.tally.size += body.as_ref().map_or(0, Expression::size);
    (
        text.unwrap_or_default(),
        Definition {
            parameters: parameters.unwrap_or_default(),
            body,
        },
    )
}

/// Reports each function's own faults once, and takes the body from a faulty one, so that its
/// calls report none.
fn check_functions(
    names: &mut Names,
    texts: &[Text],
    tally: &mut FormulaTally,
    problems: &mut Vec<Problem>,
) {
    let mut calls = Vec::new();
    let mut faulty = Vec::new();
    for (at, Definition { parameters, body }) in names.functions.iter().enumerate() {
        let mut compiler = Compiler::new(names, tally, FormulaReach::Everything);
        body.iter()
            .filter(|_| problems.len() < MAX_PROBLEMS)
            .for_each(|body| compiler.check_function(parameters, body));
        if let Err(found) = located(&compiler.errors, &texts[at]) {
            problems.extend(panoply_input::nest(
                &format!("functions[{at}].formula"),
                found,
            ));
            faulty.push(at);
        }
        calls.push(compiler.calls);
    }
    let (_, cycles) = graph::sort(&calls);
    problems.extend(
        cycles
            .iter()
            .map(|each| cycle("functions", &names.function_ids, each)),
    );
    faulty
        .into_iter()
        .chain(cycles.concat())
        .for_each(|at| names.functions[at].body = None);
}

pub fn cycle(list: &str, ids: &Ids, cycle: &[usize]) -> Problem {
    let mut path: Vec<&str> = cycle
        .iter()
        .take(NAMED_STEPS)
        .map(|at| &*ids.all()[*at])
        .collect();
    path.extend((cycle.len() > NAMED_STEPS).then_some("…"));
    path.push(path[0]);
    Problem::new(
        format!("{list}[{}].formula", cycle[0]),
        format!("This depends on itself, in a cycle: {}.", path.join(" → ")),
    )
}
