//! Which page and which dialog are on show.

use std::sync::Arc;

use yew::AttrValue;

use super::{AppState, Editor, Focus, ImportState, Notice, Question, Shared, notice::Offer};
use crate::{
    format::{Record, Recording},
    game::Sound,
    ruleset::Ruleset,
    storage::Key,
    ui::route::{Page, Route},
};

#[derive(Clone)]
pub struct ShellState {
    pub route: Route,
    pub dialog: Option<Dialog>,
    pub notice: Option<Shared<Notice>>,
    pub is_sound_on: bool,
}

impl Default for ShellState {
    fn default() -> Self {
        Self { route: Route::Page(Page::Builder), dialog: None, notice: None, is_sound_on: false }
    }
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Import(ImportState),
    Share(Shared<Share>),
    /// Text that the browser would not let the page put on the clipboard.
    CopyByHand(AttrValue),
    Shortcuts,
    BestGear,
    PointWorth,
    Rename(Key, Record),
    /// Those that fit the item in this slot.
    Mods(usize),
    OwnItems,
    Publish {
        ruleset: Arc<Ruleset>,
        is_draft: bool,
    },
    Question(Shared<Question>),
    Editor(Shared<Editor>),
}

/// A link, and the same as a file for where the link is too long.
pub struct Share {
    pub link: AttrValue,
    pub file_name: String,
    pub json: String,
}

#[derive(Clone)]
pub enum ShellAction {
    /// The address has changed.
    Arrive(Route),
    Go(Page),
    /// Opens a replay on the page of its game.
    Watch(Recording),
    CloseDialog,
    Say(String),
    DismissNotice,
    /// One of the notice's offers.
    TakeOffer(usize),
    ToggleSound,
}

impl AppState {
    pub(super) fn reduce_shell(&mut self, action: ShellAction) {
        match action {
            ShellAction::Arrive(route) => self.arrive(route),
            ShellAction::Go(page) => self.go(page),
            ShellAction::Watch(Recording::Maze(replay)) => self.watch_maze(&replay),
            ShellAction::Watch(recording) => self.watch(&recording),
            ShellAction::CloseDialog => self.close_dialog(),
            ShellAction::Say(text) => self.say(text),
            ShellAction::DismissNotice => self.shell.notice = None,
            ShellAction::TakeOffer(at) => self.take_offer(at),
            ShellAction::ToggleSound => {
                self.shell.is_sound_on ^= true;
                self.play(Sound::Coin);
            }
        }
    }

    pub(super) fn go(&mut self, page: Page) {
        self.arrive(Route::Page(page));
    }

    pub(super) fn arrive(&mut self, route: Route) {
        if route == self.shell.route {
            return;
        }
        self.shell.notice = None;
        self.close_dialog();
        self.pause_maze();
        if route.page().is_some_and(Page::is_game) {
            self.session.recall_hero();
        }
        if route.page() == Some(Page::Workshop) {
            self.session.load_drafts();
        }
        match &route {
            Route::Replay(recording) if self.asks_before_watching(recording) => {}
            Route::Replay(recording) => self.load_replay(recording),
            Route::Page(Page::Castle) => self.open_castle(),
            Route::Page(Page::Maze) => self.open_maze(),
            // The builder starts as quickly with any number of builds, since it reads only one.
            Route::Page(page) if *page != Page::Builder => self.session.load_builds(),
            _ => {}
        }
        self.shell.route = route;
        if self.shell.dialog.is_none() {
            self.focus(Focus::Heading);
        }
    }

    /// A maze's record is first offered as a challenge.
    pub(super) fn watch(&mut self, recording: &Recording) {
        if self.asks_before_watching(recording) {
            return;
        }
        self.go(Page::of(recording));
        self.load_replay(recording);
        self.focus(Focus::Heading);
    }

    fn load_replay(&mut self, recording: &Recording) {
        match recording {
            Recording::Arena(replay) => self.watch_fight(replay.clone()),
            Recording::Castle(replay) => self.watch_castle(replay.clone()),
            Recording::Maze(replay) => self.offer_challenge(replay),
        }
    }

    /// Nothing races on behind a dialog.
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.pause_maze();
        self.shell.dialog = Some(dialog);
    }

    /// A form that was typed in can be had back.
    pub(super) fn close_dialog(&mut self) {
        let dialog = self.shell.dialog.take();
        if let Some(notice) = &mut self.shell.notice {
            notice.is_of_dialog = false;
        }
        if let Some(Dialog::Editor(editor)) = dialog
            && editor.is_touched
        {
            self.offer("The form was closed unsaved.".to_owned(), vec![Offer::ReopenForm(editor)]);
        }
    }
}
