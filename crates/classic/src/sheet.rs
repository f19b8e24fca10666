use panoply_input::words::Keyword;
use panoply_rules::Place;

use crate::{
    Attribute, Attributes, BySlot, Dps, HeroClass, Item, Scales, Slot, SurvivalStat,
    ruleset::{CLASSIC, SheetNumber},
};

/// A hero's numbers.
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
    #[doc(hidden)]
    pub main_attribute: Attribute,
    /// Unarmed, this and `attack_speed` are 1.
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
    #[doc(hidden)]
    pub scales: Scales,
}

impl Sheet {
    /// Classic's ruleset gives the numbers, and this their types.
    #[doc(hidden)]
    pub fn calculate(class: &HeroClass, level: u16, gear: BySlot<Option<&Item>>) -> Self {
        let calculation = CLASSIC.calculate(class, level, gear);
        let number = |number| CLASSIC.number(&calculation, number);
        let attributes = |numbers: [SheetNumber; 3]| {
            Attributes::from_fn(|each| number(numbers[each as usize]) as i32)
        };
        let is_inactive = |slot: &Slot| {
            !calculation
                .flaws(Place::Item {
                    slot: *slot as usize,
                })
                .is_empty()
        };
        let total = attributes([
            SheetNumber::Strength,
            SheetNumber::Dexterity,
            SheetNumber::Intelligence,
        ]);
        let damage = number(SheetNumber::Damage);
        let attack_speed = number(SheetNumber::AttackSpeed);
        Self {
            base: attributes([
                SheetNumber::BaseStrength,
                SheetNumber::BaseDexterity,
                SheetNumber::BaseIntelligence,
            ]),
            total,
            dps: Dps::of(
                number(SheetNumber::Dps),
                damage,
                attack_speed,
                total.get(class.main_attribute),
            ),
            health: number(SheetNumber::Health),
            energy: number(SheetNumber::Energy),
            defence: number(SheetNumber::Defence),
            ward: number(SheetNumber::Ward),
            spell_power: number(SheetNumber::SpellPower),
            inactive: Slot::ALL.iter().copied().filter(is_inactive).collect(),
            main_attribute: class.main_attribute,
            damage,
            attack_speed,
            magic_damage: number(SheetNumber::MagicDamage),
            hit: number(SheetNumber::Hit),
            level,
            scales: class.scales,
        }
    }

    #[doc(hidden)]
    pub fn stat(&self, stat: SurvivalStat) -> f64 {
        match stat {
            SurvivalStat::Health => self.health,
            SurvivalStat::Energy => self.energy,
            SurvivalStat::Defence => self.defence,
            SurvivalStat::Ward => self.ward,
            SurvivalStat::SpellPower => self.spell_power,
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
