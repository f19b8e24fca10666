//! Everything that the page shows. Each page's part outlives a visit to another page.

use std::{cell::Cell, sync::Arc};

use wasm_bindgen::JsValue;

use super::{
    Route, arena, browser, builder::Builder, builds, castle, game::Held, import::ImportBox, maze,
    planner::Planner, replays, simulator::Simulator, workshop,
};
use crate::{
    hero::{BySlot, Edit, Hero},
    session::Session,
    storage::{BrowserStore, Key},
};

const NOTICE_MILLISECONDS: f64 = 7_000.0;

pub struct State {
    pub session: Session,
    pub route: Route,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub builder: Builder,
    pub builds: builds::Shelf,
    pub planner: Planner,
    pub arena: arena::Arena,
    pub simulator: Simulator,
    pub castle: castle::Castle,
    pub workshop: workshop::Bench,
    /// Made on the first visit, so that the builder starts without its code.
    pub maze: Option<Box<maze::Page>>,
    pub held: Held,
    pub is_sound_on: bool,
    /// How many set-aside saves the user has already been told of.
    pub set_aside_seen: usize,
    /// The selector of what to focus once the page is drawn.
    pub focus: Cell<Option<&'static str>>,
    /// The open hero after the last update, by which the next one notices an edit.
    last_hero: Arc<Hero>,
    last_key: Key,
    has_asked_to_persist: bool,
}

pub enum Dialog {
    Import(ImportBox),
    Share(String),
    /// Text that the browser would not let the page put on the clipboard.
    CopyByHand(String),
    Shortcuts,
    BestGear,
    Worth,
    Rename(Key, String),
    Discard(Key),
    Editor(workshop::Editor),
}

/// A word on what just happened.
pub struct Notice {
    pub text: String,
    pub action: Option<(&'static str, Action)>,
    pub expires: f64,
    /// Whether it was raised by the dialog that is open. No other notice shows in a dialog.
    pub is_of_dialog: bool,
}

type Action = fn(&mut State);

impl State {
    pub fn start() -> Self {
        let session = Session::start(Box::new(BrowserStore::new()), browser::random_id());
        let mut state = Self {
            last_hero: session.hero().clone(),
            last_key: session.open_key().clone(),
            session,
            route: Route::Builder,
            dialog: None,
            notice: None,
            builder: Builder::default(),
            builds: builds::Shelf::default(),
            planner: Planner::default(),
            workshop: workshop::Bench::default(),
            arena: arena::Arena::default(),
            simulator: Simulator::default(),
            maze: None,
            held: Held::default(),
            is_sound_on: false,
            castle: castle::Castle::default(),
            set_aside_seen: 0,
            focus: Cell::new(None),
            has_asked_to_persist: false,
        };
        state.arrive(Route::current());
        state.focus.set(None);
        state
    }

    pub fn hero(&self) -> &Arc<Hero> {
        self.session.hero()
    }

    /// Shows the page that the address now names.
    pub fn arrive(&mut self, route: Route) {
        if route == self.route {
            return;
        }
        if self.maze.is_some() {
            maze::pause(self);
        }
        match &route {
            Route::Builder | Route::Unknown(_) | Route::Shared(_) => {}
            Route::Replay(Ok(replay)) => replays::open(self, &replay.0),
            Route::Castle => castle::arrive(self),
            Route::Maze => maze::open(self),
            _ => self.session.load_builds(),
        }
        self.notice = None;
        self.close_dialog();
        self.focus.set(Some("h1"));
        self.route = route;
    }

    pub fn go(&mut self, route: Route) {
        // Setting the hash would do, but the browser then takes the focus away a moment later.
        if route != self.route
            && let Ok(history) = browser::window().history()
        {
            let _ = history.push_state_with_url(&JsValue::NULL, "", Some(route.hash()));
        }
        self.arrive(route);
    }

    /// Adds a build to the library and shows it in the builder.
    pub fn create(&mut self, hero: Hero) {
        self.session.create(hero);
        self.go(Route::Builder);
    }

    /// Makes the open build this hero, as one step that can be undone.
    pub fn become_hero(&mut self, hero: Hero, notice: String) {
        if self.session.edit(Edit::Become(Box::new(hero))).is_ok() {
            self.last_hero = self.hero().clone();
            self.builder.refused = None;
            self.suggest(notice, "Take it back", |state| state.session.undo());
        }
    }

    pub fn delete(&mut self, keys: &[Key]) {
        self.session.delete(keys);
        self.focus.set(Some(".notice:last-child button"));
    }

    /// A form that was typed in can be had back.
    pub fn close_dialog(&mut self) {
        if let Some(Dialog::Editor(editor)) = self.dialog.take()
            && editor.is_touched
        {
            self.workshop.closed = Some(editor);
            self.offer("The form was closed unsaved.".to_owned(), "Reopen it", |state| {
                state.dialog = state.workshop.closed.take().map(Dialog::Editor);
            });
        }
    }

    pub fn say(&mut self, text: String) {
        let expires = js_sys::Date::now() + NOTICE_MILLISECONDS;
        self.notice =
            Some(Notice { text, action: None, expires, is_of_dialog: self.dialog.is_some() });
    }

    /// A notice with a button, which passes like any other.
    pub fn suggest(&mut self, text: String, label: &'static str, action: Action) {
        self.say(text);
        if let Some(notice) = &mut self.notice {
            notice.action = Some((label, action));
        }
    }

    /// Tells of a change to saved builds, and puts the focus on the way to take it back.
    pub fn offer_undo(&mut self, text: String, action: Action) {
        self.last_hero = self.hero().clone();
        self.offer(text, "Take it back", action);
        self.focus.set(Some(".notice button"));
    }

    fn offer(&mut self, text: String, label: &'static str, action: Action) {
        self.suggest(text, label, action);
        if let Some(notice) = &mut self.notice {
            notice.expires = f64::INFINITY;
        }
    }

    /// Drops what spoke of a hero that has since changed. Runs after every update.
    pub fn tidy(&mut self) {
        if let Some(notice) = &mut self.notice {
            notice.is_of_dialog &= self.dialog.is_some();
        }
        if self.last_key != *self.session.open_key() {
            self.last_key = self.session.open_key().clone();
            self.planner.constraints.locked = BySlot::default();
            self.builder.brought_class = None;
        }
        if !Arc::ptr_eq(&self.last_hero, self.session.hero()) {
            self.last_hero = self.hero().clone();
            self.builder.refused = None;
            self.notice.take_if(|notice| notice.action.is_some());
            // Some browsers ask the user, so this waits until there is something to keep.
            if !std::mem::replace(&mut self.has_asked_to_persist, true) {
                browser::persist(None);
            }
        }
    }
}
