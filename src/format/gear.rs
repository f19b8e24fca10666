//! What a player owns in a ruleset's game, as saves and backups hold it.

use std::sync::Arc;

use crate::{
    hero::Name,
    reader::{Fields, Json, Read, value},
    ruleset::{MOST_MODS, Text, read_id},
};

/// Of one piece of gear.
pub const MOST_COPIES: usize = 999;

/// Copies of an item that a player has in one game, all with the same mods.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGear {
    pub name: Name,
    pub game: Text,
    /// Their own, in full, or the id of one of the ruleset's.
    pub item: Arc<Json>,
    /// By id.
    pub mods: Vec<Text>,
    pub count: usize,
}

impl OwnGear {
    /// One copy, with no mods. Whether the item suits its game shows when that is loaded.
    pub fn new(game: Text, item: Arc<Json>) -> Self {
        let names = [Fields::peek(&item, "name"), Fields::peek(&item, "id"), Some(&item)];
        let name = names.into_iter().find_map(|json| value::name(json?).ok());
        Self { name: name.unwrap_or_else(Name::unknown), game, item, mods: Vec::new(), count: 1 }
    }

    pub fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &["game", "item", "with", "count"])?;
        let gear = fields.required("game", read_id).zip(fields.required("item", Ok));
        let mods = fields.optional("with", |json| {
            value::counted(json, 0..=MOST_MODS, "mods")?;
            value::list(json, read_id)
        });
        let count = fields.optional("count", |json| value::whole(json, 1..=MOST_COPIES as i32));
        fields.finish(gear.map(|(game, item)| Self {
            mods: mods.unwrap_or_default(),
            count: count.unwrap_or(1) as usize,
            ..Self::new(game, Arc::new(item.clone()))
        }))
    }

    pub fn written(&self) -> Json {
        let mods = Json::List(self.mods.iter().map(|id| Json::from(&**id)).collect());
        Json::object([
            ("game", Json::from(&*self.game)),
            ("item", Json::clone(&self.item)),
            ("with", if self.mods.is_empty() { Json::Null } else { mods }),
            ("count", if self.count == 1 { Json::Null } else { Json::Number(self.count as f64) }),
        ])
    }

    /// Whether it is written without `with` and `count`, which need a later version of its file.
    pub fn is_one_plain_copy(&self) -> bool {
        self.count == 1 && self.mods.is_empty()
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
        self.with_item(item)
    }

    /// The same gear in another revision of its game. `item` is given the item's id, or an own item
    /// in full, and `mod_id` the id of each mod.
    pub fn carried(&self, item: impl Fn(&Json) -> Json, mod_id: impl Fn(&str) -> Text) -> Self {
        let mods = self.mods.iter().map(|id| mod_id(id)).collect();
        Self { mods, ..self.with_item(item(&self.item)) }
    }

    fn with_item(&self, item: Json) -> Self {
        let plain = Self::new(self.game.clone(), Arc::new(item));
        Self { mods: self.mods.clone(), count: self.count, ..plain }
    }
}
