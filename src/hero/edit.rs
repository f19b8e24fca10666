use std::sync::Arc;

use super::{EquipError, Hero, HeroClass, Item, LevelError, NameError, Slot};

/// One undoable change to a hero.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Rename(String),
    SetClass(Arc<HeroClass>),
    SetLevel(u16),
    LevelUp,
    Equip(Item),
    Unequip(Slot),
    /// Several changes as one step, such as a whole outfit.
    Become(Box<Hero>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Equip(#[from] EquipError),
}

impl Edit {
    pub fn applied_to(self, hero: &Hero) -> Result<Hero, EditError> {
        let mut hero = hero.clone();
        match self {
            Self::Rename(name) => hero.set_name(&name)?,
            Self::SetClass(class) => hero.class = class,
            Self::SetLevel(level) => hero.set_level(level)?,
            Self::LevelUp => hero.level_up()?,
            Self::Equip(item) => hero.equip(&item)?,
            Self::Unequip(slot) => drop(hero.unequip(slot)),
            Self::Become(other) => hero = *other,
        }
        Ok(hero)
    }
}
