//! The rulesets that a user has.

use panoply_app::{
    built_in::{CLASSIC_ID, GAMES, built_in_ruleset},
    format::{Edition, file_name, ruleset_file},
    storage::Key,
};
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, Excerpt, Panel, PublishButton},
    hooks::use_rulesets,
    state::{ImportAction, LibraryAction, use_dispatch, use_session},
};

#[component]
pub fn GamesPanel() -> Html {
    let dispatch = use_dispatch();
    let session = use_session();
    let loaded = session
        .loaded_games()
        .into_iter()
        .filter_map(|card| Some((card.key.clone(), card.record().edition()?.clone())));
    html! {
        <Panel title="Games">
            <p class="hint">
                { "A ruleset is one file that describes a game. Import one, and Panoply is that game’s \
                builder. Download a built-in one to see how it is written." }
            </p>
            <ul class="lines rulesets">
                for (id, name) in GAMES {
                    <li key={id} class="line">
                        <div><b>{ name }</b><small class="hint">{ " Built in" }</small></div>
                        if let Some(ruleset) = (id != CLASSIC_ID).then(|| built_in_ruleset(id)).flatten() { <PublishButton {ruleset} /> }
                        <Button
                            label="Download"
                            about={name}
                            icon="export"
                            compact=true
                            on_press={move |()| built_in_ruleset(id).iter().for_each(|ruleset| download_ruleset(ruleset))}
                        />
                    </li>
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
struct LoadedGameProps {
    card: Key,
    edition: Edition,
}

#[component]
fn LoadedGame(LoadedGameProps { card, edition }: &LoadedGameProps) -> Html {
    let dispatch = use_dispatch();
    let session = use_session();
    let about = AttrValue::from(edition.name.to_string());
    use_rulesets(vec![edition.clone()]);
    let ruleset = session.shelf().get(edition);
    let warnings: Vec<Html> = ruleset
        .iter()
        .flat_map(|ruleset| ruleset.warnings())
        .map(|warning| warning.to_string().into())
        .collect();
    html! {
        <li class="line">
            <div>
                <b>{ edition.title() }</b>
                if session.shelf().is_missing(edition) {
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
