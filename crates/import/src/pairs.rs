//! Finds the columns that go together as names and their amounts: "Skill" and "Skill level", or
//! `stats.stat` and `stats.maxStat`.

use std::cmp::Reverse;

use crate::{
    Table,
    document::words,
    headers::{self, number_in},
    target::{Role, Target},
};

/// What a column of names is called. The likelier come first.
const NAMES: &str = "name stat skill attribute attr characteristic property prop effect affix \
    modifier mod bonus perk ability element type key label id";
/// What a column of amounts is called. The likelier come first.
const AMOUNTS: &str = "amount value val max maximum to level lvl lv points pts rank bonus \
    magnitude min minimum from";
const LEVELS: [&str; 3] = ["level", "lvl", "lv"];
/// Lists of these have names and numbers too, which no wearer gains.
const NOT_GAINED: &str = "condition conditions material materials ingredient ingredients recipe \
    recipes crafting craft drop drops source sources cost costs price prices upgrade upgrades \
    levels items members";
const COMPARISONS: [&str; 4] = ["operator", "op", "comparison", "comparator"];

#[derive(Debug)]
pub struct Pair {
    pub names: usize,
    /// Any of which may be the amounts. The likeliest is first.
    pub amounts: Vec<usize>,
}

/// `is_open` tells the columns that can be part of one.
pub fn find(table: &Table, is_open: &[bool]) -> Vec<Pair> {
    let open = Vec::from_iter((0..table.headers.len()).filter(|at| is_open[*at]));
    let (numbers, texts): (Vec<usize>, Vec<usize>) =
        open.iter().partition(|at| table.is_numeric(**at));
    let (pointers, numbers): (Vec<usize>, Vec<usize>) = numbers
        .iter()
        .partition(|at| headers::is_pointer(&table.headers[**at]));
    let in_list = |at: &&usize| table.lists.contains_key(at);
    let mut candidates =
        Vec::from_iter(texts.iter().chain(pointers.iter().filter(in_list)).copied());
    candidates.retain(|at| !is_not_gained(table, *at) && table.filled(*at).next().is_some());
    candidates.sort_by_key(|at| (pointers.contains(at), rank(table.plain_header(*at), NAMES)));
    let mut pairs = Vec::<Pair>::new();
    for names in candidates {
        let is_free = |at: &usize| pairs.iter().all(|pair| !pair.amounts.contains(at));
        let free = numbers.iter().copied().filter(is_free);
        let mut amounts = Vec::from_iter(free.filter(|at| goes_with(table, names, *at)));
        amounts.sort_by_key(|at| rank(&table.headers[*at], AMOUNTS));
        if !amounts.is_empty() {
            pairs.push(Pair { names, amounts });
        }
    }
    pairs.sort_by_key(|pair| pair.names);
    pairs
}

/// The column that names the amounts in this one.
pub fn partner(table: &Table, targets: &[Target], amounts: usize) -> Option<usize> {
    let header = &table.headers[amounts];
    let is_candidate = |at: &usize| {
        targets[*at].role == Role::Names && table.lists.get(at) == table.lists.get(&amounts)
    };
    let closeness = |at: &usize| {
        let other = &table.headers[*at];
        let shared = header
            .split('.')
            .zip(other.split('.'))
            .take_while(|(own, theirs)| own == theirs);
        let has_same_number = number_in(header) == number_in(other);
        (
            shared.count(),
            has_same_number,
            *at < amounts,
            Reverse(at.abs_diff(amounts)),
        )
    };
    (0..targets.len())
        .filter(is_candidate)
        .max_by_key(closeness)
}

fn goes_with(table: &Table, names: usize, amounts: usize) -> bool {
    let names_header = table.plain_header(names);
    let amounts_header = &table.headers[amounts];
    let has_name_word = rank(names_header, NAMES) < usize::MAX;
    match (table.lists.get(&names), table.lists.get(&amounts)) {
        (Some(list), Some(other)) if list == other => {
            let has_amount_word = rank(last_part(amounts_header), AMOUNTS) < usize::MAX;
            (has_name_word || has_amount_word)
                && names_header.starts_with(parent(amounts_header))
                && !words(names_header)
                    .iter()
                    .any(|word| word.starts_with("desc"))
        }
        (None, None) => {
            let mut stem = plain_words(names_header);
            stem.retain(|word| word != "name");
            let mut rest = plain_words(amounts_header);
            let extends_stem = !stem.is_empty() && stem.iter().all(|word| rest.contains(word));
            rest.retain(|word| !stem.contains(word));
            let is_amount =
                !rest.is_empty() && rest.iter().all(|word| rank(word, AMOUNTS) < usize::MAX);
            let number = number_in(names_header);
            // Beside other figures, a bare "Level" is the item's own.
            let is_item_level = number.is_none()
                && table.headers.len() > 3
                && rest.iter().any(|word| LEVELS.contains(&word.as_str()));
            // "Type" and "Value" are as often a sword and its price.
            let is_stat = rank(last_part(names_header), NAMES) < rank("element", NAMES)
                && (number.is_some() || (names + 1..=names + 2).contains(&amounts));
            is_amount
                && number == number_in(amounts_header)
                && (extends_stem || (is_stat && !is_item_level))
        }
        _ => false,
    }
}

/// Whether the column is part of a recipe, a condition or the like.
pub fn is_not_gained(table: &Table, column: usize) -> bool {
    let is_in_such_list = table.lists.contains_key(&column)
        && parent(&table.headers[column])
            .split('.')
            .any(|part| rank(part, NOT_GAINED) < usize::MAX);
    is_in_such_list || is_beside_comparison(table, column)
}

/// Names, numbers and an operator are conditions.
fn is_beside_comparison(table: &Table, column: usize) -> bool {
    let own = parent(&table.headers[column]);
    !own.is_empty()
        && table.headers.iter().any(|header| {
            parent(header) == own
                && COMPARISONS.contains(&headers::folded(last_part(header)).as_str())
        })
}

/// Where the likeliest word of the header's last part stands among the known.
fn rank(header: &str, known: &str) -> usize {
    let place = |word: &String| known.split(' ').position(|each| each == word);
    let places = plain_words(last_part(header))
        .iter()
        .filter_map(place)
        .min();
    places.unwrap_or(usize::MAX)
}

/// Without the number in "Skill 2".
pub fn unnumbered(header: &str) -> String {
    let letters = header.replace(|letter: char| letter.is_ascii_digit(), "");
    Vec::from_iter(letters.split_whitespace()).join(" ")
}

fn plain_words(header: &str) -> Vec<String> {
    words(&header.replace(|letter: char| letter.is_ascii_digit(), " "))
}

fn parent(header: &str) -> &str {
    header.rfind('.').map_or("", |dot| &header[..=dot])
}

fn last_part(header: &str) -> &str {
    &header[parent(header).len()..]
}

pub fn is_range_end(header: &str) -> bool {
    rank(header, "min minimum max maximum from to") < usize::MAX
}
