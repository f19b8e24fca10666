//! What is done to the open build, beyond a single [`Edit`].

use std::sync::Arc;

use super::AppState;
use crate::hero::{Edit, Hero};

#[derive(Clone)]
pub enum BuildAction {
    /// Makes the open build this hero, as one step.
    TakeAdvice { hero: Arc<Hero>, notice: String },
    /// Ends the undo step that typing in a field began.
    StopTyping,
}

impl AppState {
    pub(super) fn edit(&mut self, edit: Edit) {
        let result = self.session.edit(edit);
        self.report(result);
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
