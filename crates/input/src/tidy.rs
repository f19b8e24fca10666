//! Finds the JSON in what people type and paste, and respells the little that jsonc-parser does not
//! know. Nothing moves to another line or column, so a syntax error names the user's own place.

use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};

use crate::text;

const FENCE: &str = "```";

/// Blanks a chat message, straightens curly quotes, and turns `#` comments into `//` ones.
pub fn tidy(text: &str) -> String {
    let (before, mut rest) = unfence(text);
    let mut tidied = String::with_capacity(text.len());
    tidied.extend(before.chars().map(blanked));
    while let Some(next) = rest.chars().next() {
        let after = &rest[next.len_utf8()..];
        rest = match next {
            '"' | '\'' | '/' => copy(token_length(rest), rest, &mut tidied),
            '#' => {
                tidied.push_str("//");
                let line_end = after.bytes().position(|byte| b"\r\n".contains(&byte));
                copy(line_end.unwrap_or(after.len()), after, &mut tidied)
            }
            '“' | '”' | '„' => straighten(after, &mut tidied),
            '\u{200B}' => {
                tidied.push(' ');
                after
            }
            _ => {
                // Bytes, since decoding each character of 16 MiB is slow in wasm.
                let may_matter = |byte| matches!(byte, b'"' | b'\'' | b'/' | b'#' | 0xE2);
                let plain = after.bytes().position(may_matter).unwrap_or(after.len());
                copy(next.len_utf8() + plain, rest, &mut tidied)
            }
        };
    }
    tidied
}

/// Makes text of each whole number that a float may not hold.
pub fn quote_long_integers(text: String) -> String {
    const LONG: usize = 16;
    let mut runs = text.as_bytes().split(|byte| !byte.is_ascii_digit());
    if !runs.any(|digits| digits.len() >= LONG) {
        return text;
    }
    let mut quoted = String::with_capacity(text.len());
    let mut copied = 0;
    let mut scanner = Scanner::new(&text, &ScannerOptions::default());
    while let Ok(Some(token)) = scanner.scan() {
        if let Token::Number(number) = token
            && number.len() >= LONG
            && !number.contains(['.', 'e', 'E'])
        {
            quoted.extend([&text[copied..scanner.token_start()], "\"", number, "\""]);
            copied = scanner.token_end();
        }
    }
    quoted + &text[copied..]
}

fn blanked(character: char) -> char {
    match character {
        '\r' | '\n' => character,
        _ => ' ',
    }
}

/// Of the string or comment that the text starts with. A faulty one is left for the parser to report.
fn token_length(text: &str) -> usize {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    match scanner.scan() {
        Ok(_) => scanner.token_end(),
        Err(_) => text.len(),
    }
}

/// Copies the start of the text, and returns what follows it.
fn copy<'a>(length: usize, text: &'a str, tidied: &mut String) -> &'a str {
    let (start, after) = text.split_at(length);
    tidied.push_str(start);
    after
}

/// Copies a string whose opening curly quote was just read, and returns what follows it.
fn straighten<'a>(text: &'a str, tidied: &mut String) -> &'a str {
    tidied.push('"');
    let mut is_escaped = false;
    let mut rest = text.chars();
    for character in rest.by_ref() {
        if !is_escaped && matches!(character, '"' | '“' | '”') {
            tidied.push('"');
            break;
        }
        tidied.push(character);
        is_escaped = character == '\\' && !is_escaped;
    }
    rest.as_str()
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
