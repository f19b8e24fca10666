//! Which page and which dialog are on show.

use std::sync::Arc;

use panoply_app::{
    format::{Record, file_name},
    storage::Key,
};
use panoply_rules::Ruleset;
use serde::{Deserialize, Serialize};
use yew::AttrValue;

use super::{AppState, Editor, Focus, ImportState, Notice, Question, Shared, notice::NoticeOffer};
use crate::{
    browser,
    route::{Page, Route},
};

#[derive(Clone)]
pub struct ShellState {
    pub route: Route,
    pub dialog: Option<Dialog>,
    pub notice: Option<Shared<Notice>>,
}

impl Default for ShellState {
    fn default() -> Self {
        Self {
            route: Route::Page(Page::Builder),
            dialog: None,
            notice: None,
        }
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
#[derive(Clone, Serialize, Deserialize)]
pub struct Share {
    pub link: String,
    pub file_name: String,
    pub json: String,
}

impl Share {
    /// A link to this page.
    pub fn new(prefix: &str, code: &str, title: &str, json: String) -> Self {
        let address = browser::window().location().href().unwrap_or_default();
        let page = address.split(['#', '?']).next().unwrap_or_default();
        Self {
            link: [page, prefix, code].concat(),
            file_name: file_name(title, "json"),
            json,
        }
    }
}

#[derive(Clone)]
pub enum ShellAction {
    /// The address has changed.
    Arrive(Route),
    Go(Page),
    CloseDialog,
    Say(String),
    DismissNotice,
    /// One of the notice's offers.
    TakeOffer(usize),
}

impl AppState {
    pub(super) fn reduce_shell(&mut self, action: ShellAction) {
        match action {
            ShellAction::Arrive(route) => self.arrive(route),
            ShellAction::Go(page) => self.go(page),
            ShellAction::CloseDialog => self.close_dialog(),
            ShellAction::Say(text) => self.say(text),
            ShellAction::DismissNotice => self.shell.notice = None,
            ShellAction::TakeOffer(at) => self.take_offer(at),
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
        self.bridge.errand = None;
        if route.is_game() {
            self.bridge.forget_failure();
            self.session.recall_hero();
        }
        if route.page() == Some(Page::Workshop) {
            self.session.load_drafts();
        }
        match route.page() {
            Some(Page::Castle | Page::Maze) => self.session.load_progress(),
            // The builder starts as quickly with any number of builds, since it reads only one.
            Some(Page::Builder) | None => {}
            Some(_) => self.session.load_builds(),
        }
        self.shell.route = route;
        if self.shell.dialog.is_none() {
            self.focus(Focus::Heading);
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.drop_replay_import();
        self.shell.dialog = Some(dialog);
    }

    /// A form that was typed in can be had back.
    pub(super) fn close_dialog(&mut self) {
        self.drop_replay_import();
        let dialog = self.shell.dialog.take();
        if let Some(notice) = &mut self.shell.notice {
            notice.is_of_dialog = false;
        }
        if let Some(Dialog::Editor(editor)) = dialog
            && editor.is_touched
        {
            self.offer(
                "The form was closed unsaved.".to_owned(),
                vec![NoticeOffer::ReopenForm(editor)],
            );
        }
    }
}
