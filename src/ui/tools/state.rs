//! The tools' copy of the page's state.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    session::{FileReply, Mirror, Session},
    storage::TrashLine,
};
use panoply_rules::{Ruleset, Text};
use yew::Reducible;

use super::page_notes::PageNotes;
use crate::{
    bridge::{Message, PageClient, ToolDialog, ToolNews, ToolRequest},
    route::Page,
    state::{DraftAction, Focus, Notice, Shared, ShellState},
};

#[derive(Clone)]
pub struct ToolsState {
    client: Shared<PageClient>,
    mirror: Shared<Mirror>,
    /// The file that was sent last, which need not be read again when it comes back.
    sent_file: Option<Arc<Ruleset>>,
    /// The mirror as it stood when it was last whole.
    pub session: Shared<Session>,
    pub page: Option<Page>,
    /// Whether the page has been gone to, and its records are still crossing.
    pub is_arriving: bool,
    /// How many parts have crossed of a change that has more.
    pub parts_crossed: usize,
    pub trash: Shared<Vec<TrashLine>>,
    pub dialog: ToolDialog,
    /// It holds only the dialog's notice.
    pub shell: Shared<ShellState>,
    pub focus: Option<Shared<Focus>>,
}

pub enum ToolsAction {
    Follow,
    Request(ToolRequest),
}

impl ToolsState {
    /// It shows nothing until the page has made way for it, and says so with its first news.
    pub fn new(client: Shared<PageClient>, published: Option<Arc<Ruleset>>) -> Self {
        let notes = Rc::new(PageNotes(client.clone()));
        let mut mirror = Mirror::new(notes, published);
        Self {
            client,
            session: Shared::new(mirror.session(|_| FileReply::Awaited)),
            mirror: Shared::new(mirror),
            sent_file: None,
            page: None,
            is_arriving: false,
            parts_crossed: 0,
            trash: Shared::default(),
            dialog: ToolDialog::None,
            shell: Shared::default(),
            focus: None,
        }
    }

    /// The page has acted by the time that this returns, so a field never shows its earlier text.
    fn request(&mut self, request: ToolRequest) {
        match &request {
            ToolRequest::Want(edition) => self.mirror.want(edition),
            ToolRequest::Draft(DraftAction::Start(draft) | DraftAction::Edit(draft, _)) => {
                self.sent_file = draft.base.clone();
            }
            ToolRequest::Draft(DraftAction::Take(ruleset, _)) => {
                self.sent_file = Some(ruleset.clone());
            }
            _ => {}
        }
        self.client.tell(&Message::ToolRequest(request));
        self.follow(true);
    }

    fn follow(&mut self, has_mirror_changed: bool) {
        let news: ToolNews = self
            .client
            .ask(&Message::ToolNews)
            .expect("the page answers");
        self.is_arriving = news.has_more && (self.is_arriving || news.page != self.page);
        self.page = news.page;
        for write in news.writes {
            self.mirror.write(write);
        }
        if news.has_more {
            self.parts_crossed += 1;
            return;
        }
        if let Some(standing) = news.standing {
            self.mirror.stand(standing);
        }
        if news.has_session_changed || has_mirror_changed || self.parts_crossed > 0 {
            self.gather_session();
        }
        self.parts_crossed = 0;
        if let Some(trash) = news.trash {
            self.trash = Shared::new(trash);
        }
        if let Some(dialog) = news.dialog {
            self.dialog = dialog;
        }
        if let Some(text) = news.notice {
            self.shell.notice = (!text.is_empty()).then(|| Shared::new(Notice::in_dialog(text)));
        }
        if let Some(target) = news.focus {
            self.focus = Some(Shared::new(target));
        }
    }

    fn gather_session(&mut self) {
        let ask = |fingerprint: &Text| match &self.sent_file {
            Some(file) if file.fingerprint() == fingerprint => FileReply::AtHand(file.clone()),
            _ => {
                let reply = self.client.ask(&Message::File(fingerprint.clone()));
                reply.unwrap_or(FileReply::Missing)
            }
        };
        self.session = Shared::new(self.mirror.session(ask));
    }
}

impl Reducible for ToolsState {
    type Action = ToolsAction;

    fn reduce(self: Rc<Self>, action: ToolsAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match action {
            ToolsAction::Follow => state.follow(false),
            ToolsAction::Request(request) => state.request(request),
        }
        Rc::new(state)
    }
}
