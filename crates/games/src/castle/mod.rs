//! The castle: pure, seeded, and alike on every target.
//!
//! A [`CastleRun`] is changed only by [`Move`]s, which are its decisions, and a [`CastleReplay`] is those with
//! the [`CastleSetup`] that they were made in. A [`Walk`] turns steps across a [`RoomLayout`] into moves.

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

pub use content::{Content, Guardian, GuardianTrial, MAX_MONSTER_ENERGY, Monster, Numbers, Talent};
pub use duel::Duel;
pub use layout::{FloorTile, RoomKind, RoomLayout, RoomSpot};
pub use moves::{MAX_MOVES, Move, MoveError};
pub use place::{CastlePlace, DOORS, Door, Foe, Sign};
pub use replay::{CastleReplay, CastleSetup, CastleSummary, Ending, Rival};
pub use room_list::rooms;
pub use run::{CastleRun, Forfeit};
pub use walk::{Walk, WalkGoal};
