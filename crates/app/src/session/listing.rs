//! Finding builds in the library.

use std::{cmp::Reverse, sync::Arc};

use panoply_classic::Hero;
use panoply_input::words::fold;

use super::RulesetCache;
use crate::{
    format::{Kind, Record, RulesetBuild, describe_records},
    storage::{Entry, Key, Library},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum BuildOrder {
    #[default]
    #[strum(serialize = "last changed")]
    Recent,
    Name,
    Level,
    #[strum(serialize = "DPS")]
    Dps,
}

/// The loaded builds, as the Builds page lists them.
pub struct BuildListing<'a> {
    pub library: &'a Library,
    pub cache: &'a RulesetCache,
    /// The id of the open build's game.
    pub open_game: &'a str,
}

impl<'a> BuildListing<'a> {
    /// The loaded builds that the search finds. Those of the open build's game come first, and each
    /// other game's stand together.
    pub fn find(&self, search: &str, order: BuildOrder) -> Vec<&'a Entry> {
        let mut builds: Vec<&Entry> = Kind::BUILDS
            .iter()
            .flat_map(|kind| self.library.list(*kind))
            .collect();
        builds.retain(|entry| is_build_found(search, entry.record()));
        builds.sort_by_cached_key(|entry| {
            let game = entry.record().game();
            (
                game.0 != self.open_game,
                game.0,
                Reverse(self.rank(entry, order)),
            )
        });
        builds
    }

    /// Higher comes first.
    fn rank(&self, entry: &Entry, order: BuildOrder) -> i64 {
        match (order, entry.record()) {
            (BuildOrder::Recent, _) => entry.updated() as i64,
            (BuildOrder::Level, Record::Build(hero)) => hero.level().into(),
            (BuildOrder::Level, Record::Plan(build)) => build.plan.level.unwrap_or(1).into(),
            (BuildOrder::Dps, Record::Build(hero)) => hero.sheet().dps.rank(),
            // Another game's first headline stat stands for DPS.
            (BuildOrder::Dps, Record::Plan(build)) => {
                self.cache.get(&build.edition).map_or(0, |ruleset| {
                    let stats = ruleset.calculate(&ruleset.resolve(&build.plan).0).stats;
                    ruleset
                        .headline
                        .first()
                        .map_or(0, |stat| (stats[*stat] * 1e3) as i64)
                })
            }
            _ => 0,
        }
    }
}

impl Library {
    /// The saved builds of a game that have been read, in order of name.
    pub fn plans_of(&self, game: &str) -> impl Iterator<Item = (&Key, &Arc<RulesetBuild>)> {
        self.list(Kind::Plan)
            .into_iter()
            .filter_map(move |entry| match entry.record() {
                Record::Plan(build) if *build.edition.id == *game => Some((&entry.key, build)),
                _ => None,
            })
    }

    /// What is only in memory: a name if it is one record, else "2 builds and 900 items".
    pub fn describe_unsaved(&self) -> String {
        match self.unsaved().map(Entry::record).collect::<Vec<_>>()[..] {
            [only] => format!("the {} “{}”", only.kind().noun(), only.name()),
            ref several => describe_records(several),
        }
    }
}

/// Whether the build has each word of `search` in its name, class or gear.
pub fn is_build_found(search: &str, build: &Record) -> bool {
    let words = (!search.is_empty()).then(|| match build {
        Record::Build(hero) => words(hero),
        // Ids are mostly names with dashes.
        Record::Plan(build) => {
            fold(&[&build.name, &*build.edition.name, &build.plan.to_json()].join(" "))
        }
        _ => String::new(),
    });
    words.is_none_or(|words| {
        fold(search)
            .split_whitespace()
            .all(|term| words.contains(term))
    })
}

fn words(hero: &Hero) -> String {
    let gear = hero
        .equipment
        .iter()
        .filter_map(|(_, item)| Some(item.as_ref()?.name()));
    fold(
        &[hero.name(), hero.class().name()]
            .into_iter()
            .chain(gear)
            .collect::<Vec<_>>()
            .join(" "),
    )
}
