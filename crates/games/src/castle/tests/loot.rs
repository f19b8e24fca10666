//! Chests.

use panoply_classic::{Slot, content};

use super::*;

/// Before the open chest of a first monster.
fn at_chest(hero: &Hero, seed: u32) -> CastleRun {
    let mut run = fight(start(hero, seed), "Cinder Imp", |foe| {
        (foe.enemy.health, foe.has_chest) = (0.1, true);
    });
    for made in [Move::Act(BattleAction::Attack), Move::Learn(None)] {
        run.make(made).unwrap();
    }
    run
}

#[test]
fn chest_offers_three_catalogue_items_that_the_hero_can_use_for_three_slots() {
    for (class, seed) in content::classes().iter().cycle().zip(0..90) {
        let run = at_chest(&starter(class.id().unwrap(), 1 + seed as u16), seed);

        let slots: Vec<Slot> = run.chest.iter().map(|item| item.slot()).collect();
        assert!(
            slots.len() == 3 && slots.windows(2).all(|pair| pair[0] != pair[1]),
            "{slots:?}"
        );
        for item in &run.chest {
            assert!(content::catalogue().contains(item));
            assert!(run.hero.can_use(item) && !run.hero.wears(item));
        }
    }
}

#[test]
fn taking_an_offer_wears_it_for_this_run_and_empties_the_chest() {
    let hero = starter("warrior", 9);
    let mut run = at_chest(&hero, 1);
    let item = run.chest[1].clone();

    run.make(Move::Take(1)).unwrap();

    assert!(run.hero.wears(&item) && run.sheet == run.hero.sheet());
    assert_eq!(run.setup.hero.equipment, hero.equipment);
    assert_eq!(run.make(Move::Take(0)), Err(MoveError::NotNow));
}

#[test]
fn chest_that_is_left_stays_behind() {
    let mut run = at_chest(&starter("warrior", 1), 1);

    run.make(Move::Leave).unwrap();

    assert_eq!(run.make(Move::Take(0)), Err(MoveError::NotNow));
}

#[test]
fn monster_without_a_chest_leaves_none() {
    assert!(won().chest.is_empty());
}

#[test]
fn some_doors_show_a_chest_but_no_white_one() {
    let hero = starter("warrior", 1);
    let doors = (0..300).flat_map(|seed| match start(&hero, seed).place {
        CastlePlace::Corridor(doors) => doors,
        _ => panic!("not in a corridor"),
    });

    let signs: Vec<Sign> = doors
        .filter(|door| door.has_chest())
        .map(|door| door.sign(&SHIPPED))
        .collect();

    assert!(signs.len() > 100 && !signs.contains(&Sign::White));
}

#[test]
fn walking_into_a_chest_opens_it_and_the_door_can_still_be_reached() {
    let run = at_chest(&starter("warrior", 1), 1);
    let rooms = rooms().into_iter();
    for room in rooms.filter(|room| room.kind == RoomKind::Monster) {
        let mut walk = Walk::new(&run, &[room]);
        for goal in [WalkGoal::OpenChest, WalkGoal::Make(Move::Leave)] {
            let spot = walk.spot_of(goal).unwrap();

            let reached = (0..100).find_map(|_| walk.step(walk.layout.way(walk.spot, spot)?));

            assert_eq!(reached, Some(goal));
        }
    }
}

#[test]
fn leaving_forfeits_a_full_chest_or_a_fountain_that_would_help() {
    let mut run = at_chest(&starter("warrior", 1), 1);
    assert_eq!(run.forfeit(), Some(Forfeit::Loot));
    run.make(Move::Take(0)).unwrap();
    assert_eq!(run.forfeit(), None);

    run.place = CastlePlace::Healing { is_dry: false };
    assert_eq!(run.forfeit(), None);
    run.health -= 1.0;
    assert_eq!(run.forfeit(), Some(Forfeit::Healing));
}
