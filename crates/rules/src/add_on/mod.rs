//! An add-on: a file that names its base game, and adds, replaces or removes entries by id.
//!
//! A game with add-ons is an ordinary ruleset under its base's id, so builds move to it as to any
//! revision. Its file also says how it was made, so that it can be made again of another base.

mod apply;
mod difference;
mod stack;

use panoply_input::{Fields, Json, ReadError, envelope::Format, layout, text, value, words::Name};
use rustc_hash::FxHashSet;

use crate::{
    Rename, Text,
    fields::{GAME, Section},
    members::{id_of, put, remove},
    read::{list, sentence},
    read_id,
};

pub use apply::{AddOnMisfit, Extended};
pub use stack::Stack;

/// On one game.
pub const MOST_ADD_ONS: usize = 20;
const OWN_KEYS: [&str; 9] = [
    "format", "version", "id", "name", "base", "revision", "credit", "renames", "renamed",
];
/// The keys at the top of a ruleset that an add-on can set.
const SETTINGS: [&str; 4] = ["levels", "headline", "accent", "ordered"];

/// Changes to another game's ruleset, such as a table's homebrew.
#[derive(Clone, Debug, PartialEq)]
pub struct AddOn {
    id: Text,
    name: Name,
    base: Text,
    /// How many ids its base had renamed when it was made.
    renames: Option<usize>,
    file: Json,
}

/// The ruleset's lists that an add-on can change, each with its key.
fn lists() -> impl Iterator<Item = (&'static str, &'static Section)> {
    let fields = GAME.fields.iter().filter(|field| field.key != "renamed");
    fields.filter_map(|field| Some((field.key, field.entries()?)))
}

/// What tells an entry from the others of its list. A check needs no id, and then goes by its message.
fn identity(entry: &Json) -> String {
    match (id_of(entry), Fields::peek(entry, "message")) {
        (id, Some(Json::Text(message))) if id.is_empty() => message.trim().to_owned(),
        (id, _) => id,
    }
}

fn is_removal(entry: &Json) -> bool {
    Fields::peek(entry, "removed").is_some_and(|removed| value::flag(removed) == Ok(true))
}

impl AddOn {
    /// Reads an add-on's file, from text or from its bytes. Whether its entries are right shows
    /// when it is applied.
    ///
    /// # Errors
    ///
    /// If it is not an add-on, is too large or of a newer version, or has an entry with no id.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::read(&Json::parse(&text::decode(input.as_ref())?)?)
    }

    #[doc(hidden)]
    pub fn read(json: &Json) -> Result<Self, ReadError> {
        if Format::of(json)? != Format::AddOn {
            let message = format!(
                "This is not an add-on, whose format is \"{}\".",
                Format::AddOn.id()
            );
            return Err(ReadError::Unreadable(message));
        }
        let keys = OWN_KEYS
            .into_iter()
            .chain(SETTINGS)
            .chain(lists().map(|(key, _)| key));
        let mut fields = Fields::new(json, &Vec::from_iter(keys))?;
        let id = fields.required("id", read_id);
        let name = fields.required("name", value::name);
        let base = fields.required("base", read_id);
        fields.optional("revision", read_id);
        fields.optional("credit", sentence);
        fields.optional("renamed", |json| value::list(json, Rename::read));
        let renames = fields.optional("renames", |json| value::whole(json, 0..=i32::MAX));
        for (key, _) in lists() {
            fields.optional(key, |json| check_identities(json, key));
        }
        let add_on = || {
            Some(Self {
                id: id?,
                name: name?,
                base: base?,
                renames: renames.map(|count| count as usize),
                file: json.clone(),
            })
        };
        Ok(fields.finish(add_on())?)
    }

    /// One that changes nothing yet.
    #[doc(hidden)]
    pub fn empty(id: &str, name: Name, base: &str) -> Self {
        let file = Json::object([
            ("format", Format::AddOn.id().into()),
            ("version", Json::Number(Format::AddOn.newest().into())),
            ("id", id.into()),
            ("name", Json::from(&*name)),
            ("base", base.into()),
        ]);
        Self {
            id: id.into(),
            name,
            base: base.into(),
            renames: None,
            file,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn named(mut self, name: Name) -> Self {
        put(&mut self.file, "name", Json::from(&*name));
        Self { name, ..self }
    }

    /// A later version of it has the same one, and takes its place.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What players call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The id of the game that it changes.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// The file, with a line for each entry.
    pub fn to_json(&self) -> String {
        layout::entry_a_line(&self.file)
    }

    /// Its file as a link holds it.
    #[doc(hidden)]
    pub fn without_pictures(&self) -> Json {
        let mut file = self.file.clone();
        remove(&mut file, &["pictures"]);
        crate::slice::remove_from_sources(&mut file, &["picture"]);
        file
    }

    #[doc(hidden)]
    pub fn written(&self) -> &Json {
        &self.file
    }
}

fn check_identities(json: &Json, key: &str) -> panoply_input::Read<()> {
    let mut seen = FxHashSet::default();
    for (at, entry) in value::elements(json)?.iter().enumerate() {
        let checked = match identity(entry) {
            id if id.is_empty() => {
                panoply_input::invalid("An add-on's entry needs an id or a name.".to_owned())
            }
            id if !seen.insert(id.clone()) => {
                panoply_input::invalid(format!("{} is here twice. Keep one.", value::quote(&id)))
            }
            _ if key == "choices" && !list(entry, "options").is_empty() => {
                let options = Fields::peek(entry, "options").unwrap_or(json);
                check_identities(options, "options")
                    .map_err(|problems| panoply_input::nest("options", problems))
            }
            _ => Ok(()),
        };
        checked.map_err(|problems| panoply_input::nest_at(at, problems))?;
    }
    Ok(())
}
