//! The amounts on the page add up.

use panoply_classic::as_shown;

use super::*;
use crate::battle::built_in;

fn played(id: &str, seed: u32) -> Playthrough {
    let level = built_in::read_encounter(&id.into()).unwrap().level;
    let mut play = Playthrough::new(built_in(built_in::ready_party(level), id, seed));
    while play.step(Tactic::Auto) {}
    play
}

fn shown_blows(battle: &Battle<impl Sized>, log: &[Moment]) -> Vec<f64> {
    let blow = |moment: Moment| match moment.event {
        Event::Damage { amount, .. } => Some(amount),
        _ => None,
    };
    battle.shown_log(log).filter_map(blow).collect()
}

#[test]
fn blow_of_15_6_leaves_84_4_of_100_beside_15_6_taken() {
    let hero = adept_with(json!({"health": {"start": 100}}), json!({}));
    let mut scene = Scene::new(&[hero], &[brute(json!({"damage": 15.6}))]);
    scene.round("attack", 1);
    assert_eq!(
        scene.battle.accounts(&scene.log)[0].health_sum(),
        "100 − 15.60 taken = 84.40"
    );
}

#[test]
fn health_sum_of_a_hero_who_is_healed_and_then_falls_ends_at_0() {
    let mut scene = Scene::duel(json!({"damage": 700}));
    scene.round("attack", 1);
    scene.round("cure", 0);
    let sum = scene.battle.accounts(&scene.log)[0].health_sum();
    assert_eq!(sum, "1000 − 1400 taken + 300 regained + 100 overkill = 0");
}

#[test]
fn health_less_the_shown_blows_is_the_shown_health_in_every_encounter() {
    for (id, _) in built_in::encounters() {
        for play in (0..5).map(|seed| played(id, seed)) {
            let battle = play.battle();
            let accounts = battle.accounts(play.log()).into_iter().enumerate();
            for (at, account) in accounts.filter(|(at, _)| !battle.stats(*at).is_dummy) {
                let left =
                    battle.stats(at).health - account.taken + account.regained + account.overkill;
                assert_eq!(
                    as_shown(left),
                    shown_health(battle.fighter(at).health),
                    "{id}"
                );
                assert!(account.overkill >= 0.0, "{id}");
            }
        }
    }
}

#[test]
fn damage_dealt_to_the_dummy_is_shown_without_drift() {
    let play = played("training-dummy", 1);
    let battle = play.battle();
    let accounts = play.battle().accounts(play.log());
    for (fighter, account) in battle.fighters().iter().zip(accounts) {
        assert_eq!(account.dealt, as_shown(fighter.damage_dealt));
    }
}

#[test]
fn shown_forecast_of_a_blow_with_a_third_decimal_is_what_the_log_then_shows() {
    let hero = adept_with(json!({}), json!({"damage": 8.084}));
    let mut scene = Scene::new(&[hero], &[brute(json!({"weight": 100}))]);
    let forecast_and_attack = |_| {
        let forecast = scene
            .battle
            .shown_forecast(scene.battle.offers()[0].forecasts[0]);
        scene.act("attack", 1);
        forecast.damage
    };

    let forecasts = [0; 3].map(forecast_and_attack);

    assert_eq!(forecasts, [8.08, 8.09, 8.08]);
    assert_eq!(shown_blows(&scene.battle, &scene.log), forecasts);
}

#[test]
fn duel_that_opens_wounded_counts_its_blows_from_that_health() {
    let opening = Opening {
        health: 50.006,
        energy: 9,
        hit: 1.0,
        ability_power: 1.0,
        is_first: false,
    };
    let mut battle = fight(&[adept()], &[brute(json!({"damage": 10.004}))]).duel(opening);
    let mut log = Vec::new();

    battle.play_monster(BattleAction::Attack, 0, &mut Some(&mut log));

    assert_eq!(
        [50.006, battle.fighter(HERO).health].map(shown_health),
        [50.01, 40.0]
    );
    assert_eq!(shown_blows(&battle, &log), [10.01]);
}

#[test]
fn last_sliver_of_health_is_not_shown_as_none() {
    assert_eq!([0.001, 0.0].map(shown_health), [0.01, 0.0]);
}
