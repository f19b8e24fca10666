//! Making the party what a study advises.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    hero::Hero,
    ui::{
        components::Button,
        state::{ArenaAction, ArenaState, Member, use_dispatch, use_session, use_shared},
    },
};

/// Advice is only for the party that was studied.
#[hook]
pub fn use_is_current(studied: &[Arc<Hero>]) -> bool {
    use_shared::<ArenaState>().lineup.heroes(&use_session()) == studied
}

#[derive(PartialEq, Properties)]
pub struct ApplyButtonProps {
    pub what: AttrValue,
    pub party: Vec<Arc<Hero>>,
    pub disabled: bool,
}

#[component]
pub fn ApplyButton(ApplyButtonProps { what, party, disabled }: &ApplyButtonProps) -> Html {
    let on_press = use_dispatch()
        .sends(ArenaAction::Refit { party: party.clone(), notice: format!("Applied: {what}.") });
    html! { <Button label="Apply" about={what} disabled={*disabled} {on_press} /> }
}

#[derive(PartialEq, Properties)]
pub struct ApplyNoteProps {
    pub is_current: bool,
}

#[component]
pub fn ApplyNote(ApplyNoteProps { is_current }: &ApplyNoteProps) -> Html {
    let has_ready =
        use_shared::<ArenaState>().lineup.members.iter().any(|it| matches!(it, Member::Ready(_)));
    html! {
        if !is_current {
            <p class="hint">{ "The party has changed since. Ask again for fresh advice." }</p>
        } else if has_ready {
            <p class="hint">
                { "A ready-made hero who changes is saved as a new build of yours." }
            </p>
        }
    }
}
