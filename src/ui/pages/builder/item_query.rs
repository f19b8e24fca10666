//! The search, filters and order of the list of items.

use std::rc::Rc;

use panoply_app::character::{ListQuery, View};
use panoply_rules::Text;
use yew::prelude::*;

use crate::state::use_provided_reducer;

#[derive(Default, PartialEq)]
pub struct ItemQuery {
    /// The fingerprint of the ruleset that it was made for.
    edition: Option<Text>,
    query: ListQuery,
}

pub enum QueryAction {
    Search(String),
    ToggleUsable,
    /// With whether the chosen type goes in that slot.
    SetSlot(Option<usize>, bool),
    /// Lists what fits a slot, or everything again.
    ToggleSlot(usize),
    SetType(Option<Text>),
    SetMerit(Option<usize>),
    SetOrder(usize),
    ClearFilters,
}

/// The query for this character's game, and the callback that changes it.
#[hook]
pub fn use_query(view: &View) -> (ListQuery, Callback<QueryAction>) {
    let state = use_provided_reducer::<ItemQuery>();
    let edition = view
        .build()
        .edition()
        .map(|edition| edition.fingerprint.clone());
    let query = state.for_edition(&edition);
    let send = use_callback((state.dispatcher(), edition), |action, (state, edition)| {
        state.dispatch((edition.clone(), action))
    });
    (query, send)
}

impl ItemQuery {
    fn for_edition(&self, edition: &Option<Text>) -> ListQuery {
        if self.edition == *edition {
            self.query.clone()
        } else {
            ListQuery::default()
        }
    }
}

impl Reducible for ItemQuery {
    type Action = (Option<Text>, QueryAction);

    fn reduce(self: Rc<Self>, (edition, action): Self::Action) -> Rc<Self> {
        let mut query = self.for_edition(&edition);
        match action {
            QueryAction::Search(text) => query.search = text,
            QueryAction::ToggleUsable => query.usable_only ^= true,
            QueryAction::SetSlot(slot, keeps_type) => {
                query.slot = slot;
                query.item_type.take_if(|_| !keeps_type);
            }
            QueryAction::ToggleSlot(slot) => {
                (query.slot, query.item_type) = ((query.slot != Some(slot)).then_some(slot), None);
            }
            QueryAction::SetType(item_type) => query.item_type = item_type,
            QueryAction::SetMerit(merit) => query.merit = merit,
            QueryAction::SetOrder(order) => query.order = order,
            QueryAction::ClearFilters => {
                query = ListQuery {
                    order: query.order,
                    ..ListQuery::default()
                }
            }
        }
        Rc::new(Self { edition, query })
    }
}
