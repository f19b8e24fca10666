//! Records of castle runs.

use std::rc::Rc;

use panoply_games::{
    castle::{
        CastleReplay, Ending, Move,
        players::{Player, play, start, starter},
    },
    replay::Recording,
};
use panoply_input::{
    ReadError,
    testing::{assert_explains, seeded},
};
use proptest::prelude::*;

use super::mutations::{mutated, splices, with_odd_values};
use crate::format::{Import, Kind};

const REPLAY: &str = include_str!("../../../../../tests/samples/v1/castle-replay.json");
const WON: &str = include_str!("../../../../../tests/samples/v2/castle-replay.json");
const LINK: &str = include_str!("../../../../../tests/samples/v1/castle-replay-link.txt");
const BACKUP: &str = include_str!("../../../../../tests/samples/v1/backup-games.json");

fn parse(text: impl AsRef<[u8]>) -> Result<Rc<CastleReplay>, ReadError> {
    match Recording::parse(text.as_ref())? {
        Recording::Castle(record) => Ok(record),
        other => panic!("not of the castle: {other:?}"),
    }
}

#[test]
fn version_1_castle_replay_opens_verified() {
    let verdict = Recording::parse(REPLAY.as_bytes()).unwrap().verdict();

    assert_eq!(
        (verdict.mode, verdict.outcome, verdict.is_verified),
        ("castle", "defeat", true)
    );
}

#[test]
fn version_1_castle_link_is_written_as_the_same_run_at_version_2() {
    assert_eq!(
        parse(LINK).unwrap().to_json(),
        super::samples::at_version_2(REPLAY)
    );
}

#[test]
fn version_2_castle_replay_opens_verified_and_is_written_as_the_same_file() {
    let record = parse(WON).unwrap();

    assert_eq!(
        (record.result.outcome, record.result.score),
        (Ending::Victory, 21)
    );
    assert!(record.is_verified() && record.to_json() == WON);
}

#[test]
fn version_1_backup_of_games_holds_a_score_and_a_run_that_goes_on() {
    let records = super::records(&super::bundle(BACKUP));

    let crate::format::Record::Run(saved) = &records[1] else {
        panic!("not a run")
    };
    let record = parse(&saved.record).unwrap();
    assert_eq!(records[0].kind(), Kind::Score);
    assert!(record.is_verified() && record.result.outcome == Ending::Unfinished);
}

#[test]
fn import_tells_a_castle_replay_by_its_mode() {
    assert!(matches!(
        Import::read(REPLAY.as_bytes()),
        Ok(Import::Replay(_))
    ));
    assert!(matches!(
        Recording::parse(REPLAY.as_bytes()),
        Ok(Recording::Castle(_))
    ));
}

#[test]
fn record_of_any_run_reads_back_equal_and_verified() {
    for seed in 0..20 {
        let record = play(start(&starter("mage", 5), seed), Player::Random).record();

        let read = parse(record.to_json()).unwrap();

        assert!(*read == record && read.is_verified());
    }
}

#[test]
fn run_saved_before_the_monsters_answer_resumes_after_it() {
    let record = parse(REPLAY).unwrap();
    for length in 0..record.moves.len() {
        let mut run = CastleReplay {
            moves: record.moves[..length].to_vec(),
            ..CastleReplay::clone(&record)
        }
        .played();
        run.make(record.moves[length]).unwrap();

        assert!(run.record().is_verified());
    }
}

#[test]
fn replay_with_a_raised_score_opens_unverified() {
    assert!(
        !parse(REPLAY.replace(r#""score":"#, r#""score":9"#))
            .unwrap()
            .is_verified()
    );
}

#[test]
fn replay_of_other_rules_opens_unverified() {
    let text = REPLAY.replace(r#""rulesVersion": 1"#, r#""rulesVersion": 2"#);

    assert!(!parse(text).unwrap().is_verified());
}

#[test]
fn replay_with_a_move_after_the_end_opens_unverified() {
    let mut record = CastleReplay::clone(&parse(REPLAY).unwrap());
    record.moves.push(Move::Leave);

    assert!(!record.is_verified());
}

#[test]
fn replay_with_an_unknown_move_is_refused_with_its_place() {
    let error = parse(REPLAY.replacen("\"fight\"", "\"dance\"", 1)).unwrap_err();

    assert!(error.to_string().starts_with("At moves["), "{error}");
}

#[test]
fn replay_with_too_many_moves_is_refused() {
    let text = REPLAY.replace(
        "\"moves\": [",
        &format!("\"moves\": [{}", "\"rest\",".repeat(20_000)),
    );

    assert!(
        parse(text)
            .unwrap_err()
            .to_string()
            .contains("Expected 0 to 20000 moves")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mutated_castle_replay_gives_a_message_or_a_verdict(splices in splices()) {
        match Recording::parse(&mutated(REPLAY.as_bytes(), splices)) {
            Ok(recording) => prop_assert_eq!(recording.verdict().mode, "castle"),
            Err(error) => assert_explains(&error),
        }
    }

    #[test]
    fn castle_replay_with_odd_values_gives_a_message_or_plays_to_an_end(
        text in prop_oneof![with_odd_values(REPLAY), with_odd_values(WON)],
    ) {
        if let Ok(record) = parse(text) {
            let run = play(record.played(), Player::Random);
            prop_assert!(parse(run.record().to_json()).unwrap().is_verified());
        }
    }
}
