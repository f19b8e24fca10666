//! The items that a player has in a ruleset's game.

use std::sync::Arc;

use super::Session;
use crate::{
    format::{Kind, OwnGear, Record},
    input::Json,
    ruleset::{Carrier, Ruleset, Text},
    storage::Key,
};

impl Session {
    /// The player's own items for a game, in order of name.
    pub fn own_gear(&self, game: &str) -> Vec<(&Key, Arc<OwnGear>)> {
        self.gear(game).filter(|(_, gear)| gear.listed_id().is_none()).collect()
    }

    /// The ids of the ruleset's items that the player has ticked as theirs.
    pub fn owned_ids(&self, game: &str) -> Vec<Text> {
        self.gear(game).filter_map(|(_, gear)| gear.listed_id().map(Text::from)).collect()
    }

    /// For an item of the open build's game.
    pub fn toggle_owned(&mut self, id: &str) {
        let game = Text::from(self.open.build.game().0);
        let ticks = self.gear(&game).filter(|(_, gear)| gear.listed_id() == Some(id));
        let mut writes: Vec<_> = ticks.map(|(key, _)| (key.clone(), None)).collect();
        if writes.is_empty() {
            let gear = self.placed(OwnGear::new(game, Arc::new(id.into())));
            writes.push(self.addition(Record::Gear(Arc::new(gear))));
        }
        self.commit(format!("Changed whether you own “{id}”."), writes);
    }

    /// The own items that the open build wears and `after` does not, and that are kept nowhere.
    pub(super) fn stranded_gear(&self, after: &Record) -> Vec<Record> {
        let (Record::Plan(before), Record::Plan(after)) = (&self.open.build, after) else {
            return Vec::new();
        };
        let is_kept = |item: &Arc<Json>| {
            after.plan.own_items().any(|it| it == item)
                || self.own_gear(&before.edition.id).iter().any(|(_, gear)| gear.item == *item)
        };
        let stranded = before.plan.own_items().filter(|item| !is_kept(item));
        stranded
            .map(|item| {
                Record::Gear(Arc::new(
                    self.placed(OwnGear::new(before.edition.id.clone(), item.clone())),
                ))
            })
            .collect()
    }

    /// Gear whose ids are those of the open build's edition, marked so that later editions can read it.
    pub fn placed(&self, gear: OwnGear) -> OwnGear {
        OwnGear { renames: self.open_line(&gear.game).map(|(_, place)| place), ..gear }
    }

    /// Gear belongs to a game and not to an edition. It is read with the ids of the open build's.
    fn gear<'a>(&'a self, game: &str) -> impl Iterator<Item = (&'a Key, Arc<OwnGear>)> {
        let line = self.open_line(game);
        let carry = move |gear: &Arc<OwnGear>| match &line {
            Some((latest, place)) if gear.renames != Some(*place) => {
                let carried = Carrier::along(latest, gear.renames, *place).carry(&**gear);
                Arc::new(OwnGear { renames: Some(*place), ..carried })
            }
            _ => gear.clone(),
        };
        self.library.list(Kind::Gear).into_iter().filter_map(move |entry| match entry.record() {
            Record::Gear(gear) if *gear.game == *game => Some((&entry.key, carry(gear))),
            _ => None,
        })
    }

    /// The file with the game's longest line of revisions, and the open build's place in that line.
    fn open_line(&self, game: &str) -> Option<(Arc<Ruleset>, usize)> {
        let edition = self.open.build.edition().filter(|edition| *edition.id == *game)?;
        let own = self.shelf.get(edition)?;
        let place = edition.place(&own);
        let present = self.newer_edition().and_then(|present| self.shelf.get(&present));
        Some((present.filter(|present| present.renamed.len() >= place).unwrap_or(own), place))
    }
}
