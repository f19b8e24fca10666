//! A Classic hero as a character. Its words are Classic's own, which no ruleset could give.

mod looks;
mod wardrobe;

use std::{rc::Rc, sync::Arc};
pub use wardrobe::sheet_changes;

use panoply_classic::{Attribute, Hero, HeroClass, Item, Sheet, Slot, content, limits::MAX_LEVEL};
use panoply_games::battle::built_in;
use panoply_input::words::{Keyword, capitalized};

use super::{
    Change, ChoiceView, Choices, ClassNumber, ClassOption, ClassView, GearPiece, InputGroup,
};
use crate::{format::Record, session::AvailableContent};

/// Mage, Ranger, Rogue and Warrior.
const FIRST_GROUP: usize = 4;

pub struct ClassicCharacter {
    hero: Arc<Hero>,
    sheet: Sheet,
    content: Rc<AvailableContent>,
}

impl ClassicCharacter {
    pub fn new(hero: Arc<Hero>, content: Rc<AvailableContent>) -> Self {
        Self {
            sheet: hero.sheet(),
            hero,
            content,
        }
    }

    fn piece(&self, piece: GearPiece) -> Option<&Item> {
        match piece {
            GearPiece::OnOffer(at) => self.content.index.items().get(at),
            GearPiece::Worn(slot) => self.hero.item(*Slot::ALL.get(slot)?),
        }
    }
}

impl Choices for ClassicCharacter {
    fn level(&self) -> Option<(u16, u16)> {
        Some((self.hero.level(), MAX_LEVEL))
    }

    fn classes(&self, most: usize) -> (Vec<ClassView>, usize) {
        (
            self.content
                .classes
                .iter()
                .take(most)
                .map(ClassView::from)
                .collect(),
            self.content.classes.len(),
        )
    }

    fn class(&self) -> Option<ClassView> {
        Some(ClassView::from(&self.hero.class))
    }

    fn inputs(&self) -> Vec<InputGroup> {
        Vec::new()
    }

    fn choices(&self) -> Vec<ChoiceView> {
        Vec::new()
    }

    fn mods(&self, _: usize) -> Vec<ChoiceView> {
        Vec::new()
    }

    fn removal(&self, change: &Change) -> Option<String> {
        match *change {
            Change::Unequip(slot) => Some(format!(
                "Took off {}.",
                self.piece(GearPiece::Worn(slot))?.name()
            )),
            Change::Equip { piece, .. } => {
                let new = self.piece(piece)?;
                let old = self.hero.item(new.slot()).filter(|old| *old != new)?;
                Some(format!("{} replaced {}.", new.name(), old.name()))
            }
            _ => None,
        }
    }

    fn changed(&self, change: Change) -> Result<Record, String> {
        let mut hero = Hero::clone(&self.hero);
        let change_hero = || -> Result<(), Box<dyn std::error::Error>> {
            match change {
                Change::Rename(name) => hero.set_name(&name)?,
                Change::SetLevel(level) => hero.set_level(level)?,
                Change::LevelUp => hero.level_up()?,
                Change::SetClass(ClassOption::Whole(class)) => hero.class = class,
                Change::Equip { piece, level, .. } => {
                    hero.set_level(level.unwrap_or(hero.level()))?;
                    self.piece(piece)
                        .into_iter()
                        .try_for_each(|item| hero.equip(item))?;
                }
                Change::Unequip(slot) => Slot::ALL
                    .get(slot)
                    .into_iter()
                    .for_each(|slot| drop(hero.unequip(*slot))),
                _ => {}
            }
            Ok(())
        };
        change_hero().map_err(|error| error.to_string())?;
        Ok(hero.into())
    }
}

impl From<&Arc<HeroClass>> for ClassView {
    fn from(class: &Arc<HeroClass>) -> Self {
        let listed = |words: Vec<&str>, none: &str| match words.is_empty() {
            true => none.to_owned(),
            false => capitalized(&words.join(", ")),
        };
        let weapons = listed(Keyword::ids(&class.weapons), "No weapons");
        let armor = listed(Keyword::ids(&class.armor), "No armor");
        let abilities = built_in::rules()
            .abilities
            .iter()
            .filter(|ability| class.spells.contains(&ability.id));
        let abilities = listed(
            abilities.map(|ability| &*ability.name).collect(),
            "No abilities",
        );
        let number = |each: &Attribute| ClassNumber {
            label: each.abbreviation(),
            start: class.start.get(*each),
            growth: class.growth.get(*each),
            is_main: *each == class.main_attribute,
        };
        Self {
            class: ClassOption::Whole(class.clone()),
            group: match content::classes()
                .iter()
                .position(|built_in| built_in.id == class.id)
            {
                Some(..FIRST_GROUP) => "Class",
                Some(_) => "More classes",
                None => "Your classes",
            },
            name: class.name.clone().into(),
            figure: class.figure,
            description: class.description.clone(),
            tagline: format!("Main: {}", class.main_attribute.label()),
            gear: format!("{weapons} · {armor} · {abilities}"),
            numbers: Attribute::ALL.iter().map(number).collect(),
        }
    }
}
