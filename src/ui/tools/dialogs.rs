//! The dialogs that the tools draw: the workshop's form, and the later steps of an import.

use js_sys::{Array, Uint8Array};
use panoply_input::Json;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    add_ons::AddOnOffer,
    inventory::{Inventory, OwnOption},
    offered_game::GameOffer,
    planner::PointWorth,
    table_import::TableImport,
    workshop::RecordEditor,
};
use crate::{
    bridge::{FILE_EVENT, ToolDialog},
    browser,
    chosen_file::ChosenFile,
    components::{PublishBox, nothing},
    shell::Modal,
    state::{ImportAction, Shared, use_action, use_dispatch},
};

#[derive(PartialEq, Properties)]
pub struct OpenToolDialogProps {
    pub dialog: ToolDialog,
}

#[component]
pub fn OpenToolDialog(OpenToolDialogProps { dialog }: &OpenToolDialogProps) -> Html {
    let on_back = use_action(|()| ImportAction::Open);
    let (title, body) = match dialog.clone() {
        ToolDialog::None => return nothing(),
        ToolDialog::Editor(editor) => (editor.title(), html! { <RecordEditor {editor} /> }),
        ToolDialog::PointWorth => (
            "What is a point worth?".to_owned(),
            html! { <PointWorth /> },
        ),
        ToolDialog::Publish(ruleset, is_draft) => (
            "Download as a site".to_owned(),
            html! { <PublishBox {ruleset} {is_draft} /> },
        ),
        ToolDialog::Inventory => ("Inventory".to_owned(), html! { <Inventory /> }),
        ToolDialog::OwnOption(choice, old) => (
            "Your own option".to_owned(),
            html! { <OwnOption {choice} {old} /> },
        ),
        ToolDialog::Game(game) => (
            "Import".to_owned(),
            html! { <GameOffer {game} {on_back} /> },
        ),
        ToolDialog::AddOns(request) => (
            "Add-ons".to_owned(),
            html! { <AddOnOffer {request} {on_back} /> },
        ),
        ToolDialog::Mapping { refusal, problem } => (
            "Import".to_owned(),
            html! { <NewGameTable {refusal} {problem} {on_back} /> },
        ),
    };
    let is_wide = !matches!(
        dialog,
        ToolDialog::OwnOption(..) | ToolDialog::PointWorth | ToolDialog::Publish(..)
    );
    html! { <Modal key={&*title} title={title.clone()} {is_wide}>{ body }</Modal> }
}

#[derive(PartialEq, Properties)]
struct NewGameTableProps {
    refusal: Option<String>,
    problem: Option<String>,
    on_back: Callback<()>,
}

#[component]
fn NewGameTable(props: &NewGameTableProps) -> Html {
    let dispatch = use_dispatch();
    let files = use_memo((), |()| files_of_import());
    let on_take = dispatch
        .callback(|document: Json| ImportAction::TakeGame(Shared::new(document.to_string())));
    html! {
        <>
            if let Some(refusal) = &props.refusal {
                <details class="not-classic">
                    <summary>{ "Was this meant for Classic?" }</summary>
                    <p class="hint">{ refusal }</p>
                </details>
            }
            <TableImport
                files={Vec::clone(&files)}
                problem={props.problem.clone()}
                {on_take}
                on_back={props.on_back.clone()}
            />
        </>
    }
}

/// Those that the page's import box has read.
fn files_of_import() -> Vec<Shared<ChosenFile>> {
    let exchange = Array::new();
    browser::announce(FILE_EVENT, &exchange);
    let packed = exchange
        .iter()
        .filter_map(|packed| packed.dyn_into::<Uint8Array>().ok());
    packed
        .filter_map(|packed| ChosenFile::from_bytes(&packed.to_vec()))
        .collect()
}
