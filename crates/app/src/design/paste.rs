//! Cells from a spreadsheet, pasted into a table of entries.

use panoply_classic::spreadsheet::pasted_cells;
use panoply_import::{Subject, plain_amount, split_unit};
use panoply_input::{ReadError, cell::is_numeral, number::show, value::find_word};
use panoply_rules::{
    fields::{Section, Shape},
    plain,
};
use rustc_hash::FxHashMap;

use super::{
    Document, FieldColumn, List, Spot,
    cells::{id_of, member},
    renaming::RenameError,
};

const MOST_ROWS: usize = 2_000;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PasteError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("A paste takes up to 2,000 rows. For more items, use Load a table.")]
    TooLong,
    #[error(
        "Those cells are wider than the table from here. Add columns first, or copy the header row too."
    )]
    TooWide,
    #[error("Clear the search first, since the rows between these would be filled.")]
    HiddenRows,
    #[error("Those cells mix the units {0} and {1}. Give them all in one.")]
    MixedUnits(String, String),
    #[error(transparent)]
    Rename(#[from] RenameError),
}

impl Document {
    /// What pasted cells are a table of, if they have a header and are for a list that tables fill.
    pub fn pasted_subject(&self, list: List, text: &str) -> Option<Subject> {
        let header = text.lines().find(|line| !line.trim().is_empty())?;
        header
            .split('\t')
            .find(|cell| find_word(cell, &["name", "item name"]).is_some())?;
        match (list.kind().key, list.owner()) {
            ("items", None) => Some(Subject::Items),
            ("mods", None) => Some(Subject::Mods),
            ("classes", None) => Some(Subject::Classes),
            ("options", Some(choice)) => Some(Subject::Options(self.id(choice))),
            _ => None,
        }
    }

    /// A unit is dropped from a value's cell, so all must have the one that its label has, if any.
    fn check_units<'a>(
        &self,
        column: &FieldColumn,
        cells: impl Iterator<Item = &'a String>,
    ) -> Result<(), PasteError> {
        if column.field.key != "values" {
            return Ok(());
        }
        let labels = self.rows(List::named("values"));
        let label = labels.into_iter().find(|label| id_of(label) == column.key);
        let labelled = label.and_then(|label| member(label, "unit")).map(plain);
        let written = cells.map(|cell| split_unit(cell.trim()));
        let written = written.filter(|(number, _)| is_numeral(number.trim()));
        let units = labelled
            .into_iter()
            .chain(written.map(|(_, unit)| unit.to_owned()));
        let mut units = units.filter(|unit| !unit.is_empty());
        let first = units.next().unwrap_or_default();
        match units.find(|unit| !unit.eq_ignore_ascii_case(&first)) {
            Some(other) => Err(PasteError::MixedUnits(first, other)),
            None => Ok(()),
        }
    }

    /// Fills `columns` from the entry on, adding entries as needed. Cells under a header that has
    /// "Name" go by their headers and names instead. Returns how many rows there were.
    pub fn paste(
        &mut self,
        spot: Spot,
        columns: &[FieldColumn],
        text: &str,
    ) -> Result<usize, PasteError> {
        let mut rows = pasted_cells(text)?;
        let list = spot.list;
        if rows.len() > MOST_ROWS {
            return Err(PasteError::TooLong);
        }
        let header = rows.first().filter(|cells| {
            cells
                .iter()
                .any(|cell| find_word(cell, &["name"]).is_some())
        });
        let Some(header) = header.map(|cells| self.headed(list, cells)) else {
            let widest = rows
                .iter()
                .map(|cells| {
                    cells
                        .iter()
                        .rposition(|cell| !cell.is_empty())
                        .map_or(0, |last| last + 1)
                })
                .max();
            if widest > Some(columns.len()) {
                return Err(PasteError::TooWide);
            }
            for (at, column) in columns.iter().enumerate() {
                self.check_units(column, rows.iter().filter_map(|cells| cells.get(at)))?;
            }
            for (row, cells) in (spot.row..).zip(&rows) {
                let at = if row < self.rows(list).len() {
                    list.at(row)
                } else {
                    self.add(list, name_among(columns.iter().map(Some), cells))
                };
                for (column, text) in columns.iter().zip(cells) {
                    let would_lose_name = column.field.key == "name" && text.is_empty();
                    if !would_lose_name {
                        let amount = plain_amount(text)
                            .filter(|_| ["values", "requires"].contains(&column.field.key));
                        self.set(at, column, &amount.map_or_else(|| text.clone(), show));
                    }
                }
            }
            return Ok(rows.len());
        };
        rows.remove(0);
        let name_of = |entry| {
            member(entry, "name")
                .map(plain)
                .or_else(|| id_of(entry))
                .unwrap_or_default()
                .to_lowercase()
        };
        // An entry whose name has been changed still has the old one as its id.
        let id_of = |entry| id_of(entry).unwrap_or_default().to_lowercase();
        let by_id = self.rows(list).into_iter().map(id_of).zip(0..);
        let by_name = self.rows(list).into_iter().map(name_of).zip(0..);
        let mut known: FxHashMap<String, usize> = by_id.chain(by_name).collect();
        for cells in rows.iter().filter(|cells| !cells.is_empty()) {
            let name = name_among(header.iter().map(Option::as_ref), cells);
            // A name that comes twice is a second entry.
            let at = known
                .remove(&name.to_lowercase())
                .map_or_else(|| self.add(list, name), |row| list.at(row));
            for (column, text) in header
                .iter()
                .zip(cells)
                .filter_map(|(column, text)| Some((column.as_ref()?, text)))
            {
                match column.shape() {
                    shape if shape.is_id() && !text.is_empty() => self.rename(at, text)?,
                    shape if shape.is_id() => {}
                    _ if column.field.key == "name" => {}
                    _ => self.set(at, column, text),
                }
            }
        }
        Ok(rows.iter().filter(|cells| !cells.is_empty()).count())
    }

    /// The column for each header: a field, a requirement, or else a value.
    fn headed(&self, list: List, headers: &[String]) -> Vec<Option<FieldColumn>> {
        let section: &'static Section = list.kind();
        let keys = self.keys().0;
        let column = |header: &String| {
            let mut fields = section
                .form()
                .into_iter()
                .filter(|field| !matches!(field.shape, Shape::Pairs(_)));
            let field = fields
                .find(|field| find_word(header, &[field.key, field.label]).is_some())
                .map(FieldColumn::plain);
            let lower = header.to_lowercase();
            let needed = ["needs ", "requires ", "required "]
                .iter()
                .find_map(|start| {
                    header
                        .get(start.len()..)
                        .filter(|_| lower.starts_with(start))
                });
            let need = needed
                .or((lower == "level").then_some("level"))
                .zip(section.field("requires"));
            let key = keys.iter().find(|key| find_word(header, &[key]).is_some());
            let value = section.field("values").map(|field| {
                key.map_or_else(
                    || FieldColumn::typed(field, header),
                    |key| FieldColumn {
                        field,
                        key: Some(key.clone()),
                    },
                )
            });
            field
                .or(need.map(|(key, field)| FieldColumn::typed(field, key)))
                .or(value)
                .filter(|_| !header.is_empty())
        };
        headers.iter().map(column).collect()
    }
}

fn name_among<'a, 'b>(
    columns: impl Iterator<Item = Option<&'b FieldColumn>>,
    cells: &'a [String],
) -> &'a str {
    columns
        .zip(cells)
        .find(|(column, _)| column.is_some_and(|column| column.field.key == "name"))
        .map_or("", |(_, name)| name)
}
