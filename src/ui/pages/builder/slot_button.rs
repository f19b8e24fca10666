use panoply_app::character::{GearPiece, SlotView, SocketView};
use panoply_input::words::count;
use yew::prelude::*;

use super::drag::Grab;
use crate::{
    components::{Button, Tile},
    state::{Dialog, use_dispatch},
};

#[derive(PartialEq, Properties)]
pub struct SlotButtonProps {
    pub at: usize,
    pub slot: SlotView,
    pub light: Option<&'static str>,
    pub open_sockets: u32,
    pub on_unequip: Callback<usize>,
    pub on_list: Callback<usize>,
    pub on_grab: Callback<Grab>,
}

/// One place on the paperdoll, and the way to its item's mods.
#[component]
pub fn SlotButton(props: &SlotButtonProps) -> Html {
    let SlotButtonProps {
        slot,
        on_unequip,
        on_list,
        on_grab,
        ..
    } = props;
    let dispatch = use_dispatch();
    let at = props.at;
    let holds = &*slot.item.name;
    let (advice, on_click) = match slot.is_filled() {
        true => ("Click or drag away to unequip", on_unequip),
        false => ("Click to list what fits here", on_list),
    };
    let (state, title) = match (&slot.inactive, &slot.closed) {
        (Some(why), _) => (Some("Inactive"), format!("{why} {advice}")),
        (None, Some(why)) => (Some("Closed"), why.to_string()),
        (None, None) => (None, advice.to_owned()),
    };
    let caption = format!("{} slot", slot.name);
    let socketed = slot.sockets.iter().filter(|socket| socket.holds.is_some());
    let has_other_mods = slot.mods.as_ref().map_or(0, Vec::len) > socketed.count();
    let on_delete = on_unequip.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(&*event.key(), "Delete" | "Backspace") {
            on_delete.emit(at);
        }
    };
    let grab = on_grab.reform(move |event| Grab {
        event,
        piece: GearPiece::Worn(at),
    });
    let ending = state
        .map(|state| format!(", {}", state.to_lowercase()))
        .unwrap_or_default();
    html! {
        <div class="place" data-drop={at.to_string()}>
            <button
                class="slot"
                aria-label={format!("{caption}: {holds}{ending}")}
                {title}
                data-state={props.light}
                data-rarity={slot.item.picture.rarity}
                onclick={on_click.reform(move |_| at)}
                onpointerdown={slot.is_filled().then_some(grab)}
                {onkeydown}
            >
                <small>{ &caption }</small>
                { " " }
                <Tile picture={slot.item.picture.clone()} />
                <b>{ holds }</b>
                if let Some(state) = state { { " " }<small class="flag loss">{ state }</small> }
            </button>
            if !slot.sockets.is_empty() {
                <button
                    class={classes!("sockets", has_other_mods.then_some("with-others"))}
                    aria-label={format!("Mods on {holds}: {}", sockets_in_words(slot))}
                    onclick={dispatch.sends(Dialog::Mods(at))}
                >
                    for (place, SocketView { name, holds }) in slot.sockets.iter().enumerate() {
                        <span
                            class={classes!(holds.as_ref().map(|_| "filled"), (props.open_sockets >> place & 1 == 1).then_some("open"))}
                            title={format!("{name}: {}", holds.as_deref().unwrap_or("empty"))}
                            data-socket={name.to_lowercase()}
                            data-sign={sign_of(name).map(String::from)}
                            data-drop={format!("{at}:{place}")}
                        />
                    }
                </button>
            } else if let Some(mods) = &slot.mods {
                <Button
                    class={classes!("socket", (!mods.is_empty()).then_some("filled"))}
                    label="Mods"
                    about={format!("on {holds}: {}", if mods.is_empty() { "none".to_owned() } else { mods.join(", ") })}
                    icon={if mods.is_empty() { "plus" } else { "star" }}
                    compact=true
                    on_press={dispatch.sends(Dialog::Mods(at))}
                />
            }
        </div>
    }
}

/// "Ruby, 1 empty socket".
fn sockets_in_words(slot: &SlotView) -> String {
    let mods = slot.mods.iter().flatten();
    let mut words: Vec<String> = mods.map(ToString::to_string).collect();
    let empty = slot.sockets.iter().filter(|socket| socket.holds.is_none());
    words.extend(
        Some(empty.count())
            .filter(|empty| *empty > 0)
            .map(|empty| count(empty, "empty socket")),
    );
    words.join(", ")
}

/// The last digit of a socket's name, or else its first letter.
fn sign_of(name: &str) -> Option<char> {
    let digit = name.chars().rfind(char::is_ascii_digit);
    digit.or(name.chars().next())
}
