use super::{Attribute, Attributes, BySlot, Dps, HeroClass, Item, Pool, Scales, Slot, Stat};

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
    pub(crate) bonuses: BySlot<Attributes>,
    pub(crate) main_attribute: Attribute,
    /// Whether `damage` and `attack_speed` come from a weapon. Unarmed, both are 1.
    pub(crate) armed: bool,
    pub(crate) damage: f64,
    pub(crate) attack_speed: f64,
    pub(crate) magic_damage: f64,
    pub(crate) level: u16,
    pub(crate) health_pool: Pool,
    pub(crate) energy_pool: Pool,
    pub(crate) scales: Scales,
}

impl Sheet {
    /// The one calculation: every number that the product shows starts here.
    pub(crate) fn calculate(class: &HeroClass, level: u16, gear: BySlot<Option<&Item>>) -> Self {
        let mut inactive = Vec::new();
        let active = BySlot::from_fn(|slot| {
            let item = gear[slot]?;
            if !class.can_use(item, level) {
                inactive.push(slot);
                return None;
            }
            Some(item)
        });
        let base = class.base_at(level);
        let bonuses = BySlot::from_fn(|slot| active[slot].map(Item::bonuses).unwrap_or_default());
        let total = Attributes::from_fn(|each| {
            let bonus: i32 = bonuses.iter().map(|(_, bonus)| bonus.get(each)).sum();
            (base.get(each) + bonus).max(0)
        });
        let weapon = active[Slot::Weapon].and_then(Item::weapon);
        let (damage, attack_speed) = weapon.map_or((1.0, 1.0), |it| (it.damage, it.attack_speed));
        let magic_damage = weapon.map_or(0.0, |it| it.magic_damage);
        Self {
            base,
            total,
            dps: Dps::new(damage, attack_speed, total.get(class.main_attribute)),
            health: class.health.at(level).into(),
            energy: (class.energy.at(level) + class.scales.energy(total)).into(),
            defence: class.scales.defence(total),
            ward: class.scales.ward(total),
            spell_power: raised(magic_damage, total.intelligence),
            inactive,
            bonuses,
            main_attribute: class.main_attribute,
            armed: weapon.is_some(),
            damage,
            attack_speed,
            magic_damage,
            level,
            health_pool: class.health,
            energy_pool: class.energy,
            scales: class.scales,
        }
    }

    pub(crate) fn stat(&self, stat: Stat) -> f64 {
        match stat {
            Stat::Health => self.health,
            Stat::Energy => self.energy,
            Stat::Defence => self.defence,
            Stat::Ward => self.ward,
            Stat::SpellPower => self.spell_power,
        }
    }

    /// One attack, against no defence.
    pub(crate) fn hit(&self) -> f64 {
        raised(self.damage, self.main_total())
    }

    pub(crate) fn main_total(&self) -> i32 {
        self.total.get(self.main_attribute)
    }

    pub(crate) fn weapon_dps(&self) -> Dps {
        Dps::new(self.damage, self.attack_speed, 0)
    }
}

/// amount × (1 + attribute / 100)
fn raised(amount: f64, attribute: i32) -> f64 {
    amount * f64::from(100 + attribute) / 100.0
}
