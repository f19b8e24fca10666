//! Delimited text as a table: sorts its rows into titles, headers and items.

use std::rc::Rc;

use panoply_input::{
    ReadError,
    progress::Progress,
    rows::{MAX_CELLS, Row, with_line_feeds},
    sheet::{NO_RESULT, NO_RESULT_PROBLEM, TextSheet},
    text::make_room,
    value::quote,
};

use crate::{
    document::one_line,
    export::is_export,
    headers::{is_name_header, named_role, split_unit},
    layout::{
        FIRST_ROWS, continues_header, delimiter, first_header, groups_columns, has_figure,
        has_name, split, width,
    },
    table::{self, Table, too_wide},
};

pub async fn read(sheet: &TextSheet, progress: &Progress) -> Result<Table, ReadError> {
    let mut table = Table {
        name: sheet.name.clone(),
        sheets: Vec::from_iter((!sheet.name.is_empty()).then(|| sheet.name.clone())),
        ..Table::default()
    };
    make_room(&sheet.text);
    let text = with_line_feeds(sheet.text.trim_end_matches(['\0', '\u{1A}']));
    let delimiter = if sheet.name.is_empty() {
        delimiter(&text)
    } else {
        b','
    };
    let lines = text.bytes().filter(|byte| *byte == b'\n').count() as f64;
    let mut source = split(&text, delimiter);
    let mut rows = Vec::new();
    // Twice the limit leaves room for titles, and keeps a far longer sheet quick to refuse.
    for row in source.by_ref().take(2 * table::MAX_ITEMS) {
        progress.reach(row.number as f64 / lines / 2.0).await;
        rows.push(row);
    }
    if source.next().is_some() {
        return Err(ReadError::TooLarge(
            "This has more than 50,000 rows.".to_owned(),
        ));
    }
    source.finish()?;
    table.is_comma_separated = delimiter == b',';
    let origin = match sheet.name.as_str() {
        "" => "Row".into(),
        name => format!("Sheet {}, row", quote(name)).into(),
    };
    let mut part = Part {
        table: &mut table,
        origin,
        group: None,
        columns: Vec::new(),
        header: None,
    };
    let first = first_header(&rows[..rows.len().min(FIRST_ROWS)]);
    if first.is_none() && !rows.is_empty() {
        part.note(
            &rows[0],
            "There is no header, so the columns go by their letters.",
        );
    }
    let mut at = 0;
    while let Some(row) = rows.get(at) {
        progress.reach(0.5 + row.number as f64 / lines / 2.0).await;
        let before = at.checked_sub(1).map(|at| &rows[at]);
        let after = rows.get(at + 1);
        let follows_gap = before.is_none_or(|previous| previous.number + 1 < row.number);
        let stands_apart = follows_gap || before.is_some_and(|previous| width(previous) == 1);
        at += 1;
        if first.is_some_and(|first| at <= first) {
            match after.filter(|header| Some(at) == first && groups_columns(row, header)) {
                Some(header) => {
                    part.start(row, Some(header))?;
                    at += 1;
                }
                None => part.pass_over(row),
            }
        } else if Some(at - 1) == first || part.is_header(row, stands_apart) {
            let second = after.filter(|below| continues_header(row, below));
            if part.header.is_some_and(|last| last.cells != row.cells) {
                part.note(row, "This is taken for the header of another table.");
            }
            if let Some(second) = second.filter(|second| second.cells != row.cells) {
                part.note(second, "This is taken for the second line of the header.");
            }
            part.start(row, second)?;
            at += usize::from(second.is_some());
        } else if part.is_heading(row, follows_gap, before, after) {
            part.pass_over(row);
            part.group = row.filled().next().map(|(_, heading)| heading.into());
        } else {
            part.add(row)?;
        }
    }
    Ok(table)
}

/// The rows under one header.
struct Part<'a> {
    table: &'a mut Table,
    origin: Rc<str>,
    group: Option<Rc<str>>,
    /// For each cell of a row, its column in the table.
    columns: Vec<Option<usize>>,
    header: Option<&'a Row<'a>>,
}

impl<'a> Part<'a> {
    /// A header of two lines has groups of columns in the first, or units in the second.
    fn start(&mut self, top: &'a Row, bottom: Option<&'a Row>) -> Result<(), ReadError> {
        self.header = Some(
            bottom
                .filter(|bottom| bottom.cells.len() > top.cells.len())
                .unwrap_or(top),
        );
        self.columns.clear();
        let mut group = "";
        for at in 0..self.header.map_or(0, |header| header.cells.len()) {
            let upper = top.cell(at);
            let lower = bottom.map_or("", |bottom| bottom.cell(at));
            if !upper.is_empty() || lower.is_empty() {
                group = if lower.is_empty() || lower == upper {
                    ""
                } else {
                    upper
                };
            }
            let header = match (upper, lower) {
                (only, "") => only.to_owned(),
                (_, only) if group.is_empty() || named_role(only).is_some() => only.to_owned(),
                (only, unit)
                    if split_unit(only)
                        .1
                        .eq_ignore_ascii_case(unit.trim_matches(['(', ')', '[', ']'])) =>
                {
                    only.to_owned()
                }
                (_, lower) => format!("{group} {lower}"),
            };
            let column =
                (!header.is_empty()).then(|| self.table.column(&one_line(&header), &self.columns));
            self.columns.push(column.transpose()?);
        }
        Ok(())
    }

    /// Whether another table starts here, or the header is repeated.
    fn is_header(&self, row: &Row, stands_apart: bool) -> bool {
        let is_in_export = self
            .header
            .is_some_and(|header| is_export(header.filled().map(|cell| cell.1)));
        if is_in_export || width(row) < 2 || has_figure(row) {
            return self
                .header
                .is_some_and(|header| !is_in_export && header.cells == row.cells);
        }
        let is_known = |(_, cell): &(usize, &str)| {
            self.table
                .headers
                .iter()
                .any(|known| known.eq_ignore_ascii_case(cell))
        };
        let known = row.filled().filter(is_known).count();
        let starts_with_name = row
            .filled()
            .next()
            .is_some_and(|(_, cell)| is_name_header(cell));
        (known > 1 && (known * 2 > width(row) || has_name(row)))
            || (stands_apart && starts_with_name)
    }

    /// A lone cell is a heading if it stands apart. Among the items it is an item without values.
    fn is_heading(
        &self,
        row: &Row,
        follows_gap: bool,
        before: Option<&Row>,
        after: Option<&Row>,
    ) -> bool {
        let is_under_header = before
            .zip(self.header)
            .is_some_and(|(previous, top)| previous.number == top.number);
        let is_over_header = after.is_some_and(|next| self.is_header(next, true));
        let has_room = self.columns.iter().flatten().count() > 2;
        width(row) == 1
            && row.stray_quote.is_none()
            && (is_over_header || (has_room && (follows_gap || is_under_header)))
    }

    fn add(&mut self, row: &Row) -> Result<(), ReadError> {
        let origin = self.origin.clone();
        let group = self.group.clone();
        let mut added = table::ImportedRow {
            origin,
            number: row.number,
            cells: Vec::new(),
            group,
            fault: None,
        };
        for (at, cell) in row.filled() {
            if at == MAX_CELLS {
                return Err(too_wide(cell));
            } else if at >= self.columns.len() && self.header.is_some() {
                let cell = quote(cell);
                added.fault = Some(format!(
                    "{cell} stands past the header's end. Does a cell before it need quotes?"
                ));
            } else if self.columns.get(at).is_none_or(Option::is_none) {
                self.columns.resize(self.columns.len().max(at + 1), None);
                self.columns[at] = Some(self.table.column(&lettered(at), &self.columns)?);
            }
        }
        for (at, column) in self.columns.iter().enumerate() {
            if let Some(column) = *column {
                added.put(column, row.cell(at).to_owned());
            }
        }
        // In any column, since one that is all such formulas would pass for text, and be ignored.
        if let Some((at, _)) = row.filled().find(|(_, cell)| *cell == NO_RESULT) {
            added.fault = Some(format!("{}: {NO_RESULT_PROBLEM}", lettered(at)));
        }
        if let Some(at) = row.stray_quote {
            added.fault = Some(format!(
                "A quote opens in {} and is not closed.",
                quote(row.cell(at))
            ));
        }
        self.table.add(added)
    }

    fn pass_over(&mut self, row: &Row) {
        let cells = quote(&Vec::from_iter(row.filled().map(|(_, cell)| cell)).join(", "));
        if width(row) > 2 && has_figure(row) {
            let place = format!("{} {}", self.origin, row.number);
            self.table.problems.push(format!(
                "{place}: {cells} is under no header. Move it below one."
            ));
        } else if !row.cell(0).starts_with("sep=") {
            self.note(
                row,
                &format!("{cells} is taken for a title, and is no item."),
            );
        }
    }

    fn note(&mut self, row: &Row, note: &str) {
        self.table
            .notes
            .push(format!("{} {}: {note}", self.origin, row.number));
    }
}

/// The header of a column that has none: "Column A" for the first.
fn lettered(at: usize) -> String {
    let letter = |at: usize| char::from(b'A' + (at % 26) as u8);
    match at {
        0..26 => format!("Column {}", letter(at)),
        _ => format!("Column {}{}", letter(at / 26 - 1), letter(at)),
    }
}

pub fn is_lettered(header: &str) -> bool {
    header
        .strip_prefix("Column ")
        .is_some_and(|letters| letters.bytes().all(|byte| byte.is_ascii_uppercase()))
}
