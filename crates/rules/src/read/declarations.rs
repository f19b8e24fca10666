//! The first pass over a file: every id, the pictures, and the tables and functions that formulas can call.

use std::sync::Arc;

use panoply_input::{
    Fields, Json, PlaceStep, Problem, Read, invalid, nest, nest_at, value, words::Keyword,
};

use super::{
    Drawn,
    context::{MAX_PROBLEMS, ReadContext},
    entry::{self, EntryReader, list, list_of, located, peek_id},
};
use crate::{
    Text,
    compile::{Compiler, FormulaReach, FormulaTally, LOOKUPS},
    fields::{CHOICES, FUNCTIONS, Field, PICTURES, Section, TABLES},
    formula::{Expression, Function, PointTable, is_name},
    graph,
    names::{Definition, Ids, Names},
};

/// How many steps of a cycle are named.
const NAMED_STEPS: usize = 20;

/// Gives each entry's id its place, and reports those that are used twice or cannot be used.
struct Declarer<'a> {
    problems: &'a mut Vec<Problem>,
}

impl Declarer<'_> {
    fn report(&mut self, list: &[PlaceStep], at: usize, message: String) {
        if self.problems.len() < MAX_PROBLEMS {
            let steps = [list, &[at.into(), "id".into()]].concat();
            self.problems.push(Problem::at(&steps, message));
        }
    }

    /// Of one of the file's own lists.
    fn ids(&mut self, file: &Json, key: &str) -> Ids {
        self.ids_at(&[key.into()], list(file, key))
    }

    fn ids_at(&mut self, list: &[PlaceStep], entries: &[Json]) -> Ids {
        let mut ids = Ids::default();
        for (at, id) in entries.iter().map(peek_id).enumerate() {
            if let Some(earlier) = id.as_ref().and_then(|id| ids.get(id)) {
                let id = value::quote(&ids.all()[earlier]);
                let place = PlaceStep::written(list);
                let message =
                    format!("{id} is also the id of {place}[{earlier}]. Give each its own.");
                self.report(list, at, message);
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
        let ids = self.ids(file, key);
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
            self.report(&[key.into()], at, why);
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

#[inline(never)]
pub fn declare(
    file: &Json,
    drawn: Vec<Drawn>,
    tally: &mut FormulaTally,
    problems: &mut Vec<Problem>,
) -> Names {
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
    names.classes = declarer.ids(file, "classes");
    names.items = declarer.ids(file, "items");
    names.mods = declarer.ids(file, "mods");
    names.sets = declarer.ids(file, "sets");
    declarer.ids(file, "types");
    declarer.ids(file, "groups");
    names.rests = declarer.ids(file, "rests");
    names.picture_ids = declarer.ids(file, "pictures");
    for id in list(file, "trackers").iter().filter_map(peek_id) {
        names.trackers.push(id);
    }
    let shared = declarer.ids(file, "options");
    for (at, (choice, drawn)) in list(file, "choices").iter().zip(&drawn).enumerate() {
        let steps = ["choices".into(), at.into(), "options".into()];
        let mut ids = declarer.ids_at(&steps, list(choice, "options"));
        for id in drawn.iter().map(|(option, _)| &shared.all()[*option]) {
            if let Some(own) = ids
                .get(id)
                .filter(|own| *own < list(choice, "options").len())
            {
                let message = format!(
                    "{} is also the id of a shared option that this choice draws on.",
                    value::quote(id)
                );
                declarer.report(&steps, own, message);
            }
            ids.push(id.clone());
        }
        names.options.push(ids);
        names.choice_names.push(CHOICES.title_of(choice));
    }
    names.drawn = drawn;

    let mut cx = ReadContext::new(&names, FormulaTally::default(), Vec::new());
    let tables = early_list(&mut cx, file, &TABLES, table);
    let functions = early_list(&mut cx, file, &FUNCTIONS, function);
    let pictures = early_list(&mut cx, file, &PICTURES, |_, entry| {
        entry.identity();
        entry.text("data").unwrap_or_default()
    });
    problems.append(&mut cx.problems);
    if cx.tally.is_too_large() {
        *tally = cx.tally;
    }
    names.pictures = pictures;
    names.tables = tables.into_iter().map(Arc::new).collect();
    let texts: Vec<Text>;
    (texts, names.functions) = functions.into_iter().unzip();
    check_functions(&mut names, &texts, tally, problems);
    names
}

fn early_list<T: Default>(
    cx: &mut ReadContext,
    file: &Json,
    section: &'static Section,
    read: fn(&mut ReadContext, &mut EntryReader) -> T,
) -> Vec<T> {
    let Some(json) = Fields::peek(file, section.key) else {
        return Vec::new();
    };
    let (entries, problems) = cx.list(json, section, read);
    cx.problems.extend(nest(section.key, problems));
    entries
}

fn table(_: &mut ReadContext, entry: &mut EntryReader) -> PointTable {
    entry.identity();
    PointTable {
        is_stepped: entry.is("between", "step"),
        points: entry
            .read("points", |_, json| points(json))
            .unwrap_or_default(),
    }
}

fn points(json: &Json) -> Read<Vec<(f64, f64)>> {
    let points = value::list(json, |json| entry::point(json).map(|[x, y]| (x, y)))?;
    match points.windows(2).position(|pair| pair[0].0 >= pair[1].0) {
        _ if points.is_empty() => invalid("A table needs at least one point.".to_owned()),
        Some(at) => Err(vec![Problem::at(
            &[(at + 1).into()],
            "The points must rise in x.".to_owned(),
        )]),
        None => Ok(points),
    }
}

/// With its formula's text.
fn function(cx: &mut ReadContext, entry: &mut EntryReader) -> (Text, Definition) {
    entry.identity();
    let parameters = entry.read("of", parameters).unwrap_or_default();
    let (text, body) = entry
        .read("formula", |_, json| entry::expression(json))
        .unzip();
    cx.tally.size += body.as_ref().map_or(0, Expression::size);
    (text.unwrap_or_default(), Definition { parameters, body })
}

fn parameters(field: &Field, json: &Json) -> Read<Vec<Text>> {
    let ids = list_of(json, |json| match entry::id(json)? {
        id if is_name(&id) => Ok(id),
        id => invalid(not_a_name(&id)),
    })?;
    let most = field.most.unwrap_or(usize::MAX);
    let is_repeated = |(at, id)| ids[..at].contains(id);
    if ids.len() > most || ids.iter().enumerate().any(is_repeated) {
        return invalid(format!(
            "A function has at most {most} parameters, each with a name of its own."
        ));
    }
    Ok(ids)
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
        if let Some(body) = body
            && problems.len() < MAX_PROBLEMS
        {
            compiler.check_function(parameters, body);
        }
        if let Err(found) = located(&compiler.errors, &texts[at]) {
            problems.extend(nest("functions", nest_at(at, nest("formula", found))));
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
    for at in faulty.into_iter().chain(cycles.concat()) {
        names.functions[at].body = None;
    }
}

pub fn cycle(list: &str, ids: &Ids, cycle: &[usize]) -> Problem {
    let mut path: Vec<&str> = cycle
        .iter()
        .take(NAMED_STEPS)
        .map(|at| &*ids.all()[*at])
        .collect();
    path.extend((cycle.len() > NAMED_STEPS).then_some("…"));
    path.push(path[0]);
    Problem::at(
        &[list.into(), cycle[0].into(), "formula".into()],
        format!("This depends on itself, in a cycle: {}.", path.join(" → ")),
    )
}
