//! Makes a ruleset's items of any table. It is no page: the import box and others mount it.

mod chooser;
mod columns;
mod mapping_step;
mod report;

use std::{rc::Rc, sync::Arc};

use panoply_import::{blank_game, game_name, remembers, usual_sheets};
use panoply_input::Json;
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    chosen_file::{ChosenFile, FileError},
    components::{Button, Checkbox, Progress, Radio, file_notes},
    hooks::{Task, use_task},
    importer::RemoteTable,
    state::Shared,
};

use mapping_step::MappingStep;

#[derive(PartialEq, Properties)]
pub struct TableImportProps {
    /// The ruleset to add the items to. Without one, a new game is made.
    #[prop_or_default]
    pub document: Option<Shared<Json>>,
    /// With the whole new document.
    pub on_take: Callback<Json>,
    /// Without one, it asks for a file or pasted cells.
    #[prop_or_default]
    pub file: Option<Shared<ChosenFile>>,
    /// Leaves a `file` that was given.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
    /// In place of a new game, it offers to update those of these that remember the table.
    #[prop_or_default]
    pub updatable: Vec<Arc<Ruleset>>,
    /// Why the last document was not taken.
    #[prop_or_default]
    pub problem: Option<String>,
}

/// What has been read of a file.
struct Opened {
    file: Shared<ChosenFile>,
    /// For each sheet, whether it is in the table.
    sheets: Vec<bool>,
    table: Result<Shared<RemoteTable>, FileError>,
}

#[component]
pub fn TableImport(props: &TableImportProps) -> Html {
    let own_file = use_state(|| None);
    let area = use_node_ref();
    // The same file, with other ticks for what it hides.
    let reopened = use_state(|| None::<Shared<ChosenFile>>);
    let given: Option<Shared<ChosenFile>> = (*own_file).clone().or(props.file.clone());
    let is_given = |other: &ChosenFile| given.as_ref().is_some_and(|file| file.is_same_file(other));
    let file = (*reopened)
        .clone()
        .filter(|file| is_given(file))
        .or(given.clone());
    let games = use_memo(props.updatable.clone(), |games| games_with_mappings(games));
    let blank = use_memo((), |()| Shared::new(blank_game()));
    let opened = use_state(|| None::<Rc<Opened>>);
    let ticked = use_state(|| None::<(Shared<ChosenFile>, Vec<bool>)>);
    let chosen_game = use_state_eq(|| 0);

    let own_ticks = ticked
        .as_ref()
        .filter(|(of, _)| Some(of) == file.as_ref())
        .map(|ticked| ticked.1.clone());
    let documents = Vec::from_iter(
        props
            .document
            .iter()
            .chain(games.iter().map(|game| &game.1))
            .cloned(),
    );
    let set_opened = opened.setter();
    let done = use_task(
        file.clone().map(|file| (file, own_ticks.clone())),
        move |(file, ticks), task| async move {
            task.show(0.0);
            let opening = file.open().await.map(drop);
            let documents = Vec::from_iter(documents.iter().map(|document| &**document));
            let sheets = ticks.unwrap_or_else(|| usual_sheets(file.sheets(), &documents));
            let table = match opening {
                Ok(()) => read_table(&file, &sheets, &task).await,
                Err(error) => Err(error),
            };
            if task.end() {
                set_opened.set(Some(Rc::new(Opened {
                    file,
                    sheets,
                    table,
                })));
            }
        },
    );

    let opened = opened.as_ref().filter(|opened| is_given(&opened.file));
    let on_file = own_file.setter().to_callback();
    let on_back = props
        .on_back
        .clone()
        .filter(|_| own_file.is_none())
        .unwrap_or(on_file.reform(|()| None));
    let step = opened.map(|opened| {
        let ticks = own_ticks.unwrap_or_else(|| opened.sheets.clone());
        let is_reading = ticks != opened.sheets || file.as_ref() != Some(&opened.file);
        let file = opened.file.clone();
        let on_tick = ticked.setter().to_callback().reform(move |ticks| Some((file.clone(), ticks)));
        let sheets = html! {
            <>
                { file_notes(&opened.file, &reopened.setter().to_callback().reform(Some)) }
                { sheet_list(&opened.file, ticks, &on_tick) }
            </>
        };
        let table = match &opened.table {
            Ok(table) => table.clone(),
            Err(problem) => return html! {
                <>
                    { sheets }
                    <p class="error" role="alert">{ problem.to_string() }</p>
                    <div class="actions"><Button label="Back" on_press={on_back.clone()} /></div>
                </>
            },
        };
        let known = Vec::from_iter(games.iter().filter(|game| props.document.is_none() && remembers(&game.1, &table.summary.headers)));
        let document = props.document.clone().or(known.get(*chosen_game).map(|game| game.1.clone()));
        let choices = known.iter().map(|(name, _)| format!("Update {name}")).chain(["Make a new game".to_owned()]);
        let on_choose = chosen_game.setter().to_callback();
        html! {
            <MappingStep
                {table}
                {is_reading}
                new_name={document.is_none().then(|| game_name(&opened.file.name))}
                document={document.unwrap_or_else(|| (*blank).clone())}
                problem={props.problem.clone()}
                on_take={props.on_take.clone()}
                on_back={on_back.clone()}
            >
                { sheets }
                if !known.is_empty() {
                    <div role="radiogroup" aria-label="Game">
                        for (at, label) in choices.enumerate() {
                            <Radio
                                group="table-game"
                                {label}
                                checked={at == known.len().min(*chosen_game)}
                                on_choose={on_choose.reform(move |()| at)}
                            />
                        }
                    </div>
                }
            </MappingStep>
        }
    });
    html! {
        <div class="stack table-import">
            if props.file.is_none() {
                <div hidden={opened.is_some()}>
                    { chooser::chooser(&area, props.document.as_ref(), on_file.reform(Some)) }
                </div>
            }
            if let Some(done) = done {
                <Progress label="Reading" {done} />
            }
            { step }
        </div>
    }
}

async fn read_table(
    file: &ChosenFile,
    ticks: &[bool],
    task: &Task,
) -> Result<Shared<RemoteTable>, FileError> {
    let sheets = file.sheets().iter().zip(ticks);
    let ticked = sheets.filter(|(_, is_ticked)| **is_ticked);
    let chosen = ticked.map(|(sheet, _)| sheet.clone()).collect();
    Ok(Shared::new(RemoteTable::read(chosen, task).await?))
}

/// Each one's name and document.
fn games_with_mappings(games: &[Arc<Ruleset>]) -> Vec<(String, Shared<Json>)> {
    let parsed = games.iter().filter_map(|game| {
        let text = Some(game.to_json()).filter(|text| text.contains("\"mappings\""))?;
        Some((
            game.name().to_owned(),
            Shared::new(Json::parse_strict(&text).ok()?),
        ))
    });
    parsed.collect()
}

fn sheet_list(file: &ChosenFile, ticks: Vec<bool>, on_tick: &Callback<Vec<bool>>) -> Html {
    let toggle = |at: usize| {
        let mut ticks = ticks.clone();
        ticks[at] = !ticks[at];
        on_tick.reform(move |()| ticks.clone())
    };
    html! {
        if ticks.len() > 1 {
            <fieldset>
                <legend>{ "Sheets" }</legend>
                for (at, sheet) in file.sheets().iter().enumerate() {
                    <Checkbox
                        label={sheet.name.clone()}
                        checked={ticks[at]}
                        on_toggle={toggle(at)}
                    />
                }
            </fieldset>
        }
    }
}
