//! Adding, changing, moving and deleting entries.

use std::sync::Arc;

use panoply_input::{
    Json,
    words::{capitalized, split_at_capitals},
};
use panoply_rules::{
    Plan,
    fields::{BLANK_PICTURE, Shape},
    plain,
};

use super::{
    Document, FieldColumn, GAME, List, SECTIONS, Spot,
    cells::{as_name, id_of, member, pairs, put},
    sections::section_at,
};

impl Document {
    /// Empty for an entry that has no id and no name.
    pub fn id(&self, spot: Spot) -> String {
        self.entry(spot).and_then(id_of).unwrap_or_default()
    }

    /// "Choices › Target › Golem".
    pub fn title(&self, spot: Spot) -> String {
        let entries = spot.with_owners().filter(|spot| spot.list.section != GAME);
        let titles = entries.filter_map(|spot| Some(spot.list.kind().title_of(self.entry(spot)?)));
        let mut path = Vec::from_iter(titles.chain([SECTIONS[spot.list.section].title.to_owned()]));
        path.reverse();
        path.join(" › ")
    }

    pub fn set(&mut self, spot: Spot, column: &FieldColumn, text: &str) {
        let id = (column.field.key == "name").then(|| self.id_beside(spot, text));
        self.change(spot, |entry| {
            if let Some(id) = id {
                put(entry, "id", id.map(Json::Text));
            }
            column.write(entry, text);
        });
    }

    /// Adds an entry at the end, with what it needs to be valid, and returns where it is.
    pub fn add(&mut self, list: List, name: &str) -> Spot {
        let row = self.rows(list).len();
        let entry = self.new_entry(
            list,
            name,
            row.checked_sub(1)
                .and_then(|last| self.entry(list.at(last))),
        );
        self.change_rows(list, |rows| rows.push(Arc::new(entry)));
        list.at(row)
    }

    /// Adds a build as a preset.
    pub fn add_preset(&mut self, name: &str, plan: &Plan) -> Spot {
        let spot = self.add(List::named("presets"), name);
        self.change(spot, |entry| {
            for (key, part) in plan.members() {
                put(entry, &key, Some(part));
            }
        });
        spot
    }

    /// Gives a value's key an entry of its own, by which it can be labelled, renamed or deleted.
    pub fn list_key(&mut self, key: &str) -> Spot {
        let list = List::named("values");
        let row = self.rows(list).len();
        let name = capitalized(&split_at_capitals(key));
        self.change_rows(list, |rows| {
            rows.push(Arc::new(Json::object([
                ("id", key.into()),
                ("name", Json::Text(name)),
            ])))
        });
        list.at(row)
    }

    /// The keys of all values, those with an entry of their own first, and how many those are.
    pub fn keys(&self) -> (Vec<String>, usize) {
        let listed = self.rows(List::named("values"));
        let mut keys: Vec<String> = listed.into_iter().filter_map(id_of).collect();
        let count = keys.len();
        let mut seen = rustc_hash::FxHashSet::from_iter(keys.clone());
        for entry in self.all_lists().flat_map(|list| self.rows(list)) {
            for (key, _) in pairs(entry, "values").iter().chain(pairs(entry, "empty")) {
                if !seen.contains(key) {
                    seen.insert(key.clone());
                    keys.push(key.clone());
                }
            }
        }
        (keys, count)
    }

    /// A value's key goes from every entry that has it. Other uses stay, and become errors.
    pub fn delete(&mut self, spot: Spot) {
        if spot.list.kind().key == "values" {
            let key = Some(self.id(spot));
            for user in self.uses(spot) {
                let fields = user
                    .list
                    .kind()
                    .fields
                    .iter()
                    .filter(|field| field.shape == Shape::Pairs(&Shape::Value));
                for field in fields {
                    let key = key.clone();
                    self.set(user, &FieldColumn { field, key }, "");
                }
            }
        }
        self.change_rows(spot.list, |rows| {
            if spot.row < rows.len() {
                rows.remove(spot.row);
            }
        });
    }

    pub fn swap(&mut self, spot: Spot, other: usize) {
        self.change_rows(spot.list, |rows| {
            if spot.row.max(other) < rows.len() {
                rows.swap(spot.row, other);
            }
        });
    }

    /// Under another id and name, as a game of its own.
    pub fn as_new_game(&self, name: &str, is_free: impl Fn(&str) -> bool) -> Self {
        let id = numbered(&super::identity::game_id_after(name), "-", is_free);
        let mut copy = self.clone();
        copy.change(Spot::default(), |game| {
            put(game, "id", Some(Json::Text(id)));
            put(game, "name", Some(name.into()));
            put(game, "renamed", None);
            put(game, "addOns", None);
        });
        copy
    }

    /// Whether an entry of the list has the id, or one whose ids formulas could not tell from its own.
    pub(super) fn is_taken(&self, list: List, id: &str) -> bool {
        let rivals = [
            ["stats", "inputs"],
            ["slots", "choices"],
            ["tables", "functions"],
        ];
        let rivals = rivals
            .iter()
            .filter(|keys| keys.contains(&list.kind().key))
            .flatten();
        let lists = rivals
            .filter_map(|key| section_at(key))
            .map(List::top)
            .chain([list]);
        lists
            .flat_map(|list| self.rows(list))
            .any(|entry| id_of(entry).as_deref() == Some(id))
    }

    fn new_entry(&self, list: List, name: &str, last: Option<&Json>) -> Json {
        let section = list.kind();
        let name = Some(name.trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or(format!("New {}", section.noun));
        let mut members = match section.key {
            "bonuses" => Vec::new(),
            "checks" => vec![("message".to_owned(), Json::Text(name.clone()))],
            "from" => vec![(
                "tags".to_owned(),
                Json::List(vec![Json::Text(name.clone())]),
            )],
            "grants" => vec![("choice".to_owned(), self.named_or_first("choices", &name))],
            "adjustments" => vec![("stat".to_owned(), self.named_or_first("stats", &name))],
            "types" | "groups" => {
                let word = numbered(&name, " ", |id| !self.is_taken(list, id));
                vec![("id".to_owned(), Json::Text(word))]
            }
            _ if section.has_words() => {
                let is_free = |id: &str| {
                    !self.is_taken(list, id) && !super::completion::is_reserved(section, id)
                };
                vec![
                    (
                        "id".to_owned(),
                        Json::Text(numbered(&as_name(&name), "", is_free)),
                    ),
                    ("name".to_owned(), Json::Text(name.clone())),
                ]
            }
            _ => vec![(
                "name".to_owned(),
                Json::Text(numbered(&name, " ", |id| !self.is_taken(list, id))),
            )],
        };
        if let Ok(Json::Object(starter)) = Json::parse_strict(section.starter) {
            members.extend(starter);
        }
        let like_last = |key| last.and_then(|entry| member(entry, key)).cloned();
        members.extend(match section.key {
            "slots" => Some((
                "accepts".to_owned(),
                Json::List(vec![Json::Text(name.to_lowercase())]),
            )),
            "items" => Some((
                "kind".to_owned(),
                like_last("kind")
                    .filter(|kind| self.has_slot_for(kind))
                    .unwrap_or_else(|| self.first_kind()),
            )),
            "mods" => Some((
                "fits".to_owned(),
                like_last("fits").unwrap_or(Json::List(vec![self.first_kind()])),
            )),
            "pictures" => Some(("data".to_owned(), BLANK_PICTURE.into())),
            _ => None,
        });
        Json::Object(members)
    }

    /// The id of the entry of a section's list that has this id or name, or else of its first.
    fn named_or_first(&self, key: &str, name: &str) -> Json {
        let list = List::named(key);
        let rows = self.rows(list);
        let is_named = |entry: &&&Json| {
            id_of(entry).as_deref() == Some(name) || list.kind().title_of(entry) == name
        };
        let entry = rows.iter().find(is_named).or(rows.first());
        Json::Text(
            entry
                .and_then(|entry| id_of(entry))
                .unwrap_or_else(|| name.to_owned()),
        )
    }

    fn has_slot_for(&self, kind: &Json) -> bool {
        let slots = self.rows(List::named("slots")).into_iter();
        let mut accepted = slots.filter_map(|slot| member(slot, "accepts"));
        accepted.any(|kinds| match kinds {
            Json::List(kinds) => kinds.contains(kind),
            only => only == kind,
        })
    }

    fn first_kind(&self) -> Json {
        let slots = self.rows(List::named("slots"));
        match slots.first().and_then(|slot| member(slot, "accepts")) {
            Some(Json::List(kinds)) if !kinds.is_empty() => kinds[0].clone(),
            other => Json::Text(other.map_or("gear".to_owned(), plain)),
        }
    }
}

/// The text, or the first of it with 2, 3 and on after it that is free.
pub(super) fn numbered(text: &str, between: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut all = [text.to_owned()]
        .into_iter()
        .chain((2_u32..).map(|number| format!("{text}{between}{number}")));
    all.find(|candidate| is_free(candidate)).unwrap_or_default()
}
