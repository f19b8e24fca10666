//! The gear that a search draws on, and how many there are of each piece.

use panoply_classic::planner::ItemFilter;
use panoply_input::words::{count, fold, join_words};
use panoply_optimizer::Query;
use panoply_rules::{Gear, Loadout};

use super::{CheckedSearch, Study};
use crate::format::search::{ItemPool, Search};

impl Study {
    /// Each piece that a search could advise, with its count if there is an end to it.
    pub fn pool(&self, search: &Search) -> Vec<(Gear, Option<usize>)> {
        let filter = self.offered_items.filter(&search.filter);
        let items = self
            .offered_items
            .items()
            .iter()
            .filter(|listed| match search.pool {
                ItemPool::All => true,
                ItemPool::Owned | ItemPool::Spare => false,
                ItemPool::Filtered => filter.takes(&listed.words),
            });
        let stock = items.map(|listed| Gear::from(&listed.item));
        let stock = stock.filter(|gear| gear.is_stock() && !is_excluded(search, gear));
        let counted = self.belongings.all().filter_map(|had| {
            let copies = self
                .copies(search, &filter, &had.gear)
                .filter(|copies| *copies > 0)?;
            Some((had.gear.clone(), Some(copies)))
        });
        counted.chain(stock.map(|gear| (gear, None))).collect()
    }

    /// The items that a text finds, each without mods and then with those that the player has on it.
    pub fn gear_to_own(&self, text: &str, is_owned_only: bool) -> Vec<Gear> {
        let filter = self.offered_items.filter(text);
        let listed = self
            .offered_items
            .items()
            .iter()
            .filter(|listed| filter.takes(&listed.words));
        let plain = listed.map(|listed| Gear::from(&listed.item));
        let plain = plain.filter(|gear| !is_owned_only || self.belongings.of(gear).count > 0);
        let mut found = Vec::from_iter(plain);
        // An own item that came in a shared build is worn, and is not among the listed ones.
        let special = self
            .belongings
            .all()
            .map(|had| &had.gear)
            .filter(|gear| !gear.is_stock());
        for gear in special.filter(|gear| filter.takes(&self.offered_items.words_of(&gear.item))) {
            let name = fold(&gear.item.name);
            let end = found.partition_point(|other| fold(&other.item.name) <= name);
            let mut namesakes = found[..end]
                .iter()
                .rev()
                .take_while(|other| fold(&other.item.name) == name);
            if !namesakes.any(|other| other == gear) {
                found.insert(end, gear.clone());
            }
        }
        found
    }

    /// Sets the query's `only`, unless the search would draw on the same without.
    pub(super) fn draw_on_pool(&self, search: &Search, query: &mut Query) {
        let is_as_worn = self.belongings.all().all(|had| {
            had.gear.is_stock() || (had.count == had.worn && !is_excluded(search, &had.gear))
        });
        if search.pool != ItemPool::All || !is_as_worn {
            query.only = Some(Vec::new());
            for (gear, count) in self.pool(search) {
                query.draw_on(gear.written(), count);
            }
        }
    }

    /// Whether the pool has all that a loadout wears outside the slots that are kept.
    pub(super) fn can_supply(&self, checked_search: &CheckedSearch, loadout: &Loadout) -> bool {
        loadout.worn.iter().enumerate().all(|(slot, worn)| {
            let Some(gear) = worn.as_ref().filter(|_| !checked_search.locks(self, slot)) else {
                return true;
            };
            let copies = self.copies(&checked_search.search, &checked_search.filter, gear);
            copies.is_none_or(|copies| times_worn(gear, loadout) <= copies)
        })
    }

    /// What a proof holds for: "Drawn from all items, in any number. Held fixed: …".
    pub fn scope(&self, checked_search: &CheckedSearch) -> String {
        self.scope_at(checked_search, self.ruleset.levels > Some(1))
    }

    /// The same, for a question that tries every level.
    pub fn route_scope(&self, checked_search: &CheckedSearch) -> String {
        self.scope_at(checked_search, false)
    }

    fn scope_at(&self, checked_search: &CheckedSearch, is_level_fixed: bool) -> String {
        let CheckedSearch { search, query, .. } = checked_search;
        let ruleset = &self.ruleset;
        let pool = match search.pool {
            ItemPool::All => "all items, in any number",
            ItemPool::Owned => "what you own or wear, as many as you have",
            ItemPool::Spare => "what you own or wear, less what your other builds wear",
            ItemPool::Filtered => "what you wear, and any number of the filter’s items",
        };
        let less = match search.excluded.len() {
            0 => String::new(),
            some => format!(", less {}", count(some, "excluded item")),
        };
        let choices = ruleset.choices.iter();
        let (varied, kept): (Vec<_>, Vec<_>) =
            choices.partition(|choice| query.vary.iter().any(|id| **id == *choice.id));
        let general = [
            (ruleset.classes.len() > 1, "class"),
            (is_level_fixed, "level"),
            (
                ruleset.inputs.len() > search.points.len(),
                if search.points.is_empty() {
                    "points and settings"
                } else {
                    "other settings"
                },
            ),
            (
                !kept.is_empty(),
                if varied.is_empty() {
                    "choices"
                } else {
                    "other choices"
                },
            ),
            (!ruleset.mods.is_empty() && !search.mods, "each item’s mods"),
        ];
        let general = general
            .into_iter()
            .filter_map(|(applies, what)| applies.then_some(what));
        let slots = (0..ruleset.slots.len()).filter(|slot| checked_search.locks(self, *slot));
        let slots =
            Vec::from_iter(slots.map(|slot| format!("the slot {}", ruleset.slots[slot].name)));
        let fixed = Vec::from_iter(general.chain(slots.iter().map(String::as_str)));
        let mut scope = format!("Drawn from {pool}{less}.");
        scope += &self.chosen_too(search);
        if !fixed.is_empty() {
            scope += &format!(" Held fixed: {}.", join_words(&fixed, "and"));
        }
        scope
    }

    /// `None` for any number.
    fn copies(&self, search: &Search, filter: &ItemFilter, gear: &Gear) -> Option<usize> {
        let had = self.belongings.of(gear);
        let if_offered = (!gear.is_stock()).then_some(had.count);
        match search.pool {
            _ if is_excluded(search, gear) => Some(0),
            ItemPool::All => if_offered,
            ItemPool::Owned => Some(had.count),
            ItemPool::Spare => Some(had.count - had.lent),
            ItemPool::Filtered => match self.offered_items.words_of(&gear.item) {
                words if filter.takes(&words) => if_offered,
                words if filter.bars(&words) => Some(0),
                _ => Some(had.worn),
            },
        }
    }
}

pub(super) fn times_worn(gear: &Gear, loadout: &Loadout) -> usize {
    loadout
        .worn
        .iter()
        .flatten()
        .filter(|worn| *worn == gear)
        .count()
}

fn is_excluded(search: &Search, gear: &Gear) -> bool {
    search.excluded.iter().any(|id| **id == *gear.item.id)
}
