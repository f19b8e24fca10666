//! How a component reads what is shared, and sends actions.

use yew::{html::ChildrenProps, prelude::*};

use super::{Action, AppState, Shared, ShellState};
use crate::session::Session;

/// Sends actions to the app's reducer. It never changes, so using it causes no redraw.
#[derive(Clone, PartialEq)]
pub struct Dispatch(pub(super) UseReducerDispatcher<AppState>);

impl Dispatch {
    pub fn send(&self, action: impl Into<Action>) {
        self.0.dispatch(action.into());
    }

    /// A callback that always sends this action.
    pub fn sends<T>(&self, action: impl Into<Action>) -> Callback<T> {
        let action = action.into();
        self.callback(move |_| action.clone())
    }

    /// A callback that makes an action of its value.
    pub fn callback<T, A: Into<Action>>(&self, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        let dispatch = self.clone();
        Callback::from(move |value| dispatch.send(action(value)))
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("App provides the dispatcher")
}

/// [`Dispatch::callback`], but the same on every render, so that it redraws no child.
#[hook]
pub fn use_action<T, A>(action: fn(T) -> A) -> Callback<T>
where
    T: 'static,
    A: Into<Action> + 'static,
{
    let dispatch = use_dispatch();
    use_callback(dispatch, move |value, dispatch| dispatch.send(action(value)))
}

/// One part of the app's state. The component is drawn again when that part changes.
#[hook]
pub fn use_shared<T: 'static>() -> Shared<T> {
    use_context().expect("AppStateProvider provides each part of the state")
}

#[hook]
pub fn use_session() -> Shared<Session> {
    use_shared()
}

#[hook]
pub fn use_shell() -> Shared<ShellState> {
    use_shared()
}

/// Holds a page's own reducer, for [`use_provided_reducer`].
#[component]
pub fn ReducerProvider<T>(ChildrenProps { children }: &ChildrenProps) -> Html
where
    T: Reducible + Default + PartialEq + 'static,
{
    let state = use_reducer_eq(T::default);
    html! {
        <ContextProvider<UseReducerHandle<T>> context={state}>
            { children.clone() }
        </ContextProvider<UseReducerHandle<T>>>
    }
}

#[hook]
pub fn use_provided_reducer<T>() -> UseReducerHandle<T>
where
    T: Reducible + PartialEq + 'static,
{
    use_context().expect("App has a ReducerProvider for each page's settings")
}
