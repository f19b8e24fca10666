//! A replay of any game, told apart by its `mode`.

pub mod arena;
pub mod castle;
mod header;
pub mod maze;

use std::rc::Rc;

use header::Header;
pub use header::read_seed;

use super::{VERSION, envelope::Format, import, link};
use crate::{
    battle,
    hero::Keyword,
    reader::{Fields, Json, ReadError, nest, text, value},
};

const MODES: &[&str] = &[arena::MODE, castle::MODE, maze::MODE];

#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    Arena(Rc<battle::Replay>),
    Maze(Rc<crate::maze::Replay>),
    Castle(Rc<crate::castle::Replay>),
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
        read(&import::json_or_link(&text::decode(input)?)?)
    }

    pub fn to_json(&self) -> String {
        match self {
            Self::Arena(replay) => replay.to_json(),
            Self::Castle(record) => record.to_json(),
            Self::Maze(recording) => maze::write(recording, None),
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
            Self::Arena(it) => Verdict {
                mode: arena::MODE,
                outcome: it.result.outcome.id(),
                score: None,
                is_verified: it.is_verified(),
            },
            Self::Maze(it) => {
                let (run, is_verified) = it.replay();
                Verdict {
                    mode: maze::MODE,
                    outcome: run.phase.id(),
                    score: Some(run.score()),
                    is_verified,
                }
            }
            Self::Castle(it) => Verdict {
                mode: castle::MODE,
                outcome: it.result.outcome.id(),
                score: Some(it.result.score),
                is_verified: it.is_verified(),
            },
        }
    }
}

pub fn read(json: &Json) -> Result<Recording, ReadError> {
    // The arena's reader says what is wrong with another kind of file, or one without a mode.
    let mode = match (Format::of(json)?, Fields::peek(json, "mode")) {
        (Format::Replay, Some(mode)) => {
            MODES[value::word(mode, "a mode", MODES).map_err(|it| nest("mode", it))?]
        }
        _ => arena::MODE,
    };
    Ok(match mode {
        maze::MODE => Recording::Maze(Rc::new(maze::read(json)?)),
        castle::MODE => Recording::Castle(Rc::new(castle::read(json)?)),
        _ => Recording::Arena(Rc::new(arena::read(json)?)),
    })
}
