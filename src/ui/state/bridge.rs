//! What the page knows of the modules that load on demand, and what it does at the games' request.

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
    bridge::{ARENA_SETUP, Errand, GameRequest, Module},
    route::{Page, Route},
};

#[derive(Clone)]
pub struct BridgeState {
    pub games: ModuleStatus,
    pub tools: ModuleStatus,
    /// The latest. It compares by pointer, and waits here while the games load.
    pub errand: Option<Shared<Errand>>,
    /// Whether the arena has a fight to go back to.
    pub has_fight: bool,
    /// Whether the page on show is the builder, reached by Edit in that fight.
    pub is_editing_fighter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModuleStatus {
    /// Not needed yet, or on their way.
    Awaited,
    Ready,
    Failed(LoadFailure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadFailure {
    Download,
    OtherRelease,
}

impl LoadFailure {
    pub fn message(self, module: Module) -> String {
        let (what, purpose) = match module {
            Module::Games => ("The games", "play the games"),
            Module::Tools => ("This part of Panoply", "go on"),
        };
        match self {
            Self::Download => {
                format!("{what} did not load. Check your connection, then try again.")
            }
            Self::OtherRelease => {
                format!(
                    "Panoply has been updated since this page was opened. Reload it to {purpose}."
                )
            }
        }
    }
}

#[derive(Clone)]
pub enum BridgeAction {
    /// Goes to a game's page, and has it do this there.
    Play(Page, Errand),
    /// The user has said yes to the games' question.
    Accept,
    /// It did not download, or did not start.
    Fail(Module),
    /// It is listening, unless it is of another release than the page.
    Start {
        module: Module,
        is_same_release: bool,
    },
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
            games: ModuleStatus::Awaited,
            tools: ModuleStatus::Awaited,
            errand: None,
            has_fight,
            is_editing_fighter: false,
        }
    }

    pub fn status(&self, module: Module) -> ModuleStatus {
        match module {
            Module::Games => self.games,
            Module::Tools => self.tools,
        }
    }

    fn set_status(&mut self, module: Module, status: ModuleStatus) {
        match module {
            Module::Games => self.games = status,
            Module::Tools => self.tools = status,
        }
    }

    /// Has a download that failed begin anew, when its module is next needed.
    pub(super) fn forget_failures(&mut self) {
        for status in [&mut self.games, &mut self.tools] {
            if *status == ModuleStatus::Failed(LoadFailure::Download) {
                *status = ModuleStatus::Awaited;
            }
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
        BridgeAction::Fail(module) => screen.fail_to_load(module, LoadFailure::Download),
        BridgeAction::Start {
            module,
            is_same_release,
        } => match is_same_release {
            true => screen.bridge.set_status(module, ModuleStatus::Ready),
            false => screen.fail_to_load(module, LoadFailure::OtherRelease),
        },
        BridgeAction::TryAgain => {
            screen.bridge.forget_failures();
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
                screen.bridge.is_editing_fighter = true;
            }
        }
        GameRequest::SaveCopy(hero) => {
            save_copy(session, screen, Record::parse(Kind::Build, &hero)?);
            screen.bridge.is_editing_fighter = true;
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
        refits.push((Some(key), Record::parse(Kind::Build, &text)?));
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
        self.bridge.forget_failures();
        self.send_errand(Errand::Import(file.to_string()));
        match self.bridge.games {
            ModuleStatus::Awaited => self.say("Loading the games…".to_owned()),
            ModuleStatus::Failed(failure) => self.refuse(&failure.message(Module::Games)),
            ModuleStatus::Ready => {}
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

    fn fail_to_load(&mut self, module: Module, failure: LoadFailure) {
        self.bridge
            .set_status(module, ModuleStatus::Failed(failure));
        if module == Module::Games && self.bridge.is_importing() {
            self.refuse(&failure.message(module));
        } else if self.shell.route.page().and_then(Page::module) == Some(module) {
            self.focus(Focus::Heading);
        }
    }
}
