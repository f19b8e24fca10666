use std::sync::Arc;

use yew::prelude::*;

use super::{
    drag::{Grab, SlotLights},
    slot_button::SlotButton,
};
use crate::{
    hero::{Hero, Slot},
    ui::components::HeroFigure,
};

#[derive(PartialEq, Properties)]
pub struct PaperdollProps {
    pub hero: Arc<Hero>,
    pub lights: SlotLights,
    pub on_unequip: Callback<Slot>,
    /// Asks for the items that fit an empty slot.
    pub on_list: Callback<Slot>,
    pub on_grab: Callback<Grab>,
    /// What stands beneath the figure.
    pub children: Html,
}

/// The figure and its slots.
#[component]
pub fn Paperdoll(props: &PaperdollProps) -> Html {
    let PaperdollProps { hero, lights, on_unequip, on_list, on_grab, children } = props;
    html! {
        <section class="panel doll" aria-label="Paperdoll">
            <div class="stage" data-drop="figure">
                <HeroFigure hero={hero.clone()} />
                <div class="slots">
                    for (slot, item) in hero.equipment.iter() {
                        <SlotButton
                            {slot}
                            item={item.clone()}
                            is_inactive={item.as_ref().is_some_and(|item| !hero.can_use(item))}
                            light={lights[slot]}
                            {on_unequip}
                            {on_list}
                            {on_grab}
                        />
                    }
                </div>
            </div>
            { children.clone() }
        </section>
    }
}
