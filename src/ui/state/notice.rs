//! A word on what just happened, perhaps with a way to take it back.

use std::sync::Arc;

use super::{AppState, Dialog, Editor, Focus, Member, Shared};
use crate::{hero::Hero, session::Refit, ui::route::Page};

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub offer: Option<Offer>,
    /// Whether it was raised by the dialog that is open. No other notice shows in a dialog.
    pub is_of_dialog: bool,
    /// Whether it tells of many new records, which the store may have no room for.
    pub is_of_import: bool,
    /// An offer holds only while the open build is this one.
    hero: Arc<Hero>,
}

#[derive(Clone)]
pub enum Offer {
    UndoEdit,
    /// With the party as it was.
    UndoRefit(Refit, Vec<Member>),
    ReopenForm(Shared<Editor>),
    SeeContentCheck,
}

impl Offer {
    pub fn label(&self) -> &'static str {
        match self {
            Self::UndoEdit | Self::UndoRefit(..) => "Take it back",
            Self::ReopenForm(_) => "Reopen it",
            Self::SeeContentCheck => "See the content check",
        }
    }
}

impl Notice {
    /// Whether it is the only way back to something, and so does not pass by itself.
    pub fn is_lasting(&self) -> bool {
        matches!(self.offer, Some(Offer::UndoRefit(..) | Offer::ReopenForm(_)))
    }
}

impl AppState {
    pub(super) fn say(&mut self, text: String) {
        self.notify(text, None);
    }

    pub(super) fn offer(&mut self, text: String, offer: Offer) {
        self.notify(text, Some(offer));
    }

    /// Tells the user why something could not be done, if it could not.
    pub(super) fn report<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.say(error.to_string())).ok()
    }

    fn notify(&mut self, text: String, offer: Option<Offer>) {
        let (is_of_dialog, hero) = (self.shell.dialog.is_some(), self.session.hero().clone());
        let notice = Notice { text, offer, is_of_dialog, is_of_import: false, hero };
        self.shell.notice = Some(Shared::new(notice));
    }

    pub(super) fn take_offer(&mut self) {
        let Some(offer) = self.shell.notice.take().and_then(|it| it.offer.clone()) else { return };
        match offer {
            Offer::UndoEdit => self.session.undo(),
            Offer::UndoRefit(refit, members) => {
                self.session.undo_refit(refit);
                self.arena.lineup.members = members;
            }
            Offer::ReopenForm(editor) => return self.open_dialog(Dialog::Editor(editor)),
            Offer::SeeContentCheck => {
                self.go(Page::Workshop);
                return self.focus(Focus::Findings);
            }
        }
        self.focus(Focus::Heading);
    }

    pub(super) fn drop_stale_offer(&mut self) {
        let is_stale = |it: &Notice| it.offer.is_some() && it.hero != *self.session.hero();
        if self.shell.notice.as_deref().is_some_and(is_stale) {
            self.shell.notice = None;
        }
    }
}
