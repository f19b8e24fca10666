//! The build in the builder: editing it, and opening another.

use std::sync::Arc;

use panoply_classic::{Hero, entries};

use super::{Session, TypedField, history::StepSide};
use crate::{
    format::{Kind, Record, RulesetBuild, search::Search},
    storage::{Key, Library},
};

/// The open build as a page sees it. Saving it changes nothing here.
#[derive(Clone, PartialEq)]
pub struct CurrentBuild {
    pub key: Key,
    pub build: Arc<RulesetBuild>,
    /// See [`Session::hero`].
    player: Arc<RulesetBuild>,
    /// See [`Session::is_open_orphaned`].
    pub is_orphaned: bool,
}

impl CurrentBuild {
    /// The other builds of its game that have been read.
    pub fn others(&self, library: &Library) -> Vec<Arc<RulesetBuild>> {
        let game = &self.build.edition.id;
        let entries = library.of_kind(Kind::of_builds(game));
        let others = entries.filter(|entry| entry.key != self.key);
        let builds = others.filter_map(|entry| entry.record().build());
        builds
            .filter(|build| build.edition.id == *game)
            .cloned()
            .collect()
    }

    pub fn of(session: &Session) -> Self {
        Self {
            key: session.open.key.clone(),
            build: session.open.build.clone(),
            player: session.player.clone(),
            is_orphaned: session.is_open_orphaned(),
        }
    }

    pub fn record(&self) -> Record {
        Record::Build(self.build.clone())
    }

    /// See [`Session::hero`].
    pub fn hero(&self) -> Arc<Hero> {
        Arc::new(entries::hero_of(&self.player.name, &self.player.plan))
    }

    /// A loaded build. The open one counts even before it is saved.
    pub fn or_saved<'a>(
        &'a self,
        key: &Key,
        library: &'a Library,
    ) -> Option<&'a Arc<RulesetBuild>> {
        match *key == self.key {
            true => Some(&self.build),
            false => library.get(key)?.record().build(),
        }
    }
}

#[derive(Clone)]
pub struct Open {
    pub key: Key,
    pub build: Arc<RulesetBuild>,
    /// A first visit's build is not saved before its first edit.
    pub was_saved: bool,
}

impl Open {
    pub fn stand_in(library: &mut Library, build: RulesetBuild) -> Self {
        Self {
            key: library.new_key(Kind::of_builds(&build.edition.id)),
            build: Arc::new(build),
            was_saved: false,
        }
    }

    pub fn record(&self) -> Record {
        Record::Build(self.build.clone())
    }

    pub fn saved(library: &Library, key: &Key) -> Option<Self> {
        let build = library.get(key)?.record().build()?.clone();
        Some(Self {
            key: key.clone(),
            build,
            was_saved: true,
        })
    }
}

impl Session {
    pub fn open_build(&self) -> Record {
        self.open.record()
    }

    pub fn open_key(&self) -> &Key {
        &self.open.key
    }

    /// The open build if it is Classic's, and otherwise the hero who stands in for it in the games.
    pub fn hero(&self) -> Arc<Hero> {
        CurrentBuild::of(self).hero()
    }

    /// Whether the open build is in the library, and not only a first visit's stand-in.
    pub fn is_open_kept(&self) -> bool {
        self.library.get(&self.open.key).is_some()
    }

    /// Whether the open build was deleted outside this tab, which now has the only copy.
    pub fn is_open_orphaned(&self) -> bool {
        self.open.was_saved && !self.is_open_kept()
    }

    /// Makes the open build this one. Keystrokes in one field make one step together.
    pub fn edit(&mut self, build: Record, field: Option<TypedField>) {
        if build != self.open.record() {
            self.commit_edit(build, field);
        }
    }

    /// Gives the open build these searches, the open one first. Each change is a step of its own,
    /// but for keystrokes in one field.
    pub fn save_searches(&mut self, searches: Vec<Search>) {
        let old = &self.open.build.searches;
        let typed = match (searches.split_first(), old.split_first()) {
            (Some((new, others)), Some((old, before))) if others == before => new.typed_since(old),
            _ => None,
        };
        let build = RulesetBuild {
            searches,
            ..RulesetBuild::clone(&self.open.build)
        };
        self.edit(build.into(), typed.map(TypedField::Search));
    }

    /// Ends the undo step that typing in a field began.
    pub fn stop_typing(&mut self) {
        self.history.stop_typing();
    }

    /// Puts the open build in the library, if it is not there.
    pub fn keep_open(&mut self) {
        if !self.is_open_kept() {
            let build = Some(self.library.stamp(self.open.record()));
            let description = format!("Saved “{}”.", self.open.build.name);
            self.commit(description, vec![(self.open.key.clone(), build)]);
        }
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

    /// Adds a build to the library and opens it. The one that was open stays as it is.
    pub fn create(&mut self, build: Record) {
        let description = format!("Added “{}”.", build.name());
        let write = self.addition(build.clone());
        let open = build.build().map(|build| Open {
            key: write.0.clone(),
            build: build.clone(),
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

    /// Puts another version of the open build in its place, which goes to "Recently deleted".
    pub fn revise(&mut self, description: String, build: Record) {
        let writes = vec![(self.open.key.clone(), Some(self.library.stamp(build)))];
        self.commit(description, writes);
    }

    /// Opens the build that was changed last, of the open one's game if it has any, or else a new one.
    pub(super) fn open_latest(&mut self) {
        self.library.load(&Kind::BUILDS);
        let of_game = self.latest_build(|build| build.edition.id == self.open.build.edition.id);
        let open = match of_game.or_else(|| self.latest_build(|_| true)) {
            Some(open) => {
                self.library.set_last_open(&open.key);
                open
            }
            None => self.stand_in(&self.ruleset_cache.first_edition().id),
        };
        self.switch_to(open);
    }

    /// The one that the game was left with, or else its latest, of those that are loaded.
    pub(super) fn build_to_return_to(&self, game: &str) -> Option<Open> {
        let is_of_game = |build: &RulesetBuild| *build.edition.id == *game;
        let left = self.library.left_open(game);
        let left = left.and_then(|key| Open::saved(&self.library, &key));
        left.filter(|open| is_of_game(&open.build))
            .or_else(|| self.latest_build(is_of_game))
    }

    /// Of those that are loaded.
    fn latest_build(&self, is_wanted: impl Fn(&RulesetBuild) -> bool) -> Option<Open> {
        let builds = Kind::BUILDS
            .iter()
            .flat_map(|kind| self.library.of_kind(*kind));
        let latest = builds
            .filter(|entry| entry.record().build().is_some_and(|build| is_wanted(build)))
            .max_by_key(|entry| (entry.updated(), entry.key.id()));
        Open::saved(&self.library, &latest?.key)
    }

    pub(super) fn stand_in(&mut self, game: &str) -> Open {
        let build = self.games().new_build(game);
        Open::stand_in(&mut self.library, build)
    }
}
