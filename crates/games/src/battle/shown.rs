//! A battle's amounts as the page shows them. None of this runs in the turn loop.
//!
//! Amounts that are each rounded alone stop adding up. So health is rounded, and a blow or a
//! healing is shown as the step between the rounded health before it and after it.

use panoply_classic::{SurvivalStat, as_shown};

use super::{Battle, Event, Fighter, Forecast, Moment};

/// The sums of the amounts that the log shows for one fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    pub dealt: f64,
    /// Health that it restored, to others or itself.
    pub healed: f64,
    pub taken: f64,
    /// Health that came back to it.
    pub regained: f64,
    /// How far the blow that felled it went past its last health.
    pub overkill: f64,
    pub opening_health: f64,
    pub health: f64,
}

impl Account {
    /// "100 − 45.60 taken + 30 regained = 84.40".
    pub fn health_sum(&self) -> String {
        let show = |amount| SurvivalStat::Health.show(amount);
        let mut text = format!("{} − {} taken", show(self.opening_health), show(self.taken));
        for (amount, word) in [(self.regained, "regained"), (self.overkill, "overkill")] {
            if amount > 0.0 {
                text += &format!(" + {} {word}", show(amount));
            }
        }
        format!("{text} = {}", show(self.health))
    }
}

/// Whoever still stands has more than 0.
pub fn shown_health(health: f64) -> f64 {
    if health > 0.0 {
        as_shown(health).max(0.01)
    } else {
        0.0
    }
}

fn step(from: f64, to: f64) -> f64 {
    as_shown((shown_health(to) - shown_health(from)).abs())
}

impl<D> Battle<D> {
    /// What the log would show if `actor` dealt this much to `target` now.
    pub fn shown_damage(&self, actor: usize, target: usize, amount: f64) -> f64 {
        self.blow(
            target,
            self.fighter(target).health,
            self.fighter(actor).damage_dealt,
            amount,
        )
    }

    /// With the amounts that the log would show.
    pub fn shown_forecast(&self, forecast: Forecast) -> Forecast {
        let actor = forecast.command.actor;
        let target = forecast.command.target;
        let health = self.fighter(target).health;
        Forecast {
            damage: self.shown_damage(actor, target, forecast.damage),
            healing: step(health, self.healed(target, health, forecast.healing)),
            ..forecast
        }
    }

    /// This battle's whole log, with the amounts to show.
    pub fn shown_log<'a>(&'a self, log: &'a [Moment]) -> impl Iterator<Item = Moment> + 'a {
        let mut health: Vec<f64> = self
            .fighters()
            .iter()
            .map(|fighter| fighter.opening_health)
            .collect();
        let mut dealt = vec![0.0; health.len()];
        log.iter().copied().map(move |mut moment| {
            match &mut moment.event {
                Event::Damage {
                    actor,
                    target,
                    amount,
                    ..
                } => {
                    let shown = self.blow(*target, health[*target], dealt[*actor], *amount);
                    health[*target] -= *amount;
                    dealt[*actor] += *amount;
                    *amount = shown;
                }
                Event::Heal { target, amount, .. } => {
                    let before = health[*target];
                    health[*target] = self.healed(*target, before, *amount);
                    *amount = step(before, health[*target]);
                }
                _ => {}
            }
            moment
        })
    }

    /// One for each fighter, from this battle's whole log.
    pub fn accounts(&self, log: &[Moment]) -> Vec<Account> {
        let open = |fighter: &Fighter| Account {
            opening_health: shown_health(fighter.opening_health),
            health: shown_health(fighter.health),
            ..Account::default()
        };
        let mut accounts: Vec<Account> = self.fighters().iter().map(open).collect();
        let add = |sum: &mut f64, amount: f64| *sum = as_shown(*sum + amount);
        for moment in self.shown_log(log) {
            match moment.event {
                Event::Damage {
                    actor,
                    target,
                    amount,
                    ..
                } => {
                    add(&mut accounts[actor].dealt, amount);
                    add(&mut accounts[target].taken, amount);
                }
                Event::Heal {
                    actor,
                    target,
                    amount,
                } => {
                    add(&mut accounts[actor].healed, amount);
                    add(&mut accounts[target].regained, amount);
                }
                Event::Fall { target } => {
                    let Account {
                        taken,
                        regained,
                        opening_health,
                        ..
                    } = accounts[target];
                    accounts[target].overkill = as_shown(taken - regained - opening_health);
                }
                _ => {}
            }
        }
        accounts
    }

    fn blow(&self, target: usize, health: f64, dealt: f64, amount: f64) -> f64 {
        if self.stats(target).is_dummy {
            // It loses no health, so the step is in the total that it is there to measure.
            as_shown(as_shown(dealt + amount) - as_shown(dealt))
        } else if amount < health {
            step(health, health - amount)
        } else {
            as_shown(amount).max(shown_health(health))
        }
    }

    fn healed(&self, target: usize, health: f64, amount: f64) -> f64 {
        (health + amount).min(self.stats(target).health)
    }
}
