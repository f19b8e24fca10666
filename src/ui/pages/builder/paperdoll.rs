use panoply_app::character::{Layer, SlotView};
use yew::prelude::*;

use super::{
    drag::{Grab, SlotLights},
    slot_button::SlotButton,
};
use crate::components::Figure;

/// So few slots stand in one column beside the figure.
const ONE_COLUMN: usize = 4;
/// More stand on both sides of it, this many at most.
const AROUND: usize = 12;
/// Of yet more, only so many do, which leaves the first row of those beneath in view.
const ABOVE_ROWS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct PaperdollProps {
    pub layers: Vec<Layer>,
    pub slots: Vec<SlotView>,
    pub lights: SlotLights,
    /// For each slot, a bit for each socket that takes what is dragged.
    pub open_sockets: Vec<u32>,
    pub on_unequip: Callback<usize>,
    /// Asks for the items that fit an empty slot.
    pub on_list: Callback<usize>,
    pub on_grab: Callback<Grab>,
    /// What stands beneath the figure.
    pub children: Html,
}

/// The figure and its slots.
#[component]
pub fn Paperdoll(props: &PaperdollProps) -> Html {
    let PaperdollProps {
        layers,
        slots,
        lights,
        open_sockets,
        on_unequip,
        on_list,
        on_grab,
        children,
    } = props;
    let around = if slots.len() > AROUND {
        ABOVE_ROWS
    } else {
        slots.len()
    };
    let left = if around > ONE_COLUMN {
        around.div_ceil(2)
    } else {
        0
    };
    let group = |class, places: std::ops::Range<usize>| {
        html! {
            if !places.is_empty() {
                <div {class}>
                    for at in places {
                        <SlotButton
                            {at}
                            slot={slots[at].clone()}
                            light={lights[at]}
                            open_sockets={open_sockets[at]}
                            {on_unequip}
                            {on_list}
                            {on_grab}
                        />
                    }
                </div>
            }
        }
    };
    html! {
        <section class="panel doll" aria-label="Paperdoll">
            <div class={classes!("stage", (left > 0).then_some("around"))} data-drop="figure">
                { group("slots", 0..left) }
                <Figure layers={layers.clone()} />
                { group("slots", left..around) }
                { group("slots beneath", around..slots.len()) }
            </div>
            { children.clone() }
        </section>
    }
}
