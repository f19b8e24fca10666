use super::*;
use crate::maze;

fn gain_of_a_step(rows: &str, level: u32) -> u32 {
    let mut run = MazeRun {
        level,
        ..drawn(&[rows])
    };
    tap(&mut run, Right);
    run.points
        - START_POINTS
        - if run.phase == Phase::Victory {
            run.bonus()
        } else {
            0
        }
}

#[test]
fn a_run_starts_with_1000_points_five_hearts_and_five_bombs() {
    let run = weakest(0);

    assert_eq!((run.points, run.hearts, run.bombs), (1_000, 5, 5));
}

#[test]
fn a_new_tile_pays_2_a_coin_100_more_and_the_trophy_1000_more() {
    assert_eq!(
        ["S.", "Sc", "ST"].map(|rows| gain_of_a_step(rows, 1)),
        [2, 102, 1_002]
    );
}

#[test]
fn every_reward_is_half_as_much_again_on_level_2() {
    assert_eq!(
        ["S.", "Sc", "ST"].map(|rows| gain_of_a_step(rows, 2)),
        [3, 153, 1_503]
    );
}

#[test]
fn walking_a_tile_again_pays_nothing() {
    let mut run = drawn(&["Sc"]);

    [Right, Left, Right]
        .into_iter()
        .for_each(|way| tap(&mut run, way));

    assert_eq!(run.points, 1_102);
}

#[test]
fn damage_takes_points_but_never_below_0() {
    let after_a_blast = |points| {
        let mut run = MazeRun {
            points,
            ..drawn(&["S"])
        };
        run.apply(MazeCommand::Bomb).unwrap();
        wait(&mut run, FUSE_TICKS);
        run.points
    };

    assert_eq!([1_000, 50].map(after_a_blast), [800, 0]);
}

#[test]
fn the_bonus_falls_with_every_second_of_the_first_three_minutes() {
    let rules = maze::maze_rules();
    for (level, second) in [1, 10, 24]
        .into_iter()
        .flat_map(|level| (0..180).map(move |at| (level, at)))
    {
        assert!(rules.bonus(level, (second + 1) * SECOND) < rules.bonus(level, second * SECOND));
    }
}

#[test]
fn the_faster_of_two_runs_on_one_route_scores_higher() {
    let first = weakest(0);
    for seed in 0..1_000 {
        let level = [1, 1, 2, 1, 3, 1, 2, 5, 1, 12][seed as usize % 10] + seed % 100 / 99 * 20;
        let stage = Stage::new(
            &MazeSetup {
                seed,
                ..first.setup.clone()
            },
            first.gifts,
            level,
        );
        let mut fast = MazeRun {
            level,
            stage,
            ..first.clone()
        };
        let mut slow = fast.clone();
        wait(&mut slow, 6);

        cross(&mut fast);
        cross_slowly(&mut slow, if level < 10 { seed % 2 * 6 } else { 0 });

        assert_eq!(
            (fast.phase, slow.phase),
            (Phase::Victory, Phase::Victory),
            "seed {seed}"
        );
        assert!(fast.points > slow.points, "seed {seed}");
    }
}

#[test]
fn the_next_maze_keeps_points_hearts_and_bombs() {
    let mut run = MazeRun {
        hearts: 2,
        bombs: 1,
        ..weakest(0)
    };
    cross(&mut run);
    let points = run.points;

    run.apply(MazeCommand::Continue).unwrap();
    run.apply(MazeCommand::Next).unwrap();

    assert_eq!(
        (run.level, run.points, run.hearts, run.bombs),
        (2, points, 2, 1)
    );
}

#[test]
fn no_time_passes_at_the_trophy() {
    let mut run = weakest(0);
    cross(&mut run);
    let before = run.summary();

    wait(&mut run, 60 * SECOND);

    assert_eq!(run.summary(), before);
}

#[test]
fn a_run_retires_at_the_last_tick() {
    let mut run = MazeRun {
        ticks: MAX_TICKS - 1,
        ..weakest(0)
    };

    wait(&mut run, 2);

    assert_eq!((run.phase, run.ticks), (Phase::Retired, MAX_TICKS));
}

#[test]
fn a_run_retires_after_the_last_level() {
    let mut run = MazeRun {
        level: MAX_LEVEL,
        phase: Phase::Victory,
        ..weakest(0)
    };

    run.apply(MazeCommand::Continue).unwrap();

    assert_eq!((run.phase, run.level), (Phase::Retired, MAX_LEVEL));
}

#[test]
fn a_run_retires_at_the_last_input() {
    let mut run = weakest(0);

    (0..MAX_INPUTS + 5).for_each(|at| steer(&mut run, Some([Up, Down][at % 2])));

    assert_eq!((run.phase, run.inputs.len()), (Phase::Retired, MAX_INPUTS));
}
