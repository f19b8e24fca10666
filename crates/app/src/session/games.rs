//! The games that a user has, and moving among them.

use std::{rc::Rc, sync::Arc};

use panoply_rules::{Plan, Ruleset};

use super::{OfferedItems, RulesetCache, Session, new_hero, starters::starters};
use crate::{
    built_in::{CLASSIC_ID, GAMES, present_edition},
    format::{Edition, Kind, ReceivedBuild, Record, RulesetBuild},
    storage::{Entry, Key, Library, Write},
};

const MOST_STARTERS: usize = 48;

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
    /// The open build's. Classic has none.
    open: Option<Edition>,
}

/// The record that makes an edition its game's present one.
#[derive(Clone, PartialEq)]
pub struct GameCard {
    pub key: Key,
    pub edition: Edition,
    pub(super) updated: u64,
}

impl Games {
    pub(super) fn new(library: &Library, cache: &RulesetCache, open: &Record) -> Self {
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
            open: open.edition().cloned(),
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
        for edition in loaded.chain(&self.open) {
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
        self.open
            .as_ref()
            .map_or(GAMES[0], |edition| (&edition.id, &edition.name))
    }

    /// The open build's edition, if it is of this game.
    pub fn open_edition(&self, game: &str) -> Option<&Edition> {
        self.open.as_ref().filter(|edition| *edition.id == *game)
    }

    /// The edition that a new build of the game gets. Classic needs none.
    pub fn edition_of(&self, game: &str) -> Option<Edition> {
        if let Some(site) = &self.published {
            return (site.id() == game).then(|| Edition::of(site));
        }
        match GAMES.iter().any(|(id, _)| *id == game) {
            true => present_edition(game),
            false => Some(self.card(game)?.edition.clone()),
        }
    }

    /// The edition at hand, if the open build was made with another.
    pub fn newer_edition(&self) -> Option<Edition> {
        let own = self.open.as_ref()?;
        self.edition_of(&own.id)
            .filter(|present| present.fingerprint != own.fingerprint)
    }

    /// A build of the game, as it starts out.
    pub fn new_build(&self, game: &str) -> Record {
        match self.edition_of(game).or(self.open_edition(game).cloned()) {
            Some(edition) => RulesetBuild::new(new_hero().name, edition, Plan::default()).into(),
            None => new_hero().into(),
        }
    }

    /// The ready-made builds of the open build's game.
    pub fn starters(&self, cache: &RulesetCache) -> Vec<Record> {
        let Some(own) = &self.open else {
            return starters().into_iter().map(Record::from).collect();
        };
        let edition = self.edition_of(&own.id).unwrap_or_else(|| own.clone());
        let presets = cache
            .get(&edition)
            .map(|ruleset| ruleset.presets.clone())
            .unwrap_or_default();
        let presets = presets.into_iter().take(MOST_STARTERS);
        presets
            .map(|(name, plan)| RulesetBuild::new(name, edition.clone(), plan).into())
            .collect()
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
    /// Opens the game's latest build, or else a new one that is saved with its first edit.
    pub fn switch(&mut self, game: &str) {
        self.0.library.load(&[if game == CLASSIC_ID {
            Kind::Build
        } else {
            Kind::Plan
        }]);
        let open = self
            .0
            .latest_build(|build| build.game().0 == game)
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
        if !edition.is_built_in() && GAMES.iter().any(|(id, _)| *id == ruleset.id()) {
            return Err(IdIsBuiltIn(ruleset.id().to_owned()));
        }
        self.0.shelf.add(ruleset);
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
        if !edition.is_built_in()
            && self.0.games().edition_of(ruleset.id()).as_ref() != Some(&edition)
        {
            let key = old.unwrap_or_else(|| self.0.library.new_key(Kind::Ruleset));
            writes.push((
                key,
                Some(self.0.library.stamp(Record::Ruleset(Arc::new(edition)))),
            ));
        }
        if !writes.is_empty() {
            self.0.commit(description, writes);
        }
        if self.0.open.build.game().0 != ruleset.id() || !self.0.open.was_saved {
            self.switch(ruleset.id());
        }
        self.0.settle();
        Ok(())
    }

    /// The build, on the whole ruleset if this user has the sender's edition, and else on its slice.
    pub fn adopt(&mut self, received: &ReceivedBuild) -> Record {
        let sent = Edition {
            renames: None,
            ..received.made_with.clone()
        };
        let whole = match self.0.shelf.is_fetched(&sent.fingerprint) {
            true => Some(sent),
            false => self.0.games().edition_of(&sent.id),
        };
        match whole.filter(|edition| {
            edition.fingerprint == received.made_with.fingerprint
                && !self.0.shelf.is_missing(edition)
        }) {
            Some(edition) => RulesetBuild {
                edition,
                ..RulesetBuild::clone(&received.build)
            }
            .into(),
            None => {
                self.0.shelf.add(&received.ruleset);
                Record::Plan(received.build.clone())
            }
        }
    }

    /// Has the games use the latest Classic hero, while a build of another game is open.
    pub fn recall_hero(&mut self) {
        if self.0.open.build.hero().is_none() {
            self.0.library.load(&[Kind::Build]);
            let latest = self.0.latest_build(|build| build.hero().is_some());
            self.0.hero = latest
                .and_then(|open| open.build.hero().cloned())
                .unwrap_or_else(|| Arc::new(new_hero()));
        }
    }

    /// Asks for the open build's ruleset, and gathers its items once it is here.
    pub(super) fn follow(&mut self) {
        // A build that nobody has edited has no numbers to keep.
        if let (false, Some(own)) = (self.0.open.was_saved, self.0.open.build.edition())
            && self.0.games().edition_of(&own.id).as_ref() != Some(own)
        {
            let id = own.id.clone();
            return self.switch(if self.0.games().edition_of(&id).is_some() {
                &id
            } else {
                CLASSIC_ID
            });
        }
        if let (true, Some(own)) = (self.0.open.was_saved, self.0.open.build.edition()) {
            self.0.shelf.keep_published(own);
        }
        self.0
            .games()
            .newer_edition()
            .iter()
            .chain(self.0.open.build.edition())
            .for_each(|edition| self.0.shelf.want(edition));
        let ruleset = self
            .0
            .open
            .build
            .edition()
            .and_then(|edition| self.0.shelf.get(edition));
        let revision = self.0.library.revision(&[Kind::Gear]);
        self.0.stock = ruleset.map(|ruleset| match self.0.stock.take() {
            Some(stock) if Arc::ptr_eq(&stock.ruleset, &ruleset) && stock.revision == revision => {
                stock
            }
            _ => {
                let own = self
                    .0
                    .gear()
                    .own_items(ruleset.id())
                    .iter()
                    .map(|(_, gear)| gear.item.clone())
                    .collect();
                Rc::new(OfferedItems::new(ruleset, own, revision))
            }
        });
        // A game is best first seen in one of its presets.
        if let (Record::Plan(build), Some(stock), false) =
            (&mut self.0.open.build, &self.0.stock, self.0.open.was_saved)
            && let Some((name, plan)) = stock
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
