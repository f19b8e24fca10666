//! Changing whole builds as one step, without losing what they wore.

use std::sync::Arc;

use panoply_classic::Hero;
use panoply_input::words::join_words;

use super::{Session, WorkshopMut};
use crate::{
    format::Record,
    storage::{Key, Write},
};

impl WorkshopMut<'_> {
    /// Saves each hero over the build at its key, or else as a new one, and returns where they are.
    pub fn refit(
        &mut self,
        description: String,
        heroes: Vec<(Option<Key>, Arc<Hero>)>,
    ) -> Vec<Key> {
        let mut writes = Vec::new();
        for (key, hero) in heroes {
            let build = Record::Build(hero);
            writes.push(match key {
                Some(key) => (key, Some(self.0.library.stamp(build))),
                None => self.0.addition(build),
            });
        }
        let keys = writes.iter().map(|(key, _)| key.clone()).collect();
        self.commit_refit(description, writes);
        keys
    }

    /// Commits the writes. Gear that they take off, and that is nowhere else, joins the workshop.
    pub(super) fn commit_refit(&mut self, mut description: String, mut writes: Vec<Write>) {
        let before: Vec<_> = writes
            .iter()
            .filter_map(|(key, _)| self.0.record(key)?.hero())
            .collect();
        let after: Vec<_> = writes
            .iter()
            .filter_map(|(_, version)| version.as_ref()?.record.hero())
            .collect();
        let mut stranded = stranded(self.0, &before, &after);
        // Another version of one of the user's own stays with the build, in "Recently deleted".
        stranded.retain(|record| self.0.content.own_namesake(record).is_none());
        let names: Vec<&str> = stranded.iter().map(|record| &**record.name()).collect();
        let kept = format!(" Kept in your workshop: {}.", join_words(&names, "and"));
        let additions: Vec<Write> = stranded
            .into_iter()
            .map(|record| self.0.addition(record))
            .collect();
        if !additions.is_empty() && self.0.library.check_room_for(&additions).is_ok() {
            description += &kept;
            writes.extend(additions);
        }
        self.0.commit(description, writes);
    }
}

/// The gear and classes that the heroes hold before but not after, and that are on offer nowhere.
pub(super) fn stranded(
    session: &Session,
    before: &[&Arc<Hero>],
    after: &[&Arc<Hero>],
) -> Vec<Record> {
    let mut stranded: Vec<Record> = Vec::new();
    for (at, hero) in before.iter().enumerate() {
        let kept: Vec<Record> = after
            .get(at)
            .into_iter()
            .flat_map(|hero| Record::parts_of(hero))
            .collect();
        for part in Record::parts_of(hero).filter(|part| !kept.contains(part)) {
            let is_elsewhere = stranded.contains(&part)
                || session.superseded.iter().any(|(_, old)| old.record == part)
                || session.content.offers(&part)
                || after
                    .iter()
                    .any(|hero| Record::parts_of(hero).any(|held| held == part));
            stranded.extend((!is_elsewhere).then_some(part));
        }
    }
    stranded
}
