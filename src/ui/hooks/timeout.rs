use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Calls `then` after `delay` milliseconds, counted from when `beat` or the delay last changed.
#[hook]
pub fn use_timeout<B>(beat: B, delay: Option<u32>, then: Callback<()>)
where
    B: PartialEq + 'static,
{
    use_effect_with((beat, delay), move |(_, delay)| {
        let timer = delay.map(|delay| Timeout::new(delay, move || then.emit(())));
        move || drop(timer)
    });
}
