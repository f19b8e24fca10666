//! The items on offer in a ruleset's game.

use std::{cell::OnceCell, sync::Arc};

use crate::{
    planner::fold,
    reader::Json,
    ruleset::{Ruleset, Source},
};

/// The ruleset's items and the player's own. They are listed only once something asks for them.
pub struct Stock {
    pub ruleset: Arc<Ruleset>,
    own: Vec<Arc<Json>>,
    /// The library's revision of own items when these were gathered.
    pub(super) revision: u32,
    listed: OnceCell<Vec<Listed>>,
    icons: OnceCell<Vec<Option<&'static str>>>,
}

pub struct Listed {
    pub item: Arc<Source>,
    /// What it is found by, folded. Its name comes first.
    pub words: String,
}

impl Stock {
    pub fn new(ruleset: Arc<Ruleset>, own: Vec<Arc<Json>>, revision: u32) -> Self {
        Self { ruleset, own, revision, listed: OnceCell::new(), icons: OnceCell::new() }
    }

    /// An icon for each stat. They are slow to choose, so that is done once.
    pub fn icons(
        &self,
        choose: fn(&Ruleset) -> Vec<Option<&'static str>>,
    ) -> &[Option<&'static str>] {
        self.icons.get_or_init(|| choose(&self.ruleset))
    }

    /// In order of name.
    pub fn items(&self) -> &[Listed] {
        self.listed.get_or_init(|| {
            let own = self.own.iter().filter_map(|json| self.ruleset.read_own_item(json).ok());
            let list = |item: Arc<Source>| {
                let set = item.set.map(|set| &self.ruleset.sets[set].name);
                let words = [
                    Some(&item.name),
                    Some(&item.kind),
                    item.item_type.as_ref(),
                    item.rarity.as_ref(),
                    set,
                ];
                let mut words = fold(&words.map(|word| word.map_or("", |it| it)).join("\n"));
                words += if item.written.is_some() { "\nyours" } else { "" };
                Listed { item, words }
            };
            let mut items: Vec<Listed> =
                self.ruleset.items.iter().cloned().chain(own).map(list).collect();
            items.sort_unstable_by(|first, second| first.words.cmp(&second.words));
            items
        })
    }
}

/// It is never changed, only replaced.
impl PartialEq for Stock {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
