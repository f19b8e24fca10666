//! What the castle adds to the battle engine: the energy rule, and the monster's mind.

use std::sync::Arc;

use panoply_classic::{Hero, files::class::Kit};

use super::{Content, Foe, MoveError};
use crate::{
    Dice,
    battle::{
        Battle, BattleAction, Command, Encounter, Fight, HERO, MONSTER, Moment, Opening, Outcome,
    },
};

#[derive(Clone, Debug)]
pub struct Duel {
    pub fight: Fight,
    pub battle: Battle,
    pub log: Vec<Moment>,
    /// Where the last turn's events begin in the log.
    pub latest: usize,
    /// What the monster will do next. The hero sees it coming.
    pub intent: BattleAction,
    abilities: Vec<usize>,
    strike_chance: f64,
}

impl Duel {
    pub(super) fn new(
        content: &Content,
        (hero, known): (&Arc<Hero>, &[usize]),
        foe: &Foe,
        opening: Opening,
        dice: &mut impl Dice,
    ) -> Self {
        let spells = known
            .iter()
            .map(|at| content.ability(*at).id.clone())
            .collect();
        let name = foe.enemy.name.clone();
        let enemies = vec![foe.enemy.clone()];
        let fight = Fight {
            party: vec![hero.clone()],
            kits: vec![Kit {
                health: hero.class.health,
                energy: hero.class.energy,
                spells,
            }],
            encounter: Arc::new(Encounter {
                name,
                level: foe.level,
                is_boss: false,
                enemies,
            }),
            rules: content.rules.clone(),
            seed: dice.roll(),
        };
        let battle = fight.duel(opening);
        let abilities = foe.abilities.clone();
        let log = Vec::new();
        let intent = BattleAction::Attack;
        let strike_chance = foe.strike_chance;
        let mut duel = Self {
            fight,
            battle,
            log,
            latest: 0,
            intent,
            abilities,
            strike_chance,
        };
        duel.plan(content, dice);
        duel
    }

    pub fn is_won(&self) -> bool {
        self.battle.outcome() == Some(Outcome::Victory)
    }

    /// Whether the monster was beaten with health to spare.
    pub fn is_exhausted(&self) -> bool {
        self.is_won() && self.battle.fighter(MONSTER).is_alive()
    }

    pub fn check(&self, action: BattleAction) -> Result<Command, MoveError> {
        let target = if matches!(action, BattleAction::Defend | BattleAction::Rest) {
            HERO
        } else {
            MONSTER
        };
        let command = Command {
            actor: HERO,
            action,
            target,
        };
        if let BattleAction::Ability(ability) = action
            && let Some(ability) = self.battle.rules().abilities.get(ability)
        {
            let cost = ability.energy;
            let held = self.battle.fighter(HERO).energy;
            if cost >= held {
                return Err(MoveError::NoEnergyLeft { cost, held });
            }
        }
        self.battle.check(command)?;
        Ok(command)
    }

    pub(super) fn act(&mut self, action: BattleAction) -> Result<(), MoveError> {
        let command = self.check(action)?;
        self.latest = self.log.len();
        Ok(self.battle.command(command, &mut Some(&mut self.log))?)
    }

    pub fn is_monsters_turn(&self) -> bool {
        self.battle.turn() == Some(MONSTER)
    }

    pub(super) fn play_monster(&mut self, content: &Content, dice: &mut impl Dice) {
        let is_ability = matches!(self.intent, BattleAction::Ability(_));
        let effort = if is_ability {
            0
        } else {
            content.numbers.guard_energy
        };
        self.latest = self.log.len();
        self.battle
            .play_monster(self.intent, effort, &mut Some(&mut self.log));
        self.plan(content, dice);
    }

    /// It never defends twice running. With too little energy for any attack, it spends the last
    /// of it on its weakest.
    fn plan(&mut self, content: &Content, dice: &mut impl Dice) {
        let energy = self.battle.fighter(MONSTER).energy;
        let affordable = self
            .abilities
            .iter()
            .filter(|at| content.ability(**at).energy < energy);
        let may_guard = self.intent != BattleAction::Defend;
        self.intent = if may_guard && dice.happens(content.numbers.guard_chance) {
            BattleAction::Defend
        } else if dice.may_happen(self.strike_chance) {
            BattleAction::Attack
        } else {
            BattleAction::Ability(self.abilities[dice.below(affordable.count() as u32) as usize])
        };
    }
}
