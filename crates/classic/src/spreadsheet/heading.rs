//! What one cell of a header says: its column, and the unit of the numbers under it.

use panoply_input::text::narrow;

use super::columns::{
    self, COLUMNS, DAMAGE, DEXTERITY, INTELLIGENCE, KIND, LEVEL, MAGIC, RARITY, SPEED, STRENGTH,
};

/// In bytes. Longer text is prose.
const MAX_LENGTH: usize = 96;
/// No column's name has more.
const MAX_NAME_WORDS: usize = 3;
/// In some games this is the required level, and in others a measure of power.
const ITEM_LEVELS: &str = "itemlevel itemlvl itemlv ilvl ilevel";
/// Words that put numbers on another scale.
const UNITS: &str = "% percent percentage pct per tick ticks frame frames turn turns round rounds \
    s sec secs second seconds ms msec milliseconds apm rpm hz dps x multiplier k 000 000s 1000s \
    x10 x100 x1000 hundreds thousand thousands millions tenths hundredths";
/// Words in brackets that change nothing.
const REMARKS: &str = "in base optional required weapon weapons only";

/// What a header's own words say about the numbers under it.
#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    Plain,
    /// Probably the column that it is taken for. The user is told.
    Assumed,
    /// The time between attacks, in units of which a second has this many.
    Interval(f64),
    PerMinute,
    /// A unit that cannot be converted.
    Foreign,
}

impl Sense {
    /// Of two headers for one column, that of the lower rank is read.
    pub fn rank(self) -> u8 {
        match self {
            Self::Plain => 0,
            Self::Assumed | Self::Interval(_) | Self::PerMinute => 1,
            Self::Foreign => 2,
        }
    }

    /// The number in the column's own unit. Zero stays, since it marks a cell that does not apply.
    pub fn convert(self, number: f64) -> f64 {
        match self {
            Self::Interval(second) if number != 0.0 => second / number,
            Self::PerMinute => number / 60.0,
            _ => number,
        }
    }
}

/// The index in [`COLUMNS`] that a header names, and in what sense.
pub fn read(header: &str) -> Option<(usize, Sense)> {
    let header = header.trim_start_matches("attributes.");
    let all = Some(words(header)).filter(|words| !words.is_empty())?;
    let letters = all.concat();
    if let Some(column) = columns::named(&letters) {
        return Some((column, Sense::Plain));
    }
    let bracket = header
        .find(['(', '[', '（', '［'])
        .map(|at| words(&header[..at]).len());
    (1..=all.len().min(MAX_NAME_WORDS)).rev().find_map(|count| {
        let (name, rest) = all.split_at(count);
        let name = &letters[..name.iter().map(String::len).sum()];
        let is_item_level = is_among(name, ITEM_LEVELS);
        let column = if is_item_level {
            LEVEL
        } else {
            columns::named(name)?
        };
        let unit = rest.iter().find(|word| *word != "in");
        let is_unit = COLUMNS[column].is_number && unit.is_some_and(|unit| is_among(unit, UNITS));
        if !(rest.is_empty() || is_unit || bracket == Some(count)) || is_other_thing(column, rest) {
            return None;
        }
        Some(match sense(column, rest) {
            Sense::Plain if is_item_level => (column, Sense::Assumed),
            sense => (column, sense),
        })
    })
}

/// `words` are those after the column's name.
fn sense(column: usize, words: &[String]) -> Sense {
    let words = words.iter().map(|word| match word.as_str() {
        "sec" | "secs" | "second" | "seconds" => "s",
        "msec" | "milliseconds" => "ms",
        "minute" => "min",
        "attack" | "attacks" | "atk" | "hits" | "swing" | "swings" => "hit",
        word => word,
    });
    let words: Vec<&str> = words.filter(|word| !is_among(word, REMARKS)).collect();
    match (column, words.as_slice()) {
        (_, []) | (DAMAGE | MAGIC, ["per", "hit"]) => Sense::Plain,
        (SPEED, ["aps" | "hz"] | ["per", "s"] | ["hit" | "1", "per", "s"]) => Sense::Plain,
        (SPEED, ["apm" | "rpm"] | ["per", "min"] | ["hit", "per", "min"]) => Sense::PerMinute,
        (SPEED, ["s"] | ["s", "per" | "a" | "between", "hit"]) => Sense::Interval(1.0),
        (SPEED, ["ms"] | ["ms", "per" | "a" | "between", "hit"]) => Sense::Interval(1_000.0),
        // Games give speed in too many ways for any other word to be passed over.
        (SPEED, _) => Sense::Foreign,
        _ if COLUMNS[column].is_number && words.iter().any(|word| is_among(word, UNITS)) => {
            Sense::Foreign
        }
        _ => Sense::Assumed,
    }
}

/// The column that an unknown header is a slip of the hand away from.
pub fn misspelt(header: &str) -> Option<usize> {
    let header = header.trim().to_ascii_lowercase();
    let is_near = |name: &str| {
        let allowed = if name.len() > 6 { 2 } else { 1 };
        header.len() < 32 && strsim::osa_distance(&header, name) <= allowed
    };
    // "Bind" is no slip for "kind", which nothing needs.
    COLUMNS[..KIND].iter().position(|column| {
        let is_short_form = |word: &&str| column.header.ends_with(*word);
        is_near(column.header)
            || ["level", "speed"]
                .into_iter()
                .filter(is_short_form)
                .any(is_near)
    })
}

/// The column whose values an unknown header, such as "Unlock level", may well stand over.
pub fn resembled(header: &str) -> Option<usize> {
    let words = words(header);
    let has = |any: &str| words.iter().any(|word| is_among(word, any));
    let signs = [
        (
            LEVEL,
            has("level levels lvl lv ilvl reqlevel minlevel levelreq lvlreq reqlvl minlvl"),
        ),
        (
            MAGIC,
            has("magic magical mag spell") && has("damage dmg power attack atk"),
        ),
        (SPEED, has("speed spd aps delay cooldown interval swing")),
        (DAMAGE, has("damage dmg dps attack atk")),
        (STRENGTH, has("strength str")),
        (DEXTERITY, has("dexterity dex")),
        (INTELLIGENCE, has("intelligence int intellect")),
        (RARITY, has("rarity")),
    ];
    let (column, _) = signs.into_iter().find(|(_, is_shown)| *is_shown)?;
    (!is_other_thing(column, &words)).then_some(column)
}

/// "Max level" is no required level, and "Required strength" is no bonus.
fn is_other_thing(column: usize, words: &[String]) -> bool {
    let signs = match column {
        LEVEL => "max maximum cap",
        DAMAGE | MAGIC => "type resist resistance reduction taken defence defense",
        STRENGTH | DEXTERITY | INTELLIGENCE => {
            "req required requirement needed min minimum scaling"
        }
        _ => return false,
    };
    words.iter().any(|word| is_among(word, signs))
}

fn is_among(word: &str, words: &str) -> bool {
    words
        .as_bytes()
        .split(|byte| *byte == b' ')
        .any(|each| each == word.as_bytes())
}

/// In lower case, without stray punctuation. "atkSpeed (1/s)" is atk, speed, 1, per and s.
fn words(header: &str) -> Vec<String> {
    if header.len() > MAX_LENGTH {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut previous = ' ';
    for each in header.chars().map(narrow) {
        match each {
            '/' => spaced += " per ",
            '%' => spaced += " % ",
            '×' => spaced += " x ",
            '_' | '-' | '.' | ',' | ':' | '*' | '+' | '#' | '(' | ')' | '[' | ']' => {
                spaced.push(' ')
            }
            '\u{FEFF}' | '\u{200B}' => {}
            _ => {
                if previous.is_ascii_lowercase() && each.is_ascii_uppercase() {
                    spaced.push(' ');
                }
                spaced.push(each.to_ascii_lowercase());
            }
        }
        previous = each;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
