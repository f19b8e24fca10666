//! Backups: the whole library in one JSON file.

use std::sync::Arc;

use panoply_classic::limits;
use panoply_input::{
    Fields, Json, Read, ReadError,
    envelope::{Envelope, Format},
    invalid, layout, nest, order, value,
    words::{Keyword, count},
};
use panoply_rules::Ruleset;
use serde::Serialize;
use serde_json::value::RawValue;

use super::{Bundle, BundleKind, Incoming, KeyedRecord, Kind, Record, bundle, check_version};

const LISTS: [(&str, Kind); 11] = [
    ("builds", Kind::Build),
    ("classes", Kind::Class),
    ("items", Kind::Item),
    ("enemies", Kind::Enemy),
    ("encounters", Kind::Encounter),
    ("scores", Kind::Score),
    ("runs", Kind::Run),
    ("plans", Kind::Plan),
    ("rulesets", Kind::Ruleset),
    ("gear", Kind::Gear),
    ("drafts", Kind::Draft),
];
const KEYS: &[&str] = &[
    "format",
    "version",
    "builds",
    "classes",
    "items",
    "enemies",
    "encounters",
    "scores",
    "runs",
    "plans",
    "rulesets",
    "gear",
    "drafts",
    "rulesetFiles",
    "setAside",
];
/// With the 5 MB of a full library, this stays under the limits on a file's bytes and objects.
const MOST_FILE_BYTES: usize = 6 << 20;
/// The end of the year 9999, in milliseconds since 1970.
const LATEST_TIME: f64 = 253_402_300_800_000.0;

pub struct BackupEntry<'a> {
    pub id: &'a str,
    pub updated: u64,
    pub record: &'a Record,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct WrittenBackup<'a> {
    builds: Vec<WrittenEntry<'a>>,
    classes: Vec<WrittenEntry<'a>>,
    items: Vec<WrittenEntry<'a>>,
    // Most backups have none of these, and read better without their keys.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    enemies: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    encounters: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scores: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    plans: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rulesets: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gear: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drafts: Vec<WrittenEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ruleset_files: Vec<&'a RawValue>,
    set_aside: Vec<WrittenSetAside<'a>>,
}

#[derive(Serialize)]
struct WrittenEntry<'a> {
    id: &'a str,
    updated: u64,
    #[serde(flatten)]
    record: KeyedRecord<'a>,
}

#[derive(Serialize)]
struct WrittenSetAside<'a> {
    key: &'a str,
    text: &'a str,
}

/// Parts rulesets' files into those that a backup takes, and those that must go beside it, because
/// it would be too large to read back.
pub fn fitting(mut files: Vec<String>) -> (Vec<String>, Vec<String>) {
    order::sort_by_key(&mut files, String::len);
    let mut size = 0;
    files.into_iter().partition(|file| {
        size += file.len();
        size <= MOST_FILE_BYTES
    })
}

/// `set_aside` holds the key and text of each save that could not be read, and `files` the
/// rulesets that the entries name.
pub fn write(entries: &[BackupEntry], set_aside: &[(&str, &str)], files: &[String]) -> String {
    let list = |kind| {
        let of_kind = entries.iter().filter(|entry| entry.record.kind() == kind);
        of_kind
            .map(|entry| WrittenEntry {
                id: entry.id,
                updated: entry.updated,
                record: KeyedRecord(entry.record),
            })
            .collect()
    };
    let backup = WrittenBackup {
        builds: list(Kind::Build),
        classes: list(Kind::Class),
        items: list(Kind::Item),
        enemies: list(Kind::Enemy),
        encounters: list(Kind::Encounter),
        scores: list(Kind::Score),
        runs: list(Kind::Run),
        plans: list(Kind::Plan),
        rulesets: list(Kind::Ruleset),
        gear: list(Kind::Gear),
        drafts: list(Kind::Draft),
        ruleset_files: files
            .iter()
            .filter_map(|file| serde_json::from_str(file).ok())
            .collect(),
        set_aside: set_aside
            .iter()
            .map(|(key, text)| WrittenSetAside { key, text })
            .collect(),
    };
    layout::entry_a_line(&Envelope::new(Format::Backup, backup))
}

pub fn read(json: &Json) -> Result<Bundle, ReadError> {
    let mut fields = Fields::new(json, KEYS)?;
    let lists = LISTS.map(|(key, _)| fields.optional(key, value::elements).unwrap_or_default());
    let set_aside = fields
        .optional("setAside", value::elements)
        .unwrap_or_default();
    let files = fields
        .optional("rulesetFiles", value::elements)
        .unwrap_or_default();
    let lists = fields.finish(Some(lists))?;
    limits::check_item_count(set_aside.len())?;
    let mut backup = Bundle::new(BundleKind::Backup);
    for ((key, kind), entries) in LISTS.into_iter().zip(lists) {
        limits::check_item_count(entries.len())?;
        for (index, json) in entries.iter().enumerate() {
            backup.add(key, index, read_entry(kind, json))?;
        }
    }
    for (index, json) in files.iter().enumerate() {
        match Ruleset::read(json) {
            Ok(ruleset) => backup.rulesets.push(Arc::new(ruleset)),
            Err(error) => backup.add("rulesetFiles", index, Err(error))?,
        }
    }
    // However many saves were unreadable, they must not keep the readable ones from being restored.
    let mut unlisted = 0;
    for (index, json) in set_aside.iter().enumerate() {
        match read_set_aside(json) {
            Err(_) if backup.problems.len() == limits::MAX_PROBLEMS => unlisted += 1,
            entry => backup.add("setAside", index, entry)?,
        }
    }
    if unlisted > 0 {
        backup.notes.push(format!(
            "{} could not be read.",
            count(unlisted, "more set-aside save")
        ));
    }
    Ok(backup)
}

fn read_entry(kind: Kind, json: &Json) -> Result<Incoming, ReadError> {
    let mut fields = Fields::new(json, &["id", "updated", kind.id()])?;
    let id = fields.required("id", value::id);
    let updated = fields.optional("updated", read_time).unwrap_or(0);
    let record = fields.required(kind.id(), Ok);
    let (id, record) = fields.finish(id.zip(record))?;
    Ok(Incoming {
        record: read_record(kind, record)?,
        origin: Some((id.to_owned(), updated)),
    })
}

/// Tries again what the backup's maker could not read: this release may be the newer one.
fn read_set_aside(json: &Json) -> Result<Incoming, ReadError> {
    let mut fields = Fields::new(json, &["key", "text"])?;
    let text = fields.required("text", value::text);
    let save = Json::parse_strict(fields.finish(text)?)?;
    let held = |kind: &Kind| Some((*kind, Fields::peek(&save, kind.id())?));
    let held = Kind::ALL.iter().find_map(held);
    check_version(&save, held.map_or(Kind::Build, |(kind, _)| kind))?;
    match held {
        Some((kind, json)) => bundle::read_bare(kind, json),
        None => Ok(invalid(
            "This save holds nothing that Panoply knows.".to_owned(),
        )?),
    }
}

/// Reads a record that stands under its kind's key, as in a backup or a save.
pub fn read_record(kind: Kind, json: &Json) -> Result<Record, ReadError> {
    Record::read(kind, json).map_err(|error| match error {
        ReadError::Invalid(problems) => nest(kind.id(), problems).into(),
        other => other,
    })
}

pub fn read_time(json: &Json) -> Read<u64> {
    value::decimal(json, 0.0..=LATEST_TIME).map(|time| time as u64)
}
