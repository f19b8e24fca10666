//! The lists of a sheet: trackers, actions, features and the like.

use panoply_app::character::{PencilBlank, SheetList, SheetRow};
use yew::prelude::*;

pub fn sheet_list(list: SheetList) -> Html {
    let shown_as = if list.is_for_paper() {
        "blank"
    } else {
        "titled"
    };
    let SheetList { title, rows } = list;
    html! {
        <div class={classes!("minor", "listing", shown_as)}>
            <h3>{ &*title }</h3>
            <ul class="lines">for row in rows { { sheet_row(row) } }</ul>
        </div>
    }
}

fn sheet_row(
    SheetRow {
        name,
        value,
        rolls,
        detail,
        blank,
        is_empty,
    }: SheetRow,
) -> Html {
    // Paper shows these in place of the value.
    let (boxes, line) = match blank {
        Some(PencilBlank::Boxes(count)) => (Some("☐".repeat(count)), None),
        Some(PencilBlank::Line(words)) => (None, Some(words)),
        None => (None, None),
    };
    html! {
        <li class={is_empty.then_some("blank")}>
            <p data-boxes={boxes} data-line={line}><b>{ name }</b>{ " " }<span>{ value }</span></p>
            for (label, roll) in rolls { <p class="roll"><small>{ &*label }</small>{ " " }<span>{ roll }</span></p> }
            if !detail.is_empty() { <small>{ detail }</small> }
        </li>
    }
}
