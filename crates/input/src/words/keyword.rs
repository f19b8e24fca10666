//! Closed sets of values that are written as words, and the phrases made from them.

use strum::{VariantArray, VariantNames};

/// An enum whose variants are each written as a word. Deriving strum's `VariantArray` and
/// `VariantNames` makes one.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every variant, in declaration order.
    const ALL: &'static [Self];
    /// The word for each of [`Self::ALL`].
    const IDS: &'static [&'static str];

    /// Its place in [`Self::ALL`]. This searches, so hot loops cast with `as usize`.
    fn index(self) -> usize {
        Self::ALL
            .iter()
            .position(|each| *each == self)
            .expect("ALL holds every variant")
    }

    fn id(self) -> &'static str {
        Self::IDS[self.index()]
    }

    fn label(self) -> String {
        capitalized(self.id())
    }

    fn ids(values: &[Self]) -> Vec<&'static str> {
        values.iter().map(|value| value.id()).collect()
    }
}

impl<K: Copy + PartialEq + VariantArray + VariantNames> Keyword for K {
    const ALL: &'static [Self] = <K as VariantArray>::VARIANTS;
    const IDS: &'static [&'static str] = <K as VariantNames>::VARIANTS;
}

pub fn capitalized(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

/// "axe, hammer or sword", for the conjunction "or".
pub fn join_words(words: &[&str], conjunction: &str) -> String {
    match words {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// "1 item", "2 classes", "3 enemies".
pub fn count(number: usize, noun: &str) -> String {
    let (stem, ending) = match noun.strip_suffix('y') {
        _ if number == 1 => (noun, ""),
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => (stem, "ies"),
        _ if noun.ends_with('s') => (noun, "es"),
        _ => (noun, "s"),
    };
    format!("{number} {stem}{ending}")
}

/// "+5", "−2".
pub fn signed(value: i32) -> String {
    let sign = if value < 0 { '−' } else { '+' };
    format!("{sign}{}", value.unsigned_abs())
}

/// "attack speed" for "attackSpeed".
pub fn split_at_capitals(id: &str) -> String {
    let mut words = String::new();
    for (before, letter) in [' '].into_iter().chain(id.chars()).zip(id.chars()) {
        words.extend((letter.is_uppercase() && before.is_lowercase()).then_some(' '));
        words.extend(letter.to_lowercase());
    }
    words
}
