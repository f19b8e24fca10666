//! The rulesets that a user has.

use panoply_app::{
    built_in::{CLASSIC_ID, GAMES, present_edition},
    format::{Edition, file_name, ruleset_file},
    storage::Key,
};
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, Excerpt, Panel, PublishButton},
    hooks::use_rulesets,
    state::{ImportAction, LibraryAction, use_dispatch, use_games, use_rules},
};

#[component]
pub fn GamesPanel() -> Html {
    let dispatch = use_dispatch();
    let games = use_games();
    let loaded = games
        .loaded()
        .into_iter()
        .map(|card| (card.key.clone(), card.edition.clone()));
    html! {
        <Panel title="Games">
            <p class="hint">
                { "A ruleset is one file that describes a game. Import one, and Panoply is that game’s \
                builder. Download a built-in one to see how it is written." }
            </p>
            <ul class="lines rulesets">
                for (id, name) in GAMES {
                    <BuiltInGame key={id} {id} {name} />
                }
                for (card, edition) in loaded {
                    <LoadedGame key={card.as_str()} card={card.clone()} {edition} />
                }
            </ul>
            <div class="actions">
                <Button
                    label="Load a ruleset"
                    icon="import"
                    on_press={dispatch.sends(ImportAction::Open)}
                />
            </div>
        </Panel>
    }
}

pub fn download_ruleset(ruleset: &Ruleset) {
    browser::download(
        &file_name(&format!("ruleset {}", ruleset.name()), "json"),
        ruleset_file(ruleset),
    );
}

#[derive(PartialEq, Properties)]
struct BuiltInGameProps {
    id: &'static str,
    name: &'static str,
}

#[component]
fn BuiltInGame(&BuiltInGameProps { id, name }: &BuiltInGameProps) -> Html {
    let rules = use_rules();
    let edition = present_edition(id);
    use_rulesets(Vec::from_iter(edition.clone()));
    let fetched = edition.and_then(|edition| rules.cache.get(&edition));
    let downloaded = fetched.clone();
    let download = move |()| downloaded.iter().for_each(|file| download_ruleset(file));
    html! {
        <li class="line">
            <div><b>{ name }</b><small class="hint">{ " Built in" }</small></div>
            if let Some(ruleset) = fetched.as_ref().filter(|_| id != CLASSIC_ID) { <PublishButton ruleset={ruleset.clone()} /> }
            <Button
                label="Download"
                about={name}
                icon="export"
                compact=true
                disabled={fetched.is_none()}
                on_press={download}
            />
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct LoadedGameProps {
    card: Key,
    edition: Edition,
}

#[component]
fn LoadedGame(LoadedGameProps { card, edition }: &LoadedGameProps) -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let about = AttrValue::from(edition.name.to_string());
    use_rulesets(vec![edition.clone()]);
    let ruleset = rules.cache.get(edition);
    let warnings: Vec<Html> = ruleset
        .iter()
        .flat_map(|ruleset| ruleset.warnings())
        .map(|warning| warning.to_string().into())
        .collect();
    html! {
        <li class="line">
            <div>
                <b>{ edition.title() }</b>
                if rules.cache.is_missing(edition) {
                    <p class="problem">
                        { "Its file is no longer in this browser. Import it again." }
                    </p>
                }
                if !warnings.is_empty() {
                    <Excerpt
                        title={format!("Warnings for {about}")}
                        total={warnings.len()}
                        lines={warnings}
                    />
                }
            </div>
            if let Some(ruleset) = ruleset {
                <PublishButton ruleset={ruleset.clone()} />
                <Button
                    label="Download"
                    about={&about}
                    icon="export"
                    compact=true
                    on_press={move |()| download_ruleset(&ruleset)}
                />
            }
            <Button
                label="Delete"
                about={format!("the ruleset {about}")}
                icon="trash"
                compact=true
                on_press={dispatch.sends(LibraryAction::Delete(vec![card.clone()]))}
            />
        </li>
    }
}
