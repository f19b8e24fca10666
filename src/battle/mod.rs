//! Battles: pure, seeded, and alike on every target.
//!
//! A [`Fight`] is everything that decides a battle, with names. It prepares a [`Battle`], which
//! holds only numbers. A [`Playthrough`] keeps the two together with what has happened so far.

mod ability;
mod command;
mod duel;
mod effects;
mod element;
mod enemy;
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
mod rules;
mod set;
mod shown;
mod tactics;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timeline;

pub use ability::{Ability, Power, Reach, Status};
pub use command::{Action, Command, CommandError};
pub use duel::{HERO, MONSTER, Opening};
pub use element::{Affinity, Chart, Element};
pub use enemy::{Encounter, Enemy};
pub use engine::Battle;
pub use event::{Cause, Event, Moment, Outcome, Sink};
pub use fight::{Fight, Kit};
pub use fighter::{Fighter, Stance, Stats};
pub use offer::{Forecast, Offer};
pub use playthrough::{Playthrough, Replay, Summary};
pub use rules::{MAX_ABILITIES, MAX_COMMANDS, MAX_FIGHTERS, MAX_SIDE, RULES_VERSION, Rules};
pub use shown::shown_health;
pub use tactics::Tactic;
