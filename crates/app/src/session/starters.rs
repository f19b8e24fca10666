//! The heroes that a user starts from.

use panoply_classic::{Hero, content, files::build};
use panoply_input::{Json, ReadError, shipped, value};

/// The first is the hero of a new build; the others are the starter builds.
fn heroes() -> Vec<Hero> {
    let read = || -> Result<_, ReadError> {
        let json = Json::parse_strict(include_str!("../../../../static/content/starters.json"))?;
        value::elements(&json)?.iter().map(build::read).collect()
    };
    shipped::shipped("starters.json", read())
}

pub fn new_hero() -> Hero {
    heroes().swap_remove(0)
}

/// Ready-made heroes, each in the catalogue's best gear for its level.
pub fn starters() -> Vec<Hero> {
    heroes()[1..]
        .iter()
        .map(|hero| hero.best_gear(content::catalogue()))
        .collect()
}
