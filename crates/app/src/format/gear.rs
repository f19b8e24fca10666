//! What a player owns in a ruleset's game, as saves and backups hold it.

use std::sync::Arc;

use panoply_input::{Fields, Json, Read, value, words::Name};
use panoply_rules::{Carrier, Gear, MOST_MODS, NamesIds, PlanEntry, Ruleset, Text, read_id};

use super::plan::read_renames;
use crate::character::is_mod;

/// Of one piece of gear.
pub const MOST_COPIES: usize = 999;

/// Copies of an item that a player has in one game, all with the same mods.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGear {
    pub name: Name,
    pub game: Text,
    /// Their own, in full, or the id of one of the ruleset's.
    pub item: Arc<Json>,
    /// Whether `item` is a mod that is on nothing.
    pub is_mod: bool,
    pub mods: Vec<PlanEntry>,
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
            is_mod: false,
            mods: Vec::new(),
            count: 1,
            renames: None,
        }
    }

    pub fn of(game: Text, gear: &Gear, count: usize) -> Self {
        let item = Arc::new(gear.item.entry().written());
        Self {
            is_mod: is_mod(&gear.item),
            mods: gear.mods.iter().map(|added| added.entry()).collect(),
            count: count.min(MOST_COPIES),
            ..Self::new(game, item)
        }
    }

    /// As far as the ruleset knows it: a mod that is gone, or no longer fits, is left off.
    pub fn resolve(&self, ruleset: &Ruleset) -> Option<Gear> {
        let resolve_mod = |entry: &PlanEntry| match entry {
            PlanEntry::Id(id) => Some(ruleset.mods[ruleset.names.mods.get(id)?].clone()),
            PlanEntry::Own(json) => ruleset.read_own_mod(json).ok(),
        };
        let item = match self.listed_id() {
            _ if self.is_mod => resolve_mod(&PlanEntry::read(&self.item).ok()?)?,
            Some(id) => ruleset.items[ruleset.names.items.get(id)?].clone(),
            None => ruleset.read_own_item(&self.item).ok()?,
        };
        let mut gear = Gear::from(&item);
        for added in self.mods.iter().filter_map(resolve_mod) {
            if gear.check_mod(&added).is_ok() {
                gear.mods.push(added);
            }
        }
        Some(gear)
    }

    pub fn read(json: &Json) -> Read<Self> {
        let is_mod = Fields::peek(json, "mod").is_some();
        let key = piece_key(is_mod);
        let mut fields = Fields::new(json, &["game", key, "with", "count", "renames"])?;
        let gear = fields
            .required("game", read_id)
            .zip(fields.required(key, Ok));
        let mods = fields.optional("with", |json| {
            value::counted(json, 0..=MOST_MODS, "mods")?;
            value::list(json, PlanEntry::read)
        });
        let count = fields.optional("count", |json| value::whole(json, 1..=MOST_COPIES as i32));
        let renames = fields.optional("renames", read_renames);
        fields.finish(gear.map(|(game, item)| Self {
            is_mod,
            mods: mods.unwrap_or_default(),
            count: count.unwrap_or(1) as usize,
            renames,
            ..Self::new(game, Arc::new(item.clone()))
        }))
    }

    pub fn written(&self) -> Json {
        let mods = Json::List(self.mods.iter().map(PlanEntry::written).collect());
        Json::object([
            ("game", Json::from(&*self.game)),
            (piece_key(self.is_mod), Json::clone(&self.item)),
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
        let carry_mod = |json: &Json| match json {
            Json::Text(id) => carrier.id("mods", id).as_str().into(),
            own => carrier.worn(own),
        };
        let carry = |entry: &PlanEntry| PlanEntry::read(&carry_mod(&entry.written())).ok();
        let item = match self.is_mod {
            true => carry_mod(&self.item),
            false => carrier.worn(&self.item),
        };
        Self {
            mods: self.mods.iter().filter_map(carry).collect(),
            ..self.with_item(item)
        }
    }
}

fn piece_key(is_mod: bool) -> &'static str {
    if is_mod { "mod" } else { "item" }
}
