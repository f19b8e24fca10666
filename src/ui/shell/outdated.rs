//! The offer to bring builds and encounters up to date, with what that would do to each.

use panoply_app::{format::Difference, session::Update};
use yew::prelude::*;

use crate::{
    components::{Button, gain, nothing},
    state::{LibraryAction, use_dispatch, use_outdated},
};

/// How many of the updates are spelt out. They come with the greatest loss first.
const LISTED: usize = 20;

/// It stays at the top of the window, since the edit may have been made far down the page.
#[component]
pub fn OutdatedOffer() -> Html {
    let dispatch = use_dispatch();
    let outdated = use_outdated();
    let Some(outdated) = outdated else {
        return nothing();
    };
    let has = |is_build: bool| {
        let mut updates = outdated.updates.iter();
        updates.any(|update| update.before.build().is_some() == is_build)
    };
    let has_builds = has(true);
    let has_encounters = has(false);
    let (what, accept) = match (outdated.is_deletion, has_builds, has_encounters) {
        (true, ..) => ("What you deleted", "Unequip it there"),
        (_, true, false) => ("The earlier version", "Update the builds"),
        (_, false, _) => ("The earlier version", "Update the encounters"),
        _ => ("The earlier version", "Update them all"),
    };
    html! {
        <aside class="banner outdated" aria-label="Offer to update">
            <div class="effects" role="status" tabindex="0">
                <p>{ format!("{what} is still in {}.", outdated.describe()) }</p>
                <ul>
                    for update in outdated.updates.iter().take(LISTED) {
                        <li>{ effect(update) }</li>
                    }
                    if outdated.updates.len() > LISTED {
                        <li>{ format!("And {} more.", outdated.updates.len() - LISTED) }</li>
                    }
                </ul>
            </div>
            <div class="actions">
                <Button
                    label={accept}
                    primary=true
                    on_press={dispatch.sends(LibraryAction::AcceptUpdate)}
                />
                <Button
                    label="Leave as is"
                    on_press={dispatch.sends(LibraryAction::DeclineUpdate)}
                />
            </div>
        </aside>
    }
}

fn effect(update: &Update) -> Html {
    let Update { before, after, .. } = update;
    let change = match update.headline() {
        Some((step, change)) => html! {
            <>
                { step }{ " " }{ gain(change) }
                for loss in update.losses() { <p>{ " " }{ loss }</p> }
            </>
        },
        None => {
            let line = |Difference { field, old, new }| format!("{field}: {old} → {new}");
            Vec::from_iter(
                before
                    .differences(after, &Default::default())
                    .into_iter()
                    .map(line),
            )
            .join(". ")
            .into()
        }
    };
    html! { <><b>{ format!("{}: ", before.name()) }</b>{ change }</> }
}
