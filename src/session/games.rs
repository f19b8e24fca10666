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

/// Where a run is saved, and what this tab last saw there. Its score gets the same id.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSlot {
    key: Key,
    /// `None` before the first save, and once the run has ended.
    seen: Option<Arc<SavedRun>>,
}

impl RunSlot {
    /// The game's own record, as JSON text.
    pub fn record(&self) -> &str {
        self.seen.as_ref().map_or("", |run| &run.record)
    }

    pub fn has_score(&self, score: &Key) -> bool {
        self.key.id() == score.id()
    }
}

impl Session {
    /// Reads the scores and runs, which only the games' pages need.
    pub fn load_games(&mut self) {
        self.library.load(&[Kind::Score, Kind::Run]);
        self.settle();
    }

    /// For a run that is about to begin.
    pub fn new_run(&mut self) -> RunSlot {
        RunSlot { key: self.library.new_key(Kind::Run), seen: None }
    }

    /// The mode's run that was saved last.
    pub fn saved_run(&self, mode: Mode) -> Option<RunSlot> {
        let runs = self.library.entries().filter(|it| run_in(it).is_some_and(|it| it.mode == mode));
        let entry = runs.max_by_key(|entry| (entry.updated(), entry.key.id()))?;
        Some(RunSlot { key: entry.key.clone(), seen: run_in(entry) })
    }

    /// Whether another tab has played on or ended the run. A game asks before each change, so
    /// that an old position is never saved over a newer one.
    pub fn went_on_elsewhere(&mut self, slot: &RunSlot) -> bool {
        if slot.seen.is_none() {
            return false;
        }
        self.library.sync(&slot.key);
        self.settle();
        self.library.get(&slot.key).and_then(run_in) != slot.seen
    }

    /// The same run as this tab now has it, unless it has ended.
    pub fn reopen(&self, slot: &RunSlot) -> Option<RunSlot> {
        let seen = self.library.get(&slot.key).and_then(run_in)?;
        Some(RunSlot { key: slot.key.clone(), seen: Some(seen) })
    }

    pub fn keep_run(&mut self, slot: &mut RunSlot, run: SavedRun) {
        let run = slot.seen.insert(Arc::new(run));
        self.library.put(&slot.key, Record::Run(run.clone()));
        self.settle();
    }

    /// Deletes the mode's run that was saved last, and enters no score.
    pub fn discard_run(&mut self, mode: Mode) {
        if let Some(slot) = self.saved_run(mode) {
            self.library.remove(&slot.key);
            self.settle();
        }
    }

    /// Enters the run's score, unless it has one already, and deletes the run.
    pub fn end_run(&mut self, slot: &mut RunSlot, score: Score) {
        self.load_games();
        let (key, mode) = (Key::new(Kind::Score, slot.key.id()), score.mode);
        slot.seen = None;
        self.library.remove(&slot.key);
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

    /// The rank of a run's score among the best, from 1.
    pub fn place(&self, mode: Mode, slot: &RunSlot) -> Option<usize> {
        Some(self.best_scores(mode).iter().position(|(key, _)| slot.has_score(key))? + 1)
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

fn run_in(entry: &Entry) -> Option<Arc<SavedRun>> {
    match entry.record() {
        Record::Run(run) => Some(run.clone()),
        _ => None,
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
