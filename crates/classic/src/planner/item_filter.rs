//! What a player types to find items, in the builder and in the planner.

use panoply_input::words::fold;

/// A phone or a word processor makes the others of the first.
const MINUSES: [char; 4] = ['-', '−', '–', '—'];

/// Words that must all match. Commas part alternatives, and a minus leaves out what matches.
///
/// An item is given as its folded words: its name, and then each thing that it is, a line each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemFilter {
    /// Each has a term without a minus. With none, every item is asked for.
    alternatives: Vec<Vec<Term>>,
    /// Those of alternatives that only leave out. They hold for all the others.
    barred: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
struct Term {
    text: String,
    /// Whether it is one of the game's rarities or kinds, and so means that one and no other.
    is_label: bool,
    is_unwanted: bool,
}

impl ItemFilter {
    /// `labels` are the game's rarities and kinds, folded, and `items` the words of all its items.
    pub fn new<'a>(
        text: &str,
        labels: &[String],
        mut items: impl Iterator<Item = &'a str>,
    ) -> Self {
        let text = fold(text.trim());
        let has_signs = text.contains(',') || text.contains(MINUSES);
        // The signs in "Crossbow, light" and "Sword -1" are part of the name.
        if has_signs && !text.ends_with(',') && items.any(|words| words.starts_with(&text)) {
            let name = Term {
                text,
                is_label: false,
                is_unwanted: false,
            };
            return Self {
                alternatives: vec![vec![name]],
                barred: Vec::new(),
            };
        }
        let mut filter = Self::default();
        for alternative in text.split(',') {
            let terms = terms(alternative, labels);
            match terms.iter().all(|term| term.is_unwanted) {
                true => filter.barred.extend(terms),
                false => filter.alternatives.push(terms),
            }
        }
        filter
    }

    pub fn takes(&self, words: &str) -> bool {
        let is_met = |terms: &[Term]| {
            terms
                .iter()
                .all(|term| term.is_in(words) != term.is_unwanted)
        };
        is_met(&self.barred)
            && (self.alternatives.is_empty() || self.alternatives.iter().any(|terms| is_met(terms)))
    }

    /// Whether a minus keeps the item out, where another is merely not asked for.
    pub fn bars(&self, words: &str) -> bool {
        let mut terms = self.alternatives.iter().flatten().chain(&self.barred);
        terms.any(|term| term.is_unwanted && term.is_in(words)) && !self.takes(words)
    }
}

/// A label of several words, such as "very rare", is one term.
fn terms(alternative: &str, labels: &[String]) -> Vec<Term> {
    let mut terms = Vec::new();
    let mut rest = alternative.trim_start();
    while !rest.is_empty() {
        let is_unwanted = rest.starts_with(MINUSES);
        rest = rest.trim_start_matches(MINUSES).trim_start();
        let is_next = |label: &&String| {
            let after = rest.strip_prefix(label.as_str());
            after.is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace))
        };
        let label = labels.iter().filter(is_next).map(String::len).max();
        let word = rest.find(char::is_whitespace).unwrap_or(rest.len());
        let (text, after) = rest.split_at(label.unwrap_or(0).max(word));
        if !text.is_empty() {
            terms.push(Term {
                text: text.to_owned(),
                is_label: label.is_some(),
                is_unwanted,
            });
        }
        rest = after.trim_start();
    }
    terms
}

impl Term {
    fn is_in(&self, words: &str) -> bool {
        if !self.is_label || !words.contains(&self.text) {
            return words.contains(&self.text);
        }
        let (name, others) = words.split_once('\n').unwrap_or((words, ""));
        let is_whole = |(at, _): (usize, &str)| {
            !name[..at].ends_with(char::is_alphanumeric)
                && !name[at + self.text.len()..].starts_with(char::is_alphanumeric)
        };
        others.split('\n').any(|line| line == self.text)
            || name.match_indices(&self.text).any(is_whole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ITEMS: [&str; 6] = [
        "longsword\nweapon\ncommon",
        "crossbow, light\nweapon\nuncommon",
        "ring of wards\nring\nrare",
        "boots of springing\nfeet\nvery rare",
        "sun sword\nweapon\nlegendary",
        "sword -1\nweapon\ncommon",
    ];

    fn filter(text: &str) -> ItemFilter {
        let labels = ITEMS
            .iter()
            .flat_map(|words| words.lines().skip(1))
            .map(String::from);
        ItemFilter::new(text, &Vec::from_iter(labels), ITEMS.into_iter())
    }

    #[test]
    fn filter_takes_what_its_words_mean() {
        for (text, expected) in [
            ("", &[0, 1, 2, 3, 4, 5][..]),
            ("Common", &[0, 5]),
            ("commo", &[0, 1, 5]),
            ("rare", &[2]),
            ("very rare", &[3]),
            ("ring", &[2]),
            ("sword", &[0, 4, 5]),
            ("-legendary", &[0, 1, 2, 3, 5]),
            ("– legendary", &[0, 1, 2, 3, 5]),
            ("-very rare -common", &[1, 2, 4]),
            ("sword, ring, -legendary", &[0, 2, 5]),
            ("weapon -sword, rare,", &[1, 2]),
            ("Crossbow, li", &[1]),
            ("sword -1", &[5]),
            ("-", &[0, 1, 2, 3, 4, 5]),
        ] {
            let filter = filter(text);

            let taken = (0..ITEMS.len()).filter(|at| filter.takes(ITEMS[*at]));

            assert_eq!(Vec::from_iter(taken), expected, "{text}");
        }
    }

    #[test]
    fn filter_bars_only_what_a_minus_names() {
        let filter = filter("ring -legendary");

        assert_eq!(
            ITEMS.map(|words| filter.bars(words)),
            [false, false, false, false, true, false]
        );
    }
}
