use super::*;

fn corridor() -> MazeRun {
    drawn(&["S................................."])
}

fn red_tiles(run: &MazeRun) -> Vec<i32> {
    let is_red = |x: &i32| run.stage.trail.marks[run.stage.grid.index(at(*x, 0))] == Mark::Red;
    (0..39).filter(is_red).collect()
}

/// On the tick on which the red has cost the first heart.
fn caught() -> MazeRun {
    let mut run = corridor();
    tap(&mut run, Right);
    while run.hearts == BASE_HEARTS {
        run.tick();
    }
    run
}

fn gifts(strength: i32, dexterity: i32, intelligence: i32) -> Gifts {
    first_rules().gifts_of(
        Attributes {
            strength,
            dexterity,
            intelligence,
        },
        0,
    )
}

#[test]
fn standing_at_the_start_never_turns_red() {
    let mut run = corridor();

    wait(&mut run, 60 * SECOND);

    assert_eq!((red_tiles(&run), run.hearts), (vec![], BASE_HEARTS));
}

#[test]
fn the_trail_stays_safe_for_four_seconds_after_the_first_step() {
    let mut run = corridor();

    hold(&mut run, Right, 4 * SECOND);

    assert_eq!(red_tiles(&run), [0; 0]);
}

#[test]
fn the_trail_turns_red_from_its_oldest_end_at_three_tiles_a_second() {
    let mut run = corridor();

    hold(&mut run, Right, 6 * SECOND);

    assert_eq!(red_tiles(&run), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn the_next_three_tiles_to_turn_are_warming() {
    let mut run = corridor();

    hold(&mut run, Right, 6 * SECOND);

    assert_eq!(
        run.stage.trail.warming(),
        [6, 7, 8].map(|x| run.stage.grid.index(at(x, 0)))
    );
}

#[test]
fn the_slowest_hero_walks_at_least_twice_as_fast_as_the_first_red() {
    let gifts = gifts(0, 0, 0);

    assert!(gifts.speed >= 2 * first_rules().red_speed(1, gifts));
}

#[test]
fn the_red_is_faster_on_the_next_level() {
    let speed = |level| first_rules().red_speed(level, gifts(0, 0, 0));

    assert!(speed(2) > speed(1));
}

#[test]
fn touching_red_costs_one_heart_and_gives_two_seconds_of_safety() {
    let mut run = caught();

    wait(&mut run, 2 * SECOND - 1);
    let while_safe = run.hearts;
    wait(&mut run, 1);

    assert_eq!((while_safe, run.hearts), (4, 3));
}

#[test]
fn losing_the_last_heart_ends_the_run() {
    let mut run = caught();

    wait(&mut run, 8 * SECOND);

    assert_eq!((run.hearts, run.phase), (0, Phase::Defeat));
    assert_eq!(run.apply(MazeCommand::Bomb), Err(CommandRefusal::NotNow));
}

#[test]
fn strength_adds_up_to_five_hearts() {
    let hearts = [0, 4, 5, 20, 124, 125, 1_000_000].map(|amount| gifts(amount, 0, 0).hearts);

    assert_eq!(hearts, [5, 5, 6, 7, 9, 10, 10]);
}

#[test]
fn dexterity_adds_under_two_tiles_a_second() {
    assert_eq!(
        [0, 40, 1_000_000].map(|amount| gifts(0, amount, 0).speed),
        [650, 750, 849]
    );
}

#[test]
fn intelligence_delays_and_slows_the_red() {
    let clever = gifts(0, 0, 40);

    assert_eq!(
        (clever.red_ticks, first_rules().red_speed(1, clever)),
        (330, 264)
    );
}
