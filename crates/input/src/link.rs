//! Share codes: a build or replay file, compressed, in characters that are safe in a link.
//!
//! A code is URL-safe Base64 of a nine-byte header and the deflated JSON. The header holds the
//! version, the length of the rest and an Adler-32 of both version and rest. Later versions must
//! keep it, so that "cut off", "altered" and "newer" can always be told apart.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};

use crate::{Json, ReadError, envelope::VERSION, size::FILE_BYTES, text};

/// What stands before the code in a link to a build, and to a replay.
pub const PREFIX: &str = "#/b/";
pub const REPLAY_PREFIX: &str = "#/r/";
/// Version 1, and a length under 64 KiB.
const USUAL_START: &str = "AQAA";
const HEADER_CHARACTERS: usize = 12;
/// Real codes have hundreds; this tells one from a stray word.
const SHORTEST_CODE: usize = 24;

pub fn encode(version: u8, json: &[u8]) -> String {
    let packed = deflate::compress_to_vec(json, 9);
    let length = (packed.len() as u32).to_be_bytes();
    BASE64.encode(
        [
            &[version][..],
            &length,
            &checksum(version, &packed),
            &packed,
        ]
        .concat(),
    )
}

fn checksum(version: u8, packed: &[u8]) -> [u8; 4] {
    let mut sum = adler2::Adler32::new();
    sum.write_slice(&[version]);
    sum.write_slice(packed);
    sum.checksum().to_be_bytes()
}

fn in_alphabet(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// What follows the first link's prefix, which mail filters and redirects may have escaped.
pub(super) fn after_prefix(text: &str) -> Option<&str> {
    let builds = [PREFIX, "%23/b/", "%23%2Fb%2F", "%23%2fb%2f"];
    let replays = [REPLAY_PREFIX, "%23/r/", "%23%2Fr%2F", "%23%2fr%2f"];
    builds
        .into_iter()
        .chain(replays)
        .find_map(|prefix| Some(text.split_once(prefix)?.1))
}

/// The text from a code's first character on, if the text is a bare code or holds a link.
pub fn find_code(text: &str) -> Option<&str> {
    if let Some(code) = after_prefix(text) {
        // Markdown may show a shortened link as the label of the whole one.
        let label = code.bytes().take_while(in_alphabet).count();
        let after = code[label..].trim_start_matches(['.', '…']);
        let target = after.strip_prefix("](").and_then(after_prefix);
        return Some(target.unwrap_or(code));
    }
    let text =
        text.trim_start_matches(|letter: char| letter.is_whitespace() || "`\"'<".contains(letter));
    let first_word = text.bytes().take(SHORTEST_CODE).take_while(in_alphabet);
    (first_word.count() == SHORTEST_CODE || text.starts_with(USUAL_START)).then_some(text)
}

/// Unpacks the code at the start of `text`. The line breaks and `>` that mail adds do no harm.
pub fn decode(text: &str) -> Result<Json, ReadError> {
    match unpack(text) {
        Err(ReadError::DamagedLink(_)) if !starts_as_ours(text) => {
            Err(ReadError::Unreadable(format!(
                "This is not a Panoply share code, which starts with \"{USUAL_START}\". It may be another tool's."
            )))
        }
        result => result,
    }
}

/// Whether a code starts as ours do, but for one character or the letter case, or as a later
/// version's might.
fn starts_as_ours(text: &str) -> bool {
    let start: Vec<u8> = text
        .bytes()
        .filter(is_unbroken)
        .take(5)
        .take_while(in_alphabet)
        .collect();
    let upper = String::from_utf8_lossy(&start).to_ascii_uppercase();
    let is_near = |length| {
        upper
            .get(..length)
            .is_some_and(|beginning| strsim::levenshtein(beginning, USUAL_START) <= 1)
    };
    let header = start
        .get(..4)
        .and_then(|start_bytes| BASE64.decode(start_bytes).ok())
        .unwrap_or_default();
    USUAL_START.starts_with(&upper) || (3..=5).any(is_near) || matches!(header[..], [1..=4, 0, _])
}

fn is_unbroken(byte: &u8) -> bool {
    !byte.is_ascii_whitespace() && *byte != b'>'
}

fn unpack(text: &str) -> Result<Json, ReadError> {
    let damaged = |how: &str| {
        ReadError::DamagedLink(format!(
            "This link {how}. Ask for it again, or for the JSON file."
        ))
    };
    let cut_off = || damaged("was cut off: its end is missing");
    let altered = || damaged("was altered on its way, so it cannot be trusted");

    let mut bytes = text.bytes();
    let mut take = |count: usize| {
        let unbroken = bytes.by_ref().filter(is_unbroken);
        let taken: Vec<u8> = unbroken.take(count).take_while(in_alphabet).collect();
        if taken.len() < count {
            return Err(cut_off());
        }
        BASE64.decode(taken).map_err(|_| altered())
    };
    let header = take(HEADER_CHARACTERS)?;
    let length = u32::from_be_bytes([header[1], header[2], header[3], header[4]]) as usize;
    if length > FILE_BYTES {
        return Err(altered());
    }
    let packed = take((length * 4).div_ceil(3))?;
    let runs_on = bytes
        .next()
        .is_some_and(|byte| byte.is_ascii_alphanumeric());
    if runs_on || header[5..] != checksum(header[0], &packed) {
        return Err(altered());
    }
    if u32::from(header[0]) > VERSION {
        return Err(ReadError::NewerVersion(header[0].into()));
    }
    let json =
        inflate::decompress_to_vec_with_limit(&packed, FILE_BYTES).map_err(|error| match error
            .status
        {
            inflate::TINFLStatus::HasMoreOutput => ReadError::TooLarge(
                "This link unpacks to more than 16 MiB, the most that Panoply reads.".to_owned(),
            ),
            _ => altered(),
        })?;
    Json::parse_strict(&text::decode_utf8(&json)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decode_of_an_intact_newer_code_says_it_is_newer() {
        assert_eq!(decode(&encode(2, b"{}")), Err(ReadError::NewerVersion(2)));
    }

    #[test]
    fn decode_of_a_code_that_unpacks_past_the_limit_is_too_large() {
        let code = encode(1, &vec![b' '; FILE_BYTES + 1]);
        assert!(matches!(decode(&code), Err(ReadError::TooLarge(_))));
    }
}
