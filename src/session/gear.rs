//! The items that a player has in a ruleset's game.

use std::sync::Arc;

use super::Session;
use crate::{
    format::{Kind, OwnGear, Record},
    input::Json,
    ruleset::Text,
    storage::Key,
};

impl Session {
    /// The player's own items for a game, in order of name.
    pub fn own_gear(&self, game: &str) -> Vec<(&Key, &Arc<OwnGear>)> {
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
            let gear = OwnGear::new(game, Arc::new(id.into()));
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
                Record::Gear(Arc::new(OwnGear::new(before.edition.id.clone(), item.clone())))
            })
            .collect()
    }

    fn gear<'a>(&'a self, game: &str) -> impl Iterator<Item = (&'a Key, &'a Arc<OwnGear>)> {
        self.library.list(Kind::Gear).into_iter().filter_map(move |entry| match entry.record() {
            Record::Gear(gear) if *gear.game == *game => Some((&entry.key, gear)),
            _ => None,
        })
    }
}
