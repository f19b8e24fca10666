//! Finding builds in the library.

use std::{cmp::Reverse, sync::Arc};

use panoply_classic::sheet_text;
use panoply_input::{
    order,
    words::{Keyword, fold},
};
use panoply_rules::{Loadout, PlanEntry, Ruleset};

use super::RulesetCache;
use crate::{
    character::View,
    format::{IdNames, Kind, Record, RulesetBuild, describe_records},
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
        builds.retain(|entry| {
            is_found(
                search,
                entry.record(),
                &self.cache.names_for(entry.record()),
            )
        });
        order::sort_by_key(&mut builds, |entry| {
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
        let Some(build) = entry.record().build() else {
            return 0;
        };
        match order {
            BuildOrder::Recent => entry.updated() as i64,
            BuildOrder::Name => 0,
            BuildOrder::Level => build.plan.level.unwrap_or(1).into(),
            // Another game's first headline stat stands for DPS.
            BuildOrder::Dps => self.cache.get(&build.edition).map_or(0, |ruleset| {
                headline_rank(&ruleset, &ruleset.resolve(&build.plan).0)
            }),
        }
    }
}

/// Higher is better.
pub(super) fn headline_rank(ruleset: &Ruleset, loadout: &Loadout) -> i64 {
    let stats = ruleset.calculate(loadout).stats;
    let merit = |at: &usize| ruleset.stats[*at].merit(stats[*at]);
    (ruleset.headline.first().map_or(0.0, merit) * 1e6).round() as i64
}

impl Library {
    /// The saved builds of a game that have been read, in order of name.
    pub fn plans_of(&self, game: &str) -> impl Iterator<Item = (&Key, &Arc<RulesetBuild>)> {
        self.list(Kind::Plan)
            .into_iter()
            .filter_map(move |entry| match entry.record() {
                Record::Build(build) if *build.edition.id == *game => Some((&entry.key, build)),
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

/// Enough to tell one version of a record from another: "Level 3 Warrior, 8.16 DPS".
pub fn outline(record: &Record, cache: &RulesetCache) -> String {
    match record {
        Record::Build(build) => match cache.get(&build.edition) {
            Some(ruleset) => View::of_plan(build.clone(), ruleset).outline(),
            None => bare_outline(build),
        },
        Record::Item(item) => format!("{}, {}", item.type_id(), sheet_text::item_stats(item)),
        Record::Ruleset(edition) => format!("the ruleset {}", edition.title()),
        Record::Score(score) => format!("{} score: {}", score.mode.id(), score.points),
        Record::Run(run) => format!("{} run", run.mode.id()),
        Record::Gear(gear) if gear.listed_id().is_some() => format!("{} owned", gear.count),
        other => other.kind().noun().to_owned(),
    }
}

/// "Level 3 fighter, for Fifth edition 2", where the ruleset is not at hand.
fn bare_outline(build: &RulesetBuild) -> String {
    let level = build.plan.level.map(|level| format!("Level {level} "));
    let class = build.plan.class.as_ref().map_or("build", PlanEntry::label);
    format!(
        "{}{class}, for {}",
        level.unwrap_or_default(),
        build.edition.title()
    )
}

/// Whether the build has each word of `search` in its name, game, level, class, picks or gear.
pub fn is_build_found(search: &str, build: &Record) -> bool {
    is_found(search, build, &IdNames::default())
}

fn is_found(search: &str, build: &Record, names: &IdNames) -> bool {
    let Some(build) = build.build().filter(|_| !search.is_empty()) else {
        return true;
    };
    let level = build.plan.level.map(|level| level.to_string());
    let words = fold(&words(build, names));
    let game = fold(&build.edition.name);
    let search = fold(search);
    let mut terms = search.split_whitespace().peekable();
    while let Some(term) = terms.next() {
        let is_number = |next: &&str| next.parse::<u16>().is_ok();
        let is_found = match terms.next_if(|next| term == "level" && is_number(next)) {
            Some(number) => level.as_deref() == Some(number),
            None if term == "level" || level.as_deref() == Some(term) => level.is_some(),
            // Only a whole word names the game, or "class" would find all of Classic.
            None => words.contains(term) || game.split(' ').any(|word| word == term),
        };
        if !is_found {
            return false;
        }
    }
    true
}

/// Its ruleset may not be at hand, but ids are mostly names, or names with dashes.
fn words(build: &RulesetBuild, names: &IdNames) -> String {
    let plan = &build.plan;
    let gear = plan.equipment.iter().map(|(_, worn)| worn);
    let entries = plan.class.iter().chain(gear.clone().map(|worn| &worn.item));
    let picks = plan.choices.iter().flat_map(|(_, picks)| &picks.options);
    let ids = picks.chain(gear.flat_map(|worn| &worn.mods));
    let labels = entries.chain(ids).map(PlanEntry::label);
    let named = labels.map(|label| names.entry(label));
    Vec::from_iter(named.chain([&*build.name])).join(" ")
}
