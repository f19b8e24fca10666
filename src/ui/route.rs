//! Which page the address names. Routes live in the hash, so any static host can serve them.

use super::{browser, replays};
use crate::{
    format::{Recording, build, link, replay},
    hero::Hero,
    reader::ReadError,
};

#[derive(Clone, PartialEq)]
pub enum Route {
    Builder,
    Builds,
    Planner,
    Workshop,
    Arena,
    Simulator,
    Castle,
    Maze,
    Replay(Result<Linked, ReadError>),
    Shared(Result<Box<Hero>, ReadError>),
    /// Shown as the builder, with a notice.
    Unknown(String),
}

/// The replay in a link.
#[derive(Clone)]
pub struct Linked(pub Recording);

/// Following a link always opens it anew, which spares the first load every game's comparisons.
impl PartialEq for Linked {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl Route {
    pub const PAGES: [Self; 8] = [
        Self::Builder,
        Self::Builds,
        Self::Planner,
        Self::Workshop,
        Self::Arena,
        Self::Simulator,
        Self::Castle,
        Self::Maze,
    ];

    pub fn current() -> Self {
        Self::of(&browser::window().location().hash().unwrap_or_default())
    }

    fn of(hash: &str) -> Self {
        let unpack = |prefix| {
            let code = hash.strip_prefix(prefix)?;
            // An address bar escapes the line breaks that mail puts in a long link.
            let unescaped = js_sys::decode_uri_component(code).map(String::from);
            Some(link::decode(unescaped.as_deref().unwrap_or(code)))
        };
        if let Some(json) = unpack(link::PREFIX) {
            return Self::Shared(json.and_then(|json| build::read(&json)).map(Box::new));
        }
        if let Some(json) = unpack(link::REPLAY_PREFIX) {
            return Self::Replay(json.and_then(|json| replay::read(&json)).map(Linked));
        }
        let path = hash.trim_matches(['#', '/']);
        let page = Self::PAGES.into_iter().find(|page| page.hash()[2..].eq_ignore_ascii_case(path));
        page.unwrap_or_else(|| Self::Unknown(hash.to_owned()))
    }

    pub fn hash(&self) -> &'static str {
        match self {
            Self::Builds => "#/builds",
            Self::Planner => "#/planner",
            Self::Workshop => "#/workshop",
            Self::Arena => "#/arena",
            Self::Simulator => "#/simulator",
            Self::Castle => "#/castle",
            Self::Maze => "#/maze",
            _ => "#/",
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Builder | Self::Unknown(_) => "Builder",
            Self::Builds => "Builds",
            Self::Planner => "Planner",
            Self::Workshop => "Workshop",
            Self::Arena | Self::Replay(Err(_)) => "Arena",
            Self::Replay(Ok(Linked(recording))) => replays::page(recording).title(),
            Self::Simulator => "Simulator",
            Self::Castle => "Castle",
            Self::Maze => "Maze",
            Self::Shared(_) => "Shared build",
        }
    }
}
