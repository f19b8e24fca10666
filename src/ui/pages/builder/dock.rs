use std::sync::Arc;

use yew::prelude::*;

use super::drag::SlotLights;
use crate::{
    hero::{Hero, Keyword},
    ui::{
        components::{Button, Icon, SlotIcon},
        state::{Focus, use_action},
    },
};

#[derive(PartialEq, Properties)]
pub struct DockProps {
    pub hero: Arc<Hero>,
    pub lights: SlotLights,
    pub is_unsaved: bool,
}

/// On a narrow screen the paperdoll scrolls away, so this keeps DPS and the slots in view.
/// On any screen it is what tells a screen reader of each new DPS.
#[component]
pub fn Dock(DockProps { hero, lights, is_unsaved }: &DockProps) -> Html {
    let (sheet, to_sheet) = (hero.sheet(), use_action(|()| Focus::Sheet));
    html! {
        <div class="dock" data-drop="figure">
            <p aria-live="polite" aria-atomic="true">
                <small>{ "DPS " }</small>
                <b>{ sheet.dps.to_string() }</b>
                if *is_unsaved { <small class="flag loss">{ "Not saved" }</small> }
            </p>
            for (slot, item) in hero.equipment.iter() {
                <span class="dock-slot" data-drop={slot.id()} data-state={lights[slot]}>
                    <SlotIcon {slot} item={item.clone()} />
                    if sheet.inactive.contains(&slot) {
                        <span
                            class="inactive-mark"
                            role="img"
                            aria-label={format!("{} is inactive", slot.label())}
                        >
                            <Icon name="warning" />
                        </span>
                    }
                </span>
            }
            <Button label="Go to the sheet" icon="chart" compact=true on_press={to_sheet} />
        </div>
    }
}
