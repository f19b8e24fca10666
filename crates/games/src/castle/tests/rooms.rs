//! Doors, rooms and walking.

use panoply_input::words::Keyword;

use super::*;
use crate::{
    Direction,
    battle::Element,
    castle::{self, room_file},
};

fn doors(run: &CastleRun) -> [Door; DOORS] {
    let CastlePlace::Corridor(doors) = run.place else {
        panic!("not in a corridor")
    };
    doors
}

fn first_doors() -> impl Iterator<Item = [Door; DOORS]> {
    let hero = starter("warrior", 1);
    (0..1_000).map(move |seed| doors(&start(&hero, seed)))
}

fn in_healing_room() -> CastleRun {
    let mut run = warrior();
    run.place = CastlePlace::Corridor([Door::Healing; DOORS]);
    run.make(Move::Enter(0)).unwrap();
    run
}

#[test]
fn about_one_door_in_five_heals() {
    let healing = first_doors()
        .flatten()
        .filter(|door| *door == Door::Healing)
        .count();

    assert!((540..660).contains(&healing), "{healing} of 3,000");
}

#[test]
fn every_corridor_has_a_monster() {
    assert!(first_doors().all(|doors| doors != [Door::Healing; DOORS]));
}

#[test]
fn deep_monsters_are_not_behind_the_first_doors() {
    let is_deep =
        |door| matches!(door, Door::Monster { monster, .. } if SHIPPED.monsters[monster].depth > 1);

    assert!(!first_doors().flatten().any(is_deep));
}

#[test]
fn door_of_a_monster_shows_its_element() {
    assert_eq!(
        door_of("Cinder Imp").sign(&SHIPPED),
        Sign::Element(Element::Fire)
    );
}

#[test]
fn door_of_an_ice_monster_looks_like_a_healing_door() {
    assert_eq!(
        door_of("Frost Wolf").sign(&SHIPPED),
        Door::Healing.sign(&SHIPPED)
    );
}

#[test]
fn entering_the_white_door_of_an_ice_monster_locks_the_hero_in() {
    let mut run = meet(warrior(), "Frost Wolf");

    assert_eq!(run.make(Move::Drink), Err(MoveError::NotNow));
    assert_eq!(run.make(Move::Leave), Err(MoveError::Locked));
}

#[test]
fn leaving_after_the_monster_is_beaten_leads_to_the_next_corridor() {
    let mut run = won();
    run.make(Move::Learn(None)).unwrap();

    run.make(Move::Leave).unwrap();

    assert_eq!((run.place.kind(), run.depth), (RoomKind::Corridor, 2));
}

#[test]
fn fighting_a_beaten_monster_is_refused() {
    let mut run = won();
    run.make(Move::Learn(None)).unwrap();

    assert_eq!(run.make(Move::Fight), Err(MoveError::NotNow));
}

#[test]
fn drinking_restores_health_and_energy() {
    let mut run = in_healing_room();
    (run.health, run.energy) = (1.0, 1);

    run.make(Move::Drink).unwrap();

    assert_eq!(
        (run.health, f64::from(run.energy)),
        (run.sheet.health, run.sheet.energy)
    );
}

#[test]
fn drinking_twice_is_refused() {
    let mut run = in_healing_room();
    run.make(Move::Drink).unwrap();

    assert_eq!(run.make(Move::Drink), Err(MoveError::Dry));
}

#[test]
fn monsters_grow_geometrically_with_depth_even_past_healing_rooms() {
    let power_after = |rooms| {
        let mut run = warrior();
        for _ in 0..rooms {
            run.place = CastlePlace::Healing { is_dry: true };
            run.make(Move::Leave).unwrap();
        }
        foe(&meet(run, "Cinder Imp")).enemy.spell_power
    };

    let [first, tenth, twentieth] = [0, 10, 20].map(power_after);

    assert!(tenth > first && (twentieth / tenth - tenth / first).abs() < 1e-9);
}

#[test]
fn every_shipped_room_can_be_crossed_to_all_that_it_holds() {
    for layout in castle::rooms() {
        let spot = layout.spots(FloorTile::START).next().unwrap();
        let start = Walk { spot, layout };
        for goal in (0..start.layout.tiles.len()).filter(|spot| start.goal_at(*spot).is_some()) {
            let mut walk = start.clone();

            let reached = (0..100).find_map(|_| walk.step(walk.layout.way(walk.spot, goal)?));

            assert_eq!(reached, start.goal_at(goal));
        }
    }
}

#[test]
fn each_kind_of_room_has_three_layouts() {
    let count = |kind| {
        castle::rooms()
            .iter()
            .filter(|room| room.kind == kind)
            .count()
    };

    assert!(RoomKind::ALL.iter().all(|kind| count(*kind) >= 3));
}

#[test]
fn stepping_into_a_wall_or_off_the_grid_goes_nowhere() {
    let mut walk = Walk {
        layout: room_file::read("healing", "#D#\nS.F\n###").unwrap(),
        spot: 3,
    };

    let moves = [Direction::Up, Direction::Left].map(|direction| walk.step(direction));

    assert_eq!((moves, walk.spot), ([None, None], 3));
}

#[test]
fn room_saved_by_notepad_reads_the_same() {
    let notepad = room_file::read("healing", "\u{FEFF}#D# \r\nS.F\r\n###\r\n\r\n");

    assert_eq!(notepad, room_file::read("healing", "#D#\nS.F\n###"));
}

#[test]
fn faulty_room_is_refused_with_its_place() {
    for (text, message) in [
        ("#D#\nS?F\n###", "At line 2, column 2: Use one of"),
        ("#D#\nS.\n###", "At line 2, column 3: Rows must"),
        ("#D#\nS#F\n###", "At line 1, column 2: No way"),
        ("#D#\nS..\n###", "Expected 1 F, but found 0."),
        ("", "A room has 3 to 21"),
    ] {
        let error = ReadError::from(room_file::read("healing-test.txt", text).unwrap_err());

        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn walking_the_way_to_each_door_of_a_corridor_enters_that_door() {
    for door in (0..DOORS).map(Move::Enter).map(WalkGoal::Make) {
        let mut walk = Walk::new(&warrior(), &castle::rooms());
        let goal = walk.spot_of(door).unwrap();

        let made = (0..100).find_map(|_| walk.step(walk.layout.way(walk.spot, goal).unwrap()));

        assert_eq!(made, Some(door));
    }
}

#[test]
fn a_room_holds_a_fountain_or_a_monster_only_while_its_place_does() {
    let holds = |run: &CastleRun| {
        let walk = Walk::new(run, &castle::rooms());
        [Move::Drink, Move::Fight].map(|made| walk.spot_of(WalkGoal::Make(made)).is_some())
    };
    let mut beaten = meet(warrior(), "Cinder Imp");
    assert_eq!(holds(&beaten), [false, true]);

    beaten.place = CastlePlace::Lair {
        foe: foe(&beaten),
        is_beaten: true,
    };

    assert_eq!(
        [holds(&beaten), holds(&in_healing_room())],
        [[false, false], [true, false]]
    );
}
