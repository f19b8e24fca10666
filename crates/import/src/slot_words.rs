//! What a kind's words say of where it is worn.

use crate::document::words;

const WEAPONS: &str = "weapon hand mainhand offhand 2h 1h melee ranged sword greatsword longsword \
    blade katana dagger knife axe hammer mace club maul spear lance polearm halberd pike bow \
    crossbow longbow staff stave wand rod scythe claw whip gun pistol rifle shotgun sidearm \
    primary secondary launcher smg";
const WORN: &str = "head helm helmet hat hood cap crown mask face neck amulet necklace pendant \
    shoulder back cape cloak body chest torso armor armour robe coat vest arm wrist bracer glove \
    gauntlet hands waist belt leg pant trouser greave feet foot boot shoe finger ring earring \
    shield trinket accessory charm talisman relic ammo pet mount";
const SEVERAL: &str = "ring finger earring trinket accessory charm talisman relic trophy";

pub fn is_weapon(kind: &str) -> bool {
    !is_among(kind, WORN) && is_among(kind, WEAPONS)
}

pub fn is_worn(kind: &str) -> bool {
    is_among(kind, WORN)
}

pub fn is_often_several(kind: &str) -> bool {
    is_among(kind, SEVERAL)
}

fn is_among(kind: &str, known: &str) -> bool {
    words(kind).iter().any(|word| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        known
            .split(' ')
            .any(|each| each == word || each == singular)
    })
}
