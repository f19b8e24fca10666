//! Where an entry is used, and changing its id there too.

use panoply_input::{Json, value};
use panoply_rules::{Rename, Rewriter, formula::is_name};

use super::{
    Document, List, Spot,
    cells::{id_of, member, put},
    completion::is_reserved,
    sections::section_at,
};

/// The lists whose ids a player's builds, gear and searches can hold.
const HELD_BY_PLAYERS: [&str; 15] = [
    "stats",
    "slots",
    "inputs",
    "choices",
    "options",
    "classes",
    "items",
    "mods",
    "sets",
    "values",
    "tables",
    "functions",
    "trackers",
    "rests",
    "pictures",
];

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RenameError {
    #[error("An id cannot be empty.")]
    Empty,
    #[error("Use letters, digits and _, with no digit first.")]
    NotAName,
    #[error("Formulas have a meaning for {0} already.")]
    Reserved(String),
    #[error("The id {} is taken.", value::quote(.0))]
    Taken(String),
}

impl Document {
    /// The other entries that name this one.
    pub fn uses(&self, spot: Spot) -> Vec<Spot> {
        let renames = self.renames_of(spot, "\0");
        let users = renames
            .iter()
            .flat_map(|rename| self.rewritten(rename))
            .map(|(user, _)| user);
        let mut users = Vec::from_iter(users.filter(|user| *user != spot));
        users.dedup();
        users
    }

    /// The file notes the change, so that players' builds can follow it.
    pub fn rename(&mut self, spot: Spot, id: &str) -> Result<(), RenameError> {
        let rename = self.rename_of(spot, id.trim());
        if rename.to == rename.from {
            return Ok(());
        }
        self.check_id(spot.list, &rename.to)?;
        // Whatever names an id that is used twice means the earlier entry, and must stay with it.
        if !self.has_earlier_twin(spot) {
            let renames = self.renames_of(spot, &rename.to);
            if HELD_BY_PLAYERS.contains(&spot.list.kind().key) {
                self.note_renames(&[&self.renames()[..], &renames].concat());
            }
            for rename in &renames {
                self.follow(rename);
            }
        }
        self.change(spot, |entry| {
            put(entry, "id", Some(Json::from(&*rename.to)))
        });
        Ok(())
    }

    /// What the file lists under `renamed`.
    pub(super) fn renames(&self) -> Vec<Rename> {
        let listed = self
            .entry(Spot::default())
            .and_then(|game| member(game, "renamed"));
        listed
            .and_then(|listed| value::list(listed, Rename::read).ok())
            .unwrap_or_default()
    }

    pub(super) fn note_renames(&mut self, renames: &[Rename]) {
        let listed = Json::List(renames.iter().map(Rename::written).collect());
        let listed = (!renames.is_empty()).then_some(listed);
        self.change(Spot::default(), |game| put(game, "renamed", listed));
    }

    /// Renames the entry, if this document has it, and its uses.
    pub(super) fn apply(&mut self, rename: &Rename) {
        let lists = self
            .all_lists()
            .filter(|list| list.kind().key == &*rename.list);
        let mut spots =
            lists.flat_map(|list| (0..self.rows(list).len()).map(move |row| list.at(row)));
        let spot = spots.find(|spot| self.rename_of(*spot, &rename.to) == *rename);
        drop(spots);
        self.follow(rename);
        if let Some(spot) = spot {
            self.change(spot, |entry| {
                put(entry, "id", Some(Json::from(&*rename.to)))
            });
        }
    }

    fn check_id(&self, list: List, id: &str) -> Result<(), RenameError> {
        let section = list.kind();
        let is_key_taken = section.key == "values" && self.keys().0.iter().any(|key| key == id);
        match id {
            "" => Err(RenameError::Empty),
            _ if section.has_words() && !is_name(id) => Err(RenameError::NotAName),
            _ if is_reserved(section, id) => Err(RenameError::Reserved(id.to_owned())),
            _ if is_key_taken || self.is_taken(list, id) => Err(RenameError::Taken(id.to_owned())),
            _ => Ok(()),
        }
    }

    fn follow(&mut self, rename: &Rename) {
        for (user, rewritten) in self.rewritten(rename) {
            self.change(user, |entry| *entry = rewritten);
        }
    }

    /// A shared option is renamed in each choice that draws on the shared list, and a source's own
    /// tracker nowhere else.
    fn renames_of(&self, spot: Spot, to: &str) -> Vec<Rename> {
        let rename = self.rename_of(spot, to);
        if spot.list.owner().is_some() && &*rename.list != "options" {
            return Vec::new();
        } else if spot.list != List::named("options") {
            return vec![rename];
        }
        let is_own = |choice: &Json| {
            let own = member(choice, "options").and_then(|own| value::elements(own).ok());
            own.unwrap_or_default()
                .iter()
                .any(|option| id_of(option).as_deref() == Some(&rename.from))
        };
        let choices = self.rows(List::named("choices")).into_iter();
        let drawing = choices.filter(|choice| member(choice, "from").is_some() && !is_own(choice));
        let in_choice = |id: String| Rename {
            of: Some(id.into()),
            ..rename.clone()
        };
        drawing.filter_map(id_of).map(in_choice).collect()
    }

    fn rename_of(&self, spot: Spot, to: &str) -> Rename {
        Rename {
            list: spot.list.kind().key.into(),
            of: spot.list.owner().map(|owner| self.id(owner).into()),
            from: self.id(spot).into(),
            to: to.into(),
        }
    }

    /// Each entry that the rename changes, as it would be. An outer one comes before its inner ones.
    fn rewritten(&self, rename: &Rename) -> Vec<(Spot, Json)> {
        let sections = ["stats", "inputs"].into_iter().filter_map(section_at);
        let mut numbers = sections.flat_map(|section| self.rows(List::top(section)));
        let is_number = numbers.any(|entry| id_of(entry).as_deref() == Some(&rename.from));
        let rewriter = Rewriter { rename, is_number };
        let mut found = Vec::new();
        for list in self.all_lists() {
            let parent = list.owner().map(|owner| self.id(owner));
            let rows = self.rows(list).into_iter().enumerate();
            for (row, entry) in rows.filter(|(_, entry)| mentions(entry, &rename.from)) {
                let mut new = entry.clone();
                rewriter.fields(parent.as_deref(), list.kind(), &mut new);
                found.extend((new != *entry).then_some((list.at(row), new)));
            }
        }
        found
    }
}

/// A quick test that spares most entries the rewriting.
fn mentions(json: &Json, id: &str) -> bool {
    match json {
        Json::List(parts) => parts.iter().any(|part| mentions(part, id)),
        Json::Object(members) => members
            .iter()
            .any(|(key, part)| key.trim() == id || mentions(part, id)),
        Json::Text(text) => text.contains(id),
        Json::Number(number) => id.parse::<u32>().is_ok_and(|id| f64::from(id) == *number),
        _ => false,
    }
}
