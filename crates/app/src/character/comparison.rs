//! Builds of one game, side by side.

use std::sync::Arc;

use panoply_classic::{
    Hero,
    planner::{self, ComparisonRow},
};

use super::any;
use crate::{format::Record, session::RulesetCache};

/// `None` until the ruleset of each has been read.
pub fn compare(builds: &[&Record], cache: &RulesetCache) -> Option<Vec<ComparisonRow>> {
    let heroes: Option<Vec<&Hero>> = builds
        .iter()
        .map(|build| build.hero().map(Arc::as_ref))
        .collect();
    match heroes {
        Some(heroes) => Some(planner::compare(&heroes)),
        None => any::compare(builds, cache),
    }
}
