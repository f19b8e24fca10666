//! A run as it is kept and shared, finished or not.

use super::{Input, Phase, Playback, RULES_VERSION, Run, Setup};

/// Where a run had got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub outcome: Phase,
    pub level: u32,
    pub points: u32,
    pub ticks: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub setup: Setup,
    pub rules_version: i32,
    pub inputs: Vec<Input>,
    /// What the record claims. Only its ticks are used, to know when to stop.
    pub result: Summary,
}

impl Run {
    pub fn summary(&self) -> Summary {
        Summary { outcome: self.phase, level: self.level, points: self.score(), ticks: self.ticks }
    }

    pub fn recording(&self) -> Replay {
        let setup = self.setup.clone();
        let inputs = self.inputs.clone();
        Replay { setup, rules_version: RULES_VERSION, inputs, result: self.summary() }
    }
}

impl Replay {
    /// The run that the commands really give, and whether it is the one that the record claims.
    pub fn replay(&self) -> (Run, bool) {
        let mut run = Run::new(self.setup.clone());
        let mut playback = Playback::new(self.clone().into());
        while playback.step(&mut run) {}
        let is_verified = self.rules_version == RULES_VERSION
            && run.summary() == self.result
            && run.inputs == self.inputs;
        (run, is_verified)
    }
}
