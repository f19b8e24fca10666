//! Tells the figures that add up over a hero's gear from those that describe one item.

use rustc_hash::FxHashSet;

use crate::{
    Table, amount,
    document::words,
    headers::split_unit,
    slot_words::{is_weapon, is_worn},
};

/// These never add up.
const DESCRIPTIVE: &str = "tier rarity quality grade rank stars durability level lvl ilvl year \
    patch stack stacksize sockets slots width height length size upgrade upgrades";
/// These are a weapon's own, but a bonus on what is worn.
const HANDLING: &str = "speed range reach delay cooldown interval aps rpm firerate reload \
    magazine mag clip ammo capacity hands handed recoil spread velocity dps";
/// Two weapons' are not struck at once.
const DAMAGE: &str = "damage dmg";

/// `kinds` is the column that has the items' kinds.
pub fn is_own_figure(table: &Table, column: usize, kinds: Option<usize>) -> bool {
    let header = words(split_unit(&table.headers[column]).0);
    let is_among = |known: &str| {
        known
            .split(' ')
            .any(|known| header.iter().any(|word| word == known))
    };
    let is_last_among = |known: &str| {
        known
            .split(' ')
            .any(|known| header.last().is_some_and(|word| word == known))
    };
    if is_last_among(DESCRIPTIVE) {
        return true;
    }
    let is_bonus =
        is_among("bonus bonuses") || table.filled(column).any(|cell| cell.starts_with('+'));
    if is_bonus || !(is_among(HANDLING) || is_among(DAMAGE)) {
        return false;
    }
    let holders = table.rows.iter().filter(|row| {
        row.filled(column)
            .is_some_and(|cell| amount::mark(cell) != Some(false))
    });
    let holders = Vec::from_iter(holders.map(|row| {
        let kind = kinds.and_then(|kinds| row.filled(kinds));
        kind.or(row.group.as_deref()).unwrap_or(&table.name)
    }));
    let distinct = FxHashSet::from_iter(holders.iter().copied());
    let worn = FxHashSet::from_iter(distinct.iter().filter(|kind| is_worn(kind)));
    let is_worn_often =
        holders.iter().filter(|kind| worn.contains(kind)).count() * 4 > holders.len();
    let weapons = distinct.iter().filter(|kind| is_weapon(kind)).count();
    !is_worn_often && (is_among(HANDLING) || (weapons > 1 && worn.is_empty()))
}
