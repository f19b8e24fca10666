//! The life of a run, which is the same in the castle and the maze.

use std::sync::Arc;

use panoply_app::{
    format::Import,
    storage::{Key, OnChange},
};
use panoply_classic::{Hero, Item, content};
use panoply_games::{Mode, Score, castle, maze};
use panoply_input::words::Keyword;

use super::*;
use crate::{
    games::{
        castle::CastleVisit,
        maze::MazeRace,
        runs::{Playable, RunKeeper, WentOnElsewhere},
        saves::Saves,
    },
    state::ImportAction,
};

fn brenna() -> Hero {
    Hero::new("Brenna", content::class("warrior").unwrap()).unwrap()
}

trait Sample: Playable {
    fn fresh() -> Self;
    /// Something that a player does, and that must not be lost.
    fn progress(&mut self);
}

impl Sample for CastleVisit {
    fn fresh() -> Self {
        let setup = castle::CastleSetup::new(
            &brenna(),
            panoply_games::castle::content_file::built_in().clone(),
            &[],
            19,
        );
        Self::new(castle::CastleRun::new(Arc::new(setup)))
    }

    fn progress(&mut self) {
        self.make(if self.run.moves.is_empty() {
            Move::Enter(0)
        } else {
            Move::Fight
        });
    }
}

impl Sample for MazeRace {
    fn fresh() -> Self {
        let hero = Arc::new(brenna());
        let rules = maze::maze_rules();
        let mut race = Self::new(
            maze::MazeRun::new(maze::MazeSetup {
                hero,
                rules,
                seed: 19,
            }),
            None,
        );
        // A run with no step has no score.
        Direction::ALL
            .iter()
            .for_each(|way| race.play_frame(250_000, Some(*way)));
        race.is_paused = true;
        race
    }

    fn progress(&mut self) {
        self.play_frame(250_000, None);
        self.is_paused ^= true;
    }
}

struct Player<R> {
    page: TestPage,
    saves: Saves,
    runs: RunKeeper<R>,
}

impl<R: Sample> Player<R> {
    fn visit(store: &MemoryStore) -> Self {
        let page = TestPage::open(store, Route::Page(Page::Castle));
        let mut saves = Saves::new(page.connect(), &new_id());
        let mut runs = RunKeeper::default();
        runs.resume(&mut saves);
        Self { page, saves, runs }
    }

    fn backup(&self) -> String {
        self.page.state().session.backup().text(&[])
    }

    fn restore(&mut self, backup: &str) {
        self.page
            .does(ImportAction::Receive(Import::read(backup.as_bytes())));
        self.page.does(ImportAction::Take(OnChange::KeepBoth));
        self.saves.refresh();
    }

    fn enter(&mut self, mode: Mode, points: u32) {
        let key = Key::new(Kind::Score, &points.to_string());
        self.saves
            .enter_score(&key, Score::new(mode, &brenna(), 1, points, 0));
    }

    fn started() -> (MemoryStore, Self) {
        let store = MemoryStore::default();
        let mut player = Self::visit(&store);
        player.start().unwrap();
        (store, player)
    }

    fn start(&mut self) -> Result<(), WentOnElsewhere> {
        self.runs.start(&mut self.saves, R::fresh())
    }

    fn play(&mut self) -> Result<(), WentOnElsewhere> {
        self.runs.play(&mut self.saves, R::progress)
    }

    fn finish(&mut self) -> Result<(), WentOnElsewhere> {
        self.runs.finish(&mut self.saves)
    }

    fn record(&self) -> Option<String> {
        self.runs.run().map(|run| run.record())
    }
}

fn stored_kinds(store: &MemoryStore) -> Vec<Kind> {
    store
        .0
        .borrow()
        .entries
        .keys()
        .map(|key| Key::parse(key).unwrap().kind())
        .collect()
}

fn edit_saved_run(store: &MemoryStore, from: &str, to: &str) {
    let mut contents = store.0.borrow_mut();
    let text = contents.entries.values_mut().next().unwrap();
    assert!(text.contains(from), "{text}");
    *text = text.replace(from, to);
}

/// Runs each test for both games.
macro_rules! for_each_game {
    ($(fn $name:ident<R>() $body:block)*) => {$(
        #[test]
        fn $name() {
            fn test<R: Sample>() $body
            test::<CastleVisit>();
            test::<MazeRace>();
        }
    )*};
}

for_each_game! {
    fn a_later_visit_resumes_the_run_where_it_was_left<R>() {
        let (store, mut player) = Player::<R>::started();
        player.play().unwrap();

        let later = Player::<R>::visit(&store);

        assert_ne!(later.record(), Some(R::fresh().record()));
        assert_eq!((later.record(), later.runs.is_unverified()), (player.record(), false));
    }

    fn finish_turns_the_saved_run_into_a_score_with_its_place<R>() {
        let (store, mut player) = Player::<R>::started();

        player.finish().unwrap();

        assert_eq!((stored_kinds(&store), player.record()), (vec![Kind::Score], None));
        assert_eq!(player.saves.place(R::MODE, player.runs.latest_score().unwrap()), Some(1));
    }

    fn a_score_keeps_a_replay_that_gives_its_points<R>() {
        let (_, mut player) = Player::<R>::started();

        player.finish().unwrap();

        let score = player.saves.best_scores(R::MODE)[0][0].1;
        let verdict = Recording::parse(score.replay.as_ref().unwrap().as_bytes()).unwrap().verdict();
        assert_eq!((verdict.score, verdict.is_verified), (Some(score.points), true));
        assert!(!score.has_older_rules() && !score.is_user_made);
    }

    fn start_finishes_the_run_that_was_on<R>() {
        let (store, mut player) = Player::<R>::started();

        player.start().unwrap();

        assert_eq!(stored_kinds(&store), [Kind::Run, Kind::Score]);
    }

    fn finish_in_two_tabs_enters_one_score<R>() {
        let (store, mut player) = Player::<R>::started();
        Player::<R>::visit(&store).finish().unwrap();

        player.finish().unwrap();

        assert_eq!(stored_kinds(&store), [Kind::Score]);
    }

    fn play_and_finish_of_a_run_that_went_on_elsewhere_take_it_up_and_write_nothing<R>() {
        for act in [Player::<R>::play, Player::<R>::finish, Player::<R>::start] {
            let (store, mut player) = Player::<R>::started();
            let mut other = Player::<R>::visit(&store);
            other.play().unwrap();
            let before = store.0.borrow().entries.clone();

            assert_eq!(act(&mut player), Err(WentOnElsewhere));

            assert_eq!(player.record(), other.record());
            assert_eq!(store.0.borrow().entries, before);
        }
    }

    fn play_of_a_run_that_ended_elsewhere_does_not_bring_it_back<R>() {
        let (store, mut player) = Player::<R>::started();
        Player::<R>::visit(&store).finish().unwrap();

        assert_eq!(player.play(), Err(WentOnElsewhere));

        assert_eq!((stored_kinds(&store), player.record()), (vec![Kind::Score], None));
    }

    fn a_save_that_no_longer_replays_opens_unverified_and_stays_as_it_was<R>() {
        let (store, _) = Player::<R>::started();
        edit_saved_run(&store, r#"rulesVersion\": 1"#, r#"rulesVersion\": 2"#);
        let before = store.0.borrow().entries.clone();

        let later = Player::<R>::visit(&store);

        assert!(later.runs.is_unverified());
        assert_eq!(store.0.borrow().entries, before);
    }

    fn a_save_that_cannot_be_read_is_kept_until_it_is_discarded<R>() {
        let (store, _) = Player::<R>::started();
        edit_saved_run(&store, r#"seed\": 19"#, r#"seed\": -1"#);

        let mut later = Player::<R>::visit(&store);
        assert!(later.runs.problem().unwrap().to_string().contains("seed"));
        assert_eq!(stored_kinds(&store), [Kind::Run]);

        later.runs.discard(&mut later.saves);
        assert_eq!((stored_kinds(&store), later.runs.problem()), (Vec::new(), None));
    }

    fn saving_a_run_leaves_the_workshops_content_alone<R>() {
        let (_, mut player) = Player::<R>::started();
        let before = player.page.state().session.library().revision(&Kind::CONTENT);

        player.play().unwrap();

        assert_eq!(player.page.state().session.library().revision(&Kind::CONTENT), before);
    }

    fn restoring_a_backup_brings_back_scores_and_runs<R>() {
        let (_, mut player) = Player::<R>::started();
        player.start().unwrap();
        let fresh = MemoryStore::default();

        let backup = player.backup();
        Player::<R>::visit(&fresh).restore(&backup);

        let later = Player::<R>::visit(&fresh);
        assert_eq!(later.saves.best_scores(R::MODE), player.saves.best_scores(R::MODE));
        assert_eq!(later.record(), player.record());
    }

    fn restoring_a_backup_of_a_run_that_has_since_gone_on_or_ended_adds_no_run<R>() {
        let (store, mut player) = Player::<R>::started();
        let backup = player.backup();

        player.play().unwrap();
        player.restore(&backup);
        assert_eq!(stored_kinds(&store), [Kind::Run]);

        player.finish().unwrap();
        player.restore(&backup);
        assert_eq!(stored_kinds(&store), [Kind::Score]);
    }
}

#[test]
fn giving_up_a_castle_run_in_a_duel_enters_its_score() {
    let (store, mut player) = Player::<CastleVisit>::started();
    player.play().unwrap();
    player.play().unwrap();
    assert!(player.runs.run().unwrap().run.duel.is_some());

    player.finish().unwrap();

    assert_eq!(stored_kinds(&store), [Kind::Score]);
}

#[test]
fn twelve_scores_leave_the_ten_best_of_that_mode() {
    let store = MemoryStore::default();
    let mut player = Player::<CastleVisit>::visit(&store);
    player.enter(Mode::Maze, 0);

    (1..=12).for_each(|points| player.enter(Mode::Castle, points));

    let later = Player::<CastleVisit>::visit(&store).saves;
    let points: Vec<u32> = later.best_scores(Mode::Castle)[0]
        .iter()
        .map(|entry| entry.1.points)
        .collect();
    assert_eq!(points, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(later.list(Kind::Score).len(), 11);
}

#[test]
fn scores_of_older_rules_are_kept_apart_whatever_is_scored_since() {
    let mut player = Player::<CastleVisit>::visit(&MemoryStore::default());
    let backup = include_str!("../../../../tests/samples/v1/backup-games.json");
    player.restore(backup);

    (100..112).for_each(|points| player.enter(Mode::Castle, points));

    let lists = player.saves.best_scores(Mode::Castle);
    let kinds = lists
        .iter()
        .map(|list| (list.len(), list[0].1.has_older_rules()));
    assert_eq!(Vec::from_iter(kinds), [(10, false), (1, true)]);
}

#[test]
fn saved_run_of_older_rules_goes_on_by_them_and_its_score_is_marked() {
    let record = include_str!("../../../../tests/samples/v1/maze-saved.json");
    let (mut race, is_verified) = MazeRace::resume(record).unwrap();
    assert!(is_verified);

    race.give_up();

    let score = race.score(0).unwrap();
    assert!(score.has_older_rules() && !score.is_user_made && score.points == race.run.points);
}

#[test]
fn starting_reads_no_score() {
    let store = MemoryStore::default();
    let mut player = Player::<CastleVisit>::visit(&store);
    player.enter(Mode::Castle, 5);

    let later = Session::start(Rc::new(store), "later");

    assert!(later.library().list(Kind::Score).is_empty());
}

#[test]
fn a_score_is_marked_only_for_gear_from_outside_the_catalogue() {
    let is_marked = |item: Item| {
        let mut hero = brenna();
        hero.equip(&item).unwrap();
        Score::new(Mode::Castle, &hero, 1, 1, 0).is_user_made
    };

    let forged = r#"{"name":"Common Axe","type":"sword","damage":900,"attackSpeed":1}"#;
    let built_in = content::catalogue()
        .iter()
        .find(|item| item.name() == "Common Axe")
        .unwrap();

    assert_eq!(
        [Item::parse(forged).unwrap(), built_in.clone()].map(is_marked),
        [true, false]
    );
}
