//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use crate::{
    ReadError,
    sheet::{Contents, is_workbook},
    size::{self, FILE_BYTES},
};

const NOT_TEXT: &str =
    "This is not a text file. If it is UTF-16 with no byte-order mark, save it as UTF-8.";

/// Grows wasm memory in one step for what `text` will be parsed into. Left to itself the allocator
/// grows it 64 KiB at a time, and for a large file those steps take longer than the parsing.
pub fn make_room(text: &str) {
    const PARSED_BYTES_PER_BYTE: usize = 8;
    make_room_for(text.len().min(FILE_BYTES) * PARSED_BYTES_PER_BYTE);
}

/// The same for so many bytes that are about to be allocated in small pieces.
pub fn make_room_for(bytes: usize) {
    if cfg!(target_arch = "wasm32") && bytes > 512 * 1024 {
        let mut room = Vec::<u8>::new();
        // Where there is no such room, the small steps may still get there.
        let _ = room.try_reserve_exact(bytes);
        std::hint::black_box(room);
    }
}

/// The text of a file in any encoding, without its byte-order mark.
///
/// It brings large tables with it, so the page does not call it, and asks the `importer` worker.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(decode_and_name(bytes, decode_other)?.0)
}

/// The same for a file that must be UTF-8.
pub fn decode_utf8(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(decode_and_name(bytes, |_| unreadable("These bytes are not UTF-8."))?.0)
}

/// A text file as one sheet, with the name of its encoding. Like [`decode`], it is not for the page.
pub fn open_text(bytes: &[u8]) -> Result<Contents, ReadError> {
    let (text, encoding) = decode_and_name(bytes, decode_other)?;
    Ok(Contents::of_text(
        text.into_owned(),
        encoding.map(str::to_owned),
    ))
}

/// A text, and the name of its encoding unless that is UTF-8.
type Decoded<'a> = (Cow<'a, str>, Option<&'static str>);

fn decode_and_name(
    bytes: &[u8],
    if_not_utf8: fn(&[u8]) -> Result<Decoded<'_>, ReadError>,
) -> Result<Decoded<'_>, ReadError> {
    size::check(bytes)?;
    if is_workbook(bytes) {
        return unreadable(
            "This is a workbook or an archive. Save the sheet as CSV, or paste its cells.",
        );
    }
    let (text, encoding) = match str::from_utf8(bytes) {
        Ok(text) => (text.strip_prefix('\u{FEFF}').unwrap_or(text).into(), None),
        Err(_) => if_not_utf8(bytes)?,
    };
    match content(&text) {
        "" => unreadable("There is nothing to read: the text is empty."),
        content if is_binary(content.as_bytes()) => unreadable(NOT_TEXT),
        _ => Ok((text, encoding)),
    }
}

fn decode_other(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
    match is_damaged {
        true => unreadable(&format!("This {} text is damaged.", encoding.name())),
        false => Ok((text, Some(encoding.name()))),
    }
}

/// A stray NUL in a text is left for its reader to report, with its row or line.
fn is_binary(bytes: &[u8]) -> bool {
    const SAMPLE: usize = 4_096;
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let first_line = sample.iter().take_while(|byte| **byte != b'\n');
    let controls = sample
        .iter()
        .filter(|byte| matches!(byte, 1..=8 | 0x0E..=0x1F));
    bytes.contains(&0)
        && (first_line.filter(|byte| **byte == 0).count() > 1
            || controls.count() * 32 > sample.len())
}

/// The text without the padding and end-of-file marks that some programs add.
pub fn content(text: &str) -> &str {
    // Bytes first, since decoding megabytes of padding is slow.
    let mut bytes = text.as_bytes();
    while let [rest @ .., 0 | 0x1A | b'\t' | b'\n' | b'\r' | b' '] = bytes {
        bytes = rest;
    }
    text[..bytes.len()]
        .trim_ascii_start()
        .trim_matches(|each: char| {
            each.is_whitespace() || matches!(each, '\0' | '\u{1A}' | '\u{200B}' | '\u{FEFF}')
        })
}

/// The ASCII character for a full-width one, as Chinese and Japanese keyboards type them.
pub fn narrow(each: char) -> char {
    match each {
        '！'..='～' => char::from((u32::from(each) - 0xFEE0) as u8),
        _ => each,
    }
}

fn unreadable<T>(message: &str) -> Result<T, ReadError> {
    Err(ReadError::Unreadable(message.to_owned()))
}
