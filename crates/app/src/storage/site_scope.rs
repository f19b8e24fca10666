//! What tells a published site's saves from all others on its origin: its folder, and its game's id.
//!
//! The first release passed over every folder that is only a number, so `/2025/`, `/2026/` and `/`
//! shared one scope. Each of them takes a copy of those saves, once. The originals stay, since the
//! others may have yet to take theirs, or may still run that release.

use panoply_input::Json;

use super::{Key, Store, StoreError, journal, save::Save, trash};

/// Stands in a scope that has taken its copy.
const INHERITED_KEY: &str = "panoply:inherited";
/// Ends the id of each tab whose saves are its site's alone. The first release's ids have no capital.
const UNSHARED_MARK: char = 'S';

pub struct SiteScope {
    /// What stands before each key, and before the name of the database of files.
    pub name: String,
    /// The shared scope that it took its saves from, whose database has their files.
    pub former: Option<String>,
    /// Whether the copy found no room, so that this visit works in the shared scope.
    is_shared: bool,
}

impl SiteScope {
    /// The scope of the page at `path`, with the saves that it is heir to.
    pub fn enter(store: &dyn Store, path: &str, game: &str) -> Self {
        let folders = path
            .rsplit_once('/')
            .map_or("", |(folders, _file)| folders)
            .split('/');
        let mut folders: Vec<&str> = folders.filter(|folder| !folder.is_empty()).collect();
        // itch.io serves each upload from a new `/html/<number>/`.
        if matches!(folders[..], ["html", upload, ..] if is_number(upload)) {
            folders.remove(1);
        }
        let name = scope_of(&folders, game);
        folders.retain(|folder| !is_number(folder));
        let former = scope_of(&folders, game);

        if name == former {
            return Self {
                name,
                former: None,
                is_shared: false,
            };
        }
        match inherit(store, &former, &name) {
            Ok(()) => Self {
                name,
                former: Some(former),
                is_shared: false,
            },
            Err(_) => Self {
                name: former,
                former: None,
                is_shared: true,
            },
        }
    }

    /// The id of a tab in this scope, from random small letters and digits.
    pub fn tab_id(&self, mut random: String) -> String {
        random.extend((!self.is_shared).then_some(UNSHARED_MARK));
        random
    }
}

fn is_number(folder: &str) -> bool {
    folder
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'-')
}

/// A path holds no space and the id is quoted, so no scope is the start of another.
fn scope_of(folders: &[&str], game: &str) -> String {
    format!("panoply-site /{} {} ", folders.join("/"), Json::from(game))
}

/// Copies the shared saves, whole or not at all.
fn inherit(store: &dyn Store, former: &str, scope: &str) -> Result<(), StoreError> {
    let marker = [scope, INHERITED_KEY].concat();
    if store.get(&marker).is_some() {
        return Ok(());
    }
    let keys = store.keys();
    let entry_of = |whole_key| Some((str::strip_prefix(whole_key, former)?, store.get(whole_key)?));
    let mut entries: Vec<_> = keys
        .iter()
        .map(String::as_str)
        .filter_map(entry_of)
        .collect();
    entries.retain(|(key, text)| is_note(key) || is_shared(key, text));
    if entries.iter().all(|(key, _)| is_note(key)) {
        // If even this finds no room, the next visit looks again.
        _ = store.set(&marker, "1");
        return Ok(());
    }

    let copies = entries
        .iter()
        .map(|(key, text)| ([scope, key].concat(), text));
    let copies: Vec<_> = copies.filter(|(key, _)| store.get(key).is_none()).collect();
    let copied = copies
        .iter()
        .try_for_each(|(key, text)| store.set(key, text));
    copied
        .and_then(|()| store.set(&marker, "1"))
        .inspect_err(|_| {
            copies.iter().for_each(|(key, _)| store.remove(key));
        })
}

fn is_note(key: &str) -> bool {
    Key::parse(key).is_none()
        && !key.starts_with(trash::PREFIX)
        && !key.starts_with(journal::PREFIX)
}

/// The shared scope is also the present one of the site with no number in its path. What that has
/// made for itself is not for others.
fn is_shared(key: &str, text: &str) -> bool {
    let save = Key::parse(key).and_then(|key| Save::read(key.kind(), text).ok());
    let has_sharing_writer = save.is_some_and(|save| {
        save.edits
            .writers()
            .any(|tab| !tab.ends_with(UNSHARED_MARK))
    });
    // A key holds the id of the tab that made it.
    has_sharing_writer || !key.contains(UNSHARED_MARK)
}
