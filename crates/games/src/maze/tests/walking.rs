use super::*;

const JUNCTION: [&str; 3] = ["S.......", "####.###", "####.###"];

#[test]
fn holding_a_key_keeps_walking_until_a_wall() {
    let mut run = drawn(&JUNCTION);

    hold(&mut run, Right, 2 * SECOND);

    assert_eq!(
        (spot(&run), run.stage.walker.is_centred()),
        (at(7, 0), true)
    );
}

#[test]
fn holding_a_key_toward_a_wall_goes_nowhere() {
    let mut run = drawn(&JUNCTION);

    hold(&mut run, Up, SECOND);

    assert_eq!(spot(&run), at(0, 0));
}

#[test]
fn tapping_within_one_tick_walks_one_tile() {
    let mut run = drawn(&JUNCTION);

    tap(&mut run, Right);
    wait(&mut run, SECOND);

    assert_eq!(
        (spot(&run), run.stage.walker.is_centred()),
        (at(1, 0), true)
    );
}

#[test]
fn tapping_a_turn_a_little_early_takes_it_at_the_corner() {
    let mut run = drawn(&JUNCTION);
    hold(&mut run, Right, 24);

    hold(&mut run, Down, 3);
    hold(&mut run, Right, SECOND);

    assert_eq!(spot(&run), at(4, 2));
}

#[test]
fn tapping_a_turn_far_too_early_is_forgotten() {
    let mut run = drawn(&JUNCTION);
    hold(&mut run, Right, 2);

    hold(&mut run, Down, 3);
    hold(&mut run, Right, 2 * SECOND);

    assert_eq!(spot(&run), at(7, 0));
}

#[test]
fn holding_only_the_next_turn_walks_on_to_its_corner() {
    let mut run = drawn(&JUNCTION);
    hold(&mut run, Right, 2);

    hold(&mut run, Down, 2 * SECOND);

    assert_eq!(spot(&run), at(4, 2));
}

#[test]
fn turning_a_little_late_goes_back_for_the_corner() {
    let mut run = drawn(&JUNCTION);
    hold(&mut run, Right, 40);

    hold(&mut run, Down, SECOND);

    assert_eq!(spot(&run), at(4, 2));
}

#[test]
fn letting_go_of_a_turn_just_taken_does_not_undo_it() {
    let mut run = drawn(&JUNCTION);
    hold(&mut run, Right, 35);

    hold(&mut run, Down, 4);
    hold(&mut run, Right, SECOND);

    assert_eq!(spot(&run), at(4, 2));
}

#[test]
fn turning_round_between_tiles_is_immediate() {
    let mut run = drawn(&JUNCTION);
    hold(&mut run, Right, 12);
    let before = run.stage.walker.position()[0];

    hold(&mut run, Left, 1);

    assert_eq!(
        before - run.stage.walker.position()[0],
        run.gifts.speed as i32
    );
}

#[test]
fn walking_into_a_portal_comes_out_of_the_other() {
    let mut run = drawn(&["S.P#.P"]);

    hold(&mut run, Right, 2 * SECOND);

    assert_eq!(spot(&run), at(5, 0));
}

#[test]
fn starting_off_a_portal_and_turning_back_does_not_bounce() {
    let mut run = drawn(&["S.P#.P"]);
    hold(&mut run, Right, SECOND);

    hold(&mut run, Left, 3);
    hold(&mut run, Right, SECOND);

    assert_eq!(spot(&run), at(5, 0));
}

#[test]
fn stepping_off_a_portal_and_on_again_goes_back() {
    let mut run = drawn(&["S.P#.P"]);
    hold(&mut run, Right, SECOND);

    tap(&mut run, Left);
    tap(&mut run, Right);

    assert_eq!(spot(&run), at(2, 0));
}

#[test]
fn frames_at_60_and_at_144_hertz_play_the_same_game() {
    let play = |hertz: u32| {
        let mut run = drawn(&JUNCTION);
        let mut pace = Pace::default();
        steer(&mut run, Some(Right));
        for frame in 0..u64::from(hertz) * 8 {
            let time = |frame| frame * 1_000_000 / u64::from(hertz);
            wait(
                &mut run,
                pace.advance((time(frame + 1) - time(frame)) as u32),
            );
        }
        run
    };

    assert_eq!(play(60).ticks, 8 * SECOND);
    assert_eq!(play(60), play(144));
}

#[test]
fn a_stalled_frame_plays_a_quarter_of_a_second_at_most() {
    assert_eq!(Pace::default().advance(u32::MAX), SECOND / 4);
}

#[test]
fn a_frame_that_ends_midway_through_a_tick_draws_midway() {
    let mut pace = Pace::default();

    pace.advance(1_000_000 / SECOND / 2 + 1);

    assert_eq!(pace.blend(100, 200), 150);
}

#[test]
fn retiring_ends_the_run() {
    let mut run = drawn(&JUNCTION);
    assert!(!run.is_over());

    run.apply(MazeCommand::Retire).unwrap();

    assert_eq!((run.phase, run.is_over()), (Phase::Retired, true));
}
