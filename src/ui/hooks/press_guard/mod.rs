//! The one guard against stray input: presses that were meant for the last screen.
//!
//! It listens ahead of every control, so no handler needs a check of its own. A control that is
//! pressed in quick succession on purpose says so with `data-pace`, on itself or an ancestor:
//! `"quick"` or `"repeating"` (see [`PressPace`]).

mod judge;
#[cfg(test)]
mod tests;

use judge::{Control, Pointer, PressJudge, PressPace};
use web_sys::Element;
use yew::prelude::*;

use super::use_window_capture;
use crate::browser;

const CONTROLS: &str = "button, a, summary, input, select, textarea, [data-pace]";
/// These are pressed twice to select a word, to step a number or to toggle back.
const FIELDS: &str = "label, input, select, textarea, summary";
/// These lose the focus to the card that covers a race.
const STOPPED_RACE: &str = ".maze-game:not([data-racing]) :is([role=application], .touch-pad)";

#[hook]
pub fn use_press_guard() {
    let guard = use_mut_ref(PressJudge::<Element>::default);

    let judge = guard.clone();
    use_window_capture("pointerdown", move |event: &PointerEvent| {
        let pointer = Pointer {
            id: event.pointer_id(),
            point: (event.client_x(), event.client_y()),
            is_mouse: event.pointer_type() == "mouse",
        };
        judge
            .borrow_mut()
            .pointer_down(pointer, control_at(event), event.time_stamp());
    });

    let judge = guard.clone();
    let pointer_up = move |event: &PointerEvent| {
        judge
            .borrow_mut()
            .pointer_up(event.pointer_id(), event.time_stamp());
    };
    use_window_capture("pointerup", pointer_up.clone());
    use_window_capture("pointercancel", pointer_up);

    let judge = guard.clone();
    let click = move |event: &MouseEvent| {
        let is_stray = |target| {
            judge
                .borrow_mut()
                .is_stray_click(&target, event.detail(), event.time_stamp())
        };
        ignore_if(control_at(event).is_some_and(is_stray), event);
    };
    // A select opens, and any control takes the focus, before the click.
    use_window_capture("mousedown", click.clone());
    use_window_capture("click", click);

    let judge = guard.clone();
    use_window_capture("keydown", move |event: &KeyboardEvent| {
        let code = event.code();
        let time = event.time_stamp();
        let is_stray =
            judge
                .borrow_mut()
                .is_stray_key(&code, event.repeat(), control_at(event), time);
        ignore_if(is_stray, event);
    });

    let judge = guard.clone();
    use_window_capture("keyup", move |event: &KeyboardEvent| {
        let code = event.code();
        let time = event.time_stamp();
        ignore_if(
            judge
                .borrow_mut()
                .is_stray_release(&code, control_at(event), time),
            event,
        );
    });

    use_window_capture("focusout", move |event: &FocusEvent| {
        if browser::closest(event, STOPPED_RACE).is_some() {
            guard.borrow_mut().note_race_ended(event.time_stamp());
        }
    });
}

/// A label and its field are one control.
fn control_at(event: &Event) -> Option<Control<Element>> {
    let id = browser::closest(event, "label").or_else(|| browser::closest(event, CONTROLS))?;
    let declared =
        browser::closest(event, "[data-pace]").and_then(|paced| paced.get_attribute("data-pace"));
    let usual = if id.matches(FIELDS) == Ok(true) {
        PressPace::Repeating
    } else {
        PressPace::Once
    };
    Some(Control {
        id,
        pace: declared.and_then(|pace| pace.parse().ok()).unwrap_or(usual),
    })
}

fn ignore_if(is_stray: bool, event: &Event) {
    if is_stray {
        event.prevent_default();
        event.stop_immediate_propagation();
    }
}
