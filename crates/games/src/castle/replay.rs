//! A run, finished or not, as all that is needed to play it again.

use std::sync::Arc;

use panoply_classic::{Hero, HeroClass, Item, Pool};
use panoply_input::words::Name;

use super::{CastleRun, Content, Move, loot};

/// Rises whenever the same setup and moves would give another run.
const RULES_VERSION: i32 = 1;

/// Everything that decides a run, but for the moves.
#[derive(Clone, Debug, PartialEq)]
pub struct CastleSetup {
    pub hero: Arc<Hero>,
    pub content: Arc<Content>,
    pub seed: u32,
    /// What the chests draw on.
    pub loot: Vec<Item>,
    /// No rule reads it.
    pub rival: Option<Rival>,
}

/// The run that a challenge is to beat.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub name: Name,
    pub score: u32,
}

impl CastleSetup {
    pub fn new(hero: &Hero, content: Arc<Content>, catalogue: &[Item], seed: u32) -> Self {
        let loot = content
            .last_depth()
            .map(|depth| loot::stock(catalogue, hero, depth));
        let setup = Self::with_pools(hero, (hero.class.health, hero.class.energy), content, seed);
        Self {
            loot: loot.unwrap_or_default(),
            ..setup
        }
    }

    /// The class's health and energy are tunable, so a record gives them as they were.
    pub fn with_pools(hero: &Hero, pools: (Pool, Pool), content: Arc<Content>, seed: u32) -> Self {
        let (health, energy) = pools;
        let scales = content.rules.scales;
        let class = Arc::new(HeroClass {
            health,
            energy,
            scales,
            ..hero.class().clone()
        });
        let hero = Arc::new(Hero {
            class,
            ..hero.clone()
        });
        Self {
            hero,
            content,
            seed,
            loot: Vec::new(),
            rival: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Victory,
    Defeat,
    Retired,
    /// Only in a [`CastleSummary`].
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CastleSummary {
    pub outcome: Ending,
    pub score: u32,
    pub depth: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CastleReplay {
    pub setup: Arc<CastleSetup>,
    pub rules_version: i32,
    pub moves: Vec<Move>,
    pub result: CastleSummary,
}

impl CastleRun {
    fn summary(&self) -> CastleSummary {
        let outcome = self.ending.unwrap_or(Ending::Unfinished);
        CastleSummary {
            outcome,
            score: self.score(),
            depth: self.depth,
        }
    }

    /// The monster's answer to the last move takes no decision, so the result includes it.
    pub fn record(&self) -> CastleReplay {
        let mut answered = self.clone();
        while answered.advance() {}
        let result = answered.summary();
        CastleReplay {
            setup: answered.setup,
            rules_version: RULES_VERSION,
            moves: answered.moves,
            result,
        }
    }
}

impl CastleReplay {
    /// The run after its last move, or before the first that is refused.
    pub fn played(&self) -> CastleRun {
        let mut run = CastleRun::new(self.setup.clone());
        for each in &self.moves {
            if run.make(*each).is_err() {
                break;
            }
            while run.advance() {}
        }
        run
    }

    /// The run as [`Self::played`] gives it, and whether that is the one recorded.
    pub fn replay(&self) -> (CastleRun, bool) {
        let run = self.played();
        let is_verified = self.rules_version == RULES_VERSION
            && run.moves.len() == self.moves.len()
            && run.summary() == self.result;
        (run, is_verified)
    }

    pub fn is_verified(&self) -> bool {
        self.replay().1
    }
}
