//! The castle: pure, seeded, and alike on every target.
//!
//! A [`Run`] is changed only by [`Move`]s, which are its decisions, and a [`Replay`] is those with
//! the [`Setup`] that they were made in. A [`Walk`] turns steps across a [`Layout`] into moves.

mod content;
pub mod content_file;
mod content_reader;
mod duel;
mod layout;
mod loot;
mod moves;
mod place;
#[cfg(feature = "testing")]
pub mod players;
mod replay;
pub mod replay_file;
mod room_file;
mod room_list;
mod run;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use content::{Content, Guardian, MAX_MONSTER_ENERGY, Monster, Numbers, Talent, Trial};
pub use duel::Duel;
pub use layout::{Layout, RoomKind, Spot, Tile};
pub use moves::{MAX_MOVES, Move, MoveError};
pub use place::{DOORS, Door, Foe, Place, Sign};
pub use replay::{Ending, Replay, Rival, Setup, Summary};
pub use room_list::rooms;
pub use run::Run;
pub use walk::Walk;
