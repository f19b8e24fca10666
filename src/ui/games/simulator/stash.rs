//! Choosing what the stash holds.

use std::sync::Arc;

use panoply_app::{
    character::{ItemView, ListQuery, View},
    format::RulesetBuild,
    session::{AvailableContent, ItemReference},
};
use panoply_classic::{Hero, Item, content};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::setup::Section;
use crate::{
    components::{Button, Checkbox, FieldKind, ItemLine, TextField},
    games::context::use_saves,
};

const MATCHES: usize = 6;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stash {
    has_worn: bool,
    has_catalogue: bool,
    has_own: bool,
    picked: Vec<ItemReference>,
}

impl Default for Stash {
    fn default() -> Self {
        Self {
            has_worn: true,
            has_catalogue: true,
            has_own: false,
            picked: Vec::new(),
        }
    }
}

impl Stash {
    pub fn items(&self, party: &[Arc<Hero>], available: &AvailableContent) -> Vec<Item> {
        let picked = self
            .picked
            .iter()
            .filter_map(|reference| reference.on_offer(available));
        let mut items: Vec<Item> = picked.cloned().collect();
        if self.has_catalogue {
            items.extend_from_slice(content::catalogue());
        }
        if self.has_own {
            items.extend(available.own_items.iter().map(|(_, item)| item.clone()));
        }
        for hero in party.iter().filter(|_| self.has_worn) {
            for item in hero.equipment.iter().filter_map(|(_, item)| item.as_ref()) {
                if !items.contains(item) {
                    items.push(item.clone());
                }
            }
        }
        items
    }
}

#[derive(PartialEq, Properties)]
pub struct StashPickerProps {
    pub stash: Stash,
    pub on_change: Callback<Stash>,
}

#[component]
pub fn StashPicker(StashPickerProps { stash, on_change }: &StashPickerProps) -> Html {
    let saves = use_saves();
    let search = use_state_eq(String::new);
    let becomes = |stash: Stash| on_change.reform(move |()| stash.clone());
    let with_picked = |picked: Vec<ItemReference>| {
        becomes(Stash {
            picked,
            ..stash.clone()
        })
    };
    let query = ListQuery {
        search: (*search).clone(),
        ..ListQuery::default()
    };
    let found = (!search.trim().is_empty()).then(|| {
        let build = Arc::new(RulesetBuild::from(&**saves.hero()));
        View::offering(&build, saves.content().offered_items().clone()).browse(&query)
    });
    let with_reference = |at: &usize| {
        let item = &saves.content().items[*at];
        (item, ItemReference::of(item, saves.content()))
    };
    html! {
        <Section name="Stash">
            <div class="actions">
                <Checkbox
                    label="What the party wears"
                    checked={stash.has_worn}
                    on_toggle={becomes(Stash { has_worn: !stash.has_worn, ..stash.clone() })}
                />
                <Checkbox
                    label="The whole catalogue"
                    checked={stash.has_catalogue}
                    on_toggle={becomes(Stash { has_catalogue: !stash.has_catalogue, ..stash.clone() })}
                />
                <Checkbox
                    label="My own items"
                    checked={stash.has_own}
                    on_toggle={becomes(Stash { has_own: !stash.has_own, ..stash.clone() })}
                />
                <TextField
                    label="Add single items"
                    kind={FieldKind::Search}
                    value={query.search}
                    on_input={search.setter().to_callback()}
                />
            </div>
            if found.as_ref().is_some_and(Vec::is_empty) {
                <p class="hint">{ "No item matches. Try a shorter search." }</p>
            } else if let Some(found) = found {
                <ul class="charts">
                    for (item, pick) in found.iter().take(MATCHES).map(with_reference) {
                        <li class="line">
                            <ItemLine item={ItemView::from(item)} />
                            <Button
                                label="Add"
                                about={item.name().to_owned()}
                                disabled={stash.picked.contains(&pick)}
                                on_press={with_picked([&stash.picked[..], &[pick]].concat())}
                            />
                        </li>
                    }
                </ul>
            }
            <div class="actions">
                for (at, item) in stash.picked.iter().enumerate() {
                    <Button
                        key={at}
                        label={item.name(saves.content()).to_owned()}
                        about="(remove)"
                        icon="close"
                        on_press={with_picked([&stash.picked[..at], &stash.picked[at + 1..]].concat())}
                    />
                }
            </div>
            <p class="hint">
                { "There is one of each item, or one for each hero who wears it now." }
            </p>
        </Section>
    }
}
