//! The one description of a ruleset file: each sort of entry, and each of its fields.
//!
//! The reader takes its keys and checks from here, the editor its forms, the rewriter the places
//! where ids stand, and `docs/ruleset.schema.json` everything. To add a key, add a [`Field`] to its
//! [`Section`], read it into the model in `read/`, and run `UPDATE_SCHEMA=1 cargo test schema`.

mod choices;
mod common;
mod game;
mod parts;
mod powers;
mod sources;

use panoply_input::{Fields, Json, envelope::Format, value};

use crate::{compile::FormulaReach, plain, template::with_formulas, texts};

pub use choices::{CHOICES, OPTIONS, SHARED_OPTIONS};
pub use game::{ADJUSTMENTS, BLANK_PICTURE, GAME, PICTURES, PRESETS, RENAMES};
pub use parts::{CHECKS, FUNCTIONS, GROUPS, INPUTS, LABELS, SLOTS, STATS, TABLES};
pub use powers::{ACTIONS, FEATURES, RESTS, TRACKERS};
pub use sources::{BONUSES, CLASSES, ITEMS, MODS, SETS, TYPES};

/// The highest version of the file that this release reads.
pub(crate) const VERSION: u32 = Format::Ruleset.newest();

/// A sort of entry, and the list that holds such entries.
#[derive(Debug)]
pub struct Section {
    /// The key of its list in the file.
    pub key: &'static str,
    pub title: &'static str,
    pub noun: &'static str,
    /// What the editor says above the list.
    pub hint: &'static str,
    /// What the schema says of an entry.
    pub help: &'static str,
    pub fields: &'static [Field],
    /// The keys that its form starts with. The other fields follow in their order.
    pub(crate) form_starts_with: &'static [&'static str],
    /// The keys of the fields that its table shows. Without any, it is shown as a list.
    pub table: &'static [&'static str],
    /// What a new entry has, beside its name.
    pub starter: &'static str,
    /// The names that only its formulas have.
    pub locals: &'static [&'static str],
}

#[derive(Debug, PartialEq)]
pub struct Field {
    pub key: &'static str,
    /// Empty for a field that no form shows.
    pub label: &'static str,
    pub shape: Shape,
    pub presence: Presence,
    /// What the editor says under the field.
    pub hint: &'static str,
    /// What the schema says of it.
    pub help: &'static str,
    /// The most entries that its list can have.
    pub(crate) most: Option<usize>,
    /// The keys of the lists whose ids it holds. In pairs, those ids are the keys.
    pub(crate) refers_to: &'static [&'static str],
    /// How much its formula may read.
    pub(crate) reach: FormulaReach,
    /// The first version of the file that has it.
    pub(crate) since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Optional,
    Required,
    /// Required of an entry that lacks this other key, as an id is of one with no name.
    Unless(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// One line that players read.
    Name,
    /// Up to 200 characters, such as a kind or another entry's id.
    ShortText,
    Sentence,
    Colour,
    /// The entry's own id, which is changed only by renaming.
    Id,
    /// The same, where formulas use it as a name.
    FormulaId,
    Number,
    Decimal {
        least: f64,
        most: f64,
    },
    Whole {
        least: i32,
        most: i32,
    },
    Flag,
    /// One of `words`, of which the first is meant when there is none. `what` is "a direction".
    Menu {
        what: &'static str,
        words: &'static [&'static str],
    },
    Formula,
    /// Text with formulas in braces.
    Template,
    /// A PNG, JPEG or WebP, as a `data:` address.
    Picture,
    /// A tracker's number, or its text.
    Tracked,
    /// A player's long text.
    Notes,
    /// A number, a formula, or numbers by level.
    Value,
    /// True, or a group's name.
    Unique,
    /// A table's `[x, y]` pairs.
    Points,
    /// `[x, y]`.
    Point,
    /// A function's names for its arguments, each of them once.
    Parameters,
    /// The options that a plan picks of one choice.
    Picks,
    /// An item and its mods.
    Worn,
    /// A list of those, each with a count.
    Pack,
    /// One element can stand for a list of one.
    List(&'static Shape),
    /// An object, whose keys the designer chooses.
    Pairs(&'static Shape),
    Entries(&'static Section),
    /// The file's own `format`.
    Format,
    /// How tables were imported, which only the importer reads.
    Mappings,
    /// An object that only Panoply writes.
    Record,
}

const PLAIN: Section = Section {
    key: "",
    title: "",
    noun: "",
    hint: "",
    help: "",
    fields: &[],
    form_starts_with: &["name", "id"],
    table: &[],
    starter: "{}",
    locals: &[],
};

/// Only the test that writes the schema needs such a text, so no download holds it.
const fn schema_help(text: &'static str) -> &'static str {
    if cfg!(test) { text } else { "" }
}

impl Section {
    pub fn field(&self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    pub fn keys(&self) -> Vec<&'static str> {
        self.fields.iter().map(|field| field.key).collect()
    }

    /// Changes each formula of an entry, and of the entries inside it.
    pub(crate) fn change_formulas(&self, entry: &mut Json, change: &mut dyn FnMut(&str) -> String) {
        let Json::Object(members) = entry else { return };
        let keys = self.keys();
        for (key, json) in members {
            if let Some(at) = value::find_word(key, &keys) {
                self.fields[at].shape.change_formulas(json, change);
            }
        }
    }

    /// The fields that a designer types, in the order of the form.
    pub fn form(&self) -> Vec<&'static Field> {
        let first = self.form_starts_with;
        let rest = self
            .fields
            .iter()
            .filter(|field| field.is_in_form() && !first.contains(&field.key));
        let first = first.iter().filter_map(|key| self.field(key));
        first.chain(rest).collect()
    }

    /// The lists that each of its entries holds. The game's own lists are sections beside it.
    pub fn inner(&self) -> impl Iterator<Item = &'static Section> + use<> {
        let fields = if *self == GAME { &[] } else { self.fields };
        fields.iter().filter_map(Field::entries)
    }

    /// Whether formulas name its entries.
    pub fn has_words(&self) -> bool {
        self.field("id")
            .is_some_and(|field| field.shape == Shape::FormulaId)
    }

    /// What a list calls an entry.
    pub fn title_of(&self, entry: &Json) -> String {
        let text = |key| Fields::peek(entry, key).map(plain);
        ["name", "message", "id", "choice", "stat"]
            .into_iter()
            .find_map(text)
            .or_else(|| Some(format!("{} pieces", text("pieces")?)))
            .or_else(|| Some(texts(Fields::peek(entry, "tags")?).join(", ")))
            .unwrap_or_else(|| format!("Unnamed {}", self.noun))
    }
}

/// Each section is a static, and equal only to itself.
impl PartialEq for Section {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Field {
    const fn new(key: &'static str, label: &'static str, shape: Shape) -> Self {
        Self {
            key,
            label,
            shape,
            presence: Presence::Optional,
            hint: "",
            help: "",
            most: None,
            refers_to: &[],
            reach: FormulaReach::Everything,
            since: 1,
        }
    }

    /// A field that no form shows.
    const fn hidden(key: &'static str, shape: Shape) -> Self {
        Self::new(key, "", shape)
    }

    const fn list(key: &'static str, section: &'static Section) -> Self {
        Self::hidden(key, Shape::Entries(section))
    }

    const fn required(mut self) -> Self {
        self.presence = Presence::Required;
        self
    }

    const fn required_unless(mut self, other: &'static str) -> Self {
        self.presence = Presence::Unless(other);
        self
    }

    const fn hint(mut self, text: &'static str) -> Self {
        self.hint = text;
        self
    }

    const fn help(mut self, text: &'static str) -> Self {
        self.help = schema_help(text);
        self
    }

    const fn at_most(mut self, count: usize) -> Self {
        self.most = Some(count);
        self
    }

    const fn refers_to(mut self, lists: &'static [&'static str]) -> Self {
        self.refers_to = lists;
        self
    }

    const fn reach(mut self, reach: FormulaReach) -> Self {
        self.reach = reach;
        self
    }

    const fn since(mut self, version: u32) -> Self {
        self.since = version;
        self
    }

    pub fn is_in_form(&self) -> bool {
        !self.label.is_empty()
    }

    /// The section of its entries, if it is a list of them.
    pub fn entries(&self) -> Option<&'static Section> {
        match self.shape {
            Shape::Entries(section) => Some(section),
            _ => None,
        }
    }
}

impl Shape {
    const fn whole(least: i32, most: i32) -> Self {
        Self::Whole { least, most }
    }

    pub(crate) fn change_formulas(self, json: &mut Json, change: &mut dyn FnMut(&str) -> String) {
        match (self, json) {
            (Self::Formula | Self::Value, Json::Text(text)) => *text = change(text),
            (Self::Template, Json::Text(text)) => *text = with_formulas(text, change),
            (Self::Pairs(shape), Json::Object(pairs)) => {
                for (_, json) in pairs {
                    shape.change_formulas(json, change);
                }
            }
            (Self::Entries(section), Json::List(entries)) => {
                for entry in entries {
                    section.change_formulas(entry, change);
                }
            }
            _ => {}
        }
    }

    /// Whether it is an entry's own id.
    pub fn is_id(self) -> bool {
        matches!(self, Self::Id | Self::FormulaId)
    }

    pub fn is_number(self) -> bool {
        matches!(
            self,
            Self::Number | Self::Decimal { .. } | Self::Whole { .. }
        )
    }

    /// Whether it is a list of texts.
    pub fn is_list(self) -> bool {
        matches!(
            self,
            Self::List(_) | Self::Parameters | Self::Picks | Self::Pack
        )
    }
}
