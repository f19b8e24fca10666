//! The search, for a caller that waits for it.

use panoply_input::ReadError;
use panoply_rules::{Plan, Ruleset};

use crate::{
    Optimized, Query,
    aim::Aim,
    obstacle::ObstacleSearch,
    request::Request,
    search::{BranchAndBound, SearchContext, Tiebreak},
};

/// The best outfits for a query. It keeps the plan's class, level and inputs, its choices
/// except those that are varied, and what it wears in the locked slots.
///
/// `should_stop` is asked thousands of times a second. Once it says yes, the answer is the best
/// so far, with a bound.
///
/// # Errors
///
/// [`ReadError::Invalid`] if the plan or the query has faults, each with its place, and in a
/// formula its column. [`ReadError::TooLarge`] if the search would need too much memory.
pub fn optimize(
    ruleset: &Ruleset,
    plan: &Plan,
    query: &Query,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Optimized, ReadError> {
    let request = Request::new(ruleset, plan, query)?;
    let cx = SearchContext {
        ruleset,
        request: &request,
    };
    let (mut search, whole) = BranchAndBound::new(cx, Aim::default())?;
    search.add(whole);
    loop {
        search.step(cx);
        if search.is_finished() || search.is_stuck() || should_stop() {
            break;
        }
    }
    let proved = search.is_finished();
    let bound = search.bound();
    let entries = search.entries();
    let mut tiebreak = Tiebreak::new(cx, search, &entries);
    while proved && !tiebreak.is_finished() && !should_stop() {
        tiebreak.step(cx);
    }
    let results = tiebreak.results(cx);
    drop(tiebreak);
    let bound = results.first().map_or(bound, |best| best.value.max(bound));
    let mut answer = Optimized {
        results,
        proved,
        bound,
        obstacle: None,
    };
    if proved && answer.results.is_empty() {
        let mut inquest = ObstacleSearch::new(cx);
        while !inquest.is_finished() && !should_stop() {
            inquest.step(cx);
        }
        answer.obstacle = inquest.obstacle(cx);
    }
    Ok(answer)
}
