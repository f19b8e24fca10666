//! The open part of the build, and the search, filters and order of the list of items.

use std::rc::Rc;

use panoply_app::character::{BuildPart, ListQuery, ListSource, View};
use panoply_rules::Text;
use yew::prelude::*;

use crate::state::use_provided_reducer;

#[derive(Clone, Default, PartialEq)]
pub struct ItemQuery {
    /// The fingerprint of the ruleset that it was made for.
    edition: Option<Text>,
    pub part: BuildPart,
    pub query: ListQuery,
}

pub enum QueryAction {
    Open(BuildPart),
    Search(String),
    ToggleUsable,
    ToggleMods,
    SetSource(ListSource),
    /// With whether the chosen type goes in that slot.
    SetSlot(Option<usize>, bool),
    /// Lists what fits a slot, or everything again.
    ToggleSlot(usize),
    SetType(Option<Text>),
    SetSet(Option<usize>),
    /// At this place among those that are asked for.
    SetMerit(usize, Option<usize>),
    SetGain(usize),
    SetOrder(usize),
    ClearFilters,
}

/// The query for this character's game, and the callback that changes it.
#[hook]
pub fn use_query(view: &View) -> (ItemQuery, Callback<QueryAction>) {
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
    fn for_edition(&self, edition: &Option<Text>) -> Self {
        if self.edition == *edition {
            self.clone()
        } else {
            Self::default()
        }
    }
}

impl Reducible for ItemQuery {
    type Action = (Option<Text>, QueryAction);

    fn reduce(self: Rc<Self>, (edition, action): Self::Action) -> Rc<Self> {
        let Self {
            mut part,
            mut query,
            ..
        } = self.for_edition(&edition);
        match action {
            QueryAction::Open(opened) => part = opened,
            QueryAction::Search(text) => query.search = text,
            QueryAction::ToggleUsable => query.usable_only ^= true,
            QueryAction::SetSource(source) => query.source = source,
            QueryAction::ToggleMods => {
                query = ListQuery {
                    lists_mods: !query.lists_mods,
                    source: query.source,
                    order: query.order,
                    gain: query.gain,
                    ..ListQuery::default()
                }
            }
            QueryAction::SetSlot(slot, keeps_type) => {
                query.slot = slot;
                query.item_type.take_if(|_| !keeps_type);
            }
            QueryAction::ToggleSlot(slot) => {
                query.lists_mods = false;
                (query.slot, query.item_type) = ((query.slot != Some(slot)).then_some(slot), None);
            }
            QueryAction::SetType(item_type) => query.item_type = item_type,
            QueryAction::SetSet(set) => query.set = set,
            QueryAction::SetMerit(at, merit) => {
                let later = query.merits.split_off(at.min(query.merits.len()));
                query.merits.extend(merit);
                query.merits.extend(later.into_iter().skip(1));
            }
            QueryAction::SetGain(gain) => query.gain = Some(gain),
            QueryAction::SetOrder(order) => {
                query.order = order;
                query.gain = None;
            }
            QueryAction::ClearFilters => {
                query = ListQuery {
                    order: query.order,
                    gain: query.gain,
                    ..ListQuery::default()
                }
            }
        }
        Rc::new(Self {
            edition,
            part,
            query,
        })
    }
}
