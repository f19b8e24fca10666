//! An item, a mod or an option as JSON, from which a player's own is made.

use std::{cell::OnceCell, sync::Arc};

use panoply_input::{Fields, Json, Read, value};
use panoply_rules::{Ruleset, Source};

use crate::character::is_mod;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenPiece {
    members: Vec<(String, Json)>,
    pub sort: PieceSort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PieceSort {
    #[default]
    Item,
    Mod,
    /// Of the choice at this position.
    Option(usize),
}

/// Finds how a game's file writes its items and mods.
pub struct WrittenPieces<'a> {
    ruleset: &'a Ruleset,
    document: OnceCell<Json>,
}

impl<'a> WrittenPieces<'a> {
    pub fn new(ruleset: &'a Ruleset) -> Self {
        Self {
            ruleset,
            document: OnceCell::new(),
        }
    }

    /// A copy of the game's piece keeps its id, so the formulas that ask for that hold for it too.
    pub fn of(&self, source: &Source) -> WrittenPiece {
        let mut piece = WrittenPiece {
            sort: if is_mod(source) {
                PieceSort::Mod
            } else {
                PieceSort::Item
            },
            members: Vec::new(),
        };
        if let Some(Json::Object(members)) =
            source.written.as_deref().or_else(|| self.listed(source))
        {
            piece.members.clone_from(members);
        }
        if source.written.is_none() {
            piece.set("id", Json::from(&*source.id));
            // A picture would fill the save, and does not travel in a link.
            piece.set("picture", Json::Null);
        }
        piece
    }

    fn listed(&self, source: &Source) -> Option<&Json> {
        let names = &self.ruleset.names;
        let (list, at) = match is_mod(source) {
            true => ("mods", names.mods.get(&source.id)?),
            false => ("items", names.items.get(&source.id)?),
        };
        let parse = || Json::parse_strict(&self.ruleset.to_json()).unwrap_or(Json::Null);
        let entries = Fields::peek(self.document.get_or_init(parse), list)?;
        value::elements(entries).ok()?.get(at)
    }
}

impl WrittenPiece {
    pub fn new(name: &str, kind: &str) -> Self {
        let mut piece = Self::default();
        piece.set("name", name.into());
        piece.set("kind", kind.into());
        piece
    }

    /// The members of an object in it, such as its values.
    pub fn pairs(&self, key: &str) -> &[(String, Json)] {
        match self.position(key).map(|at| &self.members[at].1) {
            Some(Json::Object(pairs)) => pairs,
            _ => &[],
        }
    }

    /// Null takes the key out.
    pub fn set(&mut self, key: &str, json: Json) {
        match (self.position(key), json) {
            (Some(at), Json::Null) => drop(self.members.remove(at)),
            (Some(at), json) => self.members[at].1 = json,
            (None, Json::Null) => {}
            (None, json) => self.members.push((key.to_owned(), json)),
        }
    }

    /// A number may be followed by the unit that the game shows it with, as in "5%".
    pub fn set_value(&mut self, ruleset: &Ruleset, key: usize, typed: &str) {
        let unit = ruleset.keys[key].unit.as_deref().unwrap_or_default();
        let bare = typed.trim().strip_suffix(unit.trim());
        let number = bare.filter(|bare| value::number(&bare.trim().into()).is_ok());
        let typed = number.map_or(typed, str::trim);
        self.set_in("values", ruleset.key_id(key), typed);
    }

    /// Sets one member of an object in it to what was typed. Blank text takes it out.
    pub fn set_in(&mut self, key: &str, name: &str, typed: &str) {
        let mut pairs = self.pairs(key).to_vec();
        let json = value::number(&typed.into()).map_or(typed.into(), Json::Number);
        match (
            pairs.iter().position(|(each, _)| each == name),
            typed.trim(),
        ) {
            (Some(at), "") => drop(pairs.remove(at)),
            (Some(at), _) => pairs[at].1 = json,
            (None, "") => {}
            (None, _) => pairs.push((name.to_owned(), json)),
        }
        self.set(key, Json::Object(pairs));
    }

    /// It is read as a piece of the ruleset's file is.
    pub fn read(&self, ruleset: &Ruleset) -> Read<Arc<Source>> {
        let json = Arc::new(Json::Object(self.members.clone()));
        match self.sort {
            PieceSort::Item => ruleset.read_own_item(&json),
            PieceSort::Mod => ruleset.read_own_mod(&json),
            PieceSort::Option(_) => ruleset.read_own_option(&json),
        }
    }

    fn position(&self, key: &str) -> Option<usize> {
        let mut keys = self.members.iter().map(|(each, _)| each);
        keys.position(|each| value::find_word(each, &[key]).is_some())
    }
}
