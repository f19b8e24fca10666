//! What a view needs done after it is drawn. Leaving the page calls it off.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::ui::{App, State, Ui, markup::Node};

/// Calls `then` after `delay` milliseconds, counted from when `beat` or the delay last changed.
/// An open dialog holds it.
pub fn timer(ui: &Ui, beat: usize, delay: Option<u32>, then: fn(&mut State)) -> Node {
    let delay = delay.filter(|_| ui.dialog.is_none());
    html! { <Timer app={ui.app.clone()} {beat} {delay} then={Then::Update(then)} /> }.into()
}

/// Calls `then` outside any update, at first and whenever `beat` changes.
pub fn effect(ui: &Ui, beat: usize, then: fn(&App)) -> Node {
    html! { <Timer app={ui.app.clone()} {beat} delay={Some(0)} then={Then::Call(then)} /> }.into()
}

#[derive(Clone, Copy)]
enum Then {
    Update(fn(&mut State)),
    Call(fn(&App)),
}

/// A timer keeps its function for as long as it stands.
impl PartialEq for Then {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Properties, PartialEq)]
struct TimerProps {
    app: App,
    beat: usize,
    delay: Option<u32>,
    then: Then,
}

#[component]
fn Timer(props: &TimerProps) -> Html {
    use_effect_with(props.clone(), |props| {
        let TimerProps { app, delay, then, .. } = props.clone();
        let ring = move || match then {
            Then::Update(change) => app.update(change),
            Then::Call(call) => call(&app),
        };
        let timer = delay.map(|delay| Timeout::new(delay, ring));
        move || drop(timer)
    });
    Html::default()
}
