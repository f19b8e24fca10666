//! Health, energy, defence, ward and spell power, and the classes' weapons.

use crate::support::*;

#[test]
fn health_of_the_first_four_classes_follows_class_and_level() {
    let health = ["mage", "ranger", "rogue", "warrior"]
        .map(|class| [1, 3].map(|level| hero(class, level).sheet().health));
    assert_eq!(
        health,
        [[50.0, 110.0], [80.0, 120.0], [80.0, 140.0], [100.0, 200.0]]
    );
}

#[test]
fn energy_gains_a_point_for_each_10_intelligence() {
    let hooded = wearing(hero("mage", 1), &[built_in("Common Cloth Head Armor")]);
    assert_eq!(
        [hero("mage", 1).sheet().energy, hooded.sheet().energy],
        [40.0, 41.0]
    );
}

#[test]
fn defence_counts_strength_twice_and_dexterity_once() {
    assert_eq!(zoe().sheet().defence, (2.0 * 6.0 + 2.0) * 0.15);
}

#[test]
fn ward_rises_ever_more_slowly_and_stays_under_75_percent() {
    let [first, second, third, last] =
        [1, 21, 41, 999].map(|level| hero("mage", level).sheet().ward);
    assert!(second - first > third - second && third > second && last < 75.0);
}

#[test]
fn spell_power_is_magic_damage_raised_by_intelligence() {
    let mage = wearing(hero("mage", 1), &[built_in("Crooked Ash Staff")]);
    assert_eq!(
        [mage.sheet().spell_power, zoe().sheet().spell_power],
        [12.96, 0.0]
    );
}

#[test]
fn text_sheet_gives_the_survival_stats_after_dps() {
    let lines =
        "DPS: 8.16\nHealth: 100\nEnergy: 20\nDefence: 2.10\nWard: 0.50%\nSpell power: 0.00\n";
    assert!(zoe().to_string().contains(lines), "{}", zoe());
}

#[test]
fn equip_accepts_exactly_the_weapons_of_each_further_class() {
    let accepted = ["knight", "engineer", "thief", "black-mage", "white-mage"].map(|class| {
        let mut types = vec!["axe", "bow", "dagger", "hammer", "staff", "sword", "wand"];
        types.retain(|id| hero(class, 1).equip(&weapon(id, 1, 1.0, 1.0)).is_ok());
        types.join(" ")
    });
    assert_eq!(
        accepted,
        [
            "axe dagger sword",
            "axe bow",
            "bow dagger sword",
            "dagger staff",
            "staff"
        ]
    );
}
