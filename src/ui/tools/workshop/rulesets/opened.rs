//! A stored draft as a document, once the files that it rests on have been read.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    design::Document,
    format::{Draft, Edition},
};
use yew::prelude::*;

use crate::{
    hooks::use_rulesets,
    state::{Shared, use_open_draft, use_rules},
};

pub struct OpenedDraft {
    pub document: Shared<Document>,
    /// The game's later edition whose changes it has taken in, with the entries that both changed.
    /// The result is stored with the next edit, so undoing an import takes it out again.
    pub taken_in: Option<(Edition, Vec<String>)>,
}

#[hook]
pub fn use_draft(draft: &Arc<Draft>) -> Rc<Option<OpenedDraft>> {
    let rules = use_rules();
    let ruleset_cache = &rules.cache;
    let later_edition = use_open_draft().and_then(|open| open.later_edition);
    let present = later_edition.as_ref();
    let ancestor = present.and(draft.ancestor());
    let needed = Vec::from_iter(draft.base.iter().chain(present).chain(ancestor).cloned());
    let is_waiting = needed
        .iter()
        .any(|edition| ruleset_cache.get(edition).is_none() && !ruleset_cache.is_missing(edition));
    use_rulesets(needed);

    let base = draft
        .base
        .as_ref()
        .map(|edition| ruleset_cache.get(edition));
    let original = use_memo(base, |base| match base {
        Some(None) => None,
        base => Some(Document::on(base.as_ref().and_then(Option::as_deref))),
    });
    let [ancestor, present] = [ancestor, present].map(|edition| ruleset_cache.get(edition?));
    let inputs = (
        Shared::from(&original),
        draft.clone(),
        ancestor,
        present,
        is_waiting,
    );
    use_memo(inputs, |(original, draft, ancestor, present, _)| {
        let document = Option::as_ref(original)
            .filter(|_| !is_waiting)?
            .with(draft);
        let merged = present.as_ref().and_then(|present| {
            Some((
                Edition::of(present),
                document.merged_with(ancestor.as_deref(), present)?,
            ))
        });
        Some(match merged {
            Some((edition, merged)) => OpenedDraft {
                document: Shared::new(merged.document),
                taken_in: Some((edition, merged.clashes)),
            },
            None => OpenedDraft {
                document: Shared::new(document),
                taken_in: None,
            },
        })
    })
}
