//! A player's own item, mod or option, while it is typed into a form.

use std::sync::Arc;

use panoply_input::{Json, Read, number::show};
use panoply_rules::{Ruleset, Source, Text};

use super::written_piece::{PieceSort, WrittenPiece, WrittenPieces};

#[derive(Clone, Default, PartialEq)]
pub struct GearForm {
    pub name: String,
    pub description: String,
    pub kind: Option<Text>,
    pub item_type: Option<Text>,
    /// Each key's id, and its value as typed. One that is blank, or not on offer, is left out.
    pub values: Vec<(Text, String)>,
    pub sort: PieceSort,
    /// The player's own piece that it changes.
    pub replaces: Option<Arc<Source>>,
    /// The id of the game that it was opened for.
    game: Text,
    /// What it started from. All of that stays which the form has no field for, such as its set.
    original: Option<Arc<Source>>,
    base: WrittenPiece,
}

/// A value that the form's item can be given.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferedValue {
    pub id: Text,
    /// No other on offer has the same.
    pub name: String,
    pub unit: Option<Text>,
    is_for_any_item: bool,
}

impl GearForm {
    /// For a new item.
    pub fn new(ruleset: &Ruleset) -> Self {
        Self {
            game: ruleset.id.clone(),
            ..Self::default()
        }
    }

    /// For a copy of any item or mod, or else for a change to one of the player's own.
    pub fn of(ruleset: &Ruleset, piece: &Arc<Source>, is_copy: bool) -> Self {
        let base = WrittenPieces::new(ruleset).of(piece);
        let mut values = Vec::new();
        for (id, json) in base.pairs("values") {
            let key = ruleset.names.keys.get(id);
            let typed = match json {
                _ if key.is_none_or(|key| ruleset.keys[key].is_hidden) => continue,
                Json::Number(number) => show(*number),
                Json::Text(text) => text.to_string(),
                _ => continue,
            };
            values.push((id.as_str().into(), typed));
        }
        Self {
            name: piece.name.to_string(),
            description: piece.description.as_deref().unwrap_or_default().to_owned(),
            kind: Some(piece.kind.clone()),
            item_type: piece.item_type.clone(),
            values,
            sort: base.sort,
            replaces: (!is_copy).then(|| piece.clone()),
            original: Some(piece.clone()),
            base,
            ..Self::new(ruleset)
        }
    }

    /// For a new option of a choice, or for a change to an `old` one.
    pub fn for_option(ruleset: &Ruleset, choice: usize, old: Option<&Arc<Source>>) -> Self {
        Self {
            sort: PieceSort::Option(choice),
            ..old.map_or_else(|| Self::new(ruleset), |old| Self::of(ruleset, old, false))
        }
    }

    pub fn is_for(&self, ruleset: &Ruleset) -> bool {
        self.game == ruleset.id
    }

    /// Whether it was opened for the same as a fresh form.
    pub fn continues(&self, fresh: &Self) -> bool {
        self.game == fresh.game && self.sort == fresh.sort && self.replaces == fresh.replaces
    }

    /// The kinds that the ruleset's slots accept.
    pub fn kinds(&self, ruleset: &Ruleset) -> Vec<Text> {
        let accepted = ruleset.slots.iter().flat_map(|slot| &slot.accepts);
        distinct(accepted.chain(self.original.iter().map(|item| &item.kind)))
    }

    /// The chosen kind, if the ruleset has it, and else its first.
    pub fn kind(&self, ruleset: &Ruleset) -> Option<Text> {
        let kinds = self.kinds(ruleset);
        self.kind
            .clone()
            .filter(|kind| kinds.contains(kind))
            .or(kinds.first().cloned())
    }

    /// The types that the ruleset's items of this kind have.
    pub fn types(&self, ruleset: &Ruleset) -> Vec<Text> {
        let kind = self.kind(ruleset);
        let items = ruleset.items.iter().chain(&self.original);
        let of_kind = items.filter(|item| Some(&item.kind) == kind.as_ref());
        distinct(of_kind.filter_map(|item| item.item_type.as_ref()))
    }

    /// The chosen type, if the kind has it.
    pub fn item_type(&self, ruleset: &Ruleset) -> Option<Text> {
        self.item_type
            .clone()
            .filter(|chosen| self.types(ruleset).contains(chosen))
    }

    /// The values that work on such a piece: those particular to it, and then the rest.
    pub fn offered(&self, ruleset: &Ruleset) -> Vec<OfferedValue> {
        let keys = self.offered_keys(ruleset);
        let names = Vec::from_iter(
            keys.iter()
                .map(|key| ruleset.keys[*key].name.to_lowercase()),
        );
        let offer = |(key, folded): (&usize, &String)| {
            let label = &ruleset.keys[*key];
            let id = ruleset.key_id(*key).clone();
            let name = match names.iter().filter(|name| *name == folded).count() {
                1 => label.name.to_string(),
                _ => format!("{} ({id})", label.name),
            };
            OfferedValue {
                id,
                name,
                unit: label.unit.clone(),
                is_for_any_item: ruleset.works_on(*key, &Source::default()),
            }
        };
        let mut offered: Vec<OfferedValue> = keys.iter().zip(&names).map(offer).collect();
        offered.sort_unstable_by(|first, second| {
            first
                .is_for_any_item
                .cmp(&second.is_for_any_item)
                .then(first.name.cmp(&second.name))
        });
        offered
    }

    /// It is read as a piece of the ruleset's file is.
    pub fn read(&self, ruleset: &Ruleset) -> Read<Arc<Source>> {
        self.written(ruleset, self.name.trim()).read(ruleset)
    }

    /// The piece so far, named or not, with what its kind and type give it.
    pub fn item(&self, ruleset: &Ruleset) -> Option<Arc<Source>> {
        let name = Some(self.name.trim()).filter(|name| !name.is_empty());
        let written = self.written(ruleset, name.unwrap_or("Your item"));
        written.read(ruleset).ok()
    }

    /// With those that the original has, and for a mod or an option, those that any of its like has.
    fn offered_keys(&self, ruleset: &Ruleset) -> Vec<usize> {
        let mut piece = Source::default();
        let peers = match self.sort {
            PieceSort::Item => {
                piece.kind = self.kind(ruleset).unwrap_or_default();
                piece.item_type = self.item_type(ruleset);
                &[][..]
            }
            PieceSort::Mod => &ruleset.mods,
            PieceSort::Option(choice) => ruleset
                .choices
                .get(choice)
                .map_or(&[][..], |choice| &choice.options),
        };
        let is_offered = |key: &usize| {
            let id = ruleset.key_id(*key);
            let is_in_use = self
                .base
                .pairs("values")
                .iter()
                .any(|(each, _)| **each == **id)
                || peers.iter().any(|peer| peer.value(*key).is_some());
            ruleset.works_on(*key, &piece) || (is_in_use && !ruleset.keys[*key].is_hidden)
        };
        (0..ruleset.keys.len()).filter(is_offered).collect()
    }

    fn written(&self, ruleset: &Ruleset, name: &str) -> WrittenPiece {
        let text = |word: Option<&str>| {
            word.filter(|word| !word.is_empty())
                .map_or(Json::Null, Json::from)
        };
        let mut piece = self.base.clone();
        piece.sort = self.sort;
        piece.set("name", name.into());
        if self.sort == PieceSort::Item {
            piece.set("kind", text(self.kind(ruleset).as_deref()));
            piece.set("type", text(self.item_type(ruleset).as_deref()));
        }
        let offered = self.offered_keys(ruleset);
        for (id, typed) in &self.values {
            if let Some(key) = offered.iter().find(|key| ruleset.key_id(**key) == id) {
                piece.set_value(ruleset, *key, typed);
            }
        }
        piece.set("description", text(Some(self.description.trim())));
        piece
    }
}

impl OfferedValue {
    /// "Speed (ft)".
    pub fn label(&self) -> String {
        self.unit
            .as_ref()
            .map_or(self.name.clone(), |unit| format!("{} ({unit})", self.name))
    }
}

fn distinct<'a>(texts: impl Iterator<Item = &'a Text>) -> Vec<Text> {
    let mut texts: Vec<Text> = texts.cloned().collect();
    texts.sort_unstable();
    texts.dedup();
    texts
}
