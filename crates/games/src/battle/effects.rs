//! What actions do. Forecasts and tactics use the same sums, so they cannot drift.

use super::{
    Ability, Affinity, Battle, BattleAction, Cause, Command, Event, Power, Reach, Sink, Stance,
    Status, set::BitSet,
};
use crate::Dice;

impl<D> Battle<D> {
    pub(super) fn power(&self, actor: usize, power: Power) -> f64 {
        let stats = self.stats(actor);
        match (power, self.fighter(actor).status) {
            (Power::Spell, _) => stats.spell_power,
            (_, Some(Status::Poison)) => stats.hit * (1.0 - self.rules().poison_weakening),
            _ => stats.hit,
        }
    }

    pub(super) fn attack_damage(&self, actor: usize, target: usize) -> f64 {
        let hit = self.power(actor, Power::Weapon);
        let through = hit - self.stats(target).defence;
        let least = if hit < 1.0 { hit } else { 1.0 };
        (if through > least { through } else { least }) * self.fighter(target).stance.factor()
    }

    pub(super) fn affinity(&self, ability: &Ability, target: usize) -> Affinity {
        self.rules()
            .chart
            .affinity(ability.element, self.stats(target).element)
    }

    pub(super) fn ability_damage(&self, actor: usize, ability: &Ability, target: usize) -> f64 {
        self.power(actor, ability.power)
            * ability.damage
            * self.affinity(ability, target).factor()
            * self.stats(target).unwarded
            * self.fighter(target).stance.factor()
    }

    pub(super) fn ability_healing(&self, ability: &Ability, target: usize) -> f64 {
        let full = self.stats(target).health;
        (full * ability.healing).min(full - self.fighter(target).health)
    }

    pub(super) fn rest_energy(&self, actor: usize) -> i32 {
        let full = self.stats(actor).energy;
        let share = (f64::from(full) * self.rules().rest_share + 0.5) as i32;
        share.min(full - self.fighter(actor).energy)
    }

    pub(super) fn is_immune(&self, target: usize, status: Status) -> bool {
        status == Status::Paralysis && self.fighter(target).immunity > 0
    }

    pub(super) fn hurt(
        &mut self,
        actor: usize,
        target: usize,
        amount: f64,
        cause: Cause,
        sink: &mut Sink,
    ) {
        if amount == 0.0 && cause != Cause::Attack {
            return;
        }
        self.emit(
            sink,
            Event::Damage {
                actor,
                target,
                amount,
                cause,
            },
        );
        self.fighters[actor].damage_dealt += amount;
        self.fighters[target].damage_taken += amount;
        if self.stats(target).is_dummy {
            return;
        }
        let fighter = &mut self.fighters[target];
        fighter.health -= amount;
        if !fighter.is_alive() {
            fighter.health = 0.0;
            fighter.status = None;
            fighter.stance = Stance::Ready;
            self.living.0 &= !BitSet::only(target).0;
            self.timeline.leave(target);
            self.emit(sink, Event::Fall { target });
        }
    }
}

impl<D: Dice> Battle<D> {
    /// The command must be legal.
    pub(super) fn perform(&mut self, command: Command, sink: &mut Sink) {
        let Command {
            actor,
            action,
            target,
        } = command;
        self.emit(sink, Event::Act(command));
        match action {
            BattleAction::Attack => {
                self.hurt(
                    actor,
                    target,
                    self.attack_damage(actor, target),
                    Cause::Attack,
                    sink,
                );
            }
            BattleAction::Defend => self.fighters[actor].stance = Stance::Defending,
            BattleAction::Rest => {
                let amount = self.rest_energy(actor);
                self.fighters[actor].energy += amount;
                self.fighters[actor].stance = Stance::Resting;
                self.emit(sink, Event::Recover { target, amount });
            }
            BattleAction::Ability(ability) => {
                self.fighters[actor].energy -= self.cost(action);
                let targets = match self.reach(action) {
                    Reach::AllEnemies => self.within(Reach::AllEnemies, actor),
                    _ => BitSet::only(target),
                };
                for target in targets {
                    self.apply(actor, ability, target, sink);
                }
            }
        }
    }

    fn apply(&mut self, actor: usize, index: usize, target: usize, sink: &mut Sink) {
        let ability = self.ability(index);
        let Ability {
            element,
            power,
            healing,
            status,
            chance,
            ..
        } = *ability;
        let cause = Cause::Element(element, self.affinity(ability, target));
        self.hurt(
            actor,
            target,
            self.ability_damage(actor, ability, target),
            cause,
            sink,
        );
        if !self.living.has(target) {
            return;
        }
        if healing > 0.0 {
            let amount = self.ability_healing(self.ability(index), target);
            // The sum could round to just past full health.
            let healed = (self.fighter(target).health + amount).min(self.stats(target).health);
            self.fighters[target].health = healed;
            self.fighters[actor].healing += amount;
            self.emit(
                sink,
                Event::Heal {
                    actor,
                    target,
                    amount,
                },
            );
        }
        let Some(status) = status.filter(|_| self.dice.happens(chance)) else {
            return;
        };
        if self.is_immune(target, status) {
            return self.emit(sink, Event::Immune { target });
        }
        let damage = status.damage(self.power(actor, power));
        let victim = &mut self.fighters[target];
        victim.status = Some(status);
        victim.status_damage = damage;
        victim.status_source = actor as u8;
        self.emit(sink, Event::Inflict { target, status });
    }
}
