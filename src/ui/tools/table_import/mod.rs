//! Makes a ruleset's entries of any tables. It is no page: the import box and others mount it.

mod chooser;
mod columns;
mod files;
mod mapping_step;
mod pictures;
mod report;
mod table_section;

use std::{rc::Rc, sync::Arc};

use panoply_import::{Subject, blank_game, game_name, remembers};
use panoply_input::Json;
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    chosen_file::ChosenFile,
    components::{Button, Progress, Radio, nothing},
    hooks::{use_rulesets, use_task},
    importer::RemoteTables,
    state::{Shared, use_games, use_rules},
};

use files::{OpenedFiles, PickedFile, drop_zone};
use mapping_step::MappingStep;

#[derive(Clone, PartialEq, Properties)]
pub struct TableImportProps {
    /// The ruleset to add to. Without one, a game is made, or one of the user's is updated.
    #[prop_or_default]
    pub document: Option<Shared<Json>>,
    /// The drafts that the tables may update.
    #[prop_or_default]
    pub drafts: Rc<Vec<MappedGame>>,
    /// With the whole new document.
    pub on_take: Callback<Json>,
    /// Without any, it asks for files or pasted cells.
    #[prop_or_default]
    pub files: Vec<Shared<ChosenFile>>,
    /// What the rows of the `files` are, where that is known.
    #[prop_or_default]
    pub subject: Option<Subject>,
    /// Leaves the `files` that were given.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
    /// Why the last document was not taken.
    #[prop_or_default]
    pub problem: Option<String>,
}

/// Waits for the user's games, since any of them may remember the table.
#[component]
pub fn TableImport(props: &TableImportProps) -> Html {
    let rules = use_rules();
    let games = use_games();
    let cards = games
        .loaded()
        .into_iter()
        .filter(|_| props.document.is_none());
    let editions = Vec::from_iter(cards.map(|card| card.edition.clone()));
    let cache = &rules.cache;
    let updatable = Vec::from_iter(editions.iter().filter_map(|edition| cache.get(edition)));
    let is_waiting = editions
        .iter()
        .any(|edition| cache.get(edition).is_none() && !cache.is_missing(edition));
    use_rulesets(editions);
    let games = use_memo((updatable, props.drafts.clone()), |(games, drafts)| {
        [games_with_mappings(games), drafts.to_vec()].concat()
    });
    match is_waiting {
        true => nothing(),
        false => html! { <Tables import={props.clone()} {games} /> },
    }
}

/// One that was made of tables.
#[derive(Clone, PartialEq)]
pub struct MappedGame {
    pub name: String,
    pub document: Shared<Json>,
    /// What takes its new document, where that is not the import's own `on_take`.
    pub on_take: Option<Callback<Json>>,
}

#[derive(PartialEq, Properties)]
struct TablesProps {
    import: TableImportProps,
    games: Rc<Vec<MappedGame>>,
}

#[component]
fn Tables(TablesProps { import, games }: &TablesProps) -> Html {
    let picked = use_state(|| Vec::from_iter(import.files.iter().cloned().map(PickedFile::from)));
    let area = use_node_ref();
    let blank = use_memo((), |()| Shared::new(blank_game()));
    let opened = use_state(|| None::<Rc<OpenedFiles>>);
    let chosen_game = use_state_eq(|| 0);

    let documents = import
        .document
        .iter()
        .chain(games.iter().map(|game| &game.document));
    let documents = Vec::from_iter(documents.cloned());
    let set_opened = opened.setter();
    let wanted = Some(Vec::clone(&picked)).filter(|picked| !picked.is_empty());
    let done = use_task(wanted, move |picked, task| async move {
        task.show(0.0);
        let documents = Vec::from_iter(documents.iter().map(|document| &**document));
        let opened = OpenedFiles::read(picked, &documents, &task).await;
        if task.end() {
            set_opened.set(Some(Rc::new(opened)));
        }
    });

    let on_pick = picked.setter().to_callback();
    let set_opened = opened.setter();
    let start_again = on_pick.reform(move |()| {
        set_opened.set(None);
        Vec::new()
    });
    let on_back = import.on_back.clone().unwrap_or(start_again);
    let step = opened.as_ref().map(|opened| {
        let sheets = opened.choices(&picked, &on_pick);
        let tables = match &opened.tables {
            Ok(tables) => tables.clone(),
            Err(problem) => {
                // A file that was added last is given up alone.
                let earlier = picked[..picked.len().saturating_sub(1)].to_vec();
                let on_press = if earlier.is_empty() { on_back.clone() } else { on_pick.reform(move |()| earlier.clone()) };
                return html! {
                    <>
                        { sheets }
                        <p class="error" role="alert">{ problem.to_string() }</p>
                        <div class="actions"><Button label="Back" {on_press} /></div>
                    </>
                };
            }
        };
        let destinations = destinations(games, &tables);
        let chosen = chosen_game.min(destinations.len() - 1);
        let game = destinations[chosen].1;
        let document = import.document.clone().or(game.map(|game| game.document.clone()));
        let on_take = game.and_then(|game| game.on_take.clone()).unwrap_or(import.on_take.clone());
        let on_choose = chosen_game.setter().to_callback();
        let earlier = Vec::clone(&picked);
        let on_more = on_pick.reform(move |more| [earlier.clone(), more].concat());
        html! {
            <MappingStep
                {tables}
                is_reading={opened.picked != *picked}
                new_name={document.is_none().then(|| game_name(&opened.picked[0].file.name))}
                document={document.unwrap_or_else(|| (*blank).clone())}
                subject={import.subject.clone()}
                problem={import.problem.clone()}
                {on_take}
                on_back={on_back.clone()}
            >
                { sheets }
                if destinations.len() > 1 {
                    <div role="radiogroup" aria-label="Game">
                        for (at, (label, _)) in destinations.into_iter().enumerate() {
                            <Radio group="table-game" {label} checked={at == chosen} on_choose={on_choose.reform(move |()| at)} />
                        }
                    </div>
                }
                <div class="more-tables">
                    { drop_zone("Add a table of sets, mods, classes or more columns", on_more) }
                </div>
            </MappingStep>
        }
    });
    html! {
        <div class="stack table-import">
            if import.files.is_empty() {
                <div hidden={opened.is_some()}>
                    { chooser::chooser(&area, import.document.as_ref(), on_pick) }
                </div>
            }
            if let Some(done) = done {
                <Progress label="Reading" {done} />
            }
            { step }
        </div>
    }
}

/// Each with its label, and with its game unless it is a new one. The likeliest is first.
fn destinations<'a>(
    games: &'a [MappedGame],
    tables: &RemoteTables,
) -> Vec<(String, Option<&'a MappedGame>)> {
    let knows_a_table = |game: &&MappedGame| {
        tables
            .summaries
            .iter()
            .any(|table| remembers(&game.document, &table.headers))
    };
    let (known, others): (Vec<_>, Vec<_>) = games.iter().partition(knows_a_table);
    let offer = |verb: &str, game: &'a MappedGame| (format!("{verb} {}", game.name), Some(game));
    let updates = known.into_iter().map(|game| offer("Update", game));
    let additions = others.into_iter().map(|game| offer("Add to", game));
    updates
        .chain([("Make a new game".to_owned(), None)])
        .chain(additions)
        .collect()
}

fn games_with_mappings(games: &[Arc<Ruleset>]) -> Vec<MappedGame> {
    let parsed = games.iter().filter_map(|game| {
        let text = Some(game.to_json()).filter(|text| text.contains("\"mappings\""))?;
        Some(MappedGame {
            name: game.name().to_owned(),
            document: Shared::new(Json::parse_strict(&text).ok()?),
            on_take: None,
        })
    });
    parsed.collect()
}
