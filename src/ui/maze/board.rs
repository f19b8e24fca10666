//! The race: its board, its keys and its frames.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::{
    Page,
    game::{self, Game, current},
    menus, scene, shop, status,
};
use crate::{
    maze::{Command, Event, Phase, Run, TICKS_PER_SECOND},
    ui::{
        App, State, Ui,
        game::{Press, keys, sound, touch_pad},
        markup::{Handler, Node, On, el},
        widgets::row,
    },
};

pub const BOARD: &str = "maze-board";
/// A run is also saved whenever it stops, so this matters only if the browser dies.
const SAVE_SECONDS: u32 = 5;

pub fn view(ui: &Ui, page: &Page, game: &Game) -> Node {
    let on_frame = page.on_frame.get_or_init(|| {
        let app = ui.app.clone();
        Closure::<dyn Fn(f64) -> JsValue>::new(move |elapsed| frame(&app, elapsed)).into_js_value()
    });
    let board = el(BOARD)
        .named("application", "Maze board")
        .attr("tabindex", "-1")
        .attr("figures", &game.figures)
        .on(On::onkeydown, pause_on_tab(ui.app.clone()))
        .property("onFrame", on_frame.clone());
    let parts = vec![
        status::view(ui, game),
        row("maze-stage", vec![board]).maybe(menus::view(ui, game)),
        touch_pad(ui, press, Some("Bomb")),
        keys(ui, press),
    ];
    row("maze-game", parts).flag("data-racing", game.is_racing()).key(0)
}

/// Nothing follows the board, so Tab would leave the page. It leads to the pause menu instead.
/// Other keys make no update, since a held one repeats all through a race.
fn pause_on_tab(app: App) -> Handler {
    Handler::from(move |event: web_sys::Event| {
        let key: &web_sys::KeyboardEvent = event.unchecked_ref();
        let is_racing = |state: &mut State| current(state).is_some_and(|game| game.is_racing());
        if key.key() == "Tab" && !key.shift_key() && app.update_unseen(is_racing) {
            event.prevent_default();
            app.update(game::pause);
        }
    })
}

fn press(state: &mut State, press: Press) {
    let Some(game) = current(state) else { return };
    match press {
        Press::Move(direction) if game.run.phase == Phase::Shopping => {
            state.focus.set(shop::neighbour(direction));
        }
        _ if game.run.phase != Phase::Racing => {}
        Press::Pause if game.is_paused => game::resume(state),
        Press::Pause | Press::Leave => game::pause(state),
        _ if game.is_paused => {}
        // Given at once, since a tap can be over before the next frame.
        Press::Move(direction) => {
            let _ = game.run.apply(Command::Steer(Some(direction)));
            // Left on a button, the focus would take the space bar.
            state.focus.set(Some(BOARD));
        }
        Press::Action => {
            let name = if game.run.apply(Command::Bomb).is_ok() { "step" } else { "refuse" };
            sound::play(state, name);
        }
    }
}

/// Plays the milliseconds since the last frame, and returns the scene to draw. The board passes a
/// negative time when the page is hidden.
fn frame(app: &App, milliseconds: f64) -> JsValue {
    let (is_changed, drawn) = app.update_unseen(|state| {
        let is_changed = play(state, milliseconds);
        (is_changed, current(state).map(|game| Int32Array::from(scene::describe(game))))
    });
    if is_changed {
        app.update(|_| {});
    }
    drawn.into()
}

/// Whether anything that Yew shows has changed.
fn play(state: &mut State, milliseconds: f64) -> bool {
    let (held, is_covered) = (state.held.latest(), state.dialog.is_some() || milliseconds < 0.0);
    let Some(game) = current(state).filter(|game| game.is_racing()) else { return false };
    if is_covered {
        game::pause(state);
        return true;
    }
    let shown = |run: &Run| [run.points, run.hearts, run.stage.ticks / TICKS_PER_SECOND];
    let period = |run: &Run| run.ticks / (SAVE_SECONDS * TICKS_PER_SECOND);
    let (shown_before, period_before) = (shown(&game.run), period(&game.run));

    let _ = game.run.apply(Command::Steer(held));
    for _ in 0..game.motion.pace.advance((milliseconds * 1e3) as u32) {
        game.motion.before = scene::positions(game);
        game.run.tick();
        game.lead_ghost();
        game.motion.events.extend(&game.run.events);
    }

    let (has_stopped, is_save_due) = (!game.is_racing(), period(&game.run) != period_before);
    let is_changed = has_stopped || is_save_due || shown(&game.run) != shown_before;
    let is_lost = game.run.phase == Phase::Defeat;
    for (event, _) in game.motion.events.clone() {
        sound::play(state, sound_of(event, is_lost));
    }
    if has_stopped {
        game::settle(state);
    } else if is_save_due {
        game::save(state);
    }
    is_changed
}

fn sound_of(event: Event, is_lost: bool) -> &'static str {
    match event {
        Event::Coin => "coin",
        Event::Portal => "portal",
        Event::Hurt if is_lost => "lose",
        Event::Hurt => "hurt",
        Event::Blast => "blast",
        Event::Trophy => "win",
    }
}
