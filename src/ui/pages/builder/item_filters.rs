use yew::prelude::*;

use super::item_query::{ItemQuery, QueryAction, types_for};
use crate::{
    hero::{Keyword, Slot, capitalized},
    planner::Order,
    ui::{
        components::{Checkbox, FieldKind, KeywordSelect, Select, TextField},
        state::{Focus, use_focus_target, use_provided_reducer},
    },
};

#[component]
pub fn ItemFilters() -> Html {
    let (query, node) = (use_provided_reducer::<ItemQuery>(), use_focus_target(Focus::ItemSearch));
    let (send, types) = (query.dispatcher().to_callback(), types_for(query.slot));
    // The first option of each is "Any".
    let any_or = |ids: &[&str]| Vec::from_iter(["any"].iter().chain(ids).map(|id| capitalized(id)));
    let chosen_type =
        types.iter().position(|id| Some(*id) == query.item_type).map_or(0, |at| at + 1);
    let type_options = any_or(&types);
    let set_slot = |at: usize| QueryAction::SetSlot(at.checked_sub(1).map(|at| Slot::ALL[at]));
    let set_type = move |at: usize| QueryAction::SetType(at.checked_sub(1).map(|at| types[at]));
    html! {
        <div class="filters">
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
            <Select
                label="Slot"
                options={any_or(Slot::IDS)}
                chosen={query.slot.map_or(0, |slot| slot.index() + 1)}
                on_change={send.reform(set_slot)}
            />
            <Select
                label="Type"
                options={type_options}
                chosen={chosen_type}
                on_change={send.reform(set_type)}
            />
            <KeywordSelect<Order>
                label="Sort by"
                chosen={query.order}
                on_change={send.reform(QueryAction::SetOrder)}
            />
        </div>
    }
}
