//! Reads inputs, slots, sets, stats and checks.

use std::sync::Arc;

use panoply_input::words::{capitalized, count, split_at_capitals};

use super::{context::ReadContext, entry::EntryReader, sources};
use crate::{
    Source, Text,
    compile::Reference,
    model::{Check, GroupLayout, Input, Set, Slot, Stat, StatTexts, ValueLabel},
    names::Ids,
};

pub fn input(cx: &mut ReadContext, entry: &mut EntryReader) -> Input {
    let (id, name) = entry.identity();
    let min = entry.number("min");
    let max = entry.number("max");
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        entry.report("max", "This is below min.");
    }
    let min = min.unwrap_or(0.0);
    let input = Input {
        id,
        name,
        min,
        max: max.unwrap_or(f64::MAX).max(min),
        step: entry.number("step").unwrap_or(1.0),
        group: entry.text("group"),
        condition: cx.opening(entry),
        default: entry.number("default").unwrap_or(min),
    };
    if input.nearest(input.default) != input.default {
        entry.report("default", "This is not one of the steps from min to max.");
    }
    input
}

pub fn slot(cx: &mut ReadContext, entry: &mut EntryReader) -> Slot {
    let (id, name) = entry.identity();
    let as_source = |values| {
        Arc::new(Source {
            values,
            ..Source::default()
        })
    };
    Slot {
        id,
        name,
        empty: sources::values(cx, entry, "empty").map(as_source),
        accepts: entry.texts("accepts").unwrap_or_default(),
        is_lenient: entry.flag("lenient"),
        condition: cx.opening(entry),
    }
}

pub fn set(cx: &mut ReadContext, entry: &mut EntryReader) -> Set {
    let (_, name) = entry.identity();
    let bonuses = cx.entries(entry, "bonuses", |cx, entry| bonus(cx, entry, &name));
    Set {
        name,
        bonuses,
        tiers_replace: entry.is("tiers", "replace"),
    }
}

/// With the number of pieces from which it counts.
fn bonus(cx: &mut ReadContext, entry: &mut EntryReader, set_name: &str) -> (usize, Arc<Source>) {
    let pieces = entry.number("pieces").unwrap_or(1.0) as usize;
    let plain_name = || format!("{set_name}, {}", count(pieces, "piece")).into();
    let bonus = Source {
        name: entry.text("name").unwrap_or_else(plain_name),
        description: entry.text("description"),
        values: sources::values(cx, entry, "values").unwrap_or_default(),
        allows: entry.texts("allows"),
        ..Source::default()
    };
    (pieces, Arc::new(bonus))
}

/// With what its formula reads.
pub fn stat(cx: &mut ReadContext, entry: &mut EntryReader) -> (Stat, Vec<Reference>) {
    let (id, name) = entry.identity();
    let (formula, reads) = cx.formula_and_reads(entry, "formula").unwrap_or_default();
    let stat = Stat {
        id,
        name,
        formula,
        is_lower_better: entry.is("better", "lower"),
        group: entry.text("group"),
        unit: entry.text("unit").filter(|unit| !unit.is_empty()),
        decimals: entry.number("decimals").unwrap_or(0.0) as u8,
        show: cx.formula_of(entry, "show"),
        texts: stat_texts(cx, entry).map(Box::new),
    };
    (stat, reads)
}

fn stat_texts(cx: &mut ReadContext, entry: &mut EntryReader) -> Option<StatTexts> {
    let texts = StatTexts {
        text: cx.template_of(entry, "text"),
        aside: cx.template_of(entry, "aside"),
        mark: cx.formula_of(entry, "mark"),
        roll: cx.template_of(entry, "roll"),
    };
    let has_any = [&texts.text, &texts.aside, &texts.roll]
        .into_iter()
        .any(Option::is_some);
    (has_any || texts.mark.is_some()).then_some(texts)
}

/// With its heading.
pub fn group(_: &mut ReadContext, entry: &mut EntryReader) -> (Text, GroupLayout) {
    let layout = match entry.text("layout").as_deref() {
        Some("tiles") => GroupLayout::Tiles,
        Some("marks") => GroupLayout::Marks,
        _ => GroupLayout::Rows,
    };
    (entry.text("id").unwrap_or_default(), layout)
}

pub fn check(cx: &mut ReadContext, entry: &mut EntryReader) -> Check {
    Check {
        formula: cx.formula_of(entry, "check").unwrap_or_default(),
        message: entry.text("message").unwrap_or_default(),
    }
}

/// A key's id, and how to show it.
pub fn label(cx: &mut ReadContext, entry: &mut EntryReader) -> (Text, ValueLabel) {
    let key = entry.text("id").unwrap_or_default();
    // To show a value is not to give it an effect.
    let lookups = std::mem::take(&mut cx.lookups);
    let text = cx.template_of(entry, "text");
    cx.lookups = lookups;
    let label = ValueLabel {
        text: text.map(Arc::new),
        is_hidden: entry.flag("hidden"),
        name: entry.text("name").unwrap_or_else(|| plain_name(&key)),
        unit: entry.text("unit").filter(|unit| !unit.is_empty()),
        on: entry.texts("on"),
        makes_unique: entry.flag("unique"),
    };
    (key, label)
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
        if let Some(at) = ids.get(id) {
            keys[at] = label.clone();
        }
    }
    keys
}

/// "Fire resist" for "fireResist" and for "fire_resist".
fn plain_name(id: &str) -> Text {
    capitalized(&split_at_capitals(id).replace('_', " ")).into()
}
