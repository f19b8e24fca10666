//! What a column's header suggests.

use crate::{
    amount::PERCENT,
    document::words,
    target::{Role, Target},
};

/// Headers without their spaces, in lower case. The likelier come first.
const KNOWN: [(Role, &str); 13] = [
    (
        Role::Name,
        "name itemname item title displayname nom nombre nome naam nazwa название 名前 名称",
    ),
    (Role::Id, "id itemid key uid"),
    (Role::Variant, "variant version"),
    (
        Role::Kind,
        "slot equipslot equipmentslot itemslot gearslot kind itemkind category",
    ),
    (
        Role::Type,
        "type itemtype weapontype armortype armourtype subtype typ tipo",
    ),
    (Role::Set, "set setname itemset"),
    (Role::Rarity, "rarity quality"),
    (Role::Unique, "unique isunique"),
    (
        Role::Description,
        "description desc flavor flavour flavortext flavourtext notes note",
    ),
    (Role::Icon, "icon"),
    (Role::Allows, "allows"),
    (Role::When, "when"),
    (Role::Why, "why"),
];
const LEVELS: [&str; 4] = ["level", "lvl", "lv", "ilvl"];
const BEFORE_LEVEL: [&str; 6] = ["min", "minimum", "item", "unlock", "character", "i"];
const DEMANDS: [&str; 9] = [
    "req",
    "reqs",
    "require",
    "required",
    "requires",
    "requirement",
    "requirements",
    "needs",
    "needed",
];
/// Numbers that count rows, and mean nothing for an item.
const COUNTERS: [&str; 6] = ["", "no", "nr", "index", "row", "unnamed0"];

/// The same for any letter case, spacing and punctuation.
pub fn folded(header: &str) -> String {
    header
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The role that the header names, and its rank among that role's names.
pub fn named_role(header: &str) -> Option<(Role, usize)> {
    let header = Some(header)
        .filter(|header| header.len() <= 48)
        .map(folded)?;
    KNOWN
        .iter()
        .find_map(|(role, all)| Some((*role, all.split(' ').position(|known| known == header)?)))
}

pub fn is_name_header(header: &str) -> bool {
    named_role(header).is_some_and(|(role, _)| role == Role::Name)
}

pub fn is_counter(header: &str) -> bool {
    COUNTERS.contains(&folded(header).as_str())
}

/// A header that spells out its place, as an export's do: "values.armor".
pub fn spelt_out(header: &str) -> Option<Target> {
    Target::from_path(header).filter(|target| target.role.has_key())
}

/// The words for what a header such as "Req. Str" requires.
pub fn required(header: &str) -> Option<Vec<String>> {
    let mut words = words(header);
    let count = words.len();
    words.retain(|word| !DEMANDS.contains(&word.as_str()));
    let mut rest = words
        .iter()
        .map(String::as_str)
        .filter(|word| !BEFORE_LEVEL.contains(word));
    match (rest.next(), rest.next()) {
        (Some(word), None) if LEVELS.contains(&word) => Some(vec!["level".to_owned()]),
        _ => (words.len() < count && !words.is_empty()).then_some(words),
    }
}

/// "Weight" and "kg" for "Weight (kg)". A longer word in brackets, as in "Damage (fire)", is no unit.
pub fn split_unit(header: &str) -> (&str, &str) {
    let inside = header
        .strip_suffix([')', ']'])
        .and_then(|start| start.rsplit_once(['(', '[']));
    let is_unit = |unit: &str| {
        [
            "%", "kg", "g", "lb", "lbs", "s", "ms", "sec", "m", "ft", "gp", "gold", "ticks", "/s",
        ]
        .contains(&unit)
    };
    match inside.filter(|(_, unit)| is_unit(unit)) {
        Some((name, unit)) => (name.trim(), unit),
        None => header
            .strip_suffix('%')
            .map_or((header, ""), |name| (name.trim(), PERCENT)),
    }
}
