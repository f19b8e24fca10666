use super::{Attributes, Dps, Keyword, Name, Slot};

/// What a weapon is. Each class can use some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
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
    pub(crate) fn carries_magic(self) -> bool {
        matches!(self, Self::Staff | Self::Wand)
    }
}

/// What armor is made of. Each class can wear some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum ArmorType {
    Cloth,
    Leather,
    Mail,
    Plate,
}

/// Colours an item; no rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon {
    pub weapon_type: WeaponType,
    pub damage: f64,
    pub attack_speed: f64,
    pub magic_damage: f64,
}

impl Weapon {
    pub fn dps(&self) -> Dps {
        Dps::new(self.damage, self.attack_speed, 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Armor {
    pub armor_type: ArmorType,
    pub slot: Slot,
    pub bonuses: Attributes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Weapon(Weapon),
    Armor(Armor),
}

/// A weapon or a piece of armor, from [`catalogue`](crate::catalogue) or [`Item::parse`].
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub(crate) name: Name,
    pub(crate) required_level: u16,
    pub(crate) rarity: Rarity,
    pub(crate) kind: ItemKind,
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
    pub(crate) fn type_id(&self) -> &'static str {
        match self.kind {
            ItemKind::Weapon(weapon) => weapon.weapon_type.id(),
            ItemKind::Armor(armor) => armor.armor_type.id(),
        }
    }

    pub(crate) fn weapon(&self) -> Option<&Weapon> {
        match &self.kind {
            ItemKind::Weapon(weapon) => Some(weapon),
            ItemKind::Armor(_) => None,
        }
    }

    pub(crate) fn bonuses(&self) -> Attributes {
        match self.kind {
            ItemKind::Weapon(_) => Attributes::default(),
            ItemKind::Armor(armor) => armor.bonuses,
        }
    }
}
