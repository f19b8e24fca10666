//! A run on the page: where the hero stands, and what happens next without the user.

use std::rc::Rc;

use crate::{
    battle::{Cause, Event, HERO},
    castle::{Layout, Move, MoveError, Replay, Run, Walk},
    content,
    game::Direction,
    session::RunSlot,
};

/// Milliseconds. `static/css/later/castle.css` glides the hero for as long as a step takes.
const STEP: u32 = 130;
const TURN: u32 = 750;

pub struct Play {
    pub run: Run,
    pub walk: Walk,
    layouts: Vec<Layout>,
    /// A replay is not saved.
    pub slot: Option<RunSlot>,
    /// Whether it was restored from a save that no longer replays to what was saved.
    pub is_unverified: bool,
    /// The replay that decides the moves, and whether it is verified.
    pub watched: Option<(Rc<Replay>, bool)>,
    /// What the hero is walking to by themselves.
    pub goal: Option<Move>,
    pub faces_left: bool,
    pub is_paused: bool,
    pub refusal: Option<MoveError>,
    /// Counts what has happened, so that the clock starts anew each time.
    pub beats: usize,
    /// The sound of what happened last, until it is played.
    pub sound: Option<&'static str>,
}

impl Play {
    pub fn new(run: Run, slot: Option<RunSlot>) -> Box<Self> {
        let layouts = content::rooms();
        Box::new(Self {
            walk: Walk::new(&run, &layouts),
            run,
            layouts,
            slot,
            is_unverified: false,
            watched: None,
            goal: None,
            faces_left: false,
            is_paused: false,
            refusal: None,
            beats: 0,
            sound: None,
        })
    }

    fn is_monsters_turn(&self) -> bool {
        self.run.duel.as_ref().is_some_and(|duel| duel.is_monsters_turn())
    }

    /// A replay is also over where its moves end, or one is refused.
    pub fn is_over(&self) -> bool {
        let is_spent = self.recorded_move().is_none() && !self.is_monsters_turn();
        self.run.ending.is_some() || (self.watched.is_some() && is_spent)
    }

    fn recorded_move(&self) -> Option<Move> {
        let (record, _) = self.watched.as_ref().filter(|_| self.refusal.is_none())?;
        record.moves.get(self.run.moves.len()).copied()
    }

    pub fn is_walking(&self) -> bool {
        self.run.duel.is_none() && self.watched.is_none() && !self.is_paused && !self.is_over()
    }

    /// How long until [`Self::tick`], if anything is to happen.
    pub fn delay(&self, held: Option<Direction>) -> Option<u32> {
        match (&self.run.duel, &self.watched) {
            _ if self.is_paused || self.is_over() => None,
            (Some(_), watched) => (watched.is_some() || self.is_monsters_turn()).then_some(TURN),
            (None, Some(_)) => Some(STEP),
            (None, None) => (self.goal.is_some() || held.is_some()).then_some(STEP),
        }
    }

    pub fn tick(&mut self, held: Option<Direction>) {
        self.beats += 1;
        if self.run.advance() {
            self.sound = Some(self.duel_sound());
        } else if let Some(goal) = self.recorded_move().or(self.goal) {
            let spot = self.walk.spot_of(goal).filter(|_| self.run.duel.is_none());
            match spot.and_then(|spot| self.walk.layout.way(self.walk.spot, spot)) {
                Some(direction) => self.step(direction),
                None => self.make(goal),
            }
        } else if let Some(direction) = held {
            self.step(direction);
        }
    }

    pub fn step(&mut self, direction: Direction) {
        self.beats += 1;
        if let Direction::Left | Direction::Right = direction {
            self.faces_left = direction == Direction::Left;
        }
        match self.walk.step(direction) {
            Some(it) => self.make(it),
            None => self.refusal = None,
        }
    }

    pub fn make(&mut self, it: Move) {
        (self.beats, self.goal) = (self.beats + 1, None);
        self.refusal = self.run.make(it).err();
        self.sound = Some(match it {
            _ if self.refusal.is_some() => "refuse",
            Move::Enter(_) | Move::Leave => {
                self.walk = Walk::new(&self.run, &self.layouts);
                "door"
            }
            Move::Drink => "heal",
            Move::Fight => "portal",
            Move::Act(_) => self.duel_sound(),
            Move::Learn(_) => "coin",
            Move::Retire => "lose",
        });
        self.walk.clear_beaten(&self.run);
    }

    fn duel_sound(&self) -> &'static str {
        let Some(duel) = self.run.duel.as_ref().filter(|_| self.run.ending.is_none()) else {
            return "lose";
        };
        let blow = duel.log[duel.latest..].iter().find_map(|moment| match moment.event {
            Event::Damage { cause: Cause::Status(_), .. } => None,
            Event::Damage { target: HERO, .. } => Some("hurt"),
            Event::Damage { cause: Cause::Attack, .. } => Some("hit"),
            Event::Damage { .. } => Some("spell"),
            _ => None,
        });
        if duel.is_won() { "win" } else { blow.unwrap_or("step") }
    }
}
