//! What an import would do. These are functions, since each component adds to the download.

use panoply_import::{ImportedTables, Subject, TableOutcome, TableReport};
use panoply_input::words::{capitalized, count};
use yew::prelude::*;

use crate::components::{Excerpt, Table, TableRow};

/// How many entries of each group are listed.
const LISTED: usize = 100;

pub fn summary(reports: &[TableReport], is_new_game: bool) -> String {
    let outcomes = reports
        .iter()
        .filter(|report| report.mapping.subject != Subject::Nothing);
    let outcomes = Vec::from_iter(
        outcomes
            .filter_map(|report| Some((&report.mapping.subject, report.outcome.as_ref().ok()?))),
    );
    let mut parts = Vec::new();
    for (at, (subject, _)) in outcomes.iter().enumerate() {
        if outcomes[..at]
            .iter()
            .any(|(earlier, _)| earlier.noun() == subject.noun())
        {
            continue;
        }
        let total = |number: fn(&TableOutcome) -> usize| -> usize {
            let alike = outcomes
                .iter()
                .filter(|(other, _)| other.noun() == subject.noun());
            alike.map(|(_, outcome)| number(outcome)).sum()
        };
        let new = total(|outcome| outcome.new.len());
        let changed = total(|outcome| outcome.changed.len());
        let same = total(|outcome| outcome.same);
        parts.push(match is_new_game {
            true => count(new, subject.noun()),
            false => format!(
                "{}: {new} new, {changed} changed, {same} the same",
                capitalized(subject.list_key())
            ),
        });
    }
    let problems = count(
        outcomes
            .iter()
            .map(|(_, outcome)| outcome.problems.len())
            .sum(),
        "problem",
    );
    match is_new_game {
        _ if parts.is_empty() => "A table".to_owned(),
        true => format!("A new game: {}, {problems}", parts.join(", ")),
        false => format!("{}, {problems}", parts.join(". ")),
    }
}

/// The rows that are left out, what changes, and the first of those that are taken.
pub fn preview(outcome: &TableOutcome, subject: &Subject) -> Html {
    let title = format!("The first {}", subject.list_key());
    html! {
        <>
            { excerpt("Invalid, and left out", &outcome.problems, Some("problem")) }
            { excerpt("Changed", &outcome.changed, None) }
            if let [headings, rows @ ..] = &outcome.preview[..] {
                <h3>{ if rows.is_empty() { "No row can be taken" } else { &title } }</h3>
                <Table label={title.clone()} headings={headings.clone()}>
                    for row in rows {
                        <TableRow heading={row[0].clone()}>
                            for cell in &row[1..] { <td>{ cell }</td> }
                        </TableRow>
                    }
                </Table>
            }
            { excerpt("Numbers that are not taken", &outcome.left_out, None) }
        </>
    }
}

pub fn changes(outcome: &TableOutcome, is_new_game: bool) -> Html {
    html! {
        <>
            { excerpt("Notes", &outcome.notes, None) }
            if !is_new_game { { excerpt("New", &outcome.new, None) } }
        </>
    }
}

/// What holds for the tables together.
pub fn of_all(imported: &ImportedTables) -> Html {
    html! {
        <>
            { excerpt("Not in the table", &imported.missing, None) }
            if !imported.added.is_empty() {
                <div role="group" aria-label="The game also gets">
                    <h3>{ "The game also gets" }</h3>
                    <ul class="lines">for line in &imported.added { <li>{ line }</li> }</ul>
                </div>
            }
        </>
    }
}

fn excerpt(title: &'static str, lines: &[String], class: Option<&'static str>) -> Html {
    let listed = lines
        .iter()
        .take(LISTED)
        .map(|line| html! { <p {class}>{ line }</p> });
    html! {
        if !lines.is_empty() {
            <Excerpt {title} total={lines.len()} lines={Vec::from_iter(listed)} />
        }
    }
}
