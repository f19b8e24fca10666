//! What the page knows of the games' module, and what it does at that module's request.

use panoply_app::{
    format::{Kind, Record},
    session::Session,
    storage::{Key, Library},
};
use panoply_input::{Json, ReadError};
use serde::{Deserialize, de::IgnoredAny};

use super::{
    Dialog, Focus, Question, Screen, Shared,
    library::save_copy,
    shell::{arrive, go},
};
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
    pub(super) fn new(library: &Library) -> Self {
        #[derive(Deserialize)]
        struct Arena {
            fight: Option<IgnoredAny>,
        }
        let arena = library.setup::<Arena>(ARENA_SETUP);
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

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: BridgeAction) {
    match action {
        BridgeAction::Play(page, errand) => {
            go(session, screen, page);
            screen.send_errand(errand);
        }
        BridgeAction::Accept => screen.send_errand(Errand::Accept),
        BridgeAction::Fail => screen.fail_to_load(LoadFailure::Download),
        BridgeAction::TryAgain => {
            screen.bridge.forget_failure();
            screen.focus(Focus::Heading);
        }
        BridgeAction::Request(request) => {
            let result = carry_out(session, screen, request);
            screen.report(result);
        }
    }
}

fn carry_out(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    request: GameRequest,
) -> Result<(), ReadError> {
    match request {
        GameRequest::Ready => screen.bridge.status = GamesStatus::Ready,
        GameRequest::OtherRelease => screen.fail_to_load(LoadFailure::OtherRelease),
        GameRequest::Go(page) => go(session, screen, page),
        GameRequest::Say(text) => screen.say(text),
        GameRequest::Ask {
            title,
            text,
            decline,
            accept,
        } => {
            screen.ask(Question::new(title, text, decline, accept).then(BridgeAction::Accept));
        }
        GameRequest::Share(share) => screen.open_dialog(Dialog::Share(Shared::new(share))),
        GameRequest::CloseImport => screen.close_dialog(),
        GameRequest::RefuseImport(problem) => screen.refuse(&problem),
        GameRequest::RefuseLink(problem) => {
            arrive(
                session,
                screen,
                Route::BrokenLink(ReadError::Unreadable(problem)),
            );
        }
        GameRequest::HasFight(has_fight) => screen.bridge.has_fight = has_fight,
        GameRequest::KeepOpenBuild => session.keep_open(),
        GameRequest::OpenBuild(key) => {
            if session.open(&key) {
                go(session, screen, Page::Builder);
            }
        }
        GameRequest::SaveCopy(hero) => {
            save_copy(session, screen, Record::parse(Kind::Build, &hero)?)
        }
        GameRequest::Refit { notice, heroes } => refit(session, screen, notice, heroes)?,
        GameRequest::Reread(key) => session.progress_mut().reread(&key),
        GameRequest::KeepProgress(key, text) => {
            let record = text
                .map(|text| Record::parse(key.kind(), &text))
                .transpose()?;
            session.progress_mut().keep(&key, record);
        }
    }
    Ok(())
}

fn refit(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    notice: String,
    heroes: Vec<(Key, String)>,
) -> Result<(), ReadError> {
    let mut refits = Vec::new();
    for (key, text) in heroes {
        let build = Record::parse(Kind::Build, &text)?;
        refits.extend(build.hero().map(|hero| (Some(key), hero)));
    }
    screen.step(session, |session| {
        session.workshop_mut().refit(notice, refits)
    });
    screen.focus(Focus::Offer);
    Ok(())
}

impl Screen {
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
}
