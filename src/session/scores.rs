//! The games' best scores.

use std::{cmp::Reverse, sync::Arc};

use super::Session;
use crate::{
    content,
    format::{Kind, Record},
    game::{BEST_SCORES, Mode, Score},
    hero::Hero,
    storage::Key,
};

impl Session {
    /// Reads the scores and runs, which only the games' pages need.
    pub fn load_games(&mut self) {
        self.library.load(&[Kind::Score, Kind::Run]);
        self.settle();
    }

    /// Enters a score unless `key` has one already, and drops those that are no longer among the best.
    pub(super) fn enter_score(&mut self, key: &Key, score: Score) {
        self.load_games();
        let mode = score.mode;
        self.library.sync(key);
        if self.library.get(key).is_none() {
            self.library.put(key, Record::Score(Arc::new(score)));
        }
        let beaten = self.ranked(mode).into_iter().skip(BEST_SCORES).map(|(key, _)| key.clone());
        for key in beaten.collect::<Vec<_>>() {
            self.library.remove(&key);
        }
        self.settle();
    }

    /// From the best down; the earlier of two equal scores is the better.
    pub fn best_scores(&self, mode: Mode) -> Vec<(&Key, &Score)> {
        let mut scores = self.ranked(mode);
        scores.truncate(BEST_SCORES);
        scores
    }

    /// The rank of a score among the best, from 1.
    pub fn place(&self, mode: Mode, score: &Key) -> Option<usize> {
        Some(self.best_scores(mode).iter().position(|(key, _)| *key == score)? + 1)
    }

    /// A restored backup can leave more than are shown, until the next run ends.
    fn ranked(&self, mode: Mode) -> Vec<(&Key, &Score)> {
        let scores = self.library.list(Kind::Score).into_iter();
        let scores = scores.filter_map(|entry| match entry.record() {
            Record::Score(score) if score.mode == mode => Some((&entry.key, &**score)),
            _ => None,
        });
        let mut ranked: Vec<_> = scores.collect();
        ranked.sort_by_key(|(_, score)| (Reverse(score.points), score.date));
        ranked
    }
}

impl Score {
    pub fn new(mode: Mode, hero: &Hero, level: u32, points: u32, date: u64) -> Self {
        let (class, is_user_made) = (hero.class().name.clone(), is_user_made(hero));
        Self { mode, hero: hero.name.clone(), class, level, points, date, is_user_made }
    }
}

/// Whether the hero's class, or any piece of gear, is not one of the built-in ones.
fn is_user_made(hero: &Hero) -> bool {
    let mut gear = hero.equipment.iter().filter_map(|(_, item)| item.as_ref());
    hero.class().id().is_none() || gear.any(|item| !content::catalogue().contains(item))
}
