//! The planner's questions, asked of the built-in games and answered by the real search.

use super::*;
use crate::{
    format::{
        Edition,
        search::{Limit, Pool},
    },
    hero::{Hero, Name},
    optimizer::Optimized,
    planner::{Constraints, advise},
    ruleset::Plan,
    session::Session,
    storage::memory::MemoryStore,
};

const EMBERFALL: &str = include_str!("../../tests/inputs/emberfall.json");

fn study_of(ruleset: Arc<Ruleset>, plan: Plan, owned: &[&str]) -> Study {
    let build = RulesetBuild::new(Name::new("Ash").unwrap(), Edition::of(&ruleset), plan);
    let owned = owned.iter().map(|id| Text::from(*id)).collect();
    Study::new(Arc::new(build), Rc::new(Stock::new(ruleset, Vec::new(), 0)), owned)
}

fn emberfall(plan: &str, owned: &[&str]) -> Study {
    study_of(Arc::new(Ruleset::parse(EMBERFALL).unwrap()), Plan::parse(plan).unwrap(), owned)
}

fn warden() -> Study {
    emberfall(&Ruleset::parse(EMBERFALL).unwrap().presets[0].1.to_json(), &[])
}

/// The preset of level 12, for which a search is quick.
fn tamsin() -> Study {
    let ruleset = Ruleset::built_in("duskmarch").unwrap();
    study_of(ruleset.clone(), ruleset.presets[1].1.clone(), &[])
}

fn answers(study: &Study, jobs: &[Job]) -> Vec<Optimized> {
    jobs.iter()
        .map(|(plan, query)| study.ruleset.optimize(plan, query, || false).unwrap())
        .collect()
}

fn best(study: &Study, search: &Search) -> Vec<Outcome> {
    let asking = study.asking(search).unwrap();
    study.outcomes(&asking, &answers(study, &[study.best(&asking, 10)])[0].results)
}

fn changes(outcome: &Outcome) -> Vec<String> {
    outcome.differences.iter().map(|it| format!("{}: {}", it.place, it.new)).collect()
}

fn at_least(stat: &str, text: &str) -> Limit {
    Limit { stat: Some(stat.to_owned()), at_most: false, text: text.to_owned() }
}

fn goal(stat: &str) -> Search {
    Search { goal: stat.to_owned(), ..Search::default() }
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
    for (stat, pool) in study.stats().into_iter().zip([Pool::All, Pool::Owned].into_iter().cycle())
    {
        let search = Search { least: stat.is_lower_better, pool, ..goal(&stat.id) };

        let found = best(&study, &search)[0].value;

        assert!(stat.merit(found) >= stat.merit(study.value(stat)) - 1e-9, "{}", stat.name);
    }
}

#[test]
fn excluded_item_comes_off_even_where_it_does_no_harm() {
    let search = Search { excluded: vec!["buckler".to_owned()], ..goal("dps") };

    assert_eq!(changes(&best(&warden(), &search)[0]), ["Off hand: nothing"]);
}

#[test]
fn pool_of_owned_items_holds_only_those_that_are_ticked() {
    let search = Search { pool: Pool::Owned, ..goal("armor") };

    assert_eq!(changes(&best(&emberfall("{}", &["buckler"]), &search)[0]), ["Off hand: Buckler"]);
}

#[test]
fn filter_takes_alternatives_and_leaves_out_what_has_a_minus() {
    let (study, filter) = (warden(), "RING -seal, shield,".to_owned());

    let pool = study.pool(&Search { pool: Pool::Filtered, filter, ..goal("dps") });

    assert_eq!(Vec::from_iter(pool.iter().map(|it| &*it.item.name)), ["Buckler", "Iron Band"]);
}

#[test]
fn search_that_names_what_the_ruleset_lacks_passes_over_it() {
    let gone = vec!["gone".to_owned()];
    let search =
        Search { locked: gone.clone(), vary: gone.clone(), excluded: gone, ..goal("life") };

    assert_eq!(best(&warden(), &search)[0].value, 196.0);
}

#[test]
fn faulty_goal_or_limit_is_refused_with_its_cause() {
    let fault = |search| warden().asking(&search).err().unwrap();

    assert!(fault(goal("dps * lfie")).contains("life"));
    assert!(
        fault(Search { limits: vec![at_least("life", "lots")], ..goal("dps") }).contains("lots")
    );
}

#[test]
fn new_limit_on_any_stat_is_met_by_the_build() {
    let study = tamsin();
    for stat in study.stats() {
        assert!(study.limit_state(&study.new_limit(stat)).unwrap().is_met, "{}", stat.name);
    }
}

#[test]
fn limit_out_of_reach_is_named_with_the_nearest_amount() {
    let study = warden();
    let limits = vec![at_least("life", "100"), at_least("armor", "99,5")];
    let asking = study.asking(&Search { limits, ..goal("dps") }).unwrap();

    let answer = answers(&study, &[study.best(&asking, 10)]).remove(0);

    let text = study.explain(&asking, &answer.obstacle.unwrap());
    assert!(text.contains("Armor of at least 99,5") && text.ends_with("is 57."), "{text}");
}

#[test]
fn trade_off_runs_from_the_best_of_one_to_the_best_of_the_other() {
    let study = tamsin();
    let (asking, other) =
        (study.asking(&goal("dps")).unwrap(), study.measure("toughness").unwrap());
    let ends = answers(&study, &study.trade_off_ends(&asking, &other));
    let steps = answers(&study, &study.trade_off_steps(&asking, &other, &ends));

    let points = study.trade_off(&asking, &other, &[&ends[..], &steps].concat());

    assert!(points.len() > 3);
    assert!(points.is_sorted_by(|one, next| one.0 < next.0 && one.1.value > next.1.value));
    assert!((points[0].1.value - ends[0].results[0].value).abs() < 1e-9);
    assert!((points.last().unwrap().0 - ends[1].results[0].value).abs() < 1e-9);
}

#[test]
fn route_has_a_legal_build_at_levels_with_fewer_points_than_are_spent() {
    let study = tamsin();
    let asking = study.asking(&goal("dps")).unwrap();

    let stops = study.route(&asking, &answers(&study, &study.route_jobs(&asking)[..12]));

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
    let asking = study.asking(&goal("hit")).unwrap();

    let stops = study.route(&asking, &answers(&study, &study.route_jobs(&asking)));

    let swaps = stops.iter().filter(|stop| !stop.differences.is_empty());
    assert_eq!(Vec::from_iter(swaps.map(|stop| stop.loadout.level)), [1, 3]);
}

#[test]
fn worth_is_of_a_point_for_a_sum_and_of_a_percent_for_a_factor() {
    let study = warden();

    let (rows, idle) = study.worth(&study.measure("dps").unwrap());

    let gains =
        |name| rows.iter().find(|row| row.name == name).unwrap().gains.clone().map(|it| it.text);
    assert_eq!(gains("Damage"), ["+2.86", "+28.56"]);
    assert_eq!(gains("Power (% more)"), ["+0.40", "+4.00"]);
    assert!(idle.contains(&"Weight".to_owned()), "{idle:?}");
}

#[test]
fn balance_table_has_each_cells_own_sheet_and_better_in_best_gear() {
    let study = warden();
    let setup = BalanceSetup::default();
    let table = study.balance(&setup).unwrap();
    let jobs = study.balance_jobs(&table, &study.asking(&goal("life")).unwrap());

    let searched = table.searched(&answers(&study, &jobs));

    assert_eq!(table.labels, [["Warden", "Stalker"], ["Bandit", "Golem"]]);
    assert_eq!(table.values[0], study.value(&table.stat));
    assert!(searched.iter().zip(&table.values).all(|(best, given)| best >= given), "{searched:?}");
    let header = "\u{FEFF}\"DPS by Class and Target\",\"Bandit\",\"Golem\"\r\n\"Warden\",39.98";
    assert!(table.csv(&table.values).starts_with(header));
}

#[test]
fn outliers_are_a_row_and_a_cell_that_break_the_pattern() {
    let table = tamsin().balance(&BalanceSetup::default()).unwrap();
    let mut values: Vec<f64> = (0..30)
        .map(|cell| [90.0, 100.0, 300.0, 105.0, 95.0][cell / 6] * (1.0 + (cell % 6) as f64 / 20.0))
        .collect();
    values[7] /= 2.0;

    let found: Vec<String> = table.outliers(&values).into_iter().map(|it| it.text).collect();

    let cell = "Reaver and Barrow Sentinel: 52.5 is 50% below what its row and column suggest.";
    assert_eq!(found, ["Fenstalker is 200% above the middle row.", cell]);
}

#[test]
fn search_for_a_classic_hero_agrees_with_classics_own_best_gear() {
    let content = Session::start(Rc::new(MemoryStore::default()), "a").content().clone();
    let hero = Hero::parse(include_str!("../../tests/samples/v1/build-custom.json")).unwrap();
    let game = Rc::new(ClassicGame::new(content.clone(), &content.brought_by(&hero)).unwrap());
    let study = game.study(&hero);

    let found = study.record(&best(&study, &goal("dps"))[0].loadout);

    let advised = advise(&hero, content.index.items(), &Constraints::default()).hero;
    assert_eq!(study.record(&study.loadout), hero.into());
    assert_eq!(found.hero().unwrap().sheet().dps, advised.sheet().dps);
}
