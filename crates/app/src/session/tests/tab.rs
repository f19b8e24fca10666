//! A session that is saved after each thing done to it, as the page's is. Its files are taken as written.

use std::ops::Deref;

use super::*;
use crate::storage::{MergePreview, TooManyItems};

pub struct Tab(Session);

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

impl Tab {
    pub fn open_on(store: &MemoryStore, id: &str) -> Self {
        let mut tab = Self(Session::start(Rc::new(store.clone()), id));
        tab.0.save();
        tab
    }

    pub fn act<T>(&mut self, action: impl FnOnce(&mut Session) -> T) -> T {
        let result = action(&mut self.0);
        let files = Vec::from_iter(
            self.ruleset_cache()
                .unsaved()
                .map(|(ruleset, _)| ruleset.clone()),
        );
        for ruleset in files {
            self.0
                .files_mut()
                .change_ruleset_cache(|ruleset_cache| ruleset_cache.confirm(&ruleset, true));
        }
        self.0.save();
        result
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Box<dyn std::error::Error>> {
        let field = match edit {
            Edit::Rename(_) => Some(TypedField::Name),
            Edit::SetLevel(_) => Some(TypedField::Level),
            _ => None,
        };
        let hero = edit.applied_to(&self.hero())?;
        self.act(|session| session.edit(hero.into(), field));
        Ok(())
    }

    pub fn create(&mut self, build: impl Into<Record>) {
        self.act(|session| session.create(build.into()));
    }

    pub fn rename(&mut self, key: &Key, seen: &Arc<Hero>, name: Name) {
        self.act(|session| {
            session
                .records_mut()
                .rename(key, &Hero::clone(seen).into(), name)
        });
    }

    pub fn load_builds(&mut self) {
        self.0.records_mut().load_builds();
        while self.0.has_work() {
            self.0.work();
        }
    }

    pub fn update_outdated(&mut self) {
        self.act(|session| session.outdated_mut().update());
    }

    pub fn decline_outdated(&mut self) {
        self.act(|session| session.outdated_mut().decline());
    }

    pub fn listing(&self) -> BuildListing<'_> {
        BuildListing {
            library: self.library(),
            cache: self.ruleset_cache(),
            open_game: &self.open.build.edition.id,
        }
    }

    pub fn undo(&mut self) {
        self.act(|session| session.travel(HistoryDirection::Undo));
    }

    pub fn redo(&mut self) {
        self.act(|session| session.travel(HistoryDirection::Redo));
    }

    pub fn merge(&mut self, bundle: &Bundle, on_change: OnChange) {
        let preview = self.preview(bundle);
        self.act(|session| session.imports_mut().merge(&preview, on_change))
            .unwrap();
    }

    /// Restores this entry of "Recently deleted", counted from the latest.
    pub fn restore(&mut self, at: usize) {
        let entry = self.library().recently_deleted()[at].clone();
        self.act(|session| session.records_mut().restore(&entry))
            .unwrap();
    }
}

/// Gives a tab each of these methods of its session, or of one of its subjects.
macro_rules! saving {
    ($($name:ident $(in $part:ident)? ($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl Tab {$(
            pub fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
                self.act(|session| session$(.$part())?.$name($($argument),*))
            }
        )*}
    };
}

saving! {
    stop_typing();
    sync(keys: Option<&[Key]>);
    retry_saving();
    open(key: &Key) -> bool;
    duplicate in records_mut(key: &Key) -> bool;
    delete in records_mut(keys: &[Key]) -> bool;
    delete_unreadable in records_mut(key: &Key);
    refit in workshop_mut(description: String, builds: Vec<(Option<Key>, Record)>) -> Vec<Key>;
    save_content in workshop_mut(record: Record, replaces: Option<&(Key, Record)>) -> Result<(), TooManyItems>;
    preview in imports_mut(bundle: &Bundle) -> MergePreview;
    keep_brought in workshop_mut() -> Result<(), TooManyItems>;
    offer_own_versions in outdated_mut();
}
