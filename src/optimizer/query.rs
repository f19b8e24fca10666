//! What is asked of the search, by ids and as text. It can be read and kept without its ruleset.

use crate::{
    input::{Fields, Json, Read, value},
    ruleset::{Worn, read_id},
};

pub const MOST_RESULTS: usize = 1_000;
pub const MOST_CONSTRAINTS: usize = 100;

/// What [`crate::Ruleset::optimize`] looks for. Start from [`Query::maximize`].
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
    /// The ids of the choices that are searched too.
    pub vary: Vec<String>,
    /// The gear to draw on, in place of the ruleset's items and what the plan wears.
    pub only: Option<Vec<Worn>>,
    /// The ids of items that are not drawn on.
    pub excluded: Vec<String>,
}

impl Query {
    pub(crate) const KEYS: [&str; 7] =
        ["maximize", "subjectTo", "top", "locked", "vary", "only", "excluded"];

    /// Asks for the one best outfit, out of all items and with no constraints.
    pub fn maximize(goal: impl Into<String>) -> Self {
        let (subject_to, locked, vary, excluded) = Default::default();
        Self { maximize: goal.into(), subject_to, top: 1, locked, vary, only: None, excluded }
    }

    pub(crate) fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &Self::KEYS)?;
        let query = Self::from_fields(&mut fields);
        fields.finish(Some(query))
    }

    /// Reads the keys of a query from an object that has others too.
    pub(crate) fn from_fields(fields: &mut Fields) -> Self {
        let formula = |json: &Json| value::text(json).map(str::to_owned);
        let ids = |json: &Json| value::list(json, |json| read_id(json).map(|id| id.to_string()));
        let top = fields.optional("top", |json| value::whole(json, 1..=MOST_RESULTS as i32));
        Self {
            maximize: fields.required("maximize", formula).unwrap_or_default(),
            subject_to: fields
                .optional("subjectTo", |json| value::list(json, formula))
                .unwrap_or_default(),
            top: top.unwrap_or(1) as usize,
            locked: fields.optional("locked", ids).unwrap_or_default(),
            vary: fields.optional("vary", ids).unwrap_or_default(),
            only: fields.optional("only", |json| value::list(json, Worn::read)),
            excluded: fields.optional("excluded", ids).unwrap_or_default(),
        }
    }

    /// What [`Self::read`] reads.
    pub(crate) fn written(&self) -> Json {
        let texts = |texts: &[String]| {
            (!texts.is_empty()).then(|| Json::List(texts.iter().cloned().map(Json::Text).collect()))
        };
        let values = [
            Some(Json::Text(self.maximize.clone())),
            texts(&self.subject_to),
            Some(Json::Number(self.top as f64)),
            texts(&self.locked),
            texts(&self.vary),
            self.only.as_ref().map(|only| Json::List(only.iter().map(Worn::written).collect())),
            texts(&self.excluded),
        ];
        let members = Self::KEYS.iter().zip(values);
        Json::Object(members.filter_map(|(key, it)| Some(((*key).to_owned(), it?))).collect())
    }
}
