//! What is done to the open build, beyond a single [`Change`].

use panoply_app::{
    character::{Change, View},
    format::Record,
    session::{RulesAtHand, Session, TypedField},
};

use super::{Screen, Shared};

#[derive(Clone)]
pub enum BuildAction {
    /// Makes the open build this one, as one step.
    TakeAdvice { build: Record, notice: String },
    /// The same, without a notice.
    Replace {
        build: Record,
        field: Option<TypedField>,
    },
    /// Ends the undo step that typing in a field began.
    StopTyping,
}

pub(super) fn edit(session: &mut Shared<Session>, screen: &mut Screen, change: Change) {
    let Some(view) = View::of(&session.open_build(), &RulesAtHand::of(session)) else {
        return;
    };
    let field = change.field();
    let removal = view.removal(&change);
    let Some(build) = screen.report(view.changed(change)) else {
        return;
    };
    match removal {
        Some(text) => {
            screen.step(session, |session| session.edit(build, field));
            screen.reword(text);
        }
        None => session.edit(build, field),
    }
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: BuildAction) {
    match action {
        BuildAction::TakeAdvice { build, notice } => {
            screen.close_dialog();
            let open = session.open_key().clone();
            screen.step(session, |session| {
                session
                    .workshop_mut()
                    .refit(notice, vec![(Some(open), build)])
            });
        }
        BuildAction::Replace { build, field } => session.edit(build, field),
        BuildAction::StopTyping => session.stop_typing(),
    }
}
