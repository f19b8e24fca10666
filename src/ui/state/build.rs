//! What is done to the open build, beyond a single [`Edit`].

use super::{AppState, notice::Offer};
use crate::hero::{Edit, Hero};

#[derive(Clone)]
pub enum BuildAction {
    /// Makes the open build this hero, as one step that a notice offers to take back.
    TakeAdvice {
        hero: Box<Hero>,
        notice: String,
    },
    /// Ends the undo step that typing in a field began.
    StopTyping,
    Undo,
    Redo,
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
                self.edit(Edit::Become(hero));
                self.offer(notice, Offer::UndoEdit);
            }
            BuildAction::StopTyping => self.session.stop_typing(),
            BuildAction::Undo => self.session.undo(),
            BuildAction::Redo => self.session.redo(),
        }
    }
}
