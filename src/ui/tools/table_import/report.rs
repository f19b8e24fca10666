//! What an import would do. These are functions, since each component adds to the download.

use panoply_import::TableOutcome;
use panoply_input::words::count;
use yew::prelude::*;

use crate::components::{Excerpt, Table, TableRow};

/// How many entries of each group are listed.
const LISTED: usize = 100;

pub fn summary(outcome: &TableOutcome, is_new_game: bool) -> String {
    let TableOutcome {
        new,
        changed,
        same,
        problems,
        ..
    } = outcome;
    let problems = count(problems.len(), "problem");
    match is_new_game {
        true => format!("A new game: {}, {problems}", count(new.len(), "item")),
        false => format!(
            "Items: {} new, {} changed, {same} the same, {problems}",
            new.len(),
            changed.len()
        ),
    }
}

/// The rows that are left out, what changes, and the first of those that are taken.
pub fn preview(outcome: &TableOutcome) -> Html {
    html! {
        <>
            { excerpt("Invalid, and left out", &outcome.problems, Some("problem")) }
            { excerpt("Changed", &outcome.changed, None) }
            if let [headings, rows @ ..] = &outcome.preview[..] {
                <h3>{ if rows.is_empty() { "No row can be taken" } else { "The first items" } }</h3>
                <Table label="The first items" headings={headings.clone()}>
                    for row in rows {
                        <TableRow heading={row[0].clone()}>
                            for cell in &row[1..] { <td>{ cell }</td> }
                        </TableRow>
                    }
                </Table>
            }
        </>
    }
}

pub fn changes(outcome: &TableOutcome, is_new_game: bool) -> Html {
    html! {
        <>
            { excerpt("Notes", &outcome.notes, None) }
            if !is_new_game { { excerpt("New", &outcome.new, None) } }
            { excerpt("Not in the table", &outcome.missing, None) }
            if !outcome.added.is_empty() {
                <div role="group" aria-label="The game also gets">
                    <h3>{ "The game also gets" }</h3>
                    <ul class="lines">for line in &outcome.added { <li>{ line }</li> }</ul>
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
