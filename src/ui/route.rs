//! Which page the address names. Routes live in the hash, so any static host can serve them.

use super::browser;
use crate::{
    format::{build, link},
    hero::Hero,
    reader::ReadError,
};

#[derive(Clone, PartialEq)]
pub enum Route {
    Builder,
    Builds,
    Planner,
    Workshop,
    Shared(Result<Box<Hero>, ReadError>),
    /// Shown as the builder, with a notice.
    Unknown(String),
}

impl Route {
    pub const PAGES: [Self; 4] = [Self::Builder, Self::Builds, Self::Planner, Self::Workshop];

    pub fn current() -> Self {
        Self::of(&browser::window().location().hash().unwrap_or_default())
    }

    fn of(hash: &str) -> Self {
        if let Some(code) = hash.strip_prefix(link::PREFIX) {
            // An address bar escapes the line breaks that mail puts in a long link.
            let code = js_sys::decode_uri_component(code).map_or(code.to_owned(), String::from);
            let hero = link::decode(&code).and_then(|json| build::read(&json));
            return Self::Shared(hero.map(Box::new));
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
            _ => "#/",
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Builder | Self::Unknown(_) => "Builder",
            Self::Builds => "Builds",
            Self::Planner => "Planner",
            Self::Workshop => "Workshop",
            Self::Shared(_) => "Shared build",
        }
    }
}
