//! Who fights whom, in the arena and the simulator.

use std::sync::Arc;

use crate::{
    battle::{Encounter, Fight, MAX_SIDE},
    content,
    hero::Hero,
    session::Session,
    storage::Key,
};

#[derive(Clone, PartialEq)]
pub enum Member {
    Build(Key),
    /// One of the ready-made party, who is always at the encounter's level.
    Ready(usize),
}

impl Member {
    pub fn ready_party() -> Vec<Self> {
        (0..MAX_SIDE).map(Self::Ready).collect()
    }
}

#[derive(Clone, PartialEq)]
pub enum Opponent {
    BuiltIn(usize),
    Own(Key),
}

impl Opponent {
    pub fn all(session: &Session) -> Vec<(Self, Arc<Encounter>)> {
        let built_in = content::encounters().iter().enumerate();
        let built_in = built_in.map(|(at, (_, it))| (Self::BuiltIn(at), it.clone()));
        let own = session.content().own_encounters.iter();
        built_in.chain(own.map(|(key, it)| (Self::Own(key.clone()), it.clone()))).collect()
    }
}

#[derive(Clone, PartialEq)]
pub struct Lineup {
    pub members: Vec<Member>,
    pub opponent: Opponent,
}

/// The first encounter is for a lone hero, so a party starts at the second.
impl Default for Lineup {
    fn default() -> Self {
        Self { members: Member::ready_party(), opponent: Opponent::BuiltIn(1) }
    }
}

impl Lineup {
    /// A build against the hardest ordinary encounter of its level. Beyond the first, it takes
    /// the place of one of the ready-made party: the one most like it, but never the healer.
    pub fn around(key: Key, hero: &Hero) -> Self {
        let suits = |(_, it): &(String, Arc<Encounter>)| {
            it.level <= hero.level() && !it.is_boss && !it.enemies[0].is_dummy
        };
        let index = content::encounters().iter().rposition(suits).unwrap_or(0);
        let mut members = vec![Member::Build(key)];
        if index > 0 {
            let main = hero.class().main_attribute();
            let party = content::ready_party(1);
            let alike = party.iter().position(|it| it.class().main_attribute() == main);
            members.extend((0..MAX_SIDE).filter(|at| *at != alike.unwrap_or(0)).map(Member::Ready));
        }
        Self { members, opponent: Opponent::BuiltIn(index) }
    }

    /// A deleted encounter gives way to the first built-in one.
    pub fn encounter(&self, session: &Session) -> Arc<Encounter> {
        let all = Opponent::all(session);
        all.iter().find(|(opponent, _)| *opponent == self.opponent).unwrap_or(&all[0]).1.clone()
    }

    /// The members that still exist, as they are now.
    pub fn party(&self, session: &Session) -> Vec<(Member, Arc<Hero>)> {
        let ready = content::ready_party(self.encounter(session).level);
        let hero = |member: &Member| match member {
            Member::Build(key) => session.build(key).cloned(),
            Member::Ready(at) => ready.get(*at).cloned(),
        };
        self.members.iter().filter_map(|member| Some((member.clone(), hero(member)?))).collect()
    }

    pub fn heroes(&self, session: &Session) -> Vec<Arc<Hero>> {
        self.party(session).into_iter().map(|(_, hero)| hero).collect()
    }

    /// `None` while the party is empty.
    pub fn fight(&self, session: &Session, seed: u32) -> Option<Fight> {
        Fight::new(self.heroes(session), self.encounter(session), content::rules(), seed).ok()
    }
}
