//! What a player chose, by ids. It can be read and kept without its ruleset.

use std::sync::Arc;

use panoply_input::{Fields, Json, Read, ReadError, nest, text, value};
use rustc_hash::FxHashSet;

use crate::{MAX_OWN_ITEMS, PlanExtras, Text, names::MOST_PROBLEMS, read::id};

/// In all of a plan's choices, and on one item.
pub const MOST_PICKS: usize = 1_000;
pub const MOST_MODS: usize = 32;

/// A class, a level, inputs, choices and gear. The default is a ruleset's own starting point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    #[doc(hidden)]
    pub class: Option<PlanEntry>,
    #[doc(hidden)]
    pub level: Option<u16>,
    #[doc(hidden)]
    pub inputs: Vec<(Text, f64)>,
    #[doc(hidden)]
    pub choices: Vec<(Text, Picks)>,
    #[doc(hidden)]
    pub equipment: Vec<(Text, Worn)>,
    #[doc(hidden)]
    pub extras: PlanExtras,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picks {
    pub options: Vec<PlanEntry>,
    /// Whether they are written as a list.
    pub is_list: bool,
}

/// What goes in a slot: an item, and the mods on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Worn {
    #[doc(hidden)]
    pub item: PlanEntry,
    #[doc(hidden)]
    pub mods: Vec<PlanEntry>,
}

/// A class, an item, a mod or an option.
#[derive(Clone, Debug, PartialEq)]
pub enum PlanEntry {
    Id(Text),
    /// A player's own, in full.
    Own(Arc<Json>),
}

impl PlanEntry {
    pub fn read(json: &Json) -> Read<Self> {
        match json {
            Json::Object(_) => Ok(Self::Own(Arc::new(json.clone()))),
            _ => id(json).map(Self::Id),
        }
    }

    pub fn written(&self) -> Json {
        match self {
            Self::Id(id) => Json::from(&**id),
            Self::Own(json) => Json::clone(json),
        }
    }

    /// Its id, or the name of a player's own.
    pub fn label(&self) -> &str {
        match self {
            Self::Id(id) => id,
            Self::Own(json) => match Fields::peek(json, "name") {
                Some(Json::Text(name)) => name,
                _ => "",
            },
        }
    }

    fn own(&self) -> Option<&Arc<Json>> {
        match self {
            Self::Id(_) => None,
            Self::Own(json) => Some(json),
        }
    }
}

impl Plan {
    #[doc(hidden)]
    pub const KEYS: [&str; 10] = [
        "class",
        "level",
        "inputs",
        "choices",
        "equipment",
        "pack",
        "adjustments",
        "trackers",
        "notes",
        "portrait",
    ];

    /// Reads a plan's JSON. Whether its ids exist shows when a ruleset is given it.
    ///
    /// # Errors
    ///
    /// If it is not JSON, is too large, or does not have a plan's shape.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Ok(Self::read(&Json::parse(&text::decode(input.as_ref())?)?)?)
    }

    /// Its JSON, on one line.
    pub fn to_json(&self) -> String {
        Json::Object(self.members()).to_string()
    }

    #[doc(hidden)]
    pub fn read(json: &Json) -> Read<Self> {
        // A preset is a plan with a name.
        let mut fields = Fields::new(json, &[&Self::KEYS[..], &["id", "name"]].concat())?;
        let plan = Self::from_fields(&mut fields);
        fields.finish(Some(plan))
    }

    /// Reads the keys of a plan from an object that has others too.
    #[doc(hidden)]
    pub fn from_fields(fields: &mut Fields) -> Self {
        let level = fields.optional("level", |json| value::whole(json, 1..=u16::MAX.into()));
        let choices = fields
            .optional("choices", |json| by_id(json, read_picks))
            .unwrap_or_default();
        if choices
            .iter()
            .map(|(_, picks)| picks.options.len())
            .sum::<usize>()
            > MOST_PICKS
        {
            fields.report("choices", "A plan has at most 1,000 picks.");
        }
        let plan = Self {
            class: fields.optional("class", PlanEntry::read),
            level: level.map(|level| level as u16),
            inputs: fields
                .optional("inputs", |json| by_id(json, crate::read::number))
                .unwrap_or_default(),
            choices,
            equipment: fields
                .optional("equipment", |json| by_id(json, Worn::read))
                .unwrap_or_default(),
            extras: PlanExtras::from_fields(fields),
        };
        if plan.own_entries().count() > MAX_OWN_ITEMS {
            let key = if plan.extras.pack.is_empty() {
                "choices"
            } else {
                "pack"
            };
            fields.report(
                key,
                "A plan has at most 200 items, mods and options of its own.",
            );
        }
        plan
    }

    #[doc(hidden)]
    pub fn members(&self) -> Vec<(String, Json)> {
        fn object<T>(entries: &[(Text, T)], write: fn(&T) -> Json) -> Option<Json> {
            let members = entries
                .iter()
                .map(|(id, entry)| (id.to_string(), write(entry)));
            (!entries.is_empty()).then(|| Json::Object(members.collect()))
        }
        let values = [
            self.class.as_ref().map(PlanEntry::written),
            self.level.map(|level| Json::Number(level.into())),
            object(&self.inputs, |number| Json::Number(*number)),
            object(&self.choices, |picks| match &picks.options[..] {
                [only] if !picks.is_list => only.written(),
                options => list(options),
            }),
            object(&self.equipment, Worn::written),
        ];
        Self::KEYS
            .iter()
            .zip(values.into_iter().chain(self.extras.written()))
            .filter_map(|(key, member)| Some(((*key).to_owned(), member?)))
            .collect()
    }

    /// The player's own items that it wears.
    #[doc(hidden)]
    pub fn own_items(&self) -> impl Iterator<Item = &Arc<Json>> {
        self.equipment
            .iter()
            .filter_map(|(_, worn)| worn.item.own())
    }

    /// All that it has in full.
    #[doc(hidden)]
    pub fn own_entries(&self) -> impl Iterator<Item = &Arc<Json>> {
        let worn = self.equipment.iter().map(|(_, worn)| worn);
        let gear = worn.chain(self.extras.pack.iter().map(|(worn, _)| worn));
        let gear = gear.flat_map(|worn| worn.mods.iter().chain([&worn.item]));
        let picks = self.choices.iter().flat_map(|(_, picks)| &picks.options);
        gear.chain(picks)
            .chain(&self.class)
            .filter_map(PlanEntry::own)
    }

    /// As a link holds it: without play state and portrait.
    #[doc(hidden)]
    pub fn for_link(&self) -> Self {
        let mut plan = self.clone();
        plan.extras.trackers.clear();
        plan.extras.tracked_words.clear();
        plan.extras.notes.clear();
        plan.extras.portrait = None;
        plan
    }
}

impl Worn {
    /// One of the ruleset's items.
    pub fn item(id: &str) -> Self {
        Self {
            item: PlanEntry::Id(id.into()),
            mods: Vec::new(),
        }
    }

    /// A player's own item, written as the ruleset's are.
    ///
    /// # Errors
    ///
    /// If it is not JSON, or is too large.
    pub fn own(json: &str) -> Result<Self, ReadError> {
        Ok(Self {
            item: PlanEntry::Own(Arc::new(Json::parse(json)?)),
            mods: Vec::new(),
        })
    }

    /// The same, with one more of the ruleset's mods on it.
    #[must_use]
    pub fn with(mut self, id: &str) -> Self {
        self.mods.push(PlanEntry::Id(id.into()));
        self
    }

    #[doc(hidden)]
    pub fn read(json: &Json) -> Read<Self> {
        if Fields::peek(json, "item").is_none() && Fields::peek(json, "with").is_none() {
            return PlanEntry::read(json).map(|item| Self {
                item,
                mods: Vec::new(),
            });
        }
        let mut fields = Fields::new(json, &["item", "with"])?;
        let worn = Self::from_fields(&mut fields);
        fields.finish(worn)
    }

    /// Reads `item` and `with` from an object that may have other keys too.
    #[doc(hidden)]
    pub fn from_fields(fields: &mut Fields) -> Option<Self> {
        let item = fields.required("item", PlanEntry::read);
        let mods = fields.optional("with", |json| {
            value::counted(json, 0..=MOST_MODS, "mods")?;
            value::list(json, PlanEntry::read)
        });
        Some(Self {
            item: item?,
            mods: mods.unwrap_or_default(),
        })
    }

    #[doc(hidden)]
    pub fn written(&self) -> Json {
        let item = self.item.written();
        if matches!(self.item, PlanEntry::Id(_)) && self.mods.is_empty() {
            return item;
        }
        Json::object([
            ("item", item),
            (
                "with",
                if self.mods.is_empty() {
                    Json::Null
                } else {
                    list(&self.mods)
                },
            ),
        ])
    }
}

fn list(entries: &[PlanEntry]) -> Json {
    Json::List(entries.iter().map(PlanEntry::written).collect())
}

fn read_picks(json: &Json) -> Read<Picks> {
    match json {
        Json::List(_) => Ok(Picks {
            options: value::list(json, PlanEntry::read)?,
            is_list: true,
        }),
        _ => Ok(Picks {
            options: vec![PlanEntry::read(json)?],
            is_list: false,
        }),
    }
}

pub(super) fn by_id<T>(
    json: &Json,
    mut read: impl FnMut(&Json) -> Read<T>,
) -> Read<Vec<(Text, T)>> {
    by_key(json, |id, json| Ok((id.into(), read(json)?)))
}

/// Reads each member of an object whose keys are ids. Null counts as absent.
pub(super) fn by_key<T>(json: &Json, mut read: impl FnMut(&str, &Json) -> Read<T>) -> Read<Vec<T>> {
    let Json::Object(members) = json else {
        return value::expected("an object", json);
    };
    let mut entries = Vec::new();
    let mut problems = Vec::new();
    let mut seen = FxHashSet::with_capacity_and_hasher(members.len(), Default::default());
    for (key, json) in members.iter().filter(|(_, json)| *json != Json::Null) {
        let entry = match seen.insert(key.trim()) {
            _ if problems.len() >= MOST_PROBLEMS => break,
            true => read(key.trim(), json),
            false => panoply_input::invalid("This key is given twice. Keep one.".to_owned()),
        };
        match entry {
            Ok(entry) => entries.push(entry),
            Err(found) => problems.extend(nest(value::quote(key).trim_matches('"'), found)),
        }
    }
    if problems.is_empty() {
        Ok(entries)
    } else {
        Err(problems)
    }
}
