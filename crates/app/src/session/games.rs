//! The games that a user has, and moving among them.

use std::{rc::Rc, sync::Arc};

use panoply_rules::{Plan, Ruleset};

use super::{
    OfferedItems, Open, RulesetCache, Session, history::StepSide, new_hero, starters::starters,
};
use crate::{
    built_in::{CLASSIC_ID, GAMES, present_edition},
    format::{Edition, Kind, ReceivedBuild, Record, RulesetBuild},
    storage::{Entry, Key, Write},
};

const MOST_STARTERS: usize = 48;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("\"{0}\" is the id of a built-in ruleset. Give yours another id.")]
pub struct IdIsBuiltIn(String);

impl Session {
    pub fn shelf(&self) -> &RulesetCache {
        &self.shelf
    }

    pub fn change_shelf(&mut self, change: impl FnOnce(&mut RulesetCache)) {
        change(&mut self.shelf);
        self.settle();
    }

    /// The items on offer to the open build, if it is a ruleset's and that has been read.
    pub fn stock(&self) -> Option<&Rc<OfferedItems>> {
        self.stock.as_ref()
    }

    /// The loaded rulesets, in order of name. Of several with one id, the latest counts.
    pub fn loaded_games(&self) -> Vec<&Entry> {
        let mut cards = self.library.list(Kind::Ruleset);
        cards.retain(|card| {
            self.card(card.record().game().0)
                .is_some_and(|latest| latest.key == card.key)
        });
        cards
    }

    /// The id and name of each game that can be switched to, the open build's among them.
    pub fn games(&self) -> Vec<(&str, &str)> {
        let mut games = GAMES.to_vec();
        for game in self
            .loaded_games()
            .iter()
            .map(|card| card.record().game())
            .chain([self.open.build.game()])
        {
            if games.iter().all(|(id, _)| *id != game.0) {
                games.push(game);
            }
        }
        games
    }

    /// The edition that a new build of the game gets. Classic needs none.
    pub fn edition_of(&self, game: &str) -> Option<Edition> {
        if let Some(site) = self.shelf.published() {
            return (site.id() == game).then(|| Edition::of(site));
        }
        match GAMES.iter().any(|(id, _)| *id == game) {
            true => present_edition(game),
            false => self.card(game)?.record().edition().cloned(),
        }
    }

    /// Opens the game's latest build, or else a new one that is saved with its first edit.
    pub fn switch_game(&mut self, game: &str) {
        self.library.load(&[if game == CLASSIC_ID {
            Kind::Build
        } else {
            Kind::Plan
        }]);
        let open = self
            .latest_build(|build| build.game().0 == game)
            .unwrap_or_else(|| self.stand_in(game));
        match open.was_saved {
            true => self.library.set_last_open(&open.key),
            false => self.library.set_last_game(game),
        }
        self.switch_to(open);
        self.settle();
    }

    pub(super) fn stand_in(&mut self, game: &str) -> Open {
        let build = self.new_build(game);
        Open {
            key: self.library.new_key(build.kind()),
            build,
            was_saved: false,
        }
    }

    /// A build of the game, as it starts out.
    pub fn new_build(&self, game: &str) -> Record {
        let own = self
            .open
            .build
            .edition()
            .filter(|edition| *edition.id == *game);
        match self.edition_of(game).or(own.cloned()) {
            Some(edition) => RulesetBuild::new(new_hero().name, edition, Plan::default()).into(),
            None => new_hero().into(),
        }
    }

    /// The ready-made builds of the open build's game.
    pub fn starters(&self) -> Vec<Record> {
        let Some(own) = self.open.build.edition() else {
            return starters().into_iter().map(Record::from).collect();
        };
        let edition = self.edition_of(&own.id).unwrap_or_else(|| own.clone());
        let presets = self
            .shelf
            .get(&edition)
            .map(|ruleset| ruleset.presets.clone())
            .unwrap_or_default();
        let presets = presets.into_iter().take(MOST_STARTERS);
        presets
            .map(|(name, plan)| RulesetBuild::new(name, edition.clone(), plan).into())
            .collect()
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
        self.shelf.add(ruleset);
        let old = self.card(ruleset.id()).map(|card| card.key.clone());
        let description = format!(
            "{} {}.",
            if old.is_some() {
                "Updated to"
            } else {
                "Loaded"
            },
            edition.title()
        );
        if !edition.is_built_in() && self.edition_of(ruleset.id()).as_ref() != Some(&edition) {
            let key = old.unwrap_or_else(|| self.library.new_key(Kind::Ruleset));
            writes.push((
                key,
                Some(self.library.stamp(Record::Ruleset(Arc::new(edition)))),
            ));
        }
        if !writes.is_empty() {
            self.commit(description, writes);
        }
        if self.open.build.game().0 != ruleset.id() || !self.open.was_saved {
            self.switch_game(ruleset.id());
        }
        self.settle();
        Ok(())
    }

    /// The build, on the whole ruleset if this user has the sender's edition, and else on its slice.
    pub fn adopt(&mut self, received: &ReceivedBuild) -> Record {
        let sent = Edition {
            renames: None,
            ..received.made_with.clone()
        };
        let whole = match self.shelf.is_fetched(&sent.fingerprint) {
            true => Some(sent),
            false => self.edition_of(&sent.id),
        };
        match whole.filter(|edition| {
            edition.fingerprint == received.made_with.fingerprint && !self.shelf.is_missing(edition)
        }) {
            Some(edition) => RulesetBuild {
                edition,
                ..RulesetBuild::clone(&received.build)
            }
            .into(),
            None => {
                self.shelf.add(&received.ruleset);
                Record::Plan(received.build.clone())
            }
        }
    }

    /// The edition at hand, if the open build was made with another.
    pub fn newer_edition(&self) -> Option<Edition> {
        let own = self.open.build.edition()?;
        self.edition_of(&own.id)
            .filter(|present| present.fingerprint != own.fingerprint)
    }

    /// Puts another version of the open build in its place, which goes to "Recently deleted".
    pub fn revise(&mut self, description: String, build: Record) {
        let writes = vec![(self.open.key.clone(), Some(self.library.stamp(build)))];
        self.commit_with(
            description,
            StepSide {
                writes,
                ..StepSide::default()
            },
            None,
        );
    }

    /// The saved builds of a game that have been read, in order of name.
    pub fn plans_of(&self, game: &str) -> impl Iterator<Item = (&Key, &Arc<RulesetBuild>)> {
        self.library
            .list(Kind::Plan)
            .into_iter()
            .filter_map(move |entry| match entry.record() {
                Record::Plan(build) if *build.edition.id == *game => Some((&entry.key, build)),
                _ => None,
            })
    }

    /// The editions that the library's records need, each once.
    pub fn editions_in_use(&self) -> Vec<Edition> {
        let mut library = self.library.clone();
        let kinds = [Kind::Ruleset, Kind::Plan, Kind::Draft];
        library.load(&kinds);
        let records = kinds
            .iter()
            .flat_map(|kind| library.of_kind(*kind))
            .map(Entry::record);
        let open = self.open.was_saved.then_some(&self.open.build);
        let mut editions: Vec<Edition> = records
            .chain(open)
            .flat_map(Record::editions)
            .cloned()
            .collect();
        editions.sort_by(|first, second| first.fingerprint.cmp(&second.fingerprint));
        editions.dedup_by(|first, second| first.fingerprint == second.fingerprint);
        editions
    }

    /// Has the games use the latest Classic hero, while a build of another game is open.
    pub fn recall_hero(&mut self) {
        if self.open.build.hero().is_none() {
            self.library.load(&[Kind::Build]);
            let latest = self.latest_build(|build| build.hero().is_some());
            self.hero = latest
                .and_then(|open| open.build.hero().cloned())
                .unwrap_or_else(|| Arc::new(new_hero()));
        }
    }

    /// Asks for the open build's ruleset, and gathers its items once it is here.
    pub(super) fn follow_game(&mut self) {
        // A build that nobody has edited has no numbers to keep.
        if let (false, Some(own)) = (self.open.was_saved, self.open.build.edition())
            && self.edition_of(&own.id).as_ref() != Some(own)
        {
            let id = own.id.clone();
            return self.switch_game(if self.edition_of(&id).is_some() {
                &id
            } else {
                CLASSIC_ID
            });
        }
        if let (true, Some(own)) = (self.open.was_saved, self.open.build.edition()) {
            self.shelf.keep_published(own);
        }
        self.newer_edition()
            .iter()
            .chain(self.open.build.edition())
            .for_each(|edition| self.shelf.want(edition));
        let ruleset = self
            .open
            .build
            .edition()
            .and_then(|edition| self.shelf.get(edition));
        let revision = self.library.revision(&[Kind::Gear]);
        self.stock = ruleset.map(|ruleset| match self.stock.take() {
            Some(stock) if Arc::ptr_eq(&stock.ruleset, &ruleset) && stock.revision == revision => {
                stock
            }
            _ => {
                let own = self
                    .own_gear(ruleset.id())
                    .iter()
                    .map(|(_, gear)| gear.item.clone())
                    .collect();
                Rc::new(OfferedItems::new(ruleset, own, revision))
            }
        });
        // A game is best first seen in one of its presets.
        if let (Record::Plan(build), Some(stock), false) =
            (&mut self.open.build, &self.stock, self.open.was_saved)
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

    pub(super) fn card(&self, game: &str) -> Option<&Entry> {
        let cards = self
            .library
            .of_kind(Kind::Ruleset)
            .filter(|card| card.record().game().0 == game);
        cards.max_by_key(|card| (card.updated(), card.key.id()))
    }
}
