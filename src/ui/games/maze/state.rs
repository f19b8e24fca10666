//! The maze's screens, and the race that is on.

use std::sync::Arc;

use panoply_classic::Hero;
use panoply_games::{
    Mode, Sound,
    maze::{
        self, CommandRefusal, MazeCommand, MazeEvent, MazeReplay, MazeRun, MazeSetup, Phase, Ware,
        day_of,
    },
    replay::Recording,
};

use super::MazeRace;
use crate::{
    bridge::PageClient,
    games::{
        input::{GameInput, HeldDirections},
        next_run::NextRun,
        runs::{RunKeeper, question_before_discard},
        state::GamesState,
    },
    route::Page,
    state::{Focus, Shared},
};

#[derive(Clone, Default)]
pub struct MazeState {
    pub screen: MazeScreen,
    pub runs: RunKeeper<MazeRace>,
    /// It stands before the start menu and any run, until it is raced or declined.
    pub challenge: Option<Shared<Challenge>>,
    /// What the shop last refused, and why.
    pub refusal: Option<(Ware, CommandRefusal)>,
    held: HeldDirections,
}

#[derive(Clone, Default, PartialEq)]
pub enum MazeScreen {
    /// The race if there is one, and else the start menu.
    #[default]
    Main,
    /// The start menu, with any run kept.
    Menu,
    Instructions,
    Leaderboard,
    Replay(Shared<MazeRace>, Shared<Challenge>),
}

impl MazeState {
    pub fn resume(client: &PageClient) -> Self {
        let challenge = match NextRun::read(client, Mode::Maze).challenge() {
            Some(Recording::Maze(recording)) => Some(Challenge::of(&recording)),
            _ => None,
        };
        Self {
            challenge,
            ..Self::default()
        }
    }

    /// The run or replay on show.
    pub fn race(&self) -> Option<Shared<MazeRace>> {
        match &self.screen {
            MazeScreen::Main if self.challenge.is_none() => self.runs.run().map(Shared::from),
            MazeScreen::Replay(race, _) => Some(race.clone()),
            _ => None,
        }
    }
}

/// Someone's record, and what came of playing it again.
pub struct Challenge {
    pub recording: MazeReplay,
    pub replayed: MazeRun,
    pub is_verified: bool,
}

impl Challenge {
    fn of(recording: &MazeReplay) -> Shared<Self> {
        let (replayed, is_verified) = recording.replay();
        Shared::new(Self {
            recording: recording.clone(),
            replayed,
            is_verified,
        })
    }
}

#[derive(Clone)]
pub enum MazeAction {
    Show(MazeScreen),
    /// Offers this challenge, or with none declines the one on offer.
    Challenge(Option<Shared<Challenge>>),
    /// Shows the saved run, whichever tab played it last.
    Continue,
    /// Does this, which ends the run. If that would cut one short, it asks first.
    End(AfterRun),
    EndUnasked(AfterRun),
    Discard,
    DiscardUnasked,
    Input(GameInput),
    /// The time since the last frame.
    Frame {
        microseconds: u32,
    },
    Pause,
    Resume,
    /// A command that leads to another screen.
    GoOn(MazeCommand),
    Buy(Ware),
}

/// What follows the end of a run.
#[derive(Clone)]
pub enum AfterRun {
    /// Its result.
    GiveUp,
    /// A run with the open build.
    Start {
        seed: u32,
    },
    Race(Shared<Challenge>),
    /// A daily maze and a challenge are tried again; any other maze is new.
    Restart {
        new_seed: u32,
    },
    /// For a run that is over.
    Go(Page),
}

impl GamesState {
    pub fn reduce_maze(&mut self, action: MazeAction) {
        match action {
            MazeAction::Show(screen) => {
                self.pause_maze();
                self.go(Page::Maze);
                self.maze.screen = screen;
                self.focus_maze();
            }
            MazeAction::Challenge(challenge) => {
                self.reduce_maze(MazeAction::Show(MazeScreen::Main));
                self.set_maze_challenge(challenge);
            }
            MazeAction::Continue => {
                self.open_maze();
                self.focus_maze();
            }
            MazeAction::End(ending) => self.ask_to_end_maze(ending),
            MazeAction::EndUnasked(ending) => self.end_maze(ending),
            MazeAction::Discard => {
                self.ask(question_before_discard().then(MazeAction::DiscardUnasked))
            }
            MazeAction::DiscardUnasked => self.maze.runs.discard(&mut self.saves),
            MazeAction::Input(input) => self.steer_maze(input),
            MazeAction::Frame { microseconds } => self.play_frame(microseconds),
            MazeAction::Pause => self.pause_maze(),
            MazeAction::Resume => {
                let is_replay = matches!(self.maze.screen, MazeScreen::Replay(..));
                self.play_maze(|race| race.is_paused = is_replay && !race.has_playback());
            }
            MazeAction::GoOn(command) => {
                self.maze.refusal = None;
                self.play_maze(|race| race.go_on(command));
            }
            MazeAction::Buy(ware) => {
                let refusal = self.command_maze(MazeCommand::Buy(ware), Sound::Heal);
                self.maze.refusal = refusal.map(|refusal| (ware, refusal));
            }
        }
    }

    /// Shows the run that was left, paused, or else the start menu.
    pub fn open_maze(&mut self) {
        self.maze.screen = MazeScreen::Main;
        self.maze.runs.resume(&mut self.saves);
    }

    pub fn offer_maze_challenge(&mut self, recording: &MazeReplay) {
        self.pause_maze();
        self.open_maze();
        self.set_maze_challenge(Some(Challenge::of(recording)));
    }

    fn set_maze_challenge(&mut self, challenge: Option<Shared<Challenge>>) {
        let recording = challenge
            .as_ref()
            .map(|challenge| challenge.recording.clone());
        let recording = recording.map(|recording| Recording::Maze(recording.into()));
        NextRun::new(recording, false).keep(&self.client, Mode::Maze);
        self.maze.challenge = challenge;
    }

    pub fn watch_maze(&mut self, recording: &MazeReplay) {
        self.go(Page::Maze);
        self.pause_maze();
        let race = Shared::new(MazeRace::watching(recording.clone()));
        self.maze.screen = MazeScreen::Replay(race, Challenge::of(recording));
        self.focus_maze();
    }

    /// The run may be one that another tab began.
    fn ask_to_end_maze(&mut self, ending: AfterRun) {
        if self.maze.race().is_none() {
            self.maze.runs.resume(&mut self.saves);
        }
        let question = self.maze.runs.question_before_end(&self.saves);
        self.ask_then(question, MazeAction::EndUnasked(ending).into());
    }

    fn end_maze(&mut self, ending: AfterRun) {
        match ending {
            AfterRun::GiveUp => self.play_maze(|race| race.go_on(MazeCommand::Retire)),
            AfterRun::Start { seed } => self.start_maze(self.saves.hero().clone(), seed, None),
            AfterRun::Race(challenge) => {
                let ghost = &challenge.recording;
                self.start_maze(self.saves.hero().clone(), ghost.setup.seed, Some(ghost));
            }
            AfterRun::Restart { new_seed } => {
                let Some(race) = self.maze.runs.run().cloned() else {
                    return;
                };
                let ghost = race.ghost.as_ref().map(|ghost| &*ghost.playback.recording);
                let seed = race.run.setup.seed;
                let is_set = ghost.is_some() || day_of(seed).is_some();
                let hero = self.saves.hero_again(&race.run.setup.hero);
                self.start_maze(hero, if is_set { seed } else { new_seed }, ghost);
            }
            AfterRun::Go(page) => {
                let result = self.maze.runs.finish(&mut self.saves);
                self.focus_maze();
                if self.report(result).is_some() {
                    self.go(page);
                }
            }
        }
    }

    pub fn pause_maze(&mut self) {
        if self.is_racing() {
            self.play_maze(|race| race.is_paused = true);
        }
    }

    fn is_racing(&self) -> bool {
        self.maze.race().is_some_and(|race| race.is_racing())
    }

    fn phase(&self) -> Option<Phase> {
        self.maze.race().map(|race| race.run.phase)
    }

    /// A ghost brings its own values.
    fn start_maze(&mut self, hero: Arc<Hero>, seed: u32, ghost: Option<&MazeReplay>) {
        // A challenge's address would offer the race again after a reload.
        self.go(Page::Maze);
        let rules = ghost.map_or_else(maze::maze_rules, |ghost| ghost.setup.rules);
        let run = MazeRun::new(MazeSetup { hero, rules, seed });
        let race = MazeRace::new(run, ghost.cloned());
        let result = self.maze.runs.start(&mut self.saves, race);
        if self.report(result).is_some() && self.maze.challenge.is_some() {
            self.set_maze_challenge(None);
        }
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
            _ if !self.is_racing() || matches!(self.maze.screen, MazeScreen::Replay(..)) => {}
            // Given at once, since a tap can be over before the next frame.
            GameInput::Press(direction) | GameInput::Swipe(direction) => {
                self.play_maze(|race| _ = race.run.apply(MazeCommand::Steer(Some(direction))));
                // Left on a button, the focus would take the space bar.
                self.focus(Focus::Board);
            }
            GameInput::Action => _ = self.command_maze(MazeCommand::Bomb, Sound::Step),
            _ => {}
        }
    }

    fn play_frame(&mut self, microseconds: u32) {
        if !self.is_racing() {
            return;
        }
        let held = self.maze.held.latest();
        self.play_maze(|race| race.play_frame(microseconds, held));
        let Some((event, _)) = self
            .maze
            .race()
            .and_then(|race| race.events.last().copied())
        else {
            return;
        };
        self.play(match event {
            MazeEvent::Coin => Sound::Coin,
            MazeEvent::Portal => Sound::Portal,
            MazeEvent::Hurt if self.phase() == Some(Phase::Defeat) => Sound::Lose,
            MazeEvent::Hurt => Sound::Hurt,
            MazeEvent::Blast => Sound::Blast,
            MazeEvent::Trophy => Sound::Win,
        });
    }

    /// Gives a command that may be refused, and sounds which it was.
    fn command_maze(&mut self, command: MazeCommand, sound: Sound) -> Option<CommandRefusal> {
        let mut refusal = None;
        self.play_maze(|race| refusal = race.run.apply(command).err());
        self.play(if refusal.is_some() {
            Sound::Refuse
        } else {
            sound
        });
        refusal
    }

    /// Changes the race. When it stops or starts, the focus goes to the menu or the board.
    fn play_maze(&mut self, change: impl FnOnce(&mut MazeRace)) {
        let before = (self.phase(), self.is_racing());
        let MazeState { screen, runs, .. } = &mut *self.maze;
        let result = if let MazeScreen::Replay(race, _) = screen {
            change(race);
            Ok(())
        } else {
            runs.play(&mut self.saves, change)
        };
        if self.report(result).is_none() || (self.phase(), self.is_racing()) != before {
            self.maze.held.forget_swipe();
            self.focus_maze();
        }
    }

    fn focus_maze(&mut self) {
        self.focus(if self.is_racing() {
            Focus::Board
        } else {
            Focus::GameMenu
        });
    }
}
