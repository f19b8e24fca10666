//! What the games share: their state, and how it follows the page around them.
//!
//! Unlike the page's reducer, this one acts on something outside itself. It sends the page its
//! requests as it goes, since what it does next depends on their outcome.

use std::rc::Rc;

use panoply_games::{
    Sound,
    replay::{self, Recording},
};
use panoply_input::{Json, ReadError};
use yew::Reducible;

use super::{
    arena::{ArenaAction, ArenaState},
    castle::{CastleAction, CastleState},
    maze::{MazeAction, MazeState},
    saves::Saves,
};
use crate::{
    bridge::{Errand, GameRequest, PageArrival, PageClient},
    route::Page,
    state::{Focus, Question, Share, Shared},
};

#[derive(Clone)]
pub struct GamesState {
    pub client: Shared<PageClient>,
    pub saves: Shared<Saves>,
    pub surroundings: Shared<Surroundings>,
    pub arena: Shared<ArenaState>,
    pub castle: Shared<CastleState>,
    pub maze: Shared<MazeState>,
    /// What the page's dialog was last given to ask.
    asked: Option<Shared<Question<GamesAction>>>,
    /// The latest of each, for the effects. They compare by pointer, so asking twice is heard twice.
    pub accepted: Option<Shared<Question<GamesAction>>>,
    pub focus: Option<Shared<Focus>>,
    pub sound: Option<Shared<Sound>>,
}

#[derive(Clone, Default)]
pub struct Surroundings {
    /// The page on show, which may be no game's.
    pub page: Option<Page>,
    /// How many parts of a large library have crossed, while more are to come. Otherwise 0.
    pub parts_crossed: usize,
    pub is_dialog_open: bool,
    pub is_sound_on: bool,
}

/// Anything that a component of the games can dispatch.
#[derive(Clone, derive_more::From)]
pub enum GamesAction {
    #[from]
    Arena(ArenaAction),
    #[from]
    Castle(CastleAction),
    #[from]
    Maze(MazeAction),
    #[from]
    Focus(Focus),
    /// The page has news.
    Follow,
    Go(Page),
    /// Opens a replay on the page of its game.
    Watch(Recording),
    Say(String),
    Ask(Shared<Question<GamesAction>>),
    Share(Share),
    ToggleSound,
}

impl From<Question<Self>> for GamesAction {
    fn from(question: Question<Self>) -> Self {
        Self::Ask(Shared::new(question))
    }
}

impl Reducible for GamesState {
    type Action = GamesAction;

    fn reduce(self: Rc<Self>, action: GamesAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.act(action);
        Rc::new(state)
    }
}

impl GamesState {
    /// It shows no page before the first [`GamesAction::Follow`].
    pub fn new(client: Shared<PageClient>, id_prefix: &str) -> Self {
        Self {
            saves: Shared::new(Saves::new(client.clone(), id_prefix)),
            arena: Shared::new(ArenaState::resume(&client)),
            castle: Shared::new(CastleState::resume(&client)),
            maze: Shared::new(MazeState::resume(&client)),
            client,
            surroundings: Shared::default(),

            asked: None,
            accepted: None,
            focus: None,
            sound: None,
        }
    }

    fn act(&mut self, action: GamesAction) {
        match action {
            GamesAction::Arena(action) => self.reduce_arena(action),
            GamesAction::Castle(action) => self.reduce_castle(action),
            GamesAction::Maze(action) => self.reduce_maze(action),
            GamesAction::Focus(target) => self.focus(target),
            GamesAction::Follow => self.catch_up(),
            GamesAction::Go(page) => self.go(page),
            GamesAction::Watch(Recording::Maze(replay)) => self.watch_maze(&replay),
            GamesAction::Watch(recording) => self.watch(&recording),
            GamesAction::Say(text) => self.say(text),
            GamesAction::Ask(question) => self.ask_shared(question),
            GamesAction::Share(share) => self.request(GameRequest::Share(share)),
            GamesAction::ToggleSound => {
                self.surroundings.is_sound_on ^= true;
                self.play(Sound::Coin);
            }
        }
    }

    pub fn focus(&mut self, target: Focus) {
        self.focus = Some(Shared::new(target));
    }

    pub fn play(&mut self, sound: Sound) {
        if self.surroundings.is_sound_on {
            self.sound = Some(Shared::new(sound));
        }
    }

    pub fn go(&mut self, page: Page) {
        self.request(GameRequest::Go(page));
    }

    pub fn say(&self, text: String) {
        self.client.send(GameRequest::Say(text));
    }

    /// Tells the user why something could not be done, if it could not.
    pub fn report<T>(&self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.say(error.to_string())).ok()
    }

    pub fn ask(&mut self, question: Question<GamesAction>) {
        self.ask_shared(Shared::new(question));
    }

    /// Does this at once if there is nothing to ask, and else after a yes.
    pub fn ask_then(&mut self, question: Option<Question<GamesAction>>, action: GamesAction) {
        match question {
            Some(question) => self.ask(question.then(action)),
            None => self.act(action),
        }
    }

    fn ask_shared(&mut self, question: Shared<Question<GamesAction>>) {
        self.asked = Some(question.clone());
        self.request(GameRequest::Ask {
            title: question.title.to_string(),
            text: question.text.to_string(),
            decline: question.decline.to_string(),
            accept: question.accept.to_string(),
        });
    }

    /// Has the page do this, and follows wherever that leads.
    pub fn request(&mut self, request: GameRequest) {
        self.client.send(request);
        self.follow();
    }

    /// A large library crosses a part at a time. The page's other news waits for the last part, so
    /// that no fight begins without its builds.
    fn catch_up(&mut self) {
        if self.saves.refresh_in_part() {
            self.surroundings.parts_crossed += 1;
        } else {
            self.surroundings.parts_crossed = 0;
            self.follow();
        }
    }

    fn follow(&mut self) {
        let news = self.client.shell_news();
        self.surroundings.is_dialog_open = news.is_dialog_open;
        // Nothing races on behind a dialog or another page.
        if news.is_dialog_open || news.arrival.is_some() {
            self.pause_maze();
        }
        if let Some(arrival) = &news.arrival {
            self.surroundings.page = arrival.page;
        }
        self.saves.refresh();
        let has_arrived = news.arrival.is_some();
        if let Some(arrival) = news.arrival {
            self.arrive(arrival);
        }
        if !self.surroundings.is_dialog_open {
            if has_arrived && self.shows_own_fight() {
                self.focus(Focus::ActionPanel);
            } else if news.focuses_heading {
                self.focus(Focus::Heading);
            }
        }
        if let Some(errand) = news.errand {
            self.run_errand(errand);
        }
    }

    /// Whether the page opens on a fight or a duel, whose way on a small window may not show.
    fn shows_own_fight(&self) -> bool {
        match self.surroundings.page {
            Some(Page::Arena) => {
                (self.arena.fight.as_ref()).is_some_and(|fight| fight.watched.is_none())
            }
            Some(Page::Castle) => self
                .castle
                .visit()
                .is_some_and(|visit| visit.run.duel.is_some()),
            _ => false,
        }
    }

    fn arrive(&mut self, arrival: PageArrival) {
        match (arrival.replay.as_deref().map(read_replay), arrival.page) {
            (Some(Ok(recording)), _) if self.asks_before_watching(&recording) => {}
            (Some(Ok(recording)), _) => self.load_replay(&recording),
            (Some(Err(problem)), _) => self.request(GameRequest::RefuseLink(problem.to_string())),
            (None, Some(Page::Castle)) => self.open_castle(),
            (None, Some(Page::Maze)) => self.open_maze(),
            (None, _) => {}
        }
    }

    fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::TryInArena { seed } => self.reduce_arena(ArenaAction::TryOpenBuild { seed }),
            Errand::EnterCastle { seed } => self.reduce_castle(CastleAction::Enter { seed }),
            Errand::Import(file) => match read_replay(&file) {
                Ok(recording) => {
                    self.request(GameRequest::CloseImport);
                    self.watch(&recording);
                }
                Err(problem) => self.request(GameRequest::RefuseImport(problem.in_full())),
            },
            Errand::Accept => self.accepted = self.asked.take(),
        }
    }

    /// A maze's record is first offered as a challenge.
    fn watch(&mut self, recording: &Recording) {
        if self.asks_before_watching(recording) {
            return;
        }
        self.go(match recording {
            Recording::Arena(_) => Page::Arena,
            Recording::Castle(_) => Page::Castle,
            Recording::Maze(_) => Page::Maze,
        });
        self.load_replay(recording);
        self.focus(Focus::Heading);
    }

    fn load_replay(&mut self, recording: &Recording) {
        match recording {
            Recording::Arena(replay) => self.watch_fight(replay.clone()),
            Recording::Castle(replay) => self.watch_castle(replay.clone()),
            Recording::Maze(replay) => self.offer_maze_challenge(replay),
        }
    }
}

fn read_replay(file: &str) -> Result<Recording, ReadError> {
    replay::read(&Json::parse_strict(file)?)
}
