//! What a sheet shows as text, and a build at the table.

use super::{files::CHARACTER, *};
use crate::{ActionRow, Calculation, GroupLayout, Loadout, Roll};

fn maren() -> (Ruleset, Loadout, Calculation) {
    let game = Ruleset::parse(CHARACTER).unwrap();
    let loadout = game.loadout(&game.presets[0].1).unwrap();
    let calculation = game.calculate(&loadout);
    (game, loadout, calculation)
}

fn shown(text: &str) -> String {
    let game =
        game(json!({ "version": 2, "stats": [{ "id": "x", "formula": "0", "text": text }] }));
    game.stat_text(0, &game.calculate(&game.loadout(&Plan::default()).unwrap()))
}

fn action(game: &Ruleset, loadout: &Loadout, name: &str) -> ActionRow {
    let actions = game.actions(&game.calculate(loadout));
    actions
        .into_iter()
        .find(|action| *action.name == *name)
        .unwrap()
}

/// "life 30", for each tracker.
fn trackers(game: &Ruleset, loadout: &Loadout) -> String {
    let rows = game.trackers(&game.calculate(loadout));
    Vec::from_iter(rows.iter().map(|row| format!("{} {}", row.key, row.now))).join(", ")
}

#[test]
fn a_text_shows_each_formula_in_its_style() {
    assert_eq!(
        shown("{7:+} {0:+} {-2:+} {1 / 3} {2.5:2}"),
        "+7 +0 −2 0.3333 2.50"
    );
    assert_eq!(
        shown("1d8{4:term}, 1d8{0:term}, 1d8{-1:term}"),
        "1d8 + 4, 1d8, 1d8 − 1"
    );
    assert_eq!(
        shown("{0:No|Yes} {3:No|Yes} {2:|a|{level}d6} {1 / 0:No|Yes} a|b: c"),
        "No Yes 1d6 — a|b: c"
    );
}

#[test]
fn a_fault_in_a_text_has_its_column() {
    let fault = |text: &str| {
        problems(json!({ "version": 2, "stats": [{ "id": "x", "formula": "0", "text": text }] }))
            .remove(0)
    };

    assert!(fault("é {levle}").starts_with("At stats[0].text: Column 4: \"levle\" is not"));
    assert!(fault("a {x").ends_with("Column 3: This brace is not closed."));
    assert!(fault("a}").ends_with("Column 2: No brace is open here."));
    assert!(fault("{x:bold}").contains("After the colon"));
    assert!(fault(&"{x:a|".repeat(300)).contains("at most 4 deep"));
}

#[test]
fn a_sheet_reads_like_the_games_own() {
    let (game, _, calculation) = maren();

    let texts =
        Vec::from_iter((0..game.stats.len()).map(|stat| game.stat_text(stat, &calculation)));

    assert_eq!(texts, ["37", "9", "4", "+8", "1d8 + 14", "Yes", "11 kg"]);
    assert_eq!(game.stat_aside(1, &calculation).unwrap(), "+4");
    assert_eq!(game.stat_roll(1, &calculation).unwrap().bonus, 4.0);
    assert_eq!(game.stat_mark(3, &calculation), Some(1));
    assert_eq!(game.layout_of("Scores"), GroupLayout::Tiles);
    assert_eq!(
        game.value_lines(&game.items[0], &calculation),
        ["1d8", "Might 2", "Weight 3 kg"]
    );
}

#[test]
fn a_roll_has_the_dice_and_the_numbers_of_its_text() {
    let roll = Roll::from("2d6 + 4 slashing + d8 fire − 1d4 + −1.5 for 3 rounds".to_owned());

    assert_eq!(
        (roll.dice, roll.bonus),
        (vec![(2, 6), (1, 8), (-1, 4)], 2.5)
    );
}

#[test]
fn features_are_those_that_their_sources_level_has_reached() {
    let (game, _, calculation) = maren();

    let features = game.features(&calculation);

    let lines = Vec::from_iter(
        features
            .iter()
            .map(|row| format!("{}: {}", row.name, row.description)),
    );
    assert_eq!(
        lines,
        [
            "Sea Legs: ",
            "Knots: You tie 4 a minute.",
            "Thick Hide: You shrug off 2 damage."
        ]
    );
}

#[test]
fn each_weapon_worn_or_carried_has_its_own_row() {
    let (game, _, calculation) = maren();

    let actions = game.actions(&calculation);

    let attacks = actions.iter().filter(|action| action.group.is_some());
    let line = |action: &ActionRow| {
        format!(
            "{} {} {}",
            action.name, action.uses[0].rolls[0].1.text, action.uses[0].rolls[1].1.text
        )
    };
    assert_eq!(
        Vec::from_iter(attacks.map(line)),
        [
            "Gaff 1d20 + 9 1d8 + 12",
            "Dirk 1d20 + 4 1d4 + 9",
            "Dirk 1d20 + 4 1d4 + 9"
        ]
    );
}

#[test]
fn an_actions_rolls_read_the_cost_that_is_chosen() {
    let (game, loadout, _) = maren();
    let undertow = action(&game, &loadout, "Undertow");

    let after = loadout.after_action(&undertow, 1).unwrap();

    let damage = Vec::from_iter(
        undertow
            .uses
            .iter()
            .map(|each| each.rolls[0].1.text.as_str()),
    );
    assert_eq!(damage, ["2d6 cold", "3d6 cold"]);
    assert!(trackers(&game, &after).contains("ripples 2, breakers 0"));
    assert_eq!(
        after.after_action(&action(&game, &after, "Undertow"), 1),
        None
    );
}

#[test]
fn an_action_sets_an_input_and_a_rest_gives_back_what_each_tracker_says() {
    let (game, loadout, _) = maren();
    let rested = |rest, loadout: &Loadout| game.rested(rest, loadout, &game.calculate(loadout));

    let furious = loadout
        .after_action(&action(&game, &loadout, "Fly into a fury"), 0)
        .unwrap();
    let after_night = rested(1, &furious);

    assert_eq!(game.calculate(&furious).stats[1], 11.0);
    assert_eq!(
        trackers(&game, &rested(0, &furious)),
        "life 35, ripples 2, breakers 1, wounds 0, coins 12, ward 0, focus 0, Conch/charges 1, brawler/fury 0"
    );
    assert_eq!(
        trackers(&game, &after_night),
        "life 37, ripples 2, breakers 1, wounds 0, coins 12, ward 0, focus 0, Conch/charges 2, brawler/fury 1"
    );
    assert_eq!(after_night.inputs, loadout.inputs);
}

#[test]
fn a_tracker_stays_within_its_range() {
    let (game, mut loadout, calculation) = maren();
    let rows = game.trackers(&calculation);

    loadout.set_tracker(&rows[0], -5.0);
    loadout.set_tracker(&rows[3], 9.0);

    assert!(trackers(&game, &loadout).starts_with("life 0, ripples 2, breakers 1, wounds 3"));
}

#[test]
fn a_loss_is_taken_first_from_what_absorbs_it() {
    let (game, mut loadout, calculation) = maren();
    loadout.set_tracker(&game.trackers(&calculation)[5], 4.0);
    let rows = game.trackers(&game.calculate(&loadout));

    loadout.lose(&rows[0], 7.0, &rows);

    let after = trackers(&game, &loadout);
    assert!(
        after.starts_with("life 25") && after.contains("ward 0"),
        "{after}"
    );
}

#[test]
fn a_tracker_of_text_holds_an_actions_name_until_a_rest() {
    let (game, loadout, _) = maren();
    let words = |loadout: &Loadout| game.trackers(&game.calculate(loadout))[6].words.to_string();

    let after = loadout
        .after_action(&action(&game, &loadout, "Undertow"), 0)
        .unwrap();

    let rested = game.rested(1, &after, &game.calculate(&after));
    assert_eq!(
        [&loadout, &after, &rested].map(words),
        ["The tide", "Undertow", ""]
    );
}

#[test]
fn an_options_action_reads_what_its_choice_lends() {
    let (game, loadout, _) = maren();

    assert_eq!(
        action(&game, &loadout, "Spray").uses[0].rolls[0].1.text,
        "1d4 + 4 cold"
    );
}

#[test]
fn a_link_has_the_pack_and_the_adjustments_but_no_play_state() {
    let (game, ..) = maren();

    let linked = game.presets[0].1.for_link().to_json();

    assert!(linked.contains("\"pack\"") && linked.contains("mermaid"));
    assert!(!linked.contains("coins") && !linked.contains("ferryman"));
}
