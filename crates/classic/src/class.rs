use std::hash::{Hash, Hasher};

use panoply_input::words::Name;

use crate::{ArmorType, Attribute, Attributes, Item, ItemKind, Pool, Refusal, Scales, WeaponType};

/// A class: how a hero's attributes start and grow, and what gear the hero can use.
///
/// Built-in ones come from [`class`](crate::content::class), user-made ones from [`HeroClass::parse`].
#[derive(Clone, Debug, PartialEq)]
pub struct HeroClass {
    /// Only built-in classes have one. A user-made class is never matched by name.
    #[doc(hidden)]
    pub id: Option<String>,
    #[doc(hidden)]
    pub name: Name,
    #[doc(hidden)]
    pub description: String,
    /// The id of the built-in class whose art this one is drawn with.
    #[doc(hidden)]
    pub figure: &'static str,
    #[doc(hidden)]
    pub main_attribute: Attribute,
    #[doc(hidden)]
    pub start: Attributes,
    #[doc(hidden)]
    pub growth: Attributes,
    #[doc(hidden)]
    pub weapons: Vec<WeaponType>,
    #[doc(hidden)]
    pub armor: Vec<ArmorType>,
    #[doc(hidden)]
    pub health: Pool,
    #[doc(hidden)]
    pub energy: Pool,
    /// The ids of its spells and other abilities.
    #[doc(hidden)]
    pub spells: Vec<String>,
    /// The same for every class, and never written: they come from the rules of battle.
    #[doc(hidden)]
    pub scales: Scales,
}

impl HeroClass {
    /// The figures that the art has.
    #[doc(hidden)]
    pub const FIGURES: &[&str] = &[
        "mage",
        "ranger",
        "rogue",
        "warrior",
        "knight",
        "engineer",
        "thief",
        "black-mage",
        "white-mage",
    ];

    /// The id of a built-in class, such as `"warrior"`; `None` for a user-made one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The name to show, such as `"Warrior"`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The attribute that raises DPS.
    pub fn main_attribute(&self) -> Attribute {
        self.main_attribute
    }

    /// A sentence or two about the class; may be empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The id of the built-in class whose art it is drawn with.
    pub fn figure(&self) -> &str {
        self.figure
    }

    /// The attributes at level 1.
    pub fn starting_attributes(&self) -> Attributes {
        self.start
    }

    /// The attributes gained with each level.
    pub fn growth(&self) -> Attributes {
        self.growth
    }

    /// The types of weapon that it can use.
    pub fn weapons(&self) -> &[WeaponType] {
        &self.weapons
    }

    /// The types of armor that it can wear.
    pub fn armor(&self) -> &[ArmorType] {
        &self.armor
    }

    /// Its health.
    pub fn health(&self) -> Pool {
        self.health
    }

    /// Its energy, before Intelligence adds to it.
    pub fn energy(&self) -> Pool {
        self.energy
    }

    /// The ids of its spells and other abilities, such as `"fire"`.
    pub fn spells(&self) -> &[String] {
        &self.spells
    }

    /// Whether the item's type suits this class, whatever its level.
    #[doc(hidden)]
    pub fn allows(&self, item: &Item) -> bool {
        match item.kind {
            ItemKind::Weapon(weapon) => self.weapons.contains(&weapon.weapon_type),
            ItemKind::Armor(armor) => self.armor.contains(&armor.armor_type),
        }
    }

    #[doc(hidden)]
    pub fn can_use(&self, item: &Item, level: u16) -> bool {
        item.required_level <= level && self.allows(item)
    }

    /// Every reason why [`Self::can_use`] is false.
    #[doc(hidden)]
    pub fn refusals(&self, item: &Item, level: u16) -> Vec<Refusal> {
        let mut reasons = Vec::new();
        if !self.allows(item) {
            let class = self.name.to_string();
            reasons.push(match item.kind {
                ItemKind::Weapon(weapon) => Refusal::WeaponType {
                    class,
                    found: weapon.weapon_type,
                    allowed: self.weapons.clone(),
                },
                ItemKind::Armor(armor) => Refusal::ArmorType {
                    class,
                    found: armor.armor_type,
                    allowed: self.armor.clone(),
                },
            });
        }
        if item.required_level > level {
            reasons.push(Refusal::Level {
                required: item.required_level,
                actual: level,
            });
        }
        reasons
    }
}

// The only floats are the scales, and the reader lets no NaN in.
impl Eq for HeroClass {}

impl Hash for HeroClass {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (
            &self.id,
            &self.name,
            &self.description,
            self.figure,
            self.main_attribute,
        )
            .hash(state);
        (self.start, self.growth, self.health, self.energy).hash(state);
        (&self.weapons, &self.armor, &self.spells).hash(state);
    }
}
