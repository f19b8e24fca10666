//! What a player owns in a ruleset's game, as saves and backups hold it.

use std::sync::Arc;

use crate::{
    hero::Name,
    reader::{Fields, Json, Read, value},
    ruleset::{Text, read_id},
};

/// An item that a player has in one game: their own, in full, or the id of one of the ruleset's.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGear {
    pub name: Name,
    pub game: Text,
    pub item: Arc<Json>,
}

impl OwnGear {
    /// Whether the item suits its game shows when that is loaded.
    pub fn new(game: Text, item: Arc<Json>) -> Self {
        let names = [Fields::peek(&item, "name"), Fields::peek(&item, "id"), Some(&item)];
        let name = names.into_iter().find_map(|it| value::name(it?).ok());
        Self { name: name.unwrap_or_else(Name::unknown), game, item }
    }

    pub fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &["game", "item"])?;
        let gear = fields.required("game", read_id).zip(fields.required("item", Ok));
        fields.finish(gear.map(|(game, item)| Self::new(game, Arc::new(item.clone()))))
    }

    pub fn written(&self) -> Json {
        Json::object([("game", Json::from(&*self.game)), ("item", Json::clone(&self.item))])
    }

    /// If it is one of the ruleset's.
    pub fn listed_id(&self) -> Option<&str> {
        if let Json::Text(id) = &*self.item { Some(id) } else { None }
    }

    pub fn renamed(&self, name: &Name) -> Self {
        let mut item = Json::clone(&self.item);
        if let Json::Object(members) = &mut item {
            members.retain(|(key, _)| value::find_word(key, &["name"]).is_none());
            members.insert(0, ("name".to_owned(), Json::from(&**name)));
        }
        Self::new(self.game.clone(), Arc::new(item))
    }
}
