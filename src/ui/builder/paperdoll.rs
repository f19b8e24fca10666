//! The figure, its four slots, and the toast that says why something cannot be worn.

use yew::prelude::*;

use super::{Refused, drag, preview};
use crate::{
    hero::{Edit, Item, Keyword, Refusal, Slot},
    ui::{
        State, Ui,
        widgets::{Button, figure, icon, item_icon},
    },
};

pub fn view(ui: &Ui) -> Html {
    let toast = ui.builder.refused.as_ref().map(|refused| toast(ui, refused));
    html! {
        <section class="panel doll" aria-label="Paperdoll">
            <div class="stage" data-drop="figure">
                { figure(ui.hero()) }
                { for Slot::ALL.iter().map(|each| slot(ui, *each)) }
            </div>
            <div class="toasts">{ for toast }</div>
            { preview::view(ui) }
        </section>
    }
}

fn picture(slot: Slot, item: Option<&Item>) -> Html {
    let outline = || html! { <span class="tile">{ icon(&format!("slot-{}", slot.id())) }</span> };
    item.map_or_else(outline, item_icon)
}

fn slot(ui: &Ui, slot: Slot) -> Html {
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
    let onpointerdown = ui.app.on(move |state, event| {
        drag::press(state, &event, state.hero().item(slot).cloned(), true);
    });
    html! {
        <button
            type="button"
            class="slot"
            aria-label={label}
            data-drop={slot.id()}
            data-state={drag::slot_state(ui, slot)}
            data-rarity={item.map(|item| item.rarity.id())}
            {title} {onclick} {onkeydown} {onpointerdown}
        >
            <small>{ slot.label() }</small>
            { picture(slot, item) }
            <b>{ holds }</b>
            if is_inactive {
                <small class="flag">{ "Inactive" }</small>
            }
        </button>
    }
}

fn press(state: &mut State, slot: Slot) {
    if state.hero().item(slot).is_some() {
        return state.edit(Edit::Unequip(slot));
    }
    let query = &mut state.builder.query;
    query.slot = Some(slot).filter(|_| query.slot != Some(slot));
    query.item_type = None;
}

fn toast(ui: &Ui, Refused { item, reasons }: &Refused) -> Html {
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
    html! {
        <div key={ui.builder.refusals} class="toast" role="alert">
            { icon("warning") }
            <div>
                <b>{ format!("{} was not equipped. ", item.name()) }</b>
                <p>{ reason }</p>
                { remedy }
            </div>
            { Button::dismiss().click(ui, |state| state.builder.refused = None) }
        </div>
    }
}

/// On a narrow screen the paperdoll scrolls away, so this keeps DPS and the slots in view.
/// On any screen it is what tells a screen reader of each new DPS.
pub fn dock(ui: &Ui) -> Html {
    let target = |slot: &Slot| {
        html! {
            <span data-drop={slot.id()} data-state={drag::slot_state(ui, *slot)}>
                { picture(*slot, ui.hero().item(*slot)) }
            </span>
        }
    };
    html! {
        <div class="dock" data-drop="figure">
            <p aria-live="polite" aria-atomic="true">
                <small>{ "DPS " }</small><b>{ ui.hero().sheet().dps.to_string() }</b>
            </p>
            { for Slot::ALL.iter().map(target) }
        </div>
    }
}
