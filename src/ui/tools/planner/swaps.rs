use panoply_classic::planner::{RouteStops, Swap};
use yew::prelude::*;

use crate::{
    components::{Button, Change, ShowMore},
    state::Shared,
};

/// How many levels with swaps are listed at first, and with each "Show more".
const PAGE: usize = 60;

#[derive(PartialEq, Properties)]
pub struct SwapsProps {
    /// The first is the build's own.
    pub routes: Shared<Vec<RouteStops>>,
    pub on_preview: Callback<u16>,
}

/// The levels at which the best gear changes.
#[component]
pub fn Swaps(SwapsProps { routes, on_preview }: &SwapsProps) -> Html {
    let limit = use_state(|| PAGE);
    let stops = routes[0].iter().filter(|stop| !stop.swaps.is_empty());
    let shown = *limit;
    let total = stops.clone().count();
    html! {
        <div class="stack">
            <h3>{ "Swaps" }</h3>
            if total == 0 {
                <p class="hint">
                    { "The gear that is best at the first level stays best to the last." }
                </p>
            } else {
                <ul class="lines swaps">
                    for (level, swaps) in stops.take(shown).map(|stop| (stop.hero.level(), &stop.swaps)) {
                        <li key={level} class="line">
                            <Button
                                label={format!("Level {level}")}
                                on_press={on_preview.reform(move |()| level)}
                            />
                            <div>for swap in swaps { <SwapLine swap={swap.clone()} /> }</div>
                        </li>
                    }
                </ul>
            }
            <ShowMore {shown} {total} on_more={move |()| limit.set(shown + PAGE)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SwapLineProps {
    swap: Swap,
}

#[component]
fn SwapLine(SwapLineProps { swap }: &SwapLineProps) -> Html {
    let Swap {
        old,
        new,
        before,
        after,
        ..
    } = swap;
    let what = match old {
        Some(old) => format!("Replace {} with {}, ", old.name(), new.name()),
        None => format!("Equip {}, ", new.name()),
    };
    let gain = after
        .percent_over(*before)
        .unwrap_or(after.gain_over(*before).signed());
    html! { <p>{ what }<Change text={gain + " DPS"} /></p> }
}
