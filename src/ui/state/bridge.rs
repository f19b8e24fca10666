//! What the page knows of the games' module, and what it does at that module's request.

use panoply_app::{
    format::{Kind, Record},
    session::Session,
    storage::Key,
};
use panoply_input::{Json, ReadError};
use serde::{Deserialize, de::IgnoredAny};

use super::{AppState, Dialog, Focus, Question, Shared};
use crate::{
    bridge::{ARENA_SETUP, Errand, GameRequest},
    route::{Page, Route},
};

#[derive(Clone)]
pub struct BridgeState {
    pub status: GamesStatus,
    /// The latest. It compares by pointer, and waits here while the games load.
    pub errand: Option<Shared<Errand>>,
    /// Whether the arena has a fight to go back to.
    pub has_fight: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamesStatus {
    /// Not needed yet, or on their way.
    Awaited,
    Ready,
    Failed(LoadFailure),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LoadFailure {
    #[error("The games did not load. Check your connection, then try again.")]
    Download,
    #[error("Panoply has been updated since this page was opened. Reload it to play the games.")]
    OtherRelease,
}

#[derive(Clone)]
pub enum BridgeAction {
    /// Goes to a game's page, and has it do this there.
    Play(Page, Errand),
    /// The user has said yes to the games' question.
    Accept,
    /// The games' module did not download, or did not start.
    Fail,
    TryAgain,
    Request(GameRequest),
}

impl BridgeState {
    pub(super) fn new(session: &Session) -> Self {
        #[derive(Deserialize)]
        struct Arena {
            fight: Option<IgnoredAny>,
        }
        let arena = session.library().setup::<Arena>(ARENA_SETUP);
        let has_fight = arena.is_some_and(|arena| arena.fight.is_some());
        Self {
            status: GamesStatus::Awaited,
            errand: None,
            has_fight,
        }
    }

    /// Has a download that failed begin anew, when the games are next needed.
    pub(super) fn forget_failure(&mut self) {
        if self.status == GamesStatus::Failed(LoadFailure::Download) {
            self.status = GamesStatus::Awaited;
        }
    }

    fn is_importing(&self) -> bool {
        matches!(self.errand.as_deref(), Some(Errand::Import(_)))
    }
}

impl AppState {
    pub(super) fn reduce_bridge(&mut self, action: BridgeAction) {
        match action {
            BridgeAction::Play(page, errand) => {
                self.go(page);
                self.send_errand(errand);
            }
            BridgeAction::Accept => self.send_errand(Errand::Accept),
            BridgeAction::Fail => self.fail_to_load(LoadFailure::Download),
            BridgeAction::TryAgain => {
                self.bridge.forget_failure();
                self.focus(Focus::Heading);
            }
            BridgeAction::Request(request) => {
                let result = self.carry_out(request);
                self.report(result);
            }
        }
    }

    /// Only the games can read a replay, so the import box stays open until they have.
    pub(super) fn import_replay(&mut self, file: &Json) {
        self.bridge.forget_failure();
        self.send_errand(Errand::Import(file.to_string()));
        match self.bridge.status {
            GamesStatus::Awaited => self.say("Loading the games…".to_owned()),
            GamesStatus::Failed(failure) => self.refuse(&failure.to_string()),
            GamesStatus::Ready => {}
        }
    }

    /// A replay that waits for the games goes with its import box.
    pub(super) fn drop_replay_import(&mut self) {
        if self.bridge.is_importing() {
            self.bridge.errand = None;
            self.shell.notice = None;
        }
    }

    fn send_errand(&mut self, errand: Errand) {
        self.bridge.errand = Some(Shared::new(errand));
    }

    fn fail_to_load(&mut self, failure: LoadFailure) {
        self.bridge.status = GamesStatus::Failed(failure);
        if self.bridge.is_importing() {
            self.refuse(&failure.to_string());
        } else if self.shell.route.is_game() {
            self.focus(Focus::Heading);
        }
    }

    fn carry_out(&mut self, request: GameRequest) -> Result<(), ReadError> {
        match request {
            GameRequest::Ready => self.bridge.status = GamesStatus::Ready,
            GameRequest::OtherRelease => self.fail_to_load(LoadFailure::OtherRelease),
            GameRequest::Go(page) => self.go(page),
            GameRequest::Say(text) => self.say(text),
            GameRequest::Ask {
                title,
                text,
                decline,
                accept,
            } => {
                self.ask(Question::new(title, text, decline, accept).then(BridgeAction::Accept));
            }
            GameRequest::Share(share) => self.open_dialog(Dialog::Share(Shared::new(share))),
            GameRequest::CloseImport => self.close_dialog(),
            GameRequest::RefuseImport(problem) => self.refuse(&problem),
            GameRequest::RefuseLink(problem) => {
                self.arrive(Route::BrokenLink(ReadError::Unreadable(problem)));
            }
            GameRequest::HasFight(has_fight) => self.bridge.has_fight = has_fight,
            GameRequest::KeepOpenBuild => self.session.keep_open(),
            GameRequest::OpenBuild(key) => {
                if self.session.open(&key) {
                    self.go(Page::Builder);
                }
            }
            GameRequest::SaveCopy(hero) => self.save_copy(Record::parse(Kind::Build, &hero)?),
            GameRequest::Refit { notice, heroes } => self.refit(notice, heroes)?,
            GameRequest::Reread(key) => self.session.reread(&key),
            GameRequest::KeepProgress(key, text) => {
                let record = text
                    .map(|text| Record::parse(key.kind(), &text))
                    .transpose()?;
                self.session.keep_progress(&key, record);
            }
        }
        Ok(())
    }

    fn refit(&mut self, notice: String, heroes: Vec<(Key, String)>) -> Result<(), ReadError> {
        let mut refits = Vec::new();
        for (key, text) in heroes {
            let build = Record::parse(Kind::Build, &text)?;
            refits.extend(build.hero().map(|hero| (Some(key), hero.clone())));
        }
        self.step(|session| session.refit(notice, refits));
        self.focus(Focus::Offer);
        Ok(())
    }
}
