//! Managing what is in the library: opening, copying, renaming, deleting.

use panoply_input::words::Name;

use super::{Open, Session, history::StepSide};
use crate::{
    built_in::CLASSIC_ID,
    format::{Kind, Record, describe_records},
    storage::Key,
};

impl Session {
    /// Begins to read the builds that are not open, which listing them needs. With very many,
    /// [`Session::work`] reads the rest.
    pub fn load_builds(&mut self) {
        self.library.begin_loading_builds();
        self.settle();
    }

    /// Returns whether there is such a build.
    pub fn open(&mut self, key: &Key) -> bool {
        self.library.sync(key);
        let open = Open::saved(&self.library, key);
        if let Some(open) = &open {
            self.switch_to(open.clone());
            self.library.set_last_open(key);
        }
        self.settle();
        open.is_some()
    }

    /// Opens the build that was changed last, of the open one's game if it has any, or else a new one.
    pub(super) fn open_latest(&mut self) {
        self.library.load(&Kind::BUILDS);
        let of_game = self.latest_build(|build| build.game().0 == self.open.build.game().0);
        let open = match of_game.or_else(|| self.latest_build(|_| true)) {
            Some(open) => {
                self.library.set_last_open(&open.key);
                open
            }
            None => {
                let game = self
                    .shelf
                    .published()
                    .map_or(CLASSIC_ID, |site| site.id())
                    .to_owned();
                self.stand_in(&game)
            }
        };
        self.switch_to(open);
    }

    /// Of those that are loaded.
    pub(super) fn latest_build(&self, is_wanted: impl Fn(&Record) -> bool) -> Option<Open> {
        let builds = Kind::BUILDS
            .iter()
            .flat_map(|kind| self.library.of_kind(*kind));
        let latest = builds
            .filter(|entry| is_wanted(entry.record()))
            .max_by_key(|entry| (entry.updated(), entry.key.id()));
        Open::saved(&self.library, &latest?.key)
    }

    /// Adds a build to the library and opens it. The one that was open stays as it is.
    pub fn create(&mut self, build: Record) {
        let description = format!("Added “{}”.", build.name());
        let write = self.addition(build.clone());
        let open = Some(Open {
            key: write.0.clone(),
            build,
            was_saved: true,
        });
        self.commit_with(
            description,
            StepSide {
                writes: vec![write],
                open,
                discarded: None,
            },
            None,
        );
    }

    /// Returns whether there is such a build.
    pub fn duplicate(&mut self, key: &Key) -> bool {
        let Some(entry) = self.library.get(key) else {
            return false;
        };
        let copy = self.library.copy_of(entry.record(), "copy");
        let description = format!("Made “{}”.", copy.name());
        let write = self.addition(copy);
        self.commit(description, vec![write]);
        true
    }

    /// `seen` is the build as the user last saw it. If another tab has deleted it, that is saved.
    pub fn rename(&mut self, key: &Key, seen: &Record, name: Name) {
        self.library.sync(key);
        self.retry_saving();
        let saved = self.library.get(key).map(|entry| entry.record().clone());
        let description = match &saved {
            Some(saved) if *saved.name() == name => return,
            Some(saved) => format!("Renamed “{}” to “{name}”.", saved.name()),
            None => format!(
                "“{}” had been deleted in another tab. It is back, as “{name}”.",
                seen.name()
            ),
        };
        let build = saved.unwrap_or_else(|| seen.clone()).renamed(name);
        let writes = vec![(key.clone(), Some(self.library.stamp(build)))];
        let step = self.perform(
            description,
            StepSide {
                writes,
                ..StepSide::default()
            },
        );
        self.history.record(step, None);
        self.settle();
    }

    /// Returns whether any of them was still there.
    pub fn delete(&mut self, keys: &[Key]) -> bool {
        keys.iter().for_each(|key| self.library.sync(key));
        self.settle();
        let entries: Vec<_> = keys
            .iter()
            .filter_map(|key| self.library.get(key))
            .collect();
        let description = match Vec::from_iter(entries.iter().map(|entry| entry.record()))[..] {
            [] => return false,
            [only] => format!("Deleted “{}”.", only.name()),
            ref several => format!("Deleted {}.", describe_records(several)),
        };
        self.commit(
            description,
            entries
                .iter()
                .map(|entry| (entry.key.clone(), None))
                .collect(),
        );
        true
    }

    pub fn delete_unreadable(&mut self, key: &Key) {
        self.library.delete_unreadable(key);
        self.inventory.note_change();
        self.settle();
    }
}
