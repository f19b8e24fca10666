//! Filling the inventory from a table.

use panoply_app::{
    character::View,
    session::{GearTable, Possession},
};
use panoply_input::words::count;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

use super::record;
use crate::{
    chosen_file::ChosenFile,
    components::{Button, Excerpt, Icon, Progress},
    hooks::{Task, use_task},
    importer,
    state::{InventoryAction, Shared, use_dispatch},
};

/// Of each list in the report.
const LISTED: usize = 50;

/// Or what is wrong with it, in words.
type Reading = Result<Shared<GearTable>, String>;

#[derive(PartialEq, Properties)]
pub struct InventoryTableProps {
    pub view: View,
    pub on_close: Callback<()>,
}

#[component]
pub fn InventoryTable(InventoryTableProps { view, on_close }: &InventoryTableProps) -> Html {
    let dispatch = use_dispatch();
    let area = use_node_ref();
    let file = use_state(|| None::<Shared<ChosenFile>>);
    let reading = use_state(|| None::<Reading>);
    let set_reading = reading.setter();
    let reader = view.clone();
    let done = use_task(Option::clone(&file), move |file, task| async move {
        set_reading.set(None);
        let read = read(&file, &reader, &task).await;
        if task.end() {
            set_reading.set(Some(read));
        }
    });

    let on_file = file.setter().to_callback().reform(Some);
    let pasted = area.clone();
    let on_paste = on_file.reform(move |()| {
        let text = pasted
            .cast::<HtmlTextAreaElement>()
            .map(|area| area.value());
        ChosenFile::pasted(text.unwrap_or_default())
    });
    let choose = Callback::from(move |chosen| {
        let on_file = on_file.clone();
        spawn_local(async move { on_file.emit(ChosenFile::read(chosen).await) });
    });
    let choose_dropped = choose.clone();
    // Otherwise the page's own import box would take it.
    let ondrop = move |event: DragEvent| {
        if let Some(dropped) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            choose_dropped.emit(dropped);
        }
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(chosen) = input.files().and_then(|files| files.get(0)) {
            choose.emit(chosen);
        }
        input.set_value("");
    };
    let table = reading.as_ref().and_then(|read| read.as_ref().ok());
    let on_take = table.cloned().map(|table| {
        let view = view.clone();
        on_close.reform(move |()| {
            let counted = |had: &Possession| (record(&view, &had.gear), had.count);
            dispatch.send(InventoryAction::TakeTable {
                summary: table.summary(),
                pieces: table.pieces.with_mods().map(counted).collect(),
            });
        })
    });
    html! {
        <div class="stack" {ondrop}>
            <p class="hint">
                { "One piece a row, under a header such as Name and Count. A row with numbers of its \
                own is a copy with those rolls. A name that the game lacks needs a Kind." }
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
            if let Some(done) = done { <Progress label="Reading" {done} /> }
            if let Some(Err(problem)) = &*reading { <p class="error" role="alert">{ problem }</p> }
            if let Some(table) = table { { report(table) } }
            <div class="actions">
                <Button label="Read the cells" on_press={on_paste} />
                if let Some((table, on_press)) = table.zip(on_take) {
                    <Button
                        label={format!("Take {}", count(table.pieces.with_mods().count(), "piece"))}
                        primary=true
                        disabled={table.pieces.with_mods().next().is_none()}
                        {on_press}
                    />
                }
                <Button label="Back" on_press={on_close.clone()} />
            </div>
        </div>
    }
}

async fn read(file: &ChosenFile, view: &View, task: &Task) -> Reading {
    task.show(0.0);
    let sheets = file.open().await.map_err(|error| error.to_string())?;
    let table = importer::plain_table(sheets.to_vec(), task).await;
    let table = GearTable::read(&table.map_err(|error| error.to_string())?, view.ruleset());
    table.map(Shared::new).map_err(|error| error.to_string())
}

fn report(table: &GearTable) -> Html {
    let list = |title: &'static str, texts: &[String]| {
        let lines: Vec<Html> = texts.iter().take(LISTED).map(Html::from).collect();
        html! { if !texts.is_empty() { <Excerpt {title} total={texts.len()} {lines} /> } }
    };
    html! {
        <>
            <p class="verdict" role="status">{ table.summary() }</p>
            { list("Columns that this game has no use for", &table.ignored) }
            { list("Rows left out", &table.problems) }
        </>
    }
}
