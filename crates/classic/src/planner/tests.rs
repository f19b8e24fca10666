//! The planner against brute force, and on small worked examples.

use panoply_input::{testing, words::Keyword};
use proptest::{collection::vec, prelude::*};
use serde_json::json;

use super::*;
use crate::{BySlot, Hero, HeroClass, Item, Slot, arbitrary, content};

fn hero(class_id: &str, level: u16, gear: &[&Item]) -> Hero {
    let mut hero = Hero::new("Brenna", content::class(class_id).unwrap()).unwrap();
    hero.level = level;
    for item in gear {
        hero.equipment[item.slot()] = Some((*item).clone());
    }
    hero
}

fn weapon(name: &str, weapon_type: &str, level: u16, damage: f64, speed: f64) -> Item {
    let json = json!({"name": name, "type": weapon_type, "requiredLevel": level,
                      "damage": damage, "attackSpeed": speed});
    Item::parse(&json.to_string()).unwrap()
}

fn axe(name: &str, level: u16, damage: f64) -> Item {
    weapon(name, "axe", level, damage, 1.0)
}

fn helm(name: &str, level: u16, strength: i32, dexterity: i32) -> Item {
    let json = json!({"name": name, "type": "plate", "slot": "head", "requiredLevel": level,
                      "attributes": {"strength": strength, "dexterity": dexterity}});
    Item::parse(&json.to_string()).unwrap()
}

/// All that may be in a slot.
fn options(hero: &Hero, items: &[Item], limits: &Constraints, slot: Slot) -> Vec<Option<Item>> {
    if limits.locked[slot] {
        return vec![hero.item(slot).cloned()];
    }
    let offered = items
        .iter()
        .chain(hero.item(slot))
        .filter(|item| item.slot() == slot);
    // What is worn may stay, even if it is inactive.
    let may_wear = |item: &Item| hero.wears(item) || hero.clone().equip(item).is_ok();
    let legal = offered
        .filter(|offered_item| may_wear(offered_item) && !limits.excluded.contains(offered_item));
    legal.cloned().map(Some).chain([None]).collect()
}

/// The hero in every outfit that is allowed.
fn outfits(hero: &Hero, items: &[Item], constraints: &Constraints) -> Vec<Hero> {
    Slot::ALL.iter().fold(vec![hero.clone()], |outfits, slot| {
        let mut next = Vec::new();
        for option in options(hero, items, constraints, *slot) {
            next.extend(outfits.iter().cloned().map(|mut outfit| {
                outfit.equipment[*slot] = option.clone();
                outfit
            }));
        }
        next
    })
}

fn highest_dps(outfits: &[Hero]) -> Option<i64> {
    outfits.iter().map(|hero| hero.sheet().dps.rank()).max()
}

/// A library, and the part of it that is excluded.
fn library() -> impl Strategy<Value = (Vec<Item>, Vec<Item>)> {
    vec((arbitrary::item(), prop::bool::weighted(0.2)), 0..40).prop_map(|marked| {
        let excluded = marked
            .iter()
            .filter(|marked_item| marked_item.1)
            .map(|marked_item| marked_item.0.clone())
            .collect();
        (
            marked
                .into_iter()
                .map(|marked_item| marked_item.0)
                .collect(),
            excluded,
        )
    })
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn best_gear_equals_brute_force(worn in arbitrary::hero(), (items, _) in library()) {
        let bare = Hero { equipment: BySlot::default(), ..worn.clone() };
        let outfits = outfits(&bare, &items, &Constraints::default());
        let best = worn.best_gear(&items);
        prop_assert!(outfits.contains(&best));
        prop_assert_eq!(Some(best.sheet().dps.rank()), highest_dps(&outfits));
    }

    #[test]
    fn advise_with_locks_and_exclusions_equals_brute_force(
        hero in arbitrary::hero(),
        (items, mut excluded) in library(),
        locks in prop::array::uniform4(prop::bool::weighted(0.3)),
        unwanted in arbitrary::keyword::<Slot>(),
    ) {
        excluded.extend(hero.item(unwanted).cloned());
        let constraints = Constraints { locked: BySlot::from_fn(|slot| locks[slot.index()]), excluded, goal: Goal::Dps };
        let outfits = outfits(&hero, &items, &constraints);
        let best = advise(&hero, &items, &constraints).hero;
        prop_assert!(outfits.contains(&best));
        prop_assert_eq!(Some(best.sheet().dps.rank()), highest_dps(&outfits));
    }

    #[test]
    fn advise_for_any_goal_is_exact_and_equals_brute_force(
        hero in arbitrary::hero(),
        (items, excluded) in library(),
        locks in prop::array::uniform4(prop::bool::weighted(0.2)),
    ) {
        let mut constraints =
            Constraints { locked: BySlot::from_fn(|slot| locks[slot.index()]), excluded, goal: Goal::Dps };
        let outfits = outfits(&hero, &items, &constraints);
        for goal in [Goal::Defence, Goal::Ward, Goal::SpellPower] {
            constraints.goal = goal;
            let advice = advise(&hero, &items, &constraints);
            let highest = outfits.iter().map(|outfit| goal.value(&outfit.sheet())).fold(0.0, f64::max);
            prop_assert!(outfits.contains(&advice.hero));
            prop_assert!(advice.choices.iter().all(|(_, choices)| choices[0].value == highest));
        }
    }

    #[test]
    fn advise_makes_no_swap_that_the_goal_does_not_gain_by(
        hero in arbitrary::hero(),
        (items, _) in library(),
        goal in arbitrary::keyword::<Goal>(),
    ) {
        let best = advise(&hero, &items, &Constraints { goal, ..Constraints::default() }).hero;
        for slot in Slot::ALL.iter().copied().filter(|slot| best.item(*slot) != hero.item(*slot)) {
            prop_assert!(goal.value(&best.sheet_with(slot, hero.item(slot))) < goal.value(&best.sheet()));
        }
    }

    #[test]
    fn route_agrees_with_best_gear_at_every_level(
        hero in arbitrary::hero(),
        (items, excluded) in library(),
        locks in prop::array::uniform4(prop::bool::weighted(0.2)),
        first in 1..6_u16,
    ) {
        let constraints = Constraints { locked: BySlot::from_fn(|slot| locks[slot.index()]), excluded, goal: Goal::Dps };
        for stop in route(&hero, first..=14, &items, &constraints) {
            let build = Hero { level: stop.hero.level, ..hero.clone() };
            prop_assert_eq!(stop.dps, advise(&build, &items, &constraints).hero.sheet().dps);
            let mut locked = Slot::ALL.iter().filter(|slot| constraints.locked[**slot]);
            prop_assert!(locked.all(|slot| stop.hero.item(*slot) == hero.item(*slot)));
        }
    }

    #[test]
    fn check_content_finds_the_beaten_items_that_brute_force_does(
        numbers in vec((1..4_u16, -2..3, -2..3), 0..12),
    ) {
        let items: Vec<_> = numbers.iter().map(|helm_numbers| helm("Helm", helm_numbers.0, helm_numbers.1, helm_numbers.2)).collect();
        let report = check_content(&items.iter().collect::<Vec<_>>(), &[], &[], 1);
        for (item, own) in items.iter().zip(&numbers) {
            let is_beaten =
                numbers.iter().any(|other| other != own && other.0 <= own.0 && other.1 >= own.1 && other.2 >= own.2);
            prop_assert_eq!(report.beaten.iter().any(|(loser, _)| *loser == item), is_beaten);
        }
    }
}

#[test]
fn best_gear_leaves_a_slot_empty_when_every_item_lowers_dps() {
    let items = [axe("Twig", 1, 0.5), helm("Cursed", 1, -1, 9)];
    assert_eq!(
        hero("warrior", 1, &[]).best_gear(&items),
        hero("warrior", 1, &[])
    );
}

#[test]
fn advise_for_defence_gives_up_an_attribute_that_stops_at_zero() {
    let items = [helm("Even", 1, 2, 2), helm("Lopsided", 1, 9, -99)];
    let constraints = Constraints {
        goal: Goal::Defence,
        ..Constraints::default()
    };
    let best = advise(&hero("warrior", 1, &[]), &items, &constraints).hero;
    assert_eq!(best.item(Slot::Head), Some(&items[1]));
}

#[test]
fn advise_lists_the_best_and_three_runners_up_with_their_dps() {
    let items = [3.0, 6.0, 2.0, 5.0, 4.0].map(|damage| axe("Axe", 1, damage));
    let advice = advise(
        &hero("warrior", 1, &[&items[1]]),
        &items,
        &Constraints::default(),
    );
    let dps: Vec<_> = advice.choices[Slot::Weapon]
        .iter()
        .map(|choice| choice.dps.value())
        .collect();
    assert_eq!(dps, [6.3, 5.25, 4.2, 3.15]);
}

#[test]
fn advise_keeps_a_worn_item_that_ties_for_best() {
    let worn = hero("warrior", 1, &[&helm("Old", 1, 2, 0)]);
    assert_eq!(
        advise(&worn, &[helm("New", 1, 2, 5)], &Constraints::default()).hero,
        worn
    );
}

#[test]
fn route_lists_each_swap_at_its_level_with_the_gain() {
    let items = [
        axe("First", 1, 10.0),
        axe("Worse", 2, 9.0),
        axe("Second", 3, 12.0),
    ];
    let stops = route(
        &hero("warrior", 1, &[]),
        1..=4,
        &items,
        &Constraints::default(),
    );
    assert_eq!(
        stops
            .iter()
            .map(|stop| stop.swaps.len())
            .collect::<Vec<_>>(),
        [0, 0, 1, 0]
    );
    let Swap {
        old,
        new,
        before,
        after,
        ..
    } = &stops[2].swaps[0];
    assert_eq!((old.as_ref(), new), (Some(&items[0]), &items[2]));
    assert_eq!(after.percent_over(*before).unwrap(), "+20%");
}

fn only(class_id: &str) -> [std::sync::Arc<HeroClass>; 1] {
    [hero(class_id, 1, &[]).class]
}

#[test]
fn check_content_lists_items_that_no_class_can_use() {
    let axe = axe("Axe", 1, 1.0);
    let bow = weapon("Bow", "bow", 1, 1.0, 1.0);
    assert_eq!(
        check_content(&[&axe, &bow], &only("warrior"), &[], 1).unusable,
        [&bow]
    );
}

#[test]
fn check_content_pairs_a_beaten_item_with_a_winner_of_its_own_type() {
    let early = axe("Early", 1, 9.0);
    let late = axe("Late", 5, 8.0);
    let sword = weapon("Sword", "sword", 5, 1.0, 1.0);
    assert_eq!(
        check_content(&[&late, &sword, &early], &[], &[], 1).beaten,
        [(&late, &early)]
    );
}

#[test]
fn check_content_lists_long_runs_of_levels_with_nothing_new() {
    let items = [
        &axe("A", 0, 1.0),
        &axe("B", 4, 2.0),
        &axe("C", 10, 3.0),
        &helm("D", 7, 1, 0),
    ];
    let classes = only("warrior");
    let gaps = check_content(&items, &classes, &classes, 4)
        .gaps
        .into_iter()
        .map(|gap| (gap.slot, gap.levels));
    let expected = [
        (Slot::Head, Some(1..=6)),
        (Slot::Body, None),
        (Slot::Legs, None),
        (Slot::Weapon, Some(5..=9)),
    ];
    assert_eq!(gaps.collect::<Vec<_>>(), expected);
}

#[test]
fn check_content_with_no_items_finds_every_slot_empty_and_lists_own_classes_first() {
    let own = HeroClass {
        id: None,
        ..content::class("mage").unwrap().clone()
    };
    let classes = [content::classes(), &[own.into()]].concat();

    let gaps = check_content(&[], &classes, &classes, 10).gaps;

    assert_eq!(
        (gaps.len(), gaps[0].class.id(), &gaps[0].levels),
        (4 * classes.len(), None, &None)
    );
}

#[test]
fn check_content_calls_no_item_unusable_that_an_unchecked_class_can_use() {
    let bow = weapon("Bow", "bow", 1, 1.0, 1.0);

    assert!(
        check_content(&[&bow], content::classes(), &only("warrior"), 1)
            .unusable
            .is_empty()
    );
}

#[test]
fn advise_for_a_goal_that_nothing_changes_leaves_the_build_alone() {
    let warrior = hero("warrior", 30, &[]);
    let constraints = Constraints {
        goal: Goal::SpellPower,
        ..Constraints::default()
    };

    assert_eq!(
        advise(&warrior, content::catalogue(), &constraints).hero,
        warrior
    );
}

#[test]
fn route_uses_gear_that_only_the_build_holds() {
    let gift = axe("Gift", 1, 200.0);
    let constraints = Constraints::default();

    let stops = route(
        &hero("warrior", 1, &[&gift]),
        1..=2,
        content::catalogue(),
        &constraints,
    );

    assert!(stops.iter().all(|stop| stop.hero.wears(&gift)));
}

#[test]
fn a_goal_is_shown_as_the_sheet_shows_it() {
    let shown = [Goal::Dps, Goal::Ward].map(|goal| [goal.show(8.085), goal.change(2.0, 1.55)]);

    assert_eq!(shown, [["8.09", "−0.45"], ["8.09%", "−0.45%"]]);
}
