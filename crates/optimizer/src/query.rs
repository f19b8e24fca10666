//! What is asked of the search, by ids and as text. It can be read and kept without its ruleset.

use panoply_input::{Fields, Json, Read, value};
use panoply_rules::{Worn, read_id};

pub const MOST_RESULTS: usize = 1_000;
pub const MOST_CONSTRAINTS: usize = 100;
const MOST_COUNT: i32 = 1_000_000;

/// What [`panoply_rules::Ruleset::optimize`] looks for. Start from [`Query::maximize`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// The goal, a formula.
    pub maximize: String,
    /// Formulas that a result makes true.
    pub subject_to: Vec<String>,
    /// How many results are wanted, from 1 to 1,000.
    pub top: usize,
    /// The ids of the slots that stay as the plan has them.
    pub locked: Vec<String>,
    /// The ids of the choices and the inputs that are searched too.
    pub vary: Vec<String>,
    /// The gear to draw on, in place of the ruleset's items and what the plan wears.
    pub only: Option<Vec<Worn>>,
    /// How many there are of each entry of `only`, by its place. [`Query::draw_on`] sets both.
    #[doc(hidden)]
    pub counts: Vec<Option<usize>>,
    /// The ids of items that are not drawn on.
    pub excluded: Vec<String>,
    /// The mods that the search may put on gear, and move from one piece to another.
    pub mods: ModSupply,
}

/// The mods that a search may hand out.
#[derive(Clone, Debug, PartialEq)]
pub enum ModSupply {
    /// Any of the ruleset's mods, and any number of each.
    Any,
    /// These ids. With a count, a result holds at most so many, those that the plan wears among them.
    Listed(Vec<(String, Option<usize>)>),
}

impl ModSupply {
    /// Gear keeps the mods that it has, and gets no others.
    pub const NONE: Self = Self::Listed(Vec::new());

    fn read(json: &Json) -> Read<Self> {
        match json {
            Json::Bool(true) => Ok(Self::Any),
            Json::Bool(false) => Ok(Self::NONE),
            _ => value::list(json, read_counted_mod).map(Self::Listed),
        }
    }

    fn written(&self) -> Option<Json> {
        let entry = |(id, count): &(String, Option<usize>)| match count {
            Some(count) => Json::object([
                ("mod", Json::Text(id.clone())),
                ("count", Json::Number(*count as f64)),
            ]),
            None => Json::Text(id.clone()),
        };
        match self {
            Self::Any => Some(Json::Bool(true)),
            Self::Listed(mods) if mods.is_empty() => None,
            Self::Listed(mods) => Some(Json::List(mods.iter().map(entry).collect())),
        }
    }
}

impl Query {
    #[doc(hidden)]
    pub const KEYS: [&str; 8] = [
        "maximize",
        "subjectTo",
        "top",
        "locked",
        "vary",
        "only",
        "excluded",
        "mods",
    ];

    /// Asks for the one best outfit, out of all items and with no constraints.
    pub fn maximize(goal: impl Into<String>) -> Self {
        Self {
            maximize: goal.into(),
            subject_to: Vec::new(),
            top: 1,
            locked: Vec::new(),
            vary: Vec::new(),
            only: None,
            counts: Vec::new(),
            excluded: Vec::new(),
            mods: ModSupply::NONE,
        }
    }

    /// Adds gear to the end of `only`. With a count, a result wears at most so many of it. Without,
    /// it wears any number of an item, and gear with mods as often as that is listed.
    pub fn draw_on(&mut self, gear: Worn, count: Option<usize>) {
        let only = self.only.get_or_insert_default();
        self.counts.resize(only.len(), None);
        self.counts.push(count);
        only.push(gear);
    }

    /// The entries of `only`, each with its count.
    pub(crate) fn drawn_on(&self) -> impl Iterator<Item = (&Worn, Option<usize>)> {
        let counts = self.counts.iter().copied().chain(std::iter::repeat(None));
        self.only.iter().flatten().zip(counts)
    }

    #[doc(hidden)]
    pub fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &Self::KEYS)?;
        let query = Self::from_fields(&mut fields);
        fields.finish(Some(query))
    }

    /// Reads the keys of a query from an object that has others too.
    #[doc(hidden)]
    pub fn from_fields(fields: &mut Fields) -> Self {
        let formula = |json: &Json| value::text(json).map(str::to_owned);
        let ids = |json: &Json| value::list(json, |json| read_id(json).map(|id| id.to_string()));
        let top = fields.optional("top", |json| value::whole(json, 1..=MOST_RESULTS as i32));
        let only = fields.optional("only", |json| value::list(json, read_counted));
        Self {
            maximize: fields.required("maximize", formula).unwrap_or_default(),
            subject_to: fields
                .optional("subjectTo", |json| value::list(json, formula))
                .unwrap_or_default(),
            top: top.unwrap_or(1) as usize,
            locked: fields.optional("locked", ids).unwrap_or_default(),
            vary: fields.optional("vary", ids).unwrap_or_default(),
            counts: only.iter().flatten().map(|(_, count)| *count).collect(),
            only: only.map(|only| only.into_iter().map(|(gear, _)| gear).collect()),
            excluded: fields.optional("excluded", ids).unwrap_or_default(),
            mods: fields
                .optional("mods", ModSupply::read)
                .unwrap_or(ModSupply::NONE),
        }
    }

    /// What [`Self::read`] reads.
    #[doc(hidden)]
    pub fn written(&self) -> Json {
        let texts = |texts: &[String]| {
            (!texts.is_empty()).then(|| Json::List(texts.iter().cloned().map(Json::Text).collect()))
        };
        let values = [
            Some(Json::Text(self.maximize.clone())),
            texts(&self.subject_to),
            Some(Json::Number(self.top as f64)),
            texts(&self.locked),
            texts(&self.vary),
            self.only
                .as_ref()
                .map(|_| Json::List(self.drawn_on().map(written_counted).collect())),
            texts(&self.excluded),
            self.mods.written(),
        ];
        let members = Self::KEYS.iter().zip(values);
        Json::Object(
            members
                .filter_map(|(key, member)| Some(((*key).to_owned(), member?)))
                .collect(),
        )
    }
}

/// Gear as a plan holds it, or `{ item, with, count }`.
fn read_counted(json: &Json) -> Read<(Worn, Option<usize>)> {
    let is_count = |key: &str| value::find_word(key, &["count"]).is_some();
    let members = match json {
        Json::Object(members) if members.iter().any(|(key, _)| is_count(key)) => members,
        _ => return Ok((Worn::read(json)?, None)),
    };
    let mut fields = Fields::new(json, &["item", "with", "count"])?;
    let count = fields.optional("count", |json| value::whole(json, 0..=MOST_COUNT));
    let item = fields.required("item", Ok);
    fields.finish(item)?;
    let rest = members.iter().filter(|(key, _)| !is_count(key));
    Ok((
        Worn::read(&Json::Object(rest.cloned().collect()))?,
        count.map(|count| count as usize),
    ))
}

/// An id, or `{ mod, count }`.
fn read_counted_mod(json: &Json) -> Read<(String, Option<usize>)> {
    if !matches!(json, Json::Object(_)) {
        return Ok((read_id(json)?.to_string(), None));
    }
    let mut fields = Fields::new(json, &["mod", "count"])?;
    let count = fields.optional("count", |json| value::whole(json, 0..=MOST_COUNT));
    let id = fields.required("mod", read_id);
    fields.finish(id.map(|id| (id.to_string(), count.map(|count| count as usize))))
}

fn written_counted((gear, count): (&Worn, Option<usize>)) -> Json {
    let Some(count) = count else {
        return gear.written();
    };
    let mut members = match gear.written() {
        Json::Object(members) => members,
        id => vec![("item".to_owned(), id)],
    };
    members.push(("count".to_owned(), Json::Number(count as f64)));
    Json::Object(members)
}
