//! For build scripts: a digest of the sources that a worker is made of, by which the page and that
//! worker know each other. An edit of anything else rebuilds neither.

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    io,
    path::Path,
};

/// Sets `PANOPLY_RELEASE` from these folders, which are relative to the crate.
pub fn export(folders: &[&str]) -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut digest)?;
    }
    println!(
        "cargo::rustc-env=PANOPLY_RELEASE={}",
        digest.finish() as u32
    );
    Ok(())
}

fn add(path: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_for_each(|path| add(path, digest));
    }
    // An editor's swap files come and go between the two builds.
    if path.is_file()
        && path
            .extension()
            .is_some_and(|ending| ending == "rs" || ending == "json" || ending == "css")
    {
        digest.write(&fs::read(path)?);
    }
    Ok(())
}
