//! How a component reads what is shared, and sends actions.

use serde::{Serialize, de::DeserializeOwned};
use yew::{html::ChildrenProps, prelude::*};

use super::{Action, AppState, FirstLibrary, Shared, ShellState};

/// Sends actions to a reducer. It never changes, so using it causes no redraw.
pub struct Dispatch<S: Reducible = AppState>(Callback<S::Action>);

impl<S: Reducible> Clone for Dispatch<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Reducible> PartialEq for Dispatch<S> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<S: Reducible<Action: Clone> + 'static> Dispatch<S> {
    /// Two are equal only if one is a clone of the other, so a root makes its own once.
    pub fn new(send: impl Fn(S::Action) + 'static) -> Self {
        Self(send.into())
    }

    pub fn to(dispatcher: UseReducerDispatcher<S>) -> Self {
        Self::new(move |action| dispatcher.dispatch(action))
    }

    pub fn send(&self, action: impl Into<S::Action>) {
        self.0.emit(action.into());
    }

    /// A callback that always sends this action.
    pub fn sends<T>(&self, action: impl Into<S::Action>) -> Callback<T> {
        let action: S::Action = action.into();
        self.callback(move |_| action.clone())
    }

    /// A callback that makes an action of its value.
    pub fn callback<T, A: Into<S::Action>>(
        &self,
        action: impl Fn(T) -> A + 'static,
    ) -> Callback<T> {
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
    use_callback(dispatch, move |value, dispatch| {
        dispatch.send(action(value))
    })
}

/// `children`, with this context.
pub fn provide<T: Clone + PartialEq + 'static>(context: T, children: Html) -> Html {
    html! { <ContextProvider<T> {context}>{ children }</ContextProvider<T>> }
}

/// One part of the app's state. The component is drawn again when that part changes.
#[hook]
pub fn use_part<T: Clone + PartialEq + 'static>() -> T {
    use_context().expect("the root provides each part of the state")
}

#[hook]
pub fn use_shared<T: 'static>() -> Shared<T> {
    use_part()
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
    provide(state, children.clone())
}

/// A page's settings that outlive a reload.
pub trait Kept:
    Reducible + Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static
{
    /// Names them in the store.
    const PAGE: &str;

    /// The part that is stored.
    fn setup(&self) -> Self {
        self.clone()
    }

    /// Makes usable what has been read from the store.
    fn resume(self) -> Self;
}

/// A reducer that starts from the stored settings, and stores each change of them.
#[hook]
fn use_kept_reducer<T: Kept>() -> UseReducerHandle<T> {
    let FirstLibrary(library) = use_part();
    let state = use_reducer_eq(|| library.setup(T::PAGE).map(T::resume).unwrap_or_default());
    use_change(state.setup(), move |setup| {
        library.save_setup(T::PAGE, setup)
    });
    state
}

/// A text that this browser remembers under a name.
#[hook]
pub fn use_kept_text(name: String, usual: &str) -> UseStateHandle<String> {
    let FirstLibrary(library) = use_part();
    let text = use_state(|| library.setup(&name).unwrap_or_else(|| usual.to_owned()));
    use_change((*text).clone(), move |text| library.save_setup(&name, text));
    text
}

/// An effect that does not run for the first value.
#[hook]
pub fn use_change<T, F>(value: T, on_change: F)
where
    T: PartialEq + 'static,
    F: FnOnce(&T) + 'static,
{
    let is_first = use_mut_ref(|| true);
    use_effect_with(value, move |value| {
        if !is_first.replace(false) {
            on_change(value);
        }
    });
}

/// A [`ReducerProvider`] for settings that are [`Kept`].
#[component]
pub fn KeptProvider<T: Kept>(ChildrenProps { children }: &ChildrenProps) -> Html {
    let state = use_kept_reducer::<T>();
    provide(state, children.clone())
}

#[hook]
pub fn use_provided_reducer<T>() -> UseReducerHandle<T>
where
    T: Reducible + PartialEq + 'static,
{
    use_context().expect("App has a ReducerProvider for each page's settings")
}
