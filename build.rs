//! Gives the code a digest of its sources, by which the page and its worker know each other,
//! and a list of the castle's room files, so that adding one takes no code.

use std::{
    env, fs,
    hash::{DefaultHasher, Hasher},
    io,
    path::Path,
};

fn main() -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    for source in ["src", "static/content"] {
        println!("cargo::rerun-if-changed={source}");
        add(Path::new(source), &mut digest)?;
    }
    println!("cargo::rustc-env=PANOPLY_RELEASE={}", digest.finish() as u32);
    list_rooms()
}

fn list_rooms() -> io::Result<()> {
    let mut rooms = Vec::new();
    for entry in fs::read_dir("static/content/rooms")? {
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

fn add(path: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_for_each(|path| add(path, digest));
    }
    // An editor's swap files come and go between the two builds.
    if path.is_file() && path.extension().is_some_and(|it| it == "rs" || it == "json") {
        digest.write(&fs::read(path)?);
    }
    Ok(())
}
