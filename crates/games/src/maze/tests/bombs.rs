use super::*;

/// With a bomb just lit at the start, which is at (5, 5).
fn lit() -> MazeRun {
    let mut run = drawn(&["", "", "", "", "", "#####S......"]);
    run.apply(MazeCommand::Bomb).unwrap();
    run
}

fn rubble(run: &MazeRun) -> usize {
    run.stage
        .grid
        .tiles
        .iter()
        .filter(|tile| **tile == MazeTile::Rubble)
        .count()
}

fn hearts_lost_at(steps: u32, mut run: MazeRun) -> u32 {
    (0..steps).for_each(|_| tap(&mut run, Right));
    wait(&mut run, FUSE_TICKS - 12 * steps);
    BASE_HEARTS - run.hearts
}

#[test]
fn dropping_a_bomb_leaves_four_of_the_first_five() {
    assert_eq!(lit().bombs, 4);
}

#[test]
fn dropping_a_bomb_with_none_left_is_refused() {
    let mut run = MazeRun {
        bombs: 0,
        ..weakest(0)
    };

    assert_eq!(run.apply(MazeCommand::Bomb), Err(CommandRefusal::NotNow));
}

#[test]
fn dropping_a_second_bomb_on_one_tile_is_refused() {
    let mut run = lit();

    assert_eq!(
        (run.apply(MazeCommand::Bomb), run.bombs),
        (Err(CommandRefusal::NotNow), 4)
    );
}

#[test]
fn a_bomb_goes_off_after_exactly_three_seconds() {
    let mut run = lit();

    wait(&mut run, 3 * SECOND - 1);
    let before = rubble(&run);
    wait(&mut run, 1);

    assert_eq!((before, run.events[0]), (0, (MazeEvent::Blast, at(5, 5))));
}

#[test]
fn a_blast_clears_the_walls_within_two_steps_and_no_others() {
    let mut run = lit();

    wait(&mut run, FUSE_TICKS);

    let is_open = [at(3, 5), at(4, 4), at(2, 5), at(3, 4)].map(|spot| run.stage.grid.is_open(spot));
    assert_eq!((rubble(&run), is_open), (10, [true, true, false, false]));
}

#[test]
fn a_blast_in_a_corner_leaves_the_border() {
    let mut run = drawn(&["S"]);
    run.apply(MazeCommand::Bomb).unwrap();

    wait(&mut run, FUSE_TICKS);

    let rows = run.stage.grid.rows();
    assert_eq!(
        [0, 1, 2, 3].map(|y| &rows[y][..5]),
        ["#####", "#S..#", "#..##", "#.###"]
    );
}

#[test]
fn a_blast_spares_coins_portals_and_the_trophy() {
    let mut run = drawn(&["ScT", "PP"]);
    run.apply(MazeCommand::Bomb).unwrap();

    wait(&mut run, FUSE_TICKS);

    let rows = run.stage.grid.rows();
    assert_eq!([&rows[1][1..4], &rows[2][1..3]], ["ScT", "PP"]);
}

#[test]
fn a_blast_costs_a_heart_at_two_steps_and_none_at_three() {
    assert_eq!(
        [0, 2, 3].map(|steps| hearts_lost_at(steps, lit())),
        [1, 1, 0]
    );
}

#[test]
fn a_blast_costs_a_heart_even_while_safe_from_red() {
    let mut run = lit();
    run.stage.safety = 2 * FUSE_TICKS;

    assert_eq!(hearts_lost_at(0, run), 1);
}

#[test]
fn a_doubled_blast_clears_walls_within_four_steps() {
    let mut run = MazeRun {
        has_double_blast: true,
        ..lit()
    };

    wait(&mut run, FUSE_TICKS);

    assert_eq!(
        [at(1, 5), at(0, 5)].map(|spot| run.stage.grid.is_open(spot)),
        [true, false]
    );
}

#[test]
fn a_doubled_blast_costs_a_heart_at_four_steps_and_none_at_five() {
    let lost = |steps| {
        hearts_lost_at(
            steps,
            MazeRun {
                has_double_blast: true,
                ..lit()
            },
        )
    };

    assert_eq!([4, 5].map(lost), [1, 0]);
}
