use super::*;
use crate::game::{Mode, SavedRun, Score};

fn score(mode: Mode, points: u32) -> Score {
    Score::new(mode, &named("Brenna"), 1, points, 1_000)
}

fn run(record: &str) -> SavedRun {
    SavedRun { mode: Mode::Castle, hero: Name::new("Brenna").unwrap(), record: record.to_owned() }
}

fn enter(tab: &mut Session, mode: Mode, points: u32) {
    let mut slot = tab.new_run();
    tab.end_run(&mut slot, score(mode, points));
}

fn later_visit(store: &MemoryStore) -> Session {
    let mut tab = open_tab(store, "later");
    tab.load_games();
    tab
}

fn points(tab: &Session, mode: Mode) -> Vec<u32> {
    tab.best_scores(mode).iter().map(|(_, score)| score.points).collect()
}

#[test]
fn ending_twelve_runs_keeps_the_ten_best_of_that_mode() {
    let (store, mut tab) = with_build("Brenna");
    enter(&mut tab, Mode::Maze, 0);

    (1..=12).for_each(|points| enter(&mut tab, Mode::Castle, points));

    let later = later_visit(&store);
    assert_eq!(points(&later, Mode::Castle), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(later.library().list(Kind::Score).len(), 11);
}

#[test]
fn ending_one_run_in_two_tabs_enters_it_once() {
    let (store, mut tab) = with_build("Brenna");
    let (mut slot, mut other) = (tab.new_run(), later_visit(&store));

    tab.end_run(&mut slot, score(Mode::Castle, 5));
    other.end_run(&mut slot, score(Mode::Castle, 6));

    assert_eq!(points(&later_visit(&store), Mode::Castle), [5]);
}

#[test]
fn ending_a_run_deletes_its_save() {
    let (store, mut tab) = with_build("Brenna");
    let mut slot = tab.new_run();
    tab.keep_run(&mut slot, run("{}"));

    tab.end_run(&mut slot, score(Mode::Castle, 5));

    assert_eq!(later_visit(&store).saved_run(Mode::Castle), None);
}

#[test]
fn a_run_played_on_in_another_tab_went_on_elsewhere() {
    let (store, mut tab) = with_build("Brenna");
    let mut slot = tab.new_run();
    tab.keep_run(&mut slot, run("1"));
    let mut other = later_visit(&store);
    let mut same = other.saved_run(Mode::Castle).unwrap();
    assert!(!tab.went_on_elsewhere(&slot));

    other.keep_run(&mut same, run("2"));

    assert!(tab.went_on_elsewhere(&slot) && !other.went_on_elsewhere(&same));
    assert_eq!(tab.reopen(&slot).unwrap().record(), "2");
}

#[test]
fn a_run_dropped_in_another_tab_went_on_elsewhere() {
    let (store, mut tab) = with_build("Brenna");
    let mut slot = tab.new_run();
    tab.keep_run(&mut slot, run("1"));

    later_visit(&store).discard_run(Mode::Castle);

    assert!(tab.went_on_elsewhere(&slot));
    assert_eq!(tab.reopen(&slot), None);
}

#[test]
fn a_run_ended_in_this_tab_has_its_place_and_did_not_go_on_elsewhere() {
    let (_, mut tab) = with_build("Brenna");
    enter(&mut tab, Mode::Castle, 9);
    let mut slot = tab.new_run();
    tab.keep_run(&mut slot, run("1"));

    tab.end_run(&mut slot, score(Mode::Castle, 5));

    assert_eq!((tab.place(Mode::Castle, &slot), tab.went_on_elsewhere(&slot)), (Some(2), false));
}

#[test]
fn starting_reads_no_score() {
    let (store, mut tab) = with_build("Brenna");
    enter(&mut tab, Mode::Castle, 5);

    let later = open_tab(&store, "later");

    assert!(later.library().list(Kind::Score).is_empty());
}

#[test]
fn keeping_a_run_leaves_the_workshops_shelves_alone() {
    let (_, mut tab) = with_build("Brenna");
    let (mut slot, before) = (tab.new_run(), tab.library().content_revision());

    tab.keep_run(&mut slot, run("{}"));

    assert_eq!(tab.library().content_revision(), before);
}

#[test]
fn restoring_a_backup_brings_back_scores_and_runs() {
    let (_, mut tab) = with_build("Brenna");
    let mut slot = tab.new_run();
    tab.keep_run(&mut slot, run(r#"{"seed": "é"}"#));
    enter(&mut tab, Mode::Castle, 5);
    let mut fresh = open_tab(&MemoryStore::default(), "fresh");

    fresh.merge(&bundle(&tab.backup()), Default::default()).unwrap();

    assert_eq!(fresh.best_scores(Mode::Castle), tab.best_scores(Mode::Castle));
    assert_eq!(fresh.saved_run(Mode::Castle), tab.saved_run(Mode::Castle));
}

#[test]
fn restoring_a_backup_of_a_run_that_has_since_gone_on_or_ended_adds_no_run() {
    let (_, mut tab) = with_build("Brenna");
    let mut slot = tab.new_run();
    tab.keep_run(&mut slot, run("1"));
    let backup = bundle(&tab.backup());

    tab.keep_run(&mut slot, run("2"));
    tab.merge(&backup, Default::default()).unwrap();
    assert_eq!(tab.library().list(Kind::Run).len(), 1);

    tab.end_run(&mut slot, score(Mode::Castle, 5));
    tab.merge(&backup, Default::default()).unwrap();
    assert_eq!(tab.saved_run(Mode::Castle), None);
}

#[test]
fn a_score_with_gear_from_outside_the_catalogue_is_marked() {
    let mut hero = named("Brenna");
    hero.equip(&sword("Common Axe", 900)).unwrap();

    assert!(Score::new(Mode::Castle, &hero, 1, 1, 0).is_user_made);
}

#[test]
fn a_score_with_catalogue_gear_is_not_marked() {
    let mut hero = named("Brenna");
    hero.equip(&item("Common Axe")).unwrap();

    assert!(!Score::new(Mode::Castle, &hero, 1, 1, 0).is_user_made);
}
