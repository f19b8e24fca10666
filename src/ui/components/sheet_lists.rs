//! The lists of a sheet: trackers, actions, features and the like.

use panoply_app::character::{SheetList, SheetRow};
use yew::prelude::*;

pub fn sheet_list(SheetList { title, rows }: SheetList) -> Html {
    html! {
        <div class="minor titled listing">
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
    }: SheetRow,
) -> Html {
    html! {
        <li>
            <p><b>{ name }</b>{ " " }<span>{ value }</span></p>
            for (label, roll) in rolls { <p class="roll"><small>{ &*label }</small>{ " " }<span>{ roll }</span></p> }
            if !detail.is_empty() { <small>{ detail }</small> }
        </li>
    }
}
