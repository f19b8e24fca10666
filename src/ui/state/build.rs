//! What is done to the open build, beyond a single [`Change`].

use std::sync::Arc;

use panoply_app::character::{Change, View};
use panoply_classic::Hero;

use super::AppState;

#[derive(Clone)]
pub enum BuildAction {
    /// Makes the open build this hero, as one step.
    TakeAdvice { hero: Arc<Hero>, notice: String },
    /// Ends the undo step that typing in a field began.
    StopTyping,
}

impl AppState {
    pub(super) fn edit(&mut self, change: Change) {
        let Some(view) = View::of(self.session.open_build(), &self.session) else {
            return;
        };
        let field = change.field();
        let removal = view.removal(&change);
        let Some(build) = self.report(view.changed(change)) else {
            return;
        };
        match removal {
            Some(text) => {
                self.step(|session| session.edit(build, field));
                self.reword(text);
            }
            None => self.session.edit(build, field),
        }
    }

    pub(super) fn reduce_build(&mut self, action: BuildAction) {
        match action {
            BuildAction::TakeAdvice { hero, notice } => {
                self.close_dialog();
                let open = self.session.open_key().clone();
                self.step(|session| session.refit(notice, vec![(Some(open), hero)]));
            }
            BuildAction::StopTyping => self.session.stop_typing(),
        }
    }
}
