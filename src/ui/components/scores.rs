//! A game's best scores.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Table, TableRow, nothing};
use crate::{game::Mode, storage::Key, ui::state::use_session};

#[derive(PartialEq, Properties)]
pub struct ScoresProps {
    pub mode: Mode,
    /// The score of the run that has just ended.
    pub latest: Option<Key>,
}

#[component]
pub fn ScoreTable(ScoresProps { mode, latest }: &ScoresProps) -> Html {
    let session = use_session();
    let scores = session.best_scores(*mode);
    if scores.is_empty() {
        return html! {
            <p class="hint">{ "No scores yet. Finish a run, and it is listed here." }</p>
        };
    }
    let headings = ["#", "Points", "Hero", "Class", "Level", "Date"].map(String::from).to_vec();
    html! {
        <div class="scores">
            <Table label="Best scores" {headings}>
                for ((key, score), place) in scores.into_iter().zip(1..) {
                    <TableRow heading={format!("{place}")}>
                        <td><b>{ score.points }</b></td>
                        <td>
                            if latest.as_ref() == Some(key) {
                                <mark>{ &*score.hero }</mark>
                            } else {
                                { &*score.hero }
                            }
                            if score.is_user_made {
                                <small>{ " (user-made gear or class)" }</small>
                            }
                        </td>
                        <td>{ &*score.class }</td>
                        <td>{ score.level }</td>
                        <td>{ local_date(score.date) }</td>
                    </TableRow>
                }
            </Table>
        </div>
    }
}

fn local_date(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    date.to_locale_date_string("default", &JsValue::UNDEFINED).into()
}

/// Where the latest score stands, if it is among the best.
#[component]
pub fn ScorePlace(ScoresProps { mode, latest }: &ScoresProps) -> Html {
    let session = use_session();
    html! {
        if let Some(place) = latest.as_ref().and_then(|score| session.place(*mode, score)) {
            <p class="hint">{ format!("Number {place} of your best scores.") }</p>
        } else {
            { nothing() }
        }
    }
}
