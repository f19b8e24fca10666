//! A project's records, without the rows that are none.

use panoply_input::{Json, ReadError};

use super::{
    STOCK_LEVELS,
    files::{NAMES, ProjectFiles, encrypted},
    icons::IconSheet,
    plugins::{KnownPlugin::*, Plugins},
    tags::{self, NoteTag},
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
    pub states: Vec<DatabaseRecord<'a>>,
    pub plugins: Plugins,
    /// Why the plugins are not known, as the start of a sentence.
    pub unread_plugins: Option<&'static str>,
    pub icons: Option<IconSheet>,
    /// The divider rows among weapons and armors, which the engine would let an actor wear.
    pub weapon_dividers: Vec<DatabaseRecord<'a>>,
    pub armor_dividers: Vec<DatabaseRecord<'a>>,
}

pub struct DatabaseRecord<'a> {
    /// Its place in its file, which is what the engine goes by.
    pub id: usize,
    pub name: String,
    pub json: &'a Json,
    pub file: DataFile,
    pub tags: Vec<NoteTag<'a>>,
}

/// In the order of [`NAMES`], after the system's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DataFile {
    Actors = 1,
    Classes,
    Weapons,
    Armors,
    Enemies,
    Skills,
    States,
}

impl DataFile {
    /// Of several records that replace the attack, the one of the highest rank does.
    pub fn attack_rank(self) -> usize {
        let rising = [
            Self::Actors,
            Self::Classes,
            Self::States,
            Self::Armors,
            Self::Weapons,
        ];
        rising
            .iter()
            .position(|file| *file == self)
            .map_or(0, |at| at + 1)
    }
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
    pub fn read(project: &'a ProjectFiles, notes: &mut Vec<String>) -> Result<Self, ReadError> {
        let files = &project.data;
        let system = &files[0];
        if system.at("equipTypes").list().is_empty() {
            return Err(encrypted(NAMES[0]));
        }
        let mut records = |file: DataFile, is_whole: fn(&Json) -> bool| {
            let all = records(&files[file as usize], file, is_whole, notes)?.into_iter();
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
        let (actors, _) = records(DataFile::Actors, |_| true)?;
        let (classes, _) = records(DataFile::Classes, |class| {
            !class.at("params").list().is_empty()
        })?;
        let (weapons, weapon_dividers) = records(DataFile::Weapons, has_params)?;
        let (armors, armor_dividers) = records(DataFile::Armors, has_params)?;
        let (mut enemies, enemy_dividers) = records(DataFile::Enemies, has_params)?;
        let (skills, _) = records(DataFile::Skills, |skill| {
            skill.at("damage").at("type").number().is_some()
        })?;
        let (states, _) = records(DataFile::States, |_| true)?;
        enemies.extend(enemy_dividers);
        let plugins = project.plugins.as_deref().map(Plugins::read);
        Ok(Self {
            states,
            unread_plugins: match plugins {
                None => Some("js/plugins.js is not among the files"),
                Some(None) => Some("js/plugins.js cannot be read as a list"),
                Some(Some(_)) => None,
            },
            plugins: plugins.flatten().unwrap_or_default(),
            icons: project.icons.as_deref().and_then(IconSheet::read),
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
        })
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

    pub fn records(&self) -> impl Iterator<Item = &DatabaseRecord<'a>> {
        let lists = [
            &self.actors,
            &self.classes,
            &self.weapons,
            &self.armors,
            &self.enemies,
            &self.skills,
            &self.states,
        ];
        lists.into_iter().flatten()
    }

    /// Of the records that a tag lists by ids or by names. Of namesakes, the last is meant.
    pub fn ids_of(&self, records: &[DatabaseRecord], text: &str) -> Option<Vec<usize>> {
        let by_name = |name: &str| {
            records
                .iter()
                .rfind(|record| record.name.eq_ignore_ascii_case(name.trim()))
        };
        let id = |part: &str| tags::whole(part).or_else(|| Some(by_name(part)?.id));
        id(text)
            .map(|id| vec![id])
            .or_else(|| text.split(',').map(id).collect())
    }

    /// An item's or an enemy's eight numbers. Plugins let tags such as `<ATK: +1200>` set them past the editor's limits.
    pub fn parameters_of(&self, record: &DatabaseRecord) -> [f64; 8] {
        let given = record.json.at("params").list();
        let mut numbers =
            std::array::from_fn(|at| given.get(at).and_then(Lenient::number).unwrap_or(0.0));
        let has_tags = match record.file {
            DataFile::Enemies => self.plugins.has_any(&[YanflyCore, VisuCore]),
            _ => self.plugins.has_any(&[YanflyCore, YanflyEquip, VisuEquip]),
        };
        // An item's number needs its sign, and an enemy's has none.
        let is_well_signed =
            |text: &&str| text.starts_with(['+', '-']) != (record.file == DataFile::Enemies);
        let amount = |text| {
            Some(text)
                .filter(is_well_signed)
                .filter(|text| !text.ends_with('%'))
                .and_then(tags::amount)
        };
        for tag in record.tags.iter().filter(|_| has_tags) {
            if let Some(at) = tags::parameter(tag.name) {
                numbers[at] = tag.read(amount).unwrap_or(numbers[at]);
            }
        }
        numbers
    }

    pub fn level_tag(&self, actor: &DatabaseRecord, name: &str) -> Option<usize> {
        self.plugins
            .has_any(&[YanflyCore, VisuCore])
            .then(|| actor.tag(name, tags::whole))?
    }

    pub fn top_level(&self, actor: &DatabaseRecord) -> usize {
        let given = Some(actor.json.at("maxLevel").whole())
            .filter(|level| (1..STOCK_LEVELS).contains(level));
        let usual = self
            .plugins
            .get(YanflyCore)
            .and_then(|settings| tags::whole(settings.text("Max Level")?));
        self.level_tag(actor, "max level")
            .or(given)
            .or(usual)
            .unwrap_or(STOCK_LEVELS)
            .max(1)
    }

    pub fn is_starting_gear(&self, item: &DatabaseRecord) -> bool {
        let is_weapon = item.file == DataFile::Weapons;
        let mut pieces = self
            .actors
            .iter()
            .flat_map(|actor| actor.json.at("equips").list().iter().enumerate());
        pieces.any(|(at, id)| id.whole() == item.id && if is_weapon { at < 2 } else { at > 0 })
    }
}

impl<'a> DatabaseRecord<'a> {
    /// What the last tag with one of these names, which have bars between them, says.
    pub fn tag<T>(&self, names: &str, read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        self.tags
            .iter()
            .rev()
            .filter(|tag| tag.is(names))
            .find_map(|tag| tag.read(&read))
    }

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
    list: &'a Json,
    file: DataFile,
    is_whole: fn(&Json) -> bool,
    notes: &mut Vec<String>,
) -> Result<Vec<DatabaseRecord<'a>>, ReadError> {
    let name = NAMES[file as usize];
    let Json::List(rows) = list else {
        return Err(encrypted(name));
    };
    if rows.len() > MOST_RECORDS {
        return Err(ReadError::TooLarge(format!(
            "{name}.json has more than 10,000 records."
        )));
    }
    // The engine goes by position. A file that has lost its first entry, null, starts with the id 1.
    let first_id = usize::from(
        rows.first()
            .is_some_and(|row| row.at("id").number() == Some(1.0)),
    );
    let mut records = Vec::new();
    for (at, json) in rows
        .iter()
        .enumerate()
        .filter(|(at, row)| **row != Json::Null && at + first_id > 0)
    {
        let id = at + first_id;
        let record = DatabaseRecord {
            id,
            name: words::name(json.at("name").text()),
            json,
            file,
            tags: NoteTag::all_in(json.at("note").text()),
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
