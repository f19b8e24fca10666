//! An item that a setting names, told in a way that holds when the item is edited.

use panoply_classic::{Hero, Item, content};
use panoply_input::words::Name;
use serde::{Deserialize, Serialize};

use super::AvailableContent;
use crate::storage::Key;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemReference {
    /// As it was when the item was chosen.
    name: Name,
    /// For one of the user's own.
    key: Option<Key>,
}

impl ItemReference {
    pub fn of(item: &Item, content: &AvailableContent) -> Self {
        let own = content.own_items.iter().find(|(_, own)| own == item);
        Self {
            name: item.name.clone(),
            key: own.map(|(key, _)| key.clone()),
        }
    }

    /// What the item is called now.
    pub fn name<'a>(&'a self, content: &'a AvailableContent) -> &'a str {
        self.on_offer(content).map_or(&self.name, |item| &item.name)
    }

    /// The item as it is now, and any earlier version that the hero still wears.
    pub fn items(&self, content: &AvailableContent, hero: &Hero) -> Vec<Item> {
        let worn = hero.equipment.iter().filter_map(|(_, item)| item.as_ref());
        let is_named = |item: &&Item| item.name == self.name || item.name() == self.name(content);
        let earlier = worn
            .filter(is_named)
            .filter(|item| !content.items.contains(item));
        self.on_offer(content)
            .into_iter()
            .chain(earlier)
            .cloned()
            .collect()
    }

    /// `None` once it has been deleted, and for one that only a build holds.
    pub fn on_offer<'a>(&self, content: &'a AvailableContent) -> Option<&'a Item> {
        let mut own = content.own_items.iter();
        match &self.key {
            Some(key) => own.find(|(each, _)| each == key).map(|(_, item)| item),
            None => {
                let mut all = content::catalogue().iter().chain(own.map(|(_, item)| item));
                all.find(|item| item.name == self.name)
            }
        }
    }
}
