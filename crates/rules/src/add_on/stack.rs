//! How a game with add-ons was made. Its file keeps that under `addOns`.

use panoply_input::{Fields, Json, value};
use rustc_hash::FxHashMap;

use super::AddOn;
use crate::{
    Ruleset, Text,
    api::fingerprint_of,
    members::{members, put, remove},
    plain,
    read::{MAX_ID, list},
    read_id,
};

const KEY: &str = "addOns";

/// A base game's file, and the add-ons on it in their order.
#[derive(Clone, Debug)]
pub struct Stack {
    pub(super) base: Json,
    pub add_ons: Vec<AddOn>,
}

impl Ruleset {
    /// A game without add-ons is its own base.
    pub fn stack(&self) -> Stack {
        let file = self.file();
        let recorded = self
            .base_fingerprint
            .as_ref()
            .and_then(|_| Stack::recorded(&file));
        recorded.unwrap_or(Stack {
            base: file,
            add_ons: Vec::new(),
        })
    }
}

impl Stack {
    /// At the end, or in the place of the one with its id.
    pub fn put(&mut self, add_on: AddOn) {
        match self.add_ons.iter().position(|other| other.id == add_on.id) {
            Some(at) => self.add_ons[at] = add_on,
            None => self.add_ons.push(add_on),
        }
    }

    /// The same add-ons, on another revision of the base.
    #[must_use]
    pub fn on(self, base: &Ruleset) -> Self {
        Self {
            base: base.stack().base,
            ..self
        }
    }

    /// The fingerprint of a file's base, if it was made of add-ons and has not been edited since.
    pub(crate) fn base_fingerprint(file: &Json) -> Option<Text> {
        let record = Fields::peek(file, KEY)?;
        let mut rest = file.clone();
        remove(&mut rest, &[KEY]);
        let is_unedited =
            read_id(Fields::peek(record, "made")?).ok()? == fingerprint_of(&rest.to_string());
        is_unedited.then(|| read_id(Fields::peek(record, "on")?).ok())?
    }

    /// The file that the add-ons have made, with the record of that, and their names in its revision.
    pub(super) fn recorded_in(&self, mut file: Json, base_fingerprint: &str) -> Json {
        let revision = Fields::peek(&self.base, "revision").map(plain);
        let names = self.add_ons.iter().map(|add_on| add_on.name.to_string());
        let revision = Vec::from_iter(
            [revision.unwrap_or("1".to_owned())]
                .into_iter()
                .chain(names),
        );
        put(
            &mut file,
            "revision",
            Json::Text(revision.join(" + ").chars().take(MAX_ID).collect()),
        );
        remove(&mut file, &[KEY]);
        let base = members(&self.base).iter().map(|(key, part)| match part {
            Json::List(entries) => (key.clone(), as_runs(entries, list(&file, key))),
            other => (key.clone(), other.clone()),
        });
        let record = Json::object([
            ("on", base_fingerprint.into()),
            ("made", Json::from(&*fingerprint_of(&file.to_string()))),
            ("base", Json::Object(base.collect())),
            (
                "list",
                Json::List(
                    self.add_ons
                        .iter()
                        .map(|add_on| add_on.file.clone())
                        .collect(),
                ),
            ),
        ]);
        put(&mut file, KEY, record);
        file
    }

    fn recorded(file: &Json) -> Option<Self> {
        let record = Fields::peek(file, KEY)?;
        let mut base = Vec::new();
        let mut room: FxHashMap<*const Json, usize> = FxHashMap::default();
        for (key, part) in members(Fields::peek(record, "base")?) {
            let present = list(file, key);
            let room = room.entry(present.as_ptr()).or_insert(present.len());
            base.push(match part {
                Json::List(runs) => (key.clone(), of_runs(runs, present, room)?),
                other => (key.clone(), other.clone()),
            });
        }
        let add_ons = list(record, "list")
            .iter()
            .map(|add_on| AddOn::read(add_on).ok());
        Some(Self {
            base: Json::Object(base),
            add_ons: add_ons.collect::<Option<_>>()?,
        })
    }
}

/// The base's entries. Those that the file still has are written as `[start, count]`.
fn as_runs(base: &[Json], present: &[Json]) -> Json {
    let mut places: FxHashMap<String, usize> =
        present.iter().map(Json::to_string).zip(0..).collect();
    let mut runs = Vec::new();
    for entry in base {
        let place = places.remove(&entry.to_string()).map(|at| at as f64);
        if let (Some(place), Some(Json::List(run))) = (place, runs.last_mut())
            && let [Json::Number(start), Json::Number(count)] = &mut run[..]
            && *start + *count == place
        {
            *count += 1.0;
        } else {
            let run = |place| Json::List(vec![Json::Number(place), Json::Number(1.0)]);
            runs.push(place.map_or_else(|| entry.clone(), run));
        }
    }
    Json::List(runs)
}

/// `room` is how many of the present entries can still be taken, since each was written once.
fn of_runs(runs: &[Json], present: &[Json], room: &mut usize) -> Option<Json> {
    let mut entries = Vec::new();
    for run in runs {
        let Json::List(_) = run else {
            entries.push(run.clone());
            continue;
        };
        let bounds = value::list(run, |bound| value::whole(bound, 0..=1_000_000)).ok()?;
        let [start, count] = <[i32; 2]>::try_from(bounds)
            .ok()?
            .map(|bound| bound as usize);
        *room = room.checked_sub(count)?;
        entries.extend_from_slice(present.get(start..start + count)?);
    }
    Some(Json::List(entries))
}
