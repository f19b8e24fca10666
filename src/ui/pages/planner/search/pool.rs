//! The items that a search draws on.

use yew::prelude::*;

use super::{PartProps, toggle};
use crate::{
    format::search::Pool,
    planner::fold,
    study::Study,
    ui::{
        components::{Button, Checkbox, FieldKind, Select, ShowMore, TextField},
        state::{GameAction, Shared, use_dispatch},
    },
    words::count,
};

const POOLS: [(Pool, &str); 3] = [
    (Pool::All, "All items"),
    (Pool::Owned, "Items that I own"),
    (Pool::Filtered, "Items that match a filter"),
];
const PAGE: usize = 30;

#[component]
pub fn PoolField(props: &PartProps) -> Html {
    let PartProps { study, search, .. } = props;
    let name_of = |id: &String| {
        study
            .ruleset
            .names
            .items
            .get(id)
            .map_or(id.clone(), |at| study.ruleset.items[at].name.to_string())
    };
    html! {
        <>
            <Select
                label="Draw on"
                options={POOLS.map(|(_, label)| label.to_owned()).to_vec()}
                chosen={search.pool as usize}
                on_change={props.setter(|search, at: usize| search.pool = POOLS[at].0)}
            />
            if search.pool == Pool::Filtered {
                <TextField
                    label="Filter"
                    value={search.filter.clone()}
                    on_input={props.setter(|search, text| search.filter = text)}
                />
                <small class="hint">
                    { "Words of a name, kind, type, rarity or set: “rare, epic” takes both, and “-legendary” all else." }
                </small>
            }
            if search.pool != Pool::All {
                <p class="hint" aria-live="polite">
                    { format!("{}, and what you wear.", count(study.pool(search).len(), "item")) }
                </p>
            }
            if search.pool == Pool::Owned && !study.is_classic() {
                <Ownership study={study.clone()} />
            }
            if !search.excluded.is_empty() {
                <div class="actions">
                    for id in search.excluded.iter().cloned() {
                        <Button
                            label={format!("Allow {}", name_of(&id))}
                            icon="undo"
                            on_press={props.setter(move |it, ()| toggle(&mut it.excluded, &id))}
                        />
                    }
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnershipProps {
    study: Shared<Study>,
}

/// The ticks hold for all of the game's builds.
#[component]
fn Ownership(OwnershipProps { study }: &OwnershipProps) -> Html {
    let (dispatch, search, limit) = (use_dispatch(), use_state_eq(String::new), use_state(|| PAGE));
    let (wanted, shown) = (fold(&search), *limit);
    let listed = study
        .stock
        .items()
        .iter()
        .filter(|it| wanted.split_whitespace().all(|term| it.words.contains(term)));
    let found: Vec<_> = listed.map(|it| &it.item).collect();
    html! {
        <div class="stack" role="group" aria-label="Items that I own">
            <TextField
                label="Find an item to tick"
                kind={FieldKind::Search}
                value={(*search).clone()}
                on_input={search.setter().to_callback()}
            />
            <div class="owned">
                for item in found.iter().take(shown) {
                    <Checkbox
                        label={item.name.to_string()}
                        checked={study.owns(item)}
                        disabled={item.written.is_some()}
                        on_toggle={dispatch.sends(GameAction::ToggleOwned(item.id.clone()))}
                    />
                }
                <ShowMore {shown} total={found.len()} on_more={move |()| limit.set(shown + PAGE)} />
            </div>
        </div>
    }
}
