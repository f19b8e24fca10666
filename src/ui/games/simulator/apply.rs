//! Making the party what a study advises.

use std::sync::Arc;

use panoply_classic::Hero;
use panoply_games::simulator::StudySetup;
use yew::prelude::*;

use super::{outdated::is_current, provider::use_simulator};
use crate::{
    components::{Button, nothing},
    games::{
        arena::{ArenaAction, ArenaState, Member},
        context::{use_dispatch, use_saves},
    },
    state::use_shared,
};

/// Advice holds only for the party, the encounter and the tactics that were studied.
#[hook]
pub fn use_is_current(studied: &StudySetup) -> bool {
    let tactic = use_simulator().settings.tactic();
    is_current(
        studied,
        &use_shared::<ArenaState>().lineup,
        &use_saves(),
        tactic,
    )
}

#[derive(PartialEq, Properties)]
pub struct ApplyButtonProps {
    pub what: AttrValue,
    pub party: Vec<Arc<Hero>>,
    pub disabled: bool,
}

#[component]
pub fn ApplyButton(
    ApplyButtonProps {
        what,
        party,
        disabled,
    }: &ApplyButtonProps,
) -> Html {
    let on_press = use_dispatch().sends(ArenaAction::Refit {
        party: party.clone(),
        notice: format!("Applied: {what}."),
    });
    html! { <Button label="Apply" about={what} disabled={*disabled} {on_press} /> }
}

#[component]
pub fn ApplyNote() -> Html {
    let party = use_shared::<ArenaState>().lineup.party(&use_saves());
    let has_ready = party
        .iter()
        .any(|(member, _)| matches!(member, Member::Ready(_)));
    html! {
        if has_ready {
            <p class="hint">
                { "A ready-made hero who changes is saved as a new build of yours." }
            </p>
        } else {
            { nothing() }
        }
    }
}
