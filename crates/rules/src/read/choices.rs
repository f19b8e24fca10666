//! Reads choices: their options and links, what they draw on, and their limits.

use std::sync::Arc;

use panoply_input::{Json, invalid, nest};

use super::{
    context::ReadContext,
    entry::{EntryReader, find, list_of},
    sources,
};
use crate::{
    Choice, Formula, Holder, Links, MOST_PICKS, Reference, Source,
    formula::{Node, Operator},
    model::{Condition, PickLimit},
    names::Ids,
};

pub fn choice(cx: &mut ReadContext, entry: &mut EntryReader, shared: &[Arc<Source>]) -> Choice {
    let names = cx.names;
    let at = cx.position;
    let (id, name) = entry.identity();
    let is_capped = entry.fields.get("picks").is_some();
    let limits = cx.entries(entry, "limits", |cx, entry| limit(cx, entry, at));
    let is_single = !is_capped && limits.is_empty();
    let mut options = cx.entries(entry, "options", |cx, entry| {
        let option = sources::read(cx, entry);
        check_links(entry, &option, &names.options[at]);
        if is_single && option.cost != 1 {
            entry.report(
                "cost",
                "A cost counts against picks, so give this choice picks.",
            );
        }
        Arc::new(option)
    });
    let draws = cx.entries(entry, "from", |cx, entry| {
        entry.texts("tags");
        let among = entry.read("among", |_, json| find(&names.choices, json, "a choice"));
        (cx.condition(entry), among)
    });
    for (option, draw) in &names.drawn[at] {
        let Some(option) = shared.get(*option).filter(|_| !cx.tally.is_too_large()) else {
            break;
        };
        let (condition, among) = draws.get(*draw).cloned().unwrap_or_default();
        let among = among.map(|other| also_in(other, option, cx));
        let conditions = condition.into_iter().chain(among);
        options.push(conditions.fold(option.clone(), |option, condition| {
            Arc::new(under(&condition, &option, cx))
        }));
    }
    let is_given = |key| entry.fields.get(key).is_some();
    if is_single && options.is_empty() && (is_given("options") || is_given("from")) {
        entry.report(
            "options",
            "One option is always chosen, so there must be one.",
        );
    } else if is_single && !draws.is_empty() && options.iter().any(|option| option.cost != 1) {
        entry.report(
            "from",
            "A cost counts against picks, so give this choice picks.",
        );
    }
    let unlimited = || Formula::of_number((MOST_PICKS * 1_000_000) as f64);
    Choice {
        id,
        name,
        links: Links::among(&options, &names.options[at]),
        options,
        picks: cx
            .formula_of(entry, "picks")
            .or_else(|| (!is_single).then(unlimited)),
        is_capped: is_capped || is_single,
        is_optional: entry.flag("optional"),
        limits,
        lends: entry
            .read("lends", |_, json| sources::lends(cx, json))
            .unwrap_or_default(),
        condition: cx.opening(entry),
    }
}

/// That another choice has the option too.
fn also_in(other: usize, option: &Source, cx: &mut ReadContext) -> Condition {
    let id = &option.id;
    let other_id = &cx.names.choices.all()[other];
    cx.tally.mentioned.get_or_push(id);
    let has = |_| Formula {
        text: format!("has({other_id}, “{id}”)").into(),
        node: Node::Read(Reference::Has(Holder::Choice(other), id.clone()), None),
        size: 1,
    };
    Condition {
        formula: cx.names.options[other]
            .get(id)
            .map(has)
            .unwrap_or_else(|| Formula::of_number(0.0)),
        why: Some(
            format!(
                "It must be picked under {} too.",
                cx.names.choice_names[other]
            )
            .into(),
        ),
    }
}

/// A shared option as one choice has it, with that choice's condition beside its own.
fn under(condition: &Condition, option: &Source, cx: &mut ReadContext) -> Source {
    let both = |own: &Condition| Condition {
        formula: condition.formula.joined(Operator::And, "and", &own.formula),
        why: Some(format!("{} {}", condition.message(), own.message()).into()),
    };
    let condition = option
        .condition
        .as_deref()
        .map_or_else(|| condition.clone(), both);
    let values = option.values.iter().map(|(_, value)| match value {
        crate::Value::ByLevel(numbers) => numbers.len(),
        _ => 1,
    });
    let grants = option.grants.iter().map(|grant| grant.options.len());
    cx.tally.size +=
        condition.formula.size + values.chain(grants).sum::<usize>() + option.kit.len();
    Source {
        condition: Some(Box::new(condition)),
        ..option.clone()
    }
}

fn limit(cx: &mut ReadContext, entry: &mut EntryReader, choice: usize) -> PickLimit {
    let tag = entry.text("tag");
    let id = &cx.names.choices.all()[choice];
    let text = match &tag {
        Some(tag) => format!("picked({id}, “{tag}”)"),
        None => format!("picked({id})"),
    };
    cx.counted.extend(tag.clone().map(|tag| (choice, tag)));
    PickLimit {
        name: entry.text("name").unwrap_or_default(),
        most: cx.formula_of(entry, "most").unwrap_or_default(),
        spent: Formula {
            text: text.into(),
            node: Node::Read(Reference::Picked(choice, tag), None),
            size: 1,
        },
    }
}

fn check_links(entry: &mut EntryReader, option: &Source, ids: &Ids) {
    for (key, listed) in [("after", &option.after), ("excludes", &option.excludes)] {
        let Some(json) = entry.fields.get(key).filter(|_| !listed.is_empty()) else {
            continue;
        };
        let checked = list_of(json, |json: &Json| {
            let other = find(ids, json, "an option of this choice")?;
            if key == "excludes" && ids.all()[other] == option.id {
                return invalid("An option cannot exclude itself.".to_owned());
            }
            Ok(())
        });
        if let Err(problems) = checked {
            entry.fields.absorb(nest(key, problems));
        }
    }
}
