//! The maze's records.

use panoply_games::{
    maze::{MAX_INPUTS, MAX_TICKS, Phase, replay_file},
    replay::{Recording, Verdict},
};
use serde_json::{Value, json};

use super::samples::{MAZE, MAZE_LINK, MAZE_SAVED, at_version_2};

fn sample() -> panoply_games::maze::MazeReplay {
    replay_file::read_saved(MAZE).unwrap().0
}

fn edited(pointer: &str, value: Value) -> Result<Verdict, String> {
    let mut json: Value = serde_json::from_str(MAZE).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    let recording = Recording::parse(json.to_string().as_bytes());
    recording
        .map(|recording| recording.verdict())
        .map_err(|error| error.to_string())
}

#[test]
fn the_frozen_record_and_its_link_replay_to_their_score() {
    let score = Some(sample().result.points);
    for text in [MAZE, MAZE_LINK] {
        let verdict = Recording::parse(text.as_bytes()).unwrap().verdict();

        assert_eq!(
            verdict,
            Verdict {
                mode: "maze",
                outcome: "defeat",
                score,
                is_verified: true
            }
        );
    }
}

#[test]
fn writing_the_frozen_record_changes_only_its_version() {
    assert_eq!(replay_file::write(&sample(), None), at_version_2(MAZE));
}

#[test]
fn the_frozen_record_of_version_2_replays_to_its_score_and_is_written_as_the_same_file() {
    let text = include_str!("../../../../../tests/samples/v2/maze.json");

    let recording = Recording::parse(text.as_bytes()).unwrap();

    assert_eq!(
        (recording.verdict().score, recording.verdict().is_verified),
        (Some(7_396), true)
    );
    assert_eq!(recording.to_json(), text);
}

#[test]
fn a_share_code_opens_as_its_record() {
    let code = Recording::Maze(sample().into()).share_code();

    assert_eq!(
        Recording::parse(code.as_bytes()),
        Ok(Recording::Maze(sample().into()))
    );
}

#[test]
fn the_frozen_saved_run_resumes_midway_with_its_ghost() {
    let (saved, ghost) = replay_file::read_saved(MAZE_SAVED).unwrap();

    let (run, is_verified) = saved.replay();

    assert_eq!(
        (run.phase, run.stage.lit.len(), is_verified),
        (Phase::Racing, 1, true)
    );
    assert_eq!(ghost, Some(sample()));
}

#[test]
fn a_record_is_played_with_its_own_values() {
    let verdict = edited("/rules/bonusPoints", json!(0)).unwrap();

    assert!(!verdict.is_verified && verdict.score < Some(sample().result.points));
}

#[test]
fn a_value_out_of_range_is_refused_with_its_place() {
    let message = "At rules.firstSide: Expected a whole number from 11 to 61, but found 9999.";

    assert_eq!(
        edited("/rules/firstSide", json!(9_999)),
        Err(message.to_owned())
    );
}

#[test]
fn an_input_that_is_no_input_is_refused_and_quoted() {
    for word in ["R", "12", "3Z", "-1R", "1é", "99999999999R", "864001R"] {
        let message = edited("/inputs", json!(format!("0U {word}"))).unwrap_err();

        assert!(
            message.starts_with("At inputs:") && message.contains(word),
            "{message}"
        );
    }
}

#[test]
fn too_many_inputs_are_refused() {
    let message = edited("/inputs", json!("0U ".repeat(MAX_INPUTS + 1))).unwrap_err();

    assert_eq!(message, "At inputs: A run has at most 100000 inputs.");
}

#[test]
fn too_many_ticks_are_refused() {
    assert!(edited("/result/ticks", json!(MAX_TICKS + 1)).is_err());
}
