//! Zips a published site.

use std::io::{Cursor, Write};

use js_sys::{Array, Date, Map, Uint8Array};
use zip::{CompressionMethod, DateTime, ZipWriter, result::ZipResult, write::SimpleFileOptions};

/// `files` has each one's bytes by its path.
pub fn zip(files: &Map) -> ZipResult<Vec<u8>> {
    // Hosts tell a changed file by its time and size, and a new sw.js has the size of the old one.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(now());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for path in Array::from(&files.keys()) {
        archive.start_file(path.as_string().unwrap_or_default(), options)?;
        archive.write_all(&Uint8Array::new(&files.get(&path)).to_vec())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn now() -> DateTime {
    let now = Date::new_0();
    let time = DateTime::from_date_and_time(
        now.get_full_year() as u16,
        now.get_month() as u8 + 1,
        now.get_date() as u8,
        now.get_hours() as u8,
        now.get_minutes() as u8,
        now.get_seconds() as u8,
    );
    time.unwrap_or_default()
}
