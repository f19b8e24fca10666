//! Classic's own best gear and the search, which stand on one page, give the same advice.

use std::sync::Arc;

use panoply_classic::{
    BySlot, Hero, Slot, content, entries,
    planner::{Constraints, advise},
};
use panoply_optimizer::optimize;

use super::{SharedLimits, Study};
use crate::{format::RulesetBuild, session::AvailableContent};

fn searched(hero: &Hero, constraints: &Constraints, is_own_only: bool) -> Hero {
    let offered_items = AvailableContent::of(0, Vec::new()).offered_items().clone();
    let study = Study::new(
        Arc::new(RulesetBuild::from(hero)),
        offered_items,
        Vec::new(),
    );
    let search = SharedLimits::new(hero, constraints, is_own_only).added_to(&study.new_search());
    let (plan, query) = study.best(&study.checked_search(&search).unwrap(), 1);
    let answer = optimize(&study.ruleset, &plan, &query, || false).unwrap();
    entries::hero_of(&hero.name, &answer.results[0].plan)
}

fn warrior_with_an_axe() -> Hero {
    let mut hero = Hero::new("Brenna", content::class("warrior").unwrap()).unwrap();
    let axe = content::catalogue()
        .iter()
        .find(|item| item.name() == "Common Axe")
        .unwrap();
    hero.equip(axe).unwrap();
    hero
}

#[test]
fn search_keeps_to_the_locks_and_exclusions_of_the_best_gear() {
    let hero = warrior_with_an_axe();
    let best = advise(&hero, content::catalogue(), &Constraints::default()).hero;
    let excluded = [&hero, &best]
        .into_iter()
        .flat_map(|hero| hero.equipment.iter());
    let constraints = Constraints {
        locked: BySlot::from_fn(|slot| slot == Slot::Weapon),
        excluded: excluded.filter_map(|(_, item)| item.clone()).collect(),
        ..Constraints::default()
    };

    let found = searched(&hero, &constraints, false);

    assert_eq!(found.item(Slot::Weapon), hero.item(Slot::Weapon));
    assert_eq!(
        found.sheet().dps,
        advise(&hero, content::catalogue(), &constraints)
            .hero
            .sheet()
            .dps
    );
}

#[test]
fn search_without_built_in_items_has_only_what_is_worn() {
    let hero = warrior_with_an_axe();

    assert_eq!(searched(&hero, &Constraints::default(), true), hero);
}
