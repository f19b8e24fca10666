//! What chests hold.

use panoply_classic::{Hero, Item, Slot};
use panoply_input::words::Keyword;

use crate::Dice;

/// In a chest, each for another slot.
pub const OFFERS: usize = 3;
/// An offer is one of so many items for its slot: those of the highest levels that the hero can use.
const NEWEST: usize = 3;

fn newest<'a>(items: &'a [Item], hero: &Hero, slot: Slot) -> Vec<&'a Item> {
    let mut usable: Vec<_> = items
        .iter()
        .filter(|item| item.slot() == slot && hero.can_use(item))
        .collect();
    usable.sort_by_key(|item| item.required_level);
    usable.split_off(usable.len().saturating_sub(NEWEST))
}

/// The part of a catalogue that a chest could offer, before the hero has gained so many levels.
pub fn stock(catalogue: &[Item], hero: &Hero, levels: u32) -> Vec<Item> {
    let now: Vec<_> = Slot::ALL
        .iter()
        .flat_map(|slot| newest(catalogue, hero, *slot))
        .collect();
    let later = u32::from(hero.level()) + 1..u32::from(hero.level()) + levels;
    let is_offered = |item: &&Item| {
        now.contains(item)
            || (hero.class.allows(item) && later.contains(&item.required_level.into()))
    };
    catalogue.iter().filter(is_offered).cloned().collect()
}

/// Nothing that the hero wears already.
pub fn fill_chest(stock: &[Item], hero: &Hero, dice: &mut impl Dice) -> Vec<Item> {
    let offer = |slot: &Slot| {
        let mut items = newest(stock, hero, *slot);
        items.retain(|item| !hero.wears(item));
        items
            .get(dice.below(items.len() as u32) as usize)
            .copied()
            .cloned()
    };
    let mut offers: Vec<Item> = Slot::ALL.iter().filter_map(offer).collect();
    while offers.len() > OFFERS {
        offers.remove(dice.below(offers.len() as u32) as usize);
    }
    offers
}
