//! Readers for single values: words, names, numbers and lists.

use std::ops::RangeInclusive;

use crate::{
    Fields, Json, Read, ReadError, invalid, nest, nest_at,
    number::{self, DecimalMark},
    text::narrow,
    words::{Keyword, Name, join_words},
};

/// No key or word is nearly this long, and comparing longer text would only waste time.
const MAX_WORD: usize = 48;
/// In bytes, with the spaces and dashes that do not count.
const MAX_PADDED_WORD: usize = 128;

/// A user's text in quotes, shortened to fit in a message.
pub fn quote(text: &str) -> String {
    let text = text.trim();
    let short: String = text.chars().take(MAX_WORD).collect();
    let more = if short.len() < text.len() { "…" } else { "" };
    format!("\"{short}{more}\"")
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let kept = text
        .chars()
        .map(narrow)
        .filter(|letter| !(letter.is_whitespace() || matches!(letter, '_' | '-')));
    kept.map(|letter| letter.to_ascii_lowercase())
}

/// Where `text` is among `words`, whatever its letter case, spacing, dashes and underscores.
pub fn find_word(text: &str, words: &[&str]) -> Option<usize> {
    if text.len() > MAX_PADDED_WORD {
        return None;
    }
    let exact = words.iter().position(|word| *word == text);
    exact.or_else(|| {
        words
            .iter()
            .position(|word| letters(word).eq(letters(text)))
    })
}

/// The word that `text` was probably meant for: a slip of the hand away, or a short or long form.
pub fn nearest<'a>(text: &str, words: &[&'a str]) -> Option<&'a str> {
    if text.len() > MAX_PADDED_WORD {
        return None;
    }
    let text: String = letters(text).take(MAX_WORD).collect();
    let near = words.iter().filter_map(|word| {
        let plain: String = letters(word).collect();
        // Two changes make any short word of another: "axe" of "mace", "head" of "hand".
        let allowed = if text.len().min(plain.len()) > 5 {
            2
        } else {
            1
        };
        let is_form = (text.len() >= 3 && plain.starts_with(&text))
            || (text.len() >= 5 && plain.ends_with(&text))
            || (plain.len() >= 3 && (text.starts_with(&plain) || text.ends_with(&plain)));
        // Counting letters is far quicker than the distance, and rules out most of a long list.
        match (unshared_letters(&text, &plain) <= 2 * allowed)
            .then(|| strsim::osa_distance(&text, &plain))
        {
            Some(distance) if distance <= allowed => Some((*word, distance)),
            _ => is_form.then_some((*word, 3)),
        }
    });
    near.min_by_key(|(_, distance)| *distance)
        .map(|(word, _)| word)
}

/// At most the number of letters that one has and the other lacks. One change makes at most two.
fn unshared_letters(first: &str, second: &str) -> usize {
    let mut surplus = [0_isize; 64];
    first
        .chars()
        .for_each(|letter| surplus[letter as usize % 64] += 1);
    second
        .chars()
        .for_each(|letter| surplus[letter as usize % 64] -= 1);
    surplus.iter().map(|count| count.unsigned_abs()).sum()
}

/// Says that `text` is none of `words`, with a near one if there is any, and the whole choice.
pub fn not_among(text: &str, what: &str, words: &[&str]) -> String {
    let hint = nearest(text, words).map(|word| format!(" Did you mean \"{word}\"?"));
    let hint = hint.unwrap_or_default();
    let choice = join_words(words, "or");
    format!("{} is not {what}.{hint} Use {choice}.", quote(text))
}

pub fn expected<T>(what: &str, found: &Json) -> Read<T> {
    invalid(format!("Expected {what}, but found {}.", describe(found)))
}

fn describe(json: &Json) -> String {
    match json {
        Json::Null => "nothing".to_owned(),
        Json::Bool(value) => value.to_string(),
        Json::Number(value) if value.is_finite() => number::show(*value),
        Json::Number(_) => "a number that is not finite".to_owned(),
        Json::Text(text) => quote(text),
        Json::List(_) => "a list".to_owned(),
        Json::Object(_) => "an object".to_owned(),
    }
}

pub fn text(json: &Json) -> Read<&str> {
    match json {
        Json::Text(text) => Ok(text),
        other => expected("text", other),
    }
}

pub fn name(json: &Json) -> Read<Name> {
    Name::new(text(json)?).or_else(|error| invalid(error.to_string()))
}

/// The position of the value among `words`. `what` is what they are: "a slot".
pub fn word(json: &Json, what: &str, words: &[&str]) -> Read<usize> {
    let text = text(json)?;
    find_word(text, words).map_or_else(|| invalid(not_among(text, what, words)), Ok)
}

pub fn keyword<K: Keyword>(json: &Json, what: &str) -> Read<K> {
    word(json, what, K::IDS).map(|index| K::ALL[index])
}

/// Some of `known`, in its order and each once, so that equal sets are written alike.
pub fn ids(json: &Json, what: &str, known: &[&str]) -> Read<Vec<String>> {
    let listed = list(json, |json| word(json, what, known))?;
    let chosen = known
        .iter()
        .enumerate()
        .filter(|(index, _)| listed.contains(index));
    Ok(chosen.map(|(_, id)| (*id).to_owned()).collect())
}

pub fn id(json: &Json) -> Read<&str> {
    let id = text(json)?;
    let is_plain = id
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if is_plain && (1..=40).contains(&id.len()) {
        return Ok(id);
    }
    expected("an id of up to 40 letters, digits and dashes", json)
}

pub fn flag(json: &Json) -> Read<bool> {
    match json {
        Json::Bool(flag) => Ok(*flag),
        Json::Text(_) => word(json, "a truth value", &["true", "false"]).map(|index| index == 0),
        other => expected("true or false", other),
    }
}

pub fn number(json: &Json) -> Read<f64> {
    match json {
        Json::Number(value) => Ok(*value),
        Json::Text(text) => number::parse(text, DecimalMark::LikelyPoint)
            .or_else(|error| invalid(error.to_string())),
        other => expected("a number", other),
    }
}

pub fn decimal(json: &Json, range: RangeInclusive<f64>) -> Read<f64> {
    match number(json)? {
        // Adding zero turns −0 into 0.
        value if range.contains(&value) => Ok(value + 0.0),
        value => {
            let low = number::show(*range.start());
            let high = number::show(*range.end());
            expected(
                &format!("a number from {low} to {high}"),
                &Json::Number(value),
            )
        }
    }
}

pub fn whole(json: &Json, range: RangeInclusive<i32>) -> Read<i32> {
    match number(json)? {
        value if f64::from(value as i32) == value && range.contains(&(value as i32)) => {
            Ok(value as i32)
        }
        value => {
            let what = format!("a whole number from {} to {}", range.start(), range.end());
            expected(&what, &Json::Number(value))
        }
    }
}

/// Of a game's rules.
pub fn edition(json: &Json) -> Read<u32> {
    whole(json, 1..=999).map(i32::unsigned_abs)
}

pub fn elements(json: &Json) -> Read<&[Json]> {
    match json {
        Json::List(values) => Ok(values),
        other => expected("a list", other),
    }
}

/// Checks a list's length before any element is read. `what` is what it holds: "enemies".
pub fn counted(json: &Json, lengths: RangeInclusive<usize>, what: &str) -> Read<()> {
    let length = elements(json)?.len();
    let (least, most) = lengths.into_inner();
    match (least..=most).contains(&length) {
        true => Ok(()),
        false if least == most => invalid(format!("Expected {most} {what}, but found {length}.")),
        false => invalid(format!(
            "Expected {least} to {most} {what}, but found {length}."
        )),
    }
}

/// Reads every element of a list, and stops at the first that is wrong.
pub fn list<T>(json: &Json, read: impl Fn(&Json) -> Read<T>) -> Read<Vec<T>> {
    let mut values = Vec::new();
    for (index, element) in elements(json)?.iter().enumerate() {
        values.push(read(element).map_err(|problems| nest_at(index, problems))?);
    }
    Ok(values)
}

/// Runs before any other check, since a newer file's unknown keys are not mistakes.
pub fn check_version(json: &Json, newest: u32) -> Result<(), ReadError> {
    let Some(version) = Fields::peek(json, "version") else {
        return Ok(());
    };
    match whole(version, 1..=i32::MAX)
        .map_err(|problems| nest("version", problems))?
        .unsigned_abs()
    {
        version if version > newest => Err(ReadError::NewerVersion(version)),
        _ => Ok(()),
    }
}
