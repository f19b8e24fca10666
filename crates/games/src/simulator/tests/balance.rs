use panoply_classic::{ArmorType, HeroClass, WeaponType, content};
use panoply_input::words::Name;

use super::*;
use crate::battle::built_in;

fn map(classes: Vec<Arc<HeroClass>>, encounters: Vec<Arc<Encounter>>, company: Company) -> Balance {
    finished(Balance::new(
        classes,
        encounters,
        company,
        60,
        Tactic::Auto,
        7,
    ))
}

/// The built-in classes, and a warrior who can use no gear.
fn with_pacifist(name: &str) -> Balance {
    let warrior = content::class("warrior").unwrap().clone();
    let name = Name::new(name).unwrap();
    let weapons = Vec::new();
    let armor = Vec::new();
    let pacifist = Arc::new(HeroClass {
        id: None,
        name,
        weapons,
        armor,
        ..warrior
    });
    let classes = [content::classes(), &[pacifist]].concat();
    map(
        classes,
        vec![encounter("boars-in-the-barley")],
        Company::OwnKind,
    )
}

#[test]
fn map_of_the_built_in_content_has_no_class_that_is_best_or_worst_in_most_encounters() {
    let encounters = built_in::encounters()
        .iter()
        .map(|(_, encounter)| encounter.clone())
        .collect();
    let classes = content::classes().to_vec();
    let map = finished(Balance::new(
        classes,
        encounters,
        Company::ReadyParty,
        24,
        Tactic::Auto,
        7,
    ));
    let extremes: Vec<_> = (0..map.classes.len())
        .map(|class| map.extremes(class))
        .collect();
    assert!(
        extremes
            .iter()
            .flatten()
            .all(|extremes| extremes * 2 <= map.rows.len()),
        "{extremes:?}"
    );
}

#[test]
fn map_with_a_hopeless_user_made_class_names_it() {
    let outliers = with_pacifist("Pacifist").outliers().join("\n");
    assert!(
        outliers.contains("Pacifist is the worst class in 1 of 1 encounters."),
        "{outliers}"
    );
    assert!(
        outliers.contains("Pacifist is weak against Boars in the Barley: 0.0%"),
        "{outliers}"
    );
}

#[test]
fn map_leaves_out_the_training_dummy() {
    let map = map(
        content::classes().to_vec(),
        vec![encounter("training-dummy")],
        Company::Alone,
    );
    assert!(map.rows.is_empty());
}

#[test]
fn csv_of_a_class_named_as_a_formula_guards_the_name() {
    let csv = with_pacifist("=SUM(1,\"2\")").csv();
    let expected = r#""Boars in the Barley",3,"'=SUM(1,""2"")",60,0,60,0,0,0,0.0602,,,,,four of a kind,auto,7"#;
    assert_eq!(csv.lines().last(), Some(expected));
}

#[test]
fn overall_of_a_class_adds_up_its_encounters() {
    let encounters = vec![encounter("boars-in-the-barley"), encounter("drowned-king")];
    let map = map(
        content::classes()[..2].to_vec(),
        encounters,
        Company::ReadyParty,
    );
    let wins = map.rows[0].cells[1].wins + map.rows[1].cells[1].wins;
    assert_eq!((map.overall(1).runs, map.overall(1).wins), (120, wins));
}

fn own_copy(class: &str, change: impl FnOnce(&mut HeroClass)) -> Arc<HeroClass> {
    let mut class = HeroClass {
        id: None,
        ..content::class(class).unwrap().clone()
    };
    change(&mut class);
    Arc::new(class)
}

#[test]
fn class_that_may_use_any_one_more_type_of_gear_scores_no_worse_but_for_luck() {
    for (id, place) in [
        ("warrior", "drowned-king"),
        ("black-mage", "boars-in-the-barley"),
    ] {
        let weapons = WeaponType::ALL
            .iter()
            .map(|weapon_type| own_copy(id, |own| own.weapons.push(*weapon_type)));
        let armor = ArmorType::ALL
            .iter()
            .map(|armor_type| own_copy(id, |own| own.armor.push(*armor_type)));
        let classes = [own_copy(id, |_| ())]
            .into_iter()
            .chain(weapons)
            .chain(armor)
            .collect();

        let map = map(classes, vec![encounter(place)], Company::ReadyParty);

        let cells = &map.rows[0].cells;
        let least = cells[0].win_rate().low;
        assert!(
            cells.iter().all(|cell| cell.win_rate().high >= least),
            "{id}: {cells:?}"
        );
    }
}

#[test]
fn cell_is_measured_on_runs_that_did_not_choose_its_outfit() {
    let classes = content::classes()[..2].to_vec();
    let places = vec![encounter("fen-ambush")];
    let mut map = Balance::new(classes, places, Company::ReadyParty, 60, Tactic::Auto, 7);

    let choosing = map.next_round();
    let measuring = map.next_round();

    assert!(choosing.iter().all(|job| job.runs.start >= 60));
    assert!(measuring.iter().all(|job| job.runs.end <= 60));
    assert_eq!(
        measuring.iter().map(|job| job.runs.len()).sum::<usize>(),
        2 * 60
    );
}

#[test]
fn warrior_who_may_use_a_staff_is_no_caster() {
    assert!(!built_in::casts(&own_copy("warrior", |own| own
        .weapons
        .push(WeaponType::Staff))));
}

#[test]
fn cell_holds_the_wins_of_the_gear_that_it_shows() {
    let place = encounter("fen-ambush");
    let map = map(
        content::classes().to_vec(),
        vec![place.clone()],
        Company::OwnKind,
    );
    assert_eq!(map.rows[0].heroes.len(), map.classes.len());
    for (hero, cell) in map.rows[0].heroes.iter().zip(&map.rows[0].cells) {
        let played = setup(vec![hero.clone(); 4], place.clone())
            .job(0..60)
            .play(u64::MAX);
        assert_eq!(played.tally, *cell);
    }
}

#[test]
fn csv_names_the_gear_under_its_slots() {
    let warrior = content::classes()
        .iter()
        .filter(|class| class.name() == "Warrior")
        .cloned()
        .collect();
    let map = map(warrior, vec![encounter("cellar-sporeling")], Company::Alone);
    let csv = map.csv();
    let [header, line] = [0, 1].map(|at| Vec::from_iter(csv.lines().nth(at).unwrap().split(',')));
    for (slot, item) in map.rows[0].heroes[0].equipment.iter() {
        let column = header.iter().position(|title| *title == slot.id()).unwrap();
        assert_eq!(
            line[column].trim_matches('"'),
            item.as_ref().map_or("", Item::name)
        );
    }
}

#[test]
fn namesakes_among_classes_and_encounters_are_told_apart() {
    let named = |name| own_copy("mage", |own| own.name = Name::new(name).unwrap());
    let own = ["Mage", "Mage", "Mage (yours, 2)"].map(named);
    let place = encounter("fen-ambush");
    let places = vec![place.clone(), Arc::new((*place).clone())];

    let classes = [&content::classes()[..1], &own].concat();
    let map = Balance::new(classes, places, Company::Alone, 1, Tactic::Auto, 7);

    assert_eq!(
        map.names,
        ["Mage", "Mage (yours)", "Mage (yours, 3)", "Mage (yours, 2)"]
    );
    assert_eq!(
        [&map.rows[0].name, &map.rows[1].name],
        ["Fen Ambush", "Fen Ambush (yours)"]
    );
}
