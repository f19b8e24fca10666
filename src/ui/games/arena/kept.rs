//! The arena's party, encounter and fight, as they are kept for a reload.

use std::rc::Rc;

use panoply_games::battle::replay_file;
use panoply_input::Json;
use serde::{Deserialize, Serialize};

use super::{ArenaFight, ArenaState, Lineup, Origin};
use crate::{
    bridge::{ARENA_SETUP, PageClient},
    state::Shared,
};

/// A fight is written after every turn, so one of more commands than this is not kept.
const MOST_COMMANDS: usize = 10_000;

/// The page reads whether it has a `fight`, to offer the way back before the games are loaded.
#[derive(Serialize, Deserialize)]
struct ArenaSetup {
    lineup: Lineup,
    speed: usize,
    fight: Option<KeptFight>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct KeptFight {
    /// The file's text.
    replay: String,
    steps: usize,
    is_watched: bool,
    origin: Origin,
}

impl ArenaState {
    pub fn resume(client: &PageClient) -> Self {
        let setup = client.setup(ARENA_SETUP);
        setup.map_or_else(
            Self::default,
            |ArenaSetup {
                 lineup,
                 speed,
                 fight,
             }| Self {
                lineup,
                speed,
                fight: fight.and_then(KeptFight::resume).map(Shared::new),
            },
        )
    }

    pub fn save(&self, client: &PageClient) {
        let fight = self.fight.as_deref().and_then(KeptFight::of);
        let setup = ArenaSetup {
            lineup: self.lineup.clone(),
            speed: self.speed,
            fight,
        };
        client.keep_setup(ARENA_SETUP, &setup);
    }
}

impl KeptFight {
    fn of(fight: &ArenaFight) -> Option<Self> {
        let replay = match &fight.watched {
            Some(watched) => watched.replay.clone(),
            None => Rc::new(fight.playthrough.replay_so_far()),
        };
        (replay.commands.len() <= MOST_COMMANDS).then(|| Self {
            replay: replay.to_json(),
            steps: fight.steps,
            is_watched: fight.watched.is_some(),
            origin: fight.origin.clone(),
        })
    }

    fn resume(self) -> Option<ArenaFight> {
        let replay = replay_file::read(&Json::parse_strict(&self.replay).ok()?).ok()?;
        let mut fight = ArenaFight::watching(Rc::new(replay), self.origin);
        fight.seek(self.steps);
        fight.watched.take_if(|_| !self.is_watched);
        Some(fight)
    }
}
