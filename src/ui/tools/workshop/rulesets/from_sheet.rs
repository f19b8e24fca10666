//! Starts a draft from a sheet, or updates the draft that an earlier copy of the sheet made.

use panoply_app::{
    design::Document,
    format::{Kind, Record},
};
use yew::prelude::*;

use super::saving;
use crate::{
    components::nothing,
    hooks::use_rulesets,
    state::{DraftAction, Shared, use_dispatch, use_games, use_library, use_rules},
    tools::table_import::{MappedGame, TableImport},
};

#[component]
pub fn FromSheet() -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let games = use_games();
    let library = use_library();
    let cache = &rules.cache;

    // A game that is in use is offered as itself.
    let unused = library.list(Kind::Draft).into_iter().filter_map(|entry| {
        let Record::Draft(draft) = entry.record() else {
            return None;
        };
        let base = draft.base.clone()?;
        let is_unused = games.list().iter().all(|(id, _)| **id != *base.id);
        is_unused.then(|| (entry.key.clone(), draft.clone(), base))
    });
    let unused = Vec::from_iter(unused);
    let bases = Vec::from_iter(unused.iter().map(|(.., base)| base.clone()));
    let is_waiting = bases
        .iter()
        .any(|base| cache.get(base).is_none() && !cache.is_missing(base));
    use_rulesets(bases);

    let drafts = use_memo((unused, is_waiting), |(unused, _)| {
        let offers = unused.iter().filter_map(|(key, draft, base)| {
            let document = Document::on(Some(&*cache.get(base)?)).with(draft);
            let file = Shared::new(document.file());
            let key = key.clone();
            let dispatch = dispatch.clone();
            let on_take = Callback::from(move |file| {
                dispatch.send(DraftAction::Show(Some(key.clone())));
                dispatch.send(saving::settle(&document.replaced(file)));
            });
            Some(MappedGame {
                name: format!("the draft of {}", draft.name),
                document: file,
                on_take: Some(on_take),
            })
        });
        Vec::from_iter(offers.filter(|offer| panoply_import::has_mappings(&offer.document)))
    });
    let on_take = dispatch.callback(|file| saving::start(&Document::on(None).replaced(file)));
    match is_waiting {
        true => nothing(),
        false => html! { <TableImport {drafts} {on_take} /> },
    }
}
