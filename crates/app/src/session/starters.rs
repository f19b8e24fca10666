//! The builds that a user starts from.

use panoply_classic::{Hero, content, files::build};
use panoply_input::{Json, ReadError, shipped, value};
use panoply_rules::{Plan, Ruleset};

use crate::{
    built_in::CLASSIC_ID,
    format::{Edition, Record, RulesetBuild},
};

const MOST_STARTERS: usize = 48;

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

pub fn new_build(edition: Edition) -> RulesetBuild {
    let hero = new_hero();
    if *edition.id == *CLASSIC_ID {
        return RulesetBuild::from(&hero);
    }
    RulesetBuild::new(hero.name, edition, Plan::default())
}

/// A game's presets. Classic has heroes instead, each in the catalogue's best gear for its level.
pub fn starters(edition: &Edition, ruleset: &Ruleset) -> Vec<Record> {
    if *edition.id == *CLASSIC_ID {
        let dressed = |hero: &Hero| hero.best_gear(content::catalogue()).into();
        return heroes()[1..].iter().map(dressed).collect();
    }
    let presets = ruleset.presets.iter().take(MOST_STARTERS).cloned();
    presets
        .map(|(name, plan)| RulesetBuild::new(name, edition.clone(), plan).into())
        .collect()
}
