//! The workshop's rulesets: starting a draft, and editing one.

mod add_on_review;
mod desk;
mod editor;
mod entry_form;
mod entry_list;
mod field_input;
mod formula_field;
mod from_sheet;
mod grid;
mod opened;
mod picture_field;
mod review;
mod saving;

pub use editor::DraftEditor;
use panoply_app::{
    built_in::{CLASSIC_ID, GAMES},
    design::{Document, Project},
    format::{Edition, Kind, Record},
};
use panoply_rules::Ruleset;
pub use review::Review;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, Panel, Select},
    hooks::use_rulesets,
    state::{
        Action, DraftAction, LibraryAction, ShellAction, use_dispatch, use_games, use_library,
        use_rules,
    },
    tools::add_ons::AddOnList,
};

#[component]
pub fn RulesetsPanel() -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let games = use_games();
    let library = use_library();
    let picked = use_state_eq(|| None);
    let choices = games.list();
    let shows_table = use_state(|| false);
    let expanded = *shows_table;
    let set_shown = shows_table.setter();
    let open = choices.iter().position(|(id, _)| *id == games.open().0);
    let chosen = picked.or(open).unwrap_or(0).min(choices.len() - 1);
    let (id, name) = choices[chosen];
    let edition = games.edition_of(id).or(games.open_edition(id).cloned());
    use_rulesets(Vec::from_iter(edition.clone()));
    let ruleset = edition.and_then(|edition| rules.cache.get(&edition));

    let drafts = library.list(Kind::Draft);
    let start =
        |make: Box<dyn Fn() -> Document>| dispatch.callback(move |()| saving::start(&make()));
    let anew = |name: String, from: Option<std::sync::Arc<Ruleset>>| {
        let games = games.clone();
        let library = library.clone();
        start(Box::new(move || {
            let document = from
                .as_deref()
                .map_or_else(Document::blank, |from| Document::on(Some(from)));
            document.as_new_game(&name, |id| games.is_id_free(id, &library))
        }))
    };
    let is_of_game = |edition: &Edition| *edition.id == *id;
    let draft = drafts
        .iter()
        .find(|draft| draft.record().edition().is_some_and(is_of_game));
    let own = ruleset.clone().filter(|game| {
        game.base_fingerprint.is_some() || GAMES.iter().all(|(each, _)| *each != id)
    });
    let extend = ruleset.clone().filter(|_| id != CLASSIC_ID).map(|game| {
        dispatch.callback(
            move |()| match Document::new_add_on(&game, &browser::random_id()) {
                Ok(document) => Action::from(saving::start(&document)),
                Err(problem) => ShellAction::Say(problem.to_string()).into(),
            },
        )
    });
    let edit = match (draft, own) {
        (Some(draft), Some(_)) => Some(dispatch.sends(DraftAction::Show(Some(draft.key.clone())))),
        // As an add-on, the edits outlast the project's next import.
        (_, Some(game)) if game.base_fingerprint.is_none() && Project::has_made(&game) => {
            extend.clone()
        }
        (_, own) => own.map(|game| start(Box::new(move || Document::on(Some(&game))))),
    };
    html! {
        <Panel title="Rulesets">
            <p class="hint">
                { "Describe a game of your own, and Panoply becomes its builder and planner." }
            </p>
            if !drafts.is_empty() {
                <ul class="lines">
                    for (key, name) in drafts.iter().map(|draft| (&draft.key, Record::name(draft.record()).to_string())) {
                        <li key={key.as_str()} class="line">
                            <div><b>{ &name }</b><small class="hint">{ " Draft" }</small></div>
                            <Button
                                label="Open"
                                about={format!("the draft of {name}")}
                                on_press={dispatch.sends(DraftAction::Show(Some(key.clone())))}
                            />
                            <Button
                                label="Delete"
                                about={format!("the draft of {name}")}
                                icon="trash"
                                compact=true
                                on_press={dispatch.sends(LibraryAction::Delete(vec![key.clone()]))}
                            />
                        </li>
                    }
                </ul>
            }
            <div
                class="actions"
            >
                <Button
                    label="Start from blank"
                    icon="plus"
                    on_press={anew("My game".to_owned(), None)}
                />
                <Button
                    label="Start from a sheet"
                    icon="import"
                    {expanded}
                    on_press={move |()| set_shown.set(!expanded)}
                />
                <Select
                    label="Or from the game"
                    options={Vec::from_iter(choices.iter().map(|game| game.1.to_owned()))}
                    {chosen}
                    on_change={picked.setter().to_callback().reform(Some)}
                />
                <Button
                    label="Start from a copy"
                    icon="copy"
                    disabled={ruleset.is_none()}
                    on_press={anew(format!("My {}", String::from_iter(name.chars().take(77))), ruleset.clone())}
                />
                if let Some(on_press) = edit {
                    <Button label="Edit this game" icon="edit" {on_press} />
                }
                if let Some(on_press) = extend {
                    <Button label="Make an add-on" icon="plus" {on_press} />
                }
            </div>
            if let Some(game) = ruleset.filter(|game| game.base_fingerprint.is_some()) {
                <AddOnList {game} />
            }
            if expanded { <from_sheet::FromSheet /> }
        </Panel>
    }
}
