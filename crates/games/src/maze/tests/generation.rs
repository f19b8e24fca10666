use super::*;
use crate::maze;

const LEVELS: [u32; 10] = [1, 2, 1, 3, 5, 1, 10, 2, 17, 40];

/// A thousand seeds, each at one of the levels, made once.
fn for_each_maze(check: impl Fn(&Grid)) {
    static MAZES: std::sync::LazyLock<Vec<Grid>> = std::sync::LazyLock::new(|| {
        let rules = maze::maze_rules();
        (0..1_000)
            .map(|seed| generate(&rules, seed, LEVELS[seed as usize % 10]))
            .collect()
    });
    MAZES.iter().for_each(check);
}

fn count(grid: &Grid, tile: MazeTile) -> usize {
    grid.tiles.iter().filter(|each| **each == tile).count()
}

#[test]
fn any_maze_has_a_closed_border() {
    for_each_maze(|grid| {
        let last = grid.side - 1;
        for along in 0..grid.side {
            for (x, y) in [(along, 0), (along, last), (0, along), (last, along)] {
                assert_eq!(grid.tiles[grid.index(GridSpot { x, y })], MazeTile::Wall);
            }
        }
    });
}

#[test]
fn any_maze_has_its_trophy_coins_and_all_floor_in_reach_without_a_portal() {
    for_each_maze(|grid| {
        let reached = distances(grid, grid.start).into_iter().flatten().count();
        assert_eq!(
            reached,
            grid.tiles.len() - count(grid, MazeTile::Wall),
            "{:#?}",
            grid.rows()
        );
    });
}

#[test]
fn any_maze_has_one_start_one_trophy_two_portals_and_about_four_coins() {
    for_each_maze(|grid| {
        assert_eq!(
            [MazeTile::Start, MazeTile::Trophy, MazeTile::Portal].map(|tile| count(grid, tile)),
            [1, 1, 2]
        );
        assert!((3..=5).contains(&count(grid, MazeTile::Coin)));
    });
}

#[test]
fn any_maze_has_loops() {
    for_each_maze(|grid| {
        let rooms = (grid.side / 2).pow(2) as usize;
        let passages = grid.tiles.len() - count(grid, MazeTile::Wall) - rooms;
        assert!(
            passages >= rooms - 1 + 3,
            "a tree has one passage fewer than it has rooms"
        );
    });
}

#[test]
fn any_portal_is_a_dead_end() {
    for_each_maze(|grid| {
        for portal in grid.portals {
            let exits = Direction::ALL
                .iter()
                .filter(|way| grid.is_open(portal.toward(**way)));
            assert_eq!(exits.count(), 1);
        }
    });
}

#[test]
fn the_smallest_side_with_any_branching_and_loops_leaves_all_in_reach() {
    let mut rules = maze::maze_rules();
    rules.0[Tunable::FirstSide as usize] = VALUES[Tunable::FirstSide as usize].1.into();
    for seed in 0..1_000 {
        rules.0[Tunable::BranchPercent as usize] = seed % 3 * 50;
        rules.0[Tunable::LoopPercent as usize] = seed % 2 * 100;

        let grid = generate(&rules, seed, 1);

        let reached = distances(&grid, grid.start).into_iter().flatten().count();
        assert_eq!(reached, grid.tiles.len() - count(&grid, MazeTile::Wall));
    }
}

#[test]
fn levels_grow_to_61_tiles_a_side_and_no_further() {
    let rules = maze::maze_rules();

    assert_eq!(
        [1, 2, 22, 23, 999].map(|level| generate(&rules, 1, level).side),
        [17, 19, 59, 61, 61]
    );
}

#[test]
fn another_seed_or_level_gives_another_maze() {
    let maze = |seed, level| generate(&maze::maze_rules(), seed, level);

    assert_eq!(maze(7, 30), maze(7, 30));
    assert_ne!(maze(7, 30), maze(8, 30));
    assert_ne!(maze(7, 30), maze(7, 31));
}

#[test]
fn the_weakest_hero_on_a_shortest_path_finishes_level_1_unhurt() {
    let setup = weakest(0).setup;
    for seed in 0..1_000 {
        let mut run = MazeRun::new(MazeSetup {
            seed,
            ..setup.clone()
        });

        cross(&mut run);

        assert_eq!(
            (run.phase, run.hearts),
            (Phase::Victory, BASE_HEARTS),
            "seed {seed}"
        );
    }
}

#[test]
fn the_weakest_hero_on_shortest_paths_passes_level_30_unhurt() {
    let mut run = weakest(3);

    (0..30).for_each(|_| advance(&mut run));

    assert_eq!((run.level, run.hearts), (31, BASE_HEARTS));
}

#[test]
fn a_newcomer_at_two_and_a_half_tiles_a_second_wins_level_1_within_a_minute() {
    let setup = weakest(0).setup;
    for seed in 0..200 {
        let mut run = MazeRun::new(MazeSetup {
            seed,
            ..setup.clone()
        });

        cross_slowly(&mut run, 19);

        assert!(
            run.phase == Phase::Victory && run.ticks < 60 * SECOND,
            "seed {seed}"
        );
    }
}

#[test]
fn the_daily_seed_changes_at_midnight_and_only_then() {
    let day = 86_400_000;

    assert_eq!(
        [20_000 * day, 20_001 * day - 1, 20_001 * day].map(daily_seed),
        [20_000, 20_000, 20_001]
    );
}
