use panoply_app::format::file_name;
use panoply_import::{has_items, items_csv};
use panoply_input::Json;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser,
    chosen_file::ChosenFile,
    components::{Button, Icon},
    state::Shared,
};

/// Asks for a file or pasted cells. It is no form, so that it can stand in one.
pub fn chooser(
    area: &NodeRef,
    document: Option<&Shared<Json>>,
    on_file: Callback<Shared<ChosenFile>>,
) -> Html {
    let pasted = area.clone();
    let on_paste = on_file.reform(move |()| {
        ChosenFile::pasted(
            pasted
                .cast::<HtmlTextAreaElement>()
                .map(|area| area.value())
                .unwrap_or_default(),
        )
    });
    let choose = Callback::from(move |file| {
        let on_file = on_file.clone();
        spawn_local(async move { on_file.emit(ChosenFile::read(file).await) });
    });
    let choose_dropped = choose.clone();
    // Otherwise the page's own import box would take it.
    let ondrop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            choose_dropped.emit(file);
        }
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| choose.emit(file));
        // Otherwise choosing the same file again, once it is mended, would send no event.
        input.set_value("");
    };
    let on_export = document
        .filter(|document| has_items(document))
        .cloned()
        .map(|document| {
            Callback::from(move |()| {
                browser::download(&file_name("items", "csv"), items_csv(&document))
            })
        });
    html! {
        <div class="stack" {ondrop}>
            <p class="hint">
                { "One item a row, under a header: CSV, an .xlsx, .xls or .ods workbook, or a JSON list. \
                You see how it is read before anything changes." }
            </p>
            <label class="drop-zone">
                <Icon name="import" />
                { "Choose a table, or drop one here" }
                <input type="file" {onchange} />
            </label>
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
