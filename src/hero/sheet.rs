use super::{Attribute, Attributes, BySlot, Dps, HeroClass, Item, Slot};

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
    /// Slots whose item no longer qualifies, and so counts nowhere.
    pub inactive: Vec<Slot>,
    /// What each slot added to the total.
    pub(crate) bonuses: BySlot<Attributes>,
    pub(crate) main_attribute: Attribute,
    /// Whether `damage` and `attack_speed` come from a weapon. Unarmed, both are 1.
    pub(crate) armed: bool,
    pub(crate) damage: f64,
    pub(crate) attack_speed: f64,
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
        Self {
            base,
            total,
            dps: Dps::new(damage, attack_speed, total.get(class.main_attribute)),
            inactive,
            bonuses,
            main_attribute: class.main_attribute,
            armed: weapon.is_some(),
            damage,
            attack_speed,
        }
    }

    pub(crate) fn main_total(&self) -> i32 {
        self.total.get(self.main_attribute)
    }

    pub(crate) fn weapon_dps(&self) -> Dps {
        Dps::new(self.damage, self.attack_speed, 0)
    }
}
