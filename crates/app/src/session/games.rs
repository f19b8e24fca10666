//! The games that a user has, and moving among them.

use std::{rc::Rc, sync::Arc};

use panoply_rules::Ruleset;

use super::{OfferedItems, RulesetCache, Session, new_hero, starters};
use crate::{
    built_in::{CLASSIC_ID, GAMES, built_in_path, present_edition},
    format::{Edition, Kind, ReceivedBuild, Record, RulesetBuild},
    storage::{Entry, Key, Library, Write},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("\"{0}\" is the id of a built-in ruleset. Give yours another id.")]
pub struct IdIsBuiltIn(String);

/// The games on offer: the built-in ones, those that the user has loaded, and the open build's.
#[derive(Clone, PartialEq)]
pub struct Games {
    /// In order of name.
    cards: Vec<GameCard>,
    /// A site has this game and no other.
    published: Option<Arc<Ruleset>>,
    /// The open build's.
    open: Edition,
}

/// The record that makes an edition its game's present one.
#[derive(Clone, PartialEq)]
pub struct GameCard {
    pub key: Key,
    pub edition: Edition,
    pub(super) updated: u64,
}

impl Games {
    pub(super) fn new(library: &Library, cache: &RulesetCache, open: &RulesetBuild) -> Self {
        let card = |entry: &Entry| {
            Some(GameCard {
                key: entry.key.clone(),
                edition: entry.record().edition()?.clone(),
                updated: entry.updated(),
            })
        };
        Self {
            cards: library
                .list(Kind::Ruleset)
                .into_iter()
                .filter_map(card)
                .collect(),
            published: cache.published().cloned(),
            open: open.edition.clone(),
        }
    }

    /// The loaded rulesets, in order of name. Of several with one id, the latest counts.
    pub fn loaded(&self) -> Vec<&GameCard> {
        let is_latest = |card: &&GameCard| self.card(&card.edition.id) == Some(card);
        self.cards.iter().filter(is_latest).collect()
    }

    /// The id and name of each game that can be switched to, the open build's among them.
    pub fn list(&self) -> Vec<(&str, &str)> {
        let mut games = GAMES.to_vec();
        let loaded = self.loaded().into_iter().map(|card| &card.edition);
        for edition in loaded.chain([&self.open]) {
            if games.iter().all(|(id, _)| **id != *edition.id) {
                games.push((&edition.id, &edition.name));
            }
        }
        games
    }

    pub fn has(&self, game: &str) -> bool {
        self.list().iter().any(|(id, _)| *id == game)
    }

    /// The id and name of the open build's game.
    pub fn open(&self) -> (&str, &str) {
        (&self.open.id, &self.open.name)
    }

    /// The open build's edition, if it is of this game.
    pub fn open_edition(&self, game: &str) -> Option<&Edition> {
        Some(&self.open).filter(|edition| *edition.id == *game)
    }

    /// The edition that a new build of the game gets.
    pub fn edition_of(&self, game: &str) -> Option<Edition> {
        if let Some(site) = &self.published {
            return (site.id() == game).then(|| Edition::of(site));
        }
        // A built-in game has a card while it has add-ons.
        let card = self.card(game).map(|card| card.edition.clone());
        card.or_else(|| present_edition(game))
    }

    /// The edition at hand, if the open build was made with another.
    pub fn newer_edition(&self) -> Option<Edition> {
        let own = &self.open;
        self.edition_of(&own.id)
            .filter(|present| present.fingerprint != own.fingerprint)
    }

    /// A build of the game as it starts out, or else one of the open build's game.
    pub fn new_build(&self, game: &str) -> RulesetBuild {
        starters::new_build(self.edition_of(game).unwrap_or_else(|| self.open.clone()))
    }

    /// The ready-made builds of the open build's game.
    pub fn starters(&self, cache: &RulesetCache) -> Vec<Record> {
        let present = self.edition_of(&self.open.id);
        let edition = present.as_ref().unwrap_or(&self.open);
        let ruleset = cache.get(edition);
        ruleset.map_or_else(Vec::new, |ruleset| starters::starters(edition, &ruleset))
    }

    /// Whether no game and no draft has the id.
    pub fn is_id_free(&self, id: &str, library: &Library) -> bool {
        let drafts = library.of_kind(Kind::Draft);
        let mut bases = drafts.filter_map(|entry| entry.record().edition());
        !self.has(id) && bases.all(|base| *base.id != *id)
    }

    pub(super) fn card(&self, game: &str) -> Option<&GameCard> {
        let cards = self.cards.iter().filter(|card| *card.edition.id == *game);
        cards.max_by_key(|card| (card.updated, card.key.id()))
    }
}

/// Switches among games, and loads their rulesets.
pub struct GamesMut<'a>(pub(super) &'a mut Session);

impl GamesMut<'_> {
    /// Opens the build that the game was left with, or else a new one that is saved with its first edit.
    pub fn switch(&mut self, game: &str) {
        self.0.library.load(&[Kind::of_builds(game)]);
        let open = self
            .0
            .build_to_return_to(game)
            .unwrap_or_else(|| self.0.stand_in(game));
        match open.was_saved {
            true => self.0.library.set_last_open(&open.key),
            false => self.0.library.set_last_game(game),
        }
        self.0.switch_to(open);
        self.0.settle();
    }

    /// Makes the file its game's ruleset, and switches to that game. Builds keep their own edition.
    pub fn load_ruleset(&mut self, ruleset: &Arc<Ruleset>) -> Result<(), IdIsBuiltIn> {
        self.load_ruleset_with(ruleset, Vec::new())
    }

    /// The same, with more writes in its step.
    pub(super) fn load_ruleset_with(
        &mut self,
        ruleset: &Arc<Ruleset>,
        mut writes: Vec<Write>,
    ) -> Result<(), IdIsBuiltIn> {
        let edition = Edition::of(ruleset);
        let base = ruleset
            .base_fingerprint
            .as_ref()
            .unwrap_or(&edition.fingerprint);
        let is_extended_classic = ruleset.id() == CLASSIC_ID && !edition.is_built_in();
        if is_extended_classic
            || (built_in_path(base).is_none() && GAMES.iter().any(|(id, _)| *id == ruleset.id()))
        {
            return Err(IdIsBuiltIn(ruleset.id().to_owned()));
        }
        self.0.ruleset_cache.add(ruleset);
        let old = self
            .0
            .games()
            .card(ruleset.id())
            .map(|card| card.key.clone());
        let description = format!(
            "{} {}.",
            if old.is_some() {
                "Updated to"
            } else {
                "Loaded"
            },
            edition.title()
        );
        if edition.is_built_in() {
            writes.extend(old.map(|card| (card, None)));
        } else if self.0.games().edition_of(ruleset.id()).as_ref() != Some(&edition) {
            let key = old.unwrap_or_else(|| self.0.library.new_key(Kind::Ruleset));
            writes.push((
                key,
                Some(self.0.library.stamp(Record::Ruleset(Arc::new(edition)))),
            ));
        }
        if !writes.is_empty() {
            self.0.commit(description, writes);
        }
        if self.0.open.build.edition.id != ruleset.id || !self.0.open.was_saved {
            self.switch(ruleset.id());
        }
        self.0.settle();
        Ok(())
    }

    /// The build, on the whole ruleset if this user has the sender's edition, and else on its slice.
    pub fn adopt(&mut self, received: &ReceivedBuild) -> Record {
        let sent = Edition {
            renames: None,
            part: None,
            ..received.made_with.clone()
        };
        let whole = match self.0.ruleset_cache.is_fetched(&sent.fingerprint) {
            true => Some(sent),
            false => self.0.games().edition_of(&sent.id),
        };
        match whole.filter(|edition| {
            edition.fingerprint == received.made_with.fingerprint
                && !self.0.ruleset_cache.is_missing(edition)
        }) {
            Some(edition) => RulesetBuild {
                edition,
                ..RulesetBuild::clone(&received.build)
            }
            .into(),
            None => {
                self.0.ruleset_cache.add(&received.ruleset);
                Record::Build(received.build.clone())
            }
        }
    }

    /// Has the games use the Classic hero who was open last, while a build of another game is open.
    pub fn recall_hero(&mut self) {
        if !self.0.open.build.is_classic() {
            self.0.library.load(&[Kind::Build]);
            self.0.player = match self.0.build_to_return_to(CLASSIC_ID) {
                Some(latest) => latest.build,
                None => Arc::new(RulesetBuild::from(&new_hero())),
            };
        }
    }

    /// Asks for the open build's ruleset, and gathers its items once it is here.
    pub(super) fn follow(&mut self) {
        let own = self.0.open.build.edition.clone();
        let games = self.0.games();
        let present = games.edition_of(&own.id);
        // A build that nobody has edited has no numbers to keep.
        if !self.0.open.was_saved && present.as_ref() != Some(&own) {
            let edition = present.unwrap_or_else(|| self.0.ruleset_cache.first_edition());
            return self.switch(&edition.id);
        }
        if self.0.open.was_saved {
            self.0.ruleset_cache.keep_published(&own);
        }
        for edition in games.newer_edition().iter().chain([&own]) {
            self.0.ruleset_cache.want(edition);
        }
        let ruleset = self.0.ruleset_cache.get(&own);
        let revision = self.0.library.revision(&[Kind::Gear]);
        self.0.offered_items = ruleset.map(|ruleset| match self.0.offered_items.take() {
            _ if self.0.open.build.is_classic() => self.0.content.offered_items().clone(),
            Some(offered_items)
                if Arc::ptr_eq(&offered_items.ruleset, &ruleset)
                    && offered_items.revision == revision =>
            {
                offered_items
            }
            _ => {
                let records = self.0.gear().all(ruleset.id());
                Rc::new(OfferedItems::owning(ruleset, records, revision))
            }
        });
        // A game is best first seen in one of its presets.
        let build = &mut self.0.open.build;
        if let (Some(offered_items), false) = (&self.0.offered_items, self.0.open.was_saved)
            && let Some((name, plan)) = offered_items
                .ruleset
                .presets
                .first()
                .filter(|(_, plan)| *plan != build.plan)
        {
            *build = Arc::new(RulesetBuild::new(
                name.clone(),
                build.edition.clone(),
                plan.clone(),
            ));
        }
    }
}
