use panoply_app::character::{SlotView, View};
use yew::prelude::*;

use super::drag::SlotLights;
use crate::{
    components::{Button, Icon, Tile},
    state::{Focus, use_action},
};

/// More slots than this leave no room for the numbers, and so stay out.
const MOST_SLOTS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct DockProps {
    pub view: View,
    pub slots: Vec<SlotView>,
    pub lights: SlotLights,
    pub is_unsaved: bool,
}

/// On a narrow screen the paperdoll scrolls away, so this keeps the headline and the slots in view.
/// On any screen it is what tells a screen reader of each new number.
#[component]
pub fn Dock(
    DockProps {
        view,
        slots,
        lights,
        is_unsaved,
    }: &DockProps,
) -> Html {
    let to_sheet = use_action(|()| Focus::Sheet);
    let docked = if slots.len() > MOST_SLOTS {
        &[]
    } else {
        &slots[..]
    };
    let has_trouble = !view.broken().is_empty()
        || slots[docked.len()..]
            .iter()
            .any(|slot| slot.inactive.is_some());
    html! {
        <div class="dock" data-drop="figure">
            <p aria-live="polite" aria-atomic="true">
                for stat in view.headline().into_iter().take(if docked.is_empty() { 3 } else { 1 }) {
                    <span><small>{ stat.label }{ " " }</small><b>{ stat.value }</b></span>
                }
                if *is_unsaved { <small class="flag loss">{ "Not saved" }</small> }
            </p>
            for (at, slot) in docked.iter().enumerate() {
                <span class="dock-slot" data-drop={at.to_string()} data-state={lights[at]}>
                    <Tile picture={slot.item.picture.clone()} />
                    if slot.inactive.is_some() {
                        <span
                            class="inactive-mark"
                            role="img"
                            aria-label={format!("{} is inactive", slot.name)}
                        >
                            <Icon name="warning" />
                        </span>
                    }
                </span>
            }
            if has_trouble { <small class="flag loss">{ "See the sheet" }</small> }
            if view.parts().is_empty() {
                <Button label="Go to the sheet" icon="chart" compact=true on_press={to_sheet} />
            }
        </div>
    }
}
