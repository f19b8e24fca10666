use panoply_app::format::file_name;
use panoply_import::{has_items, items_csv};
use panoply_input::Json;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::files::{PickedFile, drop_zone};
use crate::{browser, chosen_file::ChosenFile, components::Button, state::Shared};

/// Asks for a file or pasted cells. It is no form, so that it can stand in one.
pub fn chooser(
    area: &NodeRef,
    document: Option<&Shared<Json>>,
    on_files: Callback<Vec<PickedFile>>,
) -> Html {
    let pasted = area.clone();
    let on_paste = on_files.reform(move |()| {
        let text = pasted
            .cast::<HtmlTextAreaElement>()
            .map(|area| area.value());
        vec![ChosenFile::pasted(text.unwrap_or_default()).into()]
    });
    let on_export = document
        .filter(|document| has_items(document))
        .cloned()
        .map(|document| {
            Callback::from(move |()| {
                browser::download(&file_name("items", "csv"), items_csv(&document))
            })
        });
    html! {
        <div class="stack">
            <p class="hint">
                { "Items, sets, mods, classes or options: CSV, an .xlsx, .xls or .ods workbook, or JSON. \
                Several files are joined by their ids. You see how they are read before anything changes." }
            </p>
            { drop_zone("Choose a table, or drop one here", on_files) }
            <label class="field">
                <span>{ "Or paste cells here" }</span>
                <textarea ref={area} spellcheck="false" />
            </label>
            <div class="actions">
                <Button label="Read the cells" primary=true on_press={on_paste} />
                if let Some(on_press) = on_export {
                    <Button label="Export the items as CSV" {on_press} />
                }
            </div>
        </div>
    }
}
