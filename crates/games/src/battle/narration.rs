//! A battle in words. None of this runs in the turn loop.

use panoply_classic::two_decimals;
use panoply_input::words::{Keyword, capitalized};

use super::{Ability, Affinity, BattleAction, Cause, Command, Event, Fight, Outcome, Power, Reach};

/// "12", "8.09".
fn figure(value: f64) -> String {
    two_decimals(value).replace(".00", "")
}

impl Fight {
    /// A fighter's name. Those that share one are told apart: "Frost Wolf A", "Frost Wolf B".
    pub fn name(&self, fighter: usize) -> String {
        let plain = |at| {
            self.enemy(at)
                .map_or_else(|| self.party[at].name(), |enemy| &enemy.name)
        };
        let namesakes = |end| {
            (0..end)
                .filter(|other| plain(*other) == plain(fighter))
                .count()
        };
        match namesakes(self.party.len() + self.encounter.enemies.len()) {
            1 => plain(fighter).to_owned(),
            _ => format!(
                "{} {}",
                plain(fighter),
                char::from(b'A' + namesakes(fighter) as u8)
            ),
        }
    }

    /// "attack", "fire".
    pub fn action_id(&self, action: BattleAction) -> &str {
        match action {
            BattleAction::Attack => BattleAction::PLAIN_IDS[0],
            BattleAction::Defend => BattleAction::PLAIN_IDS[1],
            BattleAction::Rest => BattleAction::PLAIN_IDS[2],
            BattleAction::Ability(ability) => &self.rules.abilities[ability].id,
        }
    }

    /// "Attack", "Frost Arrow".
    pub fn action_name(&self, action: BattleAction) -> String {
        match action {
            BattleAction::Ability(ability) => self.rules.abilities[ability].name.to_string(),
            _ => capitalized(self.action_id(action)),
        }
    }

    /// A line of the log.
    pub fn sentence(&self, event: Event) -> String {
        let (subject, predicate) = match event {
            Event::Act(command) => (command.actor, self.deed(command)),
            Event::Damage {
                target,
                amount,
                cause,
                ..
            } => {
                let amount = figure(amount);
                let predicate = match cause {
                    Cause::Attack => format!("takes {amount} damage"),
                    Cause::Status(status) => format!("takes {amount} damage from {}", status.id()),
                    Cause::Element(element, Affinity::Neutral) => {
                        format!("takes {amount} {} damage", element.id())
                    }
                    Cause::Element(element, affinity) => {
                        format!("takes {amount} {} damage ({})", element.id(), affinity.id())
                    }
                };
                (target, predicate)
            }
            Event::Heal { target, amount, .. } => {
                (target, format!("regains {} health", figure(amount)))
            }
            Event::Recover { target, amount } => (target, format!("regains {amount} energy")),
            Event::Inflict { target, status } => (target, format!("is {}", status.adjective())),
            Event::Immune { target } => (target, "is immune to paralysis for now".to_owned()),
            Event::LoseTurn { target } => (target, "loses a turn to paralysis".to_owned()),
            Event::Fall { target } => (target, "falls".to_owned()),
            Event::End(Outcome::Victory) => return "Victory: no enemy is left.".to_owned(),
            Event::End(Outcome::Defeat) => return "Defeat: the party has fallen.".to_owned(),
            Event::End(Outcome::Draw) => return "A draw: time is up.".to_owned(),
        };
        format!("{} {predicate}.", self.name(subject))
    }

    fn deed(
        &self,
        Command {
            actor,
            action,
            target,
        }: Command,
    ) -> String {
        match action {
            BattleAction::Attack => format!("attacks {}", self.name(target)),
            BattleAction::Defend => "defends".to_owned(),
            BattleAction::Rest => "rests".to_owned(),
            BattleAction::Ability(ability) => match &self.rules.abilities[ability] {
                used if used.reach == Reach::AllEnemies || target == actor => {
                    format!("uses {}", used.name)
                }
                used => format!("uses {} on {}", used.name, self.name(target)),
            },
        }
    }
}

impl Ability {
    /// "100% of spell power as fire damage, 20% chance of burn".
    pub fn description(&self) -> String {
        let percent = |share: f64| figure(share * 100.0);
        let mut parts = Vec::new();
        if self.damage > 0.0 {
            let power = if self.power == Power::Spell {
                "spell power"
            } else {
                "a weapon hit"
            };
            let all = if self.reach == Reach::AllEnemies {
                " to every enemy"
            } else {
                ""
            };
            let share = percent(self.damage);
            let element = self.element.id();
            parts.push(format!("{share}% of {power} as {element} damage{all}"));
        }
        if self.healing > 0.0 {
            parts.push(format!(
                "restores {}% of full health",
                percent(self.healing)
            ));
        }
        parts.extend(self.status.map(|status| match self.chance < 1.0 {
            true => format!("{}% chance of {}", percent(self.chance), status.id()),
            false => format!("inflicts {}", status.id()),
        }));
        capitalized(&parts.join(", "))
    }
}
