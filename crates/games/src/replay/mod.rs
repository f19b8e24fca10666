//! A replay of any game, told apart by its `mode`.

mod header;

use crate::{castle, maze};
use std::rc::Rc;

use panoply_input::{
    Fields, Json, ReadError,
    envelope::{Format, VERSION},
    link, nest, pasted, text, value,
    words::Keyword,
};

use crate::battle;

pub use header::Header;
pub use header::read_seed;

const MODES: &[&str] = &[
    battle::replay_file::MODE,
    castle::replay_file::MODE,
    maze::replay_file::MODE,
];

#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    Arena(Rc<battle::Replay>),
    Maze(Rc<maze::MazeReplay>),
    Castle(Rc<castle::CastleReplay>),
}

/// How a replay ends, and whether playing it again gives what it records. For the maze, the end is
/// that of playing it again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub mode: &'static str,
    pub outcome: &'static str,
    pub score: Option<u32>,
    pub is_verified: bool,
}

impl Recording {
    /// Reads a replay file, its link or its bare code, from text or from a file's bytes.
    pub fn parse(input: &[u8]) -> Result<Self, ReadError> {
        Self::from_text(&text::decode(input)?)
    }

    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        read(&pasted::json_or_link(text)?)
    }

    pub fn to_json(&self) -> String {
        match self {
            Self::Arena(replay) => replay.to_json(),
            Self::Castle(record) => record.to_json(),
            Self::Maze(recording) => maze::replay_file::write(recording, None),
        }
    }

    /// The code of a replay link, `#/r/<code>`. It holds the whole file.
    pub fn share_code(&self) -> String {
        link::encode(VERSION as u8, self.to_json().as_bytes())
    }

    /// What its file is called.
    pub fn title(&self) -> String {
        match self {
            Self::Arena(replay) => format!("replay {}", replay.fight.encounter.name),
            Self::Castle(_) => "castle replay".to_owned(),
            Self::Maze(_) => "maze replay".to_owned(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Arena(replay) => Verdict {
                mode: battle::replay_file::MODE,
                outcome: replay.result.outcome.id(),
                score: None,
                is_verified: replay.is_verified(),
            },
            Self::Maze(replay) => {
                let (run, is_verified) = replay.replay();
                Verdict {
                    mode: maze::replay_file::MODE,
                    outcome: run.phase.id(),
                    score: Some(run.score()),
                    is_verified,
                }
            }
            Self::Castle(replay) => Verdict {
                mode: castle::replay_file::MODE,
                outcome: replay.result.outcome.id(),
                score: Some(replay.result.score),
                is_verified: replay.is_verified(),
            },
        }
    }
}

pub fn read(json: &Json) -> Result<Recording, ReadError> {
    // The arena's reader says what is wrong with another kind of file, or one without a mode.
    let mode = match (Format::of(json)?, Fields::peek(json, "mode")) {
        (Format::Replay, Some(mode)) => {
            MODES[value::word(mode, "a mode", MODES).map_err(|problems| nest("mode", problems))?]
        }
        _ => battle::replay_file::MODE,
    };
    Ok(match mode {
        maze::replay_file::MODE => Recording::Maze(Rc::new(maze::replay_file::read(json)?)),
        castle::replay_file::MODE => Recording::Castle(Rc::new(castle::replay_file::read(json)?)),
        _ => Recording::Arena(Rc::new(battle::replay_file::read(json)?)),
    })
}
