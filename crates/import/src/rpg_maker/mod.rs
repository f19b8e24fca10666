//! An RPG Maker MV or MZ project as a plain ruleset, with the stock engine's numbers.
//!
//! Nothing of the project is run: a damage formula is parsed, and written anew in the ruleset's
//! language. A record that cannot be used is left out, with a note.

mod battle;
mod database;
mod expression;
mod files;
mod gear;
mod heroes;
mod meaning;
mod pruning;
mod script;
mod sheet;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod traits;
mod untranslatable;
mod words;

use std::io::{Cursor, Read, Seek};

use panoply_input::{Json, ReadError};
use panoply_rules::{FORMAT, Ruleset};
use rustc_hash::FxHashSet;

use database::Database;
pub use files::is_needed;

/// The stock editor's highest.
const LEVELS: usize = 99;

/// What [`read_rpg_maker`] gives.
#[derive(Debug)]
pub struct ImportedProject {
    /// The game's classes, actors, gear, enemies and damage skills.
    pub ruleset: Ruleset,
    /// What was left out or assumed, a sentence or two each.
    pub notes: Vec<String>,
}

/// Reads an RPG Maker MV or MZ project from its files, each with its name or path. Any but those of
/// its database are passed over, and a zip is looked into.
///
/// # Errors
///
/// If a database file is missing, is not JSON or is past a limit, or the project is an older maker's.
pub fn read_rpg_maker<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<ImportedProject, ReadError> {
    let (paths, contents): (Vec<&str>, Vec<&[u8]>) = files.into_iter().unzip();
    let (file, notes) = convert(&paths, |at| Cursor::new(contents[at]))?;
    Ok(ImportedProject {
        ruleset: Ruleset::read(&file)?,
        notes,
    })
}

/// The worker's reply, as JSON: `ruleset` and `notes`, or `error`. Only the files that are needed are opened.
pub fn open_project<F: Read + Seek>(paths: &[&str], open: impl Fn(usize) -> F) -> String {
    let reply = match convert(paths, open) {
        Ok((file, notes)) => Json::object([
            ("ruleset", file),
            (
                "notes",
                Json::List(notes.into_iter().map(Json::Text).collect()),
            ),
        ]),
        Err(error) => Json::object([("error", Json::Text(error.to_string()))]),
    };
    reply.to_string()
}

fn convert<F: Read + Seek>(
    paths: &[&str],
    open: impl Fn(usize) -> F,
) -> Result<(Json, Vec<String>), ReadError> {
    let files = files::gather(paths, open)?;
    let mut notes = Vec::new();
    let database = Database::read(&files, &mut notes)?;
    let mut game = Game {
        database: &database,
        notes,
        keys: FxHashSet::default(),
        labels: Vec::new(),
        inputs: Vec::new(),
    };

    // Formulas read only the keys that something has, so the sources come first.
    let classes = game.classes();
    let actors = game.actors();
    let enemies = game.enemies();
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

    let title = Some(database.title())
        .filter(|title| !title.is_empty())
        .unwrap_or("RPG Maker game".to_owned());
    let words = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut file = Json::object([
        ("format", FORMAT.into()),
        ("version", Json::Number(1.0)),
        (
            "id",
            Json::Text(words.fold("project".to_owned(), |id, word| {
                id + "-" + &word.to_lowercase()
            })),
        ),
        ("name", Json::Text(title)),
        ("levels", Json::Number(LEVELS as f64)),
        ("classes", Json::List(classes)),
        (
            "choices",
            Json::List(choices.into_iter().flatten().collect()),
        ),
        ("slots", Json::List(slots)),
        ("items", Json::List(items)),
        ("unlisted", Json::List(unlisted)),
        ("stats", Json::List(stats)),
        ("checks", Json::List(game.locks())),
        (
            "headline",
            Json::List(headline.iter().map(|id| Json::from(*id)).collect()),
        ),
        ("presets", Json::List(game.presets())),
        ("inputs", Json::List(game.inputs)),
        ("values", Json::List(game.labels)),
        (
            "mappings",
            database.project_number().map_or(Json::Null, |number| {
                Json::List(vec![Json::object([("project", Json::Number(number))])])
            }),
        ),
    ]);
    pruning::prune(&mut file);
    Ok((file, game.notes))
}

/// The ruleset as it is being made.
struct Game<'a> {
    database: &'a Database<'a>,
    notes: Vec<String>,
    /// The keys that a source has, and their entries under `values`.
    keys: FxHashSet<String>,
    labels: Vec<Json>,
    inputs: Vec<Json>,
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
