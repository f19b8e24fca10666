//! The page with no browser, for the tests of the modules that talk to it. It saves after each action.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering},
};

use panoply_app::{session::Session, storage::memory::MemoryStore};
use yew::Reducible;

use super::{Feed, PageClient, wire};
use crate::{
    route::Route,
    state::{Action, AppState, LibraryAction, Shared},
};

#[derive(Clone)]
pub struct TestPage(Rc<RefCell<Rc<AppState>>>);

impl TestPage {
    pub fn open(store: &MemoryStore, route: Route) -> Self {
        let session = Session::start(Rc::new(store.clone()), &new_id());
        Self(Rc::new(RefCell::new(Rc::new(AppState::new(
            session, route,
        )))))
    }

    pub fn state(&self) -> Rc<AppState> {
        self.0.borrow().clone()
    }

    pub fn does(&self, action: impl Into<Action>) {
        let state = self.state().reduce(action.into());
        let mut session = state.session.clone();
        session.save();
        self.0
            .replace(state.reduce(LibraryAction::Worked(session).into()));
    }

    pub fn connect(&self) -> Shared<PageClient> {
        let page = self.clone();
        let feed = RefCell::new(Feed::default());
        Shared::new(PageClient::new(move |bytes| {
            let message = wire::read(bytes).unwrap();
            let carry_out = |action| page.does(action);
            feed.borrow_mut().answer(&page.state(), message, carry_out)
        }))
    }
}

pub fn new_id() -> String {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    format!("tab{}", MADE.fetch_add(1, Ordering::Relaxed))
}
