//! What is done in the ruleset editor.

use std::sync::Arc;

use panoply_app::{
    design::Document,
    format::{Draft, Edition, Record},
    session::{Session, TypedField},
    storage::Key,
};
use panoply_rules::Ruleset;

use super::{Screen, Shared};

/// A valid draft with more entries of its own than this becomes a file, which it then only names.
const MOST_OWN_ENTRIES: usize = 300;

#[derive(Clone)]
pub enum DraftAction {
    Start(Shared<Document>),
    /// Without a key, goes back to the workshop.
    Show(Option<Key>),
    /// With the field that was typed in, if any.
    Edit(Shared<Document>, Option<TypedField>),
    /// The draft's ids are now known outside it, from a table or a download, and so are to stay.
    Settle(Shared<Document>),
    /// Players have this version of the open draft, which makes it the game's present revision.
    Published(Arc<Ruleset>),
    /// With the builds that move to it.
    Take(Arc<Ruleset>, Vec<(Key, Record)>),
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: DraftAction) {
    match action {
        DraftAction::Start(document) => {
            let (draft, base) = as_file(&document).unwrap_or((document.draft(), None));
            session.drafts_mut().start(draft, base.as_ref());
        }
        DraftAction::Show(key) => session.drafts_mut().show(key),
        DraftAction::Edit(document, field) => {
            let draft = document.draft();
            let is_large = field.is_none() && draft.own_count() > MOST_OWN_ENTRIES;
            let (draft, base) = is_large
                .then(|| as_file(&document))
                .flatten()
                .unwrap_or((draft, None));
            session.drafts_mut().edit(draft, base.as_ref(), field);
        }
        DraftAction::Settle(document) => {
            let (draft, base) = as_file(&document).unwrap_or((document.draft(), None));
            session.drafts_mut().edit(draft, base.as_ref(), None);
        }
        DraftAction::Published(ruleset) => {
            if session.games().edition_of(ruleset.id()) != Some(Edition::of(&ruleset)) {
                reduce(session, screen, DraftAction::Take(ruleset, Vec::new()));
            }
        }
        DraftAction::Take(ruleset, builds) => {
            let draft = Document::on(Some(&ruleset)).draft();
            let result = screen.step(session, |session| {
                session
                    .drafts_mut()
                    .take_revision(&ruleset, Some(draft), builds)
            });
            screen.report(result);
        }
    }
}

/// `None` if it has errors.
fn as_file(document: &Document) -> Option<(Draft, Option<Arc<Ruleset>>)> {
    let ruleset = document
        .read()
        .ok()
        .filter(|ruleset| ruleset.id() != panoply_app::built_in::CLASSIC_ID)?;
    Some((
        Document::on(Some(&ruleset)).draft(),
        Some(Arc::new(ruleset)),
    ))
}
