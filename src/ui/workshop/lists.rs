//! The items and classes that can be edited or copied.

use super::editor::{self, Editor};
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
        widgets::{Button, Input, actions, checkbox, hint, item_line, list, more, row},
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
            new.click(ui, |state| editor::open(state, Editor::new(Draft::new_item(), None))),
            Input::new("Search by name", "search", &bench.search)
                .input(ui, |state, text| state.workshop.search = text),
            checkbox("List built-in items", bench.lists_built_in, toggle),
        ]),
        match (found.is_empty(), search.is_empty()) {
            (true, true) => {
                hint("You have no items yet. Make one, copy a built-in one, or load a sheet.")
            }
            (true, false) => hint("No item here has that name."),
            (false, _) => list("lines", lines),
        },
        more(ui, shown, found.len(), |state| state.workshop.extra_pages += 1),
    ];
    if own.len() > 1 && !bench.lists_built_in {
        let all = format!("all {}", count(own.len(), "item"));
        let label = format!("Delete {all}");
        content.push(actions(vec![Button::new(&label).icon("trash").click(ui, move |state| {
            let own = &state.session.shelves().own_items;
            let keys: Vec<Key> = own.iter().map(|(key, _)| key.clone()).collect();
            state.delete(&keys, &all);
        })]));
    }
    content
}

pub fn classes(ui: &Ui) -> Vec<Node> {
    let own = ui.session.shelves().own_classes.iter().map(|(key, class)| (Some(key), class));
    let all = own.chain(content::classes().iter().map(|class| (None, class)));
    let lines =
        all.map(|(key, class)| line(ui, class_summary(class), key, Record::Class(class.clone())));
    let new = Button::new("New class").icon("plus");
    vec![
        actions(vec![new.click(ui, |it| editor::open(it, Editor::new(Draft::new_class(), None)))]),
        list("lines", lines),
    ]
}

/// A built-in record has no key, and can only be copied.
fn line(ui: &Ui, summary: Node, key: Option<&Key>, record: Record) -> Node {
    let name = record.name().clone();
    let button = |label, icon| Button::new(label).about(&name).icon(icon).compact();
    let original = record.clone();
    let mut buttons = vec![button("Copy", "copy").click(ui, move |state| {
        editor::open(state, Editor::new(Draft::of(&original.with_note("copy")), None));
    })];
    if let Some(key) = key {
        let (stored, deleted) = ((key.clone(), record), [key.clone()]);
        let what = format!("“{name}”");
        buttons.push(button("Edit", "edit").click(ui, move |state| {
            editor::open(state, Editor::new(Draft::of(&stored.1), Some(stored.clone())));
        }));
        buttons
            .push(button("Delete", "trash").click(ui, move |state| state.delete(&deleted, &what)));
    }
    row("line", vec![summary, actions(buttons)])
}
