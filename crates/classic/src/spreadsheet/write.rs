//! Writes items as CSV.

use panoply_input::{
    csv::{CsvCell, CsvWriter},
    words::Keyword,
};

use super::columns::{COLUMNS, KIND};
use crate::{Attribute, Item, ItemKind};

const EXAMPLE_ROWS: &str = "\
Dawn Sword,weapon,sword,3,12,1.25,,,,,uncommon\r
Ember Wand,weapon,wand,5,7,1.5,14,,,,rare\r
Dented Helm,head,plate,1,,,,2,-1,0,common\r
";

/// A sheet to start from.
pub fn template() -> String {
    write([].iter()) + EXAMPLE_ROWS
}

/// CSV that reads back as the same items, and in which no name can run as a formula.
pub fn write<'a>(items: impl Iterator<Item = &'a Item>) -> String {
    let mut sheet = CsvWriter::for_download();
    let headers = COLUMNS[..KIND].iter().map(|column| column.header);
    sheet.add_row(&Vec::from_iter(headers.map(CsvCell::word)));
    for item in items {
        sheet.add_row(&row(item));
    }
    sheet.finish()
}

fn row(item: &Item) -> Vec<CsvCell> {
    let mut cells = vec![
        CsvCell::name(item.name()),
        CsvCell::word(item.slot().id()),
        CsvCell::word(item.type_id()),
        CsvCell::number(item.required_level.into()),
    ];
    match item.kind {
        ItemKind::Weapon(weapon) => {
            cells.push(CsvCell::number(weapon.damage));
            cells.push(CsvCell::number(weapon.attack_speed));
            cells.push(match weapon.magic_damage > 0.0 {
                true => CsvCell::number(weapon.magic_damage),
                false => CsvCell::EMPTY,
            });
            cells.extend([CsvCell::EMPTY; 3]);
        }
        ItemKind::Armor(armor) => {
            cells.extend([CsvCell::EMPTY; 3]);
            for attribute in Attribute::ALL {
                cells.push(CsvCell::number(armor.bonuses.get(*attribute).into()));
            }
        }
    }
    cells.push(CsvCell::word(item.rarity.id()));
    cells
}
