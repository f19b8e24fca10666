//! The items that a search draws on.

use panoply_app::format::search::ItemPool;
use panoply_input::words::count;
use yew::prelude::*;

use super::{PartProps, ownership::Ownership, toggle};
use crate::components::{Button, Select, TextField};

const POOLS: [(ItemPool, &str); 4] = [
    (ItemPool::All, "All items"),
    (ItemPool::Owned, "Items that I own"),
    (ItemPool::Filtered, "Items that match a filter"),
    (ItemPool::Spare, "Items that I own and no other build wears"),
];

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
            if search.pool == ItemPool::Filtered {
                <TextField
                    label="Filter"
                    value={search.filter.clone()}
                    on_input={props.setter(|search, text| search.filter = text)}
                />
                <small class="hint">
                    { "Words of a name, kind, type, rarity or set: “rare, epic” takes both, and “-legendary” all else." }
                </small>
            }
            if search.pool != ItemPool::All {
                <p class="hint" aria-live="polite">
                    { format!("{}, with what you wear.", count(study.pool(search).len(), "item")) }
                </p>
            }
            if matches!(search.pool, ItemPool::Owned | ItemPool::Spare) {
                <Ownership study={study.clone()} />
            }
            if !search.excluded.is_empty() {
                <div class="actions">
                    for id in search.excluded.iter().cloned() {
                        <Button
                            label={format!("Allow {}", name_of(&id))}
                            icon="undo"
                            on_press={props.setter(move |search, ()| toggle(&mut search.excluded, &id))}
                        />
                    }
                </div>
            }
        </>
    }
}
