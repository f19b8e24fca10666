//! The search, filters and order of the list of items.

use std::{ops::Deref, rc::Rc};

use yew::Reducible;

use crate::{
    hero::{ArmorType, Keyword, Slot, WeaponType},
    planner::{Order, Query},
};

#[derive(Default, PartialEq)]
pub struct ItemQuery(Query);

pub enum QueryAction {
    Search(String),
    ToggleUsable,
    SetSlot(Option<Slot>),
    /// Lists what fits a slot, or everything again.
    ToggleSlot(Slot),
    SetType(Option<&'static str>),
    SetOrder(Order),
    ClearFilters,
}

impl Deref for ItemQuery {
    type Target = Query;

    fn deref(&self) -> &Query {
        &self.0
    }
}

/// The types of item that a slot takes.
pub fn types_for(slot: Option<Slot>) -> Vec<&'static str> {
    match slot {
        Some(Slot::Weapon) => WeaponType::IDS.to_vec(),
        Some(_) => ArmorType::IDS.to_vec(),
        None => [WeaponType::IDS, ArmorType::IDS].concat(),
    }
}

impl Reducible for ItemQuery {
    type Action = QueryAction;

    fn reduce(self: Rc<Self>, action: QueryAction) -> Rc<Self> {
        let mut query = self.0.clone();
        match action {
            QueryAction::Search(text) => query.search = text,
            QueryAction::ToggleUsable => query.usable_only ^= true,
            QueryAction::SetSlot(slot) => {
                query.slot = slot;
                query.item_type.take_if(|id| !types_for(slot).contains(id));
            }
            QueryAction::ToggleSlot(slot) => {
                (query.slot, query.item_type) = ((query.slot != Some(slot)).then_some(slot), None);
            }
            QueryAction::SetType(item_type) => query.item_type = item_type,
            QueryAction::SetOrder(order) => query.order = order,
            QueryAction::ClearFilters => query = Query { order: query.order, ..Query::default() },
        }
        Rc::new(Self(query))
    }
}
