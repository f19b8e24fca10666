//! What passes between the page and the games, and what happens while the games are missing.

use panoply_app::{
    format::{Import, Record},
    storage::OnChange,
};
use panoply_games::Mode;
use panoply_input::words::Keyword;

use super::*;
use crate::bridge::Module;
use crate::state::{ImportAction, LoadFailure, ModuleStatus};

const CASTLE_REPLAY: &str = include_str!("../../../../tests/samples/v1/castle-replay.json");

fn import(text: &str) -> ImportAction {
    ImportAction::Receive(Import::read(text.as_bytes()))
}

fn import_problem(page: &TestPage) -> String {
    match &page.state().screen.shell.dialog {
        Some(Dialog::Import(import)) => import.problem.clone().unwrap(),
        _ => panic!("the import box is closed"),
    }
}

fn builder_without_games() -> (MemoryStore, TestPage) {
    let store = MemoryStore::default();
    let page = TestPage::open(&store, Route::Page(Page::Builder));
    (store, page)
}

#[test]
fn a_dialog_and_a_change_of_page_each_pause_the_maze() {
    for action in [
        Action::from(Dialog::Shortcuts),
        ShellAction::Go(Page::Builds).into(),
    ] {
        let mut user = User::on(Page::Maze);
        user.does(MazeAction::End(AfterRun::Start { seed: 1 }));
        user.does(MazeAction::Input(GameInput::Press(Direction::Right)));
        user.does(MazeAction::Frame {
            microseconds: 100_000,
        });

        user.does_on_page(action);
        let state = user.does(MazeAction::Frame {
            microseconds: 100_000,
        });

        let race = state.maze.runs.run().unwrap();
        assert_eq!((race.is_paused, race.run.ticks), (true, 6));
    }
}

#[test]
fn entering_the_castle_with_a_run_saved_shows_the_menu_and_ends_nothing() {
    let enter = |seed| BridgeAction::Play(Page::Castle, Errand::EnterCastle { seed });
    let mut user = User::on(Page::Builder);
    user.does_on_page(enter(1));
    user.does(CastleAction::Make(Move::Enter(0)));
    user.does(GamesAction::Go(Page::Builder));

    assert!(user.does_on_page(enter(2)).castle.screen == CastleScreen::Menu);
    let state = user.does(CastleAction::Continue);

    assert_eq!(state.castle.visit().unwrap().run.moves, [Move::Enter(0)]);
    assert!(state.saves.list(Kind::Score).is_empty());
}

#[test]
fn with_the_store_full_an_edit_reaches_the_games_and_their_run_reaches_the_page() {
    let mut user = User::on(Page::Builder);
    user.store.0.borrow_mut().quota = Some(0);
    user.does_on_page(Change::SetLevel(7));

    user.does_on_page(BridgeAction::Play(
        Page::Castle,
        Errand::EnterCastle { seed: 19 },
    ));
    let state = user.does(CastleAction::Make(Move::Enter(0)));

    let shown = state.saves.latest_run(Mode::Castle).unwrap();
    assert_eq!(state.castle.visit().unwrap().run.setup.hero.level(), 7);
    let page = user.page.state();
    assert!(
        page.session
            .library()
            .unsaved()
            .any(|entry| *entry.record() == Record::Run(shown.clone()))
    );
    assert!(user.store.0.borrow().entries.is_empty());
}

#[test]
fn a_record_crosses_once_and_again_only_when_it_changes() {
    let page = TestPage::open(&MemoryStore::default(), Route::Page(Page::Arena));
    page.does(Change::LevelUp);
    let client = page.connect();
    let changes = || {
        let news = client.record_news();
        let deleted = news
            .writes
            .iter()
            .filter(|(_, version)| version.is_none())
            .count();
        (news.writes.len() - deleted, deleted)
    };
    assert_eq!([changes(), changes()], [(1, 0), (0, 0)]);

    page.does(Change::LevelUp);
    assert_eq!(changes(), (1, 0));

    page.does(LibraryAction::Delete(vec![
        page.state().session.open_key().clone(),
    ]));
    assert_eq!(changes(), (0, 1));
}

#[test]
fn a_large_library_crosses_in_parts_and_the_fight_waits_for_the_last() {
    let rows: String = (0..1_200)
        .map(|at| format!("Sword {at},sword,5,1\n"))
        .collect();
    let mut user = User::on(Page::Builder);
    user.does_on_page(import(&format!("name,type,damage,speed\n{rows}")));
    user.does_on_page(ImportAction::Take(OnChange::KeepBoth));
    let progress = |state: &GamesState| {
        (
            state.saves.content().own_items.len(),
            state.arena.fight.is_some(),
        )
    };

    let first = progress(user.does_on_page(BridgeAction::Play(
        Page::Arena,
        Errand::TryInArena { seed: 5 },
    )));
    let second = progress(user.does(GamesAction::Follow));
    let third = progress(user.does(GamesAction::Follow));

    assert_eq!(
        [first, second, third],
        [(0, false), (0, false), (1_200, true)]
    );
    assert_eq!(user.state.surroundings.parts_crossed, 0);
}

#[test]
fn an_errand_outlasts_a_failed_download_and_is_run_once_the_games_load() {
    let (store, page) = builder_without_games();
    page.does(BridgeAction::Play(
        Page::Arena,
        Errand::TryInArena { seed: 5 },
    ));
    page.does(BridgeAction::Fail(Module::Games));
    assert_eq!(
        page.state().screen.bridge.games,
        ModuleStatus::Failed(LoadFailure::Download)
    );

    page.does(BridgeAction::TryAgain);
    let user = User::load_games(&store, page);

    assert_eq!(
        user.state
            .arena
            .fight
            .as_ref()
            .unwrap()
            .playthrough
            .fight
            .seed,
        5
    );
}

#[test]
fn leaving_while_the_games_load_drops_the_errand() {
    let (store, page) = builder_without_games();
    page.does(BridgeAction::Play(
        Page::Arena,
        Errand::TryInArena { seed: 5 },
    ));

    page.does(ShellAction::Go(Page::Builds));
    let user = User::load_games(&store, page);

    assert!(user.state.arena.fight.is_none());
    assert_eq!(user.state.surroundings.page, Some(Page::Builds));
}

#[test]
fn an_imported_replay_opens_on_its_page_once_the_games_load() {
    let (store, page) = builder_without_games();
    page.does(ImportAction::Open);
    page.does(import(CASTLE_REPLAY));

    let user = User::load_games(&store, page);

    assert!(matches!(user.state.castle.screen, CastleScreen::Replay(_)));
    let shell = &user.page.state().screen.shell;
    assert!(shell.route.page() == Some(Page::Castle) && shell.dialog.is_none());
}

#[test]
fn closing_the_import_box_while_the_games_load_drops_the_replay() {
    let (store, page) = builder_without_games();
    page.does(ImportAction::Open);
    page.does(import(CASTLE_REPLAY));

    page.does(ShellAction::CloseDialog);
    let user = User::load_games(&store, page);

    assert_eq!(user.state.surroundings.page, Some(Page::Builder));
}

#[test]
fn importing_a_replay_when_the_games_do_not_load_says_so_in_the_box() {
    let (_, page) = builder_without_games();
    page.does(import(CASTLE_REPLAY));

    page.does(BridgeAction::Fail(Module::Games));

    assert!(import_problem(&page).starts_with("The games did not load."));
}

#[test]
fn a_faulty_replay_is_refused_where_it_was_given() {
    let faulty = CASTLE_REPLAY.replacen(r#""seed""#, r#""weed""#, 1);
    let mut user = User::on(Page::Builds);

    user.does_on_page(import(&faulty));
    assert!(import_problem(&user.page).contains("seed"));
    assert_eq!(user.state.surroundings.page.map(Page::id), Some("builds"));

    user.does_on_page(ShellAction::Arrive(Route::replay(
        &Json::parse(&faulty).unwrap(),
    )));
    let route = &user.page.state().screen.shell.route;
    assert!(matches!(route, Route::BrokenLink(problem) if problem.to_string().contains("seed")));
}
