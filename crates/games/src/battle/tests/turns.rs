//! The timeline, and how battles end.

use panoply_classic::content;
use panoply_input::words::Name;

use super::*;
use crate::battle::built_in;

fn adept_of_speed(speed: f64) -> Arc<Hero> {
    adept_with(json!({}), json!({"attackSpeed": speed}))
}

fn finished(fight: &Fight) -> Battle {
    let mut battle = fight.battle();
    battle.finish(Tactic::AttackOnly, &mut None);
    battle
}

#[test]
fn turns_come_by_attack_speed_and_by_weight() {
    let battle = fight(&[adept_of_speed(2.0)], &[brute(json!({"weight": 12}))]).battle();
    assert_eq!((battle.turn(), battle.seconds()), (Some(0), 0.5));
    assert_eq!(battle.coming_turns(6), [0, 1, 0, 0, 1, 0]);
}

#[test]
fn turns_at_one_instant_go_to_heroes_first_then_by_place() {
    let battle = fight(&[adept(), adept()], &[brute(json!({})), brute(json!({}))]).battle();
    assert_eq!(battle.coming_turns(5), [1, 2, 3, 0, 1]);
}

#[test]
fn turns_that_tie_in_decimal_arithmetic_tie() {
    let battle = fight(&[adept_of_speed(1.1)], &[brute(json!({"weight": 100}))]).battle();
    assert_eq!(
        battle
            .coming_turns(11)
            .iter()
            .position(|fighter| *fighter == 1),
        Some(10)
    );
}

#[test]
fn the_fallen_leave_the_queue() {
    let mut scene = Scene::new(
        &[adept()],
        &[brute(json!({"health": 20})), brute(json!({}))],
    );
    scene.act("attack", 1);
    assert_eq!(
        (scene.battle.turn(), scene.battle.coming_turns(3)),
        (Some(2), vec![0, 2, 0])
    );
}

#[test]
fn coming_turns_leave_out_only_the_one_that_paralysis_costs() {
    let mut scene = Scene::new(&[adept(), adept()], &[brute(json!({}))]);
    scene.act("paralyze", 2);
    assert_eq!(
        (scene.battle.turn(), scene.battle.coming_turns(4)),
        (Some(1), vec![0, 1, 2, 0])
    );
}

#[test]
fn advance_plays_one_enemy_turn_and_never_a_hero_turn() {
    let mut scene = Scene::new(&[adept()], &[brute(json!({})), brute(json!({}))]);
    scene.act("attack", 1);
    let steps = [(); 3].map(|()| (scene.battle.advance(&mut None), scene.lost(0)));
    assert_eq!(steps, [(true, 40.0), (true, 80.0), (false, 80.0)]);
}

#[test]
fn battle_with_no_enemy_left_is_a_victory() {
    let battle = finished(&fight(&[adept()], &[brute(json!({"health": 40}))]));
    assert_eq!(
        (battle.outcome(), battle.seconds()),
        (Some(Outcome::Victory), 2.0)
    );
}

#[test]
fn battle_with_no_hero_left_is_a_defeat() {
    let battle = finished(&fight(&[adept()], &[brute(json!({}))]));
    assert_eq!(
        (battle.outcome(), battle.seconds()),
        (Some(Outcome::Defeat), 25.0)
    );
}

#[test]
fn battle_at_600_seconds_is_a_draw() {
    let battle = finished(&fight(
        &[adept()],
        &[brute(json!({"health": 1e6, "damage": 0}))],
    ));
    assert_eq!(
        (battle.outcome(), battle.seconds()),
        (Some(Outcome::Draw), 600.0)
    );
}

#[test]
fn battle_at_2000_turns_is_a_draw() {
    let enemy = brute(json!({"health": 1e6, "damage": 0}));
    let battle = finished(&fight(&[adept_of_speed(9.0)], &[enemy]));
    let end = (battle.outcome(), battle.turns(), battle.seconds());
    assert_eq!(end, (Some(Outcome::Draw), 2_000, 200.0));
}

#[test]
fn dummy_never_acts_or_dies_and_has_no_turn_cap() {
    let battle = finished(&built_in(vec![adept_of_speed(100.0)], "training-dummy", 1));
    let end = (
        battle.outcome(),
        battle.turns(),
        battle.seconds(),
        battle.fighter(0).damage_taken,
    );
    assert_eq!(end, (Some(Outcome::Draw), 60_000, 600.0, 0.0));
}

#[test]
fn dummy_takes_the_sheet_dps_within_1_percent_from_every_class() {
    for (class, level) in content::classes()
        .iter()
        .flat_map(|class| [1, 23, 60].map(|at| (class, at)))
    {
        let bare = Hero::bare(Name::new("Ansel").unwrap(), class.clone(), level);
        for hero in [bare.best_gear(content::catalogue()), bare] {
            let sheet = hero.sheet().dps.value();
            let battle = finished(&built_in(vec![hero.into()], "training-dummy", 1));
            let measured = battle.fighter(0).damage_dealt / battle.seconds();
            assert!(
                (measured / sheet - 1.0).abs() < 0.01,
                "{} {level}",
                class.name()
            );
        }
    }
}

#[test]
fn prepared_battle_with_a_seed_equals_one_made_with_that_seed() {
    let [first, second] =
        [1, 2].map(|seed| built_in(built_in::ready_party(10), "fen-ambush", seed));
    assert_eq!(first.battle().with_seed(2), second.battle());
}

#[test]
fn fight_with_no_heroes_or_five_is_refused() {
    let encounter = &built_in::encounters()[0].1;
    let refusal = |size| Fight::new(vec![adept(); size], encounter.clone(), built_in::rules(), 1);
    let messages = [0, 5].map(|size| refusal(size).unwrap_err().to_string());
    assert_eq!(
        messages,
        [0, 5].map(|size| format!("A side has 1 to 4 fighters, not {size}."))
    );
}
