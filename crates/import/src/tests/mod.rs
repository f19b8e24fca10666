mod cells;
mod games;
mod importer;
mod layouts;
mod properties;
mod updates;
mod workbooks;

use panoply_input::{Json, progress::at_once, sheet::TextSheet};
use panoply_rules::Ruleset;

use super::*;
use crate::document::{self, list};

const EMBERFALL: &str = include_str!("../../../../tests/inputs/emberfall.json");
const USUAL: Options = Options {
    proposes: true,
    removes_missing: false,
};

fn try_table(text: &str) -> Result<Table, String> {
    let sheet = TextSheet {
        name: String::new(),
        text: text.trim_start_matches('\u{FEFF}').to_owned(),
    };
    at_once(async |progress| Table::read(&[&sheet], progress).await)
        .map_err(|error| error.to_string())
}

fn table(text: &str) -> Table {
    try_table(text).unwrap()
}

fn mapped(table: &Table, mapping: &Mapping, document: &Json, options: Options) -> TableOutcome {
    at_once(async |progress| apply(table, mapping, document, options, progress).await).unwrap()
}

fn update(document: &Json, text: &str) -> TableOutcome {
    let table = table(text);
    mapped(&table, &Mapping::guess(&table, document), document, USUAL)
}

/// Fails unless the table gives a valid ruleset.
fn new_game(text: &str) -> TableOutcome {
    let outcome = update(&blank_game(), text);
    ruleset(&outcome);
    outcome
}

fn ruleset(outcome: &TableOutcome) -> Ruleset {
    Ruleset::read(&outcome.document).unwrap_or_else(|error| panic!("{error}\n{}", outcome.document))
}

fn emberfall() -> Json {
    Json::parse(EMBERFALL).unwrap()
}

/// Each entry of one of the document's lists, on one line, with single quotes.
fn entries(outcome: &TableOutcome, key: &str) -> Vec<String> {
    list(&outcome.document, key)
        .iter()
        .map(|entry| entry.to_string().replace('"', "'"))
        .collect()
}

fn items(outcome: &TableOutcome) -> Vec<String> {
    entries(outcome, "items")
}

fn paths(text: &str, document: &Json) -> Vec<String> {
    Mapping::guess(&table(text), document)
        .targets
        .iter()
        .map(|target| target.path())
        .collect()
}

fn counts(outcome: &TableOutcome) -> [usize; 4] {
    [
        outcome.new.len(),
        outcome.changed.len(),
        outcome.same,
        outcome.problems.len(),
    ]
}

/// Each row's filled cells with their headers, whatever the order of the columns.
fn rows(csv: &str) -> Vec<Vec<String>> {
    let table = table(csv);
    let cells = |row: &crate::table::ImportedRow| {
        let headers = table.headers.iter().enumerate();
        let mut cells = Vec::from_iter(
            headers.filter_map(|(at, header)| Some(format!("{header}: {}", row.filled(at)?))),
        );
        cells.sort();
        cells
    };
    table.rows.iter().map(cells).collect()
}
