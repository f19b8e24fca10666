//! Headings, panels, lists and tables.

use yew::prelude::*;

use super::Button;
use crate::ui::{State, Ui};

/// A page's heading, which takes the focus when the page is opened.
pub fn title(text: &str, buttons: Vec<Html>) -> Html {
    html! { <div class="heading"><h1 tabindex="-1">{ text }</h1>{ actions(buttons) }</div> }
}

pub fn panel(class: &'static str, title: &'static str, content: Vec<Html>) -> Html {
    html! {
        <section class={format!("panel {class}")} aria-label={title}>
            <h2>{ title }</h2>
            { for content }
        </section>
    }
}

/// Controls side by side, wrapping where there is no room.
pub fn actions(controls: Vec<Html>) -> Html {
    row("actions", controls)
}

pub fn row(class: &'static str, content: Vec<Html>) -> Html {
    html! { <div {class}>{ for content }</div> }
}

pub fn list(class: &'static str, entries: &mut dyn Iterator<Item = Html>) -> Html {
    html! { <ul {class}>{ for entries.map(|entry| html! { <li>{ entry }</li> }) }</ul> }
}

pub fn hint(text: &str) -> Html {
    html! { <p class="hint">{ text }</p> }
}

pub fn error(text: &str) -> Html {
    html! { <p class="error" role="alert">{ text }</p> }
}

/// Each row is its heading and its cells. A table too wide for the screen scrolls by itself.
pub fn table(label: &'static str, headings: Vec<String>, rows: Vec<(String, Vec<Html>)>) -> Html {
    let row = |(heading, cells): (String, Vec<Html>)| {
        let cells = cells.into_iter().map(|cell| html! { <td>{ cell }</td> });
        html! { <tr><th scope="row">{ heading }</th>{ for cells }</tr> }
    };
    let headings = headings.into_iter().map(|text| html! { <th scope="col">{ text }</th> });
    html! {
        <div class="table" role="group" aria-label={label} tabindex="0">
            <table>
                <thead><tr>{ for headings }</tr></thead>
                <tbody>{ for rows.into_iter().map(row) }</tbody>
            </table>
        </div>
    }
}

/// The end of a long list that is drawn a part at a time.
pub fn more(ui: &Ui, shown: usize, total: usize, show_more: fn(&mut State)) -> Html {
    match shown < total {
        true => actions(vec![
            Button::new("Show more").click(ui, show_more),
            hint(&format!("Showing {shown} of {total}.")),
        ]),
        false => Html::default(),
    }
}
