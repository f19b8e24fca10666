//! What the page tells the tools' module.

use std::sync::Arc;

use panoply_app::{
    format::Kind,
    session::{OpenDraft, Session, Standing},
    storage::{TrashLine, Write},
};
use panoply_input::Json;
use panoply_rules::Ruleset;
use serde::{Deserialize, Serialize};

use super::feed::{RecordFeed, catch_up};
use crate::{
    route::Page,
    state::{AddOnRequest, AppState, Dialog, Editor, Focus, Notice, OfferedGame, Shared},
};

/// All but the games' scores and runs.
const KINDS: [Kind; 9] = [
    Kind::Ruleset,
    Kind::Draft,
    Kind::Plan,
    Kind::Gear,
    Kind::Build,
    Kind::Item,
    Kind::Class,
    Kind::Enemy,
    Kind::Encounter,
];

/// What has happened since the tools last asked. `None` stands for no change.
#[derive(Default, Serialize, Deserialize)]
pub struct ToolNews {
    pub page: Option<Page>,
    pub writes: Vec<Write>,
    /// While more records have changed than one answer holds, all that follows here waits.
    pub has_more: bool,
    pub has_session_changed: bool,
    pub standing: Option<Standing>,
    pub trash: Option<Vec<TrashLine>>,
    pub dialog: Option<ToolDialog>,
    /// The text of the open dialog's notice, which is empty when that has gone.
    pub notice: Option<String>,
    pub focus: Option<Focus>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum ToolDialog {
    /// None is open, or the page draws it.
    #[default]
    None,
    Editor(Shared<Editor>),
    PointWorth,
    /// With whether the ruleset is a draft's.
    Publish(Arc<Ruleset>, bool),
    Inventory,
    /// For a choice, with the option to change as it is written.
    OwnOption(
        usize,
        #[serde(with = "super::wire::as_json")] Option<Arc<Json>>,
    ),
    /// Its file crosses with a [`FILE_EVENT`](super::FILE_EVENT).
    Mapping {
        refusal: Option<String>,
        problem: Option<String>,
    },
    Game(Shared<OfferedGame>),
    AddOns(Shared<AddOnRequest>),
}

/// Remembers what the tools have been told.
#[derive(Default)]
pub struct ToolsFeed {
    records: RecordFeed,
    session: Option<Shared<Session>>,
    standing: Option<Standing>,
    has_told_trash: bool,
    dialog: Option<Dialog>,
    notice: Option<Shared<Notice>>,
    focus: Option<Shared<Focus>>,
}

impl ToolsFeed {
    pub fn news(&mut self, state: &AppState) -> ToolNews {
        let shell = &state.screen.shell;
        let mut news = ToolNews {
            page: shell.route.page(),
            ..ToolNews::default()
        };
        if shell.needs_tools() {
            (news.writes, news.has_more) = self.records.changes(&KINDS, state.session.library());
            if news.has_more {
                return news;
            }
            self.report_session(&state.session, &mut news);
        }
        let dialog = shell.dialog.clone().filter(Dialog::needs_tools);
        let notice = shell.notice.clone();
        let notice = notice.filter(|notice| notice.is_of_dialog && dialog.is_some());
        if catch_up(&mut self.dialog, &dialog) {
            news.dialog = Some(tool_dialog(dialog));
        }
        if catch_up(&mut self.notice, &notice) {
            news.notice = Some(notice.map(|notice| notice.text.clone()).unwrap_or_default());
        }
        if catch_up(&mut self.focus, &state.screen.focus) {
            news.focus = self.focus.as_deref().copied();
        }
        news
    }

    fn report_session(&mut self, session: &Shared<Session>, news: &mut ToolNews) {
        news.has_session_changed = catch_up(&mut self.session, &Some(session.clone()));
        let standing = Some(Standing::of(session));
        if catch_up(&mut self.standing, &standing) {
            news.standing = standing;
        }
        // Listing reads the store, which is not worth doing for each key that is typed in a draft,
        // nor between the slices of long work.
        let shows_trash = news.page == Some(Page::Workshop)
            && OpenDraft::of(session).is_none()
            && session.progress().is_none();
        self.has_told_trash &= !news.has_session_changed;
        if shows_trash && !self.has_told_trash {
            self.has_told_trash = true;
            news.trash = Some(session.library().trash_lines());
        }
    }
}

fn tool_dialog(dialog: Option<Dialog>) -> ToolDialog {
    match dialog {
        Some(Dialog::Editor(editor)) => ToolDialog::Editor(editor),
        Some(Dialog::PointWorth) => ToolDialog::PointWorth,
        Some(Dialog::Publish { ruleset, is_draft }) => ToolDialog::Publish(ruleset, is_draft),
        Some(Dialog::Inventory) => ToolDialog::Inventory,
        Some(Dialog::OwnOption(choice, old)) => {
            ToolDialog::OwnOption(choice, old.and_then(|option| option.written.clone()))
        }
        Some(Dialog::Import(import)) => match (import.game, import.add_ons) {
            (Some(game), _) => ToolDialog::Game(game),
            (_, Some(request)) => ToolDialog::AddOns(request),
            _ => ToolDialog::Mapping {
                refusal: import.refusal,
                problem: import.problem,
            },
        },
        _ => ToolDialog::None,
    }
}
