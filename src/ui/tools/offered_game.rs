//! A game that was imported, shown before it is taken.

use std::sync::Arc;

use panoply_app::design::Project;
use panoply_input::words::count;
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    components::{Button, Excerpt, Radio, nothing},
    hooks::use_rulesets,
    state::{
        ImportAction, OfferedGame, OfferedVersion, Shared, use_dispatch, use_games, use_rules,
    },
    tools::{add_ons::Outcome, workshop::Review},
};

const NOTES_SHOWN: usize = 500;

#[derive(PartialEq, Properties)]
pub struct GameOfferProps {
    pub game: Shared<OfferedGame>,
    pub on_back: Callback<()>,
}

#[component]
pub fn GameOffer(GameOfferProps { game, on_back }: &GameOfferProps) -> Html {
    let has_several = game.versions.len() > 1;
    let chosen = use_state_eq(|| (!has_several).then_some(0));
    let version = chosen.and_then(|at| game.versions.get(at));
    html! {
        <div class="stack">
            if has_several {
                <fieldset>
                    <legend>{ "There are several databases. Which one is the game’s?" }</legend>
                    for (at, version) in game.versions.iter().enumerate() {
                        <Radio
                            group="project-folder"
                            label={format!("{}, in {}", version.ruleset.name(), version.folder)}
                            checked={*chosen == Some(at)}
                            on_choose={chosen.setter().to_callback().reform(move |()| Some(at))}
                        />
                    }
                </fieldset>
            }
            if let Some(OfferedVersion { folder, ruleset, notes }) = version {
                <div key={&**folder} class="stack">
                    if game.is_project {
                        <ProjectReview ruleset={ruleset.clone()} {on_back} />
                    } else {
                        <RevisionReview ruleset={ruleset.clone()} {on_back} />
                    }
                    <p class="hint">{ contents(ruleset) }</p>
                    if !notes.is_empty() {
                        <Excerpt
                            title="Left out or assumed"
                            total={notes.len()}
                            lines={Vec::from_iter(notes.iter().take(NOTES_SHOWN).map(Html::from))}
                        />
                    }
                </div>
            } else {
                <div class="actions"><Button label="Back" on_press={on_back.clone()} /></div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub ruleset: Arc<Ruleset>,
    pub on_back: Callback<()>,
}

#[derive(PartialEq, Properties)]
struct RevisionReviewProps {
    ruleset: Arc<Ruleset>,
    on_back: Callback<()>,
    #[prop_or_default]
    is_project: bool,
}

/// A new revision of a game keeps the add-ons that the present one has.
#[component]
fn RevisionReview(props: &RevisionReviewProps) -> Html {
    let RevisionReviewProps {
        ruleset,
        on_back,
        is_project,
    } = props;
    let rules = use_rules();
    let edition = use_games().edition_of(ruleset.id());
    use_rulesets(Vec::from_iter(edition.clone()));
    let present = edition
        .as_ref()
        .and_then(|edition| rules.cache.get(edition));
    let is_waiting =
        present.is_none() && edition.is_some_and(|edition| !rules.cache.is_missing(&edition));
    let kept = use_memo((ruleset.clone(), present), |(new, present)| {
        let present = present
            .as_ref()
            .filter(|present| present.base_fingerprint.is_some())?;
        new.base_fingerprint.is_none().then(|| match is_project {
            true => Outcome::of(Project::with_add_ons_of(present, new)),
            false => Outcome::of(present.stack().on(new).applied()),
        })
    });
    match &*kept {
        _ if is_waiting => nothing(),
        Some(outcome) => outcome.review(on_back),
        None => html! { <GameReview ruleset={ruleset.clone()} {on_back} /> },
    }
}

#[component]
pub fn GameReview(ReviewProps { ruleset, on_back }: &ReviewProps) -> Html {
    let taken = ruleset.clone();
    let on_take =
        use_dispatch().callback(move |builds| ImportAction::TakeOffered(taken.clone(), builds));
    html! {
        <Review ruleset={ruleset.clone()} {on_take}>
            <Button label="Back" on_press={on_back.clone()} />
        </Review>
    }
}

/// Asks which game a project is, if the user has any of its title.
#[component]
fn ProjectReview(ReviewProps { ruleset, on_back }: &ReviewProps) -> Html {
    let rules = use_rules();
    let games = use_games();
    let project = Project(ruleset.clone());
    let cards = games.loaded().into_iter().map(|card| &card.edition);
    let namesakes = Vec::from_iter(
        cards
            .filter(|game| project.shares_title_with(&game.id))
            .cloned(),
    );
    use_rulesets(namesakes.clone());
    let ruleset_cache = &rules.cache;
    let games = Vec::from_iter(
        namesakes
            .iter()
            .filter_map(|edition| ruleset_cache.get(edition)),
    );
    let is_waiting = namesakes
        .iter()
        .any(|edition| ruleset_cache.get(edition).is_none() && !ruleset_cache.is_missing(edition));

    let picked = use_state_eq(|| None);
    let inputs = (ruleset.clone(), games.clone());
    let likeliest = use_memo(inputs.clone(), |(_, games)| project.likeliest(games));
    let chosen = picked.or(*likeliest).unwrap_or(games.len());
    // A game whose file is lost has no ids to keep, and takes the project as it is.
    let is_free = |id: &str| games.iter().all(|game| game.id() != id);
    let offered = use_memo((inputs, chosen), |_| {
        let offered = match games.get(chosen) {
            Some(game) => project.revision_of(game),
            None => project.new_game(is_free),
        };
        offered.map(Arc::new)
    });
    if is_waiting {
        return nothing();
    }
    let updates = games.iter().map(|game| format!("Update {}", game.name()));
    html! {
        <>
            if !games.is_empty() {
                <div role="radiogroup" aria-label="Game">
                    for (at, label) in updates.chain(["Make a new game".to_owned()]).enumerate() {
                        <Radio
                            group="project-game"
                            {label}
                            checked={at == chosen}
                            on_choose={picked.setter().to_callback().reform(move |()| Some(at))}
                        />
                    }
                </div>
            }
            { match &*offered {
                Ok(ruleset) => html! { <RevisionReview ruleset={ruleset.clone()} {on_back} is_project=true /> },
                Err(problem) => html! { <p class="error" role="alert">{ problem.in_full() }</p> },
            } }
        </>
    }
}

fn contents(game: &Ruleset) -> String {
    let counts = [
        count(game.classes.len(), "class"),
        count(game.presets.len(), "preset"),
        count(game.items.len(), "item"),
        count(game.stats.len(), "stat"),
    ];
    format!("It has {}.", counts.join(", "))
}
