//! The maze: pure, seeded, in whole numbers, and in steps of a sixtieth of a second.
//!
//! A [`MazeRun`] lasts from the first maze to the last heart, and holds the [`Stage`] being crossed.
//! Its seed and its commands, each with its tick, decide everything: they are its [`MazeReplay`].

mod built_in;
mod command;
mod generate;
mod ghost;
mod grid;
mod pace;
mod replay;
pub mod replay_file;
mod rules;
mod rules_file;
mod run;
mod shop;
mod stage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trail;
mod walker;

pub use built_in::maze_rules;
pub use command::{MazeCommand, TimedCommand};
pub use generate::generate;
pub use ghost::{Ghost, Playback};
pub use grid::{Grid, GridSpot, MazeTile};
pub use pace::Pace;
pub use replay::{MazeReplay, MazeSummary};
pub use rules::*;
pub use run::{MazeEvent, MazeRun, MazeSetup, Phase};
pub use shop::{CommandRefusal, Ware};
pub use stage::Stage;
pub use trail::Mark;
pub use walker::{TILE, Walker};

use crate::Direction;
