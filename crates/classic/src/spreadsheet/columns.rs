//! The columns of an item sheet, and the names that people give them.

use std::sync::LazyLock;

use panoply_input::{value, words::Keyword};

use crate::{ArmorType, WeaponType};

pub struct ItemColumn {
    /// The header that Panoply writes, and names in messages.
    pub header: &'static str,
    /// The place of the value in an item.
    pub place: &'static str,
    /// Other headers, separated by commas.
    aliases: &'static str,
    pub is_number: bool,
}

const fn text(header: &'static str, aliases: &'static str) -> ItemColumn {
    ItemColumn {
        header,
        place: header,
        aliases,
        is_number: false,
    }
}

const fn number(header: &'static str, place: &'static str, aliases: &'static str) -> ItemColumn {
    ItemColumn {
        header,
        place,
        aliases,
        is_number: true,
    }
}

pub const NAME: usize = 0;
pub const SLOT: usize = 1;
pub const TYPE: usize = 2;
pub const LEVEL: usize = 3;
pub const DAMAGE: usize = 4;
pub const SPEED: usize = 5;
pub const MAGIC: usize = 6;
pub const STRENGTH: usize = 7;
pub const DEXTERITY: usize = 8;
pub const INTELLIGENCE: usize = 9;
pub const RARITY: usize = 10;
pub const KIND: usize = 11;

/// In the order of an export. The last is read but not written, since the type implies it.
pub const COLUMNS: [ItemColumn; 12] = [
    text("name", "item,item name,title"),
    text("slot", "item slot,equip slot,equipment slot,gear slot"),
    text(
        "type",
        "item type,weapon type,armor type,armour type,subtype",
    ),
    number(
        "required level",
        "requiredLevel",
        "level,lvl,lv,req level,req lvl,level req,level required,level requirement,min level,minimum level",
    ),
    number("damage", "damage", "dmg,base damage,weapon damage"),
    number(
        "attack speed",
        "attackSpeed",
        "speed,spd,aps,atk speed,atk spd,attacks per second,attacks per s,attacks per sec",
    ),
    number(
        "magic damage",
        "magicDamage",
        "magic,magic dmg,spell damage,damage magic",
    ),
    number(
        "strength",
        "attributes.strength",
        "str,str bonus,strength bonus",
    ),
    number(
        "dexterity",
        "attributes.dexterity",
        "dex,dex bonus,dexterity bonus",
    ),
    number(
        "intelligence",
        "attributes.intelligence",
        "int,int bonus,intelligence bonus",
    ),
    text("rarity", "quality"),
    text("kind", ""),
];

/// Every header and alias without its spaces, with its index in [`COLUMNS`].
static NAMES: LazyLock<Vec<(String, usize)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (index, column) in COLUMNS.iter().enumerate() {
        let all = column.aliases.split_terminator(',').chain([column.header]);
        names.extend(all.map(|name| (name.replace(' ', ""), index)));
    }
    names
});

/// The index in [`COLUMNS`] of a name, given in lower case and without spaces.
pub fn named(letters: &str) -> Option<usize> {
    NAMES
        .iter()
        .find(|(name, _)| name == letters)
        .map(|(_, column)| *column)
}

pub fn is_item_type(cell: &str) -> bool {
    [WeaponType::IDS, ArmorType::IDS]
        .iter()
        .any(|types| value::find_word(cell, types).is_some())
}
