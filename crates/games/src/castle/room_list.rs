//! The castle's rooms, which `build.rs` lists.

use panoply_input::shipped::shipped;

use crate::castle::{RoomLayout, room_file};

/// Each file's name and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rooms.rs"));

pub fn rooms() -> Vec<RoomLayout> {
    let read = |(file, text): &(&str, &str)| {
        shipped(
            &["rooms/", file].concat(),
            room_file::read(file, text).map_err(Into::into),
        )
    };
    FILES.iter().map(read).collect()
}
