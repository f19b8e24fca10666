//! Excel's XML workbooks. Their cells are streamed, so a stray far one costs no memory.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Xlsx};
use rustc_hash::FxHashSet;

use super::{
    damaged,
    grid::{Budget, Grid, is_percent_format, shown},
};
use crate::input::{ReadError, sheet::Sheet};

/// Some programs write a formula without its result, which must not pass for an empty cell.
const NO_RESULT: &str = "#NOT CALCULATED";

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = book.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
    let names: Vec<String> = listed.map(|it| it.name.clone()).collect();
    names.iter().map(|name| sheet(&mut book, name, budget)).collect()
}

fn sheet(
    book: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    budget: &mut Budget,
) -> Result<Sheet, ReadError> {
    let (mut grid, mut empty) = (Grid::new(name, budget), FxHashSet::default());
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let formats = cells.styles().iter().map(|style| style.number_format.as_ref());
    let percents: Vec<bool> =
        formats.map(|format| format.is_some_and(|it| is_percent_format(&it.format_code))).collect();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        match Data::from(cell.get_value().clone()) {
            Data::Empty => _ = empty.insert(cell.get_position()),
            value => {
                grid.add(cell.get_position(), shown(&value, percents.get(style) == Some(&true)))?;
            }
        }
    }
    drop(cells);
    if !empty.is_empty() {
        let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_formula().map_err(damaged)? {
            if !cell.get_value().is_empty() && empty.contains(&cell.get_position()) {
                grid.add(cell.get_position(), NO_RESULT.to_owned())?;
            }
        }
    }
    grid.finish(&book.merge_cells_by_sheet_name(name).map_err(damaged)?)
}
