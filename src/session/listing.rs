//! Finding builds in the library.

use super::Session;
use crate::{
    format::{Kind, Record, describe_records},
    hero::{Hero, Keyword},
    planner::{fold, sorted_by_rank},
    storage::Entry,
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

impl Session {
    /// The loaded builds that the search finds.
    pub fn find_builds(&self, search: &str, order: BuildOrder) -> Vec<&Entry> {
        let builds = self.library.list(Kind::Build);
        let rank = |(index, entry): (usize, &&Entry)| {
            let hero = entry.record().hero()?;
            let rank = match order {
                BuildOrder::Recent => entry.updated() as i64,
                BuildOrder::Name => 0,
                BuildOrder::Level => hero.level().into(),
                BuildOrder::Dps => hero.sheet().dps.rank(),
            };
            is_build_found(search, entry.record()).then_some((-rank, index))
        };
        let ranked = builds.iter().enumerate().filter_map(rank).collect();
        sorted_by_rank(ranked).into_iter().map(|index| builds[index]).collect()
    }

    /// What is only in memory: a name if it is one record, else "2 builds and 900 items".
    pub fn describe_unsaved(&self) -> String {
        match self.library.unsaved().map(Entry::record).collect::<Vec<_>>()[..] {
            [only] => format!("the {} “{}”", only.kind().id(), only.name()),
            ref several => describe_records(several),
        }
    }
}

/// Whether the build has each word of `search` in its name, class or gear.
pub fn is_build_found(search: &str, build: &Record) -> bool {
    let words = build.hero().filter(|_| !search.is_empty()).map(|hero| words(hero));
    words.is_none_or(|words| fold(search).split_whitespace().all(|term| words.contains(term)))
}

fn words(hero: &Hero) -> String {
    let gear = hero.equipment.iter().filter_map(|(_, item)| Some(item.as_ref()?.name()));
    fold(&[hero.name(), hero.class().name()].into_iter().chain(gear).collect::<Vec<_>>().join(" "))
}
