//! Packs: a designer's items, classes, enemies and encounters in one JSON file.

use super::{Bundle, BundleKind, Kind, Record, bundle, envelope::Format};
use crate::reader::{Fields, Json, ReadError, value};

const LISTS: [(&str, Kind); 4] = [
    ("classes", Kind::Class),
    ("items", Kind::Item),
    ("enemies", Kind::Enemy),
    ("encounters", Kind::Encounter),
];
const KEYS: &[&str] = &["format", "version", "classes", "items", "enemies", "encounters"];

pub fn write(records: &[Record]) -> String {
    let lists = LISTS.map(|(key, kind)| {
        let of_kind = records.iter().filter(|record| record.kind() == kind);
        (key, of_kind.map(Record::to_json).collect())
    });
    bundle::write(Format::Pack.id(), &lists)
}

pub(super) fn read(json: &Json) -> Result<Bundle, ReadError> {
    let mut fields = Fields::new(json, KEYS)?;
    let lists = LISTS.map(|(key, _)| fields.optional(key, value::elements).unwrap_or_default());
    let lists = fields.finish(Some(lists))?;
    let mut pack = Bundle::new(BundleKind::Pack);
    for ((key, kind), entries) in LISTS.into_iter().zip(lists) {
        bundle::check_item_count(entries.len())?;
        for (index, json) in entries.iter().enumerate() {
            pack.add(key, index, bundle::read_bare(kind, json))?;
        }
    }
    Ok(pack)
}
