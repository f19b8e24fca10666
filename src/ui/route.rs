//! Which page the address names. Routes live in the hash, so any static host can serve them.

use std::rc::Rc;

use super::browser;
use crate::{
    battle::Replay,
    format::{build, link, replay},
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
    Replay(Result<Rc<Replay>, ReadError>),
    Shared(Result<Box<Hero>, ReadError>),
    /// Shown as the builder, with a notice.
    Unknown(String),
}

impl Route {
    pub const PAGES: [Self; 6] =
        [Self::Builder, Self::Builds, Self::Planner, Self::Workshop, Self::Arena, Self::Simulator];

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
            return Self::Replay(json.and_then(|json| replay::read(&json)).map(Rc::new));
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
            _ => "#/",
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Builder | Self::Unknown(_) => "Builder",
            Self::Builds => "Builds",
            Self::Planner => "Planner",
            Self::Workshop => "Workshop",
            Self::Arena | Self::Replay(_) => "Arena",
            Self::Simulator => "Simulator",
            Self::Shared(_) => "Shared build",
        }
    }
}
