//! Also lists the castle's room files, so that adding one takes no code.

#[path = "../digest.rs"]
mod digest;

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    digest::export(&["src", "../classic/src", "../../static/content"])?;
    list_rooms()
}

fn list_rooms() -> io::Result<()> {
    let mut rooms = Vec::new();
    for entry in fs::read_dir("../../static/content/rooms")? {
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
