//! Guardians, the win, and the castle that a challenge shares.

use super::*;
use crate::battle::{HERO, MONSTER};

/// In the room of the guardian at this depth.
fn before(hero: &Hero, depth: u32) -> CastleRun {
    let mut run = start(hero, 1);
    (run.depth, run.place) = (depth - 1, CastlePlace::Healing { is_dry: true });
    run.make(Move::Leave).unwrap();
    run
}

#[test]
fn guardian_stands_in_place_of_its_corridor_and_cannot_be_passed() {
    for Guardian { monster, trial } in &SHIPPED.guardians {
        let mut run = before(&starter("warrior", 1), monster.depth);

        assert_eq!((foe(&run).trial, foe(&run).has_chest), (Some(*trial), true));
        assert_eq!(run.make(Move::Leave), Err(MoveError::Locked));
    }
}

#[test]
fn each_guardian_asks_for_what_it_says() {
    for Guardian { monster, trial } in &SHIPPED.guardians {
        let mut run = before(&starter("knight", monster.depth as u16), monster.depth);
        run.known = vec![SHIPPED.ladder(crate::battle::Element::Air).next().unwrap()];
        run.make(Move::Fight).unwrap();
        let battle = &run.duel.as_ref().unwrap().battle;
        let [attack, ability] = [0, 1].map(|at| battle.offers_to(HERO)[at].forecasts[0].damage);

        assert!(
            match trial {
                GuardianTrial::Defence => monster.strike_chance == 1.0,
                GuardianTrial::Ward => monster.strike_chance == 0.0,
                GuardianTrial::Weapon => attack > 1.25 * ability,
                GuardianTrial::Abilities => ability > 1.25 * attack,
            },
            "{trial:?}: {attack} and {ability} on {:?}",
            battle.stats(MONSTER)
        );
    }
}

#[test]
fn beating_the_last_guardian_wins_the_run_with_a_bonus() {
    let mut run = before(&starter("warrior", 1), SHIPPED.last_depth().unwrap());
    let mut foe = Foe {
        speed: 0,
        ..foe(&run)
    };
    foe.enemy.health = 0.1;
    run.place = CastlePlace::Lair {
        foe,
        is_beaten: false,
    };

    for made in [Move::Fight, Move::Act(BattleAction::Attack)] {
        run.make(made).unwrap();
    }

    assert_eq!(run.ending, Some(Ending::Victory));
    assert_eq!(run.score(), 2 + SHIPPED.numbers.victory_points);
}

#[test]
fn one_seed_gives_the_same_doors_to_any_hero_however_they_play() {
    let corridors = |class, player| {
        let moves = play(start(&starter(class, 1), 7), player).moves;
        let mut run = start(&starter(class, 1), 7);
        let mut corridors = Vec::new();
        for made in moves {
            corridors.extend(matches!(made, Move::Enter(_)).then(|| run.place.clone()));
            run.make(made).unwrap();
            while run.advance() {}
        }
        corridors
    };

    let one = corridors("warrior", Player::Careful);
    let other = corridors("mage", Player::AnyDoor);

    let shared = one.len().min(other.len());
    assert!(shared >= 3 && one[..shared] == other[..shared]);
}
