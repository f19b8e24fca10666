//! What is done in the ruleset editor.

use std::sync::Arc;

use panoply_app::{
    design::Document,
    format::{Edition, Record},
    session::{Session, TypedField},
    storage::Key,
};
use panoply_rules::Ruleset;
use serde::{Deserialize, Serialize};

use super::{Screen, Shared};

#[derive(Clone, Serialize, Deserialize)]
pub enum DraftAction {
    Start(NewDraft),
    /// Without a key, goes back to the workshop.
    Show(Option<Key>),
    /// With the field that was typed in, if any.
    Edit(NewDraft, Option<TypedField>),
    /// Players have this version of the open draft, which makes it the game's present revision.
    Published(Arc<Ruleset>),
    /// With the builds that move to it.
    Take(Arc<Ruleset>, Vec<(Key, Record)>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NewDraft {
    pub record: Record,
    /// The file that it names, if that is new too.
    pub base: Option<Arc<Ruleset>>,
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: DraftAction) {
    match action {
        DraftAction::Start(NewDraft { record, base }) => {
            if let Record::Draft(draft) = record {
                let draft = Arc::unwrap_or_clone(draft);
                session.drafts_mut().start(draft, base.as_ref());
            }
        }
        DraftAction::Show(key) => session.drafts_mut().show(key),
        DraftAction::Edit(NewDraft { record, base }, field) => {
            if let Record::Draft(draft) = record {
                let draft = Arc::unwrap_or_clone(draft);
                session.drafts_mut().edit(draft, base.as_ref(), field);
            }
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
