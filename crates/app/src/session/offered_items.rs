//! The items on offer in a ruleset's game.

use std::{cell::OnceCell, rc::Rc, sync::Arc};

use panoply_classic::planner::ItemFilter;
use panoply_input::{order, words::fold};
use panoply_rules::{Ruleset, Source};
use rustc_hash::FxHashSet;

use super::{AvailableContent, Belongings, RulesetCache, Session};
use crate::{character::is_mod, format::OwnGear};

/// What builds are calculated with. An edit of a build changes none of it.
#[derive(Clone, PartialEq)]
pub struct RulesAtHand {
    pub content: Rc<AvailableContent>,
    pub cache: RulesetCache,
    /// The items on offer to the open build, once its ruleset has been read.
    pub offered_items: Option<Rc<OfferedItems>>,
}

impl RulesAtHand {
    pub fn of(session: &Session) -> Self {
        Self {
            content: session.content.clone(),
            cache: session.ruleset_cache.clone(),
            offered_items: session.offered_items.clone(),
        }
    }
}

/// The ruleset's items and the player's own. They are listed only once something asks for them.
pub struct OfferedItems {
    pub ruleset: Arc<Ruleset>,
    /// The inventory, as it is saved and as it has been looked up.
    records: Vec<Arc<OwnGear>>,
    belongings: OnceCell<Belongings>,
    /// The ruleset's, and then the player's own.
    pub classes: Vec<Arc<Source>>,
    /// The library's revision of own items when these were gathered.
    pub(super) revision: u32,
    listed: OnceCell<Vec<Listed>>,
    mods: OnceCell<Vec<Listed>>,
    /// The rarities and kinds, folded.
    labels: OnceCell<Vec<String>>,
    icons: OnceCell<Vec<Option<&'static str>>>,
}

pub struct Listed {
    pub item: Arc<Source>,
    /// What it is found by, folded. Its name comes first.
    pub words: String,
}

impl OfferedItems {
    /// With nothing of the player's.
    pub fn new(ruleset: Arc<Ruleset>) -> Self {
        Self {
            classes: ruleset.classes.clone(),
            ruleset,
            records: Vec::new(),
            belongings: OnceCell::new(),
            revision: 0,
            listed: OnceCell::new(),
            mods: OnceCell::new(),
            labels: OnceCell::new(),
            icons: OnceCell::new(),
        }
    }

    /// With the player's own items and mods among these records.
    pub fn owning(ruleset: Arc<Ruleset>, records: Vec<Arc<OwnGear>>, revision: u32) -> Self {
        Self {
            records,
            revision,
            ..Self::new(ruleset)
        }
    }

    /// What the inventory holds, whatever any build wears.
    pub fn belongings(&self) -> &Belongings {
        self.belongings
            .get_or_init(|| Belongings::recorded(&self.ruleset, &self.records))
    }

    /// These items and classes, in this order, in place of the ruleset's.
    pub fn of_lists(
        ruleset: Arc<Ruleset>,
        items: impl Iterator<Item = Arc<Source>>,
        classes: Vec<Arc<Source>>,
    ) -> Self {
        let mut offered = Self::new(ruleset);
        let list = |item: Arc<Source>| Listed {
            words: offered.words_of(&item),
            item,
        };
        offered.listed = Vec::from_iter(items.map(list)).into();
        offered.classes = classes;
        offered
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
            let own = self.belongings().own_pieces();
            let own = own.filter(|piece| !is_mod(piece)).cloned();
            let list = |item: Arc<Source>| Listed {
                words: self.words_of(&item),
                item,
            };
            let mut items: Vec<Listed> = self
                .ruleset
                .items
                .iter()
                .cloned()
                .chain(own)
                .map(list)
                .collect();
            order::sort_by(&mut items, |first, second| first.words.cmp(&second.words));
            items
        })
    }

    /// Those for sockets first. Within each sort, the ruleset's come before the player's own.
    pub fn mods(&self) -> &[Listed] {
        self.mods.get_or_init(|| {
            let list = |item: &Arc<Source>| Listed {
                words: self.words_of(item) + "\n" + &fold(&item.into.join("\n")),
                item: item.clone(),
            };
            let own = self.belongings().own_pieces().filter(|piece| is_mod(piece));
            let all = Vec::from_iter(self.ruleset.mods.iter().chain(own));
            let socketed = all.iter().filter(|each| each.needs_socket());
            let loose = all.iter().filter(|each| !each.needs_socket());
            socketed.chain(loose).copied().map(list).collect()
        })
    }

    /// An item, or past those a mod.
    pub fn get(&self, position: usize) -> Option<&Listed> {
        match position.checked_sub(self.items().len()) {
            Some(at) => self.mods().get(at),
            None => self.items().get(position),
        }
    }

    /// What an item is found by.
    pub fn words_of(&self, item: &Source) -> String {
        let set = item.set.map(|set| &self.ruleset.sets[set].name);
        let lines = [
            Some(&item.name),
            Some(&item.kind),
            item.item_type.as_ref(),
            item.rarity.as_ref(),
            set,
        ];
        let words = fold(&lines.map(|line| line.map_or("", |text| text)).join("\n"));
        words
            + if item.written.is_some() {
                "\nyours"
            } else {
                ""
            }
    }

    /// What a player typed, in this game's terms.
    pub fn filter(&self, text: &str) -> ItemFilter {
        if text.is_empty() {
            return ItemFilter::default();
        }
        let labels = self.labels.get_or_init(|| {
            let items = self.items().iter().map(|listed| &listed.item);
            let labels = items.flat_map(|item| item.rarity.iter().chain([&item.kind]));
            FxHashSet::from_iter(labels)
                .into_iter()
                .map(|label| fold(label))
                .collect()
        });
        ItemFilter::new(
            text,
            labels,
            self.items().iter().map(|listed| listed.words.as_str()),
        )
    }
}

/// It is never changed, only replaced.
impl PartialEq for OfferedItems {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
