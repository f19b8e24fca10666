//! What calamine does not tell of an `.xlsx`: which rows and columns are hidden, and whether the
//! program that wrote it worked out its formulas.

use std::io::{BufReader, Cursor};

use panoply_input::ReadError;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::{damaged, grid::Formatting};

const WORKBOOK: &str = "workbook.xml";

pub struct Markup<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The position of each file, by its path in lower case.
    files: FxHashMap<String, usize>,
    /// The path of each sheet, in the workbook's order.
    sheets: Vec<String>,
    /// A program that cannot calculate writes 0 for each result, and asks for this.
    pub asks_to_recalculate: bool,
}

impl<'a> Markup<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut files = FxHashMap::default();
        for at in 0..archive.len() {
            let file = archive.by_index_raw(at).map_err(damaged)?;
            files.insert(plain_path(&String::from_utf8_lossy(file.name_raw())), at);
        }
        let folders = files.keys().filter_map(|path| path.strip_suffix(WORKBOOK));
        let folder = folders
            .min_by_key(|folder| folder.len())
            .unwrap_or_default()
            .to_owned();
        let mut markup = Self {
            archive,
            files,
            sheets: Vec::new(),
            asks_to_recalculate: false,
        };

        let mut targets = FxHashMap::default();
        markup.visit(&format!("{folder}_rels/{WORKBOOK}.rels"), |_, tag| {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        })?;
        let mut sheets = Vec::new();
        let mut asks_to_recalculate = false;
        markup.visit(&format!("{folder}{WORKBOOK}"), |name, tag| match name {
            "sheet" => {
                let target = attribute(tag, "id").and_then(|id| targets.get(&id));
                let target = target.map_or("", String::as_str);
                sheets.push(
                    target
                        .strip_prefix('/')
                        .map_or(format!("{folder}{target}"), str::to_owned),
                );
            }
            "calcPr" => asks_to_recalculate = is_set(tag, "fullCalcOnLoad"),
            _ => {}
        })?;
        Ok(Self {
            sheets,
            asks_to_recalculate,
            ..markup
        })
    }

    /// The hidden rows and columns of the sheet at this position.
    pub fn hidden(&mut self, sheet: usize) -> Result<Formatting, ReadError> {
        let path = self.sheets.get(sheet).cloned().unwrap_or_default();
        let mut looks = Formatting::default();
        let mut next_row = 0_u32;
        self.visit(&path, |name, tag| match name {
            "row" => {
                let row = index(tag, "r").unwrap_or(next_row);
                next_row = row.saturating_add(1);
                if is_hidden(tag, "ht") {
                    looks.hidden_rows.push(row..next_row);
                }
            }
            "col" if is_hidden(tag, "width") => {
                let first = index(tag, "min").unwrap_or(0);
                looks
                    .hidden_columns
                    .push(first..index(tag, "max").unwrap_or(first) + 1);
            }
            _ => {}
        })?;
        Ok(looks)
    }

    /// Hands over each element of a file, with its name.
    fn visit(
        &mut self,
        path: &str,
        mut see: impl FnMut(&str, &BytesStart),
    ) -> Result<(), ReadError> {
        let at = *self
            .files
            .get(&plain_path(path))
            .ok_or_else(|| damaged(()))?;
        let file = self.archive.by_index(at).map_err(damaged)?;
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(file));
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(tag) | Event::Empty(tag) => see(tag.local_name().as_ref(), &tag),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

fn plain_path(path: &str) -> String {
    path.to_ascii_lowercase().replace('\\', "/")
}

/// By its name without a prefix.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .flatten()
        .find(|each| each.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// The file counts from 1, and this from 0.
fn index(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse::<u32>().ok()?.checked_sub(1)
}

fn is_hidden(tag: &BytesStart, size: &str) -> bool {
    is_set(tag, "hidden") || attribute(tag, size).is_some_and(|size| size.parse() == Ok(0.0))
}
