//! Asking before something is given up.

use yew::{AttrValue, Callback};

use super::{Action, AppState, Dialog, Dispatch, Shared, ShellAction};

pub struct Question {
    pub title: AttrValue,
    pub text: AttrValue,
    /// The labels of the two answers.
    pub decline: &'static str,
    pub accept: &'static str,
    actions: Vec<Action>,
    on_accept: Callback<()>,
}

impl Question {
    pub fn new(
        title: impl Into<AttrValue>,
        text: impl Into<AttrValue>,
        decline: &'static str,
        accept: &'static str,
    ) -> Self {
        let (title, text) = (title.into(), text.into());
        Self { title, text, decline, accept, actions: Vec::new(), on_accept: Callback::noop() }
    }

    /// Adds an action that follows a yes.
    pub fn then(mut self, action: impl Into<Action>) -> Self {
        self.actions.push(action.into());
        self
    }

    /// The same for what lies outside the app's state.
    pub fn then_call(self, on_accept: Callback<()>) -> Self {
        Self { on_accept, ..self }
    }

    pub fn answer_yes(&self, dispatch: &Dispatch) {
        dispatch.send(ShellAction::CloseDialog);
        self.actions.iter().for_each(|action| dispatch.send(action.clone()));
        self.on_accept.emit(());
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Self {
        Dialog::Question(Shared::new(question)).into()
    }
}

impl AppState {
    pub(super) fn ask(&mut self, question: Question) {
        self.open_dialog(Dialog::Question(Shared::new(question)));
    }
}
