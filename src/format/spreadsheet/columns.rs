//! The columns of an item sheet, and the headers that people give them.

use crate::reader::value;

pub struct Column {
    /// The header that Panoply writes, and names in messages.
    pub header: &'static str,
    /// The place of the value in an item.
    pub place: &'static str,
    /// Other headers, separated by commas.
    aliases: &'static str,
    pub is_number: bool,
}

const fn text(header: &'static str, aliases: &'static str) -> Column {
    Column { header, place: header, aliases, is_number: false }
}

const fn number(header: &'static str, place: &'static str, aliases: &'static str) -> Column {
    Column { header, place, aliases, is_number: true }
}

pub const NAME: usize = 0;
pub const SLOT: usize = 1;
pub const TYPE: usize = 2;
pub const KIND: usize = 11;

/// In the order of an export. The last is read but not written, since the type implies it.
pub const COLUMNS: [Column; 12] = [
    text("name", "item,item name,title"),
    text("slot", "item slot,equip slot,equipment slot,gear slot"),
    text("type", "item type,weapon type,armor type,armour type,subtype"),
    number(
        "required level",
        "requiredLevel",
        "level,lvl,lv,req level,req lvl,level req,level required,level requirement,min level,minimum level",
    ),
    number("damage", "damage", "dmg,base damage,weapon damage"),
    number(
        "attack speed",
        "attackSpeed",
        "speed,spd,aps,atk speed,atk spd,attacks per second,attacks/s,attacks/sec",
    ),
    number("magic damage", "magicDamage", "magic,magic dmg,spell damage"),
    number("strength", "attributes.strength", "str,str bonus,strength bonus"),
    number("dexterity", "attributes.dexterity", "dex,dex bonus,dexterity bonus"),
    number("intelligence", "attributes.intelligence", "int,int bonus,intelligence bonus"),
    text("rarity", "quality"),
    text("kind", ""),
];

/// The index in [`COLUMNS`] of a header. A unit in brackets and stray punctuation do not matter.
pub fn find(header: &str) -> Option<usize> {
    if header.len() > 64 {
        return None;
    }
    let header = header.trim_start_matches("attributes.");
    let header = header.split(['(', '[']).next().unwrap_or_default();
    let header = header.replace(['.', ':', '*', '+', '#', '\u{FEFF}', '\u{200B}'], "");
    COLUMNS.iter().position(|column| {
        let mut names = column.aliases.split(',').chain([column.header]);
        names.any(|name| !name.is_empty() && value::find_word(&header, &[name]).is_some())
    })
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
        is_near(column.header) || ["level", "speed"].into_iter().filter(is_short_form).any(is_near)
    })
}
