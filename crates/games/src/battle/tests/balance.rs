//! The built-in content, by simulated play on fixed seeds.

use panoply_classic::{HeroClass, Slot, content};
use panoply_input::words::Name;

use super::*;
use crate::battle::built_in;

const RUNS: u32 = 400;

fn real_encounters() -> impl Iterator<Item = &'static (String, Arc<Encounter>)> {
    built_in::encounters()
        .iter()
        .filter(|(_, encounter)| !encounter.enemies[0].is_dummy)
}

fn runs(party: Vec<Arc<Hero>>, id: &str, runs: u32) -> impl Iterator<Item = Battle> + use<> {
    let prepared = built_in(party, id, 0).battle();
    (0..runs).map(move |seed| {
        let mut battle = prepared.with_seed(seed);
        battle.finish(Tactic::Auto, &mut None);
        battle
    })
}

fn percent(party: Vec<Arc<Hero>>, id: &str, outcome: Outcome) -> u32 {
    runs(party, id, RUNS)
        .filter(|battle| battle.outcome() == Some(outcome))
        .count() as u32
        * 100
        / RUNS
}

fn outfitted(class: &Arc<HeroClass>, level: u16) -> Arc<Hero> {
    Arc::new(built_in::outfitted(
        Name::new("Ansel").unwrap(),
        class.clone(),
        level,
    ))
}

/// The party's share of health left, less the enemies'. It still ranks where win rates tie.
fn margin(battle: Battle) -> f64 {
    let left = |side: std::ops::Range<usize>| {
        let full: f64 = side.clone().map(|at| battle.stats(at).health).sum();
        side.map(|at| battle.fighter(at).health).sum::<f64>() / full
    };
    left(0..battle.hero_count()) - left(battle.hero_count()..battle.fighters().len())
}

#[test]
fn encounters_span_levels_1_to_60_with_four_bosses_and_full_sides() {
    let all: Vec<_> = real_encounters().map(|(_, encounter)| encounter).collect();
    assert!(all.len() >= 12 && all.is_sorted_by_key(|encounter| encounter.level));
    assert_eq!((all[0].level, all[all.len() - 1].level), (1, 60));
    assert_eq!(all.iter().filter(|encounter| encounter.is_boss).count(), 4);
    assert!(all.iter().any(|encounter| encounter.enemies.len() == 4));
}

#[test]
fn every_picture_but_the_default_is_met_in_an_encounter() {
    let met = built_in::encounters()
        .iter()
        .flat_map(|(_, encounter)| &encounter.enemies);
    let met: Vec<_> = met.map(|enemy| enemy.art).collect();
    assert_eq!(
        Enemy::ART
            .iter()
            .filter(|art| !met.contains(art))
            .collect::<Vec<_>>(),
        [&"unknown"]
    );
}

#[test]
fn ready_party_wins_70_to_95_percent_of_ordinary_fights_and_30_to_70_of_boss_fights() {
    for (id, encounter) in real_encounters() {
        let wins = percent(built_in::ready_party(encounter.level), id, Outcome::Victory);
        println!("{id}: {wins}%");
        let most = if encounter.level == 1 { 100 } else { 95 };
        let band = if encounter.is_boss {
            30..=70
        } else {
            70..=most
        };
        assert!(band.contains(&wins), "{id}: {wins}%");
    }
}

#[test]
fn ready_party_unarmed_mostly_loses_every_encounter_but_the_first() {
    for (id, encounter) in real_encounters().skip(1) {
        let mut party = built_in::ready_party(encounter.level);
        party
            .iter_mut()
            .for_each(|hero| drop(Arc::make_mut(hero).unequip(Slot::Weapon)));
        let defeats = percent(party, id, Outcome::Defeat);
        assert!(defeats >= 90, "{id}: {defeats}%");
    }
}

#[test]
fn lone_level_1_hero_of_any_class_with_only_a_weapon_wins_the_first_encounter() {
    for class in content::classes() {
        let mut hero = outfitted(class, 1);
        for slot in Slot::ARMOR {
            Arc::make_mut(&mut hero).unequip(slot);
        }
        let wins = percent(vec![hero], &built_in::encounters()[0].0, Outcome::Victory);
        assert!(wins >= 95, "{}: {wins}%", class.name());
    }
}

#[test]
fn no_class_is_best_or_worst_in_most_encounters() {
    let classes = content::classes();
    let mut best = vec![0; classes.len()];
    let mut worst = vec![0; classes.len()];
    for (id, encounter) in real_encounters() {
        // The class takes each place of the ready-made party in turn.
        let party = built_in::ready_party(encounter.level);
        let score = |class: &Arc<HeroClass>| -> f64 {
            let hero = [outfitted(class, encounter.level)];
            let parties = (0..4).map(|at| [&party[..at], &hero, &party[at + 1..]].concat());
            parties
                .flat_map(|party| runs(party, id, 25))
                .map(margin)
                .sum()
        };
        let mut ranked: Vec<(f64, usize)> = classes.iter().map(score).zip(0..).collect();
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        worst[ranked[0].1] += 1;
        best[ranked[ranked.len() - 1].1] += 1;
    }
    println!("best {best:?}, worst {worst:?}");
    let half = real_encounters().count() / 2;
    assert!(
        best.iter().chain(&worst).all(|count| *count <= half),
        "{best:?} {worst:?}"
    );
}
