//! How a run of any game starts, is saved, resumes and finishes.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    format::{Kind, Record},
    storage::Key,
};
use panoply_classic::Hero;
use panoply_games::{BEST_SCORES, Mode, SavedRun, Score};
use panoply_input::ReadError;

use super::{saves::Saves, state::GamesAction};
use crate::state::Question;

/// A run of a game, as far as keeping it goes.
pub trait Playable: Clone {
    const MODE: Mode;
    /// The run is saved whenever this changes.
    type Checkpoint: PartialEq;

    /// The run that a record gives, and whether that is the one that it claims.
    fn resume(record: &str) -> Result<(Self, bool), ReadError>;
    fn record(&self) -> String;
    fn checkpoint(&self) -> Self::Checkpoint;
    fn hero(&self) -> &Hero;
    /// "in maze 3", or `None` while nothing has been played.
    fn whereabouts(&self) -> Option<String>;
    fn has_ended(&self) -> bool;
    /// Of a run that has ended. One in which nothing was played has none.
    fn score(&self, date: u64) -> Option<Score>;
    fn give_up(&mut self);
}

/// Another tab has played on or ended the run. This tab has taken up what is left of it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("This run went on in another tab.")]
pub struct WentOnElsewhere;

/// This tab's run of one game.
#[derive(Clone)]
pub struct RunKeeper<R> {
    current: Option<Current<R>>,
    /// Why the saved run cannot be resumed. It stays stored until it is discarded.
    problem: Option<ReadError>,
    latest_score: Option<Key>,
}

#[derive(Clone)]
struct Current<R> {
    run: Rc<R>,
    key: Key,
    /// What this tab last saw under the key. `None` before the first save and after the last.
    seen: Option<Arc<SavedRun>>,
    is_verified: bool,
}

impl<R> Default for RunKeeper<R> {
    fn default() -> Self {
        Self {
            current: None,
            problem: None,
            latest_score: None,
        }
    }
}

impl<R: Playable> RunKeeper<R> {
    pub fn run(&self) -> Option<&Rc<R>> {
        self.current.as_ref().map(|current| &current.run)
    }

    pub fn problem(&self) -> Option<&ReadError> {
        self.problem.as_ref()
    }

    /// Whether the run came from a save that no longer replays to what was saved. Such a save is
    /// written over only once the user plays on or ends it.
    pub fn is_unverified(&self) -> bool {
        self.current
            .as_ref()
            .is_some_and(|current| !current.is_verified)
    }

    /// The score of the run that ended last, unless another has begun since.
    pub fn latest_score(&self) -> Option<&Key> {
        self.latest_score.as_ref()
    }

    /// What to ask before the run is cut short, unless that would lose nothing.
    pub fn question_before_end(&self, saves: &Saves) -> Option<Question<GamesAction>> {
        let run = self.run().filter(|run| !run.has_ended())?;
        let whereabouts = run.whereabouts()?;
        let mut ended = R::clone(run);
        ended.give_up();
        let score = ended.score(saves.now())?;
        let fate = match saves.would_keep(&score) {
            true => "which goes among your best scores".to_owned(),
            false => format!("which is not among your {BEST_SCORES} best and will not be kept"),
        };
        let name = run.hero().name();
        let points = score.points;
        let text = format!("{name} is {whereabouts}, with a score of {points}, {fate}.");
        Some(Question::new(
            "End this run?",
            text,
            "Keep the run",
            "End the run",
        ))
    }

    /// Begins a run. The present one is finished first.
    pub fn start(&mut self, saves: &mut Saves, run: R) -> Result<(), WentOnElsewhere> {
        self.finish(saves)?;
        let key = saves.new_key(Kind::Run);
        let current = Some(Current {
            run: Rc::new(run),
            key,
            seen: None,
            is_verified: true,
        });
        *self = Self {
            current,
            ..Self::default()
        };
        self.save(saves)
    }

    /// Changes the run, and saves it if that takes it to a new checkpoint.
    pub fn play(
        &mut self,
        saves: &mut Saves,
        change: impl FnOnce(&mut R),
    ) -> Result<(), WentOnElsewhere> {
        let Some(Current { run, .. }) = &mut self.current else {
            return Ok(());
        };
        let before = run.checkpoint();
        change(Rc::make_mut(run));
        if run.checkpoint() == before {
            Ok(())
        } else {
            self.save(saves)
        }
    }

    /// Gives the run up, enters its score and lets go of it. One that has gone on elsewhere is
    /// not ended unseen.
    pub fn finish(&mut self, saves: &mut Saves) -> Result<(), WentOnElsewhere> {
        let Some(current) = &mut self.current else {
            return Ok(());
        };
        Rc::make_mut(&mut current.run).give_up();
        if self.save(saves).is_err() && self.current.is_some() {
            return Err(WentOnElsewhere);
        }
        self.current = None;
        Ok(())
    }

    /// Goes on with this tab's run if it is as it was left, and else with the one saved last.
    pub fn resume(&mut self, saves: &mut Saves) {
        let is_as_left = |current: &Current<R>| {
            current.seen.is_some() && current.seen == saves.read_run(&current.key)
        };
        if !self.current.as_ref().is_some_and(is_as_left) {
            self.take_up(saves, saves.saved_run(R::MODE));
        }
    }

    /// Deletes the run that was saved last, with no score, and takes up any earlier one.
    pub fn discard(&mut self, saves: &mut Saves) {
        if let Some(key) = saves.saved_run(R::MODE) {
            saves.remove(&key);
        }
        self.resume(saves);
    }

    fn take_up(&mut self, saves: &mut Saves, key: Option<Key>) {
        (self.current, self.problem) = (None, None);
        let Some((saved, key)) = key.and_then(|key| Some((saves.read_run(&key)?, key))) else {
            return;
        };
        match R::resume(&saved.record) {
            Ok((run, is_verified)) => {
                let is_over = run.has_ended();
                let run = Rc::new(run);
                let seen = Some(saved);
                self.current = Some(Current {
                    run,
                    key,
                    seen,
                    is_verified,
                });
                self.latest_score = None;
                if is_over && is_verified {
                    self.store(saves);
                }
            }
            Err(error) => self.problem = Some(error),
        }
    }

    /// An old position is never saved over a newer one.
    fn save(&mut self, saves: &mut Saves) -> Result<(), WentOnElsewhere> {
        match &self.current {
            Some(Current {
                key,
                seen: seen @ Some(_),
                ..
            }) if saves.read_run(key) != *seen => {
                self.take_up(saves, Some(key.clone()));
                Err(WentOnElsewhere)
            }
            _ => {
                self.store(saves);
                Ok(())
            }
        }
    }

    /// Keeps a run that goes on. One that is over becomes a score with the same id.
    fn store(&mut self, saves: &mut Saves) {
        let Some(Current { run, key, seen, .. }) = &mut self.current else {
            return;
        };
        if run.has_ended() {
            *seen = None;
            saves.remove(key);
            if let Some(score) = run.score(saves.now()) {
                let key = self.latest_score.insert(Key::new(Kind::Score, key.id()));
                saves.enter_score(key, score);
            }
        } else {
            let hero = run.hero().name.clone();
            let record = run.record();
            let saved = seen.insert(Arc::new(SavedRun {
                mode: R::MODE,
                hero,
                record,
            }));
            saves.put(key, &Record::Run(saved.clone()));
        }
    }
}

/// What to ask before [`RunKeeper::discard`].
pub fn question_before_discard() -> Question<GamesAction> {
    let text = "It gets no score, and cannot be brought back.";
    Question::new("Discard the saved run?", text, "Keep the run", "Discard it")
}

impl Saves {
    /// Who plays again after a run with this hero: the open build if it has that name and class,
    /// since it may have been improved, and else the same hero.
    pub fn hero_again(&self, played: &Arc<Hero>) -> Arc<Hero> {
        let open = self.hero();
        let is_same = open.name == played.name && open.class().name == played.class().name;
        Arc::clone(if is_same { open } else { played })
    }

    /// Where the mode's latest run is saved.
    pub fn saved_run(&self, mode: Mode) -> Option<Key> {
        let is_of_mode = |record| run_in(record).is_some_and(|run| run.mode == mode);
        let runs = self
            .list(Kind::Run)
            .into_iter()
            .filter(|(_, run)| is_of_mode(&run.record));
        let (key, _) = runs.max_by_key(|&(key, run)| (run.updated, key.id()))?;
        Some(key.clone())
    }

    /// The run that is saved there, as this tab last heard of it.
    pub fn latest_run(&self, mode: Mode) -> Option<Arc<SavedRun>> {
        self.record(&self.saved_run(mode)?).and_then(run_in)
    }

    /// The run as it is now, whichever tab wrote it.
    fn read_run(&mut self, key: &Key) -> Option<Arc<SavedRun>> {
        self.reread(key).and_then(run_in)
    }
}

fn run_in(record: &Record) -> Option<Arc<SavedRun>> {
    match record {
        Record::Run(run) => Some(run.clone()),
        _ => None,
    }
}
