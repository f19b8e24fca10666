//! A run as it is kept and shared, finished or not.

use super::{MazeRun, MazeSetup, Phase, Playback, RULES_VERSION, TimedCommand};

/// Where a run had got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MazeSummary {
    pub outcome: Phase,
    pub level: u32,
    pub points: u32,
    pub ticks: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MazeReplay {
    pub setup: MazeSetup,
    pub rules_version: i32,
    pub inputs: Vec<TimedCommand>,
    /// What the record claims. Only its ticks are used, to know when to stop.
    pub result: MazeSummary,
}

impl MazeRun {
    pub fn summary(&self) -> MazeSummary {
        MazeSummary {
            outcome: self.phase,
            level: self.level,
            points: self.score(),
            ticks: self.ticks,
        }
    }

    pub fn recording(&self) -> MazeReplay {
        let setup = self.setup.clone();
        let inputs = self.inputs.clone();
        MazeReplay {
            setup,
            rules_version: RULES_VERSION,
            inputs,
            result: self.summary(),
        }
    }
}

impl MazeReplay {
    /// The run that the commands really give, and whether it is the one that the record claims.
    pub fn replay(&self) -> (MazeRun, bool) {
        let mut run = MazeRun::new(self.setup.clone());
        let mut playback = Playback::new(self.clone().into());
        while playback.step(&mut run) {}
        let is_verified = self.rules_version == RULES_VERSION
            && run.summary() == self.result
            && run.inputs == self.inputs;
        (run, is_verified)
    }
}
