//! What a fighter can be told to do, and the read-only check that may refuse it.

use super::{Battle, Reach, set::BitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleAction {
    Attack,
    Defend,
    Rest,
    /// By its place among the abilities of the fight's rules.
    Ability(usize),
}

impl BattleAction {
    /// What every fighter can do, and the word for each.
    pub const PLAIN: [Self; 3] = [Self::Attack, Self::Defend, Self::Rest];
    pub const PLAIN_IDS: [&str; 3] = ["attack", "defend", "rest"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub actor: usize,
    pub action: BattleAction,
    /// The actor itself, to defend or rest.
    pub target: usize,
}

/// A refused command. It cost neither energy nor the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("The battle is over.")]
    Over,
    #[error("It is not this hero's turn.")]
    OutOfTurn { actor: usize, current: usize },
    #[error("Enemies take no orders.")]
    NotAHero { actor: usize },
    #[error("This hero's class does not know that ability.")]
    UnknownAbility { ability: usize },
    #[error("Needs {needed} energy; you have {held}.")]
    TooLittleEnergy { needed: i32, held: i32 },
    #[error("There is no such target.")]
    NoSuchTarget { target: usize },
    #[error("That target has fallen. Choose another.")]
    DeadTarget { target: usize },
    #[error("{}", match .reach {
        Reach::Enemy | Reach::AllEnemies => "That can only be aimed at an enemy.",
        Reach::Ally => "That can only be aimed at an ally.",
        Reach::User => "A hero can only do that to themselves.",
    })]
    WrongSide { target: usize, reach: Reach },
}

impl<D> Battle<D> {
    /// Whether a hero may do this now.
    pub fn check(&self, command: Command) -> Result<(), CommandError> {
        let Command {
            actor,
            action,
            target,
        } = command;
        let current = self.turn().ok_or(CommandError::Over)?;
        if actor != current {
            return Err(CommandError::OutOfTurn { actor, current });
        }
        if !self.is_hero(actor) {
            return Err(CommandError::NotAHero { actor });
        }
        if let BattleAction::Ability(ability) = action
            && !self.stats(actor).abilities.has(ability)
        {
            return Err(CommandError::UnknownAbility { ability });
        }
        let needed = self.cost(action);
        let held = self.fighter(actor).energy;
        if needed > held {
            return Err(CommandError::TooLittleEnergy { needed, held });
        }
        let reach = self.reach(action);
        match self.fighters().get(target) {
            None => Err(CommandError::NoSuchTarget { target }),
            Some(fighter) if !fighter.is_alive() => Err(CommandError::DeadTarget { target }),
            Some(_) if self.within(reach, actor).has(target) => Ok(()),
            Some(_) => Err(CommandError::WrongSide { target, reach }),
        }
    }

    pub(super) fn cost(&self, action: BattleAction) -> i32 {
        match action {
            BattleAction::Ability(ability) => self.ability(ability).energy,
            _ => 0,
        }
    }

    pub(super) fn reach(&self, action: BattleAction) -> Reach {
        match action {
            BattleAction::Attack => Reach::Enemy,
            BattleAction::Defend | BattleAction::Rest => Reach::User,
            BattleAction::Ability(ability) => self.ability(ability).reach,
        }
    }

    /// The living fighters that `actor` can aim at.
    pub(super) fn within(&self, reach: Reach, actor: usize) -> BitSet {
        let heroes = BitSet::only(self.hero_count()).0 - 1;
        let own_side = if self.is_hero(actor) { heroes } else { !heroes };
        match reach {
            Reach::Enemy | Reach::AllEnemies => BitSet(self.living.0 & !own_side),
            Reach::Ally => BitSet(self.living.0 & own_side),
            Reach::User => BitSet::only(actor),
        }
    }
}
