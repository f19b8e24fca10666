//! A document's items as CSV. Its headers are the items' own keys, so it reads back with no guessing.

use panoply_input::{
    Fields, Json,
    cell::{is_blank, is_numeral, needs_guard},
    csv::{CsvCell, CsvWriter},
    words::Keyword,
};
use rustc_hash::FxHashSet;

use crate::{
    document::{self, list, members},
    target::{Role, Target},
};

const FIRST: [Role; 3] = [Role::Id, Role::Name, Role::Kind];

pub fn items_csv(document: &Json) -> String {
    let items = list(document, "items");
    let targets = targets(items);
    let mut sheet = CsvWriter::for_download();
    let headers = targets.iter().map(|target| guarded(&target.path()));
    sheet.add_row(&Vec::from_iter(headers));
    for item in items {
        let cell = |target: &Target| match (target.role, target.cell_of(item)) {
            (Role::Id, _) => guarded(&document::id(item).unwrap_or_default()),
            (_, cell) if cell.is_empty() => CsvCell::EMPTY,
            (role, cell) if role.has_key() && is_number(&cell) => CsvCell::Plain(cell),
            (_, cell) => guarded(&cell),
        };
        sheet.add_row(&Vec::from_iter(targets.iter().map(cell)));
    }
    sheet.finish()
}

pub fn is_export<'a>(headers: impl Iterator<Item = &'a str>) -> bool {
    headers.take(FIRST.len()).eq(FIRST.map(Role::id))
}

/// The text of a cell, without the apostrophe that an export put before it.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| is_guarded(rest))
        .unwrap_or(cell)
}

/// Whether it would run as a formula, or be read as an empty cell.
fn is_guarded(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    needs_guard(text) || (!bare.is_empty() && (is_blank(bare) || bare == "[]"))
}

fn is_number(cell: &str) -> bool {
    cell.split('e').all(is_numeral) && !cell.contains(',')
}

fn guarded(text: &str) -> CsvCell {
    let guard = if is_guarded(text) { "'" } else { "" };
    CsvCell::Quoted(format!("{guard}{text}"))
}

fn targets(items: &[Json]) -> Vec<Target> {
    let mut targets = Vec::from(FIRST.map(Target::plain));
    for &role in Role::ALL.iter().filter(|role| !FIRST.contains(role)) {
        let mut fields = items
            .iter()
            .filter_map(|item| Fields::peek(item, role.id()));
        if !role.has_key() {
            targets.extend(fields.next().map(|_| Target::plain(role)));
            continue;
        }
        let mut seen = FxHashSet::default();
        let keys = fields
            .flat_map(|field| members(Some(field)))
            .map(|(key, _)| match key.trim() {
                key if role == Role::Requires && key.eq_ignore_ascii_case("level") => "level",
                key => key,
            });
        targets.extend(keys.filter(|key| seen.insert(*key)).map(|key| Target {
            role,
            key: key.to_owned(),
        }));
    }
    targets
}
