//! The page's side of the bridge, with no browser in it.

use std::{mem, sync::Arc};

use panoply_app::{
    format::Kind,
    storage::{Entry, Key, Library, Version, Write},
};
use panoply_classic::Hero;
use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::{
    Errand, Message, OpenBuild, PageArrival, RecordNews, ShellNews, tools_feed::ToolsFeed, wire,
};
use crate::{
    bridge::RELEASE,
    route::{Page, Route},
    state::{Action, AppState, BridgeAction, Focus, Shared},
};

const PROGRESS: &[Kind] = &[Kind::Score, Kind::Run];
/// There can be thousands of these, so they cross only for the pages that use them.
const FIGHTERS: &[Kind] = &[Kind::Build, Kind::Item, Kind::Class, Kind::Encounter];
/// Few enough that writing and reading them does not hold up the page.
const RECORDS_AN_ANSWER: usize = 500;

/// Answers the modules, and remembers what they have been told, so that only changes cross.
#[derive(Default)]
pub struct Feed {
    route: Option<Route>,
    focus: Option<Shared<Focus>>,
    errand: Option<Shared<Errand>>,
    hero: Option<Arc<Hero>>,
    records: RecordFeed,
    tools: ToolsFeed,
}

/// The records that one module has been sent.
#[derive(Default)]
pub(super) struct RecordFeed(FxHashMap<Kind, SentRecords>);

#[derive(Default)]
struct SentRecords {
    /// The library's revision of their kind.
    revision: Option<u32>,
    versions: FxHashMap<Key, Version>,
    /// Those that have changed, and wait for a later answer.
    waiting: Vec<Key>,
}

impl Feed {
    /// A request has no answer, and goes to `carry_out`.
    pub fn answer(
        &mut self,
        state: &AppState,
        message: Message,
        carry_out: impl FnOnce(Action),
    ) -> Vec<u8> {
        let library = state.session.library();
        match message {
            Message::Release => return wire::write(&RELEASE),
            Message::ShellNews => return wire::write(&self.shell_news(state)),
            Message::RecordNews => return wire::write(&self.record_news(state)),
            Message::Setup(name) => {
                let setup = library.setup::<Box<RawValue>>(&name);
                return wire::write(&setup.map(|setup| setup.get().to_owned()));
            }
            Message::KeepSetup(name, setup) => library.save_setup(&name, setup),
            Message::Request(request) => carry_out(BridgeAction::Request(request).into()),
            Message::Start {
                module,
                is_same_release,
            } => carry_out(
                BridgeAction::Start {
                    module,
                    is_same_release,
                }
                .into(),
            ),
            Message::ToolNews => return wire::write(&self.tools.news(state)),
            Message::File(fingerprint) => {
                return wire::write(&state.session.ruleset_cache().reply(&fingerprint));
            }
            Message::Note(key) => return wire::write(&library.store().note(&key)),
            Message::SetNote(key, text) => library.store().set_note(&key, &text),
            Message::ToolRequest(request) => carry_out(request.into()),
        }
        Vec::new()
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
        let has_fighters = matches!(
            state.screen.shell.route.page(),
            Some(Page::Arena | Page::Simulator)
        );
        let fighters = if has_fighters { FIGHTERS } else { &[] };
        let kinds = [PROGRESS, fighters].concat();
        let (writes, has_more) = self.records.changes(&kinds, session.library());
        RecordNews {
            writes,
            has_more,
            open: OpenBuild {
                key: session.open_key().clone(),
                is_classic: session.open_build().hero().is_some(),
                is_kept: session.is_open_kept(),
            },
            hero: has_new_hero.then(|| session.hero().to_json()),
            now: session.library().now(),
        }
    }
}

impl RecordFeed {
    /// As many as one answer holds, and whether there are more.
    pub fn changes(&mut self, kinds: &[Kind], library: &Library) -> (Vec<Write>, bool) {
        let mut writes = Vec::new();
        let mut has_more = false;
        for kind in kinds {
            let sent = self.0.entry(*kind).or_default();
            sent.report(*kind, library, &mut writes);
            has_more |= !sent.waiting.is_empty();
        }
        (writes, has_more)
    }
}

impl SentRecords {
    fn report(&mut self, kind: Kind, library: &Library, writes: &mut Vec<Write>) {
        if catch_up(&mut self.revision, &Some(library.revision(&[kind]))) {
            let deleted = self
                .versions
                .extract_if(|key, _| library.get(key).is_none());
            writes.extend(deleted.map(|(key, _)| (key, None)));
            let is_changed =
                |entry: &&Entry| self.versions.get(&entry.key) != Some(&entry.version());
            let changed = library.of_kind(kind).filter(is_changed);
            self.waiting = changed.map(|entry| entry.key.clone()).collect();
        }
        while writes.len() < RECORDS_AN_ANSWER
            && let Some(entry) = self.waiting.pop().and_then(|key| library.get(&key))
        {
            writes.push((entry.key.clone(), Some(entry.version())));
            self.versions.insert(entry.key.clone(), entry.version());
        }
    }
}

/// Makes `told` the present value, and returns whether it was another.
pub(super) fn catch_up<T: Clone + PartialEq>(told: &mut T, present: &T) -> bool {
    mem::replace(told, present.clone()) != *present
}
