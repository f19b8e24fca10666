//! Reads classes, options, items, their types, and mods.

use std::sync::Arc;

use panoply_input::{Json, Read, invalid, value};

use super::{
    context::{ReadContext, mark},
    declarations::not_a_name,
    entry::{EntryReader, find, id, number, point},
    powers,
};
use crate::{
    Formula, Least, Reference, Source, Text, Value,
    compile::FormulaReach,
    formula::{self, Node, PointTable, is_name},
    names::{Names, UnknownId},
    plan::by_key,
    source::Unique,
};

/// Each sort of source has only some of these fields.
pub fn read(cx: &mut ReadContext, entry: &mut EntryReader) -> Source {
    let (id, name) = entry.identity();
    let requires = entry.read("requires", |_, json| requires(cx, json));
    let condition = cx.condition(entry).map(Box::new);
    // From here on, `level` is its own.
    let level = own_level(cx, entry);
    let picture = entry.read("picture", |_, json| {
        find(&cx.names.picture_ids, json, "a picture")
    });
    let source = Source {
        level,
        requires: requires.unwrap_or_default(),
        condition,
        picture: picture.and_then(|at| cx.names.pictures.get(at).cloned()),
        tags: entry.texts("tags").unwrap_or_default(),
        grants: cx.entries(entry, "grants", powers::grant),
        kit: entry
            .read("kit", |_, json| kit(cx.names, json))
            .unwrap_or_default(),
        powers: powers::read(cx, entry),
        unique: entry.read("unique", |_, json| unique(json, &id)).flatten(),
        id,
        name,
        kind: entry.text("kind").unwrap_or_default(),
        fits: entry.texts("fits").unwrap_or_default(),
        description: entry.text("description"),
        icon: entry.text("icon"),
        values: values(cx, entry, "values").unwrap_or_default(),
        allows: entry.texts("allows"),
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
    };
    cx.level = None;
    source
}

fn kit(names: &Names, json: &Json) -> Read<Vec<(usize, usize)>> {
    by_key(json, |id, json| {
        let count = value::whole(json, 1..=crate::MOST_OF_ONE as i32)?;
        Ok((names.items.find(id, "an item")?, count as usize))
    })
}

/// By key, the formulas that a choice lends its options.
pub fn lends(cx: &mut ReadContext, json: &Json) -> Read<Vec<(usize, Formula)>> {
    by_key(json, |id, json| {
        Ok((
            given_key(cx, id)?,
            cx.formula(json, FormulaReach::Everything)?.0,
        ))
    })
}

fn given_key(cx: &mut ReadContext, id: &str) -> Read<usize> {
    if !is_name(id) {
        return invalid(not_a_name(id));
    }
    let key = cx.tally.key(cx.names, id);
    mark(&mut cx.given_keys, key);
    Ok(key)
}

fn own_level(cx: &mut ReadContext, entry: &mut EntryReader) -> Option<Arc<Formula>> {
    let (formula, reads) = cx.formula_and_reads(entry, "level")?;
    for read in reads {
        if let Reference::Held(_, key) = read {
            cx.keys_of_levels.push(key);
        }
    }
    cx.level = formula::parse(&formula.text).ok();
    Some(Arc::new(formula))
}

/// A type or a kind, and what it gives.
pub fn item_type(cx: &mut ReadContext, entry: &mut EntryReader) -> (Text, Source) {
    let given = Source {
        values: values(cx, entry, "values").unwrap_or_default(),
        powers: powers::read(cx, entry),
        ..Source::default()
    };
    (entry.text("id").unwrap_or_default(), given)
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
    let key = given_key(cx, id)?;
    let value = match one_value(cx, json)? {
        Value::ByLevel(numbers) if cx.level.is_some() => by_own_level(cx, numbers)?,
        Value::Formula(formula) if cx.reads_own_level(&formula.text) => Value::Formula(formula),
        value => return Ok((key, value)),
    };
    mark(&mut cx.keys_by_level, key);
    Ok((key, value))
}

/// A list by level, as a formula of its source's own level.
fn by_own_level(cx: &mut ReadContext, numbers: Vec<f64>) -> Read<Value> {
    let (level, _) = cx.formula(&"level".into(), FormulaReach::Value)?;
    let points = numbers.into_iter().enumerate();
    let table = PointTable {
        is_stepped: true,
        points: points
            .map(|(at, number)| ((at + 1) as f64, number))
            .collect(),
    };
    let node = Node::Table(Arc::new(table), Box::new(level.node));
    Ok(Value::Formula(Arc::new(Formula { node, ..level })))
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
