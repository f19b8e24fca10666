//! What the page shows: the action menu and the log.

use super::*;
use crate::battle::built_in;

#[test]
fn offers_list_attack_then_abilities_then_defend_and_rest_with_costs() {
    let scene = Scene::new(&[adept_knowing(&["fire", "poison"])], &[brute(json!({}))]);
    let offers = scene.battle.offers();
    let menu = offers
        .iter()
        .map(|offer| format!("{} {}", scene.fight.action_name(offer.action), offer.cost));
    assert_eq!(
        menu.collect::<Vec<_>>(),
        ["Attack 0", "Fire 15", "Poison 40", "Defend 0", "Rest 0"]
    );
}

#[test]
fn offer_that_costs_too_much_says_why() {
    let mut scene = Scene::new(&[adept_knowing(&["poison"])], &[brute(json!({}))]);
    scene.battle.fighters[0].energy = 39;
    let refusal = scene.battle.offers()[1].refusal;
    assert_eq!(
        refusal,
        Some(CommandError::TooLittleEnergy {
            needed: 40,
            held: 39
        })
    );
}

#[test]
fn offer_forecasts_each_target() {
    let enemies = ["ice", "water"].map(|element| brute(json!({"element": element})));
    let offers = Scene::new(&[adept_knowing(&["fire"])], &enemies)
        .battle
        .offers();
    let forecasts = offers[1]
        .forecasts
        .iter()
        .map(|forecast| (forecast.command.target, forecast.damage, forecast.affinity));
    let expected = [(1, 120.0, Affinity::Weak), (2, 30.0, Affinity::Resisted)];
    assert_eq!(forecasts.collect::<Vec<_>>(), expected);
}

#[test]
fn offers_on_an_enemy_turn_are_none() {
    assert_eq!(Scene::duel(json!({"weight": 1})).battle.offers(), []);
}

#[test]
fn log_tells_element_weakness_status_and_end_in_words() {
    let mut scene = Scene::duel(json!({"health": 140})).rolling(&[0.0]);
    scene.round("thunder", 1);
    scene.round("rest", 0);
    scene.round("poison", 1);
    let expected = [
        "Ansel uses Thunder on Brute.",
        "Brute takes 120 lightning damage (weak).",
        "Brute is paralysed.",
        "Brute loses a turn to paralysis.",
        "Ansel rests.",
        "Ansel regains 15 energy.",
        "Brute attacks Ansel.",
        "Ansel takes 60 damage.",
        "Ansel uses Poison on Brute.",
        "Brute is poisoned.",
        "Brute takes 20 damage from poison.",
        "Brute falls.",
        "Victory: no enemy is left.",
    ];
    assert_eq!(scene.sentences(), expected);
}

#[test]
fn fighters_that_share_a_name_get_letters() {
    let fight = fight(&[adept()], &[brute(json!({})), brute(json!({}))]);
    assert_eq!(
        [0, 1, 2].map(|at| fight.name(at)),
        ["Ansel", "Brute A", "Brute B"]
    );
}

#[test]
fn ability_description_gives_its_numbers() {
    let description = built_in::rules().abilities[0].description();
    assert_eq!(
        description,
        "100% of spell power as fire damage, 20% chance of burn"
    );
}
