use std::{cell::OnceCell, rc::Rc, sync::Arc};

use panoply_classic::{HeroClass, Item, content, ruleset::CLASSIC};
use panoply_games::battle::{Encounter, Enemy, built_in};
use panoply_input::{
    order,
    words::{Name, fold},
};

use super::OfferedItems;
use crate::{
    format::{Kind, Record, RulesetBuild},
    storage::{Key, Library},
};

/// The content on offer: what is built in and the user's own.
pub struct AvailableContent {
    /// The library's content revision when these were gathered.
    pub(super) revision: u32,
    /// In order of name.
    pub items: Vec<Item>,
    offered_items: OnceCell<Rc<OfferedItems>>,
    pub classes: Vec<Arc<HeroClass>>,
    /// The user's own, in order of name.
    pub own_items: Vec<(Key, Item)>,
    pub own_classes: Vec<(Key, Arc<HeroClass>)>,
    pub own_enemies: Vec<(Key, Arc<Enemy>)>,
    pub own_encounters: Vec<(Key, Arc<Encounter>)>,
}

impl AvailableContent {
    pub(super) fn new(library: &Library) -> Self {
        let entries = Kind::CONTENT
            .into_iter()
            .flat_map(|kind| library.list(kind));
        let own = entries.map(|entry| (&entry.key, entry.record())).collect();
        Self::of(library.revision(&Kind::CONTENT), own)
    }

    /// Two with the same `revision` count as equal, so it must change whenever `own` does.
    pub fn of(revision: u32, own: Vec<(&Key, &Record)>) -> Self {
        let mut own_items = Vec::new();
        let mut own_classes = Vec::new();
        let mut own_enemies = Vec::new();
        let mut own_encounters = Vec::new();
        for (key, record) in own {
            let key = key.clone();
            match record {
                Record::Item(item) => own_items.push((key, item.clone())),
                Record::Class(class) => own_classes.push((key, class.clone())),
                Record::Enemy(enemy) => own_enemies.push((key, enemy.clone())),
                Record::Encounter(encounter) => own_encounters.push((key, encounter.clone())),
                _ => {}
            }
        }
        let items = content::catalogue()
            .iter()
            .chain(own_items.iter().map(|(_, item)| item));
        let mut items: Vec<Item> = items.cloned().collect();
        order::sort_by_key(&mut items, |item| fold(item.name()));
        let classes = content::classes()
            .iter()
            .chain(own_classes.iter().map(|(_, class)| class));
        Self {
            revision,
            items,
            offered_items: OnceCell::new(),
            classes: classes.cloned().collect(),
            own_items,
            own_classes,
            own_enemies,
            own_encounters,
        }
    }

    /// What Classic's builder offers.
    pub fn offered_items(&self) -> &Rc<OfferedItems> {
        self.offered_items.get_or_init(|| {
            let items = self.items.iter().map(|item| CLASSIC.item_source(item));
            let classes = self.classes.iter().map(|class| CLASSIC.class_source(class));
            let ruleset = CLASSIC.ruleset.clone();
            Rc::new(OfferedItems::of_lists(ruleset, items, classes.collect()))
        })
    }

    /// Whether it is an item or a class that can be chosen in the builder.
    pub fn offers(&self, record: &Record) -> bool {
        match record {
            Record::Item(item) => self.items.contains(item),
            Record::Class(class) => self.classes.contains(class),
            _ => false,
        }
    }

    /// The class and gear of a Classic build that are not on offer.
    pub fn brought_by(&self, build: &RulesetBuild) -> Vec<Record> {
        let mut parts = build.own_parts();
        parts.retain(|part| part.kind().is_content() && !self.offers(part));
        parts
    }

    /// Where the user keeps a record of the same kind and name, whatever its letter case.
    pub fn own_namesake(&self, record: &Record) -> Option<&Key> {
        self.own_named(record.kind(), record.name()).next()
    }

    /// Whether a record other than the one at `key`, built in or the user's own, has the name.
    pub fn is_name_taken(&self, kind: Kind, name: &Name, key: Option<&Key>) -> bool {
        let is_same = |other: &Name| other.is_like(name);
        self.own_named(kind, name).any(|own| Some(own) != key)
            || match kind {
                Kind::Item => content::catalogue().iter().any(|item| is_same(&item.name)),
                Kind::Class => content::classes().iter().any(|class| is_same(&class.name)),
                Kind::Enemy => built_in::enemies().iter().any(|enemy| is_same(&enemy.name)),
                _ => built_in::encounters()
                    .iter()
                    .any(|(_, encounter)| is_same(&encounter.name)),
            }
    }

    fn own_named(&self, kind: Kind, name: &Name) -> impl Iterator<Item = &Key> + use<'_> {
        fn named<'a, T>(own: &'a [(Key, T)], name: &Name, of: fn(&T) -> &Name) -> Vec<&'a Key> {
            own.iter()
                .filter(|(_, own_entry)| of(own_entry).is_like(name))
                .map(|(key, _)| key)
                .collect()
        }
        match kind {
            Kind::Item => named(&self.own_items, name, |item| &item.name),
            Kind::Class => named(&self.own_classes, name, |class| &class.name),
            Kind::Enemy => named(&self.own_enemies, name, |enemy| &enemy.name),
            _ => named(&self.own_encounters, name, |encounter| &encounter.name),
        }
        .into_iter()
    }

    pub fn has_own(&self) -> bool {
        !(self.own_items.is_empty()
            && self.own_classes.is_empty()
            && self.own_enemies.is_empty()
            && self.own_encounters.is_empty())
    }

    /// The user's own content, as a pack holds it.
    pub fn own_records(&self) -> Vec<Record> {
        let classes = self
            .own_classes
            .iter()
            .map(|(_, class)| Record::Class(class.clone()));
        let items = self
            .own_items
            .iter()
            .map(|(_, item)| Record::Item(item.clone()));
        let enemies = self
            .own_enemies
            .iter()
            .map(|(_, enemy)| Record::Enemy(enemy.clone()));
        let encounters = self
            .own_encounters
            .iter()
            .map(|(_, encounter)| Record::Encounter(encounter.clone()));
        classes
            .chain(items)
            .chain(enemies)
            .chain(encounters)
            .collect()
    }
}

/// It is never changed, only replaced, so comparing its contents would be wasted work.
impl PartialEq for AvailableContent {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}
