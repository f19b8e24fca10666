//! The dice and the costs of the last move.

use panoply_app::play::{PlayReport, Throw};
use panoply_rules::shown;
use yew::prelude::*;

use crate::components::DismissButton;

pub fn report(report: &PlayReport, on_dismiss: &Callback<()>) -> Html {
    html! {
        <div class="report">
            <h2>{ &*report.title }</h2>
            <DismissButton on_press={on_dismiss} />
            <div class="report-body" role="group" aria-label="Result" tabindex="0">
                for throw in &report.throws { { thrown(throw) } }
                for line in &report.lines { <p class="hint">{ line }</p> }
            </div>
        </div>
    }
}

fn thrown(throw: &Throw) -> Html {
    if throw.dice.is_empty() {
        return html! { <p>{ &*throw.name }{ " " }<b>{ &throw.text }</b></p> };
    }
    html! {
        <p class={classes!("throw", throw.is_critical.then_some("critical"))}>
            <span>
                { &*throw.name }
                if throw.is_critical { { ", critical" } }
                { " " }
                <small>{ &throw.text }</small>
            </span>
            { " " }
            <b>{ shown::plain(throw.total) }</b>
            <span class="dice">
                for die in &throw.dice {
                    { " " }
                    if die.counts {
                        <i data-sides={die.sides.to_string()}>{ die.face }</i>
                    } else {
                        <s data-sides={die.sides.to_string()}>{ die.face }</s>
                    }
                }
            </span>
        </p>
    }
}
