//! Writes items as CSV.

use panoply_input::{number::show, words::Keyword};

use super::{
    columns::{COLUMNS, KIND},
    needs_guard,
};
use crate::{Attribute, Item, ItemKind};

const EXAMPLE_ROWS: &str = "\
Dawn Sword,weapon,sword,3,12,1.25,,,,,uncommon\r
Ember Wand,weapon,wand,5,7,1.5,14,,,,rare\r
Dented Helm,head,plate,1,,,,2,-1,0,common\r
";

/// With a byte-order mark, without which Excel takes UTF-8 for Windows-1252.
fn header() -> String {
    let headers: Vec<&str> = COLUMNS[..KIND].iter().map(|column| column.header).collect();
    format!("\u{FEFF}{}\r\n", headers.join(","))
}

/// A sheet to start from.
pub fn template() -> String {
    header() + EXAMPLE_ROWS
}

/// A cell that cannot run as a formula.
pub fn name_cell(name: &str) -> String {
    let guard = if needs_guard(name) { "'" } else { "" };
    // Always quoted, so that no choice of delimiter can start a new cell inside a name.
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}

/// CSV that reads back as the same items, and in which no name can run as a formula.
pub fn write<'a>(items: impl Iterator<Item = &'a Item>) -> String {
    let mut text = header();
    for item in items {
        let name = name_cell(item.name());
        let numbers = match item.kind {
            ItemKind::Weapon(weapon) => {
                let magic = (weapon.magic_damage > 0.0).then(|| show(weapon.magic_damage));
                let damage = show(weapon.damage);
                let speed = show(weapon.attack_speed);
                format!("{damage},{speed},{},,,", magic.unwrap_or_default())
            }
            ItemKind::Armor(armor) => Attribute::ALL.iter().fold(",,".to_owned(), |cells, each| {
                format!("{cells},{}", armor.bonuses.get(*each))
            }),
        };
        let slot = item.slot().id();
        let item_type = item.type_id();
        let rarity = item.rarity.id();
        let level = item.required_level;
        text += &format!("{name},{slot},{item_type},{level},{numbers},{rarity}\r\n");
    }
    text
}
