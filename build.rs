//! Lists the castle's room files, so that adding one takes no code.

use std::{env, fs, io, path::Path};

const ROOMS: &str = "static/content/rooms";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ROOMS}");
    let mut rooms = Vec::new();
    for entry in fs::read_dir(ROOMS)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".txt") {
            rooms.push((name, fs::read_to_string(entry.path())?));
        }
    }
    rooms.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("rooms.rs"), format!("&{rooms:?}"))
}
