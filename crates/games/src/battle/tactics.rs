//! Choosing commands without a player.
//!
//! Heroes' tactics roll no dice, so a battle goes the same way whoever chose their commands.

use serde::{Deserialize, Serialize};

use super::{Ability, Battle, BattleAction, Command, Reach, set::BitSet};
use crate::Dice;

/// Below this share of full health, a fighter is worth healing.
const HURT: f64 = 0.5;
/// An enemy that would outlast this many of the caster's attacks is worth a status.
const STURDY: f64 = 4.0;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Tactic {
    #[default]
    Auto,
    AttackOnly,
}

/// The fighter that scores highest, with its score. The first wins a tie.
fn best(fighters: BitSet, score: impl Fn(usize) -> f64) -> (usize, f64) {
    let mut best = (0, -1.0);
    for fighter in fighters {
        let score = score(fighter);
        if score > best.1 {
            best = (fighter, score);
        }
    }
    best
}

impl<D> Battle<D> {
    /// What the tactic would have the hero do; `None` when it is no hero's turn.
    pub fn suggest(&self, tactic: Tactic) -> Option<Command> {
        let actor = self.hero_turn()?;
        let enemies = self.within(Reach::Enemy, actor);
        let (weakest, worth) = best(enemies, |enemy| {
            self.toll(self.attack_damage(actor, enemy), enemy)
        });
        let (action, target) = match tactic {
            Tactic::Auto => self.better_than_attack(actor, worth),
            Tactic::AttackOnly => None,
        }
        .unwrap_or((BattleAction::Attack, weakest));
        Some(Command {
            actor,
            action,
            target,
        })
    }

    /// The share of its remaining health that a blow takes. Going by this finishes the weak and
    /// finds weaknesses.
    fn toll(&self, damage: f64, target: usize) -> f64 {
        let health = self.fighter(target).health;
        if damage < health {
            damage / health
        } else {
            1.0
        }
    }

    fn better_than_attack(&self, actor: usize, attack: f64) -> Option<(BattleAction, usize)> {
        let energy = self.fighter(actor).energy;
        let stats = self.stats(actor);
        let mut strike = None;
        let mut strike_worth = attack;
        let mut curse = None;
        // A healer keeps enough for one healing.
        let mut reserve = 0;
        let mut is_dry = false;
        let mut healing = None;
        for index in stats.abilities {
            let ability = self.ability(index);
            let action = BattleAction::Ability(index);
            let is_affordable = ability.energy <= energy;
            if ability.energy > stats.energy {
                continue;
            }
            if ability.healing > 0.0 {
                reserve = ability.energy;
                is_dry |= !is_affordable;
                if is_affordable && healing.is_none() {
                    healing = self.patient(actor, ability).map(|target| (action, target));
                }
            } else if ability.damage > 0.0 {
                let (target, worth) = self.best_strike(actor, ability);
                if is_affordable && worth > strike_worth {
                    strike = Some((action, target));
                    strike_worth = worth;
                } else if !is_affordable {
                    // A rest costs one attack, and pays if the uses that it buys gain more.
                    let uses = f64::from((energy + self.rest_energy(actor)) / ability.energy);
                    is_dry |= uses * (worth - attack) > attack;
                }
            } else if is_affordable && curse.is_none() {
                curse = self.victim(actor, ability).map(|target| (action, target));
            }
        }
        let is_spare = |(action, _): &(BattleAction, usize)| self.cost(*action) + reserve <= energy;
        let strike = strike.filter(is_spare);
        let curse = curse.filter(is_spare);
        if healing.is_some() {
            return healing;
        }
        if strike_worth >= 1.0 && (strike.is_some() || attack >= 1.0) {
            return strike;
        }
        let rests = is_dry && self.rest_energy(actor) > 0;
        curse
            .or(strike)
            .or(rests.then_some((BattleAction::Rest, actor)))
    }

    fn best_strike(&self, actor: usize, ability: &Ability) -> (usize, f64) {
        let targets = self.within(ability.reach, actor);
        let toll = |target| self.toll(self.ability_damage(actor, ability, target), target);
        match ability.reach {
            Reach::AllEnemies => (best(targets, |_| 0.0).0, targets.map(toll).sum()),
            _ => best(targets, toll),
        }
    }

    /// The most hurt of those that the ability can heal, if any is hurt enough.
    fn patient(&self, actor: usize, ability: &Ability) -> Option<usize> {
        let missing = |at| 1.0 - self.fighter(at).health / self.stats(at).health;
        let (target, missing) = best(self.within(ability.reach, actor), missing);
        (missing > 1.0 - HURT).then_some(target)
    }

    /// The healthiest sturdy enemy that has no status and can take this one.
    fn victim(&self, actor: usize, ability: &Ability) -> Option<usize> {
        let status = ability.status?;
        let (target, health) = best(self.within(ability.reach, actor), |at| {
            let fighter = self.fighter(at);
            let is_open = fighter.status.is_none() && !self.is_immune(at, status);
            let is_sturdy = fighter.health > STURDY * self.attack_damage(actor, at);
            if is_open && is_sturdy {
                fighter.health
            } else {
                0.0
            }
        });
        (health > 0.0).then_some(target)
    }
}

impl<D: Dice> Battle<D> {
    /// Now and then an ability that it can afford, else an attack; on any living hero.
    pub(super) fn enemy_command(&mut self, actor: usize) -> Command {
        let mut usable = BitSet::default();
        for index in self.stats(actor).abilities {
            let ability = self.ability(index);
            let is_wanted = ability.healing == 0.0 || self.patient(actor, ability).is_some();
            if is_wanted && ability.energy <= self.fighter(actor).energy {
                usable.0 |= BitSet::only(index).0;
            }
        }
        let chance = self.rules().enemy_ability_chance;
        let mut action = BattleAction::Attack;
        let mut patient = None;
        if !usable.is_empty() && self.dice.happens(chance) {
            let index = usable.pick(&mut self.dice);
            action = BattleAction::Ability(index);
            if self.ability(index).healing > 0.0 {
                patient = self.patient(actor, self.ability(index));
            }
        }
        let targets = self.within(self.reach(action), actor);
        Command {
            actor,
            action,
            target: patient.unwrap_or_else(|| targets.pick(&mut self.dice)),
        }
    }
}
