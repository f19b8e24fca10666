//! A run as it is kept and shared, finished or not.

use super::{Ghost, Input, Phase, RULES_VERSION, Run, Setup};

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
        Summary { outcome: self.phase, level: self.level, points: self.points, ticks: self.ticks }
    }

    pub fn recording(&self) -> Replay {
        let (setup, inputs) = (self.setup.clone(), self.inputs.clone());
        Replay { setup, rules_version: RULES_VERSION, inputs, result: self.summary() }
    }
}

impl Replay {
    /// The run that the commands really give, and whether it is the one that the record claims.
    pub fn replay(&self) -> (Run, bool) {
        let mut ghost = Ghost::new(self.clone());
        while ghost.step() {}
        let run = ghost.run;
        let is_verified = self.rules_version == RULES_VERSION
            && run.summary() == self.result
            && run.inputs == self.inputs;
        (run, is_verified)
    }
}
