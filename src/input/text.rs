//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use super::{ReadError, sheet::is_workbook};

pub const FILE_BYTES: usize = 16 * 1024 * 1024;

/// Windows-1252 from 0x80 to 0x9F. Every other byte is the Unicode character of that number.
const WINDOWS_1252: [u16; 32] = [
    0x20AC, 0x81, 0x201A, 0x192, 0x201E, 0x2026, 0x2020, 0x2021, 0x2C6, 0x2030, 0x160, 0x2039,
    0x152, 0x8D, 0x17D, 0x8F, 0x90, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x2DC,
    0x2122, 0x161, 0x203A, 0x153, 0x9D, 0x17E, 0x178,
];

pub fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > FILE_BYTES {
        let message = "This is larger than 16 MiB, the most that Panoply reads.";
        return Err(ReadError::TooLarge(message.to_owned()));
    }
    Ok(())
}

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

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes.len())?;
    let text = match bytes {
        _ if is_workbook(bytes) => {
            return unreadable(
                "This is a workbook or an archive. Save the sheet as CSV, or paste its cells.",
            );
        }
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => {
            let unmarked = bytes.strip_prefix("\u{FEFF}".as_bytes());
            match str::from_utf8(unmarked.unwrap_or(bytes)) {
                Ok(text) => Cow::Borrowed(text),
                Err(_) if unmarked.is_some() => return unreadable("This UTF-8 text is damaged."),
                Err(_) => bytes.iter().copied().map(windows_1252).collect(),
            }
        }
    };
    match content(&text) {
        "" => unreadable("There is nothing to read: the text is empty."),
        content if is_binary(content.as_bytes()) => unreadable("This is not a text file."),
        _ => Ok(text),
    }
}

/// A stray NUL in a text is left for its reader to report, with its row or line.
fn is_binary(bytes: &[u8]) -> bool {
    const SAMPLE: usize = 4_096;
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let first_line = sample.iter().take_while(|byte| **byte != b'\n');
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=8 | 0x0E..=0x1F));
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
    text[..bytes.len()].trim_ascii_start().trim_matches(|each: char| {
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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let text: Result<String, _> = char::decode_utf16(units).collect();
    text.or_else(|_| unreadable("This UTF-16 text is damaged."))
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9F => char::from_u32(WINDOWS_1252[usize::from(byte - 0x80)].into()),
        _ => None,
    }
    .unwrap_or(char::from(byte))
}
