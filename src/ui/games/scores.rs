//! The games' best scores.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use panoply_app::{
    format::{Kind, Record},
    storage::Key,
};
use panoply_games::{BEST_SCORES, Mode, Score};

use super::saves::Saves;

impl Saves {
    /// Enters a score unless `key` has one already, and drops those that are no longer among the best.
    pub fn enter_score(&mut self, key: &Key, score: Score) {
        let mode = score.mode;
        let edition = score.edition;
        if self.reread(key).is_none() {
            self.put(key, &Record::Score(Arc::new(score)));
        }
        let beaten = self.ranked(mode, edition).into_iter().skip(BEST_SCORES);
        for key in beaten.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            self.remove(&key);
        }
    }

    /// Whether a new score would be among the best.
    pub fn would_keep(&self, score: &Score) -> bool {
        let ranked = self.ranked(score.mode, score.edition);
        let last_kept = ranked.get(BEST_SCORES - 1);
        last_kept.is_none_or(|(_, last)| score.points > last.points)
    }

    /// A list for each edition of the rules that has scores, the newest first. Each runs from the
    /// best down; the earlier of two equal scores is the better.
    pub fn best_scores(&self, mode: Mode) -> Vec<Vec<(&Key, &Score)>> {
        let editions: BTreeSet<u32> = self.scores(mode).map(|(_, score)| score.edition).collect();
        let best = |edition| {
            self.ranked(mode, edition)
                .into_iter()
                .take(BEST_SCORES)
                .collect()
        };
        editions.into_iter().rev().map(best).collect()
    }

    /// The rank of a score among the best of its edition, from 1.
    pub fn place(&self, mode: Mode, score: &Key) -> Option<usize> {
        let place = |list: &Vec<(&Key, &Score)>| list.iter().position(|(key, _)| *key == score);
        Some(self.best_scores(mode).iter().find_map(place)? + 1)
    }

    /// A restored backup can leave more than are shown, until the next run ends.
    fn ranked(&self, mode: Mode, edition: u32) -> Vec<(&Key, &Score)> {
        let mut ranked: Vec<_> = self
            .scores(mode)
            .filter(|entry| entry.1.edition == edition)
            .collect();
        ranked.sort_by_key(|(_, score)| (Reverse(score.points), score.date));
        ranked
    }

    fn scores(&self, mode: Mode) -> impl Iterator<Item = (&Key, &Score)> {
        self.list(Kind::Score)
            .into_iter()
            .filter_map(move |(key, version)| match &version.record {
                Record::Score(score) if score.mode == mode => Some((key, &**score)),
                _ => None,
            })
    }
}
