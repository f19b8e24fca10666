//! Reads grants, features, actions, trackers and rests.

use std::sync::Arc;

use panoply_input::{invalid, value};

use super::{
    context::ReadContext,
    entry::{EntryReader, find, list_of, number},
};
use crate::{
    Grant, Powers, TrackerLayout,
    plan::{by_id, by_key},
    powers::{Action, Feature, Rest, Tracker},
};

/// Of one action.
const MOST_ROLLS: usize = 16;

/// `None` for an entry that has none.
pub fn read(cx: &mut ReadContext, entry: &mut EntryReader) -> Option<Arc<Powers>> {
    let powers = listed(cx, entry);
    let has_any =
        !(powers.features.is_empty() && powers.actions.is_empty() && powers.trackers.is_empty());
    has_any.then(|| Arc::new(powers))
}

pub fn listed(cx: &mut ReadContext, entry: &mut EntryReader) -> Powers {
    let is_of_game = *entry.section() == crate::fields::GAME;
    let powers = Powers {
        features: cx.entries(entry, "features", feature),
        actions: cx.entries(entry, "actions", |cx, entry| {
            if is_of_game && entry.fields.get("id").is_none() {
                entry.fields.require("name");
            }
            action(cx, entry)
        }),
        trackers: cx.entries(entry, "trackers", tracker),
    };
    cx.is_played |= !(powers.actions.is_empty() && powers.trackers.is_empty());
    for (at, tracker) in powers.trackers.iter().enumerate() {
        if !tracker.id.is_empty()
            && powers.trackers[..at]
                .iter()
                .any(|other| other.id == tracker.id)
        {
            let message = format!(
                "Two have the id {}. Give each its own.",
                value::quote(&tracker.id)
            );
            entry.report("trackers", &message);
        }
    }
    powers
}

pub fn grant(cx: &mut ReadContext, entry: &mut EntryReader) -> Grant {
    let names = cx.names;
    let choice = entry.read("choice", |_, json| find(&names.choices, json, "a choice"));
    let options = entry.read("options", |_, json| match choice {
        Some(choice) => list_of(json, |json| {
            find(&names.options[choice], json, "one of its options")
        }),
        None => list_of(json, super::id).map(|_| Vec::new()),
    });
    Grant {
        choice: choice.unwrap_or_default(),
        options: options.unwrap_or_default(),
        level: entry.number("level"),
    }
}

fn feature(cx: &mut ReadContext, entry: &mut EntryReader) -> Feature {
    Feature {
        name: entry.identity().1,
        description: cx.template_of(entry, "description"),
        level: entry.number("level").unwrap_or(1.0),
        show: cx.formula_of(entry, "show"),
    }
}

fn action(cx: &mut ReadContext, entry: &mut EntryReader) -> Action {
    let (_, name) = entry.identity();
    let locals = entry.section().locals;
    let rolls = entry.read("rolls", |_, json| {
        match by_id(json, |json| cx.template(json, locals))? {
            rolls if rolls.len() <= MOST_ROLLS => Ok(rolls),
            _ => invalid("An action has at most 16 rolls.".to_owned()),
        }
    });
    Action {
        name: Some(name).filter(|name| !name.is_empty()),
        description: cx.template_of(entry, "description"),
        group: entry.text("group"),
        level: entry.number("level").unwrap_or(1.0),
        show: cx.formula_of(entry, "show"),
        rolls: rolls.unwrap_or_default(),
        spends: entry.texts("spends").unwrap_or_default(),
        amount: cx.formula_of(entry, "amount"),
        asks_amount: entry.flag("asks"),
        critical: cx.formula_of(entry, "critical"),
        on_critical: cx.template_of(entry, "onCritical"),
        times: cx.formula_of(entry, "times"),
        restores: entry.text("restores"),
        holds: entry.text("holds"),
        rank: entry.number("rank").unwrap_or(0.0),
        sets: sets(cx, entry),
    }
}

fn tracker(cx: &mut ReadContext, entry: &mut EntryReader) -> Tracker {
    let (id, name) = entry.identity();
    let most = cx.formula_of(entry, "most");
    let rests = entry.read("rests", |field, json| {
        by_key(json, |id, json| {
            let rest = cx.names.rests.find(id, "a rest")?;
            Ok((
                rest,
                cx.formula_with(json, field.reach, &["this", "all"])?.0,
            ))
        })
    });
    Tracker {
        id,
        name,
        group: entry.text("group"),
        tags: entry.texts("tags").unwrap_or_default(),
        starts_full: !entry.is("starts", "empty") && most.is_some(),
        most,
        layout: match entry.text("layout").as_deref() {
            Some("boxes") => TrackerLayout::Boxes,
            Some("text") => TrackerLayout::Text,
            _ => TrackerLayout::Pool,
        },
        shares: entry.text("shares"),
        absorbs: entry.text("absorbs"),
        resets_on_gain: entry.text("resetsOnGain"),
        resets_on_empty: entry.text("resetsOnEmpty"),
        reminder: entry.text("reminder"),
        rank: cx.formula_of(entry, "rank"),
        rests: rests.unwrap_or_default(),
    }
}

pub fn rest(cx: &mut ReadContext, entry: &mut EntryReader) -> Rest {
    let (id, name) = entry.identity();
    Rest {
        id,
        name,
        sets: sets(cx, entry),
    }
}

fn sets(cx: &ReadContext, entry: &mut EntryReader) -> Vec<(usize, f64)> {
    let sets = entry.read("sets", |_, json| {
        by_key(json, |id, json| {
            let input = cx.names.inputs.find(id, "an input")?;
            match (number(json)?, cx.inputs.get(input)) {
                (value, Some(input)) if input.nearest(value) != value => {
                    invalid("This is not one of the input's steps from min to max.".to_owned())
                }
                (value, _) => Ok((input, value)),
            }
        })
    });
    sets.unwrap_or_default()
}
