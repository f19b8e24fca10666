//! Dragging gear, on pointer events, so that mouse, pen and touch work alike.

use yew::prelude::*;

use super::Refused;
use crate::{
    hero::{Edit, Item, Keyword, Slot},
    ui::{
        App, State, Ui, browser,
        markup::{Node, el},
        widgets::item_icon,
    },
};

/// How far a press must move to be a drag and not an unsteady click, in pixels.
const THRESHOLD: i32 = 6;

pub struct Drag {
    item: Item,
    is_worn: bool,
    pointer: i32,
    /// Where the press began, and once it is a drag, where the pointer is.
    point: (i32, i32),
    over: Option<Target>,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Slot(Slot),
    /// Anywhere else on the paperdoll, which stands for the slot that fits.
    Figure,
}

/// A press on `item`, which may become a drag.
pub fn press(state: &mut State, event: &PointerEvent, item: Option<Item>, is_worn: bool) {
    if event.is_primary() && event.button() == 0 {
        let (pointer, point) = (event.pointer_id(), (event.client_x(), event.client_y()));
        state.builder.has_dragged = false;
        state.builder.drag = item.map(|item| Drag { item, is_worn, pointer, point, over: None });
    }
}

fn belongs_to_drag(app: &App, event: &PointerEvent) -> bool {
    app.read(|state| state.builder.drag.as_ref().is_some_and(|it| it.pointer == event.pointer_id()))
}

pub fn follow(app: &App, event: &PointerEvent) {
    if !belongs_to_drag(app, event) {
        return;
    }
    let (x, y) = (event.client_x(), event.client_y());
    app.update(|state| {
        let builder = &mut state.builder;
        if let Some(drag) = &mut builder.drag {
            builder.has_dragged |=
                (x - drag.point.0).abs().max((y - drag.point.1).abs()) > THRESHOLD;
            if builder.has_dragged {
                (drag.point, drag.over) = ((x, y), target_at(x, y));
            }
        }
    });
}

/// A touch keeps sending its events to where it began, so the target is found by position.
fn target_at(x: i32, y: i32) -> Option<Target> {
    let element = browser::document().element_from_point(x as f32, y as f32)?;
    let id = element.closest("[data-drop]").ok()??.get_attribute("data-drop")?;
    Some(
        Slot::ALL
            .iter()
            .find(|slot| slot.id() == id)
            .map_or(Target::Figure, |it| Target::Slot(*it)),
    )
}

pub fn release(app: &App, event: &PointerEvent) {
    if !belongs_to_drag(app, event) {
        return;
    }
    app.update(|state| {
        let drag = state.builder.drag.take().filter(|_| state.builder.has_dragged);
        let Some(Drag { item, is_worn, over, .. }) = drag else { return };
        match (over, is_worn) {
            (Some(Target::Slot(slot)), _) if slot != item.slot() => {
                let reasons = if is_worn { Vec::new() } else { state.hero().refusals(&item) };
                state.builder.refused = Some(Refused { item, reasons });
                state.builder.refusals += 1;
            }
            (Some(Target::Slot(_)), true) | (None, false) => {}
            (Some(_), false) => state.equip(item),
            (_, true) => state.edit(Edit::Unequip(item.slot())),
        }
    });
}

pub fn cancel(app: &App) {
    app.update(|state| state.builder.drag = None);
}

/// Whether a click is only the end of a drag. One from the keyboard has a `detail` of 0.
pub fn ends_drag(state: &State, click: &MouseEvent) -> bool {
    state.builder.has_dragged && click.detail() > 0
}

fn moving<'a>(ui: &'a Ui) -> Option<&'a Drag> {
    ui.builder.drag.as_ref().filter(|_| ui.builder.has_dragged)
}

/// How a slot is lit: for the item being dragged, or as the one that the list is showing.
pub fn slot_state(ui: &Ui, slot: Slot) -> Option<&'static str> {
    match moving(ui).filter(|drag| drag.item.slot() == slot) {
        Some(drag) if !drag.is_worn && !ui.hero().can_use(&drag.item) => Some("refuses"),
        Some(drag) if drag.over == Some(Target::Slot(slot)) => Some("over"),
        Some(_) => Some("fits"),
        None => (ui.builder.query.slot == Some(slot)).then_some("listed"),
    }
}

/// The item that follows the pointer.
pub fn ghost(ui: &Ui) -> Option<Node> {
    let Drag { item, point: (x, y), .. } = moving(ui)?;
    Some(
        el("div")
            .class("ghost")
            .attr("style", &format!("translate:{x}px {y}px"))
            .with(item_icon(item)),
    )
}
