//! Sessions as tabs over one shared store.

mod editing;
mod faults;
mod library;
mod refit;
mod runs;
mod tab;
mod tabs;
mod workshop;

use tab::Tab;

use super::*;
use crate::{
    content,
    format::{Bundle, Import},
    hero::{Item, Name},
    storage::memory::MemoryStore,
};

fn open_tab(store: &MemoryStore, id: &str) -> Tab {
    Tab::open_on(store, id)
}

/// A store, and a tab that has saved one build.
fn with_build(name: &str) -> (MemoryStore, Tab) {
    let store = MemoryStore::default();
    let mut tab = open_tab(&store, "a");
    rename(&mut tab, name);
    (store, tab)
}

fn rename(tab: &mut Tab, name: &str) {
    tab.edit(Edit::Rename(name.to_owned())).unwrap();
    tab.stop_typing();
}

fn named(name: &str) -> Hero {
    Hero { name: Name::new(name).unwrap(), ..new_hero() }
}

fn item(name: &str) -> Item {
    content::catalogue().iter().find(|item| item.name() == name).unwrap().clone()
}

fn sword(name: &str, damage: u32) -> Item {
    let json = format!(r#"{{"name":"{name}","type":"sword","damage":{damage},"attackSpeed":1}}"#);
    Item::parse(&json).unwrap()
}

fn bundle(text: &str) -> Bundle {
    match Import::read(text.as_bytes()).unwrap() {
        Import::Bundle(bundle) => bundle,
        other => panic!("not a bundle: {other:?}"),
    }
}

/// "Brenna 3" for each build that a later visit finds.
fn stored_builds(store: &MemoryStore) -> Vec<String> {
    let mut visit = open_tab(store, "later");
    visit.load_builds();
    let builds = visit.library().list(Kind::Build);
    let heroes = builds.iter().map(|entry| entry.record().hero().unwrap());
    heroes.map(|hero| format!("{} {}", hero.name(), hero.level())).collect()
}
