//! Saved replays and shared builds rest on Classic's exact numbers. These are its formulas in plain
//! Rust, which `static/rulesets/classic.json` must match to the bit.

use panoply_input::{testing::seeded, words::Keyword};
use proptest::prelude::*;

use super::{arbitrary::*, *};

/// The DPS, and the same in millionths.
fn dps(damage: f64, speed: f64, main: i32) -> (f64, i64) {
    let hundredths = |value: f64| {
        Some((value * 100.0).round())
            .filter(|hundredths| hundredths / 100.0 == value)
            .map(|hundredths| hundredths as i64)
    };
    if let (Some(damage), Some(speed)) = (hundredths(damage), hundredths(speed)) {
        let millionths = damage * speed * i64::from(100 + main);
        return (millionths as f64 / 1e6, millionths);
    }
    let value = raised(damage * speed, main);
    (value, (value * 1e6 * (1.0 + 4.0 * f64::EPSILON)) as i64)
}

fn raised(amount: f64, attribute: i32) -> f64 {
    amount * f64::from(100 + attribute) / 100.0
}

fn assert_matches_the_formulas(hero: &Hero) {
    let class = &hero.class;
    let gains = i32::from(hero.level) - 1;
    let is_allowed = |item: &Item| match item.kind {
        ItemKind::Weapon(weapon) => class.weapons.contains(&weapon.weapon_type),
        ItemKind::Armor(armor) => class.armor.contains(&armor.armor_type),
    };
    let (active, inactive): (Vec<&Item>, Vec<&Item>) = (hero.equipment.iter())
        .filter_map(|(_, item)| item.as_ref())
        .partition(|item| item.required_level <= hero.level && is_allowed(item));
    let base = Attributes::from_fn(|each| class.start.get(each) + class.growth.get(each) * gains);
    let total = Attributes::from_fn(|each| {
        (base.get(each)
            + active
                .iter()
                .map(|item| item.bonuses().get(each))
                .sum::<i32>())
        .max(0)
    });
    let weapon = active.iter().find_map(|item| item.weapon());
    let (damage, speed, magic) = weapon.map_or((1.0, 1.0, 0.0), |weapon| {
        (weapon.damage, weapon.attack_speed, weapon.magic_damage)
    });
    let main = total.get(class.main_attribute);
    let mind = total.intelligence;
    let scales = class.scales;
    let pool = |pool: Pool| pool.start + pool.growth * gains;

    let sheet = hero.sheet();

    assert_eq!((sheet.base, sheet.total), (base, total));
    assert_eq!(
        sheet.inactive,
        Vec::from_iter(inactive.iter().map(|item| item.slot()))
    );
    assert_eq!(sheet.dps.rank(), dps(damage, speed, main).1);
    for (name, found, expected) in [
        ("damage", sheet.damage, damage),
        ("speed", sheet.attack_speed, speed),
        ("DPS", sheet.dps.value(), dps(damage, speed, main).0),
        (
            "weapon DPS",
            sheet.weapon_dps().value(),
            dps(damage, speed, 0).0,
        ),
        ("hit", sheet.hit, raised(damage, main)),
        ("spell power", sheet.spell_power, raised(magic, mind)),
        ("health", sheet.health, pool(class.health).into()),
        (
            "energy",
            sheet.energy,
            (pool(class.energy) + mind / scales.intelligence_per_energy).into(),
        ),
        (
            "defence",
            sheet.defence,
            f64::from(2 * total.strength + total.dexterity) * scales.defence,
        ),
        (
            "ward",
            sheet.ward,
            scales.ward_limit * f64::from(mind) / f64::from(mind + scales.ward_midpoint),
        ),
    ] {
        assert_eq!(
            found.to_bits(),
            expected.to_bits(),
            "{name}: {found}, not {expected}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_heros_sheet_matches_the_formulas_to_the_bit(mut hero in hero()) {
        assert_matches_the_formulas(&hero);

        // Most random gear is inactive, so try it again on a hero who can use more.
        let weapons = WeaponType::ALL.to_vec();
        let armor = ArmorType::ALL.to_vec();
        hero.class = HeroClass { weapons, armor, ..hero.class().clone() }.into();
        hero.level = hero.level.max(12);
        assert_matches_the_formulas(&hero);
    }
}
