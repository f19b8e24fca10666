//! The castle's rooms, which `build.rs` lists.

use super::shipped;
use crate::{castle::Layout, reader::room};

/// Each file's name and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rooms.rs"));

pub fn rooms() -> Vec<Layout> {
    let read = |(file, text): &(&str, &str)| {
        shipped(&["rooms/", file].concat(), room::read(file, text).map_err(Into::into))
    };
    FILES.iter().map(read).collect()
}
