//! The dialogs that the tools draw: the workshop's form, and the later steps of an import.

use js_sys::{Array, Uint8Array};
use panoply_input::Json;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    add_ons::AddOnOffer,
    inventory::{Inventory, OwnOption},
    offered_game::GameOffer,
    table_import::TableImport,
    workshop::RecordEditor,
};
use crate::{
    bridge::{FILE_EVENT, ToolDialog},
    browser,
    chosen_file::ChosenFile,
    components::nothing,
    hooks::use_rulesets,
    shell::Modal,
    state::{ImportAction, Shared, use_action, use_dispatch, use_games, use_rules},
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
    let is_wide = !matches!(dialog, ToolDialog::OwnOption(..));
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
    let rules = use_rules();
    let games = use_games();
    let file = use_memo((), |()| file_of_import());
    // Any of the user's games may remember the table.
    let editions = Vec::from_iter(games.loaded().iter().map(|card| card.edition.clone()));
    let updatable = Vec::from_iter(
        editions
            .iter()
            .filter_map(|edition| rules.cache.get(edition)),
    );
    let is_waiting = editions
        .iter()
        .any(|edition| rules.cache.get(edition).is_none() && !rules.cache.is_missing(edition));
    use_rulesets(editions);
    if is_waiting {
        return nothing();
    }
    let on_take = dispatch
        .callback(|document: Json| ImportAction::TakeGame(Shared::new(document.to_string())));
    html! {
        <>
            if let Some(refusal) = &props.refusal {
                <p class="hint not-classic">
                    { format!("This is read as a table for a game of your own, since Classic cannot take it. {refusal}") }
                </p>
            }
            <TableImport
                file={Option::clone(&file)}
                problem={props.problem.clone()}
                {updatable}
                {on_take}
                on_back={props.on_back.clone()}
            />
        </>
    }
}

/// The one that the page's import box has read.
fn file_of_import() -> Option<Shared<ChosenFile>> {
    let exchange = Array::new();
    browser::announce(FILE_EVENT, &exchange);
    let packed: Uint8Array = exchange.get(0).dyn_into().ok()?;
    ChosenFile::from_bytes(&packed.to_vec())
}
