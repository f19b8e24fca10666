//! The best outfit for a goal.
//!
//! DPS never falls as the weapon's own DPS or the main attribute rises, and each slot adds to only
//! one of the two. So the best item of each slot, chosen alone, makes the best outfit.
//! Ward and spell power are alike. Defence is the highest of three such sums, so each is tried.

use super::goal::{Goal, SlotRanking};
use crate::{BySlot, Dps, Hero, Item, ItemKind, Slot};

/// The best and three runners-up.
const CHOICES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Constraints {
    pub goal: Goal,
    /// Slots that keep what they hold.
    pub locked: BySlot<bool>,
    pub excluded: Vec<Item>,
}

/// One way to fill a slot. Leaving it empty is one, since an item can lower DPS.
#[derive(Clone, Debug, PartialEq)]
pub struct SlotChoice {
    pub item: Option<Item>,
    /// With this, and the best in the other slots.
    pub dps: Dps,
    /// The goal's number in that same outfit.
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GearAdvice {
    /// The hero in the best outfit.
    pub hero: Hero,
    /// For each slot, the best first.
    pub choices: BySlot<Vec<SlotChoice>>,
}

/// How good a candidate is for its slot; fields count in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Merit {
    /// The weapon's own DPS or magic damage, or the armor's bonuses that count.
    power: f64,
    /// A swap that gains nothing is not advised.
    worn: bool,
    /// The weapon's other number, or the sum of all bonuses.
    extras: f64,
    is_item: bool,
}

impl Merit {
    pub fn of(item: &Item, aim: SlotRanking) -> Self {
        let (power, extras) = match item.kind {
            ItemKind::Weapon(weapon) if aim.prefers_magic => {
                (weapon.magic_damage, weapon.dps().value())
            }
            ItemKind::Weapon(weapon) => (weapon.dps().value(), weapon.magic_damage),
            ItemKind::Armor(armor) => (
                armor.bonuses.weighted(aim.weights).into(),
                armor.bonuses.sum().into(),
            ),
        };
        Self {
            power,
            worn: false,
            extras,
            is_item: true,
        }
    }

    /// Whether the goal itself gains, and not only a tie-break.
    pub fn gains_over(self, other: Self) -> bool {
        self.power > other.power
    }

    pub fn on(self, hero: &Hero, item: &Item) -> Self {
        Self {
            worn: hero.wears(item),
            ..self
        }
    }

    pub fn of_empty(slot: Slot, aim: SlotRanking) -> Self {
        let unarmed = if slot == Slot::Weapon { 1.0 } else { 0.0 };
        let (power, extras) = if aim.prefers_magic {
            (0.0, unarmed)
        } else {
            (unarmed, 0.0)
        };
        Self {
            power,
            worn: false,
            extras,
            is_item: false,
        }
    }
}

/// The best outfit from `items` and what the hero wears, with no swap that the goal gains nothing by.
pub fn advise(hero: &Hero, items: &[Item], constraints: &Constraints) -> GearAdvice {
    let GearAdvice {
        hero: mut best,
        choices,
    } = best_outfit(hero, items, constraints);
    let value = constraints.goal.value(&best.sheet());
    for (slot, worn) in hero.equipment.iter() {
        let is_excluded = worn
            .as_ref()
            .is_some_and(|item| constraints.excluded.contains(item));
        if !is_excluded
            && constraints
                .goal
                .value(&best.sheet_with(slot, worn.as_ref()))
                >= value
        {
            best.equipment[slot] = worn.clone();
        }
    }
    let candidates = BySlot::from_fn(|slot| {
        let others = choices[slot].iter().map(|choice| choice.item.as_ref());
        let others = others.filter(|item| *item != best.item(slot));
        [best.item(slot)]
            .into_iter()
            .chain(others)
            .take(CHOICES)
            .collect()
    });
    GearAdvice::new(hero, &candidates, constraints.goal)
}

/// The same, but a slot that the goal does not care about gets its best all-round item.
pub fn best_outfit(hero: &Hero, items: &[Item], constraints: &Constraints) -> GearAdvice {
    let value = |advice: &GearAdvice| advice.choices[Slot::Weapon][0].value;
    let aims = constraints.goal.aims(hero.class());
    let mut best = advise_by(aims[0], hero, items, constraints);
    for aim in &aims[1..] {
        let other = advise_by(*aim, hero, items, constraints);
        if value(&other) > value(&best) {
            best = other;
        }
    }
    best
}

fn advise_by(
    aim: SlotRanking,
    hero: &Hero,
    items: &[Item],
    constraints: &Constraints,
) -> GearAdvice {
    let mut leaders = BySlot::from_fn(|slot| vec![(Merit::of_empty(slot, aim), None)]);
    let worn = hero.equipment.iter().filter_map(|(_, item)| item.as_ref());
    for item in worn.chain(items).filter(|item| hero.can_use(item)) {
        let merit = Merit::of(item, aim).on(hero, item);
        let leaders = &mut leaders[item.slot()];
        let place = leaders
            .iter()
            .take_while(|(ahead, _)| *ahead >= merit)
            .count();
        let is_listed = || leaders.iter().any(|(_, listed)| *listed == Some(item));
        if place < CHOICES && !is_listed() && !constraints.excluded.contains(item) {
            leaders.insert(place, (merit, Some(item)));
            leaders.truncate(CHOICES);
        }
    }
    let candidates = BySlot::from_fn(|slot| match constraints.locked[slot] {
        true => vec![hero.item(slot)],
        false => leaders[slot].iter().map(|(_, item)| *item).collect(),
    });
    GearAdvice::new(hero, &candidates, constraints.goal)
}

impl GearAdvice {
    /// Each slot's first candidate is the one to wear.
    fn new(hero: &Hero, candidates: &BySlot<Vec<Option<&Item>>>, goal: Goal) -> Self {
        let equipment = BySlot::from_fn(|slot| candidates[slot][0].cloned());
        let hero = Hero {
            equipment,
            ..hero.clone()
        };
        let choices = BySlot::from_fn(|slot| {
            let choice = |item: &Option<&Item>| {
                let sheet = hero.sheet_with(slot, *item);
                SlotChoice {
                    item: item.cloned(),
                    dps: sheet.dps,
                    value: goal.value(&sheet),
                }
            };
            candidates[slot].iter().map(choice).collect()
        });
        Self { hero, choices }
    }
}

impl Hero {
    /// This hero in the highest-DPS legal outfit among `items`.
    ///
    /// A slot is left empty where every item would lower DPS.
    pub fn best_gear(&self, items: &[Item]) -> Self {
        let bare = Self::bare(self.name.clone(), self.class.clone(), self.level);
        best_outfit(&bare, items, &Constraints::default()).hero
    }
}
