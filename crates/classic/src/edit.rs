//! Changes to a hero as values, so that tests can list and shuffle them.

use std::{error::Error, sync::Arc};

use crate::{Hero, HeroClass, Item, Slot};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Rename(String),
    SetClass(Arc<HeroClass>),
    SetLevel(u16),
    LevelUp,
    Equip(Item),
    Unequip(Slot),
    Become(Box<Hero>),
}

impl Edit {
    pub fn applied_to(self, hero: &Hero) -> Result<Hero, Box<dyn Error>> {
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
