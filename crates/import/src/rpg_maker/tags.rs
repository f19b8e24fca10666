//! The note tags of a record: `<Passive State: 4>`, or lines between `<Equip Slots>` and `</Equip Slots>`.

use std::cell::Cell;

const LONGEST_NAME: usize = 60;
const MOST_TAGS: usize = 500;

pub struct NoteTag<'a> {
    /// As it is written.
    pub name: &'a str,
    /// What follows its colon, or stands before its closing tag.
    text: &'a str,
    is_applied: Cell<bool>,
}

impl<'a> NoteTag<'a> {
    pub fn all_in(note: &'a str) -> Vec<Self> {
        let mut tags = Vec::new();
        let mut rest = note;
        while let Some((_, opened)) = rest.split_once('<').filter(|_| tags.len() < MOST_TAGS) {
            let Some((inside, after)) = opened.split_once('>') else {
                break;
            };
            let (name, value) = inside.split_once(':').unwrap_or((inside, ""));
            if name.len() > LONGEST_NAME
                || !name.starts_with(char::is_alphabetic)
                || inside.contains(['\n', '<'])
            {
                rest = opened;
                continue;
            }
            let block = value
                .is_empty()
                .then(|| before_closing(after, name))
                .flatten();
            let (text, after) = block.unwrap_or((value, after));
            tags.push(Self {
                name: name.trim(),
                text: text.trim(),
                is_applied: Cell::new(false),
            });
            rest = after;
        }
        tags
    }

    /// `names` has bars between them.
    pub fn is(&self, names: &str) -> bool {
        names
            .split('|')
            .any(|name| name.eq_ignore_ascii_case(self.name))
    }

    /// Reads its text. If that gives something, the tag counts as applied.
    pub fn read<T>(&self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        read(self.text).inspect(|_| self.is_applied.set(true))
    }

    pub fn is_applied(&self) -> bool {
        self.is_applied.get()
    }

    /// Whether it holds JavaScript.
    pub fn is_script(&self) -> bool {
        let name = self.name.to_lowercase();
        name.starts_with("custom ") || name.starts_with("js ") || name.ends_with(" eval")
    }
}

/// The text up to the closing tag, and what follows that.
fn before_closing<'a>(text: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    text.match_indices("</").find_map(|(at, _)| {
        let (closed, after) = text[at + 2..].split_once('>')?;
        closed
            .eq_ignore_ascii_case(name)
            .then_some((&text[..at], after))
    })
}

/// 5 for "+5", and 1.5 for "150%".
pub fn amount(text: &str) -> Option<f64> {
    const LARGEST: f64 = 1e15;
    let number: f64 = match text.trim().strip_suffix(['%', '％']) {
        Some(percent) => percent.parse::<f64>().ok()? / 100.0,
        None => text.trim().parse().ok()?,
    };
    (number.abs() <= LARGEST).then_some(number)
}

pub fn whole(text: &str) -> Option<usize> {
    text.trim()
        .parse::<u32>()
        .ok()
        .map(|number| number as usize)
}

/// The numbers in "1, 2, 5", "1 2 5", `["1","2"]` or "1 to 5".
pub fn wholes(text: &str) -> Option<Vec<usize>> {
    const LONGEST_RANGE: usize = 1_000;
    let lower = text.to_lowercase();
    if let Some((first, last)) = lower.split_once(" to ").or(lower.split_once(" through ")) {
        return Some((whole(first)?..=whole(last)?).take(LONGEST_RANGE).collect());
    }
    let parts = text
        .split([',', ' ', '[', ']', '"'])
        .filter(|part| !part.is_empty());
    parts.map(whole).collect()
}

/// The place of one of the eight parameters, by any name that plugins know it by.
pub fn parameter(name: &str) -> Option<usize> {
    const NAMES: [&str; 8] = [
        "mhp|hp|maxhp|max hp",
        "mmp|mp|maxmp|max mp|sp|maxsp|max sp",
        "atk|str",
        "def",
        "mat|int|spi",
        "mdf|res",
        "agi|spd",
        "luk",
    ];
    let is_named = |names: &&str| {
        names
            .split('|')
            .any(|known| known.eq_ignore_ascii_case(name.trim()))
    };
    NAMES.iter().position(is_named)
}
