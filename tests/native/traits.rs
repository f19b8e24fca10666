//! The standard traits of the public types.

use std::{
    collections::HashSet,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use panoply::{
    ArmorType, Attribute, Attributes, Hero, HeroClass, Item, Rarity, ReadError, Slot, WeaponType,
    catalogue, class,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_str, from_value, json, to_value};

use crate::support::{hero, weapon};

const CUSTOM_BUILD: &str = include_str!("../samples/v1/build-custom.json");

fn custom_hero() -> Hero {
    Hero::parse(CUSTOM_BUILD).unwrap()
}

/// Through text and through serde, each comes back equal and with an equal hash.
#[track_caller]
fn assert_round_trips<T>(values: &[T])
where
    T: Debug + Display + Eq + Hash + FromStr<Err = ReadError> + Serialize + DeserializeOwned,
{
    let known: HashSet<&T> = values.iter().collect();
    for value in values {
        let parsed: T = value.to_string().parse().unwrap();
        let deserialized: T = from_value(to_value(value).unwrap()).unwrap();
        assert_eq!(
            [known.get(&parsed), known.get(&deserialized)],
            [Some(&value); 2]
        );
    }
}

#[test]
fn round_trip_of_every_variant_gives_it_back() {
    assert_round_trips(Slot::all());
    assert_round_trips(Attribute::all());
    assert_round_trips(WeaponType::all());
    assert_round_trips(ArmorType::all());
    assert_round_trips(Rarity::all());
}

#[test]
fn round_trip_of_every_built_in_item_gives_it_back() {
    assert_round_trips(catalogue());
}

#[test]
fn round_trip_of_a_built_in_or_user_made_class_gives_it_back() {
    assert_round_trips(&[
        class("black-mage").unwrap().clone(),
        custom_hero().class().clone(),
    ]);
}

#[test]
fn round_trip_of_a_hero_gives_it_back() {
    for hero in [hero("warrior", 7), custom_hero()] {
        let parsed: Hero = hero.to_json().parse().unwrap();
        let deserialized: Hero = from_value(to_value(&hero).unwrap()).unwrap();
        assert_eq!(HashSet::from([hero, parsed, deserialized]).len(), 1);
    }
}

#[test]
fn serialize_hero_gives_the_build_file() {
    assert_eq!(
        serde_json::to_string_pretty(&custom_hero()).unwrap() + "\n",
        CUSTOM_BUILD
    );
}

#[test]
fn serialize_built_in_class_or_variant_gives_its_word() {
    let values = (
        class("warrior"),
        Slot::Head,
        Attribute::Strength,
        WeaponType::Axe,
    );
    assert_eq!(
        to_value(values).unwrap(),
        json!(["warrior", "head", "strength", "axe"])
    );
}

#[test]
fn deserialize_item_out_of_range_gives_the_readers_message() {
    let club = json!({"name": "Club", "type": "hammer", "damage": -1, "attackSpeed": 1});
    let message = from_value::<Item>(club).unwrap_err().to_string();
    assert_eq!(
        message,
        "At damage: Expected a number from 0 to 1000000, but found -1."
    );
}

#[test]
fn deserialize_hero_of_a_newer_version_says_so() {
    let message = from_value::<Hero>(json!({"version": 2}))
        .unwrap_err()
        .to_string();
    assert_eq!(message, ReadError::NewerVersion(2).to_string());
}

#[test]
fn deserialize_hero_nested_too_deeply_names_the_limit() {
    let message = from_str::<Hero>(&"[".repeat(100)).unwrap_err().to_string();
    assert!(message.contains("more than 32 levels"), "{message}");
}

#[test]
fn deserialize_attributes_with_one_absent_makes_it_zero() {
    let attributes: Attributes = from_value(json!({"dexterity": 3})).unwrap();
    let expected = json!({"strength": 0, "dexterity": 3, "intelligence": 0});
    assert_eq!(to_value(attributes).unwrap(), expected);
}

#[test]
fn deserialize_attributes_with_an_unknown_key_is_refused() {
    assert!(from_value::<Attributes>(json!({"luck": 3})).is_err());
}

#[test]
fn parse_variant_in_any_letter_case_finds_it() {
    assert_eq!(" HEAD ".parse(), Ok(Slot::Head));
}

#[test]
fn parse_misspelt_class_id_suggests_the_nearest() {
    let message = "warior".parse::<HeroClass>().unwrap_err().to_string();
    assert!(message.contains("Did you mean \"warrior\"?"), "{message}");
}

#[test]
fn collect_items_in_a_set_merges_only_equal_ones() {
    let axes = [0.0, -0.0, 1.0].map(|damage| weapon("axe", 1, damage, 1.0));
    assert_eq!(HashSet::from(axes).len(), 2);
}
