//! What holds in every battle, whoever fights and whatever they choose.

use panoply_classic::arbitrary;
use panoply_input::{testing, words::Keyword};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select, subsequence},
};

use super::*;
use crate::battle::built_in;

fn enemy() -> impl Strategy<Value = Value> {
    let amount = || prop_oneof![9 => 1.0..150.0, 1 => select(&[1.0, 1e9][..])];
    let weight = prop_oneof![9 => 3.0..30.0, 1 => select(&[0.1, 1e3][..])];
    let abilities = subsequence(built_in::rules().ability_ids(), 0..=4);
    (select(Element::IDS), amount(), 0.0..20.0, weight, 0.0..=100.0, abilities).prop_map(|numbers| {
        brute(json!({"element": numbers.0, "health": numbers.1, "damage": numbers.2, "weight": numbers.3,
                     "ward": numbers.4, "defence": numbers.4 / 20.0, "abilities": numbers.5}))
    })
}

fn any_fight() -> impl Strategy<Value = Fight> {
    (
        vec(arbitrary::hero().prop_map(Arc::new), 1..=4),
        vec(enemy(), 1..=4),
        any::<u32>(),
    )
        .prop_map(|(party, enemies, seed)| Fight {
            seed,
            ..fight(&party, &enemies)
        })
}

fn offered(battle: &Battle) -> Vec<Forecast> {
    let available = battle
        .offers()
        .into_iter()
        .filter(|offer| offer.refusal.is_none());
    available.flat_map(|offer| offer.forecasts).collect()
}

/// Plays to the end: by the choices while they last, then automatically. Looks before each turn.
fn played(fight: Fight, choices: &[Index], mut look: impl FnMut(&Battle)) -> Playthrough {
    let mut play = Playthrough::new(fight);
    let mut choices = choices.iter();
    loop {
        look(play.battle());
        if let Some(choice) = play.battle().hero_turn().and_then(|_| choices.next()) {
            play.command(choice.get(&offered(play.battle())).command)
                .unwrap();
        } else if !play.step(Tactic::Auto) {
            return play;
        }
    }
}

fn choices() -> impl Strategy<Value = Vec<Index>> {
    vec(any::<Index>(), 0..40)
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn health_and_energy_stay_in_range(fight in any_fight(), choices in choices()) {
        played(fight, &choices, |battle| {
            for (index, fighter) in battle.fighters().iter().enumerate() {
                assert!((0.0..=battle.stats(index).health).contains(&fighter.health));
                assert!((0..=battle.stats(index).energy).contains(&fighter.energy));
            }
        });
    }

    #[test]
    fn the_dead_never_act_and_are_never_targeted(fight in any_fight(), choices in choices()) {
        let mut dead = Vec::new();
        for moment in played(fight, &choices, |_| {}).log() {
            match moment.event {
                Event::Act(command) => prop_assert!(!dead.contains(&command.actor) && !dead.contains(&command.target)),
                Event::Damage { target, .. } | Event::Heal { target, .. }
                | Event::Inflict { target, .. } => prop_assert!(!dead.contains(&target)),
                Event::Fall { target } => dead.push(target),
                _ => {}
            }
        }
    }

    #[test]
    fn offered_commands_are_exactly_the_legal_ones(fight in any_fight(), choices in choices()) {
        played(fight, &choices, |battle| {
            let Some(actor) = battle.turn().filter(|_| battle.turns() < 60) else { return };
            let offered: Vec<Command> = offered(battle).iter().map(|forecast| forecast.command).collect();
            for action in BattleAction::PLAIN.into_iter().chain((0..20).map(BattleAction::Ability)) {
                for command in (0..9).map(|target| Command { actor, action, target }) {
                    assert_eq!(battle.check(command).is_ok(), offered.contains(&command));
                }
            }
        });
    }

    #[test]
    fn forecast_is_what_then_happens(fight in any_fight(), choices in choices()) {
        played(fight, &choices, |battle| {
            for forecast in if battle.turns() < 20 { offered(battle) } else { Vec::new() } {
                let mut log = Vec::new();
                battle.clone().command(forecast.command, &mut Some(&mut log)).unwrap();
                let amounts = log.iter().map(|moment| match moment.event {
                    Event::Damage { cause: Cause::Status(_), .. } => 0.0,
                    Event::Damage { target, amount, .. } | Event::Heal { target, amount, .. }
                        if target == forecast.command.target => amount,
                    _ => 0.0,
                });
                assert_eq!(amounts.sum::<f64>(), forecast.damage + forecast.healing);
            }
        });
    }

    #[test]
    fn every_battle_ends_within_its_limits(fight in any_fight(), choices in choices()) {
        let play = played(fight, &choices, |_| {});
        let result = Summary::of(play.battle()).unwrap();
        prop_assert!(result.seconds <= 600.0 && result.turns <= 2_000);
        prop_assert!(play.log().is_sorted_by_key(|moment| moment.seconds));
        prop_assert_eq!(play.log().last().unwrap().event, Event::End(result.outcome));
    }

    #[test]
    fn battle_without_a_sink_ends_as_one_played_turn_by_turn(fight in any_fight()) {
        let mut battle = fight.battle();
        battle.finish(Tactic::Auto, &mut None);
        let play = played(fight, &[], |_| {});
        prop_assert_eq!(&battle, play.battle());
    }

    #[test]
    fn replay_file_of_any_battle_gives_the_same_events(fight in any_fight(), choices in choices()) {
        let play = played(fight, &choices, |_| {});
        let replay = Replay::parse(play.replay().unwrap().to_json().as_bytes()).unwrap();
        prop_assert!(replay.is_verified());
        prop_assert_eq!(replay.after(usize::MAX), play);
    }
}
