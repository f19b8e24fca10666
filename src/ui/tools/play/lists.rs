//! Checks to roll, features to read, and notes.

use panoply_app::play::{PlayMove, Tabletop};
use panoply_rules::MAX_NOTES;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::Panel;

pub fn headed_panel(heading: &str, content: Html) -> Html {
    html! { <Panel title={heading.to_owned()}>{ content }</Panel> }
}

pub fn none_here(text: &'static str) -> Html {
    html! { <p class="hint">{ text }</p> }
}

pub fn checks(table: &Tabletop, on_move: &Callback<PlayMove>) -> Html {
    let groups = table.rolled_stats();
    if groups.is_empty() {
        return none_here("This game has no stats to roll for.");
    }
    let panels = groups.into_iter().map(|group| {
        let buttons = group.rows.into_iter().map(|stat| {
            let step = PlayMove::Roll(stat.name.clone(), stat.roll);
            html! {
                <button
                    type="button"
                    class="button"
                    data-marks={stat.marks.to_string()}
                    onclick={on_move.reform(move |_| step.clone())}
                >
                    <span>{ &*stat.name }</span>{ " " }<b>{ stat.text }</b>
                </button>
            }
        });
        let content = html! { <div class="rolled">{ for buttons }</div> };
        headed_panel(group.heading.as_deref().unwrap_or("Checks"), content)
    });
    panels.collect()
}

pub fn features(table: &Tabletop) -> Html {
    let groups = table.feature_groups();
    if groups.is_empty() {
        return none_here("This build has no features.");
    }
    let panels = groups.into_iter().map(|group| {
        let content = html! {
            <ul class="lines">
                for row in group.rows {
                    <li><b>{ &*row.name }</b>{ " " }<span class="hint">{ row.description }</span></li>
                }
            </ul>
        };
        headed_panel(group.heading.as_deref().unwrap_or("Chosen"), content)
    });
    panels.collect()
}

pub fn notes(table: &Tabletop, on_move: &Callback<PlayMove>, on_leave: &Callback<()>) -> Html {
    let typed = |event: InputEvent| {
        PlayMove::Notes(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    let content = html! {
        <textarea
            aria-label="Your notes"
            maxlength={MAX_NOTES.to_string()}
            value={table.notes().to_owned()}
            oninput={on_move.reform(typed)}
            onblur={on_leave.reform(|_| ())}
        />
    };
    headed_panel("Notes", content)
}
