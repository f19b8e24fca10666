//! Turns JSON as people type and paste it into strict JSON.
//!
//! What is removed becomes spaces, so a syntax error still names the user's own line.

use crate::text;

const FENCE: &str = "```";
/// The first byte of each curly quote in UTF-8.
const CURLY: u8 = 0xE2;

/// Drops a chat code fence, comments and trailing commas, and straightens quotes.
pub fn tidy(text: &str) -> String {
    let (before, json) = unfence(text);
    let mut out = Vec::with_capacity(text.len());
    blank(before.as_bytes(), &mut out);
    // Where in `out` a comma stands that nothing but space has followed.
    let mut open_comma = None;
    // Bytes, since decoding each character of 16 MiB takes most of a second in wasm.
    let mut rest = json.as_bytes();
    while let [next, after @ ..] = rest {
        let skipped = match rest {
            [b'/' | b'#', ..] => comment_length(rest),
            [b' ' | b'\t' | b'\n' | b'\r', ..] => rest.len() - rest.trim_ascii_start().len(),
            // The no-break, zero-width, narrow and ideographic spaces, and the byte-order mark.
            [0xC2, 0xA0, ..] => 2,
            [0xE2, 0x80, 0x8B | 0xAF, ..] | [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
            _ => 0,
        };
        if skipped > 0 {
            blank(&rest[..skipped], &mut out);
            rest = &rest[skipped..];
            continue;
        }
        if let (Some(comma), b'}' | b']') = (open_comma, next) {
            out[comma] = b' ';
        }
        open_comma = if *next == b',' { Some(out.len()) } else { None };
        rest = match rest {
            [b'"' | b'\'', ..] => copy_string(after, *next, &mut out),
            // “, ” and „.
            [CURLY, 0x80, 0x9C..=0x9E, after @ ..] => copy_string(after, CURLY, &mut out),
            _ => {
                out.push(*next);
                after
            }
        };
    }
    String::from_utf8(out).unwrap_or_default()
}

/// Whether a JSON object with a key starts in the text, as against a brace in prose.
pub fn opens_object(text: &str) -> bool {
    let mut after_brace = false;
    for byte in text.as_bytes() {
        match byte {
            b'"' | b'\'' | b'/' | b'#' | 0x80.. if after_brace => return true,
            b' ' | b'\t' | b'\n' | b'\r' => {}
            _ => after_brace = *byte == b'{',
        }
    }
    false
}

/// Splits off what stands before the JSON: white space, or a chat message and its opening fence.
fn unfence(whole: &str) -> (&str, &str) {
    let content = text::content(whole);
    let start = whole
        .find(content.chars().next().unwrap_or(' '))
        .unwrap_or(0);
    let fenced = || {
        if content.starts_with(['{', '/']) {
            return None;
        }
        // A fence after the start of an object is part of a name.
        let opening = |fence| {
            content
                .find(fence)
                .filter(|open| !opens_object(&content[..*open]))
        };
        let (fence, open) = [FENCE, "`"]
            .into_iter()
            .find_map(|mark| Some((mark, opening(mark)?)))?;
        let from = open
            + content[open..]
                .bytes()
                .position(|byte| matches!(byte, b'{' | b'['))?;
        let to = from
            + content[from..]
                .bytes()
                .rposition(|byte| matches!(byte, b'}' | b']'))?
            + 1;
        let close = content[from..].find(&format!("\n{fence}"));
        Some((from, close.map_or(to, |close| from + close)))
    };
    let (from, to) = fenced().unwrap_or((0, content.len()));
    (&whole[..start + from], &content[from..to])
}

fn comment_length(text: &[u8]) -> usize {
    let end = match text {
        [b'/', b'*', ..] => (4..text.len()).find(|end| matches!(text[..*end], [.., b'*', b'/'])),
        [b'/', b'/', ..] | [b'#', ..] => text.iter().position(|byte| matches!(byte, b'\n' | b'\r')),
        _ => Some(0),
    };
    end.unwrap_or(text.len())
}

/// Writes a space for each byte, and a line feed for each line end of any kind.
fn blank(mut text: &[u8], out: &mut Vec<u8>) {
    while let [_, after @ ..] = text {
        out.push(match text {
            [b'\r', b'\n', ..] => b' ',
            [b'\r' | b'\n', ..] => b'\n',
            _ => b' ',
        });
        text = after;
    }
}

/// Copies a string whose `opening` quote was just read, and returns what follows it.
fn copy_string<'a>(mut text: &'a [u8], opening: u8, out: &mut Vec<u8>) -> &'a [u8] {
    out.push(b'"');
    loop {
        text = match (opening, text) {
            (_, []) => return text,
            (b'"' | CURLY, [b'"', after @ ..])
            | (b'\'', [b'\'', after @ ..])
            | (CURLY, [CURLY, 0x80, 0x9C | 0x9D, after @ ..]) => {
                out.push(b'"');
                return after;
            }
            (_, [b'\\', escaped @ (b'"' | b'\\'), after @ ..] | [escaped @ b'"', after @ ..]) => {
                out.extend_from_slice(&[b'\\', *escaped]);
                after
            }
            (_, [b'\\', plain @ b'\'', after @ ..] | [plain, after @ ..]) => {
                out.push(*plain);
                after
            }
        };
    }
}
