//! Finds a project's database among any files, or in a zip of them.

use std::io::{Read, Seek};

use panoply_input::{Json, ReadError, text, words::join_words};
use zip::ZipArchive;

pub const NAMES: [&str; 7] = [
    "System", "Actors", "Classes", "Weapons", "Armors", "Enemies", "Skills",
];
/// One more than the limit on a file.
const MOST_BYTES: u64 = (16 << 20) + 1;
const OLDER: [(&str, &str); 7] = [
    (".rvdata2", "VX Ace"),
    (".rvproj2", "VX Ace"),
    (".rvdata", "VX"),
    (".rxdata", "XP"),
    (".ldb", "2000 or 2003"),
    (".rvproj", "VX"),
    (".rxproj", "XP"),
];
const ENCRYPTED: [&str; 7] = [
    ".rgss3a", ".rgss2a", ".rgssad", ".rpgmvp", ".rpgmvo", ".png_", ".ogg_",
];

/// Whether a file's content can matter. Of any other, only the path does.
pub fn is_needed(path: &str) -> bool {
    has_ending(path, ".zip") || NAMES.iter().any(|name| is_file(path, name))
}

/// In the order of [`NAMES`].
pub fn gather<F: Read + Seek>(
    paths: &[&str],
    open: impl Fn(usize) -> F,
) -> Result<Vec<Json>, ReadError> {
    let found = locate(paths);
    let zips = Vec::from_iter((0..paths.len()).filter(|at| has_ending(paths[*at], ".zip")));
    let (Err(_), [zip]) = (&found, &zips[..]) else {
        return found?
            .into_iter()
            .zip(NAMES)
            .map(|(at, name)| parse(open(at), name))
            .collect();
    };
    let unreadable = |error: zip::result::ZipError| {
        ReadError::Unreadable(format!(
            "This zip cannot be read: {error}. Unpack it, and choose its data folder."
        ))
    };
    let mut archive = ZipArchive::new(open(*zip)).map_err(unreadable)?;
    let paths: Vec<String> = (0..archive.len())
        .map(|at| entry_name(&archive, at))
        .collect();
    let found = locate(&Vec::from_iter(paths.iter().map(String::as_str)))?;
    found
        .into_iter()
        .zip(NAMES)
        .map(|(at, name)| parse(archive.by_index(at).map_err(unreadable)?, name))
        .collect()
}

fn entry_name<F: Read + Seek>(archive: &ZipArchive<F>, at: usize) -> String {
    archive
        .name_for_index(at)
        .and_then(Result::ok)
        .unwrap_or_default()
        .to_string()
}

/// A project may hold backups and translations, so the folder with most of the files is taken, and
/// of several the nearest to the top that is called `data`.
fn locate(paths: &[&str]) -> Result<Vec<usize>, ReadError> {
    let known = Vec::from_iter(
        (0..paths.len())
            .filter(|at| NAMES.iter().any(|name| is_file(paths[*at], name)))
            .take(2_000),
    );
    let files_in = |folder: &str| {
        NAMES.map(|name| {
            known
                .iter()
                .copied()
                .find(|at| parts(paths[*at]).0 == folder && is_file(paths[*at], name))
        })
    };
    let merit = |folder: &&str| {
        let is_data = parts(folder).1.eq_ignore_ascii_case("data");
        (
            files_in(folder).iter().flatten().count(),
            is_data,
            std::cmp::Reverse(folder.len()),
        )
    };
    let Some(folder) = known.iter().map(|at| parts(paths[*at]).0).max_by_key(merit) else {
        return Err(ReadError::Unreadable(why_none(paths)));
    };
    let found = files_in(folder);
    let missing = Vec::from_iter(
        NAMES
            .iter()
            .zip(found)
            .filter(|(_, at)| at.is_none())
            .map(|(name, _)| format!("{name}.json")),
    );
    if !missing.is_empty() {
        let names = join_words(&Vec::from_iter(missing.iter().map(String::as_str)), "and");
        return Err(ReadError::Unreadable(format!(
            "This RPG Maker project lacks {names}. Choose its whole data folder."
        )));
    }
    Ok(found.into_iter().flatten().collect())
}

fn why_none(paths: &[&str]) -> String {
    let has = |ending: &str| paths.iter().any(|path| has_ending(path, ending));
    match OLDER.iter().find(|(ending, _)| has(ending)) {
        Some((ending, maker)) => format!("This is from the older RPG Maker {maker}, whose {ending} files cannot be read. Only MV and MZ projects can."),
        None if ENCRYPTED.into_iter().any(has) => "This game is encrypted, and its database is not among its files. Use the project that it was made from.".to_owned(),
        None => "There is no RPG Maker MV or MZ database here. Choose the project's folder, or its data folder, which has System.json.".to_owned(),
    }
}

fn parse(file: impl Read, name: &str) -> Result<Json, ReadError> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::Unreadable(format!("{name}.json cannot be read: {error}.")))?;
    text::check_size(bytes.len())
        .map_err(|error| ReadError::TooLarge(format!("{name}.json: {error}")))?;
    match text::decode(&bytes) {
        Ok(text) if text.trim_start().starts_with(['[', '{']) => Json::parse(&text)
            .map_err(|error| ReadError::Unreadable(format!("{name}.json: {error}"))),
        _ if bytes.is_empty() => Err(ReadError::Unreadable(format!("{name}.json is empty."))),
        _ => Err(encrypted(name)),
    }
}

pub fn encrypted(name: &str) -> ReadError {
    ReadError::Unreadable(format!(
        "{name}.json is not as RPG Maker writes it, so the game seems to be encrypted. Use the project that it was made from."
    ))
}

/// The folder and the name.
fn parts(path: &str) -> (&str, &str) {
    path.rsplit_once(['/', '\\']).unwrap_or(("", path))
}

fn is_file(path: &str, name: &str) -> bool {
    let given = parts(path).1;
    given.eq_ignore_ascii_case(name)
        || given.rsplit_once('.').is_some_and(|(stem, ending)| {
            stem.eq_ignore_ascii_case(name) && ending.eq_ignore_ascii_case("json")
        })
}

fn has_ending(path: &str, ending: &str) -> bool {
    path.get(path.len().saturating_sub(ending.len())..)
        .is_some_and(|end| end.eq_ignore_ascii_case(ending))
}
