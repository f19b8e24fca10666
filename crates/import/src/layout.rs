//! Finds the delimiter and the header of a table that nothing is known about.

use panoply_input::{
    cell::is_numeral,
    rows::{Row, Rows, with_line_feeds},
};

use crate::{
    amount::is_figure,
    headers::{is_id_like, is_name_header, named_role},
};

/// The delimiter and the first header are looked for in so many rows, and so much of the text.
pub const FIRST_ROWS: usize = 60;
const FIRST_BYTES: usize = 64 * 1024;

/// Whether the text is likelier to be a table than prose.
pub fn is_table(text: &str) -> bool {
    let start = start(text);
    let rows = first_rows(&start, delimiter(&start));
    first_header(&rows).is_some_and(|at| {
        let header = &rows[at];
        let below = &rows[at + 1..];
        width(header) > 1 && below.iter().any(|row| has_name(header) || has_figure(row))
    })
}

pub fn has_names(text: &str) -> bool {
    has_header(text, has_name)
}

pub fn has_ids(text: &str) -> bool {
    has_header(text, |row| row.filled().any(|(_, cell)| is_id_like(cell)))
}

/// Whether its first header is such a one, and has a row below it.
fn has_header(text: &str, is_such: fn(&Row) -> bool) -> bool {
    let start = start(text);
    let rows = first_rows(&start, delimiter(&start));
    first_header(&rows).is_some_and(|at| is_such(&rows[at]) && at + 1 < rows.len())
}

/// The one that gives a header with a name in it, and then the most cells in rows as long as that.
pub fn delimiter(text: &str) -> u8 {
    let start = start(text);
    let score = |delimiter: &u8| {
        let rows = first_rows(&start, *delimiter);
        let header = first_header(&rows)
            .and_then(|at| rows.get(at))
            .or(rows.first());
        header.filter(|header| width(header) > 1).map(|header| {
            let alike = rows
                .iter()
                .filter(|row| row.cells.len() == header.cells.len())
                .count();
            (has_name(header), alike > 1, alike * width(header))
        })
    };
    // Of equals the last is taken, and a comma is the likeliest to be part of a cell.
    b",|;\t".iter().copied().max_by_key(score).unwrap_or(b',')
}

/// Where the first cell is in quotes, a program wrote the text, and none of its quotes is stray.
pub fn split(text: &str, delimiter: u8) -> Rows<'_> {
    Rows::new(
        text,
        delimiter,
        if text.starts_with('"') {
            |_, _, _| false
        } else {
            is_row
        },
    )
}

fn is_row(line: &[u8], delimiter: u8, width: usize) -> bool {
    let mut cells = line
        .split(|byte| *byte == delimiter)
        .take(width + 1)
        .map(<[u8]>::trim_ascii);
    width > 1
        && cells.clone().count() == width
        && cells.any(|cell| str::from_utf8(cell).is_ok_and(is_numeral))
}

pub fn first_header(rows: &[Row]) -> Option<usize> {
    let widest = rows.iter().map(width).max()?;
    let is_wide = |row: &Row| width(row) * 2 > widest;
    let is_over_figures = |at: usize| rows.get(at + 1).is_some_and(has_figure);
    let first = |fits: &dyn Fn(usize, &Row) -> bool| {
        rows.iter().enumerate().position(|(at, row)| fits(at, row))
    };
    let plain = first(&|at, row| match has_name(row) {
        true => width(row) >= widest.min(2) && (is_wide(row) || !has_figure(row)),
        false => is_wide(row) && !has_figure(row) && is_over_figures(at),
    });
    // The line of units under a header is over figures too, but comes later.
    plain.or_else(|| first(&|_, row| is_wide(row)).filter(|at| !has_figure(&rows[*at])))
}

/// Whether the row is the second line of the header above it: it has no name of its own, and no figure.
pub fn continues_header(top: &Row, row: &Row) -> bool {
    let name = top
        .filled()
        .find(|(_, cell)| is_name_header(cell))
        .or(top.filled().next());
    let is_nameless = name.is_some_and(|(at, header)| ["", header].contains(&row.cell(at)));
    let has_no_id = top
        .filled()
        .next()
        .is_some_and(|(at, upper)| ["", upper].contains(&row.cell(at)));
    row.number == top.number + 1 && is_nameless && has_no_id && !has_figure(row)
}

/// Whether the row names groups of the header's columns, as "Attack" does over "Stab" and "Slash".
pub fn groups_columns(row: &Row, header: &Row) -> bool {
    let is_over_values =
        |(at, _)| !header.cell(at).is_empty() && named_role(header.cell(at)).is_none();
    row.number + 1 == header.number
        && width(row) > 1
        && !has_figure(row)
        && row.filled().all(is_over_values)
}

pub fn width(row: &Row) -> usize {
    row.filled().count()
}

pub fn has_name(row: &Row) -> bool {
    row.filled().any(|(_, cell)| is_name_header(cell))
}

pub fn has_figure(row: &Row) -> bool {
    row.filled().any(|(_, cell)| is_figure(cell))
}

fn start(text: &str) -> String {
    let start = (0..=FIRST_BYTES.min(text.len()))
        .rev()
        .find_map(|end| text.get(..end));
    with_line_feeds(start.unwrap_or_default())
}

fn first_rows(start: &str, delimiter: u8) -> Vec<Row<'_>> {
    split(start, delimiter).take(FIRST_ROWS).collect()
}
