//! A maze run as it is shown: its ghost, its pause, and what lies between ticks and frames.

use std::rc::Rc;

use panoply_classic::Hero;
use panoply_games::{
    Direction, Mode, Score,
    maze::{
        self, Ghost, GridSpot, MazeCommand, MazeEvent, MazeReplay, MazeRun, Pace, Phase, Playback,
        TICKS_PER_SECOND, TILE, Tunable, replay_file as file,
    },
    replay::Recording,
};
use panoply_input::ReadError;

use crate::games::runs::Playable;

/// A run is also saved whenever it stops, so this matters only if the browser dies.
const SAVE_SECONDS: u32 = 5;
/// Where a ghost stands that is not in this maze.
const OFF_THE_BOARD: [i32; 2] = [-100 * TILE; 2];

#[derive(Clone)]
pub struct MazeRace {
    pub run: MazeRun,
    pub ghost: Option<Ghost>,
    /// The recording that gives the commands, if this is a replay, until its end.
    playback: Option<Playback>,
    pub is_paused: bool,
    pace: Pace,
    /// The hero and the ghost before the last tick.
    before: [[i32; 2]; 2],
    /// What happened in the last frame.
    pub events: Rc<[(MazeEvent, GridSpot)]>,
}

impl MazeRace {
    pub fn new(run: MazeRun, ghost: Option<MazeReplay>) -> Self {
        let ghost = ghost.map(Ghost::new);
        let (pace, before, events) = Default::default();
        let mut race = Self {
            run,
            ghost,
            playback: None,
            is_paused: false,
            pace,
            before,
            events,
        };
        race.lead_ghost();
        race.before = race.positions();
        race
    }

    pub fn watching(recording: MazeReplay) -> Self {
        let run = MazeRun::new(recording.setup.clone());
        Self {
            playback: Some(Playback::new(recording.into())),
            ..Self::new(run, None)
        }
    }

    /// Whether it is a replay with more to show.
    pub fn has_playback(&self) -> bool {
        self.playback.is_some()
    }

    /// The clock stands until the first move in each maze.
    pub fn is_waiting(&self) -> bool {
        self.playback.is_none() && self.run.stage.is_untouched()
    }

    pub fn is_racing(&self) -> bool {
        self.run.phase == Phase::Racing && !self.is_paused
    }

    /// The ghost's run, if it got as far as this maze.
    pub fn rival(&self) -> Option<&MazeRun> {
        self.ghost
            .as_ref()
            .filter(|ghost| ghost.is_beside(&self.run))
            .map(|ghost| &ghost.run)
    }

    /// Plays the ticks that a frame of this length brings.
    pub fn play_frame(&mut self, microseconds: u32, held: Option<Direction>) {
        if self.playback.is_none() {
            let _ = self.run.apply(MazeCommand::Steer(held));
        }
        let ticks = if self.is_waiting() {
            0
        } else {
            self.pace.advance(microseconds)
        };
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.before = self.positions();
            if !self.tick() {
                break;
            }
            self.lead_ghost();
            events.extend(&self.run.events);
        }
        self.events = events.into();
    }

    /// A replay passes through the shop at once. False at its end, where it pauses for good.
    fn tick(&mut self) -> bool {
        let Some(playback) = &mut self.playback else {
            self.run.tick();
            return true;
        };
        let before = self.run.ticks;
        while self.run.ticks == before || self.run.phase != Phase::Racing {
            if !playback.step(&mut self.run) {
                (self.playback, self.is_paused) = (None, true);
                return false;
            }
        }
        true
    }

    /// A command that leads to another screen.
    pub fn go_on(&mut self, command: MazeCommand) {
        if self.run.apply(command).is_ok() {
            self.is_paused = false;
            self.lead_ghost();
            self.before = self.positions();
        }
    }

    /// Where to draw the hero and the ghost: between their last two ticks.
    pub fn drawn_positions(&self) -> [[i32; 2]; 2] {
        let now = self.positions();
        [0, 1].map(|runner| {
            let before = self.before[runner];
            let after = now[runner];
            // A portal or a new maze is a jump, not a glide.
            let is_near = (0..2).all(|axis| (after[axis] - before[axis]).abs() < TILE / 2);
            match self.is_racing() && is_near {
                true => [0, 1].map(|axis| self.pace.blend(before[axis], after[axis])),
                false => after,
            }
        })
    }

    fn positions(&self) -> [[i32; 2]; 2] {
        let position = |run: &MazeRun| run.stage.walker.position();
        [
            position(&self.run),
            self.rival().map_or(OFF_THE_BOARD, position),
        ]
    }

    fn lead_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.run);
        }
    }
}

#[derive(PartialEq)]
pub enum Checkpoint {
    Racing { period: u32 },
    Stopped { commands: usize },
}

impl Playable for MazeRace {
    const MODE: Mode = Mode::Maze;
    type Checkpoint = Checkpoint;

    fn resume(record: &str) -> Result<(Self, bool), ReadError> {
        let (recording, ghost) = file::read_saved(record)?;
        let (run, is_verified) = recording.replay();
        Ok((
            Self {
                is_paused: true,
                ..Self::new(run, ghost)
            },
            is_verified,
        ))
    }

    fn record(&self) -> String {
        file::write(
            &self.run.recording(),
            self.ghost.as_ref().map(|ghost| &*ghost.playback.recording),
        )
    }

    fn checkpoint(&self) -> Checkpoint {
        match self.is_racing() {
            true => Checkpoint::Racing {
                period: self.run.ticks / (SAVE_SECONDS * TICKS_PER_SECOND),
            },
            false => Checkpoint::Stopped {
                commands: self.run.inputs.len(),
            },
        }
    }

    fn hero(&self) -> &Hero {
        &self.run.setup.hero
    }

    fn whereabouts(&self) -> Option<String> {
        (self.run.earned > 0).then(|| format!("in maze {}", self.run.level))
    }

    fn has_ended(&self) -> bool {
        self.run.is_over()
    }

    fn score(&self, date: u64) -> Option<Score> {
        let run = &self.run;
        let rules = self.run.setup.rules;
        (run.earned > 0).then(|| {
            let score = Score::new(Mode::Maze, self.hero(), run.played_level, run.score(), date);
            let replay = Recording::Maze(run.recording().into());
            score.played_by(rules[Tunable::Edition], rules == maze::maze_rules(), replay)
        })
    }

    fn give_up(&mut self) {
        // One that is over already refuses.
        let _ = self.run.apply(MazeCommand::Retire);
    }
}
