//! Replay files and links.

use panoply_classic::Hero;
use panoply_games::{
    battle::{Fight, MAX_COMMANDS, Outcome, Playthrough, Replay, Tactic, built_in},
    replay::Recording,
};
use panoply_input::ReadError;
use serde_json::{Value, json};

use super::samples::{BUILD, REPLAY, REPLAY_LINK, at_version_2};
use crate::format::Import;

fn parse(text: &str) -> Result<Replay, ReadError> {
    Replay::parse(text.as_bytes())
}

fn sample() -> Replay {
    parse(REPLAY).unwrap()
}

/// The sample, with the value at a JSON pointer replaced.
fn share_code() -> String {
    Recording::Arena(sample().into()).share_code()
}

fn edited(pointer: &str, value: Value) -> Result<Replay, ReadError> {
    let mut json: Value = serde_json::from_str(REPLAY).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    parse(&json.to_string())
}

#[test]
fn version_1_replay_opens_verified() {
    let replay = sample();
    let read = (
        replay.fight.seed,
        replay.commands.len(),
        replay.result.outcome,
    );
    assert_eq!(
        (read, replay.is_verified()),
        ((4_000_000_007, 28, Outcome::Victory), true)
    );
}

#[test]
fn version_1_replay_is_written_with_only_its_version_changed() {
    assert_eq!(sample().to_json(), at_version_2(REPLAY));
}

#[test]
fn import_tells_a_replay_from_its_file_link_or_code() {
    let escaped = REPLAY_LINK.replace("#/r/", "%23%2Fr%2F");
    for text in [REPLAY, REPLAY_LINK, &escaped, &share_code()] {
        let Ok(Import::Replay(file)) = Import::read(text.as_bytes()) else {
            panic!("no replay")
        };

        assert_eq!(
            panoply_games::replay::read(&file),
            Ok(Recording::Arena(sample().into()))
        );
    }
}

#[test]
fn replay_link_that_is_cut_off_or_altered_says_which() {
    let code = share_code();
    let other = if &code[100..101] == "A" { "B" } else { "A" };
    let altered = [&code[..100], other, &code[101..]].concat();
    assert!(
        parse(&code[..500])
            .unwrap_err()
            .to_string()
            .contains("cut off")
    );
    assert!(parse(&altered).unwrap_err().to_string().contains("altered"));
}

#[test]
fn build_and_replay_are_not_taken_for_each_other() {
    assert_eq!(
        parse(BUILD).unwrap_err().to_string(),
        "This is a panoply-build file, not a replay."
    );
    assert!(
        Hero::parse(REPLAY_LINK)
            .unwrap_err()
            .to_string()
            .contains("panoply-replay")
    );
}

#[test]
fn replay_made_with_other_tuning_is_verified() {
    let mut rules = built_in::rules().clone();
    (
        rules.scales.defence,
        rules.scales.ward_limit,
        rules.rest_share,
    ) = (0.4, 20.0, 0.1);
    rules
        .abilities
        .iter_mut()
        .for_each(|ability| ability.energy += 3);
    let encounter = built_in::read_encounter(&"fen-ambush".into()).unwrap();
    let mut fight = Fight::new(built_in::ready_party(10), encounter, &rules, 5).unwrap();
    (fight.kits[0].health.growth, fight.kits[0].spells) = (7, vec!["cure".to_owned()]);
    let mut play = Playthrough::new(fight);
    while play.step(Tactic::Auto) {}
    assert!(
        parse(&play.replay().unwrap().to_json())
            .unwrap()
            .is_verified()
    );
}

#[test]
fn replay_that_no_longer_gives_its_result_opens_unverified() {
    for (pointer, value) in [
        ("/seed", json!(8)),
        ("/rulesVersion", json!(2)),
        ("/result/outcome", json!("defeat")),
        ("/result/damageDealt/0", json!(1)),
        ("/party/0/level", json!(60)),
        ("/kits/0/spells", json!([])),
        ("/encounter/enemies/1/defence", json!(0)),
        ("/rules/abilities/0/damage", json!(2)),
        ("/commands/0", json!("1 attack 1")),
        ("/commands", json!([])),
    ] {
        assert!(!edited(pointer, value).unwrap().is_verified(), "{pointer}");
    }
}

#[test]
fn replay_with_a_command_after_the_end_opens_unverified() {
    let mut replay = sample();
    replay.commands.push(replay.commands[0]);
    assert!(!replay.is_verified());
}

#[test]
fn replay_with_a_wrong_value_is_refused_with_its_place() {
    for (pointer, value, place) in [
        ("/seed", json!(4_294_967_296_u64), "seed"),
        ("/mode", json!("chess"), "mode"),
        ("/party", json!([]), "party"),
        ("/party/1/level", json!(0), "party[1].level"),
        ("/kits", json!([{}]), "kits"),
        (
            "/encounter/enemies",
            json!(vec![json!({}); 5]),
            "encounter.enemies",
        ),
        (
            "/encounter/enemies/0/weight",
            json!(0),
            "encounter.enemies[0].weight",
        ),
        (
            "/rules/strongAgainst/fire",
            json!(["ice"]),
            "rules.strongAgainst",
        ),
        (
            "/rules/abilities",
            json!(vec![json!({}); 65]),
            "rules.abilities",
        ),
        ("/rules/abilities/0/id", json!("rest"), "rules.abilities"),
        (
            "/rules/abilities/2/target",
            json!("enemy"),
            "rules.abilities[2].target",
        ),
        ("/commands/2", json!("0 dance 4"), "commands[2]"),
        ("/commands/2", json!("0 attack 8"), "commands[2]"),
        ("/commands", json!(vec![0; MAX_COMMANDS + 1]), "commands"),
    ] {
        let message = edited(pointer, value).unwrap_err().to_string();
        assert!(message.starts_with(&format!("At {place}: ")), "{message}");
    }
}

#[test]
fn replay_of_a_newer_format_says_it_is_newer() {
    assert_eq!(
        edited("/version", json!(3)),
        Err(ReadError::NewerVersion(3))
    );
}

#[test]
fn replay_after_any_number_of_commands_waits_for_the_next() {
    let replay = sample();
    for (count, next) in replay.commands.iter().enumerate() {
        let play = replay.after(count);
        assert_eq!(
            (play.commands().len(), play.battle().hero_turn()),
            (count, Some(next.actor))
        );
    }
}

#[test]
fn replay_taken_over_midway_gives_a_new_verified_replay() {
    let mut play = sample().after(5);
    while play.step(Tactic::AttackOnly) {}
    let taken_over = play.replay().unwrap();
    assert!(taken_over.is_verified() && taken_over.commands != sample().commands);
}

#[test]
fn a_replay_of_each_game_is_written_as_it_was_read_and_has_a_title() {
    let castle = include_str!("../../../../../tests/samples/v1/castle-replay.json");
    let arena_title = format!("replay {}", sample().fight.encounter.name);

    for (file, title) in [
        (REPLAY, &*arena_title),
        (castle, "castle replay"),
        (super::samples::MAZE, "maze replay"),
    ] {
        let recording = Recording::parse(file.as_bytes()).unwrap();

        assert_eq!(recording.to_json(), at_version_2(file));
        assert_eq!(&*recording.title(), title);
    }
}
