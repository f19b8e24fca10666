//! Reads the rows of one table as items.

use panoply_input::{
    Json,
    cell::error_in,
    decimals::Evidence,
    number,
    rows::{MAX_CELLS, Row},
    sheet::{NO_RESULT, NO_RESULT_PROBLEM},
    value::{self, quote},
    words::{Keyword, count},
};

use super::{
    RowProblem,
    columns::{COLUMNS, SLOT},
    layout::Layout,
    needs_guard,
};
use crate::{Item, Slot, files};

pub struct ItemReader<'a> {
    header: &'a Row<'a>,
    layout: &'a Layout,
    evidence: Evidence,
    delimiter: u8,
    /// The indexes of the header's empty cells under which nothing has been seen yet.
    untitled: Vec<usize>,
    /// The index after the header's last filled cell.
    width: usize,
    notes: Vec<RowProblem>,
    /// The note on the first number that others had to settle, and how many more there were.
    inferred: Option<(RowProblem, usize)>,
}

impl<'a> ItemReader<'a> {
    pub fn new(header: &'a Row, layout: &'a Layout, evidence: Evidence, delimiter: u8) -> Self {
        let untitled = (0..header.cells.len())
            .filter(|at| header.cell(*at).is_empty())
            .collect();
        let width = header.filled().next_back().map_or(1, |(last, _)| last + 1);
        let notes = Vec::new();
        let inferred = None;
        Self {
            header,
            layout,
            evidence,
            delimiter,
            untitled,
            width,
            notes,
            inferred,
        }
    }

    /// The row's item, or each of its faults.
    pub fn read(&mut self, row: &Row) -> Result<Item, Vec<RowProblem>> {
        if let Some(message) = self.misshapen(row) {
            return Err(vec![RowProblem::new(row.number, None, message)]);
        }
        let mut problems = Vec::new();
        let mut inferred = Vec::new();
        let json = self.values(row, &mut problems, &mut inferred);
        match files::item::read(&json) {
            Ok(item) if problems.is_empty() => {
                self.note_untitled(row);
                self.note_inferred(row, &inferred);
                return Ok(item);
            }
            Ok(_) => {}
            Err(found) => {
                for each in found {
                    let column = COLUMNS
                        .iter()
                        .find(|column| column.place == each.place)
                        .map(|column| column.header);
                    if !problems
                        .iter()
                        .any(|known| known.column.as_deref() == column)
                    {
                        problems.push(RowProblem::new(row.number, column, each.message));
                    }
                }
            }
        }
        Err(problems)
    }

    /// What there is to say about the rows that were taken.
    pub fn into_notes(mut self) -> Vec<RowProblem> {
        if let Some((mut note, more)) = self.inferred {
            if more > 0 {
                note.message += &format!(" The same goes for {}.", count(more, "more number"));
            }
            self.notes.push(note);
        }
        self.notes
    }

    /// The row as an item's JSON. A cell that should be a number and is not goes to `problems`, and
    /// the column and value of one that others settled go to `inferred`.
    fn values(
        &self,
        row: &Row,
        problems: &mut Vec<RowProblem>,
        inferred: &mut Vec<(usize, f64)>,
    ) -> Json {
        let mut members = Vec::new();
        let mut attributes = Vec::new();
        for (index, column) in COLUMNS.iter().enumerate() {
            let cell = self.layout.cell(row, index);
            let fault = match cell {
                NO_RESULT => Some(NO_RESULT_PROBLEM.to_owned()),
                _ => error_in(cell)
                    .filter(|_| !column.is_number)
                    .map(|failed| failed.to_string()),
            };
            if let Some(message) = fault {
                problems.push(RowProblem::new(row.number, Some(column.header), message));
                continue;
            }
            let value = match cell {
                "" => continue,
                cell if column.is_number => {
                    match self
                        .evidence
                        .read(cell, self.layout.numbers(row), self.delimiter)
                    {
                        Ok(reading) => {
                            inferred.extend(reading.is_inferred.then_some((index, reading.number)));
                            Json::Number(self.layout.sense(index).convert(reading.number))
                        }
                        Err(error) => {
                            problems.push(RowProblem::new(
                                row.number,
                                Some(column.header),
                                error.to_string(),
                            ));
                            continue;
                        }
                    }
                }
                cell => cell
                    .strip_prefix('\'')
                    .filter(|rest| needs_guard(rest))
                    .unwrap_or(cell)
                    .into(),
            };
            match column.place.strip_prefix("attributes.") {
                Some(attribute) => attributes.push((attribute, value)),
                None => members.push((column.place, value)),
            }
        }
        members.push(("attributes", Json::object(attributes)));
        // The slot tells which types to offer for an unknown one.
        if let Some(slot) = value::find_word(self.layout.cell(row, SLOT), Slot::IDS)
            && !members.iter().any(|(key, _)| *key == "kind")
        {
            members.push((
                "kind",
                if Slot::ALL[slot] == Slot::Weapon {
                    "weapon"
                } else {
                    "armor"
                }
                .into(),
            ));
        }
        Json::object(members)
    }

    fn misshapen(&self, row: &Row) -> Option<String> {
        if let Some(index) = row.stray_quote {
            let text = quote(row.cell(index).trim_start_matches('"'));
            return Some(format!(
                "A quote opens in this row, before {text}, and is not closed. Remove it, or close it."
            ));
        }
        let mut filled = row.filled();
        filled.next()?;
        let Some((last, _)) = filled.next_back() else {
            return Some("This row has a single cell, so it was not read as an item.".to_owned());
        };
        // Spreadsheets pad a header with empty cells, under which the 25 of 1,25 could hide.
        let is_digits = |index| row.cell(index).parse::<u64>().is_ok();
        let is_split = self.delimiter == b',' && is_digits(self.width) && is_digits(self.width - 1);
        let is_too_long = last >= self.header.cells.len() && self.header.cells.len() <= MAX_CELLS;
        (is_split || is_too_long).then(|| {
            "This row has more cells than the header. Put quotes around any cell with a comma in it."
                .to_owned()
        })
    }

    fn note_untitled(&mut self, row: &Row) {
        self.untitled.retain(|index| {
            let cell = row.cell(*index);
            if !cell.is_empty() {
                let message = format!(
                    "The column of {} has no header, and is ignored.",
                    quote(cell)
                );
                self.notes.push(RowProblem::new(row.number, None, message));
            }
            cell.is_empty()
        });
    }

    fn note_inferred(&mut self, row: &Row, inferred: &[(usize, f64)]) {
        for (column, value) in inferred {
            if let Some((_, more)) = &mut self.inferred {
                *more += 1;
                continue;
            }
            let cell = quote(self.layout.cell(row, *column));
            let value = number::show(*value);
            let message = format!("{cell} is read as {value}, going by the other numbers.");
            let note = RowProblem::new(row.number, Some(COLUMNS[*column].header), message);
            self.inferred = Some((note, 0));
        }
    }
}
