//! Only the display rounds, and it rounds as decimal arithmetic does.

use panoply::{Dps, Hero, HeroClass};
use serde_json::json;

use crate::support::*;

/// A level 1 hero whose main attribute is `main`, and who can use an axe.
fn wielder(main: u32) -> Hero {
    let class = json!({"name": "Tester", "mainAttribute": "strength", "growth": {},
                       "attributes": {"strength": main}, "weapons": ["axe"], "armor": []});
    Hero::new("Brenna", &HeroClass::parse(&class.to_string()).unwrap()).unwrap()
}

fn dps(damage: f64, speed: f64, main: u32) -> Dps {
    wearing(wielder(main), &[&weapon("axe", 1, damage, speed)])
        .sheet()
        .dps
}

#[test]
fn display_of_8_085_is_8_09() {
    assert_eq!(dps(7.0, 1.1, 5).to_string(), "8.09");
}

#[test]
fn display_of_1_005_is_1_01() {
    assert_eq!(dps(2.01, 0.5, 0).to_string(), "1.01");
}

#[test]
fn display_just_below_a_half_rounds_down() {
    // 0.01 × 0.01 × 49.99 = 0.004999
    assert_eq!(dps(0.01, 0.01, 4_899).to_string(), "0.00");
}

#[test]
fn display_of_two_decimal_inputs_is_what_decimal_arithmetic_gives() {
    let mut heroes = [0, 5, 25, 9_999].map(|main| (main, wielder(main)));
    let damages = (0..=1_200).chain((1_201..=100_000_000).step_by(199_999));
    let by_damage = damages.flat_map(|damage| [50, 110, 125, 9_999].map(|speed| (damage, speed)));
    let by_speed = (1..=10_000).map(|speed| (750, speed));
    for (damage, speed) in by_damage.chain(by_speed) {
        let axe = weapon(
            "axe",
            1,
            f64::from(damage) / 100.0,
            f64::from(speed) / 100.0,
        );
        for (main, hero) in &mut heroes {
            hero.equip(&axe).unwrap();
            let millionths = [damage, speed, 100 + *main]
                .map(u128::from)
                .iter()
                .product::<u128>();
            let cents = millionths / 10_000 + u128::from(millionths % 10_000 >= 5_000);
            let expected = format!("{}.{:02}", cents / 100, cents % 100);
            assert_eq!(
                hero.sheet().dps.to_string(),
                expected,
                "{damage} {speed} {main}"
            );
        }
    }
}

#[test]
fn dps_of_longer_decimals_keeps_them() {
    let dps = dps(1.125, 1.0625, 0);
    assert_eq!(
        (dps.value(), dps.to_string()),
        (1.195_312_5, "1.20".to_owned())
    );
}

#[test]
fn dps_at_every_limit_at_once_is_exact() {
    let class = json!({"name": "Titan", "mainAttribute": "strength", "weapons": ["axe"],
        "armor": ["plate"], "attributes": {"strength": 9_999}, "growth": {"strength": 999}});
    let mut hero = Hero::new("Atlas", &HeroClass::parse(&class.to_string()).unwrap()).unwrap();
    hero.set_level(999).unwrap();
    let [head, body, legs] = ["head", "body", "legs"].map(|slot| armor("plate", slot, 1, 9_999));
    let hero = wearing(hero, &[&head, &body, &legs, &weapon("axe", 1, 1e6, 100.0)]);
    assert_eq!(hero.sheet().dps.to_string(), "1037098000000.00");
}
