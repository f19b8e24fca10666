//! The stored form of a change to many records, from which any tab can finish it.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};
use panoply_input::{envelope::VERSION, layout, size::FILE_BYTES};
use serde::{Deserialize, Serialize};

use super::{Key, Version, Write, save::Save};

pub const PREFIX: &str = "panoply:journal:";

/// One write. It is made only while the key still holds the text that it was meant to replace.
pub struct JournalLine {
    pub write: Write,
    pub replaces: u32,
}

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u32,
    description: String,
    /// Parts with spaces between.
    writes: String,
}

pub fn checksum(stored: Option<&str>) -> u32 {
    stored.map_or(0, |text| adler2::adler32_slice(text.as_bytes()))
}

/// `new` is a save's text, which holds no line break, or nothing for a deletion.
pub fn line(key: &Key, stored: Option<&str>, new: &str) -> String {
    format!("{}\t{}\t{new}\n", key.as_str(), checksum(stored))
}

/// Lines, in about a tenth of their room.
pub fn part(lines: &str) -> String {
    BASE64.encode(deflate::compress_to_vec(lines.as_bytes(), 1))
}

pub fn write(description: &str, parts: &[&str]) -> String {
    let description = description.to_owned();
    let writes = parts.join(" ");
    layout::compact(&Journal {
        version: VERSION,
        description,
        writes,
    })
}

/// Its description and its lines, unless any of it cannot be read.
pub fn read(text: &str) -> Option<(String, Vec<JournalLine>)> {
    let journal = Journal::read(text)?;
    let lines = journal
        .lines()?
        .lines()
        .map(read_line)
        .collect::<Option<_>>()?;
    Some((journal.description, lines))
}

/// Its lines as text.
pub fn unpacked(text: &str) -> Option<String> {
    Journal::read(text)?.lines()
}

impl Journal {
    fn read(text: &str) -> Option<Self> {
        serde_json::from_str::<Self>(text)
            .ok()
            .filter(|journal| journal.version <= VERSION)
    }

    fn lines(&self) -> Option<String> {
        let unpack = |part| {
            let packed = BASE64.decode(part).ok()?;
            let bytes = inflate::decompress_to_vec_with_limit(&packed, FILE_BYTES).ok()?;
            String::from_utf8(bytes).ok()
        };
        self.writes.split(' ').map(unpack).collect()
    }
}

fn read_line(line: &str) -> Option<JournalLine> {
    let mut fields = line.splitn(3, '\t');
    let key = Key::parse(fields.next()?)?;
    let replaces = fields.next()?.parse().ok()?;
    let version = match fields.next()? {
        "" => None,
        text => {
            let Save {
                record, updated, ..
            } = Save::read(key.kind(), text).ok()?;
            Some(Version { record, updated })
        }
    };
    Some(JournalLine {
        write: (key, version),
        replaces,
    })
}
