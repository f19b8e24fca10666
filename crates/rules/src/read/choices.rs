//! Reads choices, and checks the links among their options.

use std::sync::Arc;

use panoply_input::{Json, invalid, nest};

use super::{
    context::ReadContext,
    entry::{EntryReader, find, list_of, peek_id},
    sources,
};
use crate::{Choice, Links, Source, names::Ids};

pub fn choice(cx: &mut ReadContext, entry: &mut EntryReader) -> Choice {
    let (id, name) = entry.identity();
    let mut ids = Ids::default();
    if let Some(Json::List(listed)) = entry.fields.get("options") {
        for option in listed {
            ids.push(peek_id(option).unwrap_or_default());
        }
    }
    let has_picks = entry.fields.get("picks").is_some();
    let options = cx.entries(entry, "options", |cx, entry| {
        let option = sources::read(cx, entry);
        check_links(entry, &option, &ids);
        if !has_picks && option.cost != 1 {
            entry.report(
                "cost",
                "A cost counts against picks, so give this choice picks.",
            );
        }
        Arc::new(option)
    });
    if entry.fields.get("options").is_some() && options.is_empty() && !has_picks {
        entry.report(
            "options",
            "One option is always chosen, so there must be one.",
        );
    }
    Choice {
        id,
        name,
        links: Links::among(&options, &ids),
        options,
        picks: cx.formula_of(entry, "picks"),
        condition: cx.opening(entry),
    }
}

fn check_links(entry: &mut EntryReader, option: &Source, ids: &Ids) {
    for (key, listed) in [("after", &option.after), ("excludes", &option.excludes)] {
        let Some(json) = entry.fields.get(key).filter(|_| !listed.is_empty()) else {
            continue;
        };
        let checked = list_of(json, |json| {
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
