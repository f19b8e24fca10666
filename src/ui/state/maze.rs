//! The maze's screens, and the race that is on.

use super::{AppState, Focus, GameInput, Shared, game_input::HeldDirections};
use crate::{
    content,
    game::Sound,
    maze::{Command, Event, Phase, Refusal, Replay, Run, Setup, Ware},
    session::{MazeRace, RunKeeper},
    ui::route::Page,
};

#[derive(Clone, Default)]
pub struct MazeState {
    pub screen: MazeScreen,
    pub runs: RunKeeper<MazeRace>,
    /// What the shop last refused, and why.
    pub refusal: Option<(Ware, Refusal)>,
    held: HeldDirections,
}

#[derive(Clone, Default, PartialEq)]
pub enum MazeScreen {
    /// The race if there is one, and else the start menu.
    #[default]
    Main,
    Instructions,
    Leaderboard,
    Challenge(Shared<Challenge>),
}

/// Someone's record, and what came of playing it again.
pub struct Challenge {
    pub recording: Replay,
    pub replayed: Run,
    pub is_verified: bool,
}

#[derive(Clone)]
pub enum MazeAction {
    Show(MazeScreen),
    /// Begins a run with the open build, and ends any that is on.
    Start {
        seed: u32,
    },
    Race(Shared<Challenge>),
    /// The daily maze and a challenge are tried again; any other maze is new.
    Restart {
        daily_seed: u32,
        new_seed: u32,
    },
    /// Ends the run, and goes to this page.
    Finish(Page),
    Discard,
    Input(GameInput),
    /// The time since the last frame.
    Frame {
        microseconds: u32,
    },
    Pause,
    Resume,
    /// A command that leads to another screen.
    GoOn(Command),
    Buy(Ware),
}

impl AppState {
    pub(super) fn reduce_maze(&mut self, action: MazeAction) {
        match action {
            MazeAction::Show(screen) => {
                self.go(Page::Maze);
                self.maze.screen = screen;
                self.focus_maze();
            }
            MazeAction::Start { seed } => self.start_maze(seed, None),
            MazeAction::Race(it) => self.start_maze(it.recording.setup.seed, Some(&it.recording)),
            MazeAction::Restart { daily_seed, new_seed } => {
                let Some(race) = self.maze.runs.run().cloned() else { return };
                let ghost = race.ghost.as_ref().map(|ghost| &*ghost.recording);
                let is_set = ghost.is_some() || race.run.setup.seed == daily_seed;
                self.start_maze(if is_set { race.run.setup.seed } else { new_seed }, ghost);
            }
            MazeAction::Finish(page) => {
                let result = self.maze.runs.finish(&mut self.session);
                self.focus_maze();
                if self.report(result).is_some() {
                    self.go(page);
                }
            }
            MazeAction::Discard => self.maze.runs.discard(&mut self.session),
            MazeAction::Input(input) => self.steer_maze(input),
            MazeAction::Frame { microseconds } => self.play_frame(microseconds),
            MazeAction::Pause => self.pause_maze(),
            MazeAction::Resume => self.play_maze(|race| race.is_paused = false),
            MazeAction::GoOn(command) => {
                self.maze.refusal = None;
                self.play_maze(|race| race.go_on(command));
            }
            MazeAction::Buy(ware) => {
                let refusal = self.command_maze(Command::Buy(ware), Sound::Heal);
                self.maze.refusal = refusal.map(|refusal| (ware, refusal));
            }
        }
    }

    /// Shows the run that was left, paused, or else the start menu.
    pub(super) fn open_maze(&mut self) {
        self.maze.screen = MazeScreen::Main;
        self.maze.runs.resume(&mut self.session);
    }

    pub(super) fn offer_challenge(&mut self, recording: &Replay) {
        self.pause_maze();
        self.open_maze();
        let (replayed, is_verified) = recording.replay();
        let challenge = Challenge { recording: recording.clone(), replayed, is_verified };
        self.maze.screen = MazeScreen::Challenge(Shared::new(challenge));
    }

    pub(super) fn pause_maze(&mut self) {
        if self.is_racing() {
            self.play_maze(|race| race.is_paused = true);
        }
    }

    fn is_racing(&self) -> bool {
        self.maze.runs.run().is_some_and(|race| race.is_racing())
    }

    fn phase(&self) -> Option<Phase> {
        self.maze.runs.run().map(|race| race.run.phase)
    }

    /// A ghost brings its own values.
    fn start_maze(&mut self, seed: u32, ghost: Option<&Replay>) {
        // A challenge's address would offer the race again after a reload.
        self.go(Page::Maze);
        let rules = ghost.map_or_else(content::maze_rules, |ghost| ghost.setup.rules);
        let run = Run::new(Setup { hero: self.session.hero().clone(), rules, seed });
        let race = MazeRace::new(run, ghost.cloned());
        let result = self.maze.runs.start(&mut self.session, race);
        self.report(result);
        self.maze.screen = MazeScreen::Main;
        self.focus_maze();
    }

    fn steer_maze(&mut self, input: GameInput) {
        self.maze.held.follow(input);
        match input {
            GameInput::Pause | GameInput::Blur if self.is_racing() => self.pause_maze(),
            GameInput::Pause if self.phase() == Some(Phase::Racing) => {
                self.reduce_maze(MazeAction::Resume);
            }
            _ if !self.is_racing() => {}
            // Given at once, since a tap can be over before the next frame.
            GameInput::Press(direction) => {
                self.play_maze(|race| _ = race.run.apply(Command::Steer(Some(direction))));
                // Left on a button, the focus would take the space bar.
                self.focus(Focus::Board);
            }
            GameInput::Action => _ = self.command_maze(Command::Bomb, Sound::Step),
            _ => {}
        }
    }

    fn play_frame(&mut self, microseconds: u32) {
        if !self.is_racing() {
            return;
        }
        let held = self.maze.held.latest();
        self.play_maze(|race| race.play_frame(microseconds, held));
        let Some(&(event, _)) = self.maze.runs.run().and_then(|race| race.events.last()) else {
            return;
        };
        self.play(match event {
            Event::Coin => Sound::Coin,
            Event::Portal => Sound::Portal,
            Event::Hurt if self.phase() == Some(Phase::Defeat) => Sound::Lose,
            Event::Hurt => Sound::Hurt,
            Event::Blast => Sound::Blast,
            Event::Trophy => Sound::Win,
        });
    }

    /// Gives a command that may be refused, and sounds which it was.
    fn command_maze(&mut self, command: Command, sound: Sound) -> Option<Refusal> {
        let mut refusal = None;
        self.play_maze(|race| refusal = race.run.apply(command).err());
        self.play(if refusal.is_some() { Sound::Refuse } else { sound });
        refusal
    }

    /// Changes the race. When it stops or starts, the focus goes to the menu or the board.
    fn play_maze(&mut self, change: impl FnOnce(&mut MazeRace)) {
        let before = (self.phase(), self.is_racing());
        let result = self.maze.runs.play(&mut self.session, change);
        if self.report(result).is_none() || (self.phase(), self.is_racing()) != before {
            self.focus_maze();
        }
    }

    fn focus_maze(&mut self) {
        self.focus(if self.is_racing() { Focus::Board } else { Focus::GameMenu });
    }
}
