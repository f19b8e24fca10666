//! Lasting messages about games and their rulesets.

use panoply_app::{
    built_in::{CLASSIC_ID, present_edition},
    character::Revision,
};
use yew::prelude::*;

use super::banners::Banner;
use crate::{
    components::{Button, gain, nothing},
    pages::builds::BackupButton,
    state::{
        AddOnChange, AddOnRequest, GameAction, ImportAction, Shared, use_current_build,
        use_dispatch, use_games, use_rules,
    },
};

/// How many of an update's changes are listed.
const LISTED: usize = 200;

#[component]
pub fn UnsavedRulesets() -> Html {
    let rules = use_rules();
    let names: Vec<&str> = rules
        .cache
        .unsaved()
        .map(|(ruleset, _)| ruleset.name())
        .collect();
    let text = format!(
        "This browser would not store the ruleset of {}. It works until this tab closes, and saving \
        is tried again by itself. Download a backup to be safe.",
        names.join(", "),
    );
    html! { <Banner role="alert" {text}><BackupButton label="Download a backup" /></Banner> }
}

/// For the games' pages, while a build of another game is open.
#[component]
pub fn ClassicOnly() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let build = &current.build;
    let hero = current.hero();
    let text = format!(
        "The games play Classic heroes, and “{}” is for {}.",
        build.name, build.edition.name
    );
    html! {
        <Banner role="status" {text}>
            <Button
                label={format!("Play as {}", hero.name())}
                primary=true
                on_press={dispatch.sends(GameAction::Switch(CLASSIC_ID.to_owned()))}
            />
        </Banner>
    }
}

/// For a built-in game that has been revised since its add-ons were applied.
#[component]
pub fn RevisedBase() -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let games = use_games();
    let (id, name) = games.open();
    let game = games
        .edition_of(id)
        .and_then(|edition| rules.cache.get(&edition));
    let base = game.and_then(|game| game.base_fingerprint.clone());
    if base
        .zip(present_edition(id))
        .is_none_or(|(base, present)| base == present.fingerprint)
    {
        return nothing();
    }
    let request = Shared::new(AddOnRequest {
        game: id.to_owned(),
        change: AddOnChange::Renew,
    });
    html! {
        <Banner role="status" text={format!("{name} has a new revision, and your add-ons can move to it.")}>
            <Button label="See what changes" on_press={dispatch.sends(ImportAction::ChangeAddOns(request))} />
        </Banner>
    }
}

/// What the ruleset at hand would change for the open build, if that was made with another.
#[component]
pub fn EditionNews() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let rules = use_rules();
    let games = use_games();
    let put_off = use_state(|| None);
    let build = &current.build;
    let ruleset_cache = &rules.cache;
    let Some(edition) = games.newer_edition() else {
        let text = format!(
            "This build came with only the part of {} that it uses. For the other classes and items, import the ruleset.",
            build.edition.name,
        );
        let import = html! {
            <Button label="Import the ruleset" on_press={dispatch.sends(ImportAction::Open)} />
        };
        return if build.edition.is_slice {
            html! { <Banner role="status" {text}>{ import }</Banner> }
        } else {
            nothing()
        };
    };
    let old = ruleset_cache.get(&build.edition);
    let asked = Some((current.key.clone(), edition.clone()));
    let is_known = old.is_some() || ruleset_cache.is_missing(&build.edition);
    let Some(new) = ruleset_cache
        .get(&edition)
        .filter(|_| is_known && *put_off != asked)
    else {
        return nothing();
    };

    let summary = match ruleset_cache.published() {
        Some(_) => format!(
            "This site now has {}. This build was made with another edition.",
            edition.title()
        ),
        None => format!(
            "You now have {}. This build was made with another edition.",
            edition.title()
        ),
    };
    let notice = format!("“{}” now uses {}.", build.name, edition.title());
    let is_comparable = old.is_some();
    let Revision {
        build,
        changes,
        losses,
    } = Revision::new(build, old, new);
    html! {
        <div class="banner outdated" role="group" aria-label="Update of the ruleset">
            <div class="effects" role="status" tabindex="0">
                <p>
                    { summary }
                    if is_comparable && changes.is_empty() {
                        { " The update brings what is new in the game, and leaves its numbers as they are." }
                    }
                </p>
                <ul class="changes">
                    for (what, change) in changes.into_iter().take(LISTED) {
                        <li>{ what }{ " " }{ gain(change) }</li>
                    }
                </ul>
                for loss in losses { <p class="problem">{ loss }</p> }
            </div>
            <div class="actions">
                <Button
                    label="Take the update"
                    primary=true
                    on_press={dispatch.sends(GameAction::Revise { build, notice })}
                />
                <Button label="Not now" on_press={move |()| put_off.set(asked.clone())} />
            </div>
        </div>
    }
}
