//! A Classic hero through the character that every game has.

use std::rc::Rc;

use panoply_classic::{Item, Slot, arbitrary, content};
use panoply_input::testing::seeded;
use proptest::{collection::vec, prelude::*};
use serde_json::json;

use super::*;
use crate::{
    character::{Change, ComparisonCell, GearPiece, ListQuery, View, compare},
    format::Record,
    session::{AvailableContent, RulesAtHand, Session},
    storage::memory::MemoryStore,
};

fn hero(class_id: &str, level: u16, gear: &[&Item]) -> Hero {
    let mut hero = Hero::new("Brenna", content::class(class_id).unwrap()).unwrap();
    hero.level = level;
    for item in gear {
        hero.equipment[item.slot()] = Some((*item).clone());
    }
    hero
}

fn weapon(name: &str, weapon_type: &str, level: u16, damage: f64) -> Item {
    let json = json!({"name": name, "type": weapon_type, "requiredLevel": level,
                      "damage": damage, "attackSpeed": 1});
    Item::parse(&json.to_string()).unwrap()
}

/// With only these items on offer.
fn view(hero: &Hero, items: Vec<Item>) -> View {
    let mut content = AvailableContent::of(0, Vec::new());
    content.items = items;
    View::offering(&Arc::new(hero.into()), content.offered_items().clone())
}

fn rows(heroes: &[Hero]) -> Option<Vec<(String, Vec<ComparisonCell>)>> {
    let session = Session::start(Rc::new(MemoryStore::default()), "a");
    let builds = Vec::from_iter(heroes.iter().cloned().map(Record::from));
    compare(&Vec::from_iter(&builds), &RulesAtHand::of(&session))
}

/// The cells of a row, each as "text (difference)", with a star on the best.
fn compared(heroes: &[Hero], label: &str) -> Vec<String> {
    let rows = rows(heroes).unwrap();
    let (_, cells) = rows.iter().find(|row| row.0 == label).unwrap();
    let show = |cell: &ComparisonCell| {
        let difference = cell.difference.as_ref().map(|text| format!(" ({text})"));
        let star = if cell.is_best { " *" } else { "" };
        format!("{}{}{star}", cell.text, difference.unwrap_or_default())
    };
    cells.iter().map(show).collect()
}

#[test]
fn compare_marks_each_best_value_and_each_difference_from_the_first() {
    let heroes = [
        hero("warrior", 2, &[]),
        hero("warrior", 1, &[]),
        hero("mage", 1, &[]),
    ];

    assert_eq!(
        compared(&heroes, "DPS"),
        ["1.08 *", "1.05 (−0.03)", "1.08 *"]
    );
    assert_eq!(
        compared(&heroes, "Intelligence"),
        ["2", "1 (−1)", "8 (+6) *"]
    );
    assert_eq!(compared(&heroes, "Level"), ["2 *", "1 (−1)", "1 (−1)"]);
    assert_eq!(
        compared(&heroes, "Health"),
        ["150 *", "100 (−50)", "50 (−100)"]
    );
    assert_eq!(
        compared(&heroes, "Class"),
        ["Warrior", "Warrior", "Mage (differs)"]
    );
}

#[test]
fn compare_marks_nothing_in_a_row_that_reads_alike() {
    let axes = [7.7, 7.701].map(|damage| weapon("Axe", "axe", 1, damage));
    let heroes = axes.map(|axe| hero("warrior", 1, &[&axe]));

    assert_eq!(compared(&heroes, "DPS"), ["8.09", "8.09"]);
    assert_eq!(compared(&heroes, "Weapon DPS"), ["7.70", "7.70"]);
    assert_eq!(compared(&heroes, "Level"), ["1", "1"]);
}

#[test]
fn compare_tells_gear_apart_by_more_than_its_name() {
    let [weak, strong] = [1.0, 2.0].map(|damage| weapon("Axe", "axe", 1, damage));
    let heroes = [
        hero("warrior", 1, &[&weak]),
        hero("mage", 1, &[&weak]),
        hero("warrior", 1, &[&strong]),
    ];

    let cells = compared(&heroes, "Weapon");

    assert_eq!(cells[0], "Axe (1 damage × 1/s)");
    assert!(cells[1].contains("inactive: A Mage cannot use axes."));
    assert_eq!(cells[2], "Axe (2 damage × 1/s) (differs)");
}

#[test]
fn compare_of_no_builds_has_no_rows() {
    assert_eq!(rows(&[]), None);
}

#[test]
fn differences_between_outfitted_heroes_add_up_at_every_level() {
    let hundredths = |text: &str| {
        let number = text.trim_end_matches('%').replace('−', "-");
        (number.parse::<f64>().unwrap() * 100.0).round() as i64
    };
    for level in 1..=60 {
        let classes = content::classes().iter();
        let bare = classes.map(|class| hero(class.id().unwrap(), level, &[]));
        let heroes = Vec::from_iter(bare.map(|hero| hero.best_gear(content::catalogue())));
        for (label, cells) in rows(&heroes).unwrap() {
            for cell in &cells {
                if let Some(step) = cell.difference.as_ref().filter(|text| *text != "differs") {
                    let sum = hundredths(&cells[0].text) + hundredths(step);
                    assert_eq!(sum, hundredths(&cell.text), "{label}");
                }
            }
        }
    }
}

/// The names that a level 5 Warrior finds among five items.
fn browsed(query: ListQuery) -> String {
    let helm = json!({"name": "Helm", "type": "plate", "slot": "head", "requiredLevel": 4,
                      "attributes": {"strength": 3}});
    let items = vec![
        weapon("bow", "bow", 2, 90.0),
        weapon("Cleaver", "axe", 3, 4.0),
        weapon("Épée", "sword", 1, 9.0),
        Item::parse(&helm.to_string()).unwrap(),
        weapon("Later", "axe", 9, 50.0),
    ];
    let found = view(&hero("warrior", 5, &[]), items.clone()).browse(&query);
    Vec::from_iter(found.into_iter().map(|at| items[at].name())).join(" ")
}

#[test]
fn browse_hides_nothing_in_any_order() {
    let orders = view(&hero("warrior", 5, &[]), Vec::new())
        .filters(None)
        .orders;
    let sorted_by = |label| {
        browsed(ListQuery {
            order: orders.iter().position(|order| order == label).unwrap(),
            ..ListQuery::default()
        })
    };

    assert_eq!(sorted_by("Best fit"), "Helm Cleaver Épée Later bow");
    assert_eq!(sorted_by("DPS gain"), "Épée Cleaver Helm Later bow");
    assert_eq!(sorted_by("Level"), "Épée bow Cleaver Helm Later");
    assert_eq!(sorted_by("Name"), "bow Cleaver Épée Helm Later");
}

#[test]
fn browse_needs_every_word_whatever_its_case_and_accents() {
    let found = ["EPEE", "e\u{301}pe\u{301}e", " axe  clea", "axe helm"].map(|search| {
        browsed(ListQuery {
            search: search.to_owned(),
            ..ListQuery::default()
        })
    });

    assert_eq!(found, ["Épée", "Épée", "Cleaver", ""]);
}

#[test]
fn browse_filters_by_slot_type_and_usable_now() {
    let queries = [
        ListQuery {
            slot: Some(Slot::Head.index()),
            ..ListQuery::default()
        },
        ListQuery {
            item_type: Some("axe".into()),
            ..ListQuery::default()
        },
        ListQuery {
            usable_only: true,
            ..ListQuery::default()
        },
    ];

    assert_eq!(
        queries.map(browsed),
        ["Helm", "Cleaver Later", "Helm Cleaver Épée"]
    );
}

#[test]
fn list_is_made_again_only_for_a_change_that_can_move_it() {
    let content = Rc::new(AvailableContent::of(0, Vec::new()));
    let basis = |hero: Hero, usable_only| {
        View::offering(&Arc::new((&hero).into()), content.offered_items().clone()).list_basis(
            &ListQuery {
                usable_only,
                ..ListQuery::default()
            },
        )
    };
    let bare = || hero("warrior", 1, &[]);
    let armed = || hero("warrior", 1, &[&weapon("Axe", "axe", 1, 7.0)]);

    assert!(basis(bare(), false) == basis(armed(), false));
    assert!(basis(bare(), true) != basis(armed(), true));
    assert!(basis(bare(), false) != basis(hero("warrior", 2, &[]), false));
    assert!(basis(bare(), false) != basis(hero("mage", 1, &[]), false));
}

#[test]
fn steps_of_each_stat_lead_to_its_value() {
    let file = include_str!("../../../../../tests/samples/v1/build-custom.json");
    let view = view(&Hero::parse(file).unwrap(), Vec::new());
    let filled = |id| {
        let steps = view.steps(view.ruleset.stat(id).unwrap());
        let [_, filled] = steps.formula.unwrap();
        filled
    };

    assert_eq!(filled("health"), "80 + 30 × (12 - 1) = 410");
    assert_eq!(filled("energy"), "30 + 1 × (12 - 1) + floor(62 / 10) = 47");
    assert_eq!(filled("defence"), "(2 × 12 + 29) × 0.15 = 7.95");
    assert_eq!(filled("ward"), "75 × 62 / (62 + 150) = 21.934");
    assert_eq!(filled("spellPower"), "30.25 × (100 + 62) / 100 = 49.005");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sheet_shows_the_numbers_that_the_games_and_the_api_have(hero in arbitrary::hero()) {
        let mut shown = view(&hero, Vec::new()).stat_lines();
        let mut expected = sheet_text::stats(&hero.sheet());

        shown.sort();
        expected.sort();
        prop_assert_eq!(shown, expected);
    }

    #[test]
    fn plain_formula_gives_the_dps(hero in arbitrary::hero()) {
        let plain = view(&hero, Vec::new()).now.of(PLAIN_DPS.as_ref().unwrap());

        prop_assert!((plain - hero.sheet().dps.value()).abs() <= plain * 1e-12);
    }

    #[test]
    fn equip_does_what_the_hero_would_and_keeps_all_else(
        hero in arbitrary::hero(),
        items in vec(arbitrary::item(), 1..6),
    ) {
        let view = view(&hero, items.clone());
        for (at, item) in items.iter().enumerate() {
            let mut expected = hero.clone();
            let outcome = expected.equip(item).map_err(|error| error.to_string());

            let changed = view.changed(Change::Equip {
                piece: GearPiece::OnOffer(at),
                slot: item.slot().index(),
                level: None,
            });

            let changed = changed.map_err(|error| error.to_string());
            prop_assert_eq!(changed, outcome.map(|()| Record::from(expected)));
        }
    }
}
