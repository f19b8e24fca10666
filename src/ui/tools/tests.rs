//! The tools' copy of the session, beside a page that has no browser.

use std::rc::Rc;

use panoply_app::{
    character::Change,
    format::{Kind, Record},
    session::{HistoryDirection, RecordForm, RulesAtHand},
    storage::{Key, Store, memory::MemoryStore},
};
use panoply_classic::Item;
use yew::Reducible;

use super::state::{ToolsAction, ToolsState};
use crate::{
    bridge::{ToolDialog, ToolRequest, test_page::TestPage},
    route::{Page, Route},
    state::{Action, EditorAction, GameAction, LibraryAction, ShellAction},
};

struct User {
    page: TestPage,
    tools: Rc<ToolsState>,
}

impl User {
    fn on(page: Page, store: &MemoryStore) -> Self {
        let page = TestPage::open(store, Route::Page(page));
        let tools = Rc::new(ToolsState::new(page.connect(), None));
        let mut user = Self { page, tools };
        user.follows();
        user
    }

    fn does_on_page(&mut self, action: impl Into<Action>) {
        self.page.does(action);
        self.follows();
    }

    fn follows(&mut self) {
        self.tools = self.tools.clone().reduce(ToolsAction::Follow);
    }

    fn does(&mut self, action: impl Into<Action>) {
        let request = ToolRequest::of(action.into()).unwrap();
        self.tools = self.tools.clone().reduce(ToolsAction::Request(request));
    }

    fn own_items(&self) -> usize {
        self.tools.session.content().own_items.len()
    }
}

#[test]
fn a_form_is_saved_by_the_page_as_a_step_that_its_undo_takes_back() {
    let mut user = User::on(Page::Workshop, &MemoryStore::default());

    user.does(EditorAction::New(RecordForm::new_item()));
    assert!(matches!(user.tools.dialog, ToolDialog::Editor(_)));
    user.does(EditorAction::Save);

    assert!(user.tools.dialog == ToolDialog::None);
    assert_eq!(user.own_items(), 1);
    assert!(!user.page.state().session.has_unsaved());
    user.does_on_page(LibraryAction::Travel(HistoryDirection::Undo));
    assert_eq!(user.own_items(), 0);
}

#[test]
fn edits_in_the_builder_cross_only_once_the_planner_is_on_show() {
    let mut user = User::on(Page::Planner, &MemoryStore::default());
    user.does(ShellAction::Go(Page::Builder));

    user.does_on_page(Change::SetLevel(7));
    assert_eq!(user.tools.session.hero().level(), 1);
    user.does_on_page(ShellAction::Go(Page::Planner));

    assert_eq!(user.tools.session.hero().level(), 7);
}

#[test]
fn another_games_build_comes_with_its_ruleset() {
    let mut user = User::on(Page::Planner, &MemoryStore::default());

    user.does_on_page(GameAction::Switch("duskmarch".to_owned()));

    let session = &user.tools.session;
    assert_eq!(session.open_build(), user.page.state().session.open_build());
    assert_eq!(
        RulesAtHand::of(session).offered_items.unwrap().ruleset.id(),
        "duskmarch"
    );
}

#[test]
fn a_large_library_is_shown_only_once_it_has_crossed_whole() {
    let store = MemoryStore::default();
    let sword = Item::parse(r#"{"name":"Dawn","type":"sword","damage":9,"attackSpeed":1}"#);
    let save = format!(
        r#"{{"version":1,"item":{}}}"#,
        Record::Item(sword.unwrap()).to_json()
    );
    for at in 0..1_200 {
        let key = Key::new(Kind::Item, &at.to_string());
        store.set(key.as_str(), &save).unwrap();
    }

    let mut user = User::on(Page::Workshop, &store);
    assert!(user.tools.is_arriving);
    assert_eq!(user.own_items(), 0);
    while user.tools.parts_crossed > 0 {
        user.follows();
    }

    assert!(!user.tools.is_arriving);
    assert_eq!(user.own_items(), 1_200);
}
