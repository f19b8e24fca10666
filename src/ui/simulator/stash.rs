//! Choosing what the stash holds.

use super::section;
use crate::{
    content,
    hero::Item,
    planner::Query,
    ui::{
        State, Ui,
        markup::Node,
        widgets::{Button, Input, actions, checkbox, hint, item_line, list, row},
    },
};

const SOURCES: [&str; 3] = ["What the party wears", "The whole catalogue", "My own items"];
const MATCHES: usize = 6;

pub struct Stash {
    /// One for each of [`SOURCES`].
    sources: [bool; 3],
    picked: Vec<Item>,
    search: String,
}

impl Default for Stash {
    fn default() -> Self {
        Self { sources: [true, true, false], picked: Vec::new(), search: String::new() }
    }
}

pub fn items(state: &State) -> Vec<Item> {
    let Stash { sources: [worn, catalogue, own], picked, .. } = &state.simulator.stash;
    let mut items = picked.clone();
    if *catalogue {
        items.extend_from_slice(content::catalogue());
    }
    if *own {
        items.extend(state.session.shelves().own_items.iter().map(|(_, item)| item.clone()));
    }
    for (_, hero) in state.arena.lineup.heroes(state).iter().filter(|_| *worn) {
        for item in hero.equipment.iter().filter_map(|(_, item)| item.as_ref()) {
            if !items.contains(item) {
                items.push(item.clone());
            }
        }
    }
    items
}

pub fn view(ui: &Ui) -> Node {
    let stash = &ui.simulator.stash;
    let source = |(at, label): (usize, &&str)| {
        let toggle = ui.app.click(move |state| state.simulator.stash.sources[at] ^= true);
        checkbox(label, stash.sources[at], toggle)
    };
    let search = Input::new("Add single items", "search", &stash.search)
        .input(ui, |state, text| state.simulator.stash.search = text);
    let picked = |(at, item): (usize, &Item)| {
        let button = Button::new(item.name()).about("(remove)").icon("close");
        button.click(ui, move |state| drop(state.simulator.stash.picked.remove(at)))
    };
    let content = vec![
        actions(SOURCES.iter().enumerate().map(source).chain([search]).collect()),
        matches(ui),
        actions(stash.picked.iter().enumerate().map(picked).collect()),
        hint("Each item counts once, even if two heroes wear it now."),
    ];
    section("Stash", content)
}

fn matches(ui: &Ui) -> Node {
    let (stash, armoury) = (&ui.simulator.stash, &ui.session.shelves().armoury);
    if stash.search.trim().is_empty() {
        return Node::default();
    }
    let query = Query { search: stash.search.clone(), ..Query::default() };
    let found = armoury.browse(&query, ui.hero());
    let line = |at: &usize| {
        let item = armoury.items()[*at].clone();
        let (name, line) = (item.name.clone(), item_line(item.slot(), Some(&item)));
        let add = Button::new("Add").about(&name).enabled(!stash.picked.contains(&item));
        let add = add.click(ui, move |state| state.simulator.stash.picked.push(item.clone()));
        row("line", vec![line, add])
    };
    match found.is_empty() {
        true => hint("No item matches. Try a shorter search."),
        false => list("charts", found.iter().take(MATCHES).map(line)),
    }
}
