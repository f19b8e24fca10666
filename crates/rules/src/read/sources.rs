//! Reads classes, options, items, their types, and mods.

use panoply_input::{Fields, Json, Read, invalid, value};

use super::{
    declarations::not_a_name,
    entry::{ReadContext, find, id, identity, list_of, mark, number, sentence},
};
use crate::{
    Least, Source, Text, Value,
    compile::FormulaReach,
    formula::{Node, is_name},
    names::{Names, unknown},
    plan::by_key,
    source::Unique,
};

pub const TYPE: &[&str] = &["id", "values"];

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

pub fn read(cx: &mut ReadContext, fields: &mut Fields, sort: Sort) -> Source {
    let (own_id, name) = identity(fields);
    let unique = fields.optional("unique", |json| unique(json, &own_id));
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
        values: fields
            .optional("values", |json| values(cx, json))
            .unwrap_or_default(),
        allows: fields.optional("allows", |json| list_of(json, id)),
        requires: fields
            .optional("requires", |json| requires(cx, json))
            .unwrap_or_default(),
        condition: cx.condition(fields, FormulaReach::Everything).map(Box::new),
        times: fields
            .optional("times", |json| value::whole(json, 1..=1_000))
            .unwrap_or(1) as usize,
        kind: fields.optional("kind", id).unwrap_or_default(),
        item_type: fields.optional("type", id),
        set: fields.optional("set", |json| find(&cx.names.sets, json, "a set")),
        unique: unique.flatten(),
        rarity: fields.optional("rarity", id),
        fits: fields
            .optional("fits", |json| list_of(json, id))
            .unwrap_or_default(),
        group: fields.optional("group", id),
        written: None,
    }
}

/// A type or a kind, and the values that it gives.
pub fn item_type(cx: &mut ReadContext, fields: &mut Fields) -> (Text, Vec<(usize, Value)>) {
    let word = fields.required("id", id).unwrap_or_default();
    (
        word,
        fields
            .optional("values", |json| values(cx, json))
            .unwrap_or_default(),
    )
}

pub fn values(cx: &mut ReadContext, json: &Json) -> Read<Vec<(usize, Value)>> {
    by_key(json, |id, json| {
        if !is_name(id) {
            return invalid(not_a_name(id));
        }
        let key = cx.tally.key(cx.names, id);
        mark(&mut cx.given_keys, key);
        Ok((key, one_value(cx, json)?))
    })
}

/// Whether it is unique, or else its group.
fn unique(json: &Json, own_id: &Text) -> Read<Option<Unique>> {
    if let Ok(is_unique) = value::flag(json) {
        return Ok(is_unique.then(|| Unique::Item(own_id.clone())));
    }
    // As a group, any of these would quietly let only one of all such items count.
    match id(json) {
        Ok(group) if value::find_word(&group, &["0", "1", "yes", "no"]).is_none() => {
            Ok(Some(Unique::Group(group)))
        }
        _ => value::expected("true, false or a group's name", json),
    }
}

fn one_value(cx: &mut ReadContext, json: &Json) -> Read<Value> {
    match json {
        Json::List(entries) if entries.is_empty() => {
            invalid("A list by level needs at least one number.".to_owned())
        }
        Json::List(_) => value::list(json, number).map(Value::ByLevel),
        Json::Text(text) => match cx.formula(json, FormulaReach::Value) {
            Ok((formula, _)) => Ok(match formula.node {
                Node::Number(number) => Value::Number(number),
                _ => Value::Formula(formula.into()),
            }),
            // "1,5" is no formula, but it is a number.
            Err(_)
                if text
                    .chars()
                    .all(|letter| letter.is_ascii_digit() || "-,. ".contains(letter)) =>
            {
                number(json).map(Value::Number)
            }
            Err(problems) => number(json).map(Value::Number).map_err(|_| problems),
        },
        Json::Object(_) | Json::Null => {
            value::expected("a number, a list by level or a formula", json)
        }
        _ => number(json).map(Value::Number),
    }
}

fn requires(cx: &mut ReadContext, json: &Json) -> Read<Vec<(Least, f64)>> {
    let requires = by_key(json, |id, json| Ok((least(cx.names, id)?, number(json)?)))?;
    cx.gates.extend(requires.iter().filter_map(|(of, _)| {
        if let Least::Stat(at) = of {
            Some(*at)
        } else {
            None
        }
    }));
    Ok(requires)
}

/// What a key of `requires` names. Like the file's other fixed keys, `level` can be in any case.
pub fn least(Names { inputs, stats, .. }: &Names, id: &str) -> Read<Least> {
    let of = inputs
        .get(id)
        .map(Least::Input)
        .or(stats.get(id).map(Least::Stat));
    match of.or_else(|| value::find_word(id, &["level"]).map(|_| Least::Level)) {
        Some(of) => Ok(of),
        None => {
            let known = stats.all().iter().chain(inputs.all()).map(|id| &**id);
            invalid(unknown(
                id,
                "level, a stat or an input",
                ["level"].into_iter().chain(known),
            ))
        }
    }
}
