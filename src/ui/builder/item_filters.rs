//! Search, filters and order for the list of items.

use crate::{
    hero::{ArmorType, Keyword, Slot, WeaponType, capitalized},
    ui::{
        Ui,
        markup::Node,
        widgets::{Input, checkbox, keyword_select, row, select},
    },
};

pub fn view(ui: &Ui) -> Node {
    let query = &ui.builder.query;
    let types = match query.slot {
        Some(Slot::Weapon) => WeaponType::IDS.to_vec(),
        Some(_) => ArmorType::IDS.to_vec(),
        None => [WeaponType::IDS, ArmorType::IDS].concat(),
    };
    let chosen_type = types.iter().position(|id| Some(*id) == query.item_type);
    let search = Input::new("Search items", "search", &query.search);
    let toggle = ui.app.click(|state| state.builder.query.usable_only ^= true);
    row(
        "filters",
        vec![
            search.input(ui, |state, text| state.builder.query.search = text),
            checkbox("Usable now", query.usable_only, toggle),
            select(
                ui,
                "Slot",
                &any_or(Slot::IDS),
                after_any(query.slot.map(Slot::index)),
                |state, at| {
                    let query = &mut state.builder.query;
                    query.slot = at.checked_sub(1).map(|at| Slot::ALL[at]);
                    let is_weapon = query.slot.map(|slot| slot == Slot::Weapon);
                    query.item_type.take_if(|id| is_weapon == Some(!WeaponType::IDS.contains(id)));
                },
            ),
            select(ui, "Type", &any_or(&types), after_any(chosen_type), move |state, at| {
                state.builder.query.item_type = at.checked_sub(1).map(|at| types[at]);
            }),
            keyword_select(ui, "Sort by", query.order, |state, order| {
                state.builder.query.order = order
            }),
        ],
    )
}

fn any_or(ids: &[&str]) -> Vec<String> {
    ["any"].iter().chain(ids).map(|id| capitalized(id)).collect()
}

fn after_any(position: Option<usize>) -> usize {
    position.map_or(0, |at| at + 1)
}
