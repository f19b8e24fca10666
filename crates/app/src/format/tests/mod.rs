//! Tests of the formats that only the page reads and writes.

mod arena;
mod bundles;
mod bytes;
mod castle;
mod found;
mod maze;
mod mutations;
mod replays;
mod round_trips;
mod samples;
mod sheets;
mod text;

use super::{Bundle, Import, Record, backup};

#[track_caller]
fn bundle(input: impl AsRef<[u8]>) -> Bundle {
    match Import::read(input.as_ref()) {
        Ok(Import::Bundle(bundle)) => bundle,
        other => panic!("{other:?}"),
    }
}

fn records(bundle: &Bundle) -> Vec<Record> {
    bundle
        .records
        .iter()
        .map(|incoming| incoming.record.clone())
        .collect()
}

/// A backup in which each record has the id "a1" and the time 5.
fn backup_of(records: &[Record]) -> String {
    let entry = |record| backup::BackupEntry {
        id: "a1",
        updated: 5,
        record,
    };
    backup::write(&records.iter().map(entry).collect::<Vec<_>>(), &[], &[])
}
