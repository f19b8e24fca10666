//! Runs in progress, and the best scores.

use std::sync::Arc;

use super::Session;
use crate::{
    content,
    format::{Kind, Record},
    game::{BEST_SCORES, Mode, SavedRun, Score},
    hero::Hero,
    storage::{Entry, Key},
};

impl Session {
    /// Reads the scores and runs, which only the games' pages need.
    pub fn load_games(&mut self) {
        self.library.load(&[Kind::Score, Kind::Run]);
        self.settle();
    }

    /// The key of a run that is about to begin. Its score gets the same id.
    pub fn new_run_key(&mut self) -> Key {
        self.library.new_key(Kind::Run)
    }

    /// The mode's run that was saved last.
    pub fn saved_run(&self, mode: Mode) -> Option<(Key, Arc<SavedRun>)> {
        let runs = self.library.entries().filter_map(|entry| match entry.record() {
            Record::Run(run) if run.mode == mode => Some((entry, run)),
            _ => None,
        });
        let (entry, run) = runs.max_by_key(|(entry, _)| (entry.updated(), entry.key.id()))?;
        Some((entry.key.clone(), run.clone()))
    }

    /// A run as the store has it now, which another tab may have played on or ended.
    pub fn reread_run(&mut self, key: &Key) -> Option<Arc<SavedRun>> {
        self.library.sync(key);
        self.settle();
        match self.library.get(key)?.record() {
            Record::Run(run) => Some(run.clone()),
            _ => None,
        }
    }

    pub fn keep_run(&mut self, key: &Key, run: SavedRun) {
        self.library.put(key, Record::Run(Arc::new(run)));
        self.settle();
    }

    /// Deletes a run and enters no score.
    pub fn drop_run(&mut self, key: &Key) {
        self.library.remove(key);
        self.settle();
    }

    /// Enters the run's score, unless it has one already, and deletes the run.
    pub fn end_run(&mut self, run: &Key, score: Score) {
        self.load_games();
        let (key, mode) = (Key::new(Kind::Score, run.id()), score.mode);
        self.library.remove(run);
        self.library.sync(&key);
        if self.library.get(&key).is_none() {
            self.library.put(&key, Record::Score(Arc::new(score)));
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

    /// A restored backup can leave more than are shown, until the next run ends.
    fn ranked(&self, mode: Mode) -> Vec<(&Key, &Score)> {
        let mut ranked: Vec<(&Key, &Score)> = Vec::new();
        for entry @ Entry { key, .. } in self.library.list(Kind::Score) {
            if let Record::Score(score) = entry.record()
                && score.mode == mode
            {
                let rank = |it: &Score| (!it.points, it.date);
                let place = ranked.partition_point(|(_, other)| rank(other) <= rank(score));
                ranked.insert(place, (key, score));
            }
        }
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
