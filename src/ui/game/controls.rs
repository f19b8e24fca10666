//! Arrow keys, WASD and the touch pad.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    game::Direction,
    hero::Keyword,
    ui::{
        App, State, Ui, browser,
        markup::{Node, On, el},
    },
};

/// The directions whose keys are down, in the order in which they were pressed.
#[derive(Default)]
pub struct Held(Vec<Direction>);

impl Held {
    pub fn latest(&self) -> Option<Direction> {
        self.0.last().copied()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn release(&mut self, direction: Direction) {
        self.0.retain(|held| *held != direction);
    }
}

/// Sent once for each press, however long the key is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Move(Direction),
    /// Space, or the pad's own button.
    Action,
    /// Escape or P.
    Pause,
    /// The window lost the focus.
    Leave,
}

pub type OnPress = fn(&mut State, Press);

fn press(state: &mut State, press: Press, on_press: OnPress) {
    match press {
        Press::Move(direction) => {
            state.held.release(direction);
            state.held.0.push(direction);
        }
        Press::Leave => state.held.0.clear(),
        Press::Action | Press::Pause => {}
    }
    on_press(state, press);
}

/// By the key's place, so that WASD keeps its shape on any layout.
pub(super) fn press_of(event: &KeyboardEvent) -> Option<Press> {
    Some(match &*event.code() {
        "ArrowUp" | "KeyW" => Press::Move(Direction::Up),
        "ArrowDown" | "KeyS" => Press::Move(Direction::Down),
        "ArrowLeft" | "KeyA" => Press::Move(Direction::Left),
        "ArrowRight" | "KeyD" => Press::Move(Direction::Right),
        "Space" => Press::Action,
        "Escape" | "KeyP" => Press::Pause,
        _ => return None,
    })
}

/// The key, unless it is meant for a dialog, a field or the browser.
pub(super) fn game_key(event: &Event) -> Option<&KeyboardEvent> {
    let key = event.dyn_ref::<KeyboardEvent>()?;
    let is_taken = browser::closest(event, "dialog, input, select, textarea").is_some();
    (!(is_taken || key.ctrl_key() || key.meta_key() || key.alt_key())).then_some(key)
}

pub(super) fn listen(name: &'static str, handler: Box<dyn Fn(&Event)>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::window(), name, options, handler)
}

/// While this is drawn, the game's keys go to `on_press` and [`State::held`], and scroll nothing.
pub fn keys(ui: &Ui, on_press: OnPress) -> Node {
    html! { <Keys app={ui.app.clone()} {on_press} /> }.into()
}

#[derive(Properties)]
struct KeysProps {
    app: App,
    on_press: OnPress,
}

/// A page has one handler, for as long as it is shown.
impl PartialEq for KeysProps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
fn Keys(props: &KeysProps) -> Html {
    let (app, on_press) = (props.app.clone(), props.on_press);
    use_effect_with((), move |()| {
        // Keys that were let go while nothing listened.
        app.update(|state| state.held.0.clear());
        let (down, up) = (app.clone(), app.clone());
        let key_down = move |event: &Event| {
            let Some((key, it)) = game_key(event).and_then(|key| Some((key, press_of(key)?)))
            else {
                return;
            };
            if it == Press::Action && browser::closest(event, "button, a, summary").is_some() {
                return;
            }
            event.prevent_default();
            if !key.repeat() {
                down.update(|state| press(state, it, on_press));
            }
        };
        let key_up = move |event: &Event| {
            if let Some(Press::Move(direction)) = event.dyn_ref().and_then(press_of) {
                up.update(|state| state.held.release(direction));
            }
        };
        let leave = move |_: &Event| app.update(|state| press(state, Press::Leave, on_press));
        let listeners = [
            listen("keydown", Box::new(key_down)),
            listen("keyup", Box::new(key_up)),
            listen("blur", Box::new(leave)),
        ];
        move || drop(listeners)
    });
    Html::default()
}

/// Four arrows to hold, and a button for [`Press::Action`] if it has a label. Only small or
/// touched screens show it.
pub fn touch_pad(ui: &Ui, on_press: OnPress, action: Option<&str>) -> Node {
    let button = |name: &str, it: Press| {
        let down = ui.app.on(move |state, event: Event| {
            event.prevent_default();
            press(state, it, on_press);
        });
        // A screen reader's click comes with no pointer.
        let click = ui.app.on(move |state, event: MouseEvent| {
            if event.detail() == 0 {
                on_press(state, it);
            }
        });
        let button = el("button").attr("type", "button").attr("tabindex", "-1");
        button.attr("aria-label", name).on(On::onpointerdown, down).on(On::onclick, click)
    };
    let arrow = |direction: &Direction| {
        let direction = *direction;
        let release = ui.app.click(move |state| state.held.release(direction));
        button(&direction.label(), Press::Move(direction))
            .attr("data-direction", direction.id())
            .on(On::onpointerup, release.clone())
            .on(On::onpointerout, release.clone())
            .on(On::onpointercancel, release)
    };
    el("div")
        .class("touch-pad")
        .named("group", "Touch pad")
        .with(el("div").each(Direction::ALL.iter().map(arrow)))
        .maybe(action.map(|label| button(label, Press::Action).text(label)))
}
