//! Reads items from a spreadsheet. Every row with something in it is a header, an item, a problem
//! or a note.

use panoply_input::{
    ReadError,
    decimals::Evidence,
    progress::{Progress, at_once},
    rows::{Row, with_line_feeds},
    sheet::TextSheet,
    text,
    value::quote,
};

use super::{
    ItemTable, RowProblem,
    columns::is_item_type,
    item::ItemReader,
    layout::{HeaderFault, Layout},
    report::SheetReport,
    rows::split,
    tables::{HeadedRows, Tables, find_delimiter},
};
use crate::limits::check_item_count;

const NO_HEADER: &str = "No header row was found. It needs at least the columns name and type.";

/// The refusal of a sheet, or a workbook, that is not one of items.
pub fn no_header() -> ReadError {
    ReadError::Unreadable(NO_HEADER.to_owned())
}

/// `None` when no sheet has a header row. Fails only if no sheet can be read.
pub async fn read_workbook(
    sheets: &[TextSheet],
    progress: &Progress,
) -> Result<Option<ItemTable>, ReadError> {
    let mut all = ItemTable::default();
    let mut refusal = None;
    let mut is_read = false;
    for sheet in sheets {
        let mut table = ItemTable::default();
        let whole_sheet = |message| RowProblem::new(1, None, message);
        match read_text(&sheet.text, progress).await {
            Ok(Some(read)) => {
                table = read;
                is_read = true;
            }
            Ok(None) => {
                table.notes.push(whole_sheet(format!(
                    "This sheet is passed over. {NO_HEADER}"
                )));
            }
            Err(error) => {
                refusal.get_or_insert_with(|| format!("Sheet {}: {error}", quote(&sheet.name)));
                table
                    .problems
                    .push(whole_sheet(format!("This sheet is left out. {error}")));
            }
        }
        all.append(table, &sheet.name);
        check_item_count(all.items.len())?;
    }
    match refusal {
        _ if is_read => Ok(Some(all)),
        Some(why) => Err(ReadError::Unreadable(why)),
        None => Ok(None),
    }
}

/// `None` when the text has no header row, and so is not an item sheet.
pub async fn read_text(text: &str, progress: &Progress) -> Result<Option<ItemTable>, ReadError> {
    text::make_room(text);
    let text = with_line_feeds(text.trim_end_matches(['\0', '\u{1A}']));
    let Some(delimiter) = find_delimiter(&text) else {
        return Ok(None);
    };
    let mut source = split(&text, delimiter);
    let mut sheet = Tables::default();
    // Splitting the rows is about a third of the work.
    let lines = text.bytes().filter(|byte| *byte == b'\n').count() as f64;
    for row in source.by_ref() {
        progress.reach(row.number as f64 / lines / 3.0).await;
        sheet.add(row)?;
    }
    source.finish()?;
    let layouts: Vec<_> = sheet.tables.iter().map(Layout::new).collect();
    let tables = sheet.tables.iter().zip(&layouts);
    if !layouts.iter().any(Result::is_ok) {
        // The table with the most rows is the one that was meant.
        return match tables.max_by_key(|(table, _)| table.rows.len()) {
            Some((table, Err(why))) => Err(ReadError::Unreadable(format!(
                "Row {}: {why}",
                table.header.number
            ))),
            _ => Ok(None),
        };
    }
    let mut report = SheetReport::default();
    for title in &sheet.titles {
        pass_over(title, &mut report)?;
    }
    for (table, layout) in tables {
        match layout {
            Ok(layout) => {
                let reach = async |row: &Row| {
                    progress
                        .reach((1.0 + 2.0 * row.number as f64 / lines) / 3.0)
                        .await
                };
                read_table(table, layout, delimiter, &mut report, reach).await?;
            }
            Err(why) => leave_out_table(table, why, &mut report)?,
        }
    }
    Ok(Some(report.finish()))
}

async fn read_table(
    HeadedRows { header, rows, .. }: &HeadedRows<'_>,
    layout: &Layout,
    delimiter: u8,
    report: &mut SheetReport,
    reach: impl AsyncFn(&Row),
) -> Result<(), ReadError> {
    report.ignore(&layout.ignored);
    for note in &layout.notes {
        report.note(header.number, note.clone());
    }
    let mut evidence = Evidence::default();
    for row in rows {
        reach(header).await;
        evidence.add(layout.numbers(row));
    }
    let mut reader = ItemReader::new(header, layout, evidence, delimiter);
    for row in rows {
        reach(row).await;
        match reader.read(row) {
            Ok(item) => report.table.items.push(item),
            Err(faults) => report.leave_out(faults)?,
        }
    }
    report.table.notes.extend(reader.into_notes());
    Ok(())
}

fn leave_out_table(
    table: &HeadedRows,
    why: &HeaderFault,
    report: &mut SheetReport,
) -> Result<(), ReadError> {
    let header = &table.header;
    // A title such as "Item, level" can pass for a header.
    if table.rows.is_empty() {
        return pass_over(header, report);
    }
    for row in &table.rows {
        let message = format!(
            "Its header, in row {}, cannot be used: {why}",
            header.number
        );
        report.leave_out(vec![RowProblem::new(row.number, None, message)])?;
    }
    Ok(())
}

/// Reports a row that is under no header.
fn pass_over(row: &Row, report: &mut SheetReport) -> Result<(), ReadError> {
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
    if cells.len() > 1 && cells.iter().any(|cell| is_item_type(cell)) {
        let message = "This row is under no header, so it was not read. Move it below one.";
        return report.leave_out(vec![RowProblem::new(row.number, None, message.to_owned())]);
    }
    // Excel's way to name the delimiter is no part of the sheet.
    if !(row.number == 1 && row.cell(0).starts_with("sep=")) {
        report.note(
            row.number,
            format!("{} is passed over as a title.", quote(&cells.join(", "))),
        );
    }
    Ok(())
}

/// Reads the items of one sheet's text.
///
/// A bad row is reported and left out; only a sheet that cannot be read at all is an error.
pub fn read_sheet(text: &str) -> Result<ItemTable, ReadError> {
    at_once(async |progress| read_text(text, progress).await)?.ok_or_else(no_header)
}
