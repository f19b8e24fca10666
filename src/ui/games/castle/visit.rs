//! A castle run as it is shown: where the hero stands, and what happens next without the user.

use std::rc::Rc;

use panoply_classic::Hero;
use panoply_games::{
    Direction, Mode, Score, Sound,
    battle::{Cause, Event, HERO},
    castle::{
        self, CastleReplay, CastleRun, Duel, Ending, Forfeit, Move, MoveError, RoomLayout, Walk,
        WalkGoal, content_file::built_in, replay_file as file,
    },
    replay::Recording,
};
use panoply_input::{Json, ReadError};

use crate::games::runs::Playable;

/// `static/css/castle.css` glides the hero for as long as a step takes.
const STEP_MILLISECONDS: u32 = 130;
const TURN_MILLISECONDS: u32 = 750;

/// How far the user has come with the room's chest.
#[derive(Clone, Copy, PartialEq)]
enum ChestLid {
    Closed,
    Open,
    /// Closed again by the user, who wanted nothing from it.
    Declined,
}

#[derive(Clone)]
pub struct CastleVisit {
    pub run: CastleRun,
    pub walk: Walk,
    layouts: Rc<[RoomLayout]>,
    /// The replay that decides the moves, and whether it is verified.
    pub watched: Option<(Rc<CastleReplay>, bool)>,
    /// What the hero is walking to by themselves.
    goal: Option<WalkGoal>,
    lid: ChestLid,
    /// Why the hero has stopped at the door, until it is taken.
    pub forfeit: Option<Forfeit>,
    pub faces_left: bool,
    pub is_paused: bool,
    pub refusal: Option<MoveError>,
    /// Counts what has happened, so that the clock starts anew each time.
    pub beats: usize,
    /// The sound of what happened last, until it is taken.
    pub sound: Option<Sound>,
}

impl CastleVisit {
    pub fn new(run: CastleRun) -> Self {
        let layouts: Rc<[RoomLayout]> = castle::rooms().into();
        Self {
            walk: Walk::new(&run, &layouts),
            run,
            layouts,
            watched: None,
            goal: None,
            lid: ChestLid::Closed,
            forfeit: None,
            faces_left: false,
            is_paused: false,
            refusal: None,
            beats: 0,
            sound: None,
        }
    }

    pub fn watching(replay: Rc<CastleReplay>) -> Self {
        let start = CastleRun::new(replay.setup.clone());
        let is_verified = replay.is_verified();
        Self {
            watched: Some((replay, is_verified)),
            ..Self::new(start)
        }
    }

    pub fn skip_to_end(&mut self) {
        if let Some((replay, _)) = &self.watched {
            *self = Self {
                watched: self.watched.clone(),
                ..Self::new(replay.played())
            };
            // Where a move is refused, this finds it.
            self.tick(None);
        }
    }

    /// A replay is passed on as it came, so that sharing cannot make an unverified one verified.
    pub fn replay(&self) -> Rc<CastleReplay> {
        self.watched
            .as_ref()
            .map_or_else(|| self.run.record().into(), |(replay, _)| replay.clone())
    }

    fn is_monsters_turn(&self) -> bool {
        self.run.duel.as_ref().is_some_and(Duel::is_monsters_turn)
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
        let is_in_room = self.run.duel.is_none() && !self.is_chest_open();
        is_in_room && self.watched.is_none() && !self.is_paused && !self.is_over()
    }

    pub fn is_chest_open(&self) -> bool {
        self.lid == ChestLid::Open
    }

    pub fn decline_chest(&mut self) {
        self.lid = ChestLid::Declined;
    }

    /// The milliseconds until [`Self::tick`], if anything is to happen.
    pub fn delay(&self, held: Option<Direction>) -> Option<u32> {
        let is_watched = self.watched.is_some();
        match &self.run.duel {
            _ if self.is_paused || self.is_over() => None,
            Some(duel) => (is_watched || duel.is_monsters_turn()).then_some(TURN_MILLISECONDS),
            None => {
                (is_watched || self.goal.is_some() || held.is_some()).then_some(STEP_MILLISECONDS)
            }
        }
    }

    pub fn tick(&mut self, held: Option<Direction>) {
        self.beats += 1;
        if self.run.advance() {
            self.sound = Some(self.duel_sound());
        } else if let Some(goal) = self.recorded_move().map(WalkGoal::Make).or(self.goal) {
            let spot = self.walk.spot_of(goal).filter(|_| self.run.duel.is_none());
            match spot.and_then(|spot| self.walk.layout.way(self.walk.spot, spot)) {
                Some(direction) => self.step(direction),
                None => self.reach(goal),
            }
        } else if let Some(direction) = held {
            self.steer(direction);
        }
    }

    pub fn walk_to(&mut self, goal: WalkGoal) {
        if self.is_walking() {
            self.goal = Some(goal);
        }
    }

    /// A step of the user's own, which ends any walk to a goal.
    pub fn steer(&mut self, direction: Direction) {
        if self.is_walking() {
            self.goal = None;
            self.step(direction);
        }
    }

    fn step(&mut self, direction: Direction) {
        self.beats += 1;
        if let Direction::Left | Direction::Right = direction {
            self.faces_left = direction == Direction::Left;
        }
        match self.walk.step(direction) {
            Some(goal) => self.reach(goal),
            None => self.refusal = None,
        }
    }

    /// The hero stops at a door that would leave something behind.
    fn reach(&mut self, goal: WalkGoal) {
        self.goal = None;
        let is_decided = self.watched.is_some() || self.lid == ChestLid::Declined;
        let forfeit = self.run.forfeit().filter(|_| !is_decided);
        match goal {
            WalkGoal::OpenChest => {
                self.lid = ChestLid::Open;
                self.sound = Some(Sound::Door);
            }
            WalkGoal::Make(Move::Leave) if forfeit.is_some() => self.forfeit = forfeit,
            WalkGoal::Make(made) => self.make(made),
        }
    }

    pub fn make(&mut self, made: Move) {
        self.beats += 1;
        self.goal = None;
        self.lid = ChestLid::Closed;
        self.refusal = self.run.make(made).err();
        self.sound = Some(match made {
            _ if self.refusal.is_some() => Sound::Refuse,
            Move::Enter(_) | Move::Leave => {
                self.walk = Walk::new(&self.run, &self.layouts);
                Sound::Door
            }
            Move::Drink => Sound::Heal,
            Move::Fight => Sound::Portal,
            Move::Act(_) => self.duel_sound(),
            Move::Learn(_) | Move::Take(_) => Sound::Coin,
            Move::Retire => Sound::Lose,
        });
        self.walk.clear_beaten(&self.run);
    }

    fn duel_sound(&self) -> Sound {
        let is_lost = self
            .run
            .ending
            .is_some_and(|ending| ending != Ending::Victory);
        let Some(duel) = self.run.duel.as_ref().filter(|_| !is_lost) else {
            return Sound::Lose;
        };
        let blow = duel.log[duel.latest..]
            .iter()
            .find_map(|moment| match moment.event {
                Event::Damage {
                    cause: Cause::Status(_),
                    ..
                } => None,
                Event::Damage { target: HERO, .. } => Some(Sound::Hurt),
                Event::Damage {
                    cause: Cause::Attack,
                    ..
                } => Some(Sound::Hit),
                Event::Damage { .. } => Some(Sound::Spell),
                _ => None,
            });
        if duel.is_won() {
            Sound::Win
        } else {
            blow.unwrap_or(Sound::Step)
        }
    }
}

impl Playable for CastleVisit {
    const MODE: Mode = Mode::Castle;
    type Checkpoint = (usize, bool);

    fn resume(record: &str) -> Result<(Self, bool), ReadError> {
        let (run, is_verified) = file::read(&Json::parse_strict(record)?)?.replay();
        Ok((Self::new(run), is_verified))
    }

    fn record(&self) -> String {
        self.run.record().to_json()
    }

    /// A record includes the monster's answer, so only a move or the end changes it.
    fn checkpoint(&self) -> Self::Checkpoint {
        (self.run.moves.len(), self.is_over())
    }

    fn hero(&self) -> &Hero {
        &self.run.hero
    }

    fn whereabouts(&self) -> Option<String> {
        (!self.run.moves.is_empty()).then(|| format!("in corridor {}", self.run.depth))
    }

    fn has_ended(&self) -> bool {
        self.run.ending.is_some()
    }

    fn score(&self, date: u64) -> Option<Score> {
        let run = &self.run;
        let content = self.run.content();
        let score = Score::new(
            Mode::Castle,
            &run.setup.hero,
            run.hero.level().into(),
            run.score(),
            date,
        );
        let replay = Recording::Castle(run.record().into());
        Some(score.played_by(content.edition, content.source == built_in().source, replay))
    }

    fn give_up(&mut self) {
        while self.run.advance() {}
        self.make(Move::Retire);
    }
}
