//! Excel's XML workbooks. Their cells are streamed, so a stray far one costs no memory.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Xlsx};
use panoply_input::{ReadError, sheet::TextSheet};
use rustc_hash::FxHashSet;

use super::{
    damaged,
    grid::{Blanks, CellGrid, Formatting, WorkbookReading, is_percent_format, shown},
    xlsx_markup::Markup,
};

pub fn read(bytes: &[u8], reading: &mut WorkbookReading) -> Result<Vec<TextSheet>, ReadError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut markup = Markup::open(bytes)?;
    let mut sheets = Vec::new();
    for (at, listed) in book.sheets_metadata().to_vec().iter().enumerate() {
        if listed.typ == SheetType::WorkSheet && reading.takes_sheet(listed.visible) {
            let mut grid = CellGrid::new(&listed.name, reading);
            let mut looks = markup.hidden(at)?;
            let doubtful = add_cells(&mut book, &listed.name, &mut grid, &markup, &mut looks)?;
            looks.uncalculated = formulas_among(&mut book, &listed.name, &doubtful)?;
            looks.merged = book
                .merge_cells_by_sheet_name(&listed.name)
                .map_err(damaged)?;
            sheets.push(grid.finish(&looks)?);
        }
    }
    Ok(sheets)
}

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;
type Cells = FxHashSet<(u32, u32)>;

/// Returns the cells whose value, if they have a formula, is no result of it.
fn add_cells(
    book: &mut Book,
    name: &str,
    grid: &mut CellGrid,
    markup: &Markup,
    looks: &mut Formatting,
) -> Result<Cells, ReadError> {
    let mut doubtful = Cells::default();
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let codes = cells.styles().iter().map(|style| {
        let format = style.number_format.as_ref();
        format.map_or("", |format| &format.format_code)
    });
    let percents = Vec::from_iter(codes.clone().map(is_percent_format));
    let blanks = Vec::from_iter(codes.map(Blanks::of));
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let value = Data::from(cell.get_value().clone());
        let is_placeholder = match &value {
            Data::Empty => true,
            Data::Float(0.0) | Data::Int(0) => markup.asks_to_recalculate,
            Data::String(text) => markup.asks_to_recalculate && text.is_empty(),
            _ => false,
        };
        doubtful.extend(is_placeholder.then_some(cell.get_position()));
        let blanks = blanks.get(style).copied().unwrap_or_default();
        let is_blanked = if matches!(value, Data::String(_)) {
            blanks.text
        } else {
            blanks.numbers
        };
        looks
            .blanked
            .extend(is_blanked.then_some(cell.get_position()));
        grid.add(
            cell.get_position(),
            shown(&value, percents.get(style) == Some(&true)),
        )?;
    }
    Ok(doubtful)
}

fn formulas_among(
    book: &mut Book,
    name: &str,
    among: &Cells,
) -> Result<Vec<(u32, u32)>, ReadError> {
    let mut found = Vec::new();
    if !among.is_empty() {
        let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_formula().map_err(damaged)? {
            if !cell.get_value().is_empty() && among.contains(&cell.get_position()) {
                found.push(cell.get_position());
            }
        }
    }
    Ok(found)
}
