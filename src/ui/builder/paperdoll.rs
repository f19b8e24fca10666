//! The figure, its four slots, and the toast that says why something cannot be worn.

use yew::prelude::*;

use super::{Refused, drag, preview};
use crate::{
    hero::{Edit, Keyword, Refusal, Slot},
    ui::{
        State, Ui,
        markup::{Node, On, el},
        widgets::{Button, figure, icon, slot_icon},
    },
};

pub fn view(ui: &Ui) -> Node {
    let toast = ui.builder.refused.as_ref().map(|refused| toast(ui, refused));
    let stage = el("div").class("stage").attr("data-drop", "figure").with(figure(ui.hero()));
    el("section")
        .class("panel doll")
        .attr("aria-label", "Paperdoll")
        .with(stage.each(Slot::ALL.iter().map(|each| slot(ui, *each))))
        .with(el("div").class("toasts").each(toast))
        .with(preview::view(ui))
}

/// A slot's icon, as a place to drop gear.
fn target(ui: &Ui, tag: &'static str, slot: Slot) -> Node {
    let target = el(tag).attr("data-drop", slot.id());
    target
        .maybe_attr("data-state", drag::slot_state(ui, slot))
        .with(slot_icon(slot, ui.hero().item(slot)))
}

fn slot(ui: &Ui, slot: Slot) -> Node {
    let item = ui.hero().item(slot);
    let is_inactive = item.is_some_and(|item| !ui.hero().can_use(item));
    let (holds, title) = match item {
        Some(item) => (item.name(), "Click or drag away to unequip"),
        None => ("Empty", "Click to list what fits here"),
    };
    let label =
        format!("{} slot: {holds}{}", slot.label(), if is_inactive { ", inactive" } else { "" });
    let onclick = ui.app.on(move |state, event: MouseEvent| {
        if !drag::ends_drag(state, &event) {
            press(state, slot);
        }
    });
    let onkeydown = ui.app.on(move |state, event: KeyboardEvent| {
        if matches!(&*event.key(), "Delete" | "Backspace") {
            state.edit(Edit::Unequip(slot));
        }
    });
    let onpointerdown = ui.app.on(move |state, event: PointerEvent| {
        drag::press(state, &event, state.hero().item(slot).cloned(), true);
    });
    let caption = match is_inactive {
        true => el("small").class("flag").text("Inactive"),
        false => el("small").text(&slot.label()),
    };
    target(ui, "button", slot)
        .class("slot")
        .attr("aria-label", &label)
        .attr("title", title)
        .maybe_attr("data-rarity", item.map(|item| item.rarity.id()))
        .on(On::onclick, onclick)
        .on(On::onkeydown, onkeydown)
        .on(On::onpointerdown, onpointerdown)
        .with(el("b").text(holds))
        .with(caption)
}

fn press(state: &mut State, slot: Slot) {
    if state.hero().item(slot).is_some() {
        return state.edit(Edit::Unequip(slot));
    }
    let query = &mut state.builder.query;
    query.slot = Some(slot).filter(|_| query.slot != Some(slot));
    query.item_type = None;
}

fn toast(ui: &Ui, Refused { item, reasons }: &Refused) -> Node {
    let remedy = match reasons[..] {
        [Refusal::Level { required, .. }] => {
            let item = item.clone();
            Some(Button::new(&format!("Go to level {required}")).click(ui, move |state| {
                let mut hero = (**state.hero()).clone();
                if hero.set_level(required).is_ok() && hero.equip(&item).is_ok() {
                    state.edit(Edit::Become(Box::new(hero)));
                }
            }))
        }
        _ => None,
    };
    let reason = match reasons.is_empty() {
        true => format!("It goes in the {} slot.", item.slot().id()),
        false => Refusal::sentences(reasons),
    };
    let heading = el("b").text(&format!("{} was not equipped. ", item.name()));
    el("div")
        .class("toast")
        .attr("role", "alert")
        .key(ui.builder.refusals)
        .with(icon("warning"))
        .with(el("div").with(heading).with(el("p").text(&reason)).maybe(remedy))
        .with(Button::dismiss().click(ui, |state| state.builder.refused = None))
}

/// On a narrow screen the paperdoll scrolls away, so this keeps DPS and the slots in view.
/// On any screen it is what tells a screen reader of each new DPS.
pub fn dock(ui: &Ui) -> Node {
    let dps = el("p")
        .attr("aria-live", "polite")
        .attr("aria-atomic", "true")
        .with(el("small").text("DPS "))
        .with(el("b").text(&ui.hero().sheet().dps.to_string()));
    let warning =
        ui.session.library().trouble().map(|_| el("small").class("flag loss").text("Not saved"));
    let targets = Slot::ALL.iter().map(|slot| target(ui, "span", *slot));
    el("div").class("dock").attr("data-drop", "figure").with(dps.maybe(warning)).each(targets)
}
