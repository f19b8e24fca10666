//! The workshop: the user's own items and classes.

mod content_check;
mod editor;
mod forms;
mod lists;
mod previews;

pub use editor::{Editor, view as editor};

use super::{
    Ui, browser, import,
    markup::Node,
    widgets::{Button, actions, hint, panel, row, title},
};
use crate::{
    content,
    format::{pack, spreadsheet},
};

#[derive(Default)]
pub struct Bench {
    search: String,
    /// Whether the built-in items are listed, to be copied, in place of the user's own.
    lists_built_in: bool,
    extra_pages: usize,
    /// The form that was last closed with changes in it.
    pub closed: Option<Editor>,
    check: content_check::Settings,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    row(
        "stack",
        vec![
            title("Workshop", Vec::new()),
            hint(
                "What you make here works everywhere that built-in content does, and travels inside \
            builds and links.",
            ),
            files(ui),
            row(
                "split",
                vec![
                    panel("stack", "Items", lists::items(ui)),
                    panel("stack", "Classes", lists::classes(ui)),
                ],
            ),
            row(
                "split",
                vec![
                    panel("stack", "Encounters", lists::encounters(ui)),
                    panel("stack", "Enemies", lists::enemies(ui)),
                ],
            ),
            panel("stack", "Content check", content_check::view(ui)),
        ],
    )
}

fn files(ui: &Ui) -> Node {
    let shelves = ui.session.shelves();
    let has_items = !shelves.own_items.is_empty();
    let others =
        [shelves.own_classes.len(), shelves.own_enemies.len(), shelves.own_encounters.len()];
    let has_any = has_items || others != [0; 3];
    let export = |label| Button::new(label).icon("export");
    actions(vec![
        Button::new("Load a sheet or pack").icon("import").primary().click(ui, import::open),
        export("CSV template").click(ui, |_| {
            browser::download("panoply-template.csv", &spreadsheet::template());
        }),
        export("Export my items as CSV").enabled(has_items).click(ui, |state| {
            let items = state.session.shelves().own_items.iter().map(|(_, item)| item);
            browser::download("panoply-items.csv", &spreadsheet::write(items));
        }),
        export("Export pack").enabled(has_any).click(ui, |state| {
            browser::download(
                "panoply-pack.json",
                &pack::write(&state.session.shelves().own_records()),
            );
        }),
        export("Built-in items as CSV").click(ui, |_| {
            browser::download(
                "panoply-catalogue.csv",
                &spreadsheet::write(content::catalogue().iter()),
            );
        }),
    ])
}
