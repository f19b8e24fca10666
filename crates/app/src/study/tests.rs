//! The planner's questions, asked of the built-in games and answered by the real search.

use panoply_classic::{
    Hero,
    planner::{Constraints, advise},
};
use panoply_input::words::Name;
use panoply_optimizer::{Optimized, optimize};
use panoply_rules::Plan;

use super::*;
use crate::{
    built_in::built_in_ruleset,
    format::{
        Edition,
        search::{ItemPool, Limit},
    },
    session::Session,
    storage::memory::MemoryStore,
};

const EMBERFALL: &str = include_str!("../../../../tests/inputs/emberfall.json");

pub(super) fn study_of(ruleset: Arc<Ruleset>, plan: Plan, owned: &[&str]) -> Study {
    let build = RulesetBuild::new(Name::new("Ash").unwrap(), Edition::of(&ruleset), plan);
    let owned = owned
        .iter()
        .map(|id| Arc::new(OwnGear::new(ruleset.id.clone(), Arc::new((*id).into()))))
        .collect();
    Study::new(Arc::new(build), Rc::new(OfferedItems::new(ruleset)), owned)
}

fn emberfall(plan: &str, owned: &[&str]) -> Study {
    study_of(
        Arc::new(Ruleset::parse(EMBERFALL).unwrap()),
        Plan::parse(plan).unwrap(),
        owned,
    )
}

fn warden() -> Study {
    emberfall(
        &Ruleset::parse(EMBERFALL).unwrap().presets[0].1.to_json(),
        &[],
    )
}

/// The preset of level 12, for which a search is quick.
fn tamsin() -> Study {
    let ruleset = built_in_ruleset("duskmarch").unwrap();
    study_of(ruleset.clone(), ruleset.presets[1].1.clone(), &[])
}

pub(super) fn answers(study: &Study, jobs: &[SearchTask]) -> Vec<Optimized> {
    jobs.iter()
        .map(|(plan, query)| optimize(&study.ruleset, plan, query, || false).unwrap())
        .collect()
}

pub(super) fn best(study: &Study, search: &Search) -> Vec<AdvisedBuild> {
    let checked_search = study.checked_search(search).unwrap();
    study.outcomes(
        &checked_search,
        &answers(study, &[study.best(&checked_search, 10)])[0].results,
    )
}

/// Those of the two ends come first.
pub(super) fn trade_off_answers(
    study: &Study,
    checked_search: &CheckedSearch,
    other: &Stat,
) -> Vec<Optimized> {
    let mut rounds = Vec::new();
    while let jobs @ [_, ..] = &study.trade_off_jobs(checked_search, other, &rounds)[..] {
        rounds.push(answers(study, jobs));
    }
    rounds.concat()
}

fn changes(outcome: &AdvisedBuild) -> Vec<String> {
    outcome
        .differences
        .iter()
        .map(|difference| format!("{}: {}", difference.place, difference.new))
        .collect()
}

pub(super) fn at_least(stat: &str, text: &str) -> Limit {
    Limit {
        stat: Some(stat.to_owned()),
        at_most: false,
        text: text.to_owned(),
    }
}

pub(super) fn goal(stat: &str) -> Search {
    Search {
        goal: stat.to_owned(),
        ..Search::default()
    }
}

#[test]
fn best_outfit_leaves_on_what_the_goal_does_not_care_about() {
    let outcomes = best(&warden(), &goal("life"));

    assert_eq!(changes(&outcomes[0]), ["Right ring: Iron Band"]);
    assert_eq!(outcomes[0].gain.text, "+4");
}

#[test]
fn best_outfit_of_a_build_that_has_it_differs_in_nothing() {
    let study = warden();

    assert_eq!(changes(&best(&study, &study.new_search())[0]), [""; 0]);
}

#[test]
fn best_outfit_is_never_worse_than_the_build_for_any_stat_or_pool() {
    let study = tamsin();
    for (stat, pool) in study
        .stats()
        .into_iter()
        .zip([ItemPool::All, ItemPool::Owned].into_iter().cycle())
    {
        let search = Search {
            least: stat.is_lower_better,
            pool,
            ..goal(&stat.id)
        };

        let found = best(&study, &search)[0].value;

        assert!(
            stat.merit(found) >= stat.merit(study.value(stat)) - 1e-9,
            "{}",
            stat.name
        );
    }
}

#[test]
fn excluded_item_comes_off_even_where_it_does_no_harm() {
    let search = Search {
        excluded: vec!["buckler".to_owned()],
        ..goal("dps")
    };

    assert_eq!(changes(&best(&warden(), &search)[0]), ["Off hand: nothing"]);
}

#[test]
fn pool_of_owned_items_holds_only_those_that_are_ticked() {
    let search = Search {
        pool: ItemPool::Owned,
        ..goal("armor")
    };

    assert_eq!(
        changes(&best(&emberfall("{}", &["buckler"]), &search)[0]),
        ["Off hand: Buckler"]
    );
}

#[test]
fn filter_takes_alternatives_and_leaves_out_what_has_a_minus() {
    let study = emberfall("{}", &[]);
    let filter = "RING -seal, shield,".to_owned();

    let pool = study.pool(&Search {
        pool: ItemPool::Filtered,
        filter,
        ..goal("dps")
    });

    assert_eq!(
        Vec::from_iter(pool.iter().map(|(gear, _)| &*gear.item.name)),
        ["Buckler", "Iron Band"]
    );
}

#[test]
fn search_that_names_what_the_ruleset_lacks_passes_over_it() {
    let gone = vec!["gone".to_owned()];
    let search = Search {
        locked: gone.clone(),
        vary: gone.clone(),
        excluded: gone,
        ..goal("life")
    };

    assert_eq!(best(&warden(), &search)[0].value, 196.0);
}

#[test]
fn faulty_goal_or_limit_is_refused_with_its_cause() {
    let fault = |search| warden().checked_search(&search).err().unwrap().message;

    assert!(fault(goal("dps * lfie")).contains("life"));
    assert!(
        fault(Search {
            limits: vec![at_least("life", "lots")],
            ..goal("dps")
        })
        .contains("lots")
    );
}

#[test]
fn new_limit_on_any_stat_is_met_by_the_build() {
    let study = tamsin();
    for stat in study.stats() {
        assert!(
            study.limit_state(&study.new_limit(stat)).unwrap().is_met,
            "{}",
            stat.name
        );
    }
}

#[test]
fn limit_out_of_reach_is_named_with_the_nearest_amount() {
    let study = warden();
    let limits = vec![at_least("life", "100"), at_least("armor", "99,5")];
    let checked_search = study
        .checked_search(&Search {
            limits,
            ..goal("dps")
        })
        .unwrap();

    let answer = answers(&study, &[study.best(&checked_search, 10)]).remove(0);

    let text = study.explain(&checked_search, &answer.obstacle.unwrap());
    assert!(
        text.contains("Armor of at least 99,5") && text.ends_with("is 57."),
        "{text}"
    );
}

#[test]
fn trade_off_runs_from_the_best_of_one_to_the_best_of_the_other() {
    let study = tamsin();
    let checked_search = study.checked_search(&goal("dps")).unwrap();
    let other = study.measure("toughness").unwrap();
    let ends = trade_off_answers(&study, &checked_search, &other);

    let points = study.trade_off(&checked_search, &other, &ends);

    assert!(points.len() > 3);
    assert!(points.is_sorted_by(|one, next| one.0 < next.0 && one.1.value > next.1.value));
    assert!((points[0].1.value - ends[0].results[0].value).abs() < 1e-9);
    assert!((points.last().unwrap().0 - ends[1].results[0].value).abs() < 1e-9);
}

#[test]
fn route_has_a_legal_build_at_levels_with_fewer_points_than_are_spent() {
    let study = tamsin();
    let checked_search = study.checked_search(&goal("dps")).unwrap();

    let stops = study.route(
        &checked_search,
        &answers(&study, &study.route_jobs(&checked_search)[..12]),
    );

    assert_eq!(stops.len(), 12);
    assert_eq!(stops[11].loadout.inputs, study.loadout.inputs);
    assert!((9.0..=12.0).contains(&stops[5].loadout.inputs.iter().sum::<f64>()));
    for stop in stops.iter().map(|stop| study.view(&stop.loadout)) {
        assert!(
            stop.broken().is_empty() && stop.sheet().problems.is_empty(),
            "{}",
            stop.subtitle()
        );
    }
}

#[test]
fn route_lists_a_swap_only_where_it_gains() {
    let study = emberfall(r#"{"inputs":{"might":13}}"#, &[]);
    let checked_search = study.checked_search(&goal("hit")).unwrap();

    let stops = study.route(
        &checked_search,
        &answers(&study, &study.route_jobs(&checked_search)),
    );

    let swaps = stops.iter().filter(|stop| !stop.differences.is_empty());
    assert_eq!(Vec::from_iter(swaps.map(|stop| stop.loadout.level)), [1, 3]);
}

#[test]
fn search_for_a_classic_hero_agrees_with_classics_own_best_gear() {
    let content = Session::start(Rc::new(MemoryStore::default()), "a")
        .content()
        .clone();
    let hero = Hero::parse(include_str!(
        "../../../../tests/samples/v1/build-custom.json"
    ))
    .unwrap();
    let build = Arc::new(RulesetBuild::from(&hero));
    let study = Study::new(build, content.offered_items().clone(), Vec::new());

    let found = study.record(&best(&study, &goal("dps"))[0].loadout);

    let advised = advise(&hero, &content.items, &Constraints::default()).hero;
    assert_eq!(study.record(&study.loadout), hero.into());
    assert_eq!(found.hero().unwrap().sheet().dps, advised.sheet().dps);
}

#[test]
fn audit_finds_unusable_and_beaten_items_gaps_and_unread_keys() {
    let more = r#""items": [
        { "name": "Bow", "kind": "weapon", "type": "bow", "values": { "range": 9 } },
        { "name": "Cap", "kind": "hat" },
        { "name": "Late Ring", "kind": "ring", "requires": { "level": 21 }, "values": { "strength": 9 } },
        { "name": "Lid", "kind": "shield", "values": { "armor": 12, "weight": 6 } },
        { "name": "Wall", "kind": "shield", "values": { "armor": 30, "weight": 20 } },"#;
    let ruleset = Arc::new(Ruleset::parse(EMBERFALL.replace(r#""items": ["#, more)).unwrap());

    let [unusable, beaten, gaps, keys] = Study::sample(&ruleset, 0).audit().map(|(_, lines)| lines);

    assert_eq!(
        Vec::from_iter(unusable.iter().filter_map(|line| line.split(':').next())),
        ["Bow", "Cap", "Late Ring"]
    );
    assert_eq!(beaten, ["Lid is beaten by Buckler."]);
    assert_eq!(gaps, ["Stalker has nothing for Chest."]);
    assert_eq!(keys, [r#"No formula reads the value "range"."#]);
}

#[test]
fn patch_notes_have_each_preset_and_saved_build_and_keep_markup_as_text() {
    let old = Arc::new(Ruleset::parse(EMBERFALL).unwrap());
    let edited = EMBERFALL
        .replace(r#""armor": 12"#, r#""armor": 14"#)
        .replace("Buckler", "[B](x)");
    let mut session = Session::start(Rc::new(MemoryStore::default()), "a");
    session.games_mut().load_ruleset(&old).unwrap();
    session.keep_open();

    let notes = PatchNotes::new(
        Some(&old),
        &Arc::new(Ruleset::parse(edited).unwrap()),
        session.library(),
        session.ruleset_cache(),
    );

    let markdown = notes.markdown();
    assert_eq!(
        markdown
            .matches("Ashen Warden\n\n- Armor 57 → 59 (+2)\n")
            .count(),
        2,
        "{markdown}"
    );
    assert!(
        markdown.contains(r"- \[B\](x)\: Name Buckler"),
        "{markdown}"
    );
    assert_eq!(notes.builds.len(), 1);
}
