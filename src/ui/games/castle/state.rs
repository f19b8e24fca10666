//! The castle's screens, and the run or replay on show.

use std::{rc::Rc, sync::Arc};

use panoply_classic::{Hero, content};
use panoply_games::{
    Mode,
    castle::{
        CastleReplay, CastleRun, CastleSetup, Forfeit, Move, Rival, WalkGoal,
        content_file::{built_in, guide},
    },
    replay::Recording,
};

use super::CastleVisit;
use crate::{
    bridge::{GameRequest, PageClient},
    games::{
        input::{GameInput, HeldDirections},
        next_run::NextRun,
        runs::{Playable, RunKeeper, question_before_discard},
        saves::Saves,
        state::{GamesAction, GamesState},
    },
    route::Page,
    state::{Focus, Question, Shared},
};

#[derive(Clone, Default)]
pub struct CastleState {
    pub screen: CastleScreen,
    pub runs: RunKeeper<CastleVisit>,
    pub is_sagabi_chosen: bool,
    /// The castle that the next run is in, and who is to be beaten there.
    pub challenge: Option<Arc<CastleSetup>>,
    pub held: HeldDirections,
}

#[derive(Clone, Default, PartialEq)]
pub enum CastleScreen {
    #[default]
    Menu,
    Learn(usize),
    Scores,
    /// The user's own run.
    Run,
    Replay(Shared<CastleVisit>),
}

impl CastleState {
    pub fn resume(client: &PageClient) -> Self {
        let next = NextRun::read(client, Mode::Castle);
        let challenge = match next.challenge() {
            Some(Recording::Castle(record)) => Some(record.setup.clone()),
            _ => None,
        };
        Self {
            challenge,
            is_sagabi_chosen: next.is_sagabi_chosen,
            ..Self::default()
        }
    }

    /// A challenge is kept as the record of a run that has made no move.
    fn keep(&self, client: &PageClient) {
        let run = self.challenge.clone().map(CastleRun::new);
        let record = run.map(|run| Recording::Castle(run.record().into()));
        NextRun::new(record, self.is_sagabi_chosen).keep(client, Mode::Castle);
    }

    pub fn visit(&self) -> Option<Shared<CastleVisit>> {
        match &self.screen {
            CastleScreen::Run => self.runs.run().map(Shared::from),
            CastleScreen::Replay(visit) => Some(visit.clone()),
            _ => None,
        }
    }

    /// Who a new run is played with. A first visit's stand-in is not the user's own yet.
    pub fn hero<'a>(&self, saves: &'a Saves) -> &'a Arc<Hero> {
        match saves.is_open_kept() && !self.is_sagabi_chosen {
            true => saves.hero(),
            false => &guide().hero,
        }
    }
}

#[derive(Clone)]
pub enum CastleAction {
    Show(CastleScreen),
    ChooseSagabi(bool),
    /// From the builder, with the open build.
    Enter {
        seed: u32,
    },
    /// Does this, which ends any run. If that would cut one short, it asks first.
    End(AfterVisit),
    EndUnasked(AfterVisit),
    /// Offers the castle of this run at the gate, or with none a new castle again.
    Challenge(Option<Rc<CastleReplay>>),
    /// Begins a run with the same hero, unless a saved one is waiting. A challenge is tried again.
    PlayAgain {
        seed: u32,
    },
    Continue,
    Discard,
    DiscardUnasked,
    Input(GameInput),
    WalkTo(WalkGoal),
    DeclineChest,
    Make(Move),
    Tick,
    TogglePause,
    SkipToEnd,
}

/// What follows the end of a run.
#[derive(Clone, Copy)]
pub enum AfterVisit {
    /// Its result.
    GiveUp,
    /// A run with the hero and the challenge that the gate shows.
    Start { seed: u32 },
}

impl GamesState {
    pub fn reduce_castle(&mut self, action: CastleAction) {
        match action {
            CastleAction::Show(screen) => self.show_castle(screen),
            CastleAction::ChooseSagabi(is_chosen) => self.choose_sagabi(is_chosen),
            CastleAction::Enter { seed } => {
                self.choose_sagabi(false);
                self.saves.change(GameRequest::KeepOpenBuild);
                if self.go_to_free_gate() {
                    self.start_from_gate(seed);
                }
            }
            CastleAction::End(after) => self.ask_to_end_castle(after),
            CastleAction::EndUnasked(AfterVisit::GiveUp) => self.play_castle(CastleVisit::give_up),
            CastleAction::EndUnasked(AfterVisit::Start { seed }) => self.start_from_gate(seed),
            CastleAction::Challenge(replay) => {
                self.castle.challenge = replay.as_deref().map(challenge_of);
                self.castle.keep(&self.client);
                self.show_castle(CastleScreen::Menu);
            }
            CastleAction::PlayAgain { seed } => self.play_castle_again(seed),
            CastleAction::Continue => {
                self.continue_castle();
                self.focus_castle();
            }
            CastleAction::Discard => {
                self.ask(question_before_discard().then(CastleAction::DiscardUnasked))
            }
            CastleAction::DiscardUnasked => {
                self.castle.runs.discard(&mut self.saves);
                self.focus(Focus::GameMenu);
            }
            CastleAction::Input(input) => {
                self.castle.held.follow(input);
                match input {
                    GameInput::Press(direction) => self.play_castle(|visit| visit.steer(direction)),
                    GameInput::Pause => self.reduce_castle(CastleAction::TogglePause),
                    _ => {}
                }
            }
            CastleAction::WalkTo(goal) => self.play_castle(|visit| visit.walk_to(goal)),
            CastleAction::DeclineChest => self.play_castle(CastleVisit::decline_chest),
            CastleAction::Make(made) => self.play_castle(|visit| visit.make(made)),
            CastleAction::Tick => {
                let held = self.castle.held.latest();
                self.play_castle(|visit| visit.tick(held));
            }
            CastleAction::TogglePause => {
                self.play_castle(|visit| visit.is_paused ^= true);
                self.focus_castle();
            }
            CastleAction::SkipToEnd => {
                self.play_castle(CastleVisit::skip_to_end);
                self.focus_castle();
            }
        }
    }

    /// A challenge waits at the gate, which also offers any saved run.
    pub fn open_castle(&mut self) {
        self.continue_castle();
        if self.castle.challenge.is_some() {
            self.castle.screen = CastleScreen::Menu;
        }
    }

    /// Shows the saved run, which another tab may have played further, or else the menu.
    fn continue_castle(&mut self) {
        self.castle.runs.resume(&mut self.saves);
        let has_run = self.castle.runs.run().is_some();
        self.castle.screen = if has_run {
            CastleScreen::Run
        } else {
            CastleScreen::Menu
        };
    }

    pub fn watch_castle(&mut self, replay: Rc<CastleReplay>) {
        self.castle.screen = CastleScreen::Replay(Shared::new(CastleVisit::watching(replay)));
    }

    fn show_castle(&mut self, screen: CastleScreen) {
        self.go(Page::Castle);
        self.castle.screen = screen;
        self.focus(Focus::GameMenu);
    }

    fn choose_sagabi(&mut self, is_chosen: bool) {
        if self.castle.is_sagabi_chosen != is_chosen {
            self.castle.is_sagabi_chosen = is_chosen;
            self.castle.keep(&self.client);
        }
    }

    /// The run may be one that another tab began.
    fn ask_to_end_castle(&mut self, after: AfterVisit) {
        if self.castle.visit().is_none() {
            self.castle.runs.resume(&mut self.saves);
        }
        let question = self.castle.runs.question_before_end(&self.saves);
        self.ask_then(question, CastleAction::EndUnasked(after).into());
    }

    /// Shows the menu, and returns whether no saved run waits there.
    fn go_to_free_gate(&mut self) -> bool {
        self.show_castle(CastleScreen::Menu);
        self.saves.saved_run(Mode::Castle).is_none()
    }

    fn start_from_gate(&mut self, seed: u32) {
        let hero = self.castle.hero(&self.saves).clone();
        let challenge = self.castle.challenge.clone();
        if self.start_castle(&hero, challenge.as_deref(), seed) && challenge.is_some() {
            self.castle.challenge = None;
            self.castle.keep(&self.client);
        }
    }

    fn play_castle_again(&mut self, seed: u32) {
        let Some(played) = self.castle.visit().map(|visit| visit.run.setup.clone()) else {
            return;
        };
        if self.go_to_free_gate() {
            let hero = self.saves.hero_again(&played.hero);
            let challenge = played.rival.is_some().then_some(&*played);
            self.start_castle(&hero, challenge, seed);
        }
    }

    /// Returns whether the run began. A challenge brings its own castle and seed.
    fn start_castle(&mut self, hero: &Hero, challenge: Option<&CastleSetup>, seed: u32) -> bool {
        let castle = challenge.map_or(built_in(), |challenge| &challenge.content);
        let seed = challenge.map_or(seed, |challenge| challenge.seed);
        let setup = CastleSetup {
            rival: challenge.and_then(|challenge| challenge.rival.clone()),
            ..CastleSetup::new(hero, castle.clone(), content::catalogue(), seed)
        };
        let visit = CastleVisit::new(CastleRun::new(Arc::new(setup)));
        let result = self.castle.runs.start(&mut self.saves, visit);
        self.castle.screen = CastleScreen::Run;
        self.focus_castle();
        self.report(result).is_some()
    }

    /// Changes the run on show, then sounds what happened and takes the focus along.
    fn play_castle(&mut self, change: impl FnOnce(&mut CastleVisit)) {
        let Some(before) = self.castle.visit() else {
            return;
        };
        let mut sound = None;
        let mut forfeit = None;
        let change = |visit: &mut CastleVisit| {
            change(visit);
            sound = visit.sound.take();
            forfeit = visit.forfeit.take();
        };
        let CastleState { screen, runs, .. } = &mut *self.castle;
        if let CastleScreen::Replay(visit) = screen {
            change(visit);
        } else if let Err(error) = runs.play(&mut self.saves, change) {
            self.say(error.to_string());
            return self.focus_castle();
        } else if runs
            .run()
            .is_some_and(|after| has_new_scene(&before, after))
        {
            self.focus_castle();
        }
        if let Some(sound) = sound {
            self.play(sound);
            // A key that is still down must not walk on into whatever comes next.
            self.castle.held.follow(GameInput::ReleaseAll);
        }
        if let Some(forfeit) = forfeit {
            self.castle.held.follow(GameInput::ReleaseAll);
            self.ask(question_before_leaving(forfeit).then(CastleAction::Make(Move::Leave)));
        }
    }

    /// After a duel and at a chest, the panel itself: one more press of Enter must not choose unseen.
    fn focus_castle(&mut self) {
        let Some(visit) = self.castle.visit() else {
            return self.focus(Focus::GameMenu);
        };
        self.focus(match &visit.run.duel {
            _ if visit.is_over() || visit.watched.is_some() => Focus::ActionPanel,
            _ if visit.is_paused => Focus::GameMenu,
            Some(duel) if duel.is_won() => Focus::ActionPanel,
            Some(_) => Focus::FirstChoice,
            None if visit.is_chest_open() => Focus::ActionPanel,
            None => Focus::Board,
        });
    }
}

fn question_before_leaving(forfeit: Forfeit) -> Question<GamesAction> {
    let (title, text) = match forfeit {
        Forfeit::Loot => (
            "Leave the chest?",
            "You have taken nothing from it, and there is no way back.",
        ),
        Forfeit::Healing => (
            "Leave the fountain?",
            "It would restore your health and energy, and there is no way back.",
        ),
    };
    Question::new(title, text, "Stay", "Leave it behind")
}

/// The score to beat is the one that the moves really give.
fn challenge_of(replay: &CastleReplay) -> Arc<CastleSetup> {
    let rival = Rival {
        name: replay.setup.hero.name.clone(),
        score: replay.played().score(),
    };
    Arc::new(CastleSetup {
        rival: Some(rival),
        ..CastleSetup::clone(&replay.setup)
    })
}

/// From one turn of a duel to the next it is the same scene, so the focus stays on its action.
fn has_new_scene(before: &CastleVisit, after: &CastleVisit) -> bool {
    let new_move = after.run.moves.get(before.run.moves.len());
    new_move.is_some_and(|made| !matches!(made, Move::Act(_)))
        || before.run.wins != after.run.wins
        || before.is_over() != after.is_over()
        || before.is_chest_open() != after.is_chest_open()
}
