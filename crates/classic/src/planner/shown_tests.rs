//! A difference or a total agrees with the numbers that are shown beside it.

use panoply_input::words::Keyword;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Dps, Hero, Item, content};

/// The first number of a text such as "−0.45%", in hundredths.
fn read(text: &str) -> i64 {
    let number = text.split([' ', '%']).next().unwrap().replace('−', "-");
    (number.parse::<f64>().unwrap() * 100.0).round() as i64
}

fn warrior(damage: f64, speed: f64) -> Hero {
    let json =
        format!(r#"{{"name": "Axe", "type": "axe", "damage": {damage}, "attackSpeed": {speed}}}"#);
    let mut hero = Hero::new("Brenna", content::class("warrior").unwrap()).unwrap();
    hero.equip(&Item::parse(&json).unwrap()).unwrap();
    hero
}

#[test]
fn gain_from_8_09_to_10_19_reads_2_10() {
    let before = Dps::of_weapon(8.085, 1.0);
    let after = Dps::of_weapon(10.194, 1.0);
    assert_eq!(
        [before, after].map(|dps| dps.to_string()),
        ["8.09", "10.19"]
    );
    assert_eq!(after.gain_over(before).signed(), "+2.10");
    assert_eq!(Goal::Dps.change(before.value(), after.value()), "+2.10");
}

#[test]
fn total_of_two_heroes_of_8_09_reads_16_18() {
    let party = [warrior(7.0, 1.1).into(), warrior(7.0, 1.1).into()];
    assert_eq!(total_dps(&party).to_string(), "16.18");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn change_in_any_goal_adds_up(before in 0..99_999, after in 0..99_999) {
        let [before, after] = [before, after].map(|thousandths| f64::from(thousandths) / 1e3);
        for goal in Goal::ALL {
            let sum = read(&goal.show(before)) + read(&goal.change(before, after));
            prop_assert_eq!(sum, read(&goal.show(after)));
        }
    }
}
