//! The outfits that the balance map tries for a class.
//!
//! They are the best gear of the class and of every narrower class: one that lacks some of its
//! types of weapon or armor. So a class that may use more has every outfit of one that may use
//! less.

use std::sync::Arc;

use panoply_classic::{
    ArmorType, Hero, HeroClass, WeaponType, content,
    planner::{Constraints, Goal, best_outfit},
};

/// No two are alike, and the first is the barest.
pub fn outfits(class: &Arc<HeroClass>, level: u16) -> Vec<Arc<Hero>> {
    let mut all = Vec::new();
    for weapon in [None]
        .into_iter()
        .chain(class.weapons.iter().copied().map(Some))
    {
        let is_magic = weapon.is_some_and(WeaponType::carries_magic);
        for goal in [Goal::Dps]
            .into_iter()
            .chain(is_magic.then_some(Goal::SpellPower))
        {
            for armor in subsets(&class.armor) {
                let weapons = Vec::from_iter(weapon);
                let narrower = Arc::new(HeroClass {
                    weapons,
                    armor,
                    ..(**class).clone()
                });
                let bare = Hero::bare(class.name.clone(), narrower, level);
                let constraints = Constraints {
                    goal,
                    ..Constraints::default()
                };
                let dressed = best_outfit(&bare, content::catalogue(), &constraints).hero;
                let hero = Arc::new(Hero {
                    class: class.clone(),
                    ..dressed
                });
                if !all.contains(&hero) {
                    all.push(hero);
                }
            }
        }
    }
    all
}

fn subsets(types: &[ArmorType]) -> Vec<Vec<ArmorType>> {
    types.iter().fold(vec![Vec::new()], |subsets, each| {
        let with_it = subsets
            .iter()
            .map(|subset| [subset, &[*each][..]].concat())
            .collect();
        [subsets, with_it].concat()
    })
}
