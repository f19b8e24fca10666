//! A word on what just happened, perhaps with a way to take it back.

use std::rc::Rc;

use panoply_app::session::{History, HistoryDirection, HistoryStep, Session, TakenStep};

use super::{Dialog, Editor, Focus, Screen, Shared, shell::go};
use crate::route::Page;

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub offers: Vec<NoticeOffer>,
    /// Whether it was raised by the dialog that is open. No other notice shows in a dialog.
    pub is_of_dialog: bool,
    /// Whether it tells of many new records, which the store may have no room for.
    pub is_of_import: bool,
}

#[derive(Clone)]
pub enum NoticeOffer {
    /// It holds only while this is the step that Undo, or Redo, would take.
    Travel(HistoryDirection, Rc<HistoryStep>),
    ReopenForm(Shared<Editor>),
    SeeContentCheck,
}

impl NoticeOffer {
    pub fn label(&self) -> &'static str {
        match self {
            Self::Travel(HistoryDirection::Undo, _) => "Take it back",
            Self::Travel(HistoryDirection::Redo, _) => "Do it again",
            Self::ReopenForm(_) => "Reopen it",
            Self::SeeContentCheck => "See the content check",
        }
    }
}

impl Notice {
    pub fn in_dialog(text: String) -> Self {
        Self {
            text,
            offers: Vec::new(),
            is_of_dialog: true,
            is_of_import: false,
        }
    }

    /// Whether it is the only way back to something, and so does not pass by itself.
    pub fn is_lasting(&self) -> bool {
        matches!(self.offers[..], [NoticeOffer::ReopenForm(_)])
    }
}

/// Undoes or redoes a step, and says which, unless the builder shows that for itself.
pub(super) fn travel(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    direction: HistoryDirection,
) {
    let open = session.open_key().clone();
    let Some(TakenStep {
        step,
        has_displaced,
    }) = session.travel(direction)
    else {
        return;
    };
    let is_in_view = step.is_edit
        && screen.shell.route.page() == Some(Page::Builder)
        && open == *session.open_key();
    if has_displaced || !is_in_view {
        let verb = if direction == HistoryDirection::Undo {
            "Undone"
        } else {
            "Redone"
        };
        let mut text = format!("{verb}: {}", step.description);
        if has_displaced {
            text += " Another tab’s later version is in Recently deleted.";
        }
        screen.offer(text, vec![NoticeOffer::Travel(direction.opposite(), step)]);
    }
}

pub(super) fn take_offer(session: &mut Shared<Session>, screen: &mut Screen, at: usize) {
    match screen
        .shell
        .notice
        .take()
        .and_then(|notice| notice.offers.get(at).cloned())
    {
        Some(NoticeOffer::Travel(direction, step)) => {
            travel(session, screen, direction);
            // The builder stays where the edit was made, which on a phone is far from its heading.
            if !step.is_edit || screen.shell.route.page() != Some(Page::Builder) {
                screen.focus(Focus::Heading);
            }
        }
        Some(NoticeOffer::ReopenForm(editor)) => screen.open_dialog(Dialog::Editor(editor)),
        Some(NoticeOffer::SeeContentCheck) => {
            go(session, screen, Page::Workshop);
            screen.focus(Focus::Findings);
        }
        None => {}
    }
}

impl Screen {
    pub(super) fn say(&mut self, text: String) {
        self.offer(text, Vec::new());
    }

    pub(super) fn offer(&mut self, text: String, offers: Vec<NoticeOffer>) {
        let is_of_dialog = self.shell.dialog.is_some();
        let notice = Notice {
            text,
            offers,
            is_of_dialog,
            is_of_import: false,
        };
        self.shell.notice = Some(Shared::new(notice));
    }

    /// Tells the user why something could not be done, if it could not.
    pub(super) fn report<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.say(error.to_string())).ok()
    }

    /// Changes the session. If that makes a step, a notice describes it and offers to take it back.
    pub(super) fn step<T>(
        &mut self,
        session: &mut Session,
        change: impl FnOnce(&mut Session) -> T,
    ) -> T {
        let before = session.history().next(HistoryDirection::Undo).cloned();
        let result = change(session);
        let after = session.history().next(HistoryDirection::Undo).cloned();
        if let Some(step) = after.filter(|after| Some(after) != before.as_ref()) {
            self.offer(
                step.description.clone(),
                vec![NoticeOffer::Travel(HistoryDirection::Undo, step)],
            );
        }
        result
    }

    /// Puts other words in the notice of a step.
    pub(super) fn reword(&mut self, text: String) {
        if let Some(notice) = &mut self.shell.notice {
            notice.text = text;
        }
    }

    pub(super) fn drop_stale_offer(&mut self, history: &History) {
        let is_stale = |offer: &NoticeOffer| match offer {
            NoticeOffer::Travel(direction, step) => history.next(*direction) != Some(step),
            _ => false,
        };
        if self
            .shell
            .notice
            .as_ref()
            .is_some_and(|notice| notice.offers.iter().any(is_stale))
        {
            self.shell.notice = None;
        }
    }
}
