//! Plays a recording back, by itself or beside a live run.

use std::rc::Rc;

use super::{MazeReplay, MazeRun, Phase};

/// A recording's commands, as they fall due.
#[derive(Clone)]
pub struct Playback {
    pub recording: Rc<MazeReplay>,
    /// How many of the recording's inputs have been given.
    given: usize,
}

impl Playback {
    pub fn new(recording: Rc<MazeReplay>) -> Self {
        Self {
            recording,
            given: 0,
        }
    }

    /// Gives the next command if it is due, and else plays a tick. False at the recording's end.
    pub fn step(&mut self, run: &mut MazeRun) -> bool {
        let next = self.recording.inputs.get(self.given);
        if let Some(input) = next.filter(|input| input.tick <= run.ticks) {
            // One that is refused is missing from the run's own inputs, which shows it up.
            let _ = run.apply(input.command);
            self.given += 1;
        } else if run.phase == Phase::Racing && run.ticks < self.recording.result.ticks {
            run.tick();
        } else {
            return false;
        }
        true
    }
}

#[derive(Clone)]
pub struct Ghost {
    pub playback: Playback,
    pub run: MazeRun,
    /// What its moves give in the end.
    pub final_score: u32,
}

impl Ghost {
    pub fn new(recording: MazeReplay) -> Self {
        let run = MazeRun::new(recording.setup.clone());
        let final_score = recording.replay().0.score();
        Self {
            playback: Playback::new(recording.into()),
            run,
            final_score,
        }
    }

    /// Catches up with `live`: the same maze, and as long in it. So each maze is a fair race,
    /// however the last one went. A ghost that is there first waits at the trophy.
    pub fn follow(&mut self, live: &MazeRun) {
        let is_behind = |run: &MazeRun| match run.phase {
            _ if run.level != live.level => run.level < live.level,
            Phase::Shopping => true,
            phase => phase == Phase::Racing && run.stage.ticks < live.stage.ticks,
        };
        while live.phase != Phase::Shopping
            && is_behind(&self.run)
            && self.playback.step(&mut self.run)
        {}
    }

    /// Whether the recorded run got as far as the maze that `live` is in.
    pub fn is_beside(&self, live: &MazeRun) -> bool {
        self.run.level == live.level && self.run.stage.grid.portals == live.stage.grid.portals
    }
}
