//! The records that can be edited or copied.

use std::sync::Arc;

use super::editor;
use crate::{
    content,
    format::Record,
    hero::{Item, count},
    planner::fold,
    session::Draft,
    storage::Key,
    ui::{
        Ui,
        builder::class_summary,
        markup::Node,
        widgets::{
            Button, Input, actions, checkbox, encounter_summary, enemy_summary, hint, item_line,
            list, more, row,
        },
    },
};

/// How many items are listed at first, and with each "Show more".
const PAGE: usize = 25;

pub fn items(ui: &Ui) -> Vec<Node> {
    let (bench, own) = (&ui.workshop, &ui.session.shelves().own_items);
    let mut found: Vec<(Option<&Key>, &Item)> = match bench.lists_built_in {
        true => content::catalogue().iter().map(|item| (None, item)).collect(),
        false => own.iter().map(|(key, item)| (Some(key), item)).collect(),
    };
    let search = fold(bench.search.trim());
    found.retain(|(_, item)| search.is_empty() || fold(item.name()).contains(&search));
    let shown = PAGE * (1 + bench.extra_pages);
    let lines = found.iter().take(shown).map(|(key, item)| {
        line(ui, item_line(item.slot(), Some(item)), *key, Record::Item((*item).clone()))
    });

    let new = Button::new("New item").icon("plus");
    let toggle = ui.app.click(|state| state.workshop.lists_built_in ^= true);
    let mut content = vec![
        actions(vec![
            new.click(ui, |state| editor::open(state, Draft::new_item(), None)),
            Input::new("Search by name", "search", &bench.search)
                .input(ui, |state, text| state.workshop.search = text),
            checkbox("List built-in items", bench.lists_built_in, toggle),
        ]),
        match (found.is_empty(), search.is_empty()) {
            (true, true) => {
                hint("You have no items yet. Make one, copy a built-in one, or load a sheet.")
            }
            (true, false) => hint("No item here has that name. Try a shorter search, or make one."),
            (false, _) => list("lines", lines),
        },
        more(ui, shown, found.len(), |state| state.workshop.extra_pages += 1),
    ];
    if own.len() > 1 && !bench.lists_built_in {
        let label = format!("Delete all {}", count(own.len(), "item"));
        content.push(actions(vec![Button::new(&label).icon("trash").click(ui, move |state| {
            let own = &state.session.shelves().own_items;
            let keys: Vec<Key> = own.iter().map(|(key, _)| key.clone()).collect();
            state.delete(&keys);
        })]));
    }
    content
}

pub fn classes(ui: &Ui) -> Vec<Node> {
    let own = ui.session.shelves().own_classes.iter().map(|(key, it)| (Some(key), it));
    let all = own.chain(content::classes().iter().map(|it| (None, it)));
    let lines = all.map(|(key, it)| line(ui, class_summary(it), key, Record::Class(it.clone())));
    shelf(ui, "New class", Draft::new_class, lines.collect())
}

pub fn enemies(ui: &Ui) -> Vec<Node> {
    let own = ui.session.shelves().own_enemies.iter().map(|(key, it)| (Some(key), it.clone()));
    let all = own.chain(content::enemies().iter().map(|it| (None, Arc::new(it.clone()))));
    let lines = all.map(|(key, it)| line(ui, enemy_summary(&it), key, Record::Enemy(it)));
    shelf(ui, "New enemy", Draft::new_enemy, lines.collect())
}

pub fn encounters(ui: &Ui) -> Vec<Node> {
    let own = ui.session.shelves().own_encounters.iter().map(|(key, it)| (Some(key), it));
    let all = own.chain(content::encounters().iter().map(|(_, it)| (None, it)));
    let lines =
        all.map(|(key, it)| line(ui, encounter_summary(it), key, Record::Encounter(it.clone())));
    shelf(ui, "New encounter", Draft::new_encounter, lines.collect())
}

/// The user's own records, then the built-in ones.
fn shelf(ui: &Ui, new: &str, draft: fn() -> Draft, lines: Vec<Node>) -> Vec<Node> {
    let new =
        Button::new(new).icon("plus").click(ui, move |state| editor::open(state, draft(), None));
    vec![actions(vec![new]), list("lines shelf", lines.into_iter())]
}

/// A built-in record has no key, and can only be copied.
fn line(ui: &Ui, summary: Node, key: Option<&Key>, record: Record) -> Node {
    let name = record.name().clone();
    let button = |label, icon| Button::new(label).about(&name).icon(icon).compact();
    let original = record.clone();
    let mut buttons = vec![button("Copy", "copy").click(ui, move |state| {
        editor::open(state, Draft::of(&original.with_note("copy")), None);
    })];
    if let Some(key) = key {
        let (stored, deleted) = ((key.clone(), record), [key.clone()]);
        buttons.push(button("Edit", "edit").click(ui, move |state| {
            editor::open(state, Draft::of(&stored.1), Some(stored.clone()));
        }));
        buttons
            .push(button("Delete", "trash").single_click(ui, move |state| state.delete(&deleted)));
    }
    row("line", vec![summary, actions(buttons)])
}
