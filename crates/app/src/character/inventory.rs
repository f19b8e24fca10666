//! What the player owns in a build's game, as the builder lists it.

use std::sync::Arc;

use panoply_rules::{Gear, Source};

use super::{Character, ItemView, ListQuery, ListSource};
use crate::{
    format::RulesetBuild,
    session::{Belongings, Possession},
};

impl Character {
    /// What is recorded, and what this build wears.
    pub fn belongings(&self) -> Belongings {
        self.offered_items
            .belongings()
            .clone()
            .wearing(&self.loadout)
    }

    /// What other builds of the game wear.
    pub fn worn_by(&self, others: &[Arc<RulesetBuild>]) -> Belongings {
        Belongings::worn_by(&self.ruleset, others)
    }

    /// The items and mods that a search finds, each with every set of mods that the player has on it.
    pub fn inventory(
        &self,
        belongings: &Belongings,
        search: &str,
        is_owned_only: bool,
    ) -> Vec<Possession> {
        let offered_items = &self.offered_items;
        let filter = offered_items.filter(search);
        // An own piece that came in a shared build is worn, and is not on offer.
        let mut brought: Vec<&Arc<Source>> = Vec::new();
        for piece in self.worn_pieces().filter(|piece| piece.written.is_some()) {
            let is_new = offered_items.belongings().total(piece) == 0 && !brought.contains(&piece);
            if is_new && filter.takes(&offered_items.words_of(piece)) {
                brought.push(piece);
            }
        }
        let listed = offered_items.items().iter().chain(offered_items.mods());
        let found = listed.filter(|listed| filter.takes(&listed.words));

        let mut rows = Vec::new();
        for piece in brought.into_iter().chain(found.map(|listed| &listed.item)) {
            let before = rows.len();
            rows.extend(
                belongings
                    .of_item(piece)
                    .filter(|had| had.count > 0)
                    .cloned(),
            );
            if rows.len() == before && !is_owned_only {
                rows.push(belongings.of(&Gear::from(piece)));
            }
        }
        rows
    }

    /// With its mods in its name.
    pub fn gear_view(&self, gear: &Gear) -> ItemView {
        ItemView {
            name: gear.title().into(),
            ..self.item_view(&gear.item)
        }
    }

    /// Whether the list has the piece, where it keeps to the inventory. What the build wears always counts.
    pub(super) fn is_at_hand(&self, piece: &Source, query: &ListQuery) -> bool {
        let lent = match (query.source, &query.worn_elsewhere) {
            (ListSource::All, _) => return true,
            (ListSource::Spare, Some(elsewhere)) => elsewhere.total(piece),
            _ => 0,
        };
        self.offered_items.belongings().total(piece) > lent
            || self.worn_pieces().any(|worn| **worn == *piece)
    }

    fn worn_pieces(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.loadout.worn.iter().flatten().flat_map(Gear::sources)
    }
}
