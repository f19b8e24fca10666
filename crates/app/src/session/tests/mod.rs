//! Sessions as tabs over one shared store.

mod add_ons;
mod batches;
mod built_in;
mod cleared;
mod editing;
mod faults;
mod files;
mod games;
mod gear_form;
mod history;
mod inventory;
mod library;
mod merging;
mod outdated;
mod refit;
mod revisions;
mod site;
mod site_scope;
mod tab;
mod tabs;
mod trash;
mod workshop;

use tab::Tab;

use panoply_classic::{Hero, Item, content, edit::Edit};
use panoply_input::words::Name;

use super::*;
use crate::{
    format::{Bundle, Import, Record},
    storage::{OnChange, memory::MemoryStore},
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
    Hero {
        name: Name::new(name).unwrap(),
        ..new_hero()
    }
}

fn item(name: &str) -> Item {
    content::catalogue()
        .iter()
        .find(|item| item.name() == name)
        .unwrap()
        .clone()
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

/// A sheet of this many swords.
fn swords(count: usize, damage: u32) -> Bundle {
    let rows: String = (0..count)
        .map(|at| format!("Sword {at},sword,{damage},1\n"))
        .collect();
    bundle(&format!("name,type,damage,speed\n{rows}"))
}

/// Adds an item to the workshop, and returns it as a form would hold it for an edit.
fn make(tab: &mut Tab, item: Item) -> (Key, Record) {
    let record = Record::Item(item);
    tab.save_content(record.clone(), None).unwrap();
    (tab.content().own_namesake(&record).unwrap().clone(), record)
}

fn own_items(tab: &Tab) -> Vec<Item> {
    tab.content()
        .own_items
        .iter()
        .map(|(_, item)| item.clone())
        .collect()
}

/// The titles in "Recently deleted", as a later visit finds them.
fn recently_deleted(store: &MemoryStore) -> Vec<String> {
    let entries = open_tab(store, "later").library().recently_deleted();
    entries
        .iter()
        .map(|entry| entry.label.title.clone())
        .collect()
}

/// Leaves the store this much free room.
fn leave_room(store: &MemoryStore, room: usize) {
    let used = store.used();
    store.0.borrow_mut().quota = Some(used + room);
}

/// "Brenna 3" for each build that a later visit finds.
fn stored_builds(store: &MemoryStore) -> Vec<String> {
    let mut visit = open_tab(store, "later");
    visit.load_builds();
    let builds = visit.library().list(Kind::Build);
    let heroes = builds.iter().map(|entry| entry.record().hero().unwrap());
    heroes
        .map(|hero| format!("{} {}", hero.name(), hero.level()))
        .collect()
}

/// Opens a plan's file or link as the page does, which fetches a built-in game's file.
fn receive(text: &str) -> crate::format::ReceivedBuild {
    match Import::read(text.as_bytes()) {
        Ok(Import::Plan(received)) => received,
        Ok(Import::ShortPlan(build)) => {
            let files = crate::built_in::all_built_in_files();
            let file = files
                .iter()
                .find(|file| *file.fingerprint() == build.edition.fingerprint);
            crate::format::ReceivedBuild::on_whole(&build, file.unwrap().clone()).unwrap()
        }
        other => panic!("not a plan: {other:?}"),
    }
}
