//! The games' copy of the records that they use. The page has the originals, and saves them.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    format::{Kind, Record},
    session::AvailableContent,
    storage::{Key, Version},
};
use panoply_classic::Hero;
use panoply_input::words::{Keyword, fold};
use rustc_hash::FxHashMap;

use crate::{
    bridge::{GameRequest, OpenBuild, PageClient, RecordNews},
    state::Shared,
};

/// It is cheap to clone, and changes only by what the page reports.
#[derive(Clone)]
pub struct Saves {
    client: Shared<PageClient>,
    /// Clones share each kind until it changes, so saving a run copies no item.
    records: [Rc<FxHashMap<Key, Version>>; Kind::ALL.len()],
    content: Rc<AvailableContent>,
    content_revision: u32,
    /// The content is gathered only from a whole copy.
    is_content_stale: bool,
    open: OpenBuild,
    hero: Arc<Hero>,
    now: u64,
    /// Letters and digits that begin the ids of new records, and that no other tab has.
    id_prefix: Rc<str>,
    ids_made: u32,
}

impl Saves {
    pub fn new(client: Shared<PageClient>, id_prefix: &str) -> Self {
        let news = client.record_news();
        let mut saves = Self {
            client,
            records: Default::default(),
            content: Rc::new(AvailableContent::of(0, Vec::new())),
            content_revision: 0,
            is_content_stale: false,
            open: news.open.clone(),
            hero: read_hero(&news).expect("the first news has the hero"),
            now: news.now,
            id_prefix: id_prefix.into(),
            ids_made: 0,
        };
        saves.take(news);
        saves
    }

    pub fn content(&self) -> &Rc<AvailableContent> {
        &self.content
    }

    /// The open build if it is Classic's, and otherwise the hero who stands in for it.
    pub fn hero(&self) -> &Arc<Hero> {
        &self.hero
    }

    pub fn open_key(&self) -> &Key {
        &self.open.key
    }

    /// Whether the open build is saved, and not only a first visit's stand-in.
    pub fn is_open_kept(&self) -> bool {
        self.open.is_kept
    }

    /// A Classic build. The open one counts even before it is saved.
    pub fn build(&self, key: &Key) -> Option<Arc<Hero>> {
        if self.open.is_classic && *key == self.open.key {
            return Some(self.hero.clone());
        }
        self.record(key)?.hero()
    }

    pub fn record(&self, key: &Key) -> Option<&Record> {
        Some(&self.records[key.kind() as usize].get(key)?.record)
    }

    /// The records of one kind, in order of name.
    pub fn list(&self, kind: Kind) -> Vec<(&Key, &Version)> {
        let mut list = Vec::from_iter(self.records[kind as usize].iter());
        list.sort_by_cached_key(|&(key, version)| (fold(version.record.name()), key.id()));
        list
    }

    /// When the page last reported, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn new_key(&mut self, kind: Kind) -> Key {
        self.ids_made += 1;
        Key::new(kind, &format!("{}-{}", self.id_prefix, self.ids_made))
    }

    /// The record as it is stored now, whichever tab wrote it.
    pub fn reread(&mut self, key: &Key) -> Option<&Record> {
        self.change(GameRequest::Reread(key.clone()));
        self.record(key)
    }

    /// Keeps a run or a score.
    pub fn put(&mut self, key: &Key, record: &Record) {
        self.change(GameRequest::KeepProgress(
            key.clone(),
            Some(record.to_json()),
        ));
    }

    pub fn remove(&mut self, key: &Key) {
        self.change(GameRequest::KeepProgress(key.clone(), None));
    }

    /// Has the page change its records, and takes in what came of that.
    pub fn change(&mut self, request: GameRequest) {
        self.client.send(request);
        self.refresh();
    }

    /// Takes in all that has changed.
    pub fn refresh(&mut self) {
        while self.refresh_in_part() {}
    }

    /// Takes in one answer of the page, and returns whether there is more.
    pub fn refresh_in_part(&mut self) -> bool {
        let news = self.client.record_news();
        let has_more = news.has_more;
        self.take(news);
        has_more
    }

    fn take(&mut self, news: RecordNews) {
        if let Some(hero) = read_hero(&news) {
            self.hero = hero;
        }
        self.open = news.open;
        self.now = news.now;
        for (key, version) in news.writes {
            self.is_content_stale |= key.kind().is_content();
            let records = self.records_mut(key.kind());
            match version {
                Some(version) => records.insert(key, version),
                None => records.remove(&key),
            };
        }
        if self.is_content_stale && !news.has_more {
            self.gather_content();
        }
    }

    fn records_mut(&mut self, kind: Kind) -> &mut FxHashMap<Key, Version> {
        Rc::make_mut(&mut self.records[kind as usize])
    }

    fn gather_content(&mut self) {
        self.is_content_stale = false;
        self.content_revision += 1;
        let own = Kind::CONTENT.into_iter().flat_map(|kind| self.list(kind));
        let own = own.map(|(key, version)| (key, &version.record)).collect();
        self.content = Rc::new(AvailableContent::of(self.content_revision, own));
    }
}

fn read_hero(news: &RecordNews) -> Option<Arc<Hero>> {
    Record::parse(Kind::Build, news.hero.as_ref()?).ok()?.hero()
}
