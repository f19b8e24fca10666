use panoply_input::testing::seeded;
use proptest::{collection::vec, prelude::*};

use super::*;
use crate::maze;

fn two_mazes() -> MazeRun {
    let mut run = warrior(7);
    advance(&mut run);
    cross(&mut run);
    run
}

#[test]
fn replaying_with_inflated_points_gives_the_real_ones_unverified() {
    let run = two_mazes();
    let mut recording = run.recording();
    recording.result.points += 1;

    let (replayed, is_verified) = recording.replay();

    assert_eq!((replayed.points, is_verified), (run.points, false));
}

#[test]
fn replaying_with_a_refused_command_is_unverified() {
    let mut recording = two_mazes().recording();
    recording.inputs.insert(
        0,
        TimedCommand {
            tick: 0,
            command: MazeCommand::Next,
        },
    );

    assert!(!recording.replay().1);
}

#[test]
fn replaying_under_another_version_of_the_rules_is_unverified() {
    let recording = MazeReplay {
        rules_version: RULES_VERSION + 1,
        ..two_mazes().recording()
    };

    assert!(!recording.replay().1);
}

#[test]
fn a_ghost_starts_each_maze_with_the_live_run() {
    let mut ghost = Ghost::new(two_mazes().recording());
    let mut live = warrior(7);
    wait(&mut live, 30 * SECOND);
    advance(&mut live);
    wait(&mut live, 25);

    ghost.follow(&live);

    assert!(ghost.is_beside(&live));
    assert_eq!(ghost.run.stage.ticks, 25);
}

#[test]
fn a_ghost_that_is_first_waits_at_the_trophy() {
    let mut ghost = Ghost::new(two_mazes().recording());
    let mut live = warrior(7);
    wait(&mut live, 60 * SECOND);

    ghost.follow(&live);

    assert_eq!(spot(&ghost.run), live.stage.grid.trophy);
}

#[test]
fn a_ghost_is_absent_from_a_maze_that_it_never_reached() {
    let mut ghost = Ghost::new(two_mazes().recording());
    let mut live = warrior(7);
    advance(&mut live);
    advance(&mut live);

    ghost.follow(&live);

    assert!(!ghost.is_beside(&live));
}

/// Each value at its least, at its most or as shipped.
fn odd_rules() -> impl Strategy<Value = MazeRules> {
    vec(0..4_usize, VALUES.len()).prop_map(|choices| {
        let shipped = maze::maze_rules().0;
        MazeRules(std::array::from_fn(|at| {
            [
                VALUES[at].1.into(),
                VALUES[at].2.into(),
                shipped[at],
                shipped[at],
            ][choices[at]]
        }))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_play_under_any_values_stays_off_walls_and_replays_exactly(
        (seed, rules) in (any::<u32>(), odd_rules()),
        moves in vec((0..MazeCommand::LETTERS.len() - 1, 0..25_u32), 0..150),
        starts_at_a_trophy: bool,
    ) {
        let mut run = MazeRun::new(MazeSetup { rules, ..warrior(seed).setup });
        if starts_at_a_trophy {
            cross(&mut run);
        }

        for (command, ticks) in moves {
            let _ = run.apply(MazeCommand::LETTERS[command].1);
            wait(&mut run, ticks);
            prop_assert!(run.stage.grid.is_open(spot(&run)));
        }

        let (replayed, is_verified) = run.recording().replay();
        prop_assert!(is_verified);
        prop_assert_eq!(replayed.stage, run.stage);
    }
}
