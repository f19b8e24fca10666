//! An RPG Maker MV or MZ project as a plain ruleset, with the numbers of the stock engine and of the
//! common plugins.
//!
//! Nothing of the project is run: a damage formula is parsed, and written anew in the ruleset's
//! language. A record that cannot be used is left out, with a note.

mod battle;
mod coverage;
mod database;
mod enemies;
mod expression;
mod fight;
mod files;
mod gear;
mod heroes;
mod icons;
mod meaning;
mod parameters;
mod plugins;
mod pruning;
mod requirements;
mod script;
mod sheet;
mod slots;
mod states;
mod tags;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod traits;
mod untranslatable;
mod words;

use std::{
    collections::BTreeSet,
    io::{Cursor, Read, Seek},
};

use panoply_input::{Json, ReadError, value::quote, words::join_words};
use panoply_rules::{FORMAT, Ruleset};
use rustc_hash::FxHashSet;

use database::Database;
use files::ProjectFiles;
pub use files::is_needed;
use meaning::BattleSide;
use slots::TypeSlot;

/// The stock editor's highest.
const STOCK_LEVELS: usize = 99;
const MOST_LEVELS: usize = 9_999;
/// The numbers that the classes' curves may have together, where plugins make them longer.
const MOST_CURVE_POINTS: usize = 800_000;

/// What [`read_rpg_maker`] gives.
#[derive(Debug)]
pub struct ImportedProject {
    /// The game's classes, actors, gear, enemies, states and skills.
    pub ruleset: Ruleset,
    /// What was left out or assumed, a sentence or two each.
    pub notes: Vec<String>,
}

/// Reads an RPG Maker MV or MZ project from its files, each with its name or path. Any but those of
/// its database, its list of plugins and its icons are passed over, and a zip is looked into.
///
/// # Errors
///
/// If a database file is missing, is not JSON or is past a limit, if the project is an older maker's,
/// or if the files are those of several projects.
pub fn read_rpg_maker<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<ImportedProject, ReadError> {
    let (paths, contents): (Vec<&str>, Vec<&[u8]>) = files.into_iter().unzip();
    let mut projects = convert_all(&paths, |at| Cursor::new(contents[at]))?;
    if projects.len() > 1 {
        let folders = Vec::from_iter(projects.iter().map(|project| quote(&project.folder)));
        let folders = join_words(&Vec::from_iter(folders.iter().map(String::as_str)), "and");
        return Err(ReadError::Unreadable(format!(
            "There are different databases in {folders}. Give the files of one project."
        )));
    }
    let Converted { file, notes, .. } = projects.remove(0);
    Ok(ImportedProject {
        ruleset: Ruleset::read(&file)?,
        notes,
    })
}

/// The worker's reply, as JSON: `projects`, each with its `folder`, `ruleset` and `notes`, or else
/// `error`. Only the files that are needed are opened.
pub fn open_project<F: Read + Seek>(paths: &[&str], open: impl Fn(usize) -> F) -> String {
    let written = |Converted {
                       folder,
                       file,
                       notes,
                   }| {
        let notes = Json::List(notes.into_iter().map(Json::Text).collect());
        Json::object([
            ("folder", Json::Text(folder)),
            ("ruleset", file),
            ("notes", notes),
        ])
    };
    let reply = match convert_all(paths, open) {
        Ok(projects) => (
            "projects",
            Json::List(projects.into_iter().map(written).collect()),
        ),
        Err(error) => ("error", Json::Text(error.to_string())),
    };
    Json::object([reply]).to_string()
}

struct Converted {
    folder: String,
    file: Json,
    notes: Vec<String>,
}

/// At least one. A deployed copy that gives the same ruleset is not another.
fn convert_all<F: Read + Seek>(
    paths: &[&str],
    open: impl Fn(usize) -> F,
) -> Result<Vec<Converted>, ReadError> {
    let mut projects = Vec::<Converted>::new();
    for files in files::gather(paths, open)? {
        let (file, notes) = convert(&files)?;
        if projects.iter().all(|known| known.file != file) {
            projects.push(Converted {
                folder: files.folder,
                file,
                notes,
            });
        }
    }
    Ok(projects)
}

fn convert(files: &ProjectFiles) -> Result<(Json, Vec<String>), ReadError> {
    let mut notes = Vec::new();
    let database = Database::read(files, &mut notes)?;
    let top = database
        .actors
        .iter()
        .map(|actor| database.top_level(actor))
        .max();
    let room = MOST_CURVE_POINTS / (traits::PARAMETERS.len() * database.classes.len().max(1));
    let mut game = Game {
        database: &database,
        levels: top
            .unwrap_or(0)
            .min(MOST_LEVELS)
            .min(room)
            .max(STOCK_LEVELS),
        type_slots: database.type_slots(),
        notes,
        gaps: Vec::new(),
        keys: FxHashSet::default(),
        labels: Vec::new(),
        inputs: Vec::new(),
        pictures: Vec::new(),
        attack_skills: BTreeSet::new(),
        used_states: FxHashSet::default(),
    };

    // Formulas read only the keys that something has, so the sources come first.
    let classes = game.classes();
    let actors = game.actors();
    let enemies = game.enemies();
    let sides = [BattleSide::Hero, BattleSide::Enemy];
    let states = sides.map(|side| game.state_options(side));
    let items = game.items();
    let unlisted = game.unlisted();
    let choice = |id: &str, name: &str, options: Vec<Json>| {
        (!options.is_empty()).then(|| {
            Json::object([
                ("id", id.into()),
                ("name", name.into()),
                ("options", Json::List(options)),
            ])
        })
    };
    let choices = [
        choice("actor", "Actor", actors),
        choice("enemy", "Enemy", enemies),
    ];
    let slots = game.slots();
    let mut stats = game.sheet();
    let (fight, headline) = game.battle();
    stats.extend(fight);
    let checks = game.checks();
    let presets = game.presets();
    let features = game.tell_of_plugins();
    let read = pruning::names_read([&stats, &slots, &items, &unlisted]);
    let states = sides.into_iter().zip(states).map(|(side, mut options)| {
        options
            .iter_mut()
            .for_each(|option| pruning::keep(option, &read));
        game.states_choice(side, options)
    });
    let choices = Vec::from_iter(choices.into_iter().chain(states).flatten());

    let title = Some(database.title())
        .filter(|title| !title.is_empty())
        .unwrap_or("RPG Maker game".to_owned());
    let words = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut file = Json::object([
        ("format", FORMAT.into()),
        ("version", Json::Number(2.0)),
        (
            "id",
            Json::Text(words.fold("project".to_owned(), |id, word| {
                id + "-" + &word.to_lowercase()
            })),
        ),
        ("name", Json::Text(title)),
        ("levels", Json::Number(game.levels as f64)),
        ("classes", Json::List(classes)),
        ("choices", Json::List(choices)),
        ("slots", Json::List(slots)),
        ("items", Json::List(items)),
        ("unlisted", Json::List(unlisted)),
        ("stats", Json::List(stats)),
        ("checks", Json::List(checks)),
        ("features", Json::List(features)),
        ("pictures", Json::List(game.pictures)),
        (
            "headline",
            Json::List(headline.iter().map(|id| Json::from(*id)).collect()),
        ),
        ("presets", Json::List(presets)),
        ("inputs", Json::List(game.inputs)),
        ("values", Json::List(game.labels)),
        (
            "mappings",
            database.project_number().map_or(Json::Null, |number| {
                Json::List(vec![Json::object([("project", Json::Number(number))])])
            }),
        ),
    ]);
    pruning::keep(&mut file, &read);
    Ok((file, game.notes))
}

/// The ruleset as it is being made.
struct Game<'a> {
    database: &'a Database<'a>,
    levels: usize,
    type_slots: Vec<TypeSlot>,
    notes: Vec<String>,
    /// What the plugins that are applied do, and the ruleset does not.
    gaps: Vec<String>,
    /// The keys that a source has, and their entries under `values`.
    keys: FxHashSet<String>,
    labels: Vec<Json>,
    inputs: Vec<Json>,
    pictures: Vec<Json>,
    /// The skills that something makes the hero's attack.
    attack_skills: BTreeSet<usize>,
    /// The options that a formula or a grant names.
    used_states: FxHashSet<(BattleSide, String)>,
}

impl Game<'_> {
    /// Notes that a source has the key.
    fn key(&mut self, key: String, name: &str, unit: &str) -> String {
        if self.keys.insert(key.clone()) {
            self.labels.push(Json::object([
                ("id", Json::from(&*key)),
                ("name", Json::Text(words::name(name))),
                ("unit", unit.into()),
            ]));
        }
        key
    }

    /// The same for one that would mean nothing to a player.
    fn hidden_key(&mut self, key: String) -> String {
        if self.keys.insert(key.clone()) {
            let on = Json::List(vec!["none".into()]);
            self.labels.push(Json::object([
                ("id", Json::from(&*key)),
                ("hidden", Json::Bool(true)),
                ("on", on),
            ]));
        }
        key
    }

    /// "sum(key)", or 0 if nothing has the key, which would draw a warning.
    fn sum(&self, key: &str) -> String {
        if self.keys.contains(key) {
            format!("sum({key})")
        } else {
            "0".to_owned()
        }
    }

    /// " * product(key)", or nothing.
    fn times(&self, key: &str) -> String {
        if self.keys.contains(key) {
            format!(" * product({key})")
        } else {
            String::new()
        }
    }
}

fn entry(id: String, name: &str, more: impl IntoIterator<Item = (&'static str, Json)>) -> Json {
    Json::object(
        [("id", Json::Text(id)), ("name", name.into())]
            .into_iter()
            .chain(more),
    )
}
