//! Who fights whom, in the arena and the simulator.

use std::sync::Arc;

use panoply_app::storage::Key;
use panoply_classic::Hero;
use panoply_games::battle::{Encounter, Fight, MAX_SIDE, built_in};
use serde::{Deserialize, Serialize};

use crate::games::saves::Saves;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Member {
    Build(Key),
    /// One of the ready-made party, who is always at the encounter's level.
    Ready(usize),
    /// A build that was made from another member, who comes back if that is undone.
    Saved(Key, Box<Member>),
}

impl Member {
    pub fn ready_party() -> Vec<Self> {
        (0..MAX_SIDE).map(Self::Ready).collect()
    }

    pub fn key(&self) -> Option<&Key> {
        match self {
            Self::Build(key) | Self::Saved(key, _) => Some(key),
            Self::Ready(_) => None,
        }
    }

    /// Who stands in the place now.
    pub fn present(&self, saves: &Saves) -> &Self {
        match self {
            Self::Saved(key, earlier) if saves.build(key).is_none() => earlier.present(saves),
            _ => self,
        }
    }

    /// The place in the ready-made party that the member has, or was made from.
    fn ready_place(&self) -> Option<usize> {
        match self {
            Self::Build(_) => None,
            Self::Ready(at) => Some(*at),
            Self::Saved(_, earlier) => earlier.ready_place(),
        }
    }

    pub fn saved_as(&self, key: Key) -> Self {
        Self::Saved(key, Box::new(self.clone()))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    /// By its id.
    BuiltIn(String),
    Own(Key),
}

impl Opponent {
    pub fn all(saves: &Saves) -> Vec<(Self, Arc<Encounter>)> {
        let built_in = built_in::encounters().iter();
        let built_in =
            built_in.map(|(id, encounter)| (Self::BuiltIn(id.clone()), encounter.clone()));
        let own = saves.content().own_encounters.iter();
        built_in
            .chain(own.map(|(key, encounter)| (Self::Own(key.clone()), encounter.clone())))
            .collect()
    }

    /// `None` if it has been deleted.
    pub fn encounter(&self, saves: &Saves) -> Option<Arc<Encounter>> {
        Self::all(saves)
            .into_iter()
            .find(|(opponent, _)| opponent == self)
            .map(|(_, encounter)| encounter)
    }

    fn built_in(at: usize) -> Self {
        Self::BuiltIn(built_in::encounters()[at].0.clone())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub members: Vec<Member>,
    pub opponent: Opponent,
}

/// The first encounter is for a lone hero, so a party starts at the second.
impl Default for Lineup {
    fn default() -> Self {
        Self {
            members: Member::ready_party(),
            opponent: Opponent::built_in(1),
        }
    }
}

impl Lineup {
    /// A build against the hardest ordinary encounter of its level. One that was made from a
    /// ready-made companion stays in this party.
    pub fn around(&self, key: Key, hero: &Hero) -> Self {
        let suits = |(_, encounter): &(String, Arc<Encounter>)| {
            encounter.level <= hero.level() && !encounter.is_boss && !encounter.enemies[0].is_dummy
        };
        let index = built_in::encounters().iter().rposition(suits).unwrap_or(0);
        let is_companion =
            |member: &Member| member.key() == Some(&key) && member.ready_place().is_some();
        let members = if self.members.iter().any(is_companion) {
            self.members.clone()
        } else if index == 0 {
            vec![Member::Build(key)]
        } else {
            [vec![Member::Build(key)], self.companions_of(hero)].concat()
        };
        Self {
            members,
            opponent: Opponent::built_in(index),
        }
    }

    /// The ready-made party as the user has edited it, less the one most like the hero. That is
    /// never the healer.
    fn companions_of(&self, hero: &Hero) -> Vec<Member> {
        let main = hero.class().main_attribute();
        let party = built_in::ready_party(1);
        let is_alike = |ready: &Arc<Hero>| ready.class().main_attribute() == main;
        let alike = party.iter().position(is_alike).unwrap_or(0);
        let companion = |at| {
            let edited = self
                .members
                .iter()
                .find(|member| member.ready_place() == Some(at));
            edited.cloned().unwrap_or(Member::Ready(at))
        };
        (0..MAX_SIDE)
            .filter(|at| *at != alike)
            .map(companion)
            .collect()
    }

    /// A deleted encounter gives way to the first built-in one.
    pub fn encounter(&self, saves: &Saves) -> Arc<Encounter> {
        self.opponent
            .encounter(saves)
            .unwrap_or_else(|| built_in::encounters()[0].1.clone())
    }

    /// The members that still exist, as they are now.
    pub fn party(&self, saves: &Saves) -> Vec<(Member, Arc<Hero>)> {
        let ready = built_in::ready_party(self.encounter(saves).level);
        let hero = |member: &Member| match member {
            Member::Build(key) | Member::Saved(key, _) => saves.build(key),
            Member::Ready(at) => ready.get(*at).cloned(),
        };
        let members = self.members.iter().map(|member| member.present(saves));
        members
            .filter_map(|member| Some((member.clone(), hero(member)?)))
            .take(MAX_SIDE)
            .collect()
    }

    pub fn heroes(&self, saves: &Saves) -> Vec<Arc<Hero>> {
        self.party(saves)
            .into_iter()
            .map(|(_, hero)| hero)
            .collect()
    }

    /// `None` while the party is empty.
    pub fn fight(&self, saves: &Saves, seed: u32) -> Option<Fight> {
        Fight::new(
            self.heroes(saves),
            self.encounter(saves),
            built_in::rules(),
            seed,
        )
        .ok()
    }
}
