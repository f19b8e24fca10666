//! A ruleset's file, as lists whose entries are shared among its versions.

use std::{rc::Rc, sync::Arc};

use panoply_input::{Json, ReadError, value, words::Name};
use panoply_rules::{AddOn, Extended, FORMAT, Ruleset, Stack, fields::Section};
use rustc_hash::FxHashMap;

use super::{GAME, List, SECTIONS, Spot, cells::member};
use crate::format::{Draft, Edition, EntryRun};

type Lists = Vec<Rows>;
type Rows = Vec<Arc<Json>>;

/// Its keys are spelt as the sections spell them.
#[derive(Clone)]
pub struct Document {
    /// One for each section.
    lists: Lists,
    base: Rc<Base>,
}

struct Base {
    edition: Option<Edition>,
    /// If it was made of add-ons.
    stack: Option<Stack>,
    /// The file's keys. They keep their order, so that a file with no edits keeps its fingerprint.
    keys: Vec<String>,
    lists: Lists,
}

impl Document {
    /// The least that is a game: one slot, one item and one stat.
    pub fn blank() -> Self {
        let file = format!(
            r#"{{"format": "{FORMAT}", "version": 1, "id": "my-game", "name": "My game",
            "slots": [{{"id": "weapon", "name": "Weapon", "accepts": ["weapon"]}}],
            "items": [{{"name": "Sword", "kind": "weapon", "values": {{"damage": 5}}}}],
            "stats": [{{"id": "damage", "name": "Damage", "formula": "sum(damage)"}}]}}"#
        );
        Self::on(None).replaced(Json::parse_strict(&file).unwrap_or(Json::Null))
    }

    /// The game with a new add-on under this id, which the edits will fill.
    pub fn new_add_on(game: &Ruleset, id: &str) -> Result<Self, ReadError> {
        let name = Name::new("Homebrew").unwrap_or_else(|_| Name::unknown());
        let extended = game.with_add_ons(&[AddOn::empty(id, name, game.id())])?;
        Ok(Self::on(Some(&extended.ruleset)))
    }

    /// The file as it is, or nothing.
    pub fn on(base: Option<&Ruleset>) -> Self {
        let file = base.and_then(|ruleset| Json::parse_strict(&ruleset.to_json()).ok());
        let members = if let Some(Json::Object(members)) = &file {
            &members[..]
        } else {
            &[]
        };
        let keys = members.iter().map(|(key, _)| key.clone()).collect();
        let lists = split(file.unwrap_or(Json::Null));
        Self {
            lists: lists.clone(),
            base: Rc::new(Base {
                edition: base.map(Edition::of),
                stack: base
                    .filter(|base| base.base_fingerprint.is_some())
                    .map(Ruleset::stack),
                keys,
                lists,
            }),
        }
    }

    /// A draft that has this document's base.
    pub fn with(&self, draft: &Draft) -> Self {
        let list = |(section, kept): (&Section, &Vec<Arc<Json>>)| {
            let runs = draft
                .lists
                .iter()
                .filter(|(key, _)| key == section.key)
                .flat_map(|(_, runs)| runs);
            let entries = runs.flat_map(|run| match run {
                EntryRun::Kept { start, count } => {
                    kept.get(*start..start + count).unwrap_or_default()
                }
                EntryRun::Own(entry) => std::slice::from_ref(entry),
            });
            entries.cloned().collect()
        };
        let mut lists: Lists = SECTIONS
            .into_iter()
            .zip(&self.base.lists)
            .map(list)
            .collect();
        lists[GAME].resize_with(1, || Arc::new(Json::Object(Vec::new())));
        Self {
            lists,
            base: self.base.clone(),
        }
    }

    pub fn draft(&self) -> Draft {
        let list = |((section, entries), kept): ((&Section, &Rows), &Rows)| {
            let places: FxHashMap<_, _> = kept.iter().map(Arc::as_ptr).zip(0..).collect();
            let mut runs = Vec::new();
            for entry in entries {
                match (places.get(&Arc::as_ptr(entry)).copied(), runs.last_mut()) {
                    (Some(at), Some(EntryRun::Kept { start, count })) if at == *start + *count => {
                        *count += 1
                    }
                    (Some(start), _) => runs.push(EntryRun::Kept { start, count: 1 }),
                    (None, _) => runs.push(EntryRun::Own(entry.clone())),
                }
            }
            (!runs.is_empty()).then(|| (section.key.to_owned(), runs))
        };
        let name = member(&self.lists[GAME][0], "name").and_then(|name| value::name(name).ok());
        Draft {
            name: name.unwrap_or_else(Name::unknown),
            base: self.base.edition.clone(),
            follows: None,
            lists: SECTIONS
                .into_iter()
                .zip(&self.lists)
                .zip(&self.base.lists)
                .filter_map(list)
                .collect(),
        }
    }

    /// Another file on the same base. Entries that are as in the base cost the draft nothing.
    pub fn replaced(&self, file: Json) -> Self {
        let mut lists = split(file);
        for (entries, kept) in lists.iter_mut().zip(&self.base.lists) {
            let known: FxHashMap<String, _> = kept
                .iter()
                .map(|entry| (entry.to_string(), entry))
                .collect();
            for entry in entries.iter_mut().filter(|_| !known.is_empty()) {
                if let Some(same) = known.get(&entry.to_string()) {
                    *entry = Arc::clone(same);
                }
            }
        }
        Self {
            lists,
            base: self.base.clone(),
        }
    }

    pub fn file(&self) -> Json {
        let Json::Object(mut members) = Json::clone(&self.lists[GAME][0]) else {
            return Json::Null;
        };
        for (section, entries) in SECTIONS.iter().zip(&self.lists).skip(1) {
            if !entries.is_empty()
                || ["slots", "stats"].contains(&section.key)
                || self.base.keys.iter().any(|key| key == section.key)
            {
                members.push((
                    section.key.to_owned(),
                    Json::List(entries.iter().map(|entry| Json::clone(entry)).collect()),
                ));
            }
        }
        for key in self.base.keys.iter().rev() {
            if let Some(at) = members.iter().position(|(each, _)| each == key) {
                members[..=at].rotate_right(1);
            }
        }
        let mut file = Json::Object(members);
        if let Some(version) = Ruleset::needed_version(&file) {
            super::cells::put(&mut file, "version", Some(Json::Number(version.into())));
        }
        file
    }

    pub fn read(&self) -> Result<Ruleset, ReadError> {
        Ruleset::read(&self.file())
    }

    /// Whether its edits make the last add-on of a game, and not the game itself.
    pub fn is_add_on(&self) -> bool {
        let id_of = |lists: &Lists| member(&lists[GAME][0], "id").cloned();
        self.base.stack.is_some() && id_of(&self.lists) == id_of(&self.base.lists)
    }

    /// As players get it. For an add-on, that is its game with the difference applied.
    pub fn finished(&self, add_on_name: Option<Name>) -> Result<Extended, ReadError> {
        let ruleset = self.read()?;
        match self.base.stack.clone().filter(|_| self.is_add_on()) {
            Some(mut stack) => {
                if let Some((add_on, name)) = stack.add_ons.last().zip(add_on_name) {
                    stack.put(add_on.clone().named(name));
                }
                stack.with_edits(&self.file())
            }
            None => Ok(Extended {
                ruleset,
                misfits: Vec::new(),
            }),
        }
    }

    /// How many entries its sections have.
    pub fn size(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }

    pub fn rows(&self, list: List) -> Vec<&Json> {
        match list.owner() {
            None => self.lists[list.section].iter().map(Arc::as_ref).collect(),
            Some(_) => self.inner_rows(list).unwrap_or_default().iter().collect(),
        }
    }

    pub fn entry(&self, spot: Spot) -> Option<&Json> {
        match spot.list.owner() {
            None => self.lists[spot.list.section].get(spot.row).map(Arc::as_ref),
            Some(_) => self.inner_rows(spot.list)?.get(spot.row),
        }
    }

    fn inner_rows(&self, list: List) -> Option<&[Json]> {
        value::elements(member(self.entry(list.owner()?)?, list.kind().key)?).ok()
    }

    /// Every section's list, and each that an entry has. An outer one comes before those inside it.
    pub(super) fn all_lists(&self) -> impl Iterator<Item = List> + use<> {
        let mut lists = Vec::new();
        let mut due = Vec::from_iter((0..SECTIONS.len()).rev().map(List::top));
        while let Some(list) = due.pop() {
            lists.push(list);
            let is_list = |(_, part): &(String, Json)| matches!(part, Json::List(_));
            for (row, entry) in self.rows(list).into_iter().enumerate().rev() {
                if matches!(entry, Json::Object(members) if members.iter().any(is_list)) {
                    due.extend(
                        list.at(row)
                            .lists()
                            .filter(|inner| member(entry, inner.kind().key).is_some()),
                    );
                }
            }
        }
        lists.into_iter()
    }

    pub(super) fn original(&self) -> Self {
        Self {
            lists: self.base.lists.clone(),
            base: self.base.clone(),
        }
    }

    pub(super) fn change_rows(&mut self, list: List, change: impl FnOnce(&mut Rows)) {
        let Some(owner) = list.owner() else {
            return change(&mut self.lists[list.section]);
        };
        let mut rows = self.rows(list).into_iter().cloned().map(Arc::new).collect();
        change(&mut rows);
        // An empty list of a later version would only raise the file's version.
        let is_kept = !rows.is_empty() || ["options", "bonuses"].contains(&list.kind().key);
        let rows = Json::List(rows.into_iter().map(Arc::unwrap_or_clone).collect());
        self.change(owner, |entry| {
            super::cells::put(entry, list.kind().key, is_kept.then_some(rows))
        });
    }

    pub(super) fn change(&mut self, spot: Spot, change: impl FnOnce(&mut Json)) {
        // Boxed, or the two functions would be compiled for each other without end.
        let change: Box<dyn FnOnce(&mut Rows)> = Box::new(|rows| {
            if let Some(entry) = rows.get_mut(spot.row) {
                change(Arc::make_mut(entry));
            }
        });
        self.change_rows(spot.list, change);
    }
}

fn split(file: Json) -> Lists {
    let mut lists: Lists = vec![Vec::new(); SECTIONS.len()];
    let keys = Vec::from_iter(SECTIONS.iter().map(|section| section.key));
    let mut game = Vec::new();
    for (key, json) in into_members(file) {
        match (value::find_word(&key, &keys).filter(|at| *at != GAME), json) {
            (Some(at), Json::List(entries)) => {
                lists[at] = entries
                    .into_iter()
                    .map(|entry| Arc::new(tidied(entry, SECTIONS[at])))
                    .collect()
            }
            (Some(_), _) => {}
            (None, json) => game.push((key, json)),
        }
    }
    lists[GAME] = vec![Arc::new(tidied(Json::Object(game), SECTIONS[GAME]))];
    lists
}

/// The reader takes keys in any letter case, and null for an absent value.
fn tidied(entry: Json, section: &Section) -> Json {
    let keys = Vec::from_iter(
        section
            .fields
            .iter()
            .filter(|field| field.is_in_form())
            .map(|field| field.key)
            .chain(section.inner().map(|inner| inner.key)),
    );
    let tidy = |(key, json): (String, Json)| {
        let key = value::find_word(&key, &keys).map_or(key, |at| keys[at].to_owned());
        match (section.inner().find(|inner| inner.key == key), json) {
            (Some(inner), Json::List(entries)) => (
                key,
                Json::List(
                    entries
                        .into_iter()
                        .map(|entry| tidied(entry, inner))
                        .collect(),
                ),
            ),
            (_, json) => (key, json),
        }
    };
    Json::Object(
        into_members(entry)
            .into_iter()
            .filter(|(_, json)| *json != Json::Null)
            .map(tidy)
            .collect(),
    )
}

fn into_members(json: Json) -> Vec<(String, Json)> {
    match json {
        Json::Object(members) => members,
        _ => Vec::new(),
    }
}
