//! What a build has beside its choices and its gear: a pack, adjustments, play state and a portrait.

use std::sync::Arc;

use panoply_input::{Fields, Json, Read, invalid, value};

use crate::{
    Gear, Loadout, Ruleset, Source, Text, Worn,
    fields::ADJUSTMENTS,
    plan::by_key,
    read::{EntryKeys, EntryReader, number, picture, sentence},
};

/// Of a pack's entries.
pub const MOST_CARRIED: usize = 1_000;
pub const MOST_OF_ONE: usize = 1_000_000;
pub const MOST_ADJUSTMENTS: usize = 200;
pub const MAX_NOTES: usize = 20_000;
/// Of its address. A save is in a store of about five million characters.
pub const MAX_PORTRAIT: usize = 200_000;

/// In a plan, gear and stats are named by id. In a loadout they have been looked up.
#[derive(Clone, Debug, PartialEq)]
pub struct BuildExtras<G, S> {
    /// What is carried and not worn, with how many of each.
    pub pack: Vec<(G, usize)>,
    pub adjustments: Vec<Adjustment<S>>,
    /// By key, how far each tracker is from its start.
    pub trackers: Vec<(Text, f64)>,
    /// By key, what each tracker of text says.
    pub tracked_words: Vec<(Text, Text)>,
    pub notes: String,
    /// A `data:` address.
    pub portrait: Option<Text>,
}

pub type PlanExtras = BuildExtras<Worn, Text>;
pub type LoadoutExtras = BuildExtras<Gear, usize>;

/// A player's change to one stat.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment<S = usize> {
    pub stat: S,
    pub amount: f64,
    /// Whether the amount stands in place of the stat's formula, and is no bonus.
    pub replaces: bool,
    pub reason: Option<Text>,
}

impl<G, S> Default for BuildExtras<G, S> {
    fn default() -> Self {
        Self {
            pack: Vec::new(),
            adjustments: Vec::new(),
            trackers: Vec::new(),
            tracked_words: Vec::new(),
            notes: String::new(),
            portrait: None,
        }
    }
}

impl<G, S> BuildExtras<G, S> {
    /// With its gear and stats in another form. What has none is left out.
    pub(super) fn converted<H, T>(
        &self,
        gear: Vec<Option<H>>,
        stats: Vec<Option<T>>,
    ) -> BuildExtras<H, T> {
        let pack = gear.into_iter().zip(&self.pack);
        let adjustment = |(stat, old): (Option<T>, &Adjustment<S>)| {
            Some(Adjustment {
                stat: stat?,
                amount: old.amount,
                replaces: old.replaces,
                reason: old.reason.clone(),
            })
        };
        BuildExtras {
            pack: pack
                .filter_map(|(gear, (_, count))| Some((gear?, *count)))
                .collect(),
            adjustments: stats
                .into_iter()
                .zip(&self.adjustments)
                .filter_map(adjustment)
                .collect(),
            trackers: self.trackers.clone(),
            tracked_words: self.tracked_words.clone(),
            notes: self.notes.clone(),
            portrait: self.portrait.clone(),
        }
    }
}

impl LoadoutExtras {
    /// The number that stands in place of a stat's formula. Of several, it is the last.
    pub fn replacement(&self, stat: usize) -> Option<f64> {
        let mut adjustments = self.adjustments.iter().rev();
        Some(
            adjustments
                .find(|each| each.stat == stat && each.replaces)?
                .amount,
        )
    }

    /// What is then added to it, if anything is.
    pub fn bonus(&self, stat: usize) -> Option<f64> {
        let bonuses = self
            .adjustments
            .iter()
            .filter(|each| each.stat == stat && !each.replaces);
        bonuses
            .map(|each| each.amount)
            .reduce(|sum, amount| sum + amount)
    }
}

impl Ruleset {
    /// With a class's or an option's kit in the pack, as far as that has room.
    pub fn with_kit(&self, loadout: &Loadout, source: &Source) -> Loadout {
        let mut loadout = loadout.clone();
        for (item, count) in &source.kit {
            loadout.stow(Gear::from(&self.items[*item]), *count);
        }
        loadout
    }
}

impl Loadout {
    /// Puts gear in the pack, as far as that has room.
    pub fn stow(&mut self, gear: Gear, count: usize) {
        let pack = &mut Arc::make_mut(&mut self.extras).pack;
        match pack.iter().position(|(carried, _)| *carried == gear) {
            Some(at) => pack[at].1 = (pack[at].1 + count).min(MOST_OF_ONE),
            None if pack.len() < MOST_CARRIED => pack.push((gear, count)),
            None => {}
        }
    }

    /// Takes one of an item out of the pack, with the mods that it has there.
    pub fn unpack(&mut self, item: &Source) -> Option<Gear> {
        let mut carried = self.extras.pack.iter();
        let at = carried.position(|(gear, _)| *gear.item == *item)?;
        let pack = &mut Arc::make_mut(&mut self.extras).pack;
        let gear = pack[at].0.clone();
        pack[at].1 -= 1;
        pack.retain(|(_, count)| *count > 0);
        Some(gear)
    }
}

impl PlanExtras {
    pub(super) fn from_fields(fields: &mut Fields) -> Self {
        let pack = fields.optional("pack", |json| {
            value::counted(json, 0..=MOST_CARRIED, "entries")?;
            value::list(json, read_carried)
        });
        let adjustments = fields.optional("adjustments", |json| {
            value::counted(json, 0..=MOST_ADJUSTMENTS, "adjustments")?;
            value::list(json, read_adjustment)
        });
        let mut tracked_words = Vec::new();
        let trackers = fields.optional("trackers", |json| {
            by_key(json, |key, json| match json {
                Json::Text(_) => sentence(json)
                    .map(|words| tracked_words.push((key.into(), words)))
                    .map(|()| None),
                _ => Ok(Some((key.into(), number(json)?))),
            })
        });
        let notes = fields.optional("notes", |json| match value::text(json)? {
            notes if notes.chars().count() <= MAX_NOTES => Ok(notes.to_owned()),
            _ => invalid("Notes have at most 20,000 characters.".to_owned()),
        });
        Self {
            pack: pack.unwrap_or_default(),
            adjustments: adjustments.unwrap_or_default(),
            trackers: trackers.into_iter().flatten().flatten().collect(),
            tracked_words,
            notes: notes.unwrap_or_default(),
            portrait: fields.optional("portrait", read_portrait),
        }
    }

    /// In the order of their keys.
    pub(super) fn written(&self) -> [Option<Json>; 5] {
        let list = |entries: Vec<Json>| (!entries.is_empty()).then_some(Json::List(entries));
        let trackers = self
            .trackers
            .iter()
            .map(|(key, distance)| (&**key, Json::Number(*distance)));
        let words = self
            .tracked_words
            .iter()
            .map(|(key, words)| (&**key, Json::from(&**words)));
        let trackers = Vec::from_iter(trackers.chain(words));
        [
            list(self.pack.iter().map(write_carried).collect()),
            list(self.adjustments.iter().map(write_adjustment).collect()),
            (!trackers.is_empty()).then(|| Json::object(trackers)),
            (!self.notes.is_empty()).then(|| self.notes.as_str().into()),
            self.portrait.as_deref().map(Json::from),
        ]
    }
}

pub fn read_portrait(json: &Json) -> Read<Text> {
    match picture(json)? {
        portrait if portrait.len() <= MAX_PORTRAIT => Ok(portrait),
        _ => invalid("A portrait has at most 200,000 characters. Make it smaller.".to_owned()),
    }
}

fn read_carried(json: &Json) -> Read<(Worn, usize)> {
    if Fields::peek(json, "count").is_none() {
        return Ok((Worn::read(json)?, 1));
    }
    let mut fields = Fields::new(json, &["item", "with", "count"])?;
    let worn = Worn::from_fields(&mut fields);
    let count = fields.required("count", |json| value::whole(json, 1..=MOST_OF_ONE as i32));
    fields.finish(worn.zip(count.map(|count| count as usize)))
}

fn write_carried((worn, count): &(Worn, usize)) -> Json {
    let mut members = match worn.written() {
        written if *count == 1 => return written,
        Json::Object(members) => members,
        id => vec![("item".to_owned(), id)],
    };
    members.push(("count".to_owned(), Json::Number(*count as f64)));
    Json::Object(members)
}

fn read_adjustment(json: &Json) -> Read<Adjustment<Text>> {
    let keys = EntryKeys::of(&ADJUSTMENTS);
    let mut entry = EntryReader::new(json, &keys)?;
    let bonus = entry.number("add");
    let replacement = entry.number("set");
    if bonus.is_some() && replacement.is_some() {
        entry.report("set", "An adjustment has add or set, and not both.");
    }
    let adjustment = Adjustment {
        stat: entry.text("stat").unwrap_or_default(),
        amount: replacement.or(bonus).unwrap_or_default(),
        replaces: replacement.is_some(),
        reason: entry.text("reason").filter(|reason| !reason.is_empty()),
    };
    entry.fields.finish(Some(adjustment))
}

fn write_adjustment(adjustment: &Adjustment<Text>) -> Json {
    Json::object([
        ("stat", Json::from(&*adjustment.stat)),
        (
            if adjustment.replaces { "set" } else { "add" },
            Json::Number(adjustment.amount),
        ),
        (
            "reason",
            adjustment.reason.as_deref().map_or(Json::Null, Json::from),
        ),
    ])
}
