//! Battles: pure, seeded, and alike on every target.
//!
//! A [`Fight`] is everything that decides a battle, with names. It prepares a [`Battle`], which
//! holds only numbers. A [`Playthrough`] keeps the two together with what has happened so far.

mod ability;
pub mod built_in;
mod command;
mod duel;
mod effects;
mod element;
mod enemy;
pub mod enemy_file;
mod engine;
mod event;
mod fight;
mod fighter;
#[cfg(test)]
mod golden_tests;
mod narration;
mod offer;
mod playthrough;
mod prepared;
pub mod replay_file;
mod rules;
pub mod rules_file;
mod set;
mod shown;
mod tactics;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timeline;
pub mod written;

pub use ability::{Ability, Power, Reach, Status};
pub use command::{BattleAction, Command, CommandError};
pub use duel::{HERO, MONSTER, Opening};
pub use element::{Affinity, Chart, Element};
pub use enemy::{Encounter, Enemy};
pub use engine::Battle;
pub use event::{Cause, Event, Moment, Outcome, Sink};
pub use fight::Fight;
pub use fighter::{Fighter, Stance, Stats};
pub use offer::{Forecast, Offer};
pub use playthrough::{Playthrough, Replay, Summary};
pub use rules::{MAX_ABILITIES, MAX_COMMANDS, MAX_FIGHTERS, MAX_SIDE, RULES_VERSION, Rules};
pub use shown::shown_health;
pub use tactics::Tactic;
