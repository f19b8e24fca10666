//! Readers of whole files, which need several of the crates.

use panoply_classic::spreadsheet::{no_header, read_sheet, read_workbook};
use panoply_import::{rpg_maker, workbook};
use panoply_input::{progress::at_once, sheet::is_workbook, text};

use crate::{ItemTable, ReadError, RowProblem, Ruleset};

/// Reads items from CSV, TSV or pasted cells, as text or as a file's bytes, or from what an
/// `.xlsx`, `.xls` or `.ods` file shows. A note counts what a workbook hides.
///
/// # Errors
///
/// Only if no sheet can be read at all. A bad row is reported and left out.
pub fn read_items(input: impl AsRef<[u8]>) -> Result<ItemTable, ReadError> {
    let bytes = input.as_ref();
    if is_workbook(bytes) {
        read_shown_cells(bytes)
    } else {
        read_sheet(&text::decode(bytes)?)
    }
}

fn read_shown_cells(bytes: &[u8]) -> Result<ItemTable, ReadError> {
    let contents = workbook::read(bytes, Default::default())?;
    let read = at_once(async |progress| read_workbook(&contents.sheets, progress).await);
    let read = read.and_then(|table| table.ok_or_else(no_header));
    let Some(hidden) = contents.hidden.describe() else {
        return read;
    };
    let note = format!("What the workbook hides is left out: {hidden}.");
    let mut table = read.map_err(|error| ReadError::Unreadable(format!("{error} {note}")))?;
    table.notes.insert(0, RowProblem::new(1, None, note));
    Ok(table)
}

/// What [`read_rpg_maker`] gives.
#[derive(Debug)]
#[non_exhaustive]
pub struct RpgMakerGame {
    /// The game's classes, actors, gear, enemies and damage skills.
    pub ruleset: Ruleset,
    /// What was left out or assumed, a sentence or two each.
    pub notes: Vec<String>,
}

/// Reads an RPG Maker MV or MZ project from its files, each with its name or path. Any but those of
/// its database are passed over, and a zip is looked into.
///
/// # Errors
///
/// If a database file is missing, is not JSON or is past a limit, or the project is an older maker's.
pub fn read_rpg_maker<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<RpgMakerGame, ReadError> {
    let rpg_maker::ImportedProject { ruleset, notes } = rpg_maker::read_rpg_maker(files)?;
    Ok(RpgMakerGame {
        ruleset: Ruleset::new(ruleset),
        notes,
    })
}
