use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::simulator::estimate::Z_95;

fn histogram(amounts: &[f64]) -> Histogram {
    let mut histogram = Histogram::default();
    amounts.iter().for_each(|amount| histogram.add(*amount));
    histogram
}

#[test]
fn wilson_interval_of_81_in_100_is_72_2_to_87_5_percent() {
    assert_eq!(Estimate::wilson(81, 100).interval(), "72.2% to 87.5%");
}

#[test]
fn wilson_interval_of_never_or_always_ends_exactly_there() {
    assert_eq!(
        (Estimate::wilson(0, 37).low, Estimate::wilson(37, 37).high),
        (0.0, 1.0)
    );
}

#[test]
fn paired_interval_of_30_gained_and_10_lost_in_200_excludes_zero() {
    let lead = Estimate::paired(30, 10, 200, Z_95);
    assert_eq!(
        (lead.value, lead.points_interval().as_str()),
        (0.1, "+3.8 to +16.0")
    );
}

#[test]
fn points_between_two_shares_are_the_difference_of_their_shown_percentages() {
    let shown = |from, to| [percent(from), points(from, to), percent(to)];
    assert_eq!(shown(0.4994, 0.5126), ["49.9%", "+1.4", "51.3%"]);
    assert_eq!(shown(1.0, 0.9999), ["100.0%", "−0.1", "99.9%"]);
}

#[test]
fn percent_of_nearly_never_or_always_is_not_rounded_to_certainty() {
    assert_eq!(
        [0.0, 1e-6, 0.999_999, 1.0].map(percent),
        ["0.0%", "0.1%", "99.9%", "100.0%"]
    );
}

#[test]
fn bars_of_a_wide_spread_have_round_edges() {
    let bars = histogram(&[12.0, 14.9, 15.0, 99.0]).bars();
    let filled = bars
        .iter()
        .filter(|bar| bar.runs > 0)
        .map(|bar| (bar.from, bar.to, bar.runs));
    assert_eq!(
        filled.collect::<Vec<_>>(),
        [(10.0, 15.0, 2), (15.0, 20.0, 1), (95.0, 100.0, 1)]
    );
}

#[test]
fn bars_of_no_values_are_none() {
    assert_eq!(histogram(&[]).bars(), []);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn histograms_merged_in_any_order_equal_one_of_all_the_values(
        one in prop::collection::vec(0.0..50.0, 0..20),
        other in prop::collection::vec(prop_oneof![40.0..41.0, 0.0..1e15], 0..4),
    ) {
        let mut merged = histogram(&other);
        merged.merge(&histogram(&one));
        prop_assert_eq!(merged, histogram(&[one, other].concat()));
    }
}
