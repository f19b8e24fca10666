//! Each limit, from both sides. `benches/limits.js` shows how fast the refusals are.

use panoply::{Hero, ReadError, read_items};
use serde_json::{Value, json};

use crate::support::*;

const FILE_BYTES: usize = 16 * 1024 * 1024;
const HEADER: &str = "name,type,damage,attack speed\n";

/// Asserts that a build takes each of `inside` at `place`, and refuses each of `outside` there.
#[track_caller]
fn assert_bounds(place: &str, inside: &[Value], outside: &[Value]) {
    let faults = |value: &Value| {
        let mut build: Value = serde_json::from_str(&zoe().to_json()).unwrap();
        *build
            .pointer_mut(&format!("/{}", place.replace('.', "/")))
            .unwrap() = value.clone();
        faulty_places(&build.to_string())
    };
    for value in inside {
        assert_eq!(faults(value), [""; 0], "{value}");
    }
    for value in outside {
        assert_eq!(faults(value), [place], "{value}");
    }
}

fn is_too_large<T>(result: Result<T, ReadError>) -> bool {
    matches!(result, Err(ReadError::TooLarge(_)))
}

fn padded_build(length: usize) -> String {
    let build = zoe().to_json();
    build.clone() + &" ".repeat(length - build.len())
}

#[test]
fn name_has_1_to_80_characters_of_any_script() {
    let inside = [json!("a"), json!("龍".repeat(80)), json!("𐌰".repeat(80))];
    assert_bounds("name", &inside, &[json!(""), json!("a".repeat(81))]);
}

#[test]
fn level_is_whole_from_1_to_999() {
    let outside = [
        json!(0),
        json!(1_000),
        json!(1.5),
        json!(65_537),
        json!(4_294_967_297_u64),
    ];
    assert_bounds("level", &[json!(1), json!(999)], &outside);
}

#[test]
fn required_level_is_from_0_to_999() {
    let place = "equipment.weapon.requiredLevel";
    assert_bounds(place, &[json!(0), json!(999)], &[json!(-1), json!(1_000)]);
}

#[test]
fn damage_is_from_0_to_a_million() {
    let outside = [json!(-0.01), json!(1_000_000.01), json!("NaN")];
    assert_bounds(
        "equipment.weapon.damage",
        &[json!(0), json!(1_000_000)],
        &outside,
    );
}

#[test]
fn attack_speed_is_from_a_hundredth_to_100() {
    let place = "equipment.weapon.attackSpeed";
    assert_bounds(
        place,
        &[json!(0.01), json!(100)],
        &[json!(0.009), json!(100.01)],
    );
}

#[test]
fn bonus_is_whole_within_9999_either_way() {
    let outside = [json!(-10_000), json!(10_000), json!(0.5)];
    assert_bounds(
        "equipment.body.attributes.strength",
        &[json!(-9_999), json!(9_999)],
        &outside,
    );
}

#[test]
fn parse_of_exactly_16_mib_succeeds() {
    assert_eq!(Hero::parse(padded_build(FILE_BYTES)), Ok(zoe()));
}

#[test]
fn parse_of_a_byte_more_is_too_large() {
    assert!(is_too_large(Hero::parse(padded_build(FILE_BYTES + 1))));
}

#[test]
fn parse_of_deep_nesting_is_too_large() {
    assert!(is_too_large(Hero::parse("[".repeat(100_000))));
    assert!(is_too_large(Hero::parse(r#"{"a":"#.repeat(100_000))));
}

#[test]
fn parse_of_millions_of_values_is_too_large() {
    assert!(is_too_large(Hero::parse(format!(
        "[{}0]",
        "0,".repeat(2_500_000)
    ))));
}

#[test]
fn parse_of_a_huge_wrong_value_gives_a_short_message() {
    let build = json!({"name": "a", "class": "x".repeat(100_000), "y".repeat(100_000): 1});
    assert!(
        Hero::parse(build.to_string())
            .unwrap_err()
            .to_string()
            .len()
            < 500
    );
}

#[test]
fn read_items_of_50_000_rows_succeeds() {
    let table = read_items(HEADER.to_owned() + &"Axe,axe,7,1\n".repeat(50_000)).unwrap();
    assert_eq!(table.items.len(), 50_000);
}

#[test]
fn read_items_of_a_row_more_is_too_large() {
    assert!(is_too_large(read_items(
        HEADER.to_owned() + &"Axe,axe,7,1\n".repeat(50_001)
    )));
}

#[test]
fn read_items_of_more_than_16_mib_is_too_large() {
    assert!(is_too_large(read_items(
        HEADER.to_owned() + &"\n".repeat(FILE_BYTES)
    )));
}

#[test]
fn read_items_with_more_than_1000_problems_gives_up_and_names_the_first() {
    let error = read_items(HEADER.to_owned() + &"Axe,pike,7,1\n".repeat(1_001)).unwrap_err();
    assert!(
        error.to_string().contains("The first: Row 2, column type"),
        "{error}"
    );
}

#[test]
fn new_hero_with_an_invisible_name_is_refused_as_empty() {
    let hero = panoply::Hero::new("\u{200B} \u{FEFF}", panoply::class("mage").unwrap());

    assert_eq!(hero, Err(panoply::NameError::Empty));
}
