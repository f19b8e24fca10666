//! The list in which a player says what they own, and how many.

use panoply_app::{
    format::{OwnGear, Record, most_copies},
    session::Possession,
    study::Study,
};
use yew::prelude::*;

use crate::{
    components::{Button, Checkbox, FieldKind, ShowMore, TextField},
    state::{GameAction, Shared, use_current_build, use_dispatch},
};

const PAGE: usize = 30;

#[derive(PartialEq, Properties)]
pub struct OwnershipProps {
    pub study: Shared<Study>,
}

/// The counts hold for all of the game's builds.
#[component]
pub fn Ownership(OwnershipProps { study }: &OwnershipProps) -> Html {
    let search = use_state_eq(String::new);
    let limit = use_state(|| PAGE);
    let is_owned_only = use_state(|| false);
    let shown = *limit;
    let found = study.gear_to_own(&search, *is_owned_only);
    let on_toggle = {
        let is_owned_only = is_owned_only.clone();
        move |()| is_owned_only.set(!*is_owned_only)
    };
    html! {
        <div class="stack" role="group" aria-label="Items that I own">
            <TextField
                label="Find an item to tick"
                kind={FieldKind::Search}
                value={(*search).clone()}
                on_input={search.setter().to_callback()}
            />
            <Checkbox label="List only what I own" checked={*is_owned_only} {on_toggle} />
            <div class="owned">
                for gear in found.iter().take(shown) {
                    <OwnedRow
                        had={study.belongings.of(gear)}
                        fewest={study.belongings.fewest(gear)}
                        most={most_copies(study.ruleset.id(), gear)}
                    />
                }
                if found.is_empty() {
                    <p class="hint">{ "No item matches." }</p>
                }
                <ShowMore {shown} total={found.len()} on_more={move |()| limit.set(shown + PAGE)} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OwnedRowProps {
    had: Possession,
    fewest: usize,
    most: usize,
}

#[component]
fn OwnedRow(OwnedRowProps { had, fewest, most }: &OwnedRowProps) -> Html {
    let dispatch = use_dispatch();
    let Possession {
        gear, count, worn, ..
    } = had;
    let game = use_current_build().build.edition.id.clone();
    let record = Record::from(OwnGear::of(game, gear, 1));
    let set = |count: usize| dispatch.sends(GameAction::SetOwned(record.clone(), count));
    let on_toggle = match gear.is_stock() {
        true => dispatch.sends(GameAction::ToggleOwned(gear.item.id.clone())),
        false => set(usize::from(*count == 0)),
    };
    let name = gear.title();
    html! {
        <div class="owned-row">
            <Checkbox
                label={if *worn > 0 { format!("{name} (worn)") } else { name.clone() }}
                checked={*count > 0}
                disabled={*count > 0 && *fewest > 0}
                {on_toggle}
            />
            if *count > 0 {
                <Button
                    label="One fewer"
                    about={name.clone()}
                    icon="minus"
                    compact=true
                    repeating=true
                    disabled={*count <= (*fewest).max(1)}
                    on_press={set(count - 1)}
                />
                <output aria-label={format!("Copies of {name}")}>{ count }</output>
                <Button
                    label="One more"
                    about={name}
                    icon="plus"
                    compact=true
                    repeating=true
                    disabled={*count >= *most}
                    on_press={set(count + 1)}
                />
            }
        </div>
    }
}
