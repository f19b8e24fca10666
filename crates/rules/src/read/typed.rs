//! A formula that a player types, against a ruleset that is already read.

use panoply_input::{Json, Read, invalid};

use super::context::ReadContext;
use crate::{
    Formula, Ruleset,
    compile::{FormulaReach, FormulaTally},
    formula::FormulaError,
    names::UnknownId,
};

impl Ruleset {
    /// A formula that can read all that a stat can. `Calculation::of` gives its value. Each
    /// problem's message starts with its column.
    pub fn formula(&self, text: &str) -> Read<Formula> {
        let keys = &self.names.keys;
        let mut cx = ReadContext::new(&self.names, FormulaTally::of_keys(keys.clone()), Vec::new());
        let read = cx.formula(&Json::Text(text.to_owned()), FormulaReach::Everything);
        cx.check_limits()
            .or_else(|error| invalid(error.to_string()))?;
        let (formula, _) = read?;
        // In a file this is a warning, as items may come later. Here it can only be a slip.
        let Some(key) = cx.tally.keys.all().get(keys.all().len()) else {
            return Ok(formula);
        };
        let known = keys.all().iter().map(|id| &**id);
        let unknown = UnknownId::among(known, key, "a value's key");
        let error = FormulaError::new(place_of_key(key, text), unknown.into());
        Err(vec![error.problem(text)])
    }
}

/// Where a key first stands as a whole word, after a bracket or a dot.
fn place_of_key(key: &str, text: &str) -> usize {
    let is_key = |at: &usize| {
        text[..*at].trim_end().ends_with(['(', '.'])
            && !text[at + key.len()..]
                .starts_with(|letter: char| letter.is_alphanumeric() || letter == '_')
    };
    text.match_indices(key)
        .map(|(at, _)| at)
        .find(is_key)
        .unwrap_or(0)
}
