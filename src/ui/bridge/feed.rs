//! The page's side of the bridge, with no browser in it.

use std::{mem, sync::Arc};

use panoply_app::{
    format::Kind,
    storage::{Entry, Key, Library, Version},
};
use panoply_classic::Hero;
use panoply_input::layout::compact;
use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::{Errand, GameRequest, Message, OpenBuild, PageArrival, RecordNews, ShellNews};
use crate::{
    bridge::RELEASE,
    route::{Page, Route},
    state::{AppState, Focus, Shared},
};

const PROGRESS: &[Kind] = &[Kind::Score, Kind::Run];
/// There can be thousands of these, so they cross only for the pages that use them.
const FIGHTERS: &[Kind] = &[Kind::Build, Kind::Item, Kind::Class, Kind::Encounter];
/// Few enough that writing and reading them does not hold up the page.
const RECORDS_AN_ANSWER: usize = 500;

/// Answers the games, and remembers what they have been told, so that only changes cross.
#[derive(Default)]
pub struct Feed {
    route: Option<Route>,
    focus: Option<Shared<Focus>>,
    errand: Option<Shared<Errand>>,
    hero: Option<Arc<Hero>>,
    records: FxHashMap<Kind, SentRecords>,
}

#[derive(Default)]
struct SentRecords {
    /// The library's revision of their kind.
    revision: Option<u32>,
    versions: FxHashMap<Key, Version>,
    /// Those that have changed, and wait for a later answer.
    waiting: Vec<Key>,
}

impl Feed {
    /// The answer as JSON. A request has none, and goes to `carry_out`.
    pub fn answer(
        &mut self,
        state: &AppState,
        message: Message,
        carry_out: impl FnOnce(GameRequest),
    ) -> String {
        let library = state.session.library();
        match message {
            Message::Release => return compact(&RELEASE),
            Message::ShellNews => return compact(&self.shell_news(state)),
            Message::RecordNews => return compact(&self.record_news(state)),
            Message::Setup(name) => return compact(&library.setup::<Box<RawValue>>(&name)),
            Message::KeepSetup(name, setup) => library.save_setup(&name, setup),
            Message::Request(request) => carry_out(request),
        }
        String::new()
    }

    fn shell_news(&mut self, state: &AppState) -> ShellNews {
        let route = &state.screen.shell.route;
        let has_arrived = catch_up(&mut self.route, &Some(route.clone()));
        let has_new_focus = catch_up(&mut self.focus, &state.screen.focus);
        let has_new_errand = catch_up(&mut self.errand, &state.screen.bridge.errand);
        let replay = match route {
            Route::Replay(_, file) if has_arrived => Some(file.to_string()),
            _ => None,
        };
        ShellNews {
            arrival: has_arrived.then(|| PageArrival {
                page: route.page(),
                replay,
            }),
            is_dialog_open: state.screen.shell.dialog.is_some(),
            focuses_heading: has_new_focus && self.focus.as_deref() == Some(&Focus::Heading),
            errand: self.errand.as_deref().filter(|_| has_new_errand).cloned(),
        }
    }

    fn record_news(&mut self, state: &AppState) -> RecordNews {
        let session = &state.session;
        let has_new_hero = catch_up(&mut self.hero, &Some(session.hero()));
        let mut news = RecordNews {
            changed: Vec::new(),
            has_more: false,
            deleted: Vec::new(),
            open: OpenBuild {
                key: session.open_key().clone(),
                is_classic: session.open_build().hero().is_some(),
                is_kept: session.is_open_kept(),
            },
            hero: has_new_hero.then(|| session.hero().to_json()),
            now: session.library().now(),
        };
        let has_fighters = matches!(
            state.screen.shell.route.page(),
            Some(Page::Arena | Page::Simulator)
        );
        let fighters = if has_fighters { FIGHTERS } else { &[] };
        for &kind in PROGRESS.iter().chain(fighters) {
            self.records
                .entry(kind)
                .or_default()
                .report(kind, session.library(), &mut news);
        }
        news
    }
}

impl SentRecords {
    fn report(&mut self, kind: Kind, library: &Library, news: &mut RecordNews) {
        if catch_up(&mut self.revision, &Some(library.revision(&[kind]))) {
            let deleted = self
                .versions
                .extract_if(|key, _| library.get(key).is_none());
            news.deleted.extend(deleted.map(|(key, _)| key));
            let is_changed =
                |entry: &&Entry| self.versions.get(&entry.key) != Some(&entry.version());
            let changed = library.of_kind(kind).filter(is_changed);
            self.waiting = changed.map(|entry| entry.key.clone()).collect();
        }
        while news.changed.len() < RECORDS_AN_ANSWER
            && let Some(entry) = self.waiting.pop().and_then(|key| library.get(&key))
        {
            news.changed
                .push((entry.key.clone(), entry.updated(), entry.record().to_json()));
            self.versions.insert(entry.key.clone(), entry.version());
        }
        news.has_more |= !self.waiting.is_empty();
    }
}

/// Makes `told` the present value, and returns whether it was another.
fn catch_up<T: Clone + PartialEq>(told: &mut T, present: &T) -> bool {
    mem::replace(told, present.clone()) != *present
}
