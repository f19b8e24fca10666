use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::ui::state::use_shell;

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

/// The same for a game's turns, which an open dialog holds.
#[hook]
pub fn use_game_clock(beat: usize, delay: Option<u32>, then: Callback<()>) {
    let is_held = use_shell().dialog.is_some();
    use_timeout(beat, delay.filter(|_| !is_held), then);
}
