//! A fight on the page: how far it has come, and who decides the heroes' turns.

use std::rc::Rc;

use super::Member;
use crate::battle::{Action, Command, Fight, Moment, Offer, Playthrough, Replay, Tactic};

#[derive(Clone)]
pub struct ArenaFight {
    pub playthrough: Playthrough,
    /// Where each hero came from. Empty when the fight came from a replay.
    pub members: Vec<Member>,
    /// While this is set, it decides the heroes' turns.
    pub watched: Option<Watched>,
    /// Whether heroes' turns pass without the user: by automatic tactics, or as the replay has them.
    pub is_running: bool,
    /// The action that waits for its target.
    pub aiming: Option<Action>,
    /// How many turns have been played.
    pub steps: usize,
    /// Where the last turn's events begin in the log.
    pub latest: usize,
}

#[derive(Clone)]
pub struct Watched {
    pub replay: Rc<Replay>,
    pub is_verified: bool,
    pub steps: usize,
}

impl ArenaFight {
    pub fn new(fight: Fight, members: Vec<Member>) -> Self {
        let playthrough = Playthrough::new(fight);
        Self {
            playthrough,
            members,
            watched: None,
            is_running: false,
            aiming: None,
            steps: 0,
            latest: 0,
        }
    }

    pub fn watching(replay: Rc<Replay>) -> Self {
        let start = Self::new(replay.fight.clone(), Vec::new());
        let (mut whole, mut steps) = (start.playthrough.clone(), 0);
        while whole.follow(&replay) {
            steps += 1;
        }
        Self {
            watched: Some(Watched { is_verified: replay.is_verified(), replay, steps }),
            ..start
        }
    }

    pub fn latest_events(&self) -> Vec<Moment> {
        self.playthrough.battle().shown_log(self.playthrough.log()).skip(self.latest).collect()
    }

    /// Whether the next turn passes by itself.
    pub fn goes_on(&self) -> bool {
        let battle = self.playthrough.battle();
        match &self.watched {
            Some(watched) => self.is_running && self.steps < watched.steps,
            None => battle.turn().is_some() && (self.is_running || battle.hero_turn().is_none()),
        }
    }

    /// The action that waits for its target, with what it would do to each.
    pub fn aimed(&self) -> Option<Offer> {
        let action = self.aiming.filter(|_| !self.goes_on())?;
        self.playthrough.battle().offers().into_iter().find(|offer| offer.action == action)
    }

    /// Plays one turn without the user, and says whether there was one.
    pub fn step(&mut self) -> bool {
        let before = self.playthrough.log().len();
        let has_played = match &self.watched {
            Some(watched) => self.playthrough.follow(&watched.replay),
            None => self.playthrough.step(Tactic::Auto),
        };
        if has_played {
            self.count_turn(before);
        }
        has_played
    }

    /// The menu offers only legal commands, so a refused one is a second click on an old menu.
    pub fn command(&mut self, command: Command) {
        let before = self.playthrough.log().len();
        if self.playthrough.command(command).is_ok() {
            self.count_turn(before);
        }
    }

    fn count_turn(&mut self, first_event: usize) {
        (self.steps, self.latest, self.aiming) = (self.steps + 1, first_event, None);
    }

    /// Stops at a turn of the replay, or at the end of any fight. Going back plays it anew.
    pub fn seek(&mut self, steps: usize) {
        if steps < self.steps {
            (self.playthrough, self.steps, self.latest) =
                (Playthrough::new(self.playthrough.fight.clone()), 0, 0);
        }
        while self.steps < steps && self.step() {}
        self.is_running = false;
    }
}
