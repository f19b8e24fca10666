use panoply_app::character::{Filters, ListQuery, ListSource, View};
use panoply_input::words::capitalized;
use yew::prelude::*;

use super::item_query::QueryAction;
use crate::{
    components::{Button, Checkbox, FieldKind, Select, TextField},
    state::{Focus, InventoryAction, use_dispatch, use_focus_target, use_rules},
};

const MOST_MERITS: usize = 6;
const SOURCES: [(ListSource, &str); 3] = [
    (ListSource::All, "All"),
    (ListSource::Owned, "Inventory"),
    (ListSource::Spare, "Inventory, less what other builds wear"),
];

#[derive(PartialEq, Properties)]
pub struct ItemFiltersProps {
    pub view: View,
    pub query: ListQuery,
    pub on_query: Callback<QueryAction>,
}

/// No edit of the build changes the filters, so their long lists are drawn only for a new query.
#[component]
pub fn ItemFilters(
    ItemFiltersProps {
        view,
        query,
        on_query,
    }: &ItemFiltersProps,
) -> Html {
    let node = use_focus_target(Focus::ItemSearch);
    let dispatch = use_dispatch();
    let offered_items = use_rules().offered_items;
    let filters = use_memo((offered_items, query.slot), |(_, slot)| view.filters(*slot));
    let controls = use_memo(
        (filters.clone(), query.clone(), on_query.clone()),
        |(filters, query, send)| {
            let Filters {
                slots,
                types,
                sets,
                gains,
                merits,
                orders,
            } = &**filters;
            // The first option of each filter is "Any".
            let any_or = |labels: Vec<String>| [vec!["Any".to_owned()], labels].concat();
            let place = |chosen: Option<usize>| chosen.map_or(0, |at| at + 1);
            let shown_gain = view.shown_gain(query);
            let has_sockets = view.has_sockets();
            let has_inventory = view.takes_extras();
            let set_source = move |at: usize| {
                let (source, _) = SOURCES[at];
                if source == ListSource::Spare {
                    dispatch.send(InventoryAction::LoadBuilds);
                }
                QueryAction::SetSource(source)
            };
            let is_simple = view.parts().is_empty();
            // Each merit that is asked for, and room for one more.
            let wanted = query.merits.iter().copied().map(Some).chain([None]);
            let wanted = wanted.take(if merits.is_empty() { 0 } else { MOST_MERITS });
            let view = view.clone();
            let item_type = query.item_type.clone();
            let listed = types.clone();
            let set_slot = move |at: usize| {
                let slot = at.checked_sub(1);
                QueryAction::SetSlot(
                    slot,
                    item_type
                        .as_ref()
                        .is_none_or(|item_type| view.filters(slot).types.contains(item_type)),
                )
            };
            let set_type = move |at: usize| {
                QueryAction::SetType(at.checked_sub(1).map(|at| listed[at].clone()))
            };
            html! {
                <div class={classes!("filters", has_sockets.then_some("with-mods"))}>
                    <TextField
                        {node}
                        label="Search items"
                        kind={FieldKind::Search}
                        value={query.search.clone()}
                        on_input={send.reform(QueryAction::Search)}
                    />
                    <Checkbox
                        label="Usable now"
                        checked={query.usable_only}
                        on_toggle={send.reform(|()| QueryAction::ToggleUsable)}
                    />
                    if has_sockets {
                        <Button
                            label="Mods"
                            pressed={query.lists_mods}
                            on_press={send.reform(|()| QueryAction::ToggleMods)}
                        />
                    }
                    <Select
                        label="Slot"
                        options={any_or(slots.clone())}
                        chosen={place(query.slot)}
                        on_change={send.reform(set_slot)}
                    />
                    if !query.lists_mods {
                        <Select
                            label="Type"
                            options={any_or(types.iter().map(|item_type| capitalized(item_type)).collect())}
                            chosen={place(types.iter().position(|item_type| Some(item_type) == query.item_type.as_ref()))}
                            on_change={send.reform(set_type)}
                        />
                    }
                    if !sets.is_empty() && !query.lists_mods {
                        <Select
                            label="Set"
                            options={any_or(sets.clone())}
                            chosen={place(query.set)}
                            on_change={send.reform(|at: usize| QueryAction::SetSet(at.checked_sub(1)))}
                        />
                    }
                    if has_inventory {
                        <Select
                            label="From"
                            options={SOURCES.map(|(_, label)| label.to_owned()).to_vec()}
                            chosen={query.source as usize}
                            on_change={send.reform(set_source)}
                        />
                    }
                    for (row, merit) in wanted.enumerate() {
                        <Select
                            label={if row == 0 { "Only with" } else { "And with" }}
                            options={any_or(merits.clone())}
                            chosen={place(merit)}
                            on_change={send.reform(move |at: usize| QueryAction::SetMerit(row, at.checked_sub(1)))}
                        />
                    }
                    if !is_simple && gains.len() > 1 {
                        <Select
                            label="Gain in"
                            options={gains.clone()}
                            chosen={shown_gain}
                            on_change={send.reform(QueryAction::SetGain)}
                        />
                    }
                    <Select
                        label="Sort by"
                        options={orders.clone()}
                        chosen={query.order}
                        on_change={send.reform(QueryAction::SetOrder)}
                    />
                </div>
            }
        },
    );
    Html::clone(&controls)
}
