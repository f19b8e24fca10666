//! The stored form of a record.

use panoply_input::{Fields, Json, ReadError, layout, value, words::Keyword};
use serde::Serialize;

use crate::format::{KeyedRecord, Kind, Record, backup, check_version};

/// How many tabs' last edits a save remembers.
const WRITERS: usize = 4;

/// Who made a save's recent edits: for each tab, the number of its last one. Oldest first.
///
/// Tabs see each other's writes with a delay, so two can write at once without either noticing.
/// The loser then finds its own last edit missing from here, and keeps its version as a copy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits(Vec<(String, i32)>);

impl Edits {
    pub fn latest(&self) -> i32 {
        self.0.last().map_or(0, |(_, number)| *number)
    }

    pub fn writers(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(tab, _)| tab.as_str())
    }

    pub fn followed_by(&self, tab: &str) -> Self {
        let mut edits = self.0.clone();
        edits.retain(|(writer, _)| writer != tab);
        if edits.len() >= WRITERS {
            edits.remove(0);
        }
        edits.push((tab.to_owned(), self.latest().saturating_add(1)));
        Self(edits)
    }

    /// Whether the save was made from the version that `tab` wrote as edit `number`.
    pub fn includes(&self, tab: &str, number: i32) -> bool {
        match self.0.iter().find(|(writer, _)| writer == tab) {
            Some((_, latest)) => *latest >= number,
            None => self.0.len() >= WRITERS && self.0[0].1 > number,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub record: Record,
    /// Milliseconds since 1970.
    pub updated: u64,
    pub edits: Edits,
}

impl Save {
    pub fn read(kind: Kind, text: &str) -> Result<Self, ReadError> {
        let json = Json::parse_strict(text)?;
        check_version(&json, kind)?;
        let mut fields = Fields::new(&json, &["version", "updated", "edits", kind.id()])?;
        let updated = fields.optional("updated", backup::read_time).unwrap_or(0);
        let edits = fields.optional("edits", value::text).unwrap_or_default();
        let record = fields.required(kind.id(), Ok);
        let edit = |edit: &str| {
            let (tab, number) = edit.split_once(':')?;
            let is_plain = tab.bytes().all(|byte| byte.is_ascii_alphanumeric());
            Some((tab.to_owned(), number.parse().ok().filter(|_| is_plain)?))
        };
        Ok(Self {
            record: backup::read_record(kind, fields.finish(record)?)?,
            updated,
            edits: Edits(edits.split(' ').filter_map(edit).collect()),
        })
    }

    pub fn write(&self) -> String {
        let edits = self
            .edits
            .0
            .iter()
            .map(|(tab, number)| format!("{tab}:{number}"));
        layout::compact(&WrittenSave {
            version: self.record.kind().save_version(),
            updated: self.updated,
            edits: edits.collect::<Vec<_>>().join(" "),
            record: KeyedRecord(&self.record),
        })
    }
}

#[derive(Serialize)]
struct WrittenSave<'a> {
    version: u32,
    updated: u64,
    edits: String,
    #[serde(flatten)]
    record: KeyedRecord<'a>,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn write_of_each_frozen_save_gives_its_bytes() {
        let sample = include_str!("../../../../tests/samples/v1/local-storage.json");
        let store: BTreeMap<String, String> = serde_json::from_str(sample).unwrap();
        for (kind, id) in [
            (Kind::Build, 1),
            (Kind::Item, 2),
            (Kind::Class, 3),
            (Kind::Build, 4),
        ] {
            let text = &store[&format!("panoply:{}:k3x9q0ab-{id}", kind.id())];
            assert_eq!(&Save::read(kind, text).unwrap().write(), text);
        }
    }
}
