//! Which page the address names. Routes live in the hash, so any static host can serve them.

use std::{rc::Rc, sync::Arc};

use panoply_app::format::{Import, ReceivedBuild, RulesetBuild};
use panoply_classic::files::build;
use panoply_input::{Fields, Json, ReadError, link, words::Keyword};
use panoply_rules::AddOn;
use serde::{Deserialize, Serialize};

use crate::{bridge::Module, browser, site};

/// The pages of the navigation, in its order.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Builder,
    Play,
    Builds,
    Planner,
    Workshop,
    Arena,
    Simulator,
    Castle,
    Maze,
}

impl Page {
    /// Those that this page has. A game's own site has only the first four.
    pub fn offered() -> &'static [Self] {
        if site::game().is_some() {
            &[Self::Builder, Self::Play, Self::Builds, Self::Planner]
        } else {
            Self::ALL
        }
    }

    pub fn hash(self) -> String {
        format!("#/{}", self.path())
    }

    pub fn named_by(hash: &str) -> Option<Self> {
        let path = hash.trim_matches(['#', '/']);
        Self::offered()
            .iter()
            .copied()
            .find(|page| page.path().eq_ignore_ascii_case(path))
    }

    /// The module that draws it, unless that is the page's own.
    pub fn module(self) -> Option<Module> {
        match self {
            Self::Builder | Self::Builds => None,
            Self::Play | Self::Planner | Self::Workshop => Some(Module::Tools),
            Self::Arena | Self::Simulator | Self::Castle | Self::Maze => Some(Module::Games),
        }
    }

    pub fn is_game(self) -> bool {
        self.module() == Some(Module::Games)
    }

    fn path(self) -> &'static str {
        if self == Self::Builder { "" } else { self.id() }
    }
}

#[derive(Clone, PartialEq)]
pub enum Route {
    Page(Page),
    /// A replay's file, which only the games can read, and the page on which it plays.
    Replay(Page, Rc<str>),
    SharedPlan(ReceivedBuild),
    /// One whose ruleset has yet to be fetched, or found in the store.
    ShortPlan(Rc<RulesetBuild>),
    /// One that has yet to be offered.
    AddOn(Arc<AddOn>),
    BrokenLink(ReadError),
    /// Shown as the builder, with a banner.
    Unknown(String),
}

impl Route {
    pub fn current() -> Self {
        let hash = current_hash();
        let unpack = |prefix| {
            let code = hash.strip_prefix(prefix)?;
            // An address bar escapes the line breaks that mail puts in a long link.
            let unescaped = js_sys::decode_uri_component(code).map(String::from);
            Some(link::decode(unescaped.as_deref().unwrap_or(code)))
        };
        if let Some(json) = unpack(link::PREFIX) {
            return json
                .and_then(|json| Self::shared(&json))
                .unwrap_or_else(Self::BrokenLink);
        }
        if let (None, Some(json)) = (site::game(), unpack(link::REPLAY_PREFIX)) {
            return json.map_or_else(Self::BrokenLink, |file| Self::replay(&file));
        }
        Page::named_by(&hash).map_or(Self::Unknown(hash), Self::Page)
    }

    /// The arena's reader says what is wrong with a file that names no game.
    pub fn replay(file: &Json) -> Self {
        let page = match Fields::peek(file, "mode") {
            Some(Json::Text(mode)) if mode == Page::Castle.id() => Page::Castle,
            Some(Json::Text(mode)) if mode == Page::Maze.id() => Page::Maze,
            _ => Page::Arena,
        };
        Self::Replay(page, file.to_string().into())
    }

    fn shared(json: &Json) -> Result<Self, ReadError> {
        match Import::of(json)?.for_site(site::game())? {
            Import::Plan(received) => Ok(Self::SharedPlan(received)),
            Import::ShortPlan(build) => Ok(Self::ShortPlan(build.into())),
            Import::AddOn(add_on) => Ok(Self::AddOn(add_on)),
            // The build's reader says what else it is.
            _ => build::read(json).map(|hero| Self::SharedPlan(hero.into())),
        }
    }

    /// The page of the navigation that it shows, if any.
    pub fn page(&self) -> Option<Page> {
        match self {
            Self::Page(page) | Self::Replay(page, _) => Some(*page),
            Self::Unknown(_) => Some(Page::Builder),
            Self::SharedPlan(_) | Self::ShortPlan(_) | Self::AddOn(_) | Self::BrokenLink(_) => None,
        }
    }

    pub fn is_game(&self) -> bool {
        self.page().is_some_and(Page::is_game)
    }

    pub fn title(&self) -> String {
        match (self.page(), self) {
            (Some(page), _) => page.label(),
            (None, Self::SharedPlan(_) | Self::ShortPlan(_)) => "Shared build".to_owned(),
            (None, Self::AddOn(_)) => "Add-on".to_owned(),
            (None, _) => "Broken link".to_owned(),
        }
    }
}

pub fn current_hash() -> String {
    browser::window().location().hash().unwrap_or_default()
}
