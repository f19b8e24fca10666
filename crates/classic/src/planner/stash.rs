//! The outfits with the highest total DPS for a party that shares a stash.
//!
//! A hero's DPS is weapon × (100 + base + head + body + legs) / 100. Once the weapons are dealt,
//! the total is a plain sum over the armor slots, so each slot can be dealt alone. Trying every
//! deal of the weapons therefore finds the best of all.
//!
//! Of `n` heroes, each needs only its own `n` best items for a slot: the others cannot hold them
//! all, and a free one is no worse than any lesser item. That leaves at most 5⁴ deals of a slot,
//! however large the stash. No piece that lowers the main attribute is worn, so no total meets the
//! floor of 0.

use std::sync::Arc;

use super::{best_gear::Merit, goal::SlotRanking};
use crate::{BySlot, Dps, Hero, Item, Slot};

/// For each hero, what it gets for one slot.
type Deal<'a> = Vec<Share<'a>>;

#[derive(Clone, Copy)]
struct Share<'a> {
    item: Option<&'a Item>,
    /// A weapon's own DPS in millionths, or armor's bonus to the main attribute.
    power: i64,
    is_worn: bool,
}

/// Total DPS, scaled; then how many pieces stay where they are.
type Score = (i128, usize);

/// The sum of the heroes' DPS as each is shown.
pub fn total_dps(party: &[Arc<Hero>]) -> Dps {
    party.iter().fold(Dps::default(), |total, hero| {
        total.plus(hero.sheet().dps.shown())
    })
}

pub fn wearers(party: &[Arc<Hero>], item: &Item) -> usize {
    party.iter().filter(|hero| hero.wears(item)).count()
}

/// How many there are of an item in a stash: one, unless the party plainly has more.
pub fn copies(party: &[Arc<Hero>], item: &Item) -> usize {
    wearers(party, item).max(1)
}

/// The party, dressed from `stash` alone, with no more of an item than its [`copies`].
pub fn outfit_party(party: &[Arc<Hero>], stash: &[Item]) -> Vec<Arc<Hero>> {
    let deals = BySlot::from_fn(|slot| deals(party, stash, slot));
    let unaided = |hero: &Arc<Hero>| {
        let sheet = hero.sheet();
        let power = (100 + sheet.base.get(sheet.main_attribute)).into();
        Share {
            item: None,
            power,
            is_worn: false,
        }
    };
    let unaided: Deal = party.iter().map(unaided).collect();
    let armor_for = |weapons: &Deal, slot: Slot| best(&deals[slot], |deal| score(weapons, deal));
    let (weapons, _) = best(&deals[Slot::Weapon], |weapons| {
        let armor = Slot::ARMOR.iter().map(|slot| armor_for(weapons, *slot).1);
        armor.fold(score(&unaided, weapons), |sum, more| {
            (sum.0 + more.0, sum.1 + more.1)
        })
    });
    let chosen = BySlot::from_fn(|slot| match slot {
        Slot::Weapon => weapons,
        _ => armor_for(weapons, slot).0,
    });
    let dressed = |(place, hero): (usize, &Arc<Hero>)| {
        let equipment = BySlot::from_fn(|slot| chosen[slot][place].item.cloned());
        Arc::new(Hero {
            equipment,
            ..(**hero).clone()
        })
    };
    party.iter().enumerate().map(dressed).collect()
}

fn score(factors: &Deal, deal: &Deal) -> Score {
    let mut score = (0, 0);
    for (factor, share) in factors.iter().zip(deal) {
        score.0 += i128::from(factor.power) * i128::from(share.power);
        score.1 += usize::from(share.is_worn);
    }
    score
}

/// The first wins a tie.
fn best<'a, 'b>(deals: &'a [Deal<'b>], score: impl Fn(&Deal) -> Score) -> (&'a Deal<'b>, Score) {
    let mut best = (&deals[0], score(&deals[0]));
    for deal in &deals[1..] {
        let score = score(deal);
        if score > best.1 {
            best = (deal, score);
        }
    }
    best
}

/// Every way to give each hero one of its own best items, or none, while the copies last.
fn deals<'a>(party: &[Arc<Hero>], stash: &'a [Item], slot: Slot) -> Vec<Deal<'a>> {
    let mut deals = vec![Deal::new()];
    for hero in party {
        let shares = shares(hero, stash, slot, party.len());
        for deal in std::mem::take(&mut deals) {
            let given = |item| deal.iter().filter(|share| share.item == Some(item)).count();
            let is_free = |share: &&Share<'a>| {
                share
                    .item
                    .is_none_or(|taken| given(taken) < copies(party, taken))
            };
            deals.extend(
                shares
                    .iter()
                    .filter(is_free)
                    .map(|share| [&deal[..], &[*share]].concat()),
            );
        }
    }
    deals
}

/// The hero's `count` best items that beat an empty slot, and then the empty slot.
fn shares<'a>(hero: &Hero, stash: &'a [Item], slot: Slot, count: usize) -> Vec<Share<'a>> {
    let main = hero.class().main_attribute;
    let aim = SlotRanking::at(main);
    let mut leaders = Vec::<(Merit, &Item)>::new();
    for item in stash
        .iter()
        .filter(|item| item.slot() == slot && hero.can_use(item))
    {
        let merit = Merit::of(item, aim).on(hero, item);
        let place = leaders
            .iter()
            .take_while(|(ahead, _)| *ahead >= merit)
            .count();
        if merit > Merit::of_empty(slot, aim) && leaders.iter().all(|(_, leader)| *leader != item) {
            leaders.insert(place, (merit, item));
            leaders.truncate(count);
        }
    }
    let share = |item: Option<&'a Item>| {
        let power = match slot {
            Slot::Weapon => hero.sheet_with(slot, item).weapon_dps().rank(),
            _ => item.map_or(0, |item| item.bonuses().get(main).into()),
        };
        Share {
            item,
            power,
            is_worn: item.is_some_and(|item| hero.wears(item)),
        }
    };
    leaders
        .into_iter()
        .map(|(_, item)| Some(item))
        .chain([None])
        .map(share)
        .collect()
}
