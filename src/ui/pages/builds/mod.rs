//! The library of builds.

mod backup;
mod build_card;
mod games;
mod own_builds;
mod recently_deleted;
mod rename_form;
mod set_aside;

pub use backup::BackupButton;
use backup::BackupPanel;
use build_card::BuildCard;
use games::GamesPanel;
pub use games::download_ruleset;
use own_builds::OwnBuilds;
pub use recently_deleted::RecentlyDeleted;
pub use rename_form::RenameForm;
use set_aside::SetAsidePanel;
pub use set_aside::download_unreadable;
use yew::prelude::*;

use crate::{
    components::{Button, PageTitle, Panel, nothing},
    site,
    state::{LibraryAction, use_dispatch, use_games, use_library, use_rules, use_save_status},
};

#[component]
pub fn BuildsPage() -> Html {
    let dispatch = use_dispatch();
    let games = use_games();
    let library = use_library();
    // Listing reads the store, which is not worth doing between the slices of long work.
    let settled = use_save_status()
        .progress
        .is_none()
        .then(|| library.clone());
    let trash = use_memo(settled, |_| library.trash_lines());
    let create =
        dispatch.callback(move |()| LibraryAction::Create(games.new_build(games.open().0).into()));
    html! {
        <div class="stack">
            <PageTitle text="Builds">
                <Button label="New build" icon="plus" primary=true on_press={create} />
            </PageTitle>
            <OwnBuilds />
            <RecentlyDeleted entries={Vec::clone(&trash)} />
            <SetAsidePanel />
            <StarterBuilds />
            if site::game().is_none() { <GamesPanel /> }
            <BackupPanel />
        </div>
    }
}

/// Those of the open build's game.
#[component]
fn StarterBuilds() -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let games = use_games();
    let starters = use_memo(rules.offered_items.clone(), |_| {
        games.starters(&rules.cache)
    });
    if starters.is_empty() {
        return nothing();
    }
    html! {
        <Panel title="Starter builds">
            <p class="hint">
                { format!("Ready-made for {}. One click makes one yours.", games.open().1) }
            </p>
            <ul class="cards">
                for build in starters.iter() {
                    <BuildCard build={build.clone()}>
                        <Button
                            label="Use starter"
                            about={build.name().to_string()}
                            on_press={dispatch.sends(LibraryAction::Create(build.clone()))}
                        />
                    </BuildCard>
                }
            </ul>
        </Panel>
    }
}
