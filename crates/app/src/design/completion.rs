//! Help while a formula is typed: the names that could come next, and the part that is at fault.

use std::ops::Range;

use panoply_input::words::Keyword;
use panoply_rules::{
    TOTALS,
    fields::Section,
    formula::{Function, Token, tolerant_tokens},
    texts,
};

use super::{
    Document, List, Spot,
    cells::{id_of, member},
    sections::section_at,
};

const LOOKUPS: [&str; 3] = ["has", "allowed", "picked"];
const MOST_SUGGESTIONS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// With the dot or bracket that must follow it.
    pub text: String,
    pub note: String,
}

impl Document {
    /// The bytes of the word that ends at the caret, and what could take its place.
    pub fn complete(
        &self,
        spot: Spot,
        text: &str,
        caret: usize,
    ) -> (Range<usize>, Vec<Suggestion>) {
        let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
        let before = text[..caret].trim_end_matches(is_letter);
        let word = text[before.len()..caret].to_lowercase();
        let lead = before.trim_end();
        let wants_key = matches!(
            tolerant_tokens(lead)[..],
            [.., (Token::Name(_), _), (Token::Dot, _)]
        ) || lead
            .strip_suffix('(')
            .is_some_and(|start| TOTALS.iter().any(|total| start.trim_end().ends_with(total)));
        let is_inside_word = text[caret..].starts_with(is_letter);
        let mut all = if is_inside_word
            || word.starts_with(|letter: char| letter.is_ascii_digit())
            || (word.is_empty() && !wants_key)
        {
            Vec::new()
        } else if wants_key {
            self.keys()
                .0
                .into_iter()
                .map(|text| Suggestion {
                    text,
                    note: "value".to_owned(),
                })
                .collect()
        } else {
            self.names(spot)
        };
        // A word that is complete must not keep Tab and Enter from moving on.
        let is_complete = all
            .iter()
            .any(|suggestion| suggestion.text == text[before.len()..caret]);
        all.retain(|suggestion| !is_complete && suggestion.text.to_lowercase().contains(&word));
        let (mut found, rest): (Vec<_>, Vec<_>) = all
            .into_iter()
            .partition(|suggestion| suggestion.text.to_lowercase().starts_with(&word));
        found.extend(rest.into_iter().filter(|_| word.len() > 1));
        found.truncate(MOST_SUGGESTIONS);
        (before.len()..caret, found)
    }

    fn names(&self, spot: Spot) -> Vec<Suggestion> {
        let suggest = |text: &str, after: &str, note: &str| Suggestion {
            text: [text, after].concat(),
            note: note.to_owned(),
        };
        let parameters = self
            .entry(spot)
            .and_then(|entry| member(entry, "of"))
            .map(texts)
            .unwrap_or_default();
        let mut all: Vec<_> = parameters
            .iter()
            .map(String::as_str)
            .chain(spot.list.kind().locals.iter().copied())
            .map(|parameter| {
                suggest(
                    parameter,
                    if parameter == "this" { "." } else { "" },
                    "parameter",
                )
            })
            .collect();
        for (key, after) in [
            ("stats", ""),
            ("inputs", ""),
            ("slots", "."),
            ("choices", "."),
            ("tables", "("),
            ("functions", "("),
        ] {
            let Some(list) = section_at(key).map(List::top) else {
                continue;
            };
            let others = self
                .rows(list)
                .into_iter()
                .enumerate()
                .filter(|(row, _)| list.at(*row) != spot);
            let note = |entry| format!("{}: {}", list.kind().noun, list.kind().title_of(entry));
            all.extend(
                others.filter_map(|(_, entry)| Some(suggest(&id_of(entry)?, after, &note(entry)))),
            );
        }
        all.extend([
            suggest("level", "", "the level"),
            suggest("class", ".", "the class"),
        ]);
        all.extend(built_in().map(|name| suggest(name, "(", "function")));
        all.extend(["and", "or", "not"].map(|word| suggest(word, "", "operator")));
        all
    }
}

fn built_in() -> impl Iterator<Item = &'static str> {
    TOTALS
        .into_iter()
        .chain(LOOKUPS)
        .chain(Function::IDS.iter().copied())
}

/// Whether an entry of the section cannot have this id.
pub(super) fn is_reserved(section: &Section, id: &str) -> bool {
    match section.key {
        "stats" | "inputs" => id == "level",
        "slots" | "choices" => id == "class",
        "tables" | "functions" => built_in().any(|name| name == id),
        _ => false,
    }
}

/// The bytes that a problem's column points at. They are none at the end of the text.
pub fn faulty_part(text: &str, column: usize) -> Option<Range<usize>> {
    let Some((start, first)) = text.char_indices().nth(column.checked_sub(1)?) else {
        return Some(text.len()..text.len());
    };
    let token = tolerant_tokens(text)
        .into_iter()
        .find(|(_, span)| span.start == start);
    Some(start..token.map_or(start + first.len_utf8(), |(_, span)| span.end))
}
