//! Numbered runs of one battle.

use std::{ops::Range, sync::Arc};

use panoply_classic::Hero;
use serde::{Deserialize, Serialize};

use super::{Totals, totals::standing};
use crate::battle::{Battle, Fight, Outcome, Playthrough, Replay, Tactic};

/// The most runs that can be asked for at once.
pub const MAX_RUNS: u32 = 10_000_000;

/// Run 0 has the study's own seed. The step is odd, so no two runs share a seed, and large, so
/// studies with neighbouring seeds share no runs.
pub fn run_seed(seed: u32, run: u32) -> u32 {
    seed.wrapping_add(run.wrapping_mul(0x9E37_79B9))
}

/// What a study is about. The fight's seed is the study's.
#[derive(Clone, Debug, PartialEq)]
pub struct StudySetup {
    pub fight: Fight,
    pub tactic: Tactic,
}

impl StudySetup {
    /// The same heroes in other gear or at other levels.
    pub fn with_party(&self, party: Vec<Arc<Hero>>) -> Self {
        Self {
            fight: Fight {
                party,
                ..self.fight.clone()
            },
            tactic: self.tactic,
        }
    }

    pub fn job(&self, runs: Range<u32>) -> Job {
        let battle = self.fight.battle();
        let tactic = self.tactic;
        let seed = self.fight.seed;
        Job {
            battle,
            rival: None,
            tactic,
            seed,
            runs,
            is_detailed: false,
        }
    }

    /// A job in which `rival` fights on the same seeds.
    pub fn job_against(&self, rival: &Self, runs: Range<u32>) -> Job {
        Job {
            rival: Some(rival.fight.battle()),
            ..self.job(runs)
        }
    }

    /// One run, played again to be watched.
    pub fn replay(&self, run: u32) -> Option<Replay> {
        let seed = run_seed(self.fight.seed, run);
        let mut play = Playthrough::new(Fight {
            seed,
            ..self.fight.clone()
        });
        while play.step(self.tactic) {}
        play.replay()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub battle: Battle,
    pub rival: Option<Battle>,
    pub tactic: Tactic,
    pub seed: u32,
    pub runs: Range<u32>,
    pub is_detailed: bool,
}

impl Job {
    /// Plays the runs in order, and stops early once they have taken `turns` turns. Fights differ
    /// in length ten-thousandfold, and this keeps a batch short without a clock.
    pub fn play(&self, turns: u64) -> Totals {
        let mut totals = Totals {
            detail: self.is_detailed.then(Box::default),
            ..Totals::default()
        };
        let mut spent = 0;
        for run in self.runs.clone() {
            let mut play = |battle: &Battle| {
                let mut battle = battle.with_seed(run_seed(self.seed, run));
                let outcome = battle.finish(self.tactic, &mut None);
                spent += u64::from(battle.turns());
                (outcome, standing(&battle), battle)
            };
            let (outcome, standing, battle) = play(&self.battle);
            totals.tally.add(outcome, standing);
            if let Some(detail) = &mut totals.detail {
                detail.add(run, &battle, standing);
            }
            if let Some((theirs, standing, _)) = self.rival.as_ref().map(play) {
                totals.rival.add(theirs, standing);
                totals.gained += u32::from(outcome == Outcome::Victory && theirs != outcome);
            }
            if spent >= turns {
                break;
            }
        }
        totals
    }
}
