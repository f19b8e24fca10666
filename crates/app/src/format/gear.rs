//! What a player owns in a ruleset's game, as saves and backups hold it.

use std::sync::Arc;

use panoply_input::{Fields, Json, Read, value, words::Name};
use panoply_rules::{Carrier, Gear, MOST_MODS, NamesIds, Ruleset, Text, read_id};

use super::plan::read_renames;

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
    /// The place in its game's line of revisions where its ids were written, if that is known.
    pub renames: Option<usize>,
}

impl OwnGear {
    /// One copy, with no mods. Whether the item suits its game shows when that is loaded.
    pub fn new(game: Text, item: Arc<Json>) -> Self {
        let names = [
            Fields::peek(&item, "name"),
            Fields::peek(&item, "id"),
            Some(&item),
        ];
        let name = names.into_iter().find_map(|json| value::name(json?).ok());
        Self {
            name: name.unwrap_or_else(Name::unknown),
            game,
            item,
            mods: Vec::new(),
            count: 1,
            renames: None,
        }
    }

    pub fn of(game: Text, gear: &Gear, count: usize) -> Self {
        let item = gear
            .item
            .written
            .clone()
            .unwrap_or_else(|| Arc::new((*gear.item.id).into()));
        let mods = gear.mods.iter().map(|each| each.id.clone()).collect();
        Self {
            mods,
            count: count.min(MOST_COPIES),
            ..Self::new(game, item)
        }
    }

    /// As far as the ruleset knows it: a mod that is gone, or no longer fits, is left off.
    pub fn resolve(&self, ruleset: &Ruleset) -> Option<Gear> {
        let item = match self.listed_id() {
            Some(id) => ruleset.items[ruleset.names.items.get(id)?].clone(),
            None => ruleset.read_own_item(&self.item).ok()?,
        };
        let mut gear = Gear::from(&item);
        for at in self.mods.iter().filter_map(|id| ruleset.names.mods.get(id)) {
            if gear.check_mod(&ruleset.mods[at]).is_ok() {
                gear.mods.push(ruleset.mods[at].clone());
            }
        }
        Some(gear)
    }

    pub fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &["game", "item", "with", "count", "renames"])?;
        let gear = fields
            .required("game", read_id)
            .zip(fields.required("item", Ok));
        let mods = fields.optional("with", |json| {
            value::counted(json, 0..=MOST_MODS, "mods")?;
            value::list(json, read_id)
        });
        let count = fields.optional("count", |json| value::whole(json, 1..=MOST_COPIES as i32));
        let renames = fields.optional("renames", read_renames);
        fields.finish(gear.map(|(game, item)| Self {
            mods: mods.unwrap_or_default(),
            count: count.unwrap_or(1) as usize,
            renames,
            ..Self::new(game, Arc::new(item.clone()))
        }))
    }

    pub fn written(&self) -> Json {
        let mods = Json::List(self.mods.iter().map(|id| Json::from(&**id)).collect());
        Json::object([
            ("game", Json::from(&*self.game)),
            ("item", Json::clone(&self.item)),
            (
                "with",
                if self.mods.is_empty() {
                    Json::Null
                } else {
                    mods
                },
            ),
            (
                "count",
                if self.count == 1 {
                    Json::Null
                } else {
                    Json::Number(self.count as f64)
                },
            ),
            (
                "renames",
                self.renames
                    .map_or(Json::Null, |count| Json::Number(count as f64)),
            ),
        ])
    }

    /// If it is one of the ruleset's.
    pub fn listed_id(&self) -> Option<&str> {
        if let Json::Text(id) = &*self.item {
            Some(id)
        } else {
            None
        }
    }

    pub fn renamed(&self, name: &Name) -> Self {
        let mut item = Json::clone(&self.item);
        if let Json::Object(members) = &mut item {
            members.retain(|(key, _)| value::find_word(key, &["name"]).is_none());
            members.insert(0, ("name".to_owned(), Json::from(&**name)));
        }
        self.with_item(item)
    }

    fn with_item(&self, item: Json) -> Self {
        let plain = Self::new(self.game.clone(), Arc::new(item));
        Self {
            name: plain.name,
            item: plain.item,
            ..self.clone()
        }
    }
}

impl NamesIds for OwnGear {
    fn carried(&self, carrier: &Carrier) -> Self {
        let mods = self
            .mods
            .iter()
            .map(|id| carrier.id("mods", id).into())
            .collect();
        Self {
            mods,
            ..self.with_item(carrier.worn(&self.item))
        }
    }
}
