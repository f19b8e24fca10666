//! The workshop: the user's own rulesets, and for Classic their items, classes, enemies and encounters.

mod content_check;
mod fields;
mod forms;
mod item_catalogue;
mod previews;
mod record_editor;
mod record_list;
mod rulesets;

use content_check::ContentCheck;
use item_catalogue::ItemCatalogue;
use panoply_app::{
    format::{Kind, pack},
    session::{AvailableContent, OpenDraft},
    storage::TrashLine,
};
use panoply_classic::{content, spreadsheet};
pub use record_editor::RecordEditor;
use record_list::RecordList;
pub use rulesets::Review;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, PageTitle, Panel},
    pages::builds::RecentlyDeleted,
    state::{ImportAction, use_action, use_open_draft, use_rules, use_shared},
};

#[component]
pub fn WorkshopPage() -> Html {
    let rules = use_rules();
    let trash = use_shared::<Vec<TrashLine>>();
    if let Some(OpenDraft { key, draft, .. }) = use_open_draft() {
        return html! { <rulesets::DraftEditor key={key.as_str()} {draft} /> };
    }
    let content = &rules.content;
    html! {
        <div class="stack">
            <PageTitle text="Workshop" />
            <rulesets::RulesetsPanel />
            <h2>{ "For Classic" }</h2>
            <p class="hint">
                { "What you make here works everywhere that built-in content does, and travels \
                inside builds and links." }
            </p>
            <FileButtons />
            <div class="split">
                <Panel title="Items"><ItemCatalogue {content} /></Panel>
                <Panel title="Classes"><RecordList {content} kind={Kind::Class} /></Panel>
            </div>
            <div class="split">
                <Panel title="Encounters"><RecordList {content} kind={Kind::Encounter} /></Panel>
                <Panel title="Enemies"><RecordList {content} kind={Kind::Enemy} /></Panel>
            </div>
            <RecentlyDeleted entries={Vec::clone(&trash)} />
            <Panel title="Content check"><ContentCheck {content} /></Panel>
        </div>
    }
}

#[component]
fn FileButtons() -> Html {
    let own = use_rules().content;
    let import = use_action(|()| ImportAction::Open);
    let download = |name: &'static str, write: fn(&AvailableContent) -> String| {
        let own = own.clone();
        Callback::from(move |()| browser::download(name, write(&own)))
    };
    let template = download("panoply-template.csv", |_| spreadsheet::template());
    let items = download("panoply-items.csv", |own| {
        spreadsheet::write(own.own_items.iter().map(|entry| &entry.1))
    });
    let pack = download("panoply-pack.json", |own| pack::write(&own.own_records()));
    let built_in = download("panoply-catalogue.csv", |_| {
        spreadsheet::write(content::catalogue().iter())
    });
    html! {
        <div class="actions">
            <Button label="Load a sheet or pack" icon="import" primary=true on_press={import} />
            <Button label="CSV template" icon="export" on_press={template} />
            <Button
                label="Export my items as CSV"
                icon="export"
                disabled={own.own_items.is_empty()}
                on_press={items}
            />
            <Button label="Export pack" icon="export" disabled={!own.has_own()} on_press={pack} />
            <Button label="Built-in items as CSV" icon="export" on_press={built_in} />
        </div>
    }
}
