//! A table of what a player owns, read against a game.
//!
//! A row that only names an item or a mod counts copies of it. With numbers of its own it is a copy
//! with other rolls, and with a name that the game lacks it is a piece of the player's own.

use std::sync::Arc;

use panoply_import::message::PlainTable;
use panoply_input::{
    Json, Problem,
    value::{self, quote},
    words::{count, fold},
};
use panoply_rules::{Gear, Ruleset, Source, Text};
use rustc_hash::FxHashMap;

use super::{
    Belongings, InventoryFull, MOST_PIECES,
    written_piece::{WrittenPiece, WrittenPieces},
};
use crate::format::MOST_COPIES;

/// The headers that stand for each thing, without spaces or capitals.
const NAMES: &[&str] = &["name", "item", "itemname", "piece", "id"];
const COUNTS: &[&str] = &["count", "quantity", "qty", "amount", "owned", "copies"];
const LEVELS: &[&str] = &["level", "requiredlevel", "requireslevel", "reqlevel"];
const KINDS: &[&str] = &["kind", "slot"];
const WORDS: &[&str] = &["type", "rarity", "set", "description", "sockets"];

/// What a table would put in the inventory.
#[derive(Default)]
pub struct GearTable {
    pub pieces: Belongings,
    /// The headers of the columns that mean nothing in this game.
    pub ignored: Vec<String>,
    /// One for each row that is left out.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GearTableError {
    #[error("No column is headed Name. Put a header above the items, such as Name and Count.")]
    NoNames,
    #[error(transparent)]
    TooLong(#[from] InventoryFull),
}

#[derive(Debug, thiserror::Error)]
enum RowError {
    #[error("It has no name.")]
    Unnamed,
    #[error("A count is a whole number from 0 to 999, not {}.", quote(.0))]
    Count(String),
    #[error("This game has no item {}. To make it your own, give its kind.", quote(.0))]
    Unknown(String),
    #[error("No slot takes the kind {}.", quote(.0))]
    Kind(String),
    #[error("At {}: {}", .0.place, .0.message)]
    Unreadable(Problem),
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Count,
    Level,
    Kind,
    /// By the item's key that it fills.
    Word(&'static str),
    Value(usize),
    Ignored,
}

struct RowReader<'a> {
    ruleset: &'a Ruleset,
    columns: Vec<Column>,
    /// By folded name and id, the position among the items and then the mods.
    known: FxHashMap<Text, usize>,
    written: WrittenPieces<'a>,
}

impl GearTable {
    pub fn read(table: &PlainTable, ruleset: &Ruleset) -> Result<Self, GearTableError> {
        if table.rows.len() > MOST_PIECES {
            return Err(InventoryFull(table.rows.len()).into());
        }
        let mut reader = RowReader::new(ruleset, &table.headers);
        let mut rows: Vec<(&str, &[String])> = Vec::new();
        if !reader.columns.contains(&Column::Name) {
            // A bare list of names, whose first was taken for a header.
            let first = table.headers.first().and_then(|name| reader.find(name));
            first.ok_or(GearTableError::NoNames)?;
            let bare = [Column::Name, Column::Count].into_iter();
            let bare = bare.chain(std::iter::repeat(Column::Ignored));
            reader.columns = bare.take(table.headers.len()).collect();
            rows.push(("Row 1", &table.headers));
        }
        rows.extend(table.rows.iter().map(|(place, cells)| (&**place, &**cells)));

        let columns = reader.columns.iter().zip(&table.headers);
        let ignored = columns.filter(|(column, _)| **column == Column::Ignored);
        let mut read = Self {
            ignored: ignored.map(|(_, header)| header.clone()).collect(),
            problems: table.problems.clone(),
            pieces: Belongings::default(),
        };
        for (place, cells) in rows {
            match reader.row(cells) {
                Ok((piece, copies)) => read.pieces.add(&Gear::from(&piece), copies),
                Err(error) => read.problems.push(format!("{place}: {error}")),
            }
        }
        Ok(read)
    }

    /// "12 pieces, 3 of them your own".
    pub fn summary(&self) -> String {
        let pieces = || self.pieces.with_mods();
        let own = pieces().filter(|had| had.gear.item.written.is_some());
        match own.count() {
            0 => count(pieces().count(), "piece"),
            own => format!(
                "{}, {own} of them your own",
                count(pieces().count(), "piece")
            ),
        }
    }
}

impl<'a> RowReader<'a> {
    fn new(ruleset: &'a Ruleset, headers: &[String]) -> Self {
        let mut known = FxHashMap::default();
        for (at, source) in ruleset.items.iter().chain(&ruleset.mods).enumerate() {
            known.entry(fold(&source.name).into()).or_insert(at);
            known.entry(fold(&source.id).into()).or_insert(at);
        }
        let mut columns = Vec::new();
        for header in headers {
            let column = Column::headed(header, ruleset);
            let is_repeated = columns.contains(&column);
            columns.push(if is_repeated { Column::Ignored } else { column });
        }
        // Names say more than ids do, where a table has both.
        let named = headers.iter().position(|header| bare(header) == "name");
        if let Some((named, first)) =
            named.zip(columns.iter().position(|each| *each == Column::Name))
        {
            columns.swap(named, first);
        }
        Self {
            ruleset,
            columns,
            known,
            written: WrittenPieces::new(ruleset),
        }
    }

    fn find(&self, name: &str) -> Option<&'a Arc<Source>> {
        let at = *self.known.get(&*fold(name.trim()))?;
        self.ruleset.items.iter().chain(&self.ruleset.mods).nth(at)
    }

    fn row(&self, cells: &[String]) -> Result<(Arc<Source>, usize), RowError> {
        let filled = || {
            let cells = self.columns.iter().zip(cells);
            cells.filter(|(_, cell)| !cell.is_empty())
        };
        let cell = |wanted| filled().find_map(|(column, cell)| (*column == wanted).then_some(cell));
        let name = cell(Column::Name).ok_or(RowError::Unnamed)?;
        let copies = match cell(Column::Count) {
            Some(text) => value::whole(&text.as_str().into(), 0..=MOST_COPIES as i32)
                .map_err(|_| RowError::Count(text.clone()))?,
            None => 1,
        };

        let original = self.find(name);
        let mut piece = match (original, cell(Column::Kind)) {
            (Some(original), _) => self.written.of(original),
            (None, Some(kind)) => WrittenPiece::new(name, self.kind(kind)?),
            (None, None) => return Err(RowError::Unknown(name.clone())),
        };
        for (column, cell) in filled() {
            match *column {
                Column::Value(key) => piece.set_value(self.ruleset, key, cell),
                // A game's item keeps its own words, however the table spells them.
                Column::Word(key) if original.is_some() && key != "description" => {}
                Column::Level if original.is_none() => piece.set_in("requires", "level", cell),
                Column::Word(key) => piece.set(key, self.word(key, cell)),
                _ => {}
            }
        }
        let own = piece.read(self.ruleset);
        let own = own.map_err(|mut problems| RowError::Unreadable(problems.swap_remove(0)))?;
        let unchanged = original.filter(|original| is_alike(original, &own));
        Ok((unchanged.cloned().unwrap_or(own), copies as usize))
    }

    /// By its own name, or that of a slot that takes it.
    fn kind(&self, cell: &str) -> Result<&'a Text, RowError> {
        let slots = &self.ruleset.slots;
        let mut kinds = slots.iter().flat_map(|slot| &slot.accepts);
        let of_slot = || {
            slots
                .iter()
                .find(|slot| bare(&slot.name) == bare(cell))?
                .accepts
                .first()
        };
        let kind = kinds.find(|kind| bare(kind) == bare(cell)).or_else(of_slot);
        kind.ok_or_else(|| RowError::Kind(cell.to_owned()))
    }

    /// As the game spells it.
    fn word(&self, key: &str, cell: &str) -> Json {
        let ruleset = self.ruleset;
        let is_meant = |text: &Text| text.eq_ignore_ascii_case(cell);
        let spelt = match key {
            "sockets" => {
                return Json::List(cell.split(',').map(|name| name.trim().into()).collect());
            }
            "type" => {
                let mut types = ruleset
                    .items
                    .iter()
                    .filter_map(|item| item.item_type.as_ref());
                types.find(|each| is_meant(each))
            }
            "set" => {
                let at = ruleset.sets.iter().position(|set| is_meant(&set.name));
                at.map(|at| &ruleset.names.sets.all()[at])
            }
            _ => None,
        };
        spelt.map_or(cell, |text| text).into()
    }
}

impl Column {
    fn headed(header: &str, ruleset: &Ruleset) -> Self {
        let header = bare(header);
        let header = header.as_str();
        let mut keys = 0..ruleset.keys.len();
        let by_id = keys
            .clone()
            .find(|key| bare(ruleset.key_id(*key)) == header);
        let key = by_id.or_else(|| keys.find(|key| bare(&ruleset.keys[*key].name) == header));
        let word = WORDS.iter().find(|word| **word == header);
        match (key, word) {
            _ if NAMES.contains(&header) => Self::Name,
            _ if KINDS.contains(&header) => Self::Kind,
            (_, Some(word)) => Self::Word(word),
            (Some(key), _) => Self::Value(key),
            _ if COUNTS.contains(&header) => Self::Count,
            _ if LEVELS.contains(&header) => Self::Level,
            _ => Self::Ignored,
        }
    }
}

/// "firedamage", for "Fire damage (%)".
fn bare(text: &str) -> String {
    fold(text).replace(|each: char| !each.is_alphanumeric(), "")
}

/// Whether a copy has the original's numbers and words. A value of 0 is as good as none.
fn is_alike(original: &Source, copy: &Source) -> bool {
    use panoply_rules::Value::Number;
    let is_kept = |(key, value): &(usize, _)| match (original.value(*key), value) {
        (Some(Number(old)), Number(new)) => old == new,
        (None, Number(new)) => *new == 0.0,
        (old, _) => !matches!(old, None | Some(Number(_))) && !matches!(value, Number(_)),
    };
    copy.description == original.description && copy.values.iter().all(is_kept)
}
