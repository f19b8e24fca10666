//! The builder: class, sheet, paperdoll and items, all in view at once.

mod brought;
mod class_picker;
pub mod drag;
mod item_filters;
mod item_list;
mod paperdoll;
mod preview;
mod toolbar;

use std::sync::Arc;

pub use class_picker::class_summary;

use super::{
    Route, State, Ui, arena, castle,
    markup::{Node, el, group},
    sheet,
    widgets::Button,
};
use crate::{
    hero::{Edit, HeroClass, Item, Refusal},
    planner::Query,
};

#[derive(Default)]
pub struct Builder {
    query: Query,
    /// The item under the pointer or the focus.
    previewed: Option<Item>,
    pub refused: Option<Refused>,
    /// How many equips have been refused, so that the same refusal twice is announced twice.
    refusals: usize,
    drag: Option<drag::Drag>,
    /// Whether the last press became a drag, whose release is then no click.
    has_dragged: bool,
    /// A class that came with the open build stays on offer after another is tried.
    pub brought_class: Option<Arc<HeroClass>>,
    typing: Option<toolbar::Typing>,
}

pub struct Refused {
    item: Item,
    reasons: Vec<Refusal>,
}

pub fn view(ui: &Ui) -> Node {
    let fight = Button::new("Try in the arena").icon("swords").primary();
    let castle = Button::new("Enter the castle").icon("castle").click(ui, castle::enter);
    let maze = Button::new("Race the maze").icon("maze").click(ui, |state| state.go(Route::Maze));
    let games = group()
        .with(fight.click(ui, arena::try_open_build))
        .with(el("div").class("games").with(castle).with(maze));
    let items = el("section").class("panel items").attr("aria-label", "Items");
    group()
        .with(el("h1").class("unseen").attr("tabindex", "-1").text("Builder"))
        .with(toolbar::view(ui))
        .with(class_picker::view(ui))
        .with(sheet::view(ui, ui.hero(), Some(games)))
        .with(paperdoll::view(ui))
        .with(items.with(item_filters::view(ui)).with(item_list::view(ui)))
        .with(paperdoll::dock(ui))
        .maybe(drag::ghost(ui))
}

impl State {
    fn equip(&mut self, item: Item) {
        if self.session.edit(Edit::Equip(item.clone())).is_err() {
            let reasons = self.hero().refusals(&item);
            self.builder.refused = Some(Refused { item, reasons });
            self.builder.refusals += 1;
        } else {
            self.builder.refused = None;
        }
    }

    /// For edits whose controls offer only what is allowed.
    fn edit(&mut self, edit: Edit) {
        if let Err(error) = self.session.edit(edit) {
            self.say(error.to_string());
        }
    }
}
