use panoply_input::Json;
use serde::{Deserialize, Serialize};

use super::Key;
use crate::format::{Incoming, Record, backup};

/// A record as it stood at one time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub record: Record,
    /// Milliseconds since 1970.
    pub updated: u64,
}

/// What a key is to hold. `None` deletes its record.
pub type Write = (Key, Option<Version>);

impl Version {
    /// Earlier versions are stored as a backup of them.
    pub fn write_all(versions: &[(Key, Self)]) -> String {
        let entries = versions
            .iter()
            .map(|(key, Self { record, updated })| backup::BackupEntry {
                id: key.id(),
                updated: *updated,
                record,
            });
        backup::write(&entries.collect::<Vec<_>>(), &[], &[])
    }

    /// `None` unless every one of them can be read.
    pub fn read_all(text: &str) -> Option<Vec<(Key, Self)>> {
        let backup = backup::read(&Json::parse_strict(text).ok()?).ok()?;
        let keyed = |Incoming { record, origin }| {
            let (id, updated): (String, u64) = origin?;
            Some((Key::new(record.kind(), &id), Self { record, updated }))
        };
        backup
            .problems
            .is_empty()
            .then(|| backup.records.into_iter().map(keyed).collect())?
    }
}
