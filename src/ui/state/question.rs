//! Asking before something is given up.

use yew::{AttrValue, Callback, Reducible};

use super::{Action, Dialog, Dispatch, Screen, Shared, ShellAction};

/// `A` is an action of the page or of the games, whichever asks.
pub struct Question<A = Action> {
    pub title: AttrValue,
    pub text: AttrValue,
    /// The labels of the two answers.
    pub decline: AttrValue,
    pub accept: AttrValue,
    actions: Vec<A>,
    on_accept: Callback<()>,
}

impl<A: Clone> Question<A> {
    pub fn new(
        title: impl Into<AttrValue>,
        text: impl Into<AttrValue>,
        decline: impl Into<AttrValue>,
        accept: impl Into<AttrValue>,
    ) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            decline: decline.into(),
            accept: accept.into(),
            actions: Vec::new(),
            on_accept: Callback::noop(),
        }
    }

    /// Adds an action that follows a yes.
    pub fn then(mut self, action: impl Into<A>) -> Self {
        self.actions.push(action.into());
        self
    }

    /// The same for what lies outside the app's state.
    pub fn then_call(self, on_accept: Callback<()>) -> Self {
        Self { on_accept, ..self }
    }

    /// What follows a yes.
    pub fn actions(&self) -> &[A] {
        &self.actions
    }

    /// Does what follows a yes.
    pub fn carry_out<S: Reducible<Action = A> + 'static>(&self, dispatch: &Dispatch<S>) {
        self.actions()
            .iter()
            .for_each(|action| dispatch.send(action.clone()));
        self.on_accept.emit(());
    }
}

impl Question {
    pub fn answer_yes(&self, dispatch: &Dispatch) {
        dispatch.send(ShellAction::CloseDialog);
        self.carry_out(dispatch);
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Self {
        Dialog::Question(Shared::new(question)).into()
    }
}

impl Screen {
    pub(super) fn ask(&mut self, question: Question) {
        self.open_dialog(Dialog::Question(Shared::new(question)));
    }
}
