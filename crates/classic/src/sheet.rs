use panoply_input::words::Keyword;
use panoply_rules::Place;

use crate::{
    Attribute, Attributes, BySlot, Dps, HeroClass, Item, Pool, Scales, Slot, Stat,
    ruleset::{CLASSIC, Number},
};

/// A hero's numbers, with the steps that led to them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// Attributes from class and level alone.
    pub base: Attributes,
    /// Base plus all active armor, each at least 0.
    pub total: Attributes,
    /// Weapon DPS × (1 + total main attribute / 100).
    pub dps: Dps,
    /// From class and level.
    pub health: f64,
    /// From class, level and Intelligence. Spells and abilities spend it.
    pub energy: f64,
    /// Subtracted from weapon hits.
    pub defence: f64,
    /// The percentage taken off elemental damage.
    pub ward: f64,
    /// Magic damage × (1 + total Intelligence / 100).
    pub spell_power: f64,
    /// Slots whose item no longer qualifies, and so counts nowhere.
    pub inactive: Vec<Slot>,
    /// What each slot added to the total.
    #[doc(hidden)]
    pub bonuses: BySlot<Attributes>,
    #[doc(hidden)]
    pub main_attribute: Attribute,
    /// Whether `damage` and `attack_speed` come from a weapon. Unarmed, both are 1.
    #[doc(hidden)]
    pub armed: bool,
    #[doc(hidden)]
    pub damage: f64,
    #[doc(hidden)]
    pub attack_speed: f64,
    #[doc(hidden)]
    pub magic_damage: f64,
    /// One attack, against no defence.
    #[doc(hidden)]
    pub hit: f64,
    #[doc(hidden)]
    pub level: u16,
    pub(crate) health_pool: Pool,
    pub(crate) energy_pool: Pool,
    #[doc(hidden)]
    pub scales: Scales,
}

impl Sheet {
    /// Classic's ruleset gives the numbers, and this their types.
    #[doc(hidden)]
    pub fn calculate(class: &HeroClass, level: u16, gear: BySlot<Option<&Item>>) -> Self {
        let calculation = CLASSIC.calculate(class, level, gear);
        let number = |number| CLASSIC.number(&calculation, number);
        let attributes = |numbers: [Number; 3]| {
            Attributes::from_fn(|each| number(numbers[each as usize]) as i32)
        };
        let is_inactive =
            |slot: &Slot| !calculation.flaws(Place::Item { slot: *slot as usize }).is_empty();
        let active = BySlot::from_fn(|slot| gear[slot].filter(|_| !is_inactive(&slot)));
        let total = attributes([Number::Strength, Number::Dexterity, Number::Intelligence]);
        let damage = number(Number::Damage);
        let attack_speed = number(Number::AttackSpeed);
        Self {
            base: attributes([
                Number::BaseStrength,
                Number::BaseDexterity,
                Number::BaseIntelligence,
            ]),
            total,
            dps: Dps::of(
                number(Number::Dps),
                damage,
                attack_speed,
                total.get(class.main_attribute),
            ),
            health: number(Number::Health),
            energy: number(Number::Energy),
            defence: number(Number::Defence),
            ward: number(Number::Ward),
            spell_power: number(Number::SpellPower),
            inactive: Slot::ALL.iter().copied().filter(is_inactive).collect(),
            bonuses: BySlot::from_fn(|slot| active[slot].map(Item::bonuses).unwrap_or_default()),
            main_attribute: class.main_attribute,
            armed: active[Slot::Weapon].is_some(),
            damage,
            attack_speed,
            magic_damage: number(Number::MagicDamage),
            hit: number(Number::Hit),
            level,
            health_pool: class.health,
            energy_pool: class.energy,
            scales: class.scales,
        }
    }

    #[doc(hidden)]
    pub fn stat(&self, stat: Stat) -> f64 {
        match stat {
            Stat::Health => self.health,
            Stat::Energy => self.energy,
            Stat::Defence => self.defence,
            Stat::Ward => self.ward,
            Stat::SpellPower => self.spell_power,
        }
    }

    #[doc(hidden)]
    pub fn main_total(&self) -> i32 {
        self.total.get(self.main_attribute)
    }

    pub(crate) fn weapon_dps(&self) -> Dps {
        Dps::of_weapon(self.damage, self.attack_speed)
    }
}
