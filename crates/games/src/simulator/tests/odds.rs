use super::*;
use crate::simulator::{job::run_seed, totals::standing};

fn example_standing(odds: &Odds, example: Example) -> u32 {
    standing(odds.replay(example).unwrap().after(usize::MAX).battle())
}

#[test]
fn odds_worked_out_by_hand_fall_inside_the_interval() {
    let rate = finished(Odds::new(three_in_four(), Length::Runs(10_000)))
        .totals
        .tally
        .win_rate();
    assert!(
        (rate.low..rate.high).contains(&0.75) && rate.precision() < 0.01,
        "{rate:?}"
    );
}

#[test]
fn intervals_of_200_studies_hold_the_true_odds_about_95_times_in_100() {
    let holds = |seed: &u32| {
        let rate = Job {
            seed: *seed,
            ..three_in_four().job(0..200)
        }
        .play(u64::MAX)
        .tally
        .win_rate();
        (rate.low..rate.high).contains(&0.75)
    };
    assert!((182..=198).contains(&(0..200).filter(holds).count()));
}

#[test]
fn odds_until_a_precision_stop_soon_after_reaching_it() {
    let rate = finished(Odds::new(three_in_four(), Length::Precision(0.01)))
        .totals
        .tally
        .win_rate();
    assert!((0.009..=0.01).contains(&rate.precision()), "{rate:?}");
}

#[test]
fn hero_whose_death_loses_the_fight_dies_in_every_defeat() {
    let totals = finished(Odds::new(three_in_four(), Length::Runs(500))).totals;
    assert_eq!(
        totals.detail.unwrap().heroes[0].deaths,
        totals.tally.losses()
    );
}

#[test]
fn odds_on_the_training_dummy_are_all_draws_of_600_seconds() {
    let totals = finished(Odds::new(matched("training-dummy"), Length::Runs(3))).totals;
    assert_eq!(
        (totals.tally.draws, totals.detail.unwrap().seconds.mean()),
        (3, 600.0)
    );
}

#[test]
fn replays_of_the_worst_median_and_best_fights_stand_there_among_all_runs() {
    let odds = finished(Odds::new(matched("drowned-king"), Length::Runs(101)));
    let play = |run| {
        let mut battle = odds.setup.fight.battle().with_seed(run_seed(7, run));
        battle.finish(Tactic::Auto, &mut None);
        standing(&battle)
    };
    let mut all: Vec<u32> = (0..101).map(play).collect();
    all.sort_unstable();

    let [median, best, worst] = [0, 1, 2].map(|at| example_standing(&odds, Example::ALL[at]));

    assert_eq!(
        (worst, median / 10_000, best),
        (all[0], all[50] / 10_000, all[100])
    );
}

#[test]
fn comparing_a_party_with_itself_is_too_close_to_call() {
    let study = finished(Comparison::new(
        three_in_four(),
        three_in_four(),
        Length::Runs(500),
    ));
    assert_eq!(
        (study.verdict(), study.lead().value),
        (ComparisonVerdict::TooClose, 0.0)
    );
}

#[test]
fn comparing_with_a_party_that_always_wins_finds_it_a_quarter_ahead() {
    let sure = three_in_four().with_party(vec![armed("warrior", &sword(500)); 4]);
    let study = finished(Comparison::new(
        three_in_four(),
        sure,
        Length::Precision(0.02),
    ));
    assert_eq!(study.verdict(), ComparisonVerdict::B);
    assert!((study.lead().low..study.lead().high).contains(&-0.25));
}

#[test]
fn lengths_of_fights_that_all_run_out_of_time_range_over_one_value() {
    let totals = finished(Odds::new(matched("training-dummy"), Length::Runs(3))).totals;
    assert_eq!(totals.detail.unwrap().seconds.range(), (600.0, 600.0));
}
