use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser;

/// Listens on the window for as long as the component is there. Events of another type than `E`
/// are passed over, such as the key events without a key that autofill sends.
#[hook]
pub fn use_window_event<E, F>(name: &'static str, handler: F)
where
    E: JsCast + 'static,
    F: Fn(&E) + 'static,
{
    use_listener(name, EventListenerPhase::Bubble, typed(handler));
}

/// The same, but before any element hears the event.
#[hook]
pub fn use_window_capture<E, F>(name: &'static str, handler: F)
where
    E: JsCast + 'static,
    F: Fn(&E) + 'static,
{
    use_listener(name, EventListenerPhase::Capture, typed(handler));
}

/// Hears Escape wherever the focus is.
#[hook]
pub fn use_escape(on_escape: Callback<()>) {
    use_window_event("keydown", move |event: &KeyboardEvent| {
        if event.key() == "Escape" {
            on_escape.emit(());
        }
    });
}

type Handler = Rc<dyn Fn(&Event)>;

fn typed<E: JsCast>(handler: impl Fn(&E) + 'static) -> Handler {
    Rc::new(move |event| event.dyn_ref().into_iter().for_each(&handler))
}

/// The listener stays, and calls the handler of the latest render.
#[hook]
fn use_listener(name: &'static str, phase: EventListenerPhase, handler: Handler) {
    let latest = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    use_effect_with(name, move |name| {
        let options = EventListenerOptions {
            phase,
            passive: false,
        };
        let listener =
            EventListener::new_with_options(&browser::window(), *name, options, move |event| {
                let handler = latest.borrow().clone();
                handler(event);
            });
        move || drop(listener)
    });
}
