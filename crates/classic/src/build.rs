use std::sync::Arc;

use panoply_input::words::{Name, NameError};

use crate::{BySlot, EquipError, HeroClass, Item, Refusal, Sheet, Slot, limits::MAX_LEVEL};

/// A level outside 1 to 999.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("A level is a whole number from 1 to {MAX_LEVEL}.")]
#[non_exhaustive]
pub struct LevelError;

/// A build: name, class, level and gear. Its numbers come from [`Hero::sheet`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hero {
    #[doc(hidden)]
    pub name: Name,
    #[doc(hidden)]
    pub class: Arc<HeroClass>,
    #[doc(hidden)]
    pub level: u16,
    /// May hold inactive pieces, but each is in its own slot.
    #[doc(hidden)]
    pub equipment: BySlot<Option<Item>>,
}

impl Hero {
    /// A level 1 hero with no gear.
    ///
    /// # Errors
    ///
    /// If the name is empty, longer than 80 characters, or holds a control character.
    pub fn new(name: &str, class: &HeroClass) -> Result<Self, NameError> {
        Ok(Self::bare(Name::new(name)?, Arc::new(class.clone()), 1))
    }

    #[doc(hidden)]
    pub fn bare(name: Name, class: Arc<HeroClass>, level: u16) -> Self {
        Self {
            name,
            class,
            level,
            equipment: BySlot::default(),
        }
    }

    /// The hero's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The hero's class.
    pub fn class(&self) -> &HeroClass {
        &self.class
    }

    /// The hero's level, 1 to 999.
    pub fn level(&self) -> u16 {
        self.level
    }

    /// What a slot holds, active or not.
    pub fn item(&self, slot: Slot) -> Option<&Item> {
        self.equipment[slot].as_ref()
    }

    /// Renames the hero. Space at either end is dropped.
    ///
    /// # Errors
    ///
    /// If the name is empty, longer than 80 characters, or holds a control character.
    pub fn set_name(&mut self, name: &str) -> Result<(), NameError> {
        self.name = Name::new(name)?;
        Ok(())
    }

    /// Changes class. Gear that no longer qualifies stays, inactive.
    pub fn set_class(&mut self, class: &HeroClass) {
        self.class = Arc::new(class.clone());
    }

    /// Changes level. Gear that no longer qualifies stays, inactive.
    ///
    /// # Errors
    ///
    /// If the level is outside 1 to 999.
    pub fn set_level(&mut self, level: u16) -> Result<(), LevelError> {
        if !(1..=MAX_LEVEL).contains(&level) {
            return Err(LevelError);
        }
        self.level = level;
        Ok(())
    }

    /// Gains one level.
    ///
    /// # Errors
    ///
    /// At level 999.
    pub fn level_up(&mut self) -> Result<(), LevelError> {
        self.set_level(self.level + 1)
    }

    /// Puts the item in its slot, in place of what was there. A refusal changes nothing.
    ///
    /// # Errors
    ///
    /// If the class does not allow the item's type, or the hero's level is too low.
    pub fn equip(&mut self, item: &Item) -> Result<(), EquipError> {
        let reasons = self.refusals(item);
        match item.slot() {
            slot if reasons.is_empty() => {
                self.equipment[slot] = Some(item.clone());
                Ok(())
            }
            Slot::Weapon => Err(EquipError::InvalidWeapon(reasons)),
            _ => Err(EquipError::InvalidArmor(reasons)),
        }
    }

    /// Empties a slot, and returns what it held.
    pub fn unequip(&mut self, slot: Slot) -> Option<Item> {
        self.equipment[slot].take()
    }

    /// The hero's attributes, DPS and survival stats.
    pub fn sheet(&self) -> Sheet {
        Sheet::calculate(&self.class, self.level, self.gear())
    }

    /// The sheet as it would be with `item` in `slot`.
    #[doc(hidden)]
    pub fn sheet_with(&self, slot: Slot, item: Option<&Item>) -> Sheet {
        let mut gear = self.gear();
        gear[slot] = item;
        Sheet::calculate(&self.class, self.level, gear)
    }

    #[doc(hidden)]
    pub fn gear(&self) -> BySlot<Option<&Item>> {
        BySlot::from_fn(|slot| self.item(slot))
    }

    #[doc(hidden)]
    pub fn can_use(&self, item: &Item) -> bool {
        self.class.can_use(item, self.level)
    }

    #[doc(hidden)]
    pub fn refusals(&self, item: &Item) -> Vec<Refusal> {
        self.class.refusals(item, self.level)
    }

    #[doc(hidden)]
    pub fn wears(&self, item: &Item) -> bool {
        self.item(item.slot()) == Some(item)
    }
}
