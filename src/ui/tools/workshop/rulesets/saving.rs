//! The actions that keep a document as a draft.

use std::sync::Arc;

use panoply_app::{built_in::CLASSIC_ID, design::Document, format::Record, session::TypedField};

use crate::state::{DraftAction, NewDraft};

/// A valid draft with more entries of its own than this becomes a file, which it then only names.
const MOST_OWN_ENTRIES: usize = 300;

pub fn start(document: &Document) -> DraftAction {
    DraftAction::Start(as_file(document))
}

/// With the field that was typed in, if any.
pub fn edit(document: &Document, field: Option<TypedField>) -> DraftAction {
    let draft = document.draft();
    if field.is_none() && draft.own_count() > MOST_OWN_ENTRIES {
        return settle(document);
    }
    let record = Record::Draft(Arc::new(draft));
    DraftAction::Edit(NewDraft { record, base: None }, field)
}

/// The draft's ids are now known outside it, from a table or a download, and so are to stay.
pub fn settle(document: &Document) -> DraftAction {
    DraftAction::Edit(as_file(document), None)
}

/// One that has errors stays as it is.
fn as_file(document: &Document) -> NewDraft {
    let base = document
        .finished(None)
        .ok()
        .filter(|finished| finished.misfits.is_empty());
    let base = base.map(|finished| finished.ruleset);
    let base = base.filter(|ruleset| ruleset.id() != CLASSIC_ID);
    let draft = match &base {
        Some(ruleset) => Document::on(Some(ruleset)).draft(),
        None => document.draft(),
    };
    NewDraft {
        record: Record::Draft(Arc::new(draft)),
        base: base.map(Arc::new),
    }
}
