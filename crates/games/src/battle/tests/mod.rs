//! Tests of the battle rules, and what they share.

mod actions;
mod balance;
mod menu;
mod properties;
mod refusals;
mod shown;
mod statuses;
mod tactics;
mod turns;

use std::{collections::VecDeque, sync::Arc};

use panoply_classic::Hero;
use panoply_input::Json;
use serde_json::{Value, json};

use super::*;
use crate::{Dice, battle::built_in};

/// Rolls as shares of the range. Once they run out, every chance fails and every pick is the last.
#[derive(Clone, Debug, PartialEq)]
struct Script(VecDeque<f64>);

impl Dice for Script {
    fn roll(&mut self) -> u32 {
        (self.0.pop_front().unwrap_or(1.0) * 4_294_967_296.0) as u32
    }
}

fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    base
}

/// 1,000 health, 100 energy, a hit of 20 each second, 60 spell power, and no defence or ward.
fn adept_with(class: Value, staff: Value) -> Arc<Hero> {
    let plain = json!({"name": "Adept", "mainAttribute": "strength", "attributes": {}, "growth": {},
        "weapons": ["staff"], "armor": [], "health": {"start": 1000}, "energy": {"start": 100},
        "spells": ["fire", "thunder", "cure", "poison", "paralyze", "whirlwind"]});
    let weapon = json!({"name": "Staff", "type": "staff", "damage": 20, "attackSpeed": 1, "magicDamage": 60});
    let build = json!({"name": "Ansel", "class": with(plain, class),
                       "equipment": {"weapon": with(weapon, staff)}});
    Arc::new(Hero::parse(build.to_string()).unwrap())
}

fn adept() -> Arc<Hero> {
    adept_with(json!({}), json!({}))
}

fn adept_knowing(spells: &[&str]) -> Arc<Hero> {
    adept_with(json!({"spells": spells}), json!({}))
}

/// 1,000 health and a hit of 40 each second. It takes fire as it is, and is weak to lightning.
fn brute(changes: Value) -> Value {
    let plain = json!({"name": "Brute", "element": "air", "health": 1000, "damage": 40});
    with(plain, changes)
}

fn fight(party: &[Arc<Hero>], enemies: &[Value]) -> Fight {
    let json = Json::parse(&json!({"name": "Test", "enemies": enemies}).to_string()).unwrap();
    let encounter = built_in::read_encounter(&json).unwrap();
    Fight::new(party.to_vec(), encounter, built_in::rules(), 1).unwrap()
}

fn built_in(party: Vec<Arc<Hero>>, id: &str, seed: u32) -> Fight {
    Fight::new(
        party,
        built_in::read_encounter(&id.into()).unwrap(),
        built_in::rules(),
        seed,
    )
    .unwrap()
}

/// A battle with scripted dice.
struct Scene {
    fight: Fight,
    battle: Battle<Script>,
    log: Vec<Moment>,
}

impl Scene {
    fn new(party: &[Arc<Hero>], enemies: &[Value]) -> Self {
        let fight = fight(party, enemies);
        Self {
            battle: fight.battle_with(Script(VecDeque::new())),
            fight,
            log: Vec::new(),
        }
    }

    /// The adept is fighter 0, and the brute fighter 1.
    fn duel(brute_changes: Value) -> Self {
        Self::new(&[adept()], &[brute(brute_changes)])
    }

    fn rolling(mut self, rolls: &[f64]) -> Self {
        self.battle.dice.0.extend(rolls);
        self
    }

    fn order(&self, id: &str, target: usize) -> Command {
        let abilities = (0..self.fight.rules.abilities.len()).map(BattleAction::Ability);
        let mut actions = BattleAction::PLAIN.into_iter().chain(abilities);
        let action = actions
            .find(|action| self.fight.action_id(*action) == id)
            .unwrap();
        Command {
            actor: self.battle.turn().unwrap_or(0),
            action,
            target,
        }
    }

    #[track_caller]
    fn act(&mut self, id: &str, target: usize) {
        self.battle
            .command(self.order(id, target), &mut Some(&mut self.log))
            .unwrap();
    }

    fn let_enemies_act(&mut self) {
        while self.battle.advance(&mut Some(&mut self.log)) {}
    }

    #[track_caller]
    fn round(&mut self, id: &str, target: usize) {
        self.act(id, target);
        self.let_enemies_act();
    }

    fn fighter(&self, fighter: usize) -> &Fighter {
        self.battle.fighter(fighter)
    }

    fn lost(&self, fighter: usize) -> f64 {
        self.battle.stats(fighter).health - self.fighter(fighter).health
    }

    fn sentences(&self) -> Vec<String> {
        self.log
            .iter()
            .map(|moment| self.fight.sentence(moment.event))
            .collect()
    }
}
