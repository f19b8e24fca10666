//! The library of builds.

mod card;
mod keeping;

pub use card::rename_form;
pub use keeping::{back_up, confirm_discard, download_unreadable};

use super::{
    Ui,
    markup::Node,
    widgets::{Button, Input, actions, hint, keyword_select, list, more, panel, row, title},
};
use crate::session::{BuildOrder, new_hero, starters};

/// How many cards are drawn at first, and with each "Show more".
const PAGE: usize = 48;

#[derive(Default)]
pub struct Shelf {
    search: String,
    order: BuildOrder,
    extra_pages: usize,
    /// The browser's answer when it was asked to keep this site's data.
    pub is_persistent: Option<bool>,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    let new = Button::new("New build").icon("plus").primary().click(ui, |it| it.create(new_hero()));
    let starters = starters();
    row(
        "stack",
        vec![
            title("Builds", vec![new]),
            own_builds(ui),
            keeping::set_aside(ui),
            panel(
                "stack",
                "Starter builds",
                vec![
                    hint(
                        "Ready-made, in the best gear for their level. One click makes one yours.",
                    ),
                    list("cards", starters.into_iter().map(|hero| card::starter(ui, hero))),
                ],
            ),
            keeping::backup_panel(ui),
        ],
    )
}

fn own_builds(ui: &Ui) -> Node {
    let shelf = &ui.builds;
    let found = ui.session.find_builds(&shelf.search, shelf.order);
    if found.is_empty() && shelf.search.is_empty() {
        return hint(
            "You have no builds yet. Make a new one, take a starter below, or import one.",
        );
    }
    let shown = PAGE * (1 + shelf.extra_pages);
    let search = Input::new("Search builds", "search", &shelf.search);
    row(
        "stack",
        vec![
            actions(vec![
                search.input(ui, |state, text| state.builds.search = text),
                keyword_select(ui, "Sort by", shelf.order, |state, order| {
                    state.builds.order = order
                }),
            ]),
            match found.is_empty() {
                true => hint("No build has that name, class or item. Try a shorter search."),
                false => list("cards own", found.iter().take(shown).map(|it| card::saved(ui, it))),
            },
            more(ui, shown, found.len(), |state| state.builds.extra_pages += 1),
        ],
    )
}
