//! Simulations on fixed seeds, with workers played by a loop.

mod applying;
mod balance;
mod estimates;
mod odds;
mod runner;
mod search;
mod stash;

use std::sync::Arc;

use panoply_classic::{Hero, Item, Slot, content};
use panoply_input::{Json, words::Keyword};

use super::{studies::*, *};
use crate::battle::{Encounter, Fight, Tactic, built_in};

fn setup(party: Vec<Arc<Hero>>, encounter: Arc<Encounter>) -> StudySetup {
    let fight = Fight::new(party, encounter, built_in::rules(), 7).unwrap();
    StudySetup {
        fight,
        tactic: Tactic::Auto,
    }
}

fn encounter(id: &str) -> Arc<Encounter> {
    built_in::read_encounter(&Json::Text(id.to_owned())).unwrap()
}

/// The ready-made party against a built-in encounter of its level.
fn matched(id: &str) -> StudySetup {
    setup(built_in::ready_party(encounter(id).level), encounter(id))
}

fn hero(class: &str) -> Arc<Hero> {
    Arc::new(Hero::new("Brenna", content::class(class).unwrap()).unwrap())
}

fn sword(damage: u32) -> Item {
    let json = r#"{"name": "Sword #", "type": "sword", "damage": #, "attackSpeed": 1}"#;
    Item::parse(&json.replace('#', &damage.to_string())).unwrap()
}

fn armed(class: &str, item: &Item) -> Arc<Hero> {
    let mut hero = hero(class);
    Arc::make_mut(&mut hero).equip(item).unwrap();
    hero
}

/// An ogre that strikes just before the heroes do, and kills with each blow.
fn ogre(health: u32) -> Arc<Encounter> {
    let json = r#"{"name": "Den", "enemies": [
        {"name": "Ogre", "element": "earth", "health": #, "damage": 9999, "weight": 9}]}"#;
    let json = Json::parse_strict(&json.replace('#', &health.to_string())).unwrap();
    built_in::read_encounter(&json).unwrap()
}

/// Four heroes, of whom only the first can fell the ogre. It does so unless the ogre's first blow
/// picks it, so the party wins 3 times in 4.
fn three_in_four() -> StudySetup {
    let mut party = vec![hero("warrior"); 4];
    party[0] = armed("warrior", &sword(500));
    StudySetup {
        tactic: Tactic::AttackOnly,
        ..setup(party, ogre(100))
    }
}

/// Runs a study to its end through messages, with replies in the reverse order of their requests.
fn on_workers<S: Experiment>(study: S, workers: u32) -> S {
    let mut runner = Runner::new(study);
    let mut ids = 0..;
    while !runner.is_finished() {
        let ids = ids.by_ref().take(workers as usize);
        let requests: Vec<_> = ids
            .filter_map(|id| Some(request(id, &runner.hand_out(id)?)))
            .collect();
        for request in requests.iter().rev() {
            let (id, totals) = read_reply(&answer(request).unwrap()).unwrap();
            runner.take(id, &totals);
        }
    }
    runner.study
}

fn finished<S: Experiment>(study: S) -> S {
    on_workers(study, 1)
}
