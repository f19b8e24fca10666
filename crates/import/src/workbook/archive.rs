//! Checks a zip before anything in it is parsed.

use std::io::{self, Cursor, Read};

use panoply_input::ReadError;
use zip::ZipArchive;

use super::{damaged, foreign, protected};

pub const UNPACKED_BYTES: u64 = 128 * 1024 * 1024;

pub enum ArchiveKind {
    Excel,
    OpenDocument,
}

pub fn check(bytes: &[u8]) -> Result<ArchiveKind, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut size = 0_u64;
    let mut is_excel = false;
    for at in 0..archive.len() {
        let file = archive.by_index_raw(at).map_err(damaged)?;
        if file.encrypted() {
            return Err(protected());
        }
        size = size.saturating_add(file.size());
        is_excel |= file
            .name_raw()
            .to_ascii_lowercase()
            .ends_with(b"workbook.xml");
    }
    if size > UNPACKED_BYTES {
        return Err(too_large());
    }
    // Reading a file to its end tests its checksum, and the size that it claims.
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(damaged)?;
        let claimed = file.size();
        if io::copy(&mut file.take(claimed + 1), &mut io::sink()).map_err(damaged)? > claimed {
            return Err(damaged(()));
        }
    }
    let mut text = |name| {
        let mut text = String::new();
        _ = archive
            .by_name(name)
            .map(|mut file| file.read_to_string(&mut text));
        text
    };
    if text("META-INF/manifest.xml").contains(":encryption-data") {
        Err(protected())
    } else if text("mimetype").contains("opendocument.spreadsheet") {
        Ok(ArchiveKind::OpenDocument)
    } else if is_excel {
        Ok(ArchiveKind::Excel)
    } else {
        Err(foreign())
    }
}

pub fn too_large() -> ReadError {
    let message =
        "This workbook is larger than 128 MiB once unpacked. Copy the items to a new one.";
    ReadError::TooLarge(message.to_owned())
}
