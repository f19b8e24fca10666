//! A session that is saved after each thing done to it, as the page's is.

use std::ops::Deref;

use super::*;
use crate::storage::{Merged, OnChange, Status, TooManyItems};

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
        self.0.save();
        result
    }
}

/// Gives a tab each of these methods of its session.
macro_rules! saving {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl Tab {$(
            pub fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
                self.act(|session| session.$name($($argument),*))
            }
        )*}
    };
}

saving! {
    edit(edit: Edit) -> Result<(), EditError>;
    stop_typing();
    undo();
    redo();
    sync(keys: Option<&[Key]>);
    retry_saving();
    load_builds();
    open(key: &Key) -> bool;
    create(hero: Hero);
    duplicate(key: &Key);
    rename(key: &Key, name: Name);
    delete(keys: &[Key]);
    undelete();
    discard_unreadable(key: &Key);
    refit(step: &mut Refit, key: Option<&Key>, hero: Arc<Hero>) -> Key;
    undo_refit(step: Refit);
    save_content(record: Record, replaces: Option<&(Key, Record)>) -> Result<(), TooManyItems>;
    preview(bundle: &Bundle) -> Vec<Status>;
    merge(bundle: &Bundle, on_change: OnChange) -> Result<Merged, TooManyItems>;
    keep_brought() -> Result<(), TooManyItems>;
    offer_own_versions();
    update_builds();
}
