//! What is kept of a run, while it lasts and after.

use panoply_classic::{Hero, content};
use panoply_input::words::Name;

use crate::{
    castle::content_file,
    maze::{self, Tunable},
    replay::Recording,
};

/// How many scores are kept for each edition of a mode's rules.
pub const BEST_SCORES: usize = 10;

/// A game that is played in runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Castle,
    Maze,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub mode: Mode,
    pub hero: Name,
    /// The class's name.
    pub class: Name,
    /// The level reached: the hero's in the castle, the maze's in the maze.
    pub level: u32,
    pub points: u32,
    /// Milliseconds since 1970.
    pub date: u64,
    pub is_user_made: bool,
    /// Of the rules that it was played by.
    pub edition: u32,
    /// As the run began. The first release kept neither this nor the replay.
    pub hero_level: Option<u16>,
    /// The run's share code.
    pub replay: Option<String>,
}

/// A run in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    pub mode: Mode,
    pub hero: Name,
    /// The game's own record, as JSON text. Only that game reads it, when the run is resumed.
    pub record: String,
}

impl Score {
    /// Under the present rules, with no replay. `hero` is as the run began.
    pub fn new(mode: Mode, hero: &Hero, level: u32, points: u32, date: u64) -> Self {
        Self {
            mode,
            hero: hero.name.clone(),
            class: hero.class().name.clone(),
            level,
            points,
            date,
            is_user_made: is_user_made(hero),
            edition: present_edition(mode),
            hero_level: Some(hero.level()),
            replay: None,
        }
    }

    /// The same score, of a run with rules of its own. Those of a challenge may be easier.
    pub fn played_by(self, edition: u32, is_built_in: bool, run: Recording) -> Self {
        let is_altered = !is_built_in && edition >= self.edition;
        Self {
            is_user_made: self.is_user_made || is_altered,
            edition: edition.min(self.edition),
            replay: Some(run.share_code()),
            ..self
        }
    }

    pub fn has_older_rules(&self) -> bool {
        self.edition < present_edition(self.mode)
    }
}

fn present_edition(mode: Mode) -> u32 {
    match mode {
        Mode::Castle => content_file::built_in().edition,
        Mode::Maze => maze::maze_rules()[Tunable::Edition],
    }
}

/// Whether the hero's class, or any piece of gear, is not one of the built-in ones.
fn is_user_made(hero: &Hero) -> bool {
    let mut gear = hero.equipment.iter().filter_map(|(_, item)| item.as_ref());
    hero.class().id().is_none() || gear.any(|item| !content::catalogue().contains(item))
}
