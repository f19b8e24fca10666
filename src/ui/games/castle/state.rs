//! The castle's screens, and the run or replay on show.

use std::{rc::Rc, sync::Arc};

use panoply_classic::{Hero, content};
use panoply_games::{
    Mode,
    castle::{
        CastleReplay, CastleRun, CastleSetup, Move, Rival,
        content_file::{built_in, guide},
    },
};

use super::CastleVisit;
use crate::{
    bridge::GameRequest,
    games::{
        input::{GameInput, HeldDirections},
        runs::{Playable, RunKeeper},
        saves::Saves,
        state::GamesState,
    },
    route::Page,
    state::{Focus, Shared},
};

#[derive(Clone, Default)]
pub struct CastleState {
    pub screen: CastleScreen,
    pub runs: RunKeeper<CastleVisit>,
    pub is_sagabi_chosen: bool,
    /// The castle that the next run is in, and who is to be beaten there.
    pub challenge: Option<Rc<CastleSetup>>,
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
    /// Begins a run. A saved one is given up, and its score entered.
    Start {
        seed: u32,
    },
    /// Offers the castle of this run at the gate, or with none a new castle again.
    Challenge(Option<Rc<CastleReplay>>),
    /// Begins a run, unless a saved one is waiting. A challenge is tried again.
    PlayAgain {
        seed: u32,
    },
    Continue,
    Discard,
    Input(GameInput),
    WalkTo(Move),
    Make(Move),
    Tick,
    TogglePause,
    GiveUp,
    SkipToEnd,
}

impl GamesState {
    pub fn reduce_castle(&mut self, action: CastleAction) {
        match action {
            CastleAction::Show(screen) => self.show_castle(screen),
            CastleAction::ChooseSagabi(is_chosen) => self.castle.is_sagabi_chosen = is_chosen,
            CastleAction::Enter { seed } => {
                (self.castle.is_sagabi_chosen, self.castle.challenge) = (false, None);
                self.saves.change(GameRequest::KeepOpenBuild);
                self.start_castle_if_free(seed);
            }
            CastleAction::Start { seed } => self.start_castle(seed),
            CastleAction::Challenge(replay) => {
                self.castle.challenge = replay.as_deref().map(challenge_of);
                self.show_castle(CastleScreen::Menu);
            }
            CastleAction::PlayAgain { seed } => {
                let setup = self
                    .castle
                    .visit()
                    .map(|visit| CastleSetup::clone(&visit.run.setup));
                self.castle.challenge = setup.filter(|setup| setup.rival.is_some()).map(Rc::new);
                self.start_castle_if_free(seed);
            }
            CastleAction::GiveUp => self.play_castle(CastleVisit::give_up),
            CastleAction::Continue => {
                self.open_castle();
                self.focus_castle();
            }
            CastleAction::Discard => {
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

    /// Shows the saved run, which another tab may have played further, or else the menu.
    pub fn open_castle(&mut self) {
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

    /// A run in progress is not ended unasked: the menu offers both.
    fn start_castle_if_free(&mut self, seed: u32) {
        self.show_castle(CastleScreen::Menu);
        if self.saves.saved_run(Mode::Castle).is_none() {
            self.start_castle(seed);
        }
    }

    fn start_castle(&mut self, seed: u32) {
        let (castle, seed, rival) = match self.castle.challenge.take() {
            Some(challenge) => (
                challenge.content.clone(),
                challenge.seed,
                challenge.rival.clone(),
            ),
            None => (built_in().clone(), seed, None),
        };
        let hero = self.castle.hero(&self.saves);
        let setup = CastleSetup {
            rival,
            ..CastleSetup::new(hero, castle, content::catalogue(), seed)
        };
        let visit = CastleVisit::new(CastleRun::new(Arc::new(setup)));
        self.castle.runs.resume(&mut self.saves);
        let result = self.castle.runs.start(&mut self.saves, visit);
        self.report(result);
        self.castle.screen = CastleScreen::Run;
        self.focus_castle();
    }

    /// Changes the run on show, then sounds what happened and takes the focus along.
    fn play_castle(&mut self, change: impl FnOnce(&mut CastleVisit)) {
        let Some(before) = self.castle.visit() else {
            return;
        };
        let mut sound = None;
        let change = |visit: &mut CastleVisit| {
            change(visit);
            sound = visit.sound.take();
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
    }

    /// After a duel, the panel itself: one more press of Enter must not choose unseen.
    fn focus_castle(&mut self) {
        let Some(visit) = self.castle.visit() else {
            return self.focus(Focus::GameMenu);
        };
        self.focus(match &visit.run.duel {
            _ if visit.is_over() || visit.watched.is_some() => Focus::ActionPanel,
            _ if visit.is_paused => Focus::GameMenu,
            Some(duel) if duel.is_won() => Focus::ActionPanel,
            Some(_) => Focus::FirstChoice,
            None => Focus::Board,
        });
    }
}

/// The score to beat is the one that the moves really give.
fn challenge_of(replay: &CastleReplay) -> Rc<CastleSetup> {
    let rival = Rival {
        name: replay.setup.hero.name.clone(),
        score: replay.played().score(),
    };
    Rc::new(CastleSetup {
        rival: Some(rival),
        ..CastleSetup::clone(&replay.setup)
    })
}

/// From one turn of a duel to the next it is the same scene, so the focus stays on its action.
fn has_new_scene(before: &CastleVisit, after: &CastleVisit) -> bool {
    let new_move = after.run.moves.get(before.run.moves.len());
    new_move.is_some_and(|made| !matches!(made, Move::Act(_)))
        || (before.run.wins, before.is_over()) != (after.run.wins, after.is_over())
}
