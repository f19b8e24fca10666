//! Whole files whose numbers are known.

use super::*;

/// Version 1, with every key. It must open for good: never edit it, add a folder instead.
pub const SAMPLE: &str = include_str!("../../../../tests/samples/v1/ruleset.json");

/// Version 2, with its keys for choices, sockets, the player's own and the sheet.
pub const CHARACTER: &str = include_str!("../../../../tests/samples/v2/ruleset-character.json");

#[track_caller]
fn assert_near(sheet: &RulesetSheet, expected: &[(&str, f64)]) {
    for (id, number) in expected {
        assert!(
            (sheet.stat(id).unwrap() - number).abs() < 1e-9,
            "{id}: {:?}",
            sheet.stat(id)
        );
    }
}

#[test]
fn the_version_1_sample_opens_with_its_numbers() {
    let game = Ruleset::parse(SAMPLE).unwrap();

    let sheet = game.sheet(&game.presets[0].1).unwrap();

    let expected = [
        ("vigor", Some(6.0 + 2.0 + 1.0 + 1.0 + 3.0)),
        ("life", Some(45.0 + 5.0 + 26.0 + 10.0)),
        ("blow", Some((8.0 + 2.0 + 4.0) * 1.5 * 1.25)),
        ("offBlow", Some(1.0)),
        ("reach", Some(3.0)),
        ("rank", Some(2.0)),
        ("perWeight", None),
    ];
    assert_eq!(
        sheet.stats,
        expected.map(|(id, number)| (id.to_owned(), number))
    );
    assert_eq!(sheet.inactive, ["knacks/fierce", "offHand"]);
    assert_eq!(sheet.broken, ["Training costs more than 7 points."]);
    assert_eq!(game.warnings(), []);
}

#[test]
fn the_version_2_sample_opens_with_its_numbers() {
    let game = Ruleset::parse(include_str!("../../../../tests/samples/v2/ruleset.json")).unwrap();

    let sheet = game.sheet(&game.presets[0].1).unwrap();

    assert_near(
        &sheet,
        &[
            ("blow", 8.0 + 3.0),
            ("guard", 5.0),
            ("pace", 10.0 - 1.0 + 2.0),
        ],
    );
    assert_eq!(sheet.inactive, ["offHand"]);
    assert_eq!(game.warnings(), []);
}

#[test]
fn the_version_2_sample_of_a_whole_character_opens_with_its_numbers() {
    let game = Ruleset::parse(CHARACTER).unwrap();

    let sheet = game.sheet(&game.presets[0].1).unwrap();

    let might = 4.0 + 2.0 + 2.0 + 1.0;
    assert_near(
        &sheet,
        &[
            ("life", 6.0 * 2.0 + 4.0 * 3.0 + 1.0 + might + 3.0),
            ("might", might),
            ("wits", 2.0 + 1.0 + 1.0),
            ("guard", 1.0 + 1.0 + 2.0 + 4.0),
            ("blow", 2.0 + 3.0 + might),
            ("load", 3.0 + 4.0 + 2.0 * 1.0 + 2.0),
        ],
    );
    assert!(sheet.inactive.is_empty() && sheet.broken.is_empty());
    assert_eq!(game.warnings(), []);
}

#[test]
fn emberfalls_preset_has_its_known_numbers() {
    let game = Ruleset::parse(EMBERFALL).unwrap();

    let sheet = game.sheet(&game.presets[0].1).unwrap();

    assert_near(
        &sheet,
        &[("strength", 18.0), ("life", 192.0), ("armor", 57.0)],
    );
    assert_near(&sheet, &[("crit", 25.0), ("dps", 39.984), ("load", 35.0)]);
    assert!(sheet.inactive.is_empty() && sheet.broken.is_empty() && game.warnings().is_empty());
}

#[test]
fn emberfalls_maul_makes_the_off_hand_inactive() {
    let game = Ruleset::parse(EMBERFALL).unwrap();

    let plan = game
        .equip(&game.presets[0].1, "mainHand", Worn::item("slag-maul"))
        .unwrap();

    let sheet = game.sheet(&plan).unwrap();
    assert_near(&sheet, &[("dps", 38.95584)]);
    assert_eq!(sheet.inactive, ["offHand"]);
}

#[test]
fn a_fingerprint_follows_the_content_and_not_the_layout() {
    let of = |text: &str| Ruleset::parse(text).unwrap().fingerprint().clone();

    assert_eq!(
        of(&format!("// Mine\n{}", EMBERFALL.replace('\n', "\r\n\t"))),
        of(EMBERFALL)
    );
    assert_eq!(
        of(&Ruleset::parse(EMBERFALL).unwrap().to_json()),
        of(EMBERFALL)
    );
    assert_ne!(of(&EMBERFALL.replace("1.4", "1.5")), of(EMBERFALL));
}
