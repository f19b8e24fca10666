//! Beginning, saving, resuming and ending runs.

use std::{rc::Rc, sync::Arc};

use super::{Play, Screen, show};
use crate::{
    castle::{Move, Replay, Run, Setup},
    format::replay::castle,
    game::{Mode, SavedRun, Score},
    hero::Hero,
    reader::Json,
    session::RunSlot,
    ui::{
        Route, State, browser,
        game::{MENU_FOCUS, Press, UNREADABLE_SAVE, WENT_ON_ELSEWHERE, sound},
    },
};

/// Goes on with the saved run, which another tab may have played further.
#[inline(never)]
pub fn arrive(state: &mut State) {
    state.session.load_games();
    state.castle.files.take_if(|files| files.is_err());
    if state.castle.play.as_ref().is_none_or(|play| play.slot.is_none()) || is_stale(state) {
        restore(state);
    }
}

/// Enters with the open build. A run in progress is not ended unasked: the menu offers both.
#[inline(never)]
pub fn enter(state: &mut State) {
    state.go(Route::Castle);
    state.castle.is_sagabi_chosen = false;
    if state.session.library().get(state.session.open_key()).is_none() {
        state.session.save_open();
    }
    show(state, Screen::Menu);
    if state.session.saved_run(Mode::Castle).is_none() {
        state.castle.is_entering = state.castle.files.is_none();
        start(state);
    }
}

#[inline(never)]
pub fn watch(state: &mut State, record: Rc<Replay>) {
    state.session.load_games();
    let mut play = Play::new(Run::new(record.setup.clone()), None);
    play.watched = Some((record.clone(), record.is_verified()));
    state.castle.play = Some(play);
}

pub fn skip_to_end(state: &mut State) {
    let Some((record, is_verified)) = state.castle.play.take().and_then(|it| it.watched) else {
        return;
    };
    let mut play = Play::new(record.played(), None);
    play.watched = Some((record, is_verified));
    // Where a move is refused, this finds it.
    play.tick(None);
    state.castle.play = Some(play);
    state.focus.set(Some(".keep .menu"));
}

/// The open build, unless it is only the stand-in for an empty library.
pub fn own_hero(state: &State) -> Option<&Hero> {
    state.session.library().get(state.session.open_key()).map(|_| &**state.hero())
}

/// Begins a run with the chosen hero. One in progress is retired, and its score entered.
pub fn start(state: &mut State) {
    let Some(Ok(files)) = &state.castle.files else { return };
    let hero = own_hero(state).filter(|_| !state.castle.is_sagabi_chosen);
    let hero = hero.unwrap_or(&files.guide.hero);
    let setup = Setup::new(hero, files.content.clone(), browser::random_seed());
    restore(state);
    make(state, Move::Retire);
    // An unverified save can be over already, and still be stored.
    save(state);
    let slot = state.session.new_run();
    state.castle.play = Some(Play::new(Run::new(Arc::new(setup)), Some(slot)));
    save(state);
    focus(state);
}

/// Takes up the run that was saved last.
pub fn restore(state: &mut State) {
    take_up(state, state.session.saved_run(Mode::Castle));
}

fn take_up(state: &mut State, slot: Option<RunSlot>) {
    show(state, Screen::Menu);
    state.castle.problem = None;
    let Some(slot) = slot else { return };
    match Json::parse_strict(slot.record()).and_then(|json| castle::read(&json)) {
        Ok(record) => {
            let (run, is_verified) = record.replay();
            let mut play = Play::new(run, Some(slot));
            play.is_unverified = !is_verified;
            let is_finished = is_verified && play.is_over();
            state.castle.play = Some(play);
            if is_finished {
                save(state);
            }
            focus(state);
        }
        Err(error) => state.castle.problem = Some(format!("{UNREADABLE_SAVE} {error}")),
    }
}

fn is_stale(state: &mut State) -> bool {
    let slot = state.castle.play.as_ref().and_then(|play| play.slot.as_ref());
    slot.is_some_and(|slot| state.session.went_on_elsewhere(slot))
}

fn save(state: &mut State) {
    let Some(Play { slot: Some(slot), run, .. }) = state.castle.play.as_deref_mut() else { return };
    if run.ending.is_some() {
        let (level, now) = (run.hero.level().into(), js_sys::Date::now() as u64);
        state.session.end_run(slot, Score::new(Mode::Castle, &run.hero, level, run.score(), now));
    } else {
        let (hero, record) = (run.hero.name.clone(), run.record().to_json());
        state.session.keep_run(slot, SavedRun { mode: Mode::Castle, hero, record });
    }
}

/// Changes the run on show, then saves it and sounds what happened.
fn change(state: &mut State, change: &dyn Fn(&mut Play)) {
    if is_stale(state) {
        let slot = state.castle.play.as_ref().and_then(|play| play.slot.as_ref());
        take_up(state, slot.and_then(|slot| state.session.reopen(slot)));
        return state.say(WENT_ON_ELSEWHERE.to_owned());
    }
    let Some(play) = &mut state.castle.play else { return };
    let progress = |play: &Play| (play.run.moves.len(), play.is_over());
    let won = |play: &Play| play.run.wins;
    let before = (progress(play), won(play));
    change(play);
    let (after, effect) = ((progress(play), won(play)), play.sound.take());
    if let Some(effect) = effect {
        sound::play(state, effect);
        // A key that is still down must not walk on into whatever comes next.
        state.held.clear();
    }
    if after != before {
        save(state);
        // From one turn to the next, the focus stays on the action that was used.
        let play = state.castle.play.as_ref().filter(|play| play.watched.is_none());
        let is_turn = |play: &Play| matches!(play.run.moves.last(), Some(Move::Act(_)));
        if play.is_some_and(|it| !is_turn(it) || it.is_over() || after.1 != before.1) {
            focus(state);
        }
    }
}

/// After a duel, the panel itself: one more press of Enter must not choose unseen.
fn focus(state: &State) {
    let Some(play) = &state.castle.play else { return };
    state.focus.set(Some(match &play.run.duel {
        _ if play.is_over() => ".keep .menu",
        _ if play.is_paused => MENU_FOCUS,
        Some(duel) if duel.is_won() => ".keep .menu",
        Some(_) => ".keep .option",
        None => ".chamber",
    }));
}

pub fn make(state: &mut State, it: Move) {
    change(state, &|play| play.make(it));
}

pub fn walk_to(state: &mut State, goal: Move) {
    if let Some(play) = state.castle.play.as_mut().filter(|play| play.is_walking()) {
        play.goal = Some(goal);
    }
}

pub fn tick(state: &mut State) {
    let held = state.held.latest();
    change(state, &|play| play.tick(held));
}

pub fn toggle_pause(state: &mut State) {
    if let Some(play) = &mut state.castle.play {
        play.is_paused ^= true;
    }
    focus(state);
}

pub fn press(state: &mut State, press: Press) {
    let Some(play) = state.castle.play.as_mut() else { return };
    match press {
        Press::Move(direction) if play.is_walking() => {
            play.goal = None;
            change(state, &|play| play.step(direction));
        }
        Press::Pause => toggle_pause(state),
        _ => {}
    }
}
