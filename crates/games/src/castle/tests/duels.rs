//! Duels, growth and the end.

use panoply_classic::{content, limits::MAX_LEVEL};

use super::*;
use crate::battle::{Affinity, CommandError, Event, HERO, MONSTER};

fn duel(run: &CastleRun) -> &Duel {
    run.duel.as_ref().unwrap()
}

fn ability(id: &str) -> usize {
    SHIPPED
        .rules
        .ability_ids()
        .iter()
        .position(|known| *known == id)
        .unwrap()
}

fn first_blow(run: &CastleRun) -> f64 {
    let blow = |event| match event {
        Event::Damage {
            target: MONSTER,
            amount,
            ..
        } => Some(amount),
        _ => None,
    };
    duel(run)
        .log
        .iter()
        .find_map(|moment| blow(moment.event))
        .unwrap()
}

fn actors(run: &CastleRun) -> Vec<usize> {
    let actor = |event| {
        if let Event::Act(command) = event {
            Some(command.actor)
        } else {
            None
        }
    };
    duel(run)
        .log
        .iter()
        .filter_map(|moment| actor(moment.event))
        .collect()
}

fn defend_to_the_end(run: &mut CastleRun) {
    while run.advance() || run.make(Move::Act(BattleAction::Defend)).is_ok() {}
}

#[test]
fn hero_starts_on_a_tie_of_speed() {
    let speed = warrior().speed();

    let run = fight(warrior(), "Cinder Imp", |foe| foe.speed = speed);

    assert_eq!(duel(&run).battle.turn(), Some(HERO));
}

#[test]
fn faster_monster_starts_and_turns_alternate_to_the_end_of_the_longest_duel() {
    let mut run = fight(warrior(), "Cinder Imp", |foe| {
        (foe.speed, foe.enemy.spell_power, foe.enemy.energy) = (999, 0.0, MAX_MONSTER_ENERGY);
    });

    defend_to_the_end(&mut run);

    assert!(duel(&run).is_won());
    assert!(
        actors(&run)
            .iter()
            .zip([MONSTER, HERO].iter().cycle())
            .all(|(a, b)| a == b)
    );
}

#[test]
fn heros_speed_grows_with_level_and_dexterity() {
    let speed = |class, level| start(&starter(class, level), 0).speed();

    assert!(speed("warrior", 2) > speed("warrior", 1) && speed("ranger", 1) > speed("warrior", 1));
}

#[test]
fn monsters_speed_is_rolled_and_its_level_is_the_heros() {
    let hero = starter("warrior", 7);

    let foes: Vec<Foe> = (0..5)
        .map(|seed| foe(&meet(start(&hero, seed), "Dust Harpy")))
        .collect();

    assert!(
        foes.iter().all(|foe| foe.level == 7) && foes.iter().any(|foe| foe.speed != foes[0].speed)
    );
}

#[test]
fn acting_on_the_monsters_turn_is_refused() {
    let mut run = fight(warrior(), "Cinder Imp", |foe| foe.speed = 999);

    assert_eq!(
        run.make(Move::Act(BattleAction::Attack)),
        Err(MoveError::NotNow)
    );
}

#[test]
fn attack_deals_the_sheets_dps_less_defence() {
    let mut run = fight(warrior(), "Moss Golem", |foe| foe.enemy.defence = 3.0);

    run.make(Move::Act(BattleAction::Attack)).unwrap();

    assert_eq!(
        first_blow(&run),
        starter("warrior", 1).sheet().dps.value() - 3.0
    );
}

#[test]
fn ability_on_a_weakness_deals_double_its_power() {
    let mut run = fight(warrior(), "Magma Hound", sturdy);

    run.make(Move::Act(BattleAction::Ability(ability("stone-toss"))))
        .unwrap();

    assert_eq!(first_blow(&run), run.ability_power() * 2.0);
}

#[test]
fn ability_power_of_every_class_grows_with_level_and_main_attribute() {
    for class in content::classes() {
        let geared = starter(class.id().unwrap(), 1);
        let weapon_only = |level| {
            let mut hero = Hero {
                level,
                ..geared.clone()
            };
            panoply_classic::Slot::ARMOR
                .iter()
                .for_each(|slot| _ = hero.unequip(*slot));
            start(&hero, 0).ability_power()
        };

        assert!(
            weapon_only(2) > weapon_only(1) && start(&geared, 0).ability_power() > weapon_only(1)
        );
    }
}

#[test]
fn ability_that_would_leave_no_energy_is_refused_and_costs_nothing() {
    let mut run = warrior();
    let cost = SHIPPED.ability(ability("stone-toss")).energy;
    run.energy = cost;
    let mut run = fight(run, "Cinder Imp", |_| ());

    let refusal = run.make(Move::Act(BattleAction::Ability(ability("stone-toss"))));

    assert_eq!(refusal, Err(MoveError::NoEnergyLeft { cost, held: cost }));
    assert_eq!((run.energy, duel(&run).battle.turn()), (cost, Some(HERO)));
}

#[test]
fn ability_that_leaves_one_energy_is_allowed() {
    let mut run = warrior();
    run.energy = SHIPPED.ability(ability("stone-toss")).energy + 1;
    let mut run = fight(run, "Cinder Imp", |_| ());

    run.make(Move::Act(BattleAction::Ability(ability("stone-toss"))))
        .unwrap();

    assert_eq!(run.energy, 1);
}

#[test]
fn ability_that_was_not_learnt_is_refused() {
    let mut run = fight(warrior(), "Cinder Imp", |_| ());
    let ability = ability("pyre");

    let refusal = run.make(Move::Act(BattleAction::Ability(ability)));

    assert_eq!(
        refusal,
        Err(CommandError::UnknownAbility { ability }.into())
    );
}

#[test]
fn monster_without_energy_is_beaten_unhurt_and_waiting_for_it_hurts() {
    let mut run = fight(warrior(), "Moss Golem", |_| ());

    defend_to_the_end(&mut run);

    let battle = &duel(&run).battle;
    let full = foe(&run).enemy.health;
    assert!(duel(&run).is_exhausted() && run.wins == 1);
    assert_eq!(
        (
            battle.fighter(MONSTER).health,
            battle.fighter(MONSTER).energy
        ),
        (full, 0)
    );
    assert!(battle.fighter(HERO).damage_taken > 25.0);
}

#[test]
fn hero_felled_by_the_monsters_last_energy_loses() {
    let mut run = fight(warrior(), "Cinder Imp", |foe| {
        (foe.speed, foe.enemy.spell_power, foe.enemy.energy) = (999, 999.0, 1);
    });
    run.duel.as_mut().unwrap().intent = BattleAction::Ability(ability("ember"));

    run.advance();

    assert_eq!((run.ending, run.score()), (Some(Ending::Defeat), 1));
}

#[test]
fn monster_does_what_it_showed_with_its_own_element_and_pays_for_it() {
    let mut run = fight(start(&starter("warrior", 30), 3), "Cinder Imp", |foe| {
        foe.enemy.spell_power = 0.0
    });
    let mut deeds = Vec::new();

    while run.make(Move::Act(BattleAction::Defend)).is_ok() {
        let intent = duel(&run).intent;
        let before = duel(&run).battle.fighter(MONSTER).energy;
        run.advance();
        let duel = duel(&run);
        assert!(
            matches!(duel.log[duel.latest].event, Event::Act(command) if command.action == intent)
        );
        assert!(duel.battle.fighter(MONSTER).energy < before);
        deeds.push(duel.fight.action_id(intent).to_owned());
    }

    deeds.sort();
    deeds.dedup();
    assert_eq!(deeds, ["defend", "ember", "flame-lash", "pyre"]);
}

#[test]
fn monster_of_level_1_knows_only_its_weakest_attack() {
    assert_eq!(
        foe(&meet(warrior(), "Cinder Imp")).abilities,
        [ability("ember")]
    );
}

#[test]
fn winning_gives_a_level_to_the_copy_and_not_to_the_build() {
    let run = won();

    assert_eq!(
        (run.hero.level(), run.setup.hero.level(), run.score()),
        (2, 1, 2)
    );
}

#[test]
fn winning_at_the_highest_level_stays_there() {
    let mut run = fight(
        start(&starter("warrior", MAX_LEVEL), 0),
        "Cinder Imp",
        |foe| foe.enemy.health = 1.0,
    );

    run.make(Move::Act(BattleAction::Attack)).unwrap();

    assert_eq!((run.hero.level(), run.score()), (MAX_LEVEL, 2));
}

#[test]
fn wounds_and_spent_energy_carry_into_the_next_duel() {
    let mut run = warrior();
    (run.health, run.energy) = (40.0, 3);
    let mut run = fight(run, "Cinder Imp", |foe| foe.enemy.health = 1.0);
    for made in [
        Move::Act(BattleAction::Attack),
        Move::Learn(None),
        Move::Leave,
    ] {
        run.make(made).unwrap();
    }

    let run = fight(run, "Cinder Imp", |_| ());

    let hero = duel(&run).battle.fighter(HERO);
    assert_eq!((hero.health, hero.energy), (40.0 + 50.0, 3 + 1));
}

#[test]
fn learning_a_stronger_ability_replaces_the_weaker_of_its_element() {
    let mut run = won();
    (run.known, run.lessons) = (vec![ability("splash")], vec![ability("undertow")]);

    run.make(Move::Learn(Some(ability("undertow")))).unwrap();

    let fire = crate::battle::Element::Fire;
    assert!(!run.known.contains(&ability("splash")));
    assert_eq!(
        run.best_against(fire),
        Some((ability("undertow"), Affinity::Weak))
    );
}

#[test]
fn learning_what_was_not_offered_is_refused() {
    let mut run = won();

    assert_eq!(run.lessons.len(), 3);
    assert_eq!(
        run.make(Move::Learn(Some(ability("pyre")))),
        Err(MoveError::NotNow)
    );
}

#[test]
fn run_ends_at_0_health_with_the_final_level_as_its_score() {
    let mut run = play(warrior(), Player::Defender);

    assert_eq!((run.health, run.score()), (0.0, run.hero.level().into()));
    assert_eq!(run.make(Move::Retire), Err(MoveError::NotNow));
}

#[test]
fn run_that_reaches_the_limit_of_moves_is_retired() {
    let mut run = warrior();
    run.moves = vec![Move::Leave; MAX_MOVES - 1];

    run.make(Move::Enter(0)).unwrap();

    assert_eq!(run.ending, Some(Ending::Retired));
}

#[test]
fn the_threat_of_an_ability_is_the_same_whether_or_not_the_hero_defends() {
    let mut run = fight(warrior(), "Cinder Imp", sturdy);
    let ability = BattleAction::Ability(SHIPPED.ladder(foe(&run).enemy.element).next().unwrap());
    let before = duel(&run).battle.threat(ability);

    run.make(Move::Act(BattleAction::Defend)).unwrap();

    assert!(before > 0.0);
    assert_eq!(duel(&run).battle.threat(ability), before);
}

#[test]
fn strike_is_lessened_by_defence_and_costs_energy() {
    let mut run = fight(warrior(), "Tunnel Boar", |foe| foe.speed = 999);
    run.duel.as_mut().unwrap().intent = BattleAction::Attack;
    let enemy = foe(&run).enemy;
    let threat = duel(&run).battle.threat(BattleAction::Attack);

    run.advance();

    let battle = &duel(&run).battle;
    assert_eq!(
        [battle.fighter(HERO).damage_taken, threat],
        [enemy.damage - run.sheet.defence; 2]
    );
    assert_eq!(
        battle.fighter(MONSTER).energy,
        enemy.energy - SHIPPED.numbers.guard_energy
    );
}

#[test]
fn each_class_starts_with_abilities_of_its_own() {
    let mut kits: Vec<Vec<usize>> = content::classes()
        .iter()
        .map(|class| start(&starter(class.id().unwrap(), 1), 0).known)
        .collect();
    kits.iter_mut().for_each(|kit| kit.sort_unstable());

    assert!(
        kits.iter()
            .enumerate()
            .all(|(at, kit)| !kit.is_empty() && !kits[..at].contains(kit))
    );
}

#[test]
fn user_made_class_starts_as_the_class_whose_figure_it_has() {
    let mut hero = starter("rogue", 1);
    Arc::make_mut(&mut hero.class).id = None;

    assert_eq!(start(&hero, 0).known, start(&starter("rogue", 1), 0).known);
}
