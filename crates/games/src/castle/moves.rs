//! The decisions of a run, and why one may be refused.

use super::{Content, DOORS, loot::OFFERS};
use crate::battle::{BattleAction, CommandError};

/// A run that gets this far is retired, so that its record can always be read.
pub const MAX_MOVES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Through one of a corridor's doors.
    Enter(usize),
    /// From a healing room's fountain.
    Drink,
    Fight,
    /// Out of a room, into the next corridor.
    Leave,
    Act(BattleAction),
    /// Ends a won duel, with one of the abilities on offer or with none.
    Learn(Option<usize>),
    /// One of a chest's offers, to wear at once.
    Take(usize),
    Retire,
}

/// A refused move. It changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("That cannot be done now.")]
    NotNow,
    #[error("The door is locked until the monster is beaten.")]
    Locked,
    #[error("The fountain has run dry.")]
    Dry,
    #[error("Needs more than {cost} energy; you have {held}.")]
    NoEnergyLeft { cost: i32, held: i32 },
    #[error(transparent)]
    Command(#[from] CommandError),
}

impl Move {
    /// Every move that there can be with this content.
    pub fn all(content: &Content) -> Vec<Self> {
        let mut all = vec![
            Self::Drink,
            Self::Fight,
            Self::Leave,
            Self::Learn(None),
            Self::Retire,
        ];
        all.extend((0..DOORS).map(Self::Enter));
        all.extend((0..OFFERS).map(Self::Take));
        all.extend(BattleAction::PLAIN.map(Self::Act));
        for ability in 0..content.rules.abilities.len() {
            all.extend([
                Self::Act(BattleAction::Ability(ability)),
                Self::Learn(Some(ability)),
            ]);
        }
        all
    }

    /// As a record writes it: "door 1", "use ember".
    pub fn words(self, content: &Content) -> String {
        let id = |ability| content.ability(ability).id.as_str();
        match self {
            Self::Enter(door) => return format!("door {}", door + 1),
            Self::Take(offer) => return format!("take {}", offer + 1),
            Self::Act(BattleAction::Ability(ability)) => return ["use ", id(ability)].concat(),
            Self::Learn(Some(ability)) => return ["learn ", id(ability)].concat(),
            Self::Act(BattleAction::Attack) => "attack",
            Self::Act(BattleAction::Defend) => "defend",
            Self::Act(BattleAction::Rest) => "rest",
            Self::Learn(None) => "pass",
            Self::Drink => "drink",
            Self::Fight => "fight",
            Self::Leave => "leave",
            Self::Retire => "retire",
        }
        .to_owned()
    }
}
