//! The games' reducer and the page's, joined by their messages, with no browser.

mod arena;
mod challenges;
mod crossing;
mod playing;
mod runs;

use std::rc::Rc;

use panoply_app::{
    character::Change, format::Kind, session::Session, storage::memory::MemoryStore,
};
use panoply_games::{Direction, castle::Move, replay::Recording};
use panoply_input::Json;
use yew::Reducible;

use super::{
    arena::{ArenaAction, Member, Opponent},
    castle::{AfterVisit, CastleAction, CastleScreen},
    input::GameInput,
    maze::{AfterRun, MazeAction, MazeScreen},
    state::{GamesAction, GamesState},
};
use crate::{
    bridge::{
        Errand,
        test_page::{TestPage, new_id},
    },
    route::{Page, Route},
    state::{Action, BridgeAction, Dialog, LibraryAction, ShellAction},
};

fn link_to(recording: &Recording) -> Route {
    Route::replay(&Json::parse_strict(&recording.to_json()).unwrap())
}

struct User {
    store: MemoryStore,
    page: TestPage,
    state: Rc<GamesState>,
}

impl User {
    fn on(page: Page) -> Self {
        Self::visit(&MemoryStore::default(), Route::Page(page))
    }

    fn visit(store: &MemoryStore, route: Route) -> Self {
        Self::load_games(store, TestPage::open(store, route))
    }

    fn load_games(store: &MemoryStore, page: TestPage) -> Self {
        let state = Rc::new(GamesState::new(page.connect(), &new_id()));
        state.client.report_start(crate::bridge::Module::Games);
        let mut user = Self {
            store: store.clone(),
            page,
            state,
        };
        user.does(GamesAction::Follow);
        user
    }

    fn does(&mut self, action: impl Into<GamesAction>) -> &GamesState {
        self.state = self.state.clone().reduce(action.into());
        &self.state
    }

    fn does_on_page(&mut self, action: impl Into<Action>) -> &GamesState {
        self.page.does(action);
        self.does(GamesAction::Follow)
    }

    fn reloads(&mut self) -> &GamesState {
        self.state.arena.save(&self.state.client);
        *self = Self::visit(&self.store, self.page.state().screen.shell.route.clone());
        &self.state
    }

    fn says_yes(&mut self) -> &GamesState {
        self.page.does(ShellAction::CloseDialog);
        let accepted = self.does_on_page(BridgeAction::Accept).accepted.clone();
        for action in accepted.unwrap().actions() {
            self.does(action.clone());
        }
        &self.state
    }

    fn question(&self) -> String {
        match &self.page.state().screen.shell.dialog {
            Some(Dialog::Question(question)) => question.text.to_string(),
            _ => panic!("nothing is asked"),
        }
    }

    fn is_asked(&self) -> bool {
        matches!(
            self.page.state().screen.shell.dialog,
            Some(Dialog::Question(_))
        )
    }
}
