use std::sync::Arc;

use crate::{
    battle::{Encounter, Enemy},
    content,
    format::{Kind, Record},
    hero::{Hero, HeroClass, Item},
    planner::ItemIndex,
    storage::{Key, Library},
};

/// The content on offer: what is built in and the user's own.
pub struct AvailableContent {
    /// The library's content revision when these were gathered.
    pub(super) revision: u32,
    pub index: ItemIndex,
    pub classes: Vec<Arc<HeroClass>>,
    /// The user's own, in order of name.
    pub own_items: Vec<(Key, Item)>,
    pub own_classes: Vec<(Key, Arc<HeroClass>)>,
    pub own_enemies: Vec<(Key, Arc<Enemy>)>,
    pub own_encounters: Vec<(Key, Arc<Encounter>)>,
}

impl AvailableContent {
    pub(super) fn new(library: &Library) -> Self {
        let (mut own_items, mut own_classes) = (Vec::new(), Vec::new());
        let (mut own_enemies, mut own_encounters) = (Vec::new(), Vec::new());
        for entry in Kind::CONTENT.into_iter().flat_map(|kind| library.list(kind)) {
            match entry.record() {
                Record::Item(item) => own_items.push((entry.key.clone(), item.clone())),
                Record::Class(class) => own_classes.push((entry.key.clone(), class.clone())),
                Record::Enemy(enemy) => own_enemies.push((entry.key.clone(), enemy.clone())),
                Record::Encounter(it) => own_encounters.push((entry.key.clone(), it.clone())),
                Record::Build(_) | Record::Score(_) | Record::Run(_) => {}
            }
        }
        let items = content::catalogue().iter().chain(own_items.iter().map(|(_, item)| item));
        let classes = content::classes().iter().chain(own_classes.iter().map(|(_, class)| class));
        Self {
            revision: library.content_revision(),
            index: ItemIndex::new(&items.collect::<Vec<_>>()),
            classes: classes.cloned().collect(),
            own_items,
            own_classes,
            own_enemies,
            own_encounters,
        }
    }

    /// The hero's class and gear that are not on offer, each with the user's own record of the same
    /// name, if there is one.
    pub fn brought_by(&self, hero: &Hero) -> Vec<(Record, Option<Record>)> {
        let mut brought = Vec::new();
        if !self.classes.contains(&hero.class) {
            let own = self.own_classes.iter().find(|(_, it)| it.name == hero.class.name);
            let own = own.map(|(_, class)| Record::Class(class.clone()));
            brought.push((Record::Class(hero.class.clone()), own));
        }
        let gear = hero.equipment.iter().filter_map(|(_, item)| item.as_ref());
        for item in gear.filter(|item| !self.index.items().contains(item)) {
            let own = self.own_items.iter().find(|(_, it)| it.name == item.name);
            brought.push((Record::Item(item.clone()), own.map(|(_, it)| Record::Item(it.clone()))));
        }
        brought
    }

    pub fn has_own(&self) -> bool {
        !(self.own_items.is_empty()
            && self.own_classes.is_empty()
            && self.own_enemies.is_empty()
            && self.own_encounters.is_empty())
    }

    /// The user's own content, as a pack holds it.
    pub fn own_records(&self) -> Vec<Record> {
        let classes = self.own_classes.iter().map(|(_, class)| Record::Class(class.clone()));
        let items = self.own_items.iter().map(|(_, item)| Record::Item(item.clone()));
        let enemies = self.own_enemies.iter().map(|(_, enemy)| Record::Enemy(enemy.clone()));
        let encounters = self.own_encounters.iter().map(|(_, it)| Record::Encounter(it.clone()));
        classes.chain(items).chain(enemies).chain(encounters).collect()
    }
}

/// It is never changed, only replaced, so comparing its contents would be wasted work.
impl PartialEq for AvailableContent {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}
