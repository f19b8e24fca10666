//! Reads classes, options, items, their types, and mods.

use panoply_input::{Json, Read, invalid, value};

use super::{
    context::{ReadContext, mark},
    declarations::not_a_name,
    entry::{EntryReader, find, id, number, point},
};
use crate::{
    Least, Source, Text, Value,
    compile::FormulaReach,
    formula::{Node, is_name},
    names::{Names, UnknownId},
    plan::by_key,
    source::Unique,
};

/// Each sort of source has only some of these fields.
pub fn read(cx: &mut ReadContext, entry: &mut EntryReader) -> Source {
    let (id, name) = entry.identity();
    Source {
        unique: entry.read("unique", |_, json| unique(json, &id)).flatten(),
        id,
        name,
        kind: entry.text("kind").unwrap_or_default(),
        fits: entry.texts("fits").unwrap_or_default(),
        description: entry.text("description"),
        icon: entry.text("icon"),
        values: values(cx, entry, "values").unwrap_or_default(),
        allows: entry.texts("allows"),
        requires: entry
            .read("requires", |_, json| requires(cx, json))
            .unwrap_or_default(),
        condition: cx.condition(entry).map(Box::new),
        times: entry.number("times").unwrap_or(1.0) as usize,
        cost: entry.number("cost").unwrap_or(1.0) as usize,
        after: entry.texts("after").unwrap_or_default(),
        excludes: entry.texts("excludes").unwrap_or_default(),
        spent: entry.number("spent").unwrap_or(0.0) as usize,
        at: entry.read("at", |_, json| point(json)),
        sockets: entry.texts("sockets").unwrap_or_default(),
        into: entry.texts("into").unwrap_or_default(),
        item_type: entry.text("type"),
        set: entry.read("set", |_, json| find(&cx.names.sets, json, "a set")),
        rarity: entry.text("rarity"),
        group: entry.text("group"),
        written: None,
    }
}

/// A type or a kind, and the values that it gives.
pub fn item_type(cx: &mut ReadContext, entry: &mut EntryReader) -> (Text, Vec<(usize, Value)>) {
    let word = entry.text("id").unwrap_or_default();
    (word, values(cx, entry, "values").unwrap_or_default())
}

pub fn values(
    cx: &mut ReadContext,
    entry: &mut EntryReader,
    key: &str,
) -> Option<Vec<(usize, Value)>> {
    entry.read(key, |_, json| {
        by_key(json, |id, json| keyed_value(cx, id, json))
    })
}

fn keyed_value(cx: &mut ReadContext, id: &str, json: &Json) -> Read<(usize, Value)> {
    if !is_name(id) {
        return invalid(not_a_name(id));
    }
    let key = cx.tally.key(cx.names, id);
    mark(&mut cx.given_keys, key);
    Ok((key, one_value(cx, json)?))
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
    for (of, _) in &requires {
        if let Least::Stat(at) = of {
            cx.gates.push(*at);
        }
    }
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
            let ids = stats.all().iter().chain(inputs.all()).map(|id| &**id);
            let known = ["level"].into_iter().chain(ids);
            Err(UnknownId::among(known, id, "level, a stat or an input").into())
        }
    }
}
