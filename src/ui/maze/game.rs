//! The run that is on: how it starts, is kept and ends.

use super::{Screen, board::BOARD, page, scene::Motion};
use crate::{
    format::{replay::maze as file, written::compact},
    game::{Mode, SavedRun, Score},
    maze::{self, Command, Ghost, Phase, Refusal, Run, Setup},
    session::RunSlot,
    ui::{
        Route, State, browser,
        game::{MENU_FOCUS, UNREADABLE_SAVE, WENT_ON_ELSEWHERE, sound},
        share,
    },
};

pub struct Game {
    slot: RunSlot,
    pub run: Run,
    pub ghost: Option<Ghost>,
    pub is_paused: bool,
    /// False for a restored run that no longer replays to what was saved.
    pub is_verified: bool,
    /// The hero's sprites and the ghost's, as JSON for the board.
    pub figures: String,
    pub motion: Motion,
    /// What the shop last refused, and why.
    pub refusal: Option<(maze::Ware, Refusal)>,
}

impl Game {
    fn new(slot: RunSlot, run: Run, ghost: Option<maze::Replay>) -> Self {
        let heroes = [Some(&run.setup), ghost.as_ref().map(|ghost| &ghost.setup)];
        let figures = heroes.map(|it| it.map(|it| share::styled_layers(&it.hero)));
        let figures = compact(&figures.map(Option::unwrap_or_default));
        let (ghost, motion) = (ghost.map(Ghost::new), Motion::default());
        let mut game = Self {
            slot,
            run,
            ghost,
            is_paused: false,
            is_verified: true,
            figures,
            motion,
            refusal: None,
        };
        game.lead_ghost();
        game
    }

    pub fn is_racing(&self) -> bool {
        self.run.phase == Phase::Racing && !self.is_paused
    }

    pub fn lead_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.run);
        }
    }

    /// The ghost's run, if it got as far as this maze.
    pub fn rival(&self) -> Option<&Run> {
        self.ghost.as_ref().filter(|ghost| ghost.is_beside(&self.run)).map(|ghost| &ghost.run)
    }
}

pub fn current(state: &mut State) -> Option<&mut Game> {
    page(state).game.as_mut()
}

/// By UTC, so that it is the same maze everywhere.
pub fn daily_seed() -> u32 {
    maze::daily_seed(js_sys::Date::now() as u64)
}

/// Begins a run with the open build, and ends any that is on. A ghost brings its own values.
pub fn start(state: &mut State, seed: u32, ghost: Option<maze::Replay>) {
    // A challenge's address would offer the race again after a reload.
    state.go(Route::Maze);
    if !end(state) {
        return;
    }
    let rules = ghost.as_ref().map_or(page(state).rules, |ghost| ghost.setup.rules);
    let run = Run::new(Setup { hero: state.hero().clone(), rules, seed });
    page(state).game = Some(Game::new(state.session.new_run(), run, ghost));
    (page(state).screen, page(state).problem) = (Screen::Main, None);
    settle(state);
}

/// The daily maze and a challenge are tried again; any other maze is new.
pub fn restart(state: &mut State) {
    let Some(game) = current(state) else { return };
    let (seed, ghost) = (game.run.setup.seed, game.ghost.as_ref().map(|it| it.recording.clone()));
    let is_set = ghost.is_some() || seed == daily_seed();
    start(state, if is_set { seed } else { browser::random_seed() }, ghost);
}

/// Takes up a saved run, paused. One that cannot be read stays where it is.
pub fn restore(state: &mut State, slot: Option<RunSlot>) {
    (page(state).game, page(state).problem) = (None, None);
    let Some(slot) = slot else { return };
    let (recording, ghost) = match file::read_saved(slot.record()) {
        Ok(saved) => saved,
        Err(error) => return page(state).problem = Some(format!("{UNREADABLE_SAVE} {error}")),
    };
    let (run, is_verified) = recording.replay();
    let game = Game { is_paused: true, is_verified, ..Game::new(slot, run, ghost) };
    page(state).game = Some(game);
    if is_verified && current(state).is_some_and(|game| game.run.is_over()) {
        save(state);
    }
}

/// The game, unless another tab has played on or ended it. This tab then takes up what is left.
pub fn up_to_date(state: &mut State) -> Option<&mut Game> {
    let slot = &state.maze.as_ref()?.game.as_ref()?.slot;
    if !state.session.went_on_elsewhere(slot) {
        return current(state);
    }
    restore(state, state.session.reopen(slot));
    state.say(WENT_ON_ELSEWHERE.to_owned());
    None
}

#[inline(never)]
pub fn pause(state: &mut State) {
    if let Some(game) = current(state).filter(|game| game.is_racing()) {
        game.is_paused = true;
        settle(state);
    }
}

pub fn resume(state: &mut State) {
    if let Some(game) = up_to_date(state) {
        game.is_paused = false;
        state.focus.set(Some(BOARD));
    }
}

/// A command that leads to another screen.
pub fn advance(state: &mut State, command: Command) {
    if let Some(game) = up_to_date(state)
        && game.run.apply(command).is_ok()
    {
        (game.is_paused, game.refusal) = (false, None);
        game.lead_ghost();
        settle(state);
    }
}

/// Keeps the run, and gives the focus to the board or to the menu over it.
pub fn settle(state: &mut State) {
    save(state);
    let is_racing = current(state).is_some_and(|game| game.is_racing());
    state.focus.set(Some(if is_racing { BOARD } else { MENU_FOCUS }));
}

/// Saves a run that goes on, and enters the score of one that is over.
pub fn save(state: &mut State) {
    if up_to_date(state).is_none() {
        return;
    }
    let Some(page) = &mut state.maze else { return };
    let Some(Game { slot, run, ghost, .. }) = &mut page.game else { return };
    let Setup { hero, rules, .. } = &run.setup;
    if run.is_over() {
        let now = js_sys::Date::now() as u64;
        let mut score = Score::new(Mode::Maze, hero, run.level, run.points, now);
        score.is_user_made |= ghost.is_some() && *rules != page.rules;
        state.session.end_run(slot, score);
        page.latest = Some(slot.clone());
    } else {
        let record = file::write(&run.recording(), ghost.as_ref().map(|it| &it.recording));
        state
            .session
            .keep_run(slot, SavedRun { mode: Mode::Maze, hero: hero.name.clone(), record });
    }
}

/// Ends the run that is on, if any. False if it went on in another tab, and is shown instead.
fn end(state: &mut State) -> bool {
    if current(state).is_some() && up_to_date(state).is_none() {
        return current(state).is_none();
    }
    if let Some(game) = current(state) {
        // One that is over already refuses, and may still be stored.
        let _ = game.run.apply(Command::Retire);
        save(state);
    }
    page(state).game = None;
    true
}

pub fn to_main_menu(state: &mut State) {
    if end(state) {
        super::show(state, Screen::Main);
    }
}

pub fn exit(state: &mut State) {
    if end(state) {
        state.go(Route::Builder);
    }
}

/// Deletes the saved run that cannot be read.
pub fn discard(state: &mut State) {
    state.session.discard_run(Mode::Maze);
    restore(state, state.session.saved_run(Mode::Maze));
}

pub fn buy(state: &mut State, ware: maze::Ware) {
    let Some(game) = up_to_date(state) else { return };
    game.refusal = game.run.apply(Command::Buy(ware)).err().map(|refusal| (ware, refusal));
    let name = if game.refusal.is_some() { "refuse" } else { "heal" };
    sound::play(state, name);
    save(state);
}
