//! What a column's header suggests.

use crate::{
    amount::PERCENT,
    document::words,
    list::KEY,
    target::{Role, Target},
};

/// Headers without their spaces, in lower case. The likelier come first.
const KNOWN: [(Role, &str); 21] = [
    (
        Role::Name,
        "name itemname item title displayname nom nombre nome naam nazwa название 名前 名称",
    ),
    (Role::Id, "id itemid key uid"),
    (Role::Variant, "variant version"),
    (
        Role::Kind,
        "slot equipslot equipmentslot itemslot gearslot slottype bodypart kind itemkind category",
    ),
    (
        Role::Type,
        "type itemtype weapontype armortype armourtype subtype typ tipo",
    ),
    (
        Role::Set,
        "setid set setname itemset itemsetid armorset armorsetname",
    ),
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
    (Role::Sockets, "sockets"),
    (Role::Fits, "fits goeson appliesto"),
    (Role::Into, "into"),
    (Role::Group, "group"),
    (Role::Times, "times ranks maxrank maxranks"),
    (Role::Cost, "cost pointcost"),
    (Role::After, "after prerequisite prerequisites parent"),
    (
        Role::Members,
        "items itemids members equipmentids itemsid itemsname",
    ),
];
/// Among the names of a kind, those before this one can mean nothing else.
const FIRST_LOOSE_KIND: usize = 9;
const PIECES: &str = "pieces piece pcs pc numpieces piececount piecesrequired requiredpieces \
    itemcount numitems itemsworn";
/// What a set's list of tiers is called, and what the number of pieces is called inside it.
const TIERS: [&str; 6] = [
    "bonus",
    "bonuses",
    "setbonus",
    "setbonuses",
    "tiers",
    "effects",
];
const COUNTS: [&str; 6] = [KEY, "count", "required", "items", "threshold", "num"];
/// The last words of headers whose numbers only point at something.
const POINTERS: [&str; 9] = [
    "id", "ids", "uid", "guid", "uuid", "hash", "index", "icon", "order",
];
const ATTRIBUTES: &str = "level lvl lv str dex int con wis cha agi vit fai arc strength dexterity \
    intelligence";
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
    let header = Some(header).filter(|header| header.len() <= 48)?;
    // "slot.name" is the slot.
    let owner = header.strip_suffix(".name").and_then(named_role);
    owner.or_else(|| known_role(&folded(header)))
}

fn known_role(header: &str) -> Option<(Role, usize)> {
    KNOWN
        .iter()
        .find_map(|(role, all)| Some((*role, all.split(' ').position(|known| known == header)?)))
}

pub fn is_name_header(header: &str) -> bool {
    named_role(header).is_some_and(|(role, _)| role == Role::Name)
}

pub fn is_slot_header(header: &str) -> bool {
    named_role(header).is_some_and(|(role, rank)| role == Role::Kind && rank < FIRST_LOOSE_KIND)
}

/// "id", "dofusID", "item_id".
pub fn is_id_like(header: &str) -> bool {
    words(header).last().is_some_and(|word| word == "id")
}

pub fn is_pointer(header: &str) -> bool {
    words(header)
        .last()
        .is_some_and(|word| POINTERS.contains(&word.as_str()))
}

/// Whether it is over the numbers of pieces that a set's bonuses take, or names such a number.
pub fn is_pieces(header: &str) -> bool {
    let (list, last) = header.rsplit_once('.').unwrap_or(("", header));
    let letters = folded(last).replace(|letter: char| letter.is_ascii_digit(), "");
    PIECES.split(' ').any(|known| known == letters)
        || (TIERS.contains(&folded(list).as_str()) && COUNTS.contains(&letters.as_str()))
}

/// The first whole number in it: 3 for "3 pieces".
pub fn number_in(text: &str) -> Option<usize> {
    let mut runs = text.split(|letter: char| !letter.is_ascii_digit());
    runs.find(|run| !run.is_empty())?.parse().ok()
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
    let mut words = Vec::from_iter(words(header).iter().flat_map(|word| parted(word)));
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

/// Whether it says that something is needed, as "Req. level" does and "Level" does not.
pub fn is_demand(header: &str) -> bool {
    let mut words = words(header).into_iter().flat_map(|word| parted(&word));
    words.any(|word| DEMANDS.contains(&word.as_str()))
}

/// "req" and "str" for "reqstr", and the word itself for any other.
fn parted(word: &str) -> Vec<String> {
    let parts = DEMANDS.iter().find_map(|demand| {
        let rest = word.strip_prefix(demand).or(word.strip_suffix(demand))?;
        ATTRIBUTES
            .split(' ')
            .any(|known| known == rest)
            .then_some([*demand, rest])
    });
    parts.map_or_else(
        || vec![word.to_owned()],
        |parts| parts.map(str::to_owned).into(),
    )
}

/// "Weight" and "kg" for "Weight (kg)". A longer word in brackets, as in "Damage (fire)", is no unit.
pub fn split_unit(header: &str) -> (&str, &str) {
    let inside = header
        .strip_suffix([')', ']', '）'])
        .and_then(|start| start.rsplit_once(['(', '[', '（']));
    let is_unit = |unit: &str| {
        [
            "%", "kg", "g", "lb", "lbs", "s", "ms", "sec", "m", "ft", "gp", "gold", "ticks", "/s",
        ]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(unit))
    };
    match inside.filter(|(_, unit)| is_unit(unit)) {
        Some((name, unit)) => (name.trim(), unit),
        None => header
            .strip_suffix('%')
            .map_or((header, ""), |name| (name.trim(), PERCENT)),
    }
}
