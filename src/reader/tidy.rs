//! Turns JSON as people type and paste it into strict JSON.
//!
//! What is removed becomes spaces, so a syntax error still names the user's own line.

use super::text;

const FENCE: &str = "```";

/// Drops a chat code fence, comments and trailing commas, and straightens quotes.
pub fn tidy(text: &str) -> String {
    let (before, json) = unfence(text);
    let mut out = Vec::with_capacity(text.len());
    blank(before, &mut out);
    // Where in `out` a comma stands that nothing but space has followed.
    let mut open_comma = None;
    let mut rest = json;
    while let Some(next) = rest.chars().next() {
        let skipped = match next {
            '/' | '#' => comment_length(rest),
            ' ' | '\t' | '\n' | '\r' => rest.len() - rest.trim_ascii_start().len(),
            '\u{A0}' | '\u{200B}' | '\u{202F}' | '\u{3000}' | '\u{FEFF}' => next.len_utf8(),
            _ => 0,
        };
        if skipped > 0 {
            blank(&rest[..skipped], &mut out);
            rest = &rest[skipped..];
            continue;
        }
        if let (Some(comma), '}' | ']') = (open_comma, next) {
            out[comma] = b' ';
        }
        open_comma = (next == ',').then_some(out.len());
        let (taken, after) = rest.split_at(next.len_utf8());
        rest = match next {
            '"' => copy_string(after, &['"'], &mut out),
            '\'' => copy_string(after, &['\''], &mut out),
            '“' | '”' | '„' => copy_string(after, &['”', '“', '"'], &mut out),
            _ => {
                out.extend_from_slice(taken.as_bytes());
                after
            }
        };
    }
    String::from_utf8(out).unwrap_or_default()
}

/// Splits off what stands before the JSON: white space, or a chat message and its opening fence.
fn unfence(whole: &str) -> (&str, &str) {
    let content = text::content(whole);
    let start = whole.find(content.chars().next().unwrap_or(' ')).unwrap_or(0);
    let fenced = || {
        let fence = [FENCE, "`"].into_iter().find(|it| content.contains(it))?;
        let open = content.find(fence)?;
        let from = open + content[open..].find(['{', '['])?;
        let to = from + content[from..].rfind(['}', ']'])? + 1;
        let close = content[from..].find(&format!("\n{fence}"));
        let starts_as_json = content[..open].contains("{\"") || content.starts_with(['{', '/']);
        (!starts_as_json).then(|| (from, close.map_or(to, |close| from + close)))
    };
    let (from, to) = fenced().unwrap_or((0, content.len()));
    (&whole[..start + from], &content[from..to])
}

fn comment_length(text: &str) -> usize {
    if let Some(inside) = text.strip_prefix("/*") {
        inside.find("*/").map_or(text.len(), |end| end + 4)
    } else if text.starts_with("//") || text.starts_with('#') {
        text.find(['\n', '\r']).unwrap_or(text.len())
    } else {
        0
    }
}

/// Writes a space for each byte, and a line feed for each line end of any kind.
fn blank(text: &str, out: &mut Vec<u8>) {
    let bytes = text.as_bytes();
    for (index, byte) in bytes.iter().enumerate() {
        let ends_line = *byte == b'\n' || (*byte == b'\r' && bytes.get(index + 1) != Some(&b'\n'));
        out.push(if ends_line { b'\n' } else { b' ' });
    }
}

/// Copies a string whose opening quote was just read, and returns what follows it.
fn copy_string<'a>(text: &'a str, closers: &[char], out: &mut Vec<u8>) -> &'a str {
    out.push(b'"');
    let mut escaped = false;
    for (index, next) in text.char_indices() {
        let end = index + next.len_utf8();
        match next {
            '\'' if escaped => drop(out.pop()),
            _ if escaped => {}
            _ if closers.contains(&next) => {
                out.push(b'"');
                return &text[end..];
            }
            '"' => out.push(b'\\'),
            _ => {}
        }
        escaped = next == '\\' && !escaped;
        out.extend_from_slice(&text.as_bytes()[index..end]);
    }
    ""
}
