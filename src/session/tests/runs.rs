//! The life of a run, which is the same in the castle and the maze.

use super::*;
use crate::{
    castle::{self, Move},
    format::Recording,
    game::{Direction, Mode, Score},
    hero::Keyword,
    maze,
    session::runs::{Playable, WentOnElsewhere},
};

trait Sample: Playable {
    fn fresh() -> Self;
    /// Something that a player does, and that must not be lost.
    fn progress(&mut self);
}

impl Sample for CastleVisit {
    fn fresh() -> Self {
        let setup = castle::Setup::new(
            &named("Brenna"),
            crate::format::castle::built_in().clone(),
            &[],
            19,
        );
        Self::new(castle::Run::new(Arc::new(setup)))
    }

    fn progress(&mut self) {
        self.make(if self.run.moves.is_empty() { Move::Enter(0) } else { Move::Fight });
    }
}

impl Sample for MazeRace {
    fn fresh() -> Self {
        let (hero, rules) = (Arc::new(named("Brenna")), content::maze_rules());
        let mut race = Self::new(maze::Run::new(maze::Setup { hero, rules, seed: 19 }), None);
        // A run with no step has no score.
        Direction::ALL.iter().for_each(|way| race.play_frame(250_000, Some(*way)));
        race.is_paused = true;
        race
    }

    fn progress(&mut self) {
        self.play_frame(250_000, None);
        self.is_paused ^= true;
    }
}

struct Player<R> {
    tab: Tab,
    runs: RunKeeper<R>,
}

impl<R: Sample> Player<R> {
    fn visit(store: &MemoryStore, id: &str) -> Self {
        let (mut tab, mut runs) = (open_tab(store, id), RunKeeper::default());
        tab.act(|session| runs.resume(session));
        Self { tab, runs }
    }

    fn started() -> (MemoryStore, Self) {
        let store = MemoryStore::default();
        let mut player = Self::visit(&store, "a");
        player.start().unwrap();
        (store, player)
    }

    fn start(&mut self) -> Result<(), WentOnElsewhere> {
        self.tab.act(|session| self.runs.start(session, R::fresh()))
    }

    fn play(&mut self) -> Result<(), WentOnElsewhere> {
        self.tab.act(|session| self.runs.play(session, R::progress))
    }

    fn finish(&mut self) -> Result<(), WentOnElsewhere> {
        self.tab.act(|session| self.runs.finish(session))
    }

    fn record(&self) -> Option<String> {
        self.runs.run().map(|run| run.record())
    }
}

fn stored_kinds(store: &MemoryStore) -> Vec<Kind> {
    store.0.borrow().entries.keys().map(|key| Key::parse(key).unwrap().kind()).collect()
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

        let later = Player::<R>::visit(&store, "later");

        assert_ne!(later.record(), Some(R::fresh().record()));
        assert_eq!((later.record(), later.runs.is_unverified()), (player.record(), false));
    }

    fn finish_turns_the_saved_run_into_a_score_with_its_place<R>() {
        let (store, mut player) = Player::<R>::started();

        player.finish().unwrap();

        assert_eq!((stored_kinds(&store), player.record()), (vec![Kind::Score], None));
        assert_eq!(player.tab.place(R::MODE, player.runs.latest_score().unwrap()), Some(1));
    }

    fn a_score_keeps_a_replay_that_gives_its_points<R>() {
        let (_, mut player) = Player::<R>::started();

        player.finish().unwrap();

        let score = player.tab.best_scores(R::MODE)[0][0].1;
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
        Player::<R>::visit(&store, "b").finish().unwrap();

        player.finish().unwrap();

        assert_eq!(stored_kinds(&store), [Kind::Score]);
    }

    fn play_and_finish_of_a_run_that_went_on_elsewhere_take_it_up_and_write_nothing<R>() {
        for act in [Player::<R>::play, Player::<R>::finish, Player::<R>::start] {
            let (store, mut player) = Player::<R>::started();
            let mut other = Player::<R>::visit(&store, "b");
            other.play().unwrap();
            let before = store.0.borrow().entries.clone();

            assert_eq!(act(&mut player), Err(WentOnElsewhere));

            assert_eq!(player.record(), other.record());
            assert_eq!(store.0.borrow().entries, before);
        }
    }

    fn play_of_a_run_that_ended_elsewhere_does_not_bring_it_back<R>() {
        let (store, mut player) = Player::<R>::started();
        Player::<R>::visit(&store, "b").finish().unwrap();

        assert_eq!(player.play(), Err(WentOnElsewhere));

        assert_eq!((stored_kinds(&store), player.record()), (vec![Kind::Score], None));
    }

    fn a_save_that_no_longer_replays_opens_unverified_and_stays_as_it_was<R>() {
        let (store, _) = Player::<R>::started();
        edit_saved_run(&store, r#"rulesVersion\": 1"#, r#"rulesVersion\": 2"#);
        let before = store.0.borrow().entries.clone();

        let later = Player::<R>::visit(&store, "later");

        assert!(later.runs.is_unverified());
        assert_eq!(store.0.borrow().entries, before);
    }

    fn a_save_that_cannot_be_read_is_kept_until_it_is_discarded<R>() {
        let (store, _) = Player::<R>::started();
        edit_saved_run(&store, r#"seed\": 19"#, r#"seed\": -1"#);

        let mut later = Player::<R>::visit(&store, "later");
        assert!(later.runs.problem().unwrap().to_string().contains("seed"));
        assert_eq!(stored_kinds(&store), [Kind::Run]);

        later.tab.act(|session| later.runs.discard(session));
        assert_eq!((stored_kinds(&store), later.runs.problem()), (Vec::new(), None));
    }

    fn saving_a_run_leaves_the_workshops_content_alone<R>() {
        let (_, mut player) = Player::<R>::started();
        let before = player.tab.library().revision(&Kind::CONTENT);

        player.play().unwrap();

        assert_eq!(player.tab.library().revision(&Kind::CONTENT), before);
    }

    fn restoring_a_backup_brings_back_scores_and_runs<R>() {
        let (_, mut player) = Player::<R>::started();
        player.start().unwrap();
        let fresh = MemoryStore::default();

        let backup = bundle(&player.tab.library().backup(&[]));
        open_tab(&fresh, "fresh").merge(&backup, OnChange::KeepBoth);

        let later = Player::<R>::visit(&fresh, "later");
        assert_eq!(later.tab.best_scores(R::MODE), player.tab.best_scores(R::MODE));
        assert_eq!(later.record(), player.record());
    }

    fn restoring_a_backup_of_a_run_that_has_since_gone_on_or_ended_adds_no_run<R>() {
        let (store, mut player) = Player::<R>::started();
        let backup = bundle(&player.tab.library().backup(&[]));

        player.play().unwrap();
        player.tab.merge(&backup, OnChange::KeepBoth);
        assert_eq!(stored_kinds(&store), [Kind::Run]);

        player.finish().unwrap();
        player.tab.merge(&backup, OnChange::KeepBoth);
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

fn enter(tab: &mut Tab, mode: Mode, points: u32) {
    let key = Key::new(Kind::Score, &points.to_string());
    tab.act(|session| session.enter_score(&key, Score::new(mode, &named("Brenna"), 1, points, 0)));
}

#[test]
fn twelve_scores_leave_the_ten_best_of_that_mode() {
    let (store, mut tab) = with_build("Brenna");
    enter(&mut tab, Mode::Maze, 0);

    (1..=12).for_each(|points| enter(&mut tab, Mode::Castle, points));

    let later = Player::<CastleVisit>::visit(&store, "later").tab;
    let points: Vec<u32> =
        later.best_scores(Mode::Castle)[0].iter().map(|it| it.1.points).collect();
    assert_eq!(points, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(later.library().list(Kind::Score).len(), 11);
}

#[test]
fn scores_of_older_rules_are_kept_apart_whatever_is_scored_since() {
    let (_, mut tab) = with_build("Brenna");
    let backup = include_str!("../../../tests/samples/v1/backup-games.json");
    tab.merge(&bundle(backup), OnChange::KeepBoth);

    (100..112).for_each(|points| enter(&mut tab, Mode::Castle, points));

    let lists = tab.best_scores(Mode::Castle);
    let kinds = lists.iter().map(|list| (list.len(), list[0].1.has_older_rules()));
    assert_eq!(Vec::from_iter(kinds), [(10, false), (1, true)]);
}

#[test]
fn saved_run_of_older_rules_goes_on_by_them_and_its_score_is_marked() {
    let record = include_str!("../../../tests/samples/v1/maze-saved.json");
    let (mut race, is_verified) = MazeRace::resume(record).unwrap();
    assert!(is_verified);

    race.give_up();

    let score = race.score(0).unwrap();
    assert!(score.has_older_rules() && !score.is_user_made && score.points == race.run.points);
}

#[test]
fn starting_reads_no_score() {
    let (store, mut tab) = with_build("Brenna");
    enter(&mut tab, Mode::Castle, 5);

    let later = open_tab(&store, "later");

    assert!(later.library().list(Kind::Score).is_empty());
}

#[test]
fn a_score_is_marked_only_for_gear_from_outside_the_catalogue() {
    let is_marked = |item: Item| {
        let mut hero = named("Brenna");
        hero.equip(&item).unwrap();
        Score::new(Mode::Castle, &hero, 1, 1, 0).is_user_made
    };

    assert_eq!([sword("Common Axe", 900), item("Common Axe")].map(is_marked), [true, false]);
}
