//! Makes an add-on of the difference between two files, and of the part that one build uses.

use panoply_input::{Fields, Json, ReadError, value::find_word};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{AddOn, Extended, SETTINGS, Stack, identity, is_removal, lists};
use crate::{
    Loadout, Ruleset,
    members::{entries, members, put, remove},
    read::list,
};

/// A build needs an entry of these only if it, or something that it needs, names it.
const NEEDED_IF_NAMED: [&str; 6] = ["classes", "items", "unlisted", "mods", "options", "sets"];

impl AddOn {
    /// This add-on, with the changes that make `edited` of `base` in place of its own. The order
    /// of a list's entries is not among them.
    fn of_difference(&self, base: &Json, edited: &Json) -> Self {
        let mut file = Self::empty(&self.id, self.name.clone(), &self.base).file;
        for key in ["revision", "credit"] {
            if let Some(own) = Fields::peek(&self.file, key) {
                put(&mut file, key, own.clone());
            }
        }
        let renames = list(base, "renamed").len();
        put(&mut file, "renames", Json::Number(renames as f64));
        for (key, setting) in changed_keys(base, edited) {
            if find_word(&key, &SETTINGS).is_some() {
                put(&mut file, &key, setting);
            }
        }
        let renamed = list(edited, "renamed").get(renames..).unwrap_or_default();
        let changed = lists().map(|(key, _)| {
            (
                key,
                changed_entries(list(base, key), list(edited, key), key),
            )
        });
        for (key, changes) in changed.chain([("renamed", renamed.to_vec())]) {
            if !changes.is_empty() {
                put(&mut file, key, Json::List(changes));
            }
        }
        Self {
            renames: Some(renames),
            file,
            ..self.clone()
        }
    }
}

/// Each key whose value differs, with its new one. One that is gone has null.
fn changed_keys(old: &Json, new: &Json) -> Vec<(String, Json)> {
    let mut seen = FxHashSet::default();
    let keys = members(new).iter().chain(members(old)).map(|(key, _)| key);
    let changed = keys.filter(|key| {
        seen.insert(key.to_lowercase()) && Fields::peek(old, key) != Fields::peek(new, key)
    });
    let with_value = |key: &String| {
        (
            key.clone(),
            Fields::peek(new, key).cloned().unwrap_or(Json::Null),
        )
    };
    changed.map(with_value).collect()
}

fn changed_entries(old: &[Json], new: &[Json], key: &str) -> Vec<Json> {
    let mut left: FxHashMap<String, &Json> =
        old.iter().map(|entry| (identity(entry), entry)).collect();
    let mut changes = Vec::new();
    for entry in new {
        match left.remove(&identity(entry)) {
            Some(before) if is_same(before, entry) => {}
            Some(before) if key == "choices" => changes.extend(changed_choice(before, entry)),
            None if key == "choices" && Fields::peek(entry, "name").is_none() => {
                let mut named = entry.clone();
                put(&mut named, "name", Json::Text(identity(entry)));
                changes.push(named);
            }
            _ => changes.push(entry.clone()),
        }
    }
    let gone = old
        .iter()
        .filter(|entry| left.remove(&identity(entry)).is_some());
    changes.extend(gone.map(|entry| {
        let key = if crate::members::id_of(entry).is_empty() {
            "message"
        } else {
            "id"
        };
        Json::object([
            (key, Json::Text(identity(entry))),
            ("removed", Json::Bool(true)),
        ])
    }));
    changes
}

/// The editor tidies the letter case of keys, and takes out nulls.
fn is_same(old: &Json, new: &Json) -> bool {
    old == new || changed_keys(old, new).is_empty()
}

fn changed_choice(old: &Json, new: &Json) -> Option<Json> {
    let mut changes = changed_keys(old, new);
    changes.retain(|(key, _)| find_word(key, &["id", "options"]).is_none());
    let options = changed_entries(list(old, "options"), list(new, "options"), "options");
    changes.extend((!options.is_empty()).then(|| ("options".to_owned(), Json::List(options))));
    let id = ("id".to_owned(), Json::Text(identity(new)));
    (!changes.is_empty()).then(|| Json::Object([vec![id], changes].concat()))
}

impl Stack {
    /// The game once its last add-on has been made of an edited file, in place of what that had.
    ///
    /// # Errors
    ///
    /// If the result is past a limit.
    pub fn with_edits(mut self, edited: &Json) -> Result<Extended, ReadError> {
        if let Some(last) = self.add_ons.pop() {
            let below = self.applied()?.ruleset.file();
            self.add_ons.push(last.of_difference(&below, edited));
        }
        self.applied()
    }
}

impl Ruleset {
    /// All that its add-ons change and the loadout needs, as one add-on to its base. `None` for a
    /// game without add-ons, and where the base with that part would not give the same sheet.
    pub fn add_on_for(&self, loadout: &Loadout) -> Option<AddOn> {
        let Stack { base, add_ons } = self.stack();
        let names = Vec::from_iter(add_ons.iter().map(AddOn::name)).join(" + ");
        let last = add_ons.last()?;
        let name = panoply_input::words::Name::new(&names).unwrap_or(last.name.clone());
        let plan = self.plan_of(loadout);
        let mut part = last.clone().named(name).of_difference(&base, &self.file());
        remove(&mut part.file, &["presets", "pictures"]);
        crate::slice::remove_from_sources(&mut part.file, &["picture", "kit"]);
        keep_named(&mut part.file, loadout, self);
        let stack = Stack {
            base,
            add_ons: vec![part.clone()],
        };
        let Extended { ruleset, misfits } = stack.applied().ok()?;
        (misfits.is_empty() && ruleset.sheet(&plan) == self.sheet(&plan)).then_some(part)
    }
}

/// Leaves out the sources that the loadout does not need, directly or by way of others that stay.
fn keep_named(file: &mut Json, loadout: &Loadout, game: &Ruleset) {
    let mut named: FxHashSet<String> = game
        .names
        .mentioned
        .all()
        .iter()
        .map(|id| id.to_string())
        .collect();
    for source in game.sources_of(loadout) {
        named.insert(source.id.to_string());
        named.extend(source.set.map(|set| game.names.sets.all()[set].to_string()));
    }
    let whole = file.clone();
    loop {
        *file = whole.clone();
        let keep = |parent: &mut Json, key: &str| {
            let Some(sources) = entries(parent, key) else {
                return;
            };
            sources.retain(|source| !is_removal(source) && named.contains(&identity(source)));
            if sources.is_empty() {
                remove(parent, &[key]);
            }
        };
        for key in NEEDED_IF_NAMED {
            keep(file, key);
        }
        // A new choice may need its options.
        let choices = entries(file, "choices").into_iter().flatten();
        for choice in choices.filter(|choice| Fields::peek(choice, "name").is_none()) {
            keep(choice, "options");
        }
        let count = named.len();
        add_texts(file, &mut named);
        if named.len() == count {
            return;
        }
    }
}

fn add_texts(json: &Json, texts: &mut FxHashSet<String>) {
    match json {
        Json::Text(text) => _ = texts.insert(text.trim().to_owned()),
        Json::List(parts) => parts.iter().for_each(|part| add_texts(part, texts)),
        Json::Object(members) => members.iter().for_each(|(_, part)| add_texts(part, texts)),
        _ => {}
    }
}
