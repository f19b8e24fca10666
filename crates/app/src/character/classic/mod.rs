//! A Classic hero as a loadout of Classic's ruleset, and back.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod views;

use std::{
    rc::Rc,
    sync::{Arc, LazyLock},
};

use panoply_classic::{BySlot, Hero, Item, Refusal, ruleset::CLASSIC, sheet_text};
use panoply_input::words::Keyword;
use panoply_rules::{Formula, Gear, Loadout, Source};

use super::{ClassView, ItemView, Layer, SavedBuild};
use crate::{format::Record, session::AvailableContent};

/// The ruleset's own formula counts in whole hundredths, to be exact to the last bit.
static PLAIN_DPS: LazyLock<Option<Formula>> = LazyLock::new(|| {
    let text = "damage * attackSpeed * (1 + main / 100)";
    CLASSIC.ruleset.formula(text).ok()
});

pub struct SavedHero {
    pub hero: Arc<Hero>,
    pub content: Rc<AvailableContent>,
}

impl SavedHero {
    fn source(&self, item: &Item) -> Arc<Source> {
        let mut offered = self.content.items.iter();
        match offered.position(|offered| offered == item) {
            Some(at) => self.content.stock().items()[at].item.clone(),
            None => Arc::new(CLASSIC.named_item(item, "")),
        }
    }

    /// An item on offer has its position as its id. Any other is one that only the hero holds.
    fn item(&self, source: &Source) -> Option<&Item> {
        match source.id.parse::<usize>() {
            Ok(at) => self.content.items.get(at),
            Err(_) => {
                let mut worn = self.hero.equipment.iter();
                let (_, item) = worn.find(|(slot, _)| slot.id() == &*source.kind)?;
                item.as_ref()
            }
        }
    }
}

impl SavedBuild for SavedHero {
    fn record(&self) -> Record {
        Record::Build(self.hero.clone())
    }

    fn loadout(&self) -> Loadout {
        let gear = |item: &Item| Gear::from(&self.source(item));
        let worn = self.hero.equipment.iter();
        Loadout {
            class: Some(Arc::new(CLASSIC.named_class(self.hero.class()))),
            level: self.hero.level(),
            inputs: Vec::new(),
            picks: Vec::new(),
            worn: worn.map(|(_, item)| item.as_ref().map(gear)).collect(),
        }
    }

    fn with(&self, loadout: &Loadout) -> Record {
        let item = |gear: &Gear| self.item(&gear.item).cloned();
        Hero {
            level: loadout.level,
            equipment: BySlot::from_fn(|slot| loadout.worn[slot.index()].as_ref().and_then(item)),
            ..Hero::clone(&self.hero)
        }
        .into()
    }

    fn to_json(&self) -> String {
        self.hero.to_json()
    }

    fn share_code(&self) -> String {
        self.hero.share_code()
    }

    fn text(&self) -> Option<String> {
        Some(self.hero.to_string())
    }

    fn gear_lines(&self) -> Option<Vec<(String, String)>> {
        Some(sheet_text::gear(&self.hero))
    }

    fn figure(&self) -> Option<Vec<Layer>> {
        Some(Layer::all_of(&self.hero))
    }

    fn item_view(&self, item: &Source) -> Option<ItemView> {
        self.item(item).map(ItemView::from)
    }

    fn why_unusable(&self, item: &Source) -> Option<String> {
        Some(Refusal::sentences(&self.hero.refusals(self.item(item)?)))
    }

    fn class(&self) -> Option<ClassView> {
        Some(ClassView::from(&self.hero.class))
    }

    fn classes(&self, most: usize) -> Option<(Vec<ClassView>, usize)> {
        let classes = &self.content.classes;
        let views = classes.iter().take(most).map(ClassView::from);
        Some((views.collect(), classes.len()))
    }

    fn main_stat(&self) -> Option<&'static str> {
        Some(self.hero.class.main_attribute.id())
    }

    fn compared_stat(&self) -> Option<&'static str> {
        Some("weaponDps")
    }

    fn plain_formula(&self, stat: &str) -> Option<&'static Formula> {
        (stat == "dps").then(|| PLAIN_DPS.as_ref())?
    }
}
