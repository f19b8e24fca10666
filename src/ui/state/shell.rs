//! Which page and which dialog are on show.

use std::sync::Arc;

use panoply_app::{
    format::{Record, file_name},
    session::Session,
    storage::Key,
};
use panoply_rules::{Ruleset, Source};
use serde::{Deserialize, Serialize};
use yew::AttrValue;

use super::{
    Editor, Focus, ImportState, Notice, Question, Screen, Shared,
    notice::{NoticeOffer, take_offer},
};
use crate::{
    bridge::Module,
    browser,
    route::{Page, Route},
};

#[derive(Clone)]
pub struct ShellState {
    pub route: Route,
    pub dialog: Option<Dialog>,
    pub notice: Option<Shared<Notice>>,
}

impl ShellState {
    pub fn needs_tools(&self) -> bool {
        self.route.page().and_then(Page::module) == Some(Module::Tools)
            || self.dialog.as_ref().is_some_and(Dialog::needs_tools)
    }
}

impl Dialog {
    /// Whether the tools' module draws it.
    pub fn needs_tools(&self) -> bool {
        match self {
            Self::Import(import) => import.needs_tools(),
            other => matches!(
                other,
                Self::Editor(_)
                    | Self::PointWorth
                    | Self::Publish { .. }
                    | Self::Inventory
                    | Self::OwnOption(..)
            ),
        }
    }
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
    Inventory,
    /// For the choice at this position: a new one, or a change to this one.
    OwnOption(usize, Option<Arc<Source>>),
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

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: ShellAction) {
    match action {
        ShellAction::Arrive(route) => arrive(session, screen, route),
        ShellAction::Go(page) => go(session, screen, page),
        ShellAction::CloseDialog => screen.close_dialog(),
        ShellAction::Say(text) => screen.say(text),
        ShellAction::DismissNotice => screen.shell.notice = None,
        ShellAction::TakeOffer(at) => take_offer(session, screen, at),
    }
}

pub(super) fn go(session: &mut Shared<Session>, screen: &mut Screen, page: Page) {
    arrive(session, screen, Route::Page(page));
}

pub(super) fn arrive(session: &mut Shared<Session>, screen: &mut Screen, route: Route) {
    if route == screen.shell.route {
        return;
    }
    screen.shell.notice = None;
    screen.close_dialog();
    screen.bridge.errand = None;
    screen.bridge.forget_failures();
    screen.bridge.is_editing_fighter = false;
    if route.is_game() {
        session.games_mut().recall_hero();
    }
    if route.page() == Some(Page::Workshop) {
        session.drafts_mut().load();
    }
    match route.page() {
        Some(Page::Castle | Page::Maze) => session.progress_mut().load(),
        // The builder starts as quickly with any number of builds, since it reads only one.
        Some(Page::Builder) | None => {}
        Some(_) => session.records_mut().load_builds(),
    }
    screen.shell.route = route;
    if screen.shell.dialog.is_none() {
        screen.focus(Focus::Heading);
    }
}

impl Screen {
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
