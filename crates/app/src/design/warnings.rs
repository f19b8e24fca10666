//! A ruleset's warnings at the fields that they are about, and a problem's field in words.

use panoply_input::{Json, PlaceStep, Problem};
use panoply_rules::Ruleset;

use super::{Document, FieldColumn, Spot};

const FORMULAS: [&str; 4] = ["formula", "check", "when", "show"];

impl Document {
    /// The reader gives no place for a key that is only read or only given, so it gets its first use.
    pub fn warnings(&self, ruleset: &Ruleset) -> Vec<Problem> {
        let warnings = ruleset.warnings();
        let file = warnings
            .iter()
            .any(|warning| warning.steps.is_empty())
            .then(|| self.file());
        let placed = |warning: &Problem| {
            let key = warning
                .message
                .split('"')
                .nth(1)
                .filter(|_| warning.steps.is_empty())?;
            let mut steps = first_use(file.as_ref()?, key)?;
            steps.reverse();
            Some(Problem::at(&steps, warning.message.clone()))
        };
        warnings
            .iter()
            .map(|warning| placed(warning).unwrap_or_else(|| warning.clone()))
            .collect()
    }

    /// The field of its entry that a problem is in.
    pub fn field_of(&self, problem: &Problem) -> Option<FieldColumn> {
        let spot = Spot::of(problem);
        let entry = [self.entry(spot)?];
        let fields = spot.list.kind().form().into_iter();
        let mut columns = fields.flat_map(|field| FieldColumn::all_of(field, &entry));
        columns.find(|column| spot.has_in(column, problem))
    }

    /// "Presets › Wren › Equipment › weapon".
    pub fn place_in_words(&self, problem: &Problem) -> String {
        let field = self.field_of(problem);
        let field = field
            .into_iter()
            .flat_map(|column| [Some(column.field.label.to_owned()), column.key]);
        field
            .flatten()
            .fold(self.title(Spot::of(problem)), |place, part| {
                format!("{place} › {part}")
            })
    }
}

/// The steps, from the last, to the first formula that reads the key or the first value under it.
fn first_use(json: &Json, key: &str) -> Option<Vec<PlaceStep>> {
    let reads = |formula: &str| {
        formula.match_indices(key).any(|(at, _)| {
            let goes_on = formula[at + key.len()..]
                .starts_with(|next: char| next.is_alphanumeric() || next == '_');
            formula[..at].trim_end().ends_with(['(', '.']) && !goes_on
        })
    };
    let (step, mut steps) = match json {
        Json::List(entries) => {
            let mut entries = entries.iter().enumerate();
            entries
                .find_map(|(at, entry)| Some((PlaceStep::Position(at), first_use(entry, key)?)))?
        }
        Json::Object(members) => members.iter().find_map(|(name, part)| {
            let steps = match part {
                Json::Text(formula) if FORMULAS.contains(&name.as_str()) => {
                    reads(formula).then(Vec::new)
                }
                Json::Object(values) if name == "values" => values
                    .iter()
                    .any(|(given, _)| given == key)
                    .then(|| vec![PlaceStep::Key(key.into())]),
                _ => first_use(part, key),
            };
            Some((PlaceStep::Key(name.as_str().into()), steps?))
        })?,
        _ => return None,
    };
    steps.push(step);
    Some(steps)
}
