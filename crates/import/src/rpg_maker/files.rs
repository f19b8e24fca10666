//! Finds a project's database among any files, or in a zip of them.

use std::io::{Read, Seek};

use panoply_input::{Json, ReadError, size, text, words::join_words};
use zip::ZipArchive;

/// A project can do without the last.
pub const NAMES: [&str; 8] = [
    "System", "Actors", "Classes", "Weapons", "Armors", "Enemies", "Skills", "States",
];
const NEEDED: usize = 7;
/// Beside the data folder.
const PLUGINS: &str = "js/plugins.js";
const ICONS: &str = "img/system/IconSet.png";
const MOST_PROJECTS: usize = 8;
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

pub struct ProjectFiles {
    /// The path of its data folder.
    pub folder: String,
    /// In the order of [`NAMES`].
    pub data: Vec<Json>,
    pub plugins: Option<String>,
    pub icons: Option<Vec<u8>>,
}

/// Whether a file's content can matter. Of any other, only the path does.
pub fn is_needed(path: &str) -> bool {
    let is_beside = [PLUGINS, ICONS]
        .iter()
        .any(|known| parts(path).1.eq_ignore_ascii_case(parts(known).1));
    has_ending(path, ".zip") || is_beside || NAMES.iter().any(|name| is_file(path, name))
}

/// The files of each project among these, or else in the one zip among them.
pub fn gather<F: Read + Seek>(
    paths: &[&str],
    open: impl Fn(usize) -> F,
) -> Result<Vec<ProjectFiles>, ReadError> {
    let found = data_folders(paths);
    let zips = Vec::from_iter((0..paths.len()).filter(|at| has_ending(paths[*at], ".zip")));
    let (Err(_), [zip]) = (&found, &zips[..]) else {
        let mut read = |at: usize| bytes_of(open(at), paths[at]);
        return found?
            .into_iter()
            .map(|folder| project(folder, paths, &mut read))
            .collect();
    };
    let unreadable = |error: zip::result::ZipError| {
        ReadError::Unreadable(format!(
            "This zip cannot be read: {error}. Unpack it, and choose its data folder."
        ))
    };
    let mut archive = ZipArchive::new(open(*zip)).map_err(unreadable)?;
    let paths = Vec::from_iter((0..archive.len()).map(|at| entry_name(&archive, at)));
    let paths = Vec::from_iter(paths.iter().map(String::as_str));
    let mut read = |at: usize| bytes_of(archive.by_index(at).map_err(unreadable)?, paths[at]);
    data_folders(&paths)?
        .into_iter()
        .map(|folder| project(folder, &paths, &mut read))
        .collect()
}

fn project(
    folder: &str,
    paths: &[&str],
    read: &mut impl FnMut(usize) -> Result<Vec<u8>, ReadError>,
) -> Result<ProjectFiles, ReadError> {
    let mut data = Vec::new();
    for (name, at) in NAMES.iter().zip(files_in(folder, paths)) {
        data.push(at.map_or(Ok(Json::List(Vec::new())), |at| parse(&read(at)?, name))?);
    }
    // Files that were chosen one by one have no folders.
    let beside = |known: &str| {
        let expected = format!("{}/{known}", parts(folder).0).replace('\\', "/");
        let is_meant = |path: &str| {
            path.replace('\\', "/")
                .trim_start_matches('/')
                .eq_ignore_ascii_case(expected.trim_start_matches('/'))
                || (parts(path).0 == folder && parts(path).1.eq_ignore_ascii_case(parts(known).1))
        };
        paths.iter().position(|path| is_meant(path))
    };
    let plugins = beside(PLUGINS).map(&mut *read).transpose()?;
    Ok(ProjectFiles {
        folder: folder.trim_start_matches('/').to_owned(),
        data,
        plugins: plugins.map(|bytes| text::decode(&bytes).unwrap_or_default().into_owned()),
        icons: beside(ICONS).and_then(|at| read(at).ok()),
    })
}

fn entry_name<F: Read + Seek>(archive: &ZipArchive<F>, at: usize) -> String {
    archive
        .name_for_index(at)
        .and_then(Result::ok)
        .unwrap_or_default()
        .to_string()
}

fn files_in(folder: &str, paths: &[&str]) -> [Option<usize>; NAMES.len()] {
    NAMES.map(|name| {
        paths
            .iter()
            .position(|path| parts(path).0 == folder && is_file(path, name))
    })
}

/// The folders with a whole database. Where some are called `data`, the others are backups.
fn data_folders<'a>(paths: &[&'a str]) -> Result<Vec<&'a str>, ReadError> {
    let known = paths
        .iter()
        .filter(|path| NAMES[..NEEDED].iter().any(|name| is_file(path, name)));
    let known = Vec::from_iter(known.copied().take(2_000));
    let mut folders = Vec::from_iter(known.iter().map(|path| parts(path).0));
    folders.sort_by_key(|folder| (folder.len(), *folder));
    folders.dedup();
    let missing = |folder: &str| {
        let absent = NAMES[..NEEDED]
            .iter()
            .zip(files_in(folder, &known))
            .filter(|(_, at)| at.is_none());
        Vec::from_iter(absent.map(|(name, _)| format!("{name}.json")))
    };
    let fewest = folders
        .iter()
        .map(|folder| missing(folder))
        .min_by_key(Vec::len);
    let fewest = fewest.ok_or_else(|| ReadError::Unreadable(why_none(paths)))?;
    if !fewest.is_empty() {
        let names = join_words(&Vec::from_iter(fewest.iter().map(String::as_str)), "and");
        return Err(ReadError::Unreadable(format!(
            "This RPG Maker project lacks {names}. Choose its whole data folder."
        )));
    }
    folders.retain(|folder| missing(folder).is_empty());
    let is_data = |folder: &&str| parts(folder).1.eq_ignore_ascii_case("data");
    if folders.iter().any(is_data) {
        folders.retain(is_data);
    }
    if folders.len() > MOST_PROJECTS {
        return Err(ReadError::TooLarge(format!(
            "This holds {} projects. Choose the folder of one.",
            folders.len()
        )));
    }
    Ok(folders)
}

fn why_none(paths: &[&str]) -> String {
    let has = |ending: &str| paths.iter().any(|path| has_ending(path, ending));
    match OLDER.iter().find(|(ending, _)| has(ending)) {
        Some((ending, maker)) => format!("This is from the older RPG Maker {maker}, whose {ending} files cannot be read. Only MV and MZ projects can."),
        None if ENCRYPTED.into_iter().any(has) => "This game is encrypted, and its database is not among its files. Use the project that it was made from.".to_owned(),
        None => "There is no RPG Maker MV or MZ database here. Choose the project's folder, or its data folder, which has System.json.".to_owned(),
    }
}

fn bytes_of(file: impl Read, path: &str) -> Result<Vec<u8>, ReadError> {
    let name = parts(path).1;
    let mut bytes = Vec::new();
    file.take(MOST_BYTES)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::Unreadable(format!("{name} cannot be read: {error}.")))?;
    size::check_plain(bytes.len())
        .map_err(|error| ReadError::TooLarge(format!("{name}: {error}")))?;
    Ok(bytes)
}

fn parse(bytes: &[u8], name: &str) -> Result<Json, ReadError> {
    let is_json = |text: &str| {
        ["[", "{", "//", "/*"]
            .iter()
            .any(|start| text.trim_start().starts_with(start))
    };
    match text::decode(bytes) {
        Ok(text) if is_json(&text) => Json::parse(&text)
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
