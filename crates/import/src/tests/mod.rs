mod cells;
mod games;
mod importer;
mod layouts;
mod properties;
mod records;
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

/// What came of one table.
#[derive(Debug)]
struct Outcome {
    document: Json,
    missing: Vec<String>,
    added: Vec<String>,
    questions: Vec<TableQuestion>,
    table: TableOutcome,
}

impl std::ops::Deref for Outcome {
    type Target = TableOutcome;

    fn deref(&self) -> &TableOutcome {
        &self.table
    }
}

impl Outcome {
    /// The answer that holds.
    fn asked(&self, id: &str) -> &str {
        &self
            .questions
            .iter()
            .find(|question| question.id == id)
            .unwrap()
            .chosen
    }
}

fn file(name: &str, text: &str) -> TableFile {
    let sheet = TextSheet {
        name: String::new(),
        text: text.trim_start_matches('\u{FEFF}').to_owned(),
    };
    TableFile {
        name: name.to_owned(),
        sheets: vec![sheet],
    }
}

fn try_tables(files: &[TableFile]) -> Result<Vec<Table>, String> {
    at_once(async |progress| read_tables(files, progress).await).map_err(|error| error.to_string())
}

fn try_table(text: &str) -> Result<Table, String> {
    Ok(try_tables(&[file("", text)])?.remove(0))
}

fn import_files(files: &[(&str, &str)], document: &Json) -> ImportedTables {
    let tables = try_tables(&Vec::from_iter(
        files.iter().map(|(name, text)| file(name, text)),
    ))
    .unwrap();
    at_once(async |progress| import_tables(&tables, &[], document, USUAL, progress).await).unwrap()
}

fn answer(question: &str, answer: &str) -> Correction {
    Correction::Answer {
        question: question.to_owned(),
        answer: answer.to_owned(),
    }
}

fn table(text: &str) -> Table {
    try_table(text).unwrap()
}

fn corrected(
    table: &Table,
    corrections: &[Correction],
    document: &Json,
    options: Options,
) -> Outcome {
    let tables = std::slice::from_ref(table);
    let corrections = [corrections.to_vec()];
    let imported = at_once(async |progress| {
        import_tables(tables, &corrections, document, options, progress).await
    });
    let ImportedTables {
        document,
        mut reports,
        missing,
        added,
    } = imported.unwrap();
    let TableReport {
        questions, outcome, ..
    } = reports.remove(0);
    Outcome {
        document,
        missing,
        added,
        questions,
        table: outcome.unwrap(),
    }
}

fn update(document: &Json, text: &str) -> Outcome {
    corrected(&table(text), &[], document, USUAL)
}

/// Fails unless the table gives a valid ruleset.
fn new_game(text: &str) -> Outcome {
    let outcome = update(&blank_game(), text);
    ruleset(&outcome);
    outcome
}

fn ruleset(outcome: &Outcome) -> Ruleset {
    Ruleset::read(&outcome.document).unwrap_or_else(|error| panic!("{error}\n{}", outcome.document))
}

fn emberfall() -> Json {
    Json::parse(EMBERFALL).unwrap()
}

/// Each entry of one of the document's lists, on one line, with single quotes.
fn entries(outcome: &Outcome, key: &str) -> Vec<String> {
    list(&outcome.document, key)
        .iter()
        .map(|entry| entry.to_string().replace('"', "'"))
        .collect()
}

fn items(outcome: &Outcome) -> Vec<String> {
    entries(outcome, "items")
}

fn paths(text: &str, document: &Json) -> Vec<String> {
    Mapping::settle(&table(text), document, &[])
        .targets
        .iter()
        .map(|target| target.path())
        .collect()
}

fn counts(outcome: &Outcome) -> [usize; 4] {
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
