//! A project's records, without the rows that are none.

use panoply_input::{
    Json, ReadError,
    words::{count, join_words},
};

use super::{
    files::{NAMES, encrypted},
    words,
};

/// The stock editor allows 2,000 in MV and 9,999 in MZ.
const MOST_RECORDS: usize = 10_000;
/// Beyond this, sums and products of a project's numbers could overflow.
const LARGEST: f64 = 1e15;

pub struct Database<'a> {
    pub system: &'a Json,
    pub is_mz: bool,
    pub actors: Vec<DatabaseRecord<'a>>,
    pub classes: Vec<DatabaseRecord<'a>>,
    pub weapons: Vec<DatabaseRecord<'a>>,
    pub armors: Vec<DatabaseRecord<'a>>,
    /// Divider rows come last. The engine would let one be fought.
    pub enemies: Vec<DatabaseRecord<'a>>,
    pub skills: Vec<DatabaseRecord<'a>>,
    /// The divider rows among weapons and armors, which the engine would let an actor wear.
    pub weapon_dividers: Vec<DatabaseRecord<'a>>,
    pub armor_dividers: Vec<DatabaseRecord<'a>>,
}

pub struct DatabaseRecord<'a> {
    /// Its place in its file, which is what the engine goes by.
    pub id: usize,
    pub name: String,
    pub json: &'a Json,
}

pub struct Trait {
    pub code: usize,
    pub id: usize,
    pub value: f64,
}

/// Reads what is there, and gives a blank for what is not.
pub trait Lenient {
    fn at(&self, key: &str) -> &Json;
    fn list(&self) -> &[Json];
    fn number(&self) -> Option<f64>;
    fn whole(&self) -> usize;
    fn text(&self) -> &str;
}

impl Lenient for Json {
    fn at(&self, key: &str) -> &Json {
        let Json::Object(members) = self else {
            return &Json::Null;
        };
        members
            .iter()
            .rfind(|(each, _)| each == key)
            .map_or(&Json::Null, |(_, json)| json)
    }

    fn list(&self) -> &[Json] {
        if let Json::List(all) = self { all } else { &[] }
    }

    fn number(&self) -> Option<f64> {
        if let Json::Number(number) = *self {
            Some(number).filter(|number| number.abs() <= LARGEST)
        } else {
            None
        }
    }

    fn whole(&self) -> usize {
        self.number().unwrap_or(0.0).min(1e6) as usize
    }

    fn text(&self) -> &str {
        if let Json::Text(text) = self {
            text
        } else {
            ""
        }
    }
}

impl<'a> Database<'a> {
    /// `files` are in the order of [`NAMES`].
    pub fn read(files: &'a [Json], notes: &mut Vec<String>) -> Result<Self, ReadError> {
        let system = &files[0];
        if system.at("equipTypes").list().is_empty() {
            return Err(encrypted(NAMES[0]));
        }
        let mut records = |at: usize, is_whole: fn(&Json) -> bool| {
            let all = records(&files[at], NAMES[at], is_whole, notes)?.into_iter();
            Ok::<(Vec<_>, Vec<_>), ReadError>(
                all.partition(|record| !words::is_divider(&record.name)),
            )
        };
        let has_params = |json: &Json| {
            json.at("params")
                .list()
                .get(..8)
                .is_some_and(|all| all.iter().all(|parameter| parameter.number().is_some()))
        };
        let (actors, _) = records(1, |_| true)?;
        let (classes, _) = records(2, |class| !class.at("params").list().is_empty())?;
        let (weapons, weapon_dividers) = records(3, has_params)?;
        let (armors, armor_dividers) = records(4, has_params)?;
        let (mut enemies, enemy_dividers) = records(5, has_params)?;
        let (skills, _) = records(6, |skill| skill.at("damage").at("type").number().is_some())?;
        enemies.extend(enemy_dividers);
        let database = Self {
            system,
            is_mz: *system.at("advanced") != Json::Null,
            actors,
            classes,
            weapons,
            armors,
            enemies,
            skills,
            weapon_dividers,
            armor_dividers,
        };
        notes.extend(database.note_on_tags());
        Ok(database)
    }

    pub fn title(&self) -> String {
        words::name(self.system.at("gameTitle").text())
    }

    /// MZ gives each new project one, which tells it from others of its title.
    pub fn project_number(&self) -> Option<f64> {
        self.system.at("advanced").at("gameId").number()
    }

    /// An entry of one of the system's lists, such as `elements`, or else `fallback` and its number.
    pub fn term(&self, list: &str, at: usize, fallback: &str) -> String {
        let names = if list == "params" {
            self.system.at("terms").at(list)
        } else {
            self.system.at(list)
        };
        let name = words::name(names.list().get(at).map_or("", Lenient::text));
        if name.is_empty() {
            format!("{fallback} {at}")
        } else {
            name
        }
    }

    /// The same, with its number if an earlier entry has the name.
    pub fn distinct_term(&self, list: &str, at: usize, fallback: &str) -> String {
        let name = self.term(list, at, fallback);
        let earlier = 0..at.min(self.system.at(list).list().len()).min(1_000);
        if earlier
            .into_iter()
            .any(|other| self.term(list, other, fallback) == name)
        {
            format!("{name} ({at})")
        } else {
            name
        }
    }

    fn note_on_tags(&self) -> Option<String> {
        let all = [
            &self.actors,
            &self.classes,
            &self.weapons,
            &self.armors,
            &self.enemies,
            &self.skills,
        ];
        let tags: Vec<&str> = all
            .into_iter()
            .flatten()
            .filter_map(|record| words::first_tag(record.json.at("note").text()))
            .collect();
        let mut examples: Vec<String> = Vec::new();
        for tag in tags.iter().map(|tag| format!("<{tag}>")) {
            examples.extend((examples.len() < 5 && !examples.contains(&tag)).then_some(tag));
        }
        let examples = join_words(&Vec::from_iter(examples.iter().map(String::as_str)), "and");
        (!tags.is_empty()).then(|| format!("Note tags on {}, such as {examples}, are left out. They are for plugins, and plugins are not run.", count(tags.len(), "record")))
    }
}

impl DatabaseRecord<'_> {
    pub fn traits(&self) -> impl Iterator<Item = Trait> {
        self.json.at("traits").list().iter().map(|raw| Trait {
            code: raw.at("code").whole(),
            id: raw.at("dataId").whole(),
            value: raw.at("value").number().unwrap_or(0.0),
        })
    }

    pub fn has_trait(&self, code: usize, id: usize) -> bool {
        self.traits().any(|own| (own.code, own.id) == (code, id))
    }

    pub fn description(&self, key: &str) -> Json {
        Json::Text(words::plain(self.json.at(key).text(), 2_000))
    }
}

pub fn find<'a, 'b>(
    records: &'a [DatabaseRecord<'b>],
    id: usize,
) -> Option<&'a DatabaseRecord<'b>> {
    records
        .binary_search_by_key(&id, |record| record.id)
        .ok()
        .map(|at| &records[at])
}

fn records<'a>(
    file: &'a Json,
    name: &str,
    is_whole: fn(&Json) -> bool,
    notes: &mut Vec<String>,
) -> Result<Vec<DatabaseRecord<'a>>, ReadError> {
    let Json::List(rows) = file else {
        return Err(encrypted(name));
    };
    if rows.len() > MOST_RECORDS {
        return Err(ReadError::TooLarge(format!(
            "{name}.json has more than 10,000 records."
        )));
    }
    let mut records = Vec::new();
    for (at, json) in rows
        .iter()
        .enumerate()
        .filter(|(_, row)| **row != Json::Null)
    {
        // A file that has lost its first entry, null, still has the right ids in its records.
        let id = if rows[0] == Json::Null { at } else { at + 1 };
        let record = DatabaseRecord {
            id,
            name: words::name(json.at("name").text()),
            json,
        };
        match json {
            Json::Object(_) if record.name.is_empty() => {}
            Json::Object(_) if is_whole(json) => records.push(record),
            _ if words::is_divider(&record.name) => {}
            _ => notes.push(format!(
                "Record {id} of {name}.json{} is damaged, and is left out.",
                words::aside(&record.name)
            )),
        }
    }
    Ok(records)
}
