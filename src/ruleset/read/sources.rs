//! Reads classes, options, items and mods.

use super::{
    declarations::not_a_name,
    entry::{Context, find, id, identity, list_of, mark, number, sentence},
};
use crate::{
    formula::{Node, is_name},
    input::{Fields, Json, Problem, Read, invalid, value},
    ruleset::{Least, Source, Value, compile::Reach, names::unknown, plan::by_id, source::Unique},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Class,
    Option,
    Item,
    Mod,
}

impl Sort {
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Class => &["id", "name", "values", "allows", "description", "icon"],
            Self::Option => &[
                "id",
                "name",
                "values",
                "allows",
                "description",
                "icon",
                "requires",
                "when",
                "why",
                "times",
            ],
            Self::Item => &[
                "id",
                "name",
                "values",
                "kind",
                "type",
                "requires",
                "rarity",
                "set",
                "unique",
                "allows",
                "description",
                "icon",
                "when",
                "why",
            ],
            Self::Mod => &[
                "id",
                "name",
                "values",
                "fits",
                "group",
                "allows",
                "description",
                "icon",
                "requires",
                "when",
                "why",
            ],
        }
    }
}

pub fn read(cx: &mut Context, fields: &mut Fields, sort: Sort) -> Source {
    let (own_id, name) = identity(fields);
    let unique = fields.optional("unique", |json| match value::flag(json) {
        Ok(is_unique) => Ok(is_unique.then(|| Unique::Item(own_id.clone()))),
        Err(_) => id(json).map(|group| Some(Unique::Group(group))),
    });
    match sort {
        Sort::Item => _ = fields.required("kind", Ok),
        Sort::Mod => _ = fields.required("fits", Ok),
        Sort::Class | Sort::Option => {}
    }
    Source {
        id: own_id,
        name,
        description: fields.optional("description", sentence),
        icon: fields.optional("icon", id),
        values: fields.optional("values", |json| values(cx, json)).unwrap_or_default(),
        allows: fields.optional("allows", |json| list_of(json, id)),
        requires: fields.optional("requires", |json| requires(cx, json)).unwrap_or_default(),
        condition: cx.condition(fields, Reach::Everything).map(Box::new),
        times: fields.optional("times", |json| value::whole(json, 1..=1_000)).unwrap_or(1) as usize,
        kind: fields.optional("kind", id).unwrap_or_default(),
        item_type: fields.optional("type", id),
        set: fields.optional("set", |json| find(&cx.names.sets, json, "a set")),
        unique: unique.flatten(),
        rarity: fields.optional("rarity", id),
        fits: fields.optional("fits", |json| list_of(json, id)).unwrap_or_default(),
        group: fields.optional("group", id),
        written: None,
    }
}

pub fn values(cx: &mut Context, json: &Json) -> Read<Vec<(usize, Value)>> {
    let mut values = Vec::new();
    for (id, value) in by_id(json, |json| one_value(cx, json))? {
        let key = match cx.tally.keys.get(&id) {
            Some(key) => key,
            None if is_name(&id) => cx.tally.keys.get_or_push(&id),
            None => return invalid(not_a_name(&id)),
        };
        mark(&mut cx.given_keys, key);
        values.push((key, value));
    }
    Ok(values)
}

fn one_value(cx: &mut Context, json: &Json) -> Read<Value> {
    cx.values += if let Json::List(entries) = json { entries.len() } else { 1 };
    match json {
        Json::List(entries) if entries.is_empty() => {
            invalid("A list by level needs at least one number.".to_owned())
        }
        Json::List(_) => value::list(json, number).map(Value::ByLevel),
        Json::Text(_) => match cx.formula(json, Reach::Value) {
            Ok((formula, _)) => Ok(match formula.node {
                Node::Number(number) => Value::Number(number),
                _ => Value::Formula(Box::new(formula)),
            }),
            // "1,5" is no formula, but it is a number.
            Err(problems) => number(json).map(Value::Number).map_err(|_| problems),
        },
        Json::Object(_) | Json::Null => {
            value::expected("a number, a list by level or a formula", json)
        }
        _ => number(json).map(Value::Number),
    }
}

fn requires(cx: &mut Context, json: &Json) -> Read<Vec<(Least, f64)>> {
    let (names, mut requires, mut problems) = (cx.names, Vec::new(), Vec::new());
    for (id, least) in by_id(json, number)? {
        let of = (*id == *"level").then_some(Least::Level);
        match of
            .or(names.inputs.get(&id).map(Least::Input))
            .or(names.stats.get(&id).map(Least::Stat))
        {
            Some(of) => requires.push((of, least)),
            None => {
                let known = names.stats.all().iter().chain(names.inputs.all()).map(|it| &**it);
                let message =
                    unknown(&id, "level, a stat or an input", ["level"].into_iter().chain(known));
                problems.push(Problem { place: id.to_string(), message });
            }
        }
    }
    cx.gates.extend(
        requires
            .iter()
            .filter_map(|(of, _)| if let Least::Stat(at) = of { Some(*at) } else { None }),
    );
    if problems.is_empty() { Ok(requires) } else { Err(problems) }
}
