//! What the automatic tactics and the enemies choose.

use super::*;

#[track_caller]
fn assert_chooses(scene: &Scene, tactic: Tactic, action: &str, target: usize) {
    assert_eq!(
        scene.battle.suggest(tactic),
        Some(scene.order(action, target))
    );
}

#[test]
fn auto_heals_the_most_hurt_ally() {
    let mut scene = Scene::new(&[adept(), adept(), adept()], &[brute(json!({}))]);
    (
        scene.battle.fighters[1].health,
        scene.battle.fighters[2].health,
    ) = (400.0, 300.0);
    assert_chooses(&scene, Tactic::Auto, "cure", 2);
}

#[test]
fn auto_does_not_heal_a_scratch() {
    let mut scene = Scene::new(&[adept_knowing(&["cure"])], &[brute(json!({}))]);
    scene.battle.fighters[0].health = 900.0;
    assert_chooses(&scene, Tactic::Auto, "attack", 1);
}

#[test]
fn auto_finishes_the_weak_without_spending_energy() {
    let scene = Scene::new(
        &[adept()],
        &[brute(json!({})), brute(json!({"health": 20}))],
    );
    assert_chooses(&scene, Tactic::Auto, "attack", 2);
}

#[test]
fn auto_uses_a_weakness() {
    let enemies = ["fire", "water"].map(|element| brute(json!({"element": element})));
    let scene = Scene::new(&[adept_knowing(&["fire", "thunder"])], &enemies);
    assert_chooses(&scene, Tactic::Auto, "thunder", 2);
}

#[test]
fn auto_strikes_all_enemies_only_when_there_are_several() {
    for (enemies, action) in [(1, "attack"), (2, "whirlwind")] {
        let enemies = vec![brute(json!({"element": "fire"})); enemies];
        let scene = Scene::new(&[adept_knowing(&["whirlwind"])], &enemies);
        assert_chooses(&scene, Tactic::Auto, action, 1);
    }
}

#[test]
fn auto_poisons_a_sturdy_enemy() {
    let scene = Scene::new(&[adept_knowing(&["poison"])], &[brute(json!({}))]);
    assert_chooses(&scene, Tactic::Auto, "poison", 1);
}

#[test]
fn auto_never_casts_a_status_over_a_status() {
    let mut scene = Scene::new(
        &[adept_knowing(&["poison", "paralyze"])],
        &[brute(json!({}))],
    );
    scene.round("poison", 1);
    assert_chooses(&scene, Tactic::Auto, "attack", 1);
}

#[test]
fn auto_never_paralyses_the_immune() {
    let mut scene = Scene::new(&[adept_knowing(&["paralyze"])], &[brute(json!({}))]);
    scene.round("paralyze", 1);
    assert_chooses(&scene, Tactic::Auto, "attack", 1);
}

#[test]
fn auto_keeps_energy_for_a_cure() {
    let mut scene = Scene::new(&[adept_knowing(&["cure", "poison"])], &[brute(json!({}))]);
    scene.battle.fighters[0].energy = 54;
    assert_chooses(&scene, Tactic::Auto, "attack", 1);
}

#[test]
fn auto_rests_when_dry() {
    for spell in ["fire", "cure"] {
        let mut scene = Scene::new(&[adept_knowing(&[spell])], &[brute(json!({}))]);
        scene.battle.fighters[0].energy = 14;
        assert_chooses(&scene, Tactic::Auto, "rest", 0);
    }
}

#[test]
fn auto_does_not_rest_for_a_spell_that_is_weaker_than_an_attack() {
    let hero = adept_with(json!({"spells": ["fire"]}), json!({"magicDamage": 5}));
    let mut scene = Scene::new(&[hero], &[brute(json!({}))]);
    scene.battle.fighters[0].energy = 0;
    assert_chooses(&scene, Tactic::Auto, "attack", 1);
}

#[test]
fn attack_only_attacks_the_weakest_even_when_hurt() {
    let mut scene = Scene::new(
        &[adept()],
        &[brute(json!({})), brute(json!({"health": 900}))],
    );
    scene.battle.fighters[0].health = 1.0;
    assert_chooses(&scene, Tactic::AttackOnly, "attack", 2);
}

#[test]
fn enemy_attacks_each_living_hero_on_an_equal_share_of_rolls() {
    let struck = [0.0, 0.333, 0.334, 0.666, 0.667].map(|roll| {
        let party = [adept(), adept(), adept()];
        let mut scene = Scene::new(&party, &[brute(json!({"weight": 9}))]).rolling(&[roll]);
        scene.let_enemies_act();
        (0..3).position(|hero| scene.lost(hero) > 0.0).unwrap()
    });
    assert_eq!(struck, [0, 0, 1, 1, 2]);
}

#[test]
fn enemy_uses_an_ability_on_40_percent_of_rolls_if_it_has_the_energy() {
    let lost = [(0.399, 15), (0.401, 15), (0.0, 14)].map(|(roll, energy)| {
        let enemy = json!({"abilities": ["fire"], "spellPower": 70, "energy": energy});
        let mut scene = Scene::duel(enemy).rolling(&[roll]);
        scene.round("attack", 1);
        scene.lost(0)
    });
    assert_eq!(lost, [70.0, 40.0, 40.0]);
}

#[test]
fn enemy_with_cure_heals_its_own_hurt() {
    let enemies = [brute(json!({"abilities": ["cure"]})), brute(json!({}))];
    let mut scene = Scene::new(&[adept()], &enemies).rolling(&[0.0]);
    scene.battle.fighters[2].health = 100.0;
    scene.round("defend", 0);
    assert_eq!(scene.fighter(2).health, 400.0);
}
