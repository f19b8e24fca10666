//! What happens in a battle. Fighters are numbered from 0: the heroes, then the enemies.

use super::{Affinity, Command, Element, Status};
use crate::hero::Keyword;

/// For the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Victory,
    Defeat,
    Draw,
}

impl Keyword for Outcome {
    const ALL: &[Self] = &[Self::Victory, Self::Defeat, Self::Draw];
    const IDS: &[&str] = &["victory", "defeat", "draw"];

    fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Attack,
    Element(Element, Affinity),
    Status(Status),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A hero or an enemy acts. What comes of it follows.
    Act(Command),
    Damage {
        actor: usize,
        target: usize,
        amount: f64,
        cause: Cause,
    },
    Heal {
        actor: usize,
        target: usize,
        amount: f64,
    },
    /// Energy from a rest.
    Recover {
        target: usize,
        amount: i32,
    },
    Inflict {
        target: usize,
        status: Status,
    },
    /// Paralysis did not take.
    Immune {
        target: usize,
    },
    /// Paralysis costs a turn, and ends.
    LoseTurn {
        target: usize,
    },
    Fall {
        target: usize,
    },
    End(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub seconds: f64,
    pub event: Event,
}

/// Where events go, if anywhere. With `None`, a battle allocates nothing.
pub type Sink<'a> = Option<&'a mut Vec<Moment>>;
