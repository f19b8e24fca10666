//! The games' best scores.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use super::saves::Saves;
use crate::{
    content,
    format::{Kind, Record, Recording, castle},
    game::{BEST_SCORES, Mode, Score},
    hero::Hero,
    maze::Value,
    storage::Key,
};

impl Saves {
    /// Enters a score unless `key` has one already, and drops those that are no longer among the best.
    pub fn enter_score(&mut self, key: &Key, score: Score) {
        let (mode, edition) = (score.mode, score.edition);
        if self.reread(key).is_none() {
            self.put(key, &Record::Score(Arc::new(score)));
        }
        let beaten = self.ranked(mode, edition).into_iter().skip(BEST_SCORES);
        for key in beaten.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            self.remove(&key);
        }
    }

    /// A list for each edition of the rules that has scores, the newest first. Each runs from the
    /// best down; the earlier of two equal scores is the better.
    pub fn best_scores(&self, mode: Mode) -> Vec<Vec<(&Key, &Score)>> {
        let editions: BTreeSet<u32> = self.scores(mode).map(|(_, score)| score.edition).collect();
        let best = |edition| self.ranked(mode, edition).into_iter().take(BEST_SCORES).collect();
        editions.into_iter().rev().map(best).collect()
    }

    /// The rank of a score among the best of its edition, from 1.
    pub fn place(&self, mode: Mode, score: &Key) -> Option<usize> {
        let place = |list: &Vec<(&Key, &Score)>| list.iter().position(|(key, _)| *key == score);
        Some(self.best_scores(mode).iter().find_map(place)? + 1)
    }

    /// A restored backup can leave more than are shown, until the next run ends.
    fn ranked(&self, mode: Mode, edition: u32) -> Vec<(&Key, &Score)> {
        let mut ranked: Vec<_> = self.scores(mode).filter(|it| it.1.edition == edition).collect();
        ranked.sort_by_key(|(_, score)| (Reverse(score.points), score.date));
        ranked
    }

    fn scores(&self, mode: Mode) -> impl Iterator<Item = (&Key, &Score)> {
        self.list(Kind::Score).into_iter().filter_map(move |(key, version)| match &version.record {
            Record::Score(score) if score.mode == mode => Some((key, &**score)),
            _ => None,
        })
    }
}

impl Score {
    /// Under the present rules, with no replay. `hero` is as the run began.
    pub fn new(mode: Mode, hero: &Hero, level: u32, points: u32, date: u64) -> Self {
        Self {
            mode,
            hero: hero.name.clone(),
            class: hero.class().name.clone(),
            level,
            points,
            date,
            is_user_made: is_user_made(hero),
            edition: present_edition(mode),
            hero_level: Some(hero.level()),
            replay: None,
        }
    }

    /// The same score, of a run with rules of its own. Those of a challenge may be easier.
    pub fn played_by(self, edition: u32, is_built_in: bool, run: Recording) -> Self {
        let is_altered = !is_built_in && edition >= self.edition;
        Self {
            is_user_made: self.is_user_made || is_altered,
            edition: edition.min(self.edition),
            replay: Some(run.share_code()),
            ..self
        }
    }

    pub fn has_older_rules(&self) -> bool {
        self.edition < present_edition(self.mode)
    }
}

fn present_edition(mode: Mode) -> u32 {
    match mode {
        Mode::Castle => castle::built_in().edition,
        Mode::Maze => content::maze_rules()[Value::Edition],
    }
}

/// Whether the hero's class, or any piece of gear, is not one of the built-in ones.
fn is_user_made(hero: &Hero) -> bool {
    let mut gear = hero.equipment.iter().filter_map(|(_, item)| item.as_ref());
    hero.class().id().is_none() || gear.any(|item| !content::catalogue().contains(item))
}
