//! Reads inputs, choices, slots, sets, stats and checks.

use std::sync::Arc;

use panoply_input::{
    Fields, value,
    words::{capitalized, count, split_at_capitals},
};

use super::{
    entry::{ReadContext, id, identity, list_of, number, sentence},
    sources::{self, Sort},
};
use crate::{
    Source, Text,
    compile::{FormulaReach, Reference},
    model::{Check, Choice, Input, Set, Slot, Stat, ValueLabel},
    names::Ids,
};

pub const INPUT: &[&str] = &[
    "id", "name", "group", "min", "max", "step", "default", "requires", "when", "why",
];
pub const CHOICE: &[&str] = &["id", "name", "options", "picks", "requires", "when", "why"];
pub const SLOT: &[&str] = &[
    "id", "name", "accepts", "empty", "lenient", "requires", "when", "why",
];
pub const SET: &[&str] = &["id", "name", "bonuses"];
pub const LABEL: &[&str] = &["id", "name", "unit", "on", "unique"];
pub const STAT: &[&str] = &[
    "id", "name", "formula", "group", "unit", "decimals", "better", "show",
];
pub const CHECK: &[&str] = &["id", "name", "check", "message"];
const BONUS: &[&str] = &["id", "name", "pieces", "values", "allows", "description"];

pub fn input(cx: &mut ReadContext, fields: &mut Fields) -> Input {
    let (own_id, name) = identity(fields);
    let min = fields.required("min", number);
    let max = fields.required("max", number);
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        fields.report("max", "This is below min.");
    }
    let min = min.unwrap_or(0.0);
    let step = fields.optional("step", |json| value::decimal(json, 1e-9..=1e15));
    let mut input = Input {
        id: own_id,
        name,
        group: fields.optional("group", id),
        min,
        max: max.unwrap_or(f64::MAX).max(min),
        step: step.unwrap_or(1.0),
        default: min,
        condition: cx.opening(fields, FormulaReach::Opening),
    };
    input.default = fields.optional("default", number).unwrap_or(min);
    if input.nearest(input.default) != input.default {
        fields.report("default", "This is not one of the steps from min to max.");
    }
    input
}

pub fn choice(cx: &mut ReadContext, fields: &mut Fields) -> Choice {
    let (id, name) = identity(fields);
    let is_given = fields.required("options", Ok).is_some();
    let options = cx.sources(fields, "options", Sort::Option);
    if is_given && options.is_empty() && fields.get("picks").is_none() {
        fields.report(
            "options",
            "One option is always chosen, so there must be one.",
        );
    }
    let picks = fields
        .optional("picks", |json| cx.formula(json, FormulaReach::Opening))
        .map(|compiled| compiled.0);
    Choice {
        id,
        name,
        options,
        picks,
        condition: cx.opening(fields, FormulaReach::Everything),
    }
}

pub fn slot(cx: &mut ReadContext, fields: &mut Fields) -> Slot {
    let (own_id, name) = identity(fields);
    let empty = fields.optional("empty", |json| sources::values(cx, json));
    Slot {
        id: own_id,
        name,
        accepts: fields
            .required("accepts", |json| list_of(json, id))
            .unwrap_or_default(),
        empty: empty.map(|values| {
            Arc::new(Source {
                values,
                ..Source::default()
            })
        }),
        is_lenient: fields.optional("lenient", value::flag).unwrap_or(false),
        condition: cx.opening(fields, FormulaReach::Everything),
    }
}

pub fn set(cx: &mut ReadContext, fields: &mut Fields) -> Set {
    let (_, name) = identity(fields);
    fields.required("bonuses", Ok);
    let bonuses = cx.entries(fields, "bonuses", BONUS, |cx, fields| {
        let pieces = fields
            .required("pieces", |json| value::whole(json, 1..=64))
            .unwrap_or(1) as usize;
        let own_name = fields.optional("name", value::name).map(Text::from);
        let bonus = Source {
            name: own_name.unwrap_or_else(|| format!("{name}, {}", count(pieces, "piece")).into()),
            description: fields.optional("description", sentence),
            values: fields
                .optional("values", |json| sources::values(cx, json))
                .unwrap_or_default(),
            allows: fields.optional("allows", |json| list_of(json, id)),
            ..Source::default()
        };
        (pieces, Arc::new(bonus))
    });
    Set { name, bonuses }
}

/// With what its formula reads.
pub fn stat(cx: &mut ReadContext, fields: &mut Fields) -> (Stat, Vec<Reference>) {
    let (own_id, name) = identity(fields);
    let (formula, reads) = fields
        .required("formula", |json| cx.formula(json, FormulaReach::Everything))
        .unwrap_or_default();
    let better = fields.optional("better", |json| {
        value::word(json, "a direction", &["higher", "lower"])
    });
    let stat = Stat {
        id: own_id,
        name,
        formula,
        group: fields.optional("group", id),
        unit: fields
            .optional("unit", sentence)
            .filter(|unit| !unit.is_empty()),
        decimals: fields
            .optional("decimals", |json| value::whole(json, 0..=9))
            .unwrap_or(0) as u8,
        is_lower_better: better == Some(1),
        show: fields
            .optional("show", |json| cx.formula(json, FormulaReach::Everything))
            .map(|compiled| compiled.0),
    };
    (stat, reads)
}

pub fn check(cx: &mut ReadContext, fields: &mut Fields) -> Check {
    let formula = fields.required("check", |json| cx.formula(json, FormulaReach::Everything));
    Check {
        formula: formula.unwrap_or_default().0,
        message: fields.required("message", sentence).unwrap_or_default(),
    }
}

/// A key's id, and how to show it.
pub fn label(_: &mut ReadContext, fields: &mut Fields) -> (Text, ValueLabel) {
    let key = fields.required("id", id).unwrap_or_default();
    let name = fields
        .optional("name", value::name)
        .map_or_else(|| plain_name(&key), Text::from);
    let unit = fields
        .optional("unit", sentence)
        .filter(|unit| !unit.is_empty());
    let on = fields.optional("on", |json| list_of(json, id));
    let makes_unique = fields.optional("unique", value::flag).unwrap_or(false);
    (
        key,
        ValueLabel {
            name,
            unit,
            on,
            makes_unique,
        },
    )
}

/// How to show every key.
pub fn keys(ids: &Ids, labels: &[(Text, ValueLabel)]) -> Vec<ValueLabel> {
    let mut keys: Vec<ValueLabel> = ids
        .all()
        .iter()
        .map(|id| ValueLabel {
            name: plain_name(id),
            ..ValueLabel::default()
        })
        .collect();
    for (id, label) in labels {
        ids.get(id)
            .into_iter()
            .for_each(|at| keys[at] = label.clone());
    }
    keys
}

/// "Fire resist" for "fireResist" and for "fire_resist".
fn plain_name(id: &str) -> Text {
    capitalized(&split_at_capitals(id).replace('_', " ")).into()
}
