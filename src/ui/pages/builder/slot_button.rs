use yew::prelude::*;

use super::drag::Grab;
use crate::{
    hero::{Item, Keyword, Slot},
    ui::components::SlotIcon,
};

#[derive(PartialEq, Properties)]
pub struct SlotButtonProps {
    pub slot: Slot,
    pub item: Option<Item>,
    pub is_inactive: bool,
    pub light: Option<&'static str>,
    pub on_unequip: Callback<Slot>,
    pub on_list: Callback<Slot>,
    pub on_grab: Callback<Grab>,
}

/// One place on the paperdoll.
#[component]
pub fn SlotButton(props: &SlotButtonProps) -> Html {
    let SlotButtonProps { item, is_inactive, on_unequip, on_list, on_grab, .. } = props;
    let slot = props.slot;
    let (holds, title, on_click) = match item {
        Some(item) => (item.name(), "Click or drag away to unequip", on_unequip),
        None => ("Empty", "Click to list what fits here", on_list),
    };
    let caption = format!("{} slot", slot.label());
    let on_delete = on_unequip.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(&*event.key(), "Delete" | "Backspace") {
            on_delete.emit(slot);
        }
    };
    let grab =
        |item: Item| on_grab.reform(move |event| Grab { event, item: item.clone(), is_worn: true });
    html! {
        <button
            class="slot"
            aria-label={format!("{caption}: {holds}{}", if *is_inactive { ", inactive" } else { "" })}
            {title}
            data-drop={slot.id()}
            data-state={props.light}
            data-rarity={item.as_ref().map(|item| item.rarity.id())}
            onclick={on_click.reform(move |_| slot)}
            onpointerdown={item.clone().map(grab)}
            {onkeydown}
        >
            <small>{ caption }</small>
            { " " }
            <SlotIcon {slot} item={item.clone()} />
            <b>{ holds }</b>
            if *is_inactive { { " " }<small class="flag loss">{ "Inactive" }</small> }
        </button>
    }
}
