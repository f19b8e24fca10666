//! The action menu: what the hero could do, and what would come of it.

use super::{Affinity, Battle, BattleAction, Command, CommandError, Reach};

/// What an action would do to one target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// Does it. Its `target` is the fighter that these numbers are for.
    pub command: Command,
    pub damage: f64,
    pub affinity: Affinity,
    pub healing: f64,
    /// Restored by a rest.
    pub energy: i32,
    /// Whether the ability's status cannot take now.
    pub is_immune: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub action: BattleAction,
    pub cost: i32,
    pub reach: Reach,
    /// One for each valid target; never empty.
    pub forecasts: Vec<Forecast>,
    /// Why it is unavailable, if it is.
    pub refusal: Option<CommandError>,
}

impl<D> Battle<D> {
    /// Attack, the hero's abilities, Defend and Rest; nothing when it is no hero's turn.
    pub fn offers(&self) -> Vec<Offer> {
        self.hero_turn()
            .map_or_else(Vec::new, |actor| self.offers_to(actor))
    }

    /// The same for a living hero, whoever's turn it is. The battle must not be over.
    pub fn offers_to(&self, actor: usize) -> Vec<Offer> {
        let mut actions = vec![BattleAction::Attack];
        actions.extend(self.stats(actor).abilities.map(BattleAction::Ability));
        actions.extend([BattleAction::Defend, BattleAction::Rest]);
        let offer = |action| {
            let reach = self.reach(action);
            let forecast = |target| {
                self.forecast(Command {
                    actor,
                    action,
                    target,
                })
            };
            let forecasts: Vec<Forecast> = self.within(reach, actor).map(forecast).collect();
            let refusal = self.check(forecasts[0].command).err();
            Offer {
                action,
                cost: self.cost(action),
                reach,
                forecasts,
                refusal,
            }
        };
        actions.into_iter().map(offer).collect()
    }

    fn forecast(&self, command: Command) -> Forecast {
        let Command {
            actor,
            action,
            target,
        } = command;
        let nothing = Forecast {
            command,
            damage: 0.0,
            affinity: Affinity::Neutral,
            healing: 0.0,
            energy: 0,
            is_immune: false,
        };
        match action {
            BattleAction::Attack => Forecast {
                damage: self.attack_damage(actor, target),
                ..nothing
            },
            BattleAction::Defend => nothing,
            BattleAction::Rest => Forecast {
                energy: self.rest_energy(actor),
                ..nothing
            },
            BattleAction::Ability(ability) => {
                let ability = self.ability(ability);
                let damage = self.ability_damage(actor, ability, target);
                let affinity = self.affinity(ability, target);
                Forecast {
                    damage,
                    affinity: if damage > 0.0 {
                        affinity
                    } else {
                        Affinity::Neutral
                    },
                    healing: self.ability_healing(ability, target),
                    is_immune: ability
                        .status
                        .is_some_and(|status| self.is_immune(target, status)),
                    ..nothing
                }
            }
        }
    }
}
