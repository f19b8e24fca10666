//! What the present values add to the first edition's.

use panoply_input::testing::seeded;
use proptest::{collection::vec, prelude::*};

use super::*;
use crate::maze;

fn present(seed: u32) -> MazeRun {
    MazeRun::new(MazeSetup {
        rules: maze::maze_rules(),
        ..warrior(seed).setup
    })
}

#[test]
fn a_run_starts_with_no_score_and_no_level_played() {
    assert_eq!((present(1).score(), present(1).played_level), (0, 0));
}

#[test]
fn a_level_counts_as_played_once_time_has_passed_in_it() {
    let mut run = present(1);
    advance(&mut run);
    assert_eq!((run.level, run.played_level), (2, 1));

    run.tick();

    assert_eq!(run.played_level, 2);
}

#[test]
fn buying_costs_points_and_no_score() {
    let mut run = present(1);
    cross(&mut run);
    run.apply(MazeCommand::Continue).unwrap();
    let points = run.points;
    let score = run.score();

    run.apply(MazeCommand::Buy(Ware::Heart)).unwrap();

    assert_eq!((run.points, run.score()), (points - 1_000, score));
}

#[test]
fn a_blast_holds_the_red_for_as_long_as_the_hero_is_told() {
    let waits = [false, true].map(|has_bomb| {
        let mut run = present(1);
        if has_bomb {
            run.apply(MazeCommand::Bomb).unwrap();
        }
        wait(&mut run, FUSE_TICKS);
        run.stage.trail.waiting_ticks()
    });

    assert!(waits[1] > waits[0] && waits[1] - waits[0] == present(1).gifts.quench_ticks);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn playing_on_never_lowers_the_score(
        seed: u32,
        moves in vec((0..MazeCommand::LETTERS.len() - 1, 0..90_u32), 0..100),
    ) {
        let mut run = present(seed);
        cross(&mut run);

        for (command, ticks) in moves {
            let on_quitting = run.score();
            let _ = run.apply(MazeCommand::LETTERS[command].1);
            wait(&mut run, ticks);
            prop_assert!(run.score() >= on_quitting);
        }
    }
}
