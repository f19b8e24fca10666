//! What happens in a battle. Fighters are numbered from 0: the heroes, then the enemies.

use super::{Affinity, Command, Element, Status};

/// For the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Victory,
    Defeat,
    Draw,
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
