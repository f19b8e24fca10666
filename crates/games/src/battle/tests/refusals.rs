//! Refused commands.

use super::*;

/// Also checks that the refusal cost nothing and told of nothing.
#[track_caller]
fn refusal(scene: &Scene, command: Command) -> CommandError {
    let mut battle = scene.battle.clone();
    let mut log = Vec::new();
    let error = battle.command(command, &mut Some(&mut log)).unwrap_err();
    assert_eq!((&battle, log), (&scene.battle, vec![]));
    error
}

#[test]
fn spell_with_too_little_energy_is_refused_with_both_amounts() {
    let mut scene = Scene::duel(json!({}));
    scene.battle.fighters[0].energy = 14;
    let error = refusal(&scene, scene.order("fire", 1));
    assert_eq!(
        error,
        CommandError::TooLittleEnergy {
            needed: 15,
            held: 14
        }
    );
    assert_eq!(error.to_string(), "Needs 15 energy; you have 14.");
}

#[test]
fn spell_with_exactly_its_energy_is_allowed() {
    let mut scene = Scene::duel(json!({}));
    scene.battle.fighters[0].energy = 15;
    assert_eq!(scene.battle.check(scene.order("fire", 1)), Ok(()));
}

#[test]
fn spell_that_the_class_lacks_is_refused() {
    let scene = Scene::new(&[adept_knowing(&[]), adept()], &[brute(json!({}))]);
    for ability in [0, 63, 64, usize::MAX] {
        let command = Command {
            actor: 0,
            action: BattleAction::Ability(ability),
            target: 2,
        };
        assert_eq!(
            refusal(&scene, command),
            CommandError::UnknownAbility { ability }
        );
    }
}

#[test]
fn attack_on_a_fallen_enemy_is_refused() {
    let mut scene = Scene::new(&[adept()], &[brute(json!({"health": 1})), brute(json!({}))]);
    scene.round("attack", 1);
    assert_eq!(
        refusal(&scene, scene.order("attack", 1)),
        CommandError::DeadTarget { target: 1 }
    );
}

#[test]
fn cure_on_a_fallen_ally_is_refused() {
    let mut scene = Scene::new(&[adept(), adept()], &[brute(json!({"damage": 5000}))]);
    scene.act("attack", 2);
    scene.round("attack", 2);
    assert_eq!(
        refusal(&scene, scene.order("cure", 1)),
        CommandError::DeadTarget { target: 1 }
    );
}

#[test]
fn action_on_the_wrong_side_is_refused() {
    let scene = Scene::new(&[adept(), adept()], &[brute(json!({}))]);
    for (action, target, reach) in [
        ("attack", 1, Reach::Enemy),
        ("fire", 0, Reach::Enemy),
        ("whirlwind", 1, Reach::AllEnemies),
        ("cure", 2, Reach::Ally),
        ("defend", 1, Reach::User),
    ] {
        let error = refusal(&scene, scene.order(action, target));
        assert_eq!(error, CommandError::WrongSide { target, reach });
    }
}

#[test]
fn attack_on_nobody_is_refused() {
    let scene = Scene::duel(json!({}));
    assert_eq!(
        refusal(&scene, scene.order("attack", 2)),
        CommandError::NoSuchTarget { target: 2 }
    );
}

#[test]
fn command_out_of_turn_is_refused() {
    let scene = Scene::new(&[adept(), adept()], &[brute(json!({}))]);
    let command = Command {
        actor: 1,
        ..scene.order("attack", 2)
    };
    assert_eq!(
        refusal(&scene, command),
        CommandError::OutOfTurn {
            actor: 1,
            current: 0
        }
    );
}

#[test]
fn command_to_an_enemy_is_refused() {
    let scene = Scene::duel(json!({"weight": 1}));
    assert_eq!(
        refusal(&scene, scene.order("rest", 1)),
        CommandError::NotAHero { actor: 1 }
    );
}

#[test]
fn command_after_the_end_is_refused() {
    let mut scene = Scene::duel(json!({"health": 1}));
    scene.act("attack", 1);
    assert_eq!(refusal(&scene, scene.order("rest", 0)), CommandError::Over);
}
