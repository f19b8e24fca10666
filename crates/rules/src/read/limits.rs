//! What is checked of a file before its entries are read: its size, and the version that it needs.

use panoply_input::{Fields, Json, PlaceStep, ReadError, text, value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    entry::{self, list, peek_id},
    shared::{Drawn, TagIndex},
};
use crate::{
    Text,
    fields::{Field, GAME, Section, VERSION},
};

const MAX_SOURCES: usize = 50_000;
const MAX_VALUES: usize = 2_000_000;
const MAX_TREE: usize = 5_000;
const MAX_LINKS: usize = 20_000;
/// About what each takes in wasm, once read.
const BYTES_PER_SOURCE: usize = 400;
const BYTES_PER_VALUE: usize = 32;

#[inline(never)]
pub fn check_size(file: &Json) -> Result<(), ReadError> {
    let refuse = |what: String| {
        Err(ReadError::TooLarge(format!(
            "This ruleset has more than {what}."
        )))
    };
    let counted = GAME
        .fields
        .iter()
        .filter_map(|field| Some((field.key, field.most?)));
    for (key, most) in counted.chain([("sets", MAX_SOURCES)]) {
        if list(file, key).len() > most {
            return refuse(format!("{} {key}", with_thousands(most)));
        }
    }
    let inner = |key, inner| {
        list(file, key)
            .iter()
            .flat_map(move |entry| list(entry, inner))
    };
    let plain = ["classes", "items", "mods", "options"]
        .into_iter()
        .flat_map(|key| list(file, key));
    let sources = plain
        .chain(inner("choices", "options"))
        .chain(inner("sets", "bonuses"));
    let source_count = sources.clone().count();
    if source_count > MAX_SOURCES {
        return refuse("50,000 sources: classes, options, items, mods and set bonuses".to_owned());
    }
    for choice in list(file, "choices") {
        if let Some(excess) = excess_of_tree(list(choice, "options")) {
            return refuse(excess.to_owned());
        }
    }
    let empty = list(file, "slots")
        .iter()
        .map(|slot| count_values(slot, "empty"));
    let holders = sources.chain(list(file, "types"));
    let written: usize = holders
        .map(|entry| count_values(entry, "values"))
        .chain(empty)
        .sum();
    let values = written.saturating_add(count_given_values(file));
    if values > MAX_VALUES {
        return refuse("2,000,000 values".to_owned());
    }
    text::make_room_for(source_count * BYTES_PER_SOURCE + values * BYTES_PER_VALUE);
    Ok(())
}

/// The shared options that each choice draws on.
#[inline(never)]
pub fn drawn_options(file: &Json) -> Result<Vec<Drawn>, ReadError> {
    let index = TagIndex::of(file);
    let mut all = Vec::new();
    let mut count = 0;
    for choice in list(file, "choices") {
        let drawn = index.drawn_by(choice);
        count += drawn.len();
        if count > MAX_SOURCES {
            let message =
                "The choices of this ruleset draw on more than 50,000 shared options together.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        all.push(drawn);
    }
    Ok(all)
}

/// What a choice's options have too much of.
fn excess_of_tree(options: &[Json]) -> Option<&'static str> {
    let is_linked = |option| Fields::peek(option, "after").is_some();
    if options.len() > MAX_TREE && options.iter().any(is_linked) {
        Some("5,000 options in one tree")
    } else if has_too_many_pairs(options, "after") {
        Some("20,000 links in one tree")
    } else if has_too_many_pairs(options, "excludes") {
        Some("20,000 exclusions in one choice")
    } else {
        None
    }
}

/// Two options that name each other are one pair.
fn has_too_many_pairs(options: &[Json], key: &str) -> bool {
    let named = options.iter().flat_map(|option| {
        let others = Fields::peek(option, key).map_or(&[][..], |others| {
            value::elements(others).unwrap_or(std::slice::from_ref(others))
        });
        others.iter().map(move |other| (option, other))
    });
    match named.clone().count() {
        count if count <= MAX_LINKS => false,
        count if count > 2 * MAX_LINKS => true,
        _ => {
            let pair = |(option, other)| {
                let mut pair = [peek_id(option), entry::id(other).ok()];
                pair.sort_unstable();
                pair
            };
            named.map(pair).collect::<FxHashSet<_>>().len() > MAX_LINKS
        }
    }
}

/// What a type gives counts once more for each of its items.
fn count_given_values(file: &Json) -> usize {
    let counted = |entry| Some((peek_id(entry)?, count_values(entry, "values")));
    let counts: FxHashMap<Text, usize> = list(file, "types").iter().filter_map(counted).collect();
    if counts.is_empty() {
        return 0;
    }
    let items = list(file, "items").iter().chain(list(file, "unlisted"));
    let words = items.flat_map(|item| ["type", "kind"].map(|key| Fields::peek(item, key)));
    let given = words.filter_map(|word| counts.get(&entry::id(word?).ok()?).copied());
    given.fold(0, usize::saturating_add)
}

/// Each entry of a list by level counts.
fn count_values(entry: &Json, key: &str) -> usize {
    let Some(Json::Object(values)) = Fields::peek(entry, key) else {
        return 0;
    };
    values
        .iter()
        .map(|(_, json)| {
            if let Json::List(all) = json {
                all.len()
            } else {
                1
            }
        })
        .sum()
}

/// "5,000".
fn with_thousands(number: usize) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_thousands(thousands), number % 1_000),
    }
}

/// A key that the file's own version does not have.
pub struct NewerKey {
    pub version: u32,
    pub steps: Vec<PlaceStep>,
}

/// The first of the keys that need the highest version, if the file names an older one.
#[inline(never)]
pub fn newer_key(file: &Json) -> Option<NewerKey> {
    let version = value::whole(Fields::peek(file, "version")?, 1..=i32::MAX).ok()?;
    newer_key_in(file, &GAME, version.unsigned_abs())
}

fn newer_key_in(entry: &Json, section: &Section, mut version: u32) -> Option<NewerKey> {
    let mut newest = None;
    for field in section.fields {
        if version >= VERSION {
            break;
        }
        if field.since > version && Fields::peek(entry, field.key).is_some() {
            version = field.since;
            newest = Some(vec![field.key.into()]);
        }
        let Some(inner) = field
            .entries()
            .filter(|_| Fields::peek(entry, field.key).is_some())
            .filter(|_| latest_version(field) > version)
        else {
            continue;
        };
        for (at, inner_entry) in list(entry, field.key).iter().enumerate() {
            if let Some(found) = newer_key_in(inner_entry, inner, version) {
                version = found.version;
                newest = Some([vec![field.key.into(), at.into()], found.steps].concat());
            }
        }
    }
    newest.map(|steps| NewerKey { version, steps })
}

/// Of the field, and of all that it can hold.
fn latest_version(field: &Field) -> u32 {
    let inner = field.entries().into_iter().flat_map(|inner| inner.fields);
    inner.map(latest_version).fold(field.since, u32::max)
}
