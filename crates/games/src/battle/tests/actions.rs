//! Attack, Defend, Rest, spells and elements.

use panoply_input::words::Keyword;

use super::*;
use crate::battle::built_in;

#[test]
fn attack_deals_damage_times_the_main_attribute_less_defence() {
    let hero = adept_with(json!({"attributes": {"strength": 50}}), json!({}));
    let mut scene = Scene::new(&[hero], &[brute(json!({"defence": 7.5}))]);
    scene.act("attack", 1);
    assert_eq!(scene.lost(1), 22.5);
}

#[test]
fn attack_against_overwhelming_defence_deals_1() {
    let mut scene = Scene::duel(json!({"defence": 500}));
    scene.act("attack", 1);
    assert_eq!(scene.lost(1), 1.0);
}

#[test]
fn attack_weaker_than_1_is_not_raised_by_defence() {
    let hero = adept_with(json!({}), json!({"damage": 0.5}));
    let mut scene = Scene::new(&[hero], &[brute(json!({"defence": 5}))]);
    scene.act("attack", 1);
    assert_eq!(scene.lost(1), 0.5);
}

#[test]
fn attack_without_a_usable_weapon_deals_1_each_second() {
    let hero = adept_with(json!({"weapons": []}), json!({"attackSpeed": 3}));
    let mut scene = Scene::new(&[hero], &[brute(json!({}))]);
    scene.act("attack", 1);
    assert_eq!((scene.lost(1), scene.log[0].seconds), (1.0, 1.0));
}

#[test]
fn attack_by_an_enemy_meets_the_defence_on_the_sheet() {
    let hero = adept_with(
        json!({"attributes": {"strength": 30, "dexterity": 40}}),
        json!({}),
    );
    let defence = hero.sheet().defence;
    let mut scene = Scene::new(&[hero], &[brute(json!({}))]);
    scene.round("attack", 1);
    assert_eq!((defence, scene.lost(0)), (15.0, 25.0));
}

#[test]
fn defend_halves_damage_until_the_next_turn() {
    let mut scene = Scene::duel(json!({}));
    scene.round("defend", 0);
    let defended = scene.lost(0);
    scene.round("attack", 1);
    assert_eq!((defended, scene.lost(0)), (20.0, 60.0));
}

#[test]
fn defend_halves_elemental_damage_too() {
    let mut scene = Scene::duel(json!({"abilities": ["fire"]})).rolling(&[0.0]);
    scene.round("defend", 0);
    assert_eq!(scene.lost(0), 20.0);
}

#[test]
fn rest_raises_damage_by_half_until_the_next_turn() {
    let mut scene = Scene::duel(json!({}));
    scene.round("rest", 0);
    let rested = scene.lost(0);
    scene.round("attack", 1);
    assert_eq!((rested, scene.lost(0)), (60.0, 100.0));
}

#[test]
fn rest_restores_half_of_full_energy_and_never_more_than_full() {
    let mut scene = Scene::duel(json!({}));
    scene.battle.fighters[0].energy = 10;
    let energies = [(); 2].map(|()| {
        scene.round("rest", 0);
        scene.fighter(0).energy
    });
    assert_eq!(energies, [60, 100]);
}

#[test]
fn each_spell_costs_its_energy() {
    let spells = [
        ("thunder", 1),
        ("fire", 1),
        ("cure", 0),
        ("poison", 1),
        ("paralyze", 1),
    ];
    let costs = spells.map(|(spell, target)| {
        let mut scene = Scene::duel(json!({}));
        scene.act(spell, target);
        100 - scene.fighter(0).energy
    });
    assert_eq!(costs, [15, 15, 15, 40, 25]);
}

#[test]
fn fire_deals_magic_damage_times_intelligence_past_any_defence() {
    let hero = adept_with(json!({"attributes": {"intelligence": 50}}), json!({}));
    let mut scene = Scene::new(&[hero], &[brute(json!({"defence": 30}))]);
    scene.act("fire", 1);
    assert_eq!(scene.lost(1), 90.0);
}

#[test]
fn ward_takes_its_percentage_off_elemental_damage_only() {
    let lost = ["fire", "attack"].map(|action| {
        let mut scene = Scene::duel(json!({"ward": 25}));
        scene.act(action, 1);
        scene.lost(1)
    });
    assert_eq!(lost, [45.0, 20.0]);
}

#[test]
fn thunder_is_doubled_by_a_weakness_and_halved_by_a_resistance() {
    let lost = ["fire", "water", "earth", "lightning"].map(|element| {
        let mut scene = Scene::duel(json!({"element": element}));
        scene.act("thunder", 1);
        scene.lost(1)
    });
    assert_eq!(lost, [60.0, 120.0, 30.0, 30.0]);
}

#[test]
fn cure_restores_30_percent_of_full_health_and_never_more_than_full() {
    let mut scene = Scene::duel(json!({"weight": 1000}));
    scene.battle.fighters[0].health = 500.0;
    let healths = [(); 2].map(|()| {
        scene.act("cure", 0);
        scene.fighter(0).health
    });
    assert_eq!(
        (healths, scene.fighter(0).healing),
        ([800.0, 1000.0], 500.0)
    );
}

#[test]
fn spells_with_no_power_do_no_damage_but_still_heal_and_inflict() {
    let hero = adept_with(json!({}), json!({"magicDamage": 0}));
    let mut scene = Scene::new(&[hero], &[brute(json!({}))]).rolling(&[0.0]);
    scene.round("fire", 1);
    scene.act("cure", 0);
    let burned = Some(Status::Burn);
    assert_eq!(
        (scene.lost(1), scene.fighter(1).status, scene.lost(0)),
        (0.0, burned, 0.0)
    );
}

#[test]
fn ability_on_all_enemies_strikes_each_with_a_share_of_the_weapon_hit() {
    let enemies = ["fire", "poison"].map(|element| brute(json!({"element": element})));
    let mut scene = Scene::new(&[adept()], &enemies);
    scene.act("whirlwind", 2);
    assert_eq!([0, 1, 2].map(|at| scene.lost(at)), [0.0, 14.0, 28.0]);
}

#[test]
fn chart_makes_each_element_strong_against_two_and_weak_against_two() {
    let chart = built_in::rules().chart;
    for element in Element::ALL.iter().copied() {
        assert_eq!(
            (
                chart.strong_against(element).len(),
                chart.weak_against(element).len()
            ),
            (2, 2)
        );
    }
}

#[test]
fn tallies_count_damage_dealt_and_taken() {
    let mut scene = Scene::duel(json!({}));
    scene.round("attack", 1);
    scene.round("fire", 1);
    assert_eq!(
        (scene.fighter(0).damage_dealt, scene.fighter(0).damage_taken),
        (80.0, 80.0)
    );
}
