//! A fight on the page: how far it has come, and who decides the heroes' turns.

use std::rc::Rc;

use panoply_app::format::Kind;
use panoply_games::battle::{
    BattleAction, Command, Fight, Moment, Offer, Playthrough, Replay, Tactic, built_in,
};
use serde::{Deserialize, Serialize};

use super::{Lineup, Member, Opponent};
use crate::games::saves::Saves;

#[derive(Clone)]
pub struct ArenaFight {
    pub playthrough: Playthrough,
    pub origin: Origin,
    /// While this is set, it decides the heroes' turns.
    pub watched: Option<Watched>,
    /// Whether heroes' turns pass without the user: by automatic tactics, or as the replay has them.
    pub is_running: bool,
    /// The action that waits for its target.
    pub aiming: Option<BattleAction>,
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

/// Where a fight's sides came from. `None` for what only a replay brought.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    pub members: Vec<Option<Member>>,
    pub opponent: Option<Opponent>,
}

impl Origin {
    /// Finds a fight's sides in the lineup, or else among the user's records.
    pub fn of(fight: &Fight, lineup: &Lineup, saves: &Saves) -> Self {
        let party = lineup.party(saves);
        let member = |(at, hero): (usize, _)| match party.get(at) {
            Some((member, own)) if own == hero => Some(member.clone()),
            _ => {
                let builds = saves.list(Kind::Build);
                let (key, _) = builds
                    .into_iter()
                    .find(|(_, build)| build.record.hero().as_ref() == Some(hero))?;
                Some(Member::Build(key.clone()))
            }
        };
        let chosen = (lineup.opponent.clone(), lineup.encounter(saves));
        let mut opponents = [chosen].into_iter().chain(Opponent::all(saves));
        Self {
            members: fight.party.iter().enumerate().map(member).collect(),
            opponent: opponents
                .find(|(_, encounter)| *encounter == fight.encounter)
                .map(|(opponent, _)| opponent),
        }
    }

    /// The lineup that gives the same sides, if there is one.
    pub fn lineup(&self) -> Option<Lineup> {
        let members = self.members.iter().cloned().collect::<Option<_>>()?;
        Some(Lineup {
            members,
            opponent: self.opponent.clone()?,
        })
    }
}

impl ArenaFight {
    pub fn new(fight: Fight, origin: Origin) -> Self {
        let playthrough = Playthrough::new(fight);
        Self {
            playthrough,
            origin,
            watched: None,
            is_running: false,
            aiming: None,
            steps: 0,
            latest: 0,
        }
    }

    pub fn watching(replay: Rc<Replay>, origin: Origin) -> Self {
        let start = Self::new(replay.fight.clone(), origin);
        let mut whole = start.playthrough.clone();
        let mut steps = 0;
        while whole.follow(&replay) {
            steps += 1;
        }
        Self {
            watched: Some(Watched {
                is_verified: replay.is_verified(),
                replay,
                steps,
            }),
            ..start
        }
    }

    /// The same fight with new luck, and with its builds and its encounter as they are now.
    pub fn again(&self, saves: &Saves, seed: u32) -> Option<Self> {
        let fought = &self.playthrough.fight;
        let Origin { members, opponent } = &self.origin;
        let now = |at: usize| saves.build(members.get(at)?.as_ref()?.present(saves).key()?);
        let party = fought
            .party
            .iter()
            .enumerate()
            .map(|(at, hero)| now(at).unwrap_or_else(|| hero.clone()));
        let party: Vec<_> = party.collect();
        let encounter = opponent
            .as_ref()
            .and_then(|opponent| opponent.encounter(saves));
        let encounter = encounter.unwrap_or_else(|| fought.encounter.clone());
        // A replay brings rules of its own, which hold only for the fighters that it had.
        let fight = match party == fought.party && encounter == fought.encounter {
            true => Fight {
                seed,
                ..fought.clone()
            },
            false => Fight::new(party, encounter, built_in::rules(), seed).ok()?,
        };
        Some(Self::new(fight, self.origin.clone()))
    }

    /// Whether the user is playing it, and it is not over.
    pub fn is_under_way(&self) -> bool {
        self.watched.is_none() && self.playthrough.battle().turn().is_some()
    }

    pub fn latest_events(&self) -> Vec<Moment> {
        self.playthrough
            .battle()
            .shown_log(self.playthrough.log())
            .skip(self.latest)
            .collect()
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
        self.playthrough
            .battle()
            .offers()
            .into_iter()
            .find(|offer| offer.action == action)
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
