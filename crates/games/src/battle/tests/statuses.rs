//! Paralysis, burn and poison, and the chances of each.

use super::*;

/// The enemy is too slow to have had a turn since.
fn status_after(spell: &str, roll: f64) -> Option<Status> {
    let mut scene = Scene::duel(json!({"weight": 100})).rolling(&[roll]);
    scene.act(spell, 1);
    scene.fighter(1).status
}

#[test]
fn thunder_paralyses_on_30_percent_of_rolls() {
    let statuses = [0.0, 0.299_999, 0.300_001].map(|roll| status_after("thunder", roll));
    assert_eq!(
        statuses,
        [Some(Status::Paralysis), Some(Status::Paralysis), None]
    );
}

#[test]
fn fire_burns_on_20_percent_of_rolls() {
    let statuses = [0.0, 0.199_999, 0.200_001].map(|roll| status_after("fire", roll));
    assert_eq!(statuses, [Some(Status::Burn), Some(Status::Burn), None]);
}

#[test]
fn poison_and_paralyze_take_on_the_worst_roll() {
    let statuses = ["poison", "paralyze"].map(|spell| status_after(spell, 1.0));
    assert_eq!(statuses, [Some(Status::Poison), Some(Status::Paralysis)]);
}

#[test]
fn burn_deals_half_the_power_at_the_start_of_each_turn() {
    let mut scene = Scene::duel(json!({})).rolling(&[0.0]);
    scene.round("fire", 1);
    scene.round("defend", 0);
    assert_eq!(scene.lost(1), 60.0 + 30.0 + 30.0);
}

#[test]
fn poison_deals_a_third_of_the_power_each_turn_whatever_the_ward_or_element() {
    let mut scene = Scene::duel(json!({"ward": 50, "element": "poison"}));
    scene.round("poison", 1);
    scene.round("defend", 0);
    assert_eq!((scene.lost(1), scene.fighter(0).damage_dealt), (40.0, 40.0));
}

#[test]
fn poison_weakens_attacks_by_a_quarter() {
    let mut scene = Scene::duel(json!({}));
    scene.round("poison", 1);
    assert_eq!(scene.lost(0), 30.0);
}

#[test]
fn poison_goes_on_with_its_power_after_the_caster_falls() {
    let frail = adept_with(json!({"health": {"start": 1}}), json!({}));
    let other = adept_with(json!({}), json!({"magicDamage": 3}));
    let mut scene = Scene::new(&[frail, other], &[brute(json!({}))]).rolling(&[0.0]);
    scene.act("poison", 2);
    scene.round("defend", 1);
    scene.round("defend", 1);
    assert_eq!((scene.fighter(0).is_alive(), scene.lost(2)), (false, 40.0));
}

#[test]
fn poison_that_kills_ends_the_battle_before_the_victim_acts() {
    let mut scene = Scene::duel(json!({"health": 20}));
    scene.round("poison", 1);
    assert_eq!(
        (scene.battle.outcome(), scene.lost(0)),
        (Some(Outcome::Victory), 0.0)
    );
}

#[test]
fn new_status_replaces_the_old() {
    let mut scene = Scene::duel(json!({}));
    scene.round("poison", 1);
    scene.round("paralyze", 1);
    scene.round("defend", 0);
    assert_eq!((scene.fighter(1).status, scene.lost(1)), (None, 20.0));
}

#[test]
fn paralysis_costs_exactly_one_turn() {
    let mut scene = Scene::duel(json!({}));
    scene.round("paralyze", 1);
    let while_paralysed = scene.lost(0);
    scene.round("attack", 1);
    assert_eq!((while_paralysed, scene.lost(0)), (0.0, 40.0));
}

#[test]
fn paralysis_cannot_take_again_until_the_victim_has_acted_twice() {
    let mut scene = Scene::duel(json!({}));
    let lost = [(); 4].map(|()| {
        scene.round("paralyze", 1);
        scene.lost(0)
    });
    assert_eq!(lost, [0.0, 40.0, 80.0, 80.0]);
}

#[test]
fn paralysis_on_the_immune_leaves_their_status() {
    let mut scene = Scene::duel(json!({}));
    scene.round("paralyze", 1);
    scene.round("poison", 1);
    scene.act("paralyze", 1);
    assert_eq!(scene.fighter(1).status, Some(Status::Poison));
}

#[test]
fn turn_lost_to_paralysis_still_ends_a_defend_or_rest() {
    for action in ["defend", "rest"] {
        let mut scene = Scene::duel(json!({"abilities": ["paralyze"]})).rolling(&[0.0]);
        scene.round(action, 0);
        assert_eq!(scene.lost(0), 40.0, "{action}");
    }
}
