//! Classic's own art and words.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod views;

use std::sync::{Arc, LazyLock};

use panoply_classic::{Hero, Refusal, entries, ruleset::CLASSIC, sheet_text};
use panoply_input::words::Keyword;
use panoply_rules::{Formula, Source};

use super::{ClassView, GameStyle, ItemView, Layer};

/// The ruleset's own formula counts in whole hundredths, to be exact to the last bit.
static PLAIN_DPS: LazyLock<Option<Formula>> = LazyLock::new(|| {
    let text = "damage * attackSpeed * (1 + main / 100)";
    CLASSIC.ruleset.formula(text).ok()
});

pub struct ClassicStyle {
    pub hero: Hero,
}

impl GameStyle for ClassicStyle {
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
        entries::item_of_source(item).as_ref().map(ItemView::from)
    }

    fn why_unusable(&self, item: &Source) -> Option<String> {
        let item = entries::item_of_source(item)?;
        Some(Refusal::sentences(&self.hero.refusals(&item)))
    }

    fn class_view(&self, class: &Arc<Source>) -> Option<ClassView> {
        entries::class_of_source(class)
            .as_ref()
            .map(ClassView::from)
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
