//! Packs: a designer's items, classes, enemies and encounters in one JSON file.

use panoply_classic::limits;
use panoply_input::{
    Fields, Json, ReadError,
    envelope::{Envelope, Format},
    layout, value,
};
use serde::Serialize;

use super::{Bundle, BundleKind, Kind, Record, bundle};

const LISTS: [(&str, Kind); 4] = [
    ("classes", Kind::Class),
    ("items", Kind::Item),
    ("enemies", Kind::Enemy),
    ("encounters", Kind::Encounter),
];
const KEYS: &[&str] = &[
    "format",
    "version",
    "classes",
    "items",
    "enemies",
    "encounters",
];

#[derive(Serialize)]
struct WrittenPack<Contents> {
    classes: Vec<Contents>,
    items: Vec<Contents>,
    // Most packs have none of these, and read better without their keys.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    enemies: Vec<Contents>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    encounters: Vec<Contents>,
}

pub fn write(records: &[Record]) -> String {
    let list = |kind| {
        records
            .iter()
            .filter(|record| record.kind() == kind)
            .map(Record::contents)
            .collect()
    };
    let pack = WrittenPack {
        classes: list(Kind::Class),
        items: list(Kind::Item),
        enemies: list(Kind::Enemy),
        encounters: list(Kind::Encounter),
    };
    layout::entry_a_line(&Envelope::new(Format::Pack, pack))
}

pub(super) fn read(json: &Json) -> Result<Bundle, ReadError> {
    let mut fields = Fields::new(json, KEYS)?;
    let lists = LISTS.map(|(key, _)| fields.optional(key, value::elements).unwrap_or_default());
    let lists = fields.finish(Some(lists))?;
    let mut pack = Bundle::new(BundleKind::Pack);
    for ((key, kind), entries) in LISTS.into_iter().zip(lists) {
        limits::check_item_count(entries.len())?;
        for (index, json) in entries.iter().enumerate() {
            pack.add(key, index, bundle::read_bare(kind, json))?;
        }
    }
    Ok(pack)
}
