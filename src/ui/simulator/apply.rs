//! Making the party what a study advises, in one step that can be taken back.

use std::sync::Arc;

use crate::{
    hero::Hero,
    session::Refit,
    ui::{
        State, Ui,
        arena::Member,
        markup::Node,
        widgets::{Button, hint},
    },
};

pub struct Applied {
    refit: Refit,
    members: Vec<Member>,
}

/// Advice is only for the party that was studied.
pub fn is_current(state: &State, studied: &[Arc<Hero>]) -> bool {
    state.arena.lineup.heroes(state).iter().map(|(_, hero)| hero).eq(studied)
}

pub fn note(ui: &Ui, is_current: bool) -> Node {
    let has_ready = ui.arena.lineup.members.iter().any(|it| matches!(it, Member::Ready(_)));
    match is_current {
        false => hint("The party has changed since. Ask again for fresh advice."),
        true if has_ready => {
            hint("A ready-made hero who changes is saved as a new build of yours.")
        }
        true => Node::default(),
    }
}

pub fn button(ui: &Ui, what: &str, party: &[Arc<Hero>], is_enabled: bool) -> Node {
    let (button, party) = (Button::new("Apply").about(what), party.to_vec());
    let notice = format!("Applied: {what}.");
    button.enabled(is_enabled).click(ui, move |state| apply(state, &party, notice.clone()))
}

fn apply(state: &mut State, party: &[Arc<Hero>], notice: String) {
    let (before, mut refit) = (state.arena.lineup.heroes(state), Refit::default());
    let mut members = Vec::new();
    for ((member, old), new) in before.iter().zip(party) {
        // A build that stands in the party twice cannot change in one place only.
        let is_alone = before.iter().filter(|(other, _)| other == member).count() == 1;
        let key = match member {
            Member::Build(key) if is_alone => Some(key),
            _ => None,
        };
        members.push(match old == new {
            true => member.clone(),
            false => Member::Build(state.session.refit(&mut refit, key, new.clone())),
        });
    }
    let members = std::mem::replace(&mut state.arena.lineup.members, members);
    state.simulator.applied = Some(Applied { refit, members });
    state.offer_undo(notice, |state| {
        if let Some(Applied { refit, members }) = state.simulator.applied.take() {
            state.session.undo_refit(refit);
            state.arena.lineup.members = members;
        }
    });
}
