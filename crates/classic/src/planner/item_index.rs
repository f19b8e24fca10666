//! Every item on offer, prepared for searching and sorting.

use panoply_input::words::{Keyword, fold};

use super::ItemFilter;
use crate::{Hero, Item, Rarity, Slot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ItemOrder {
    /// What the hero can use, newest first, then what is still to come. Equipping does not change
    /// this order, so the list stays still under the pointer.
    #[default]
    #[strum(serialize = "best fit")]
    BestFit,
    #[strum(serialize = "DPS gain")]
    Gain,
    Level,
    Name,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct IndexQuery {
    /// An [`ItemFilter`] over an item's name, type, slot and rarity.
    pub search: String,
    pub slot: Option<Slot>,
    pub item_type: Option<&'static str>,
    pub usable_only: bool,
    pub order: ItemOrder,
}

pub struct ItemIndex {
    /// In order of name.
    items: Vec<Item>,
    /// What each item is found by, folded.
    words: Vec<String>,
}

impl ItemIndex {
    pub fn new(items: &[&Item]) -> Self {
        let mut named: Vec<(String, &Item)> = items
            .iter()
            .map(|item| (fold(item.name()), *item))
            .collect();
        named.sort_by(|first, second| first.0.cmp(&second.0));
        let entry = |(name, item): (String, &Item)| {
            (
                item.clone(),
                [&name, item.type_id(), item.slot().id(), item.rarity.id()].join("\n"),
            )
        };
        let (items, words) = named.into_iter().map(entry).unzip();
        Self { items, words }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The positions in [`Self::items`] of what the query finds, in its order.
    pub fn browse(&self, query: &IndexQuery, hero: &Hero) -> Vec<usize> {
        let rarities = Rarity::ALL.iter().map(|rarity| rarity.id());
        let labels = rarities
            .chain(Slot::ALL.iter().map(|slot| slot.id()))
            .map(String::from);
        let words = self.words.iter().map(String::as_str);
        let filter = ItemFilter::new(&query.search, &Vec::from_iter(labels), words);
        let mut found = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let is_match = query.slot.is_none_or(|slot| slot == item.slot())
                && query
                    .item_type
                    .is_none_or(|wanted| wanted == item.type_id())
                && (!query.usable_only || hero.can_use(item))
                && filter.takes(&self.words[index]);
            if is_match {
                found.push((rank(query.order, item, hero), index));
            }
        }
        sorted_by_rank(found)
    }
}

/// Lower comes first.
fn rank(order: ItemOrder, item: &Item, hero: &Hero) -> i64 {
    let level = i64::from(item.required_level);
    match order {
        ItemOrder::Name => 0,
        ItemOrder::Level => level,
        ItemOrder::Gain if hero.can_use(item) => {
            -hero.sheet_with(item.slot(), Some(item)).dps.rank()
        }
        ItemOrder::BestFit if hero.can_use(item) => -level,
        _ if hero.class().allows(item) => 1_000 + level,
        _ => 2_000 + level,
    }
}

/// The positions, in order of their ranks. Ties keep their order.
fn sorted_by_rank(mut ranked: Vec<(i64, usize)>) -> Vec<usize> {
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, index)| index).collect()
}
