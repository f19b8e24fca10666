//! The library of builds.

mod backup;
mod build_card;
mod own_builds;
mod recently_deleted;
mod rename_form;
mod set_aside;

use std::sync::Arc;

pub use backup::BackupButton;
use backup::BackupPanel;
use build_card::BuildCard;
use own_builds::OwnBuilds;
pub use recently_deleted::RecentlyDeleted;
pub use rename_form::RenameForm;
pub use set_aside::DownloadUnreadable;
use set_aside::SetAsidePanel;
use yew::prelude::*;

use crate::{
    session::{new_hero, starters},
    ui::{
        components::{Button, PageTitle, Panel},
        state::{LibraryAction, use_action, use_dispatch},
    },
};

#[component]
pub fn BuildsPage() -> Html {
    let create = use_action(|()| LibraryAction::Create(Box::new(new_hero())));
    html! {
        <div class="stack">
            <PageTitle text="Builds">
                <Button label="New build" icon="plus" primary=true on_press={create} />
            </PageTitle>
            <OwnBuilds />
            <RecentlyDeleted />
            <SetAsidePanel />
            <StarterBuilds />
            <BackupPanel />
        </div>
    }
}

#[component]
fn StarterBuilds() -> Html {
    let dispatch = use_dispatch();
    html! {
        <Panel title="Starter builds">
            <p class="hint">
                { "Ready-made, in the best gear for their level. One click makes one yours." }
            </p>
            <ul class="cards">
                for hero in starters() {
                    <BuildCard hero={Arc::new(hero.clone())}>
                        <Button
                            label="Use starter"
                            about={hero.name().to_owned()}
                            on_press={dispatch.sends(LibraryAction::Create(Box::new(hero.clone())))}
                        />
                    </BuildCard>
                }
            </ul>
        </Panel>
    }
}
