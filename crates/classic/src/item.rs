use std::hash::{Hash, Hasher};

use panoply_input::words::{Keyword, Name};
use serde::{Deserialize, Serialize};

use crate::{Attributes, Dps, Slot};

/// What a weapon is. Each class can use some of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::Display,
)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum WeaponType {
    Axe,
    Bow,
    Dagger,
    Hammer,
    Staff,
    Sword,
    Wand,
}

impl WeaponType {
    /// Every type of weapon.
    pub const fn all() -> &'static [Self] {
        Self::ALL
    }

    #[doc(hidden)]
    pub fn carries_magic(self) -> bool {
        matches!(self, Self::Staff | Self::Wand)
    }
}

/// What armor is made of. Each class can wear some of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::Display,
)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum ArmorType {
    Cloth,
    Leather,
    Mail,
    Plate,
}

impl ArmorType {
    /// Every type of armor.
    pub const fn all() -> &'static [Self] {
        Self::ALL
    }
}

/// Colours an item; no rule reads it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::Display,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Rarity {
    /// Every rarity, from the lowest.
    pub const fn all() -> &'static [Self] {
        Self::ALL
    }
}

/// A weapon's own fields, from [`Item::weapon`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Weapon {
    /// Decides which classes can use it.
    pub weapon_type: WeaponType,
    /// Of one attack, before the main attribute raises it.
    pub damage: f64,
    /// Attacks a second.
    pub attack_speed: f64,
    /// 0 for all but staffs and wands.
    pub magic_damage: f64,
}

impl Weapon {
    #[doc(hidden)]
    pub fn dps(&self) -> Dps {
        Dps::of_weapon(self.damage, self.attack_speed)
    }
}

/// A piece of armor's own fields, from [`Item::armor`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Armor {
    /// Decides which classes can wear it.
    pub armor_type: ArmorType,
    /// Head, body or legs.
    pub slot: Slot,
    /// Added to the wearer's attributes. They may be negative.
    pub bonuses: Attributes,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ItemKind {
    Weapon(Weapon),
    Armor(Armor),
}

/// A weapon or a piece of armor, from [`catalogue`](crate::content::catalogue) or [`Item::parse`].
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    #[doc(hidden)]
    pub name: Name,
    #[doc(hidden)]
    pub required_level: u16,
    #[doc(hidden)]
    pub rarity: Rarity,
    #[doc(hidden)]
    pub kind: ItemKind,
}

impl Item {
    /// The item's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The lowest level at which a hero can equip it.
    pub fn required_level(&self) -> u16 {
        self.required_level
    }

    /// The one slot that it goes in.
    pub fn slot(&self) -> Slot {
        match self.kind {
            ItemKind::Weapon(_) => Slot::Weapon,
            ItemKind::Armor(armor) => armor.slot,
        }
    }

    /// "axe", "plate".
    #[doc(hidden)]
    pub fn type_id(&self) -> &'static str {
        match self.kind {
            ItemKind::Weapon(weapon) => weapon.weapon_type.id(),
            ItemKind::Armor(armor) => armor.armor_type.id(),
        }
    }

    /// How rare it is.
    pub fn rarity(&self) -> Rarity {
        self.rarity
    }

    /// Its type, damage and speed; `None` for armor.
    pub fn weapon(&self) -> Option<&Weapon> {
        match &self.kind {
            ItemKind::Weapon(weapon) => Some(weapon),
            ItemKind::Armor(_) => None,
        }
    }

    /// Its type, slot and bonuses; `None` for a weapon.
    pub fn armor(&self) -> Option<&Armor> {
        match &self.kind {
            ItemKind::Weapon(_) => None,
            ItemKind::Armor(armor) => Some(armor),
        }
    }

    /// What it adds to its wearer's attributes. A weapon adds nothing.
    pub fn bonuses(&self) -> Attributes {
        match self.kind {
            ItemKind::Weapon(_) => Attributes::default(),
            ItemKind::Armor(armor) => armor.bonuses,
        }
    }
}

// The reader lets no NaN in.
impl Eq for Item {}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.name, self.required_level, self.rarity).hash(state);
        match self.kind {
            ItemKind::Weapon(Weapon {
                weapon_type,
                damage,
                attack_speed,
                magic_damage,
            }) => {
                // Adding zero turns −0 into the 0 that it equals.
                let numbers =
                    [damage, attack_speed, magic_damage].map(|number| (number + 0.0).to_bits());
                (weapon_type, numbers).hash(state);
            }
            ItemKind::Armor(armor) => (armor.armor_type, armor.slot, armor.bonuses).hash(state),
        }
    }
}
