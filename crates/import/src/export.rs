//! A document's items as CSV. Its headers are the items' own keys, so it reads back with no guessing.

use panoply_input::{
    Fields, Json,
    cell::{is_blank, is_numeral, needs_guard},
    csv::{CsvCell, CsvWriter},
    rows::{MAX_CELLS, MAX_SHEET_CELLS},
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
    let targets = within_limits(targets(items), items.len());
    let has_column = FxHashSet::from_iter(&targets);
    let mut sheet = CsvWriter::for_download();
    let headers = targets.iter().map(|target| guarded(&target.path()));
    sheet.add_row(&Vec::from_iter(headers));
    for item in items {
        let cell = |target: &Target| match (target.role, target.cell_of(item)) {
            (Role::Amounts, _) => rest(item, Role::Values, &has_column),
            (Role::Demands, _) => rest(item, Role::Requires, &has_column),
            (Role::Id, _) => guarded(&document::id(item).unwrap_or_default()),
            (_, cell) if cell.is_empty() => CsvCell::EMPTY,
            (role, cell) if role.has_key() && is_number(&cell) => CsvCell::Plain(cell),
            (_, cell) => guarded(&cell),
        };
        sheet.add_row(&Vec::from_iter(targets.iter().map(cell)));
    }
    sheet.finish()
}

/// The keys that a sheet has no room for share a last column of values, and one of requirements.
fn within_limits(mut targets: Vec<Target>, items: usize) -> Vec<Target> {
    let room = MAX_CELLS.min(MAX_SHEET_CELLS / (items + 1));
    if targets.len() > room {
        let last = [Role::Amounts, Role::Demands].map(Target::plain);
        let plain = targets
            .iter()
            .filter(|target| !target.role.has_key())
            .count();
        let mut keys = 0..room.saturating_sub(plain + last.len());
        targets.retain(|target| !target.role.has_key() || keys.next().is_some());
        targets.extend(last);
    }
    targets
}

/// The item's values or requirements that have no column, as a JSON object.
fn rest(item: &Json, role: Role, has_column: &FxHashSet<&Target>) -> CsvCell {
    let given = members(Fields::peek(item, role.id())).iter();
    let rest = given.filter(|(key, _)| !has_column.contains(&keyed(role, key)));
    match Vec::from_iter(rest.cloned()) {
        rest if rest.is_empty() => CsvCell::EMPTY,
        rest => CsvCell::Quoted(Json::Object(rest).to_string()),
    }
}

fn keyed(role: Role, key: &str) -> Target {
    let key = match key.trim() {
        key if role == Role::Requires && key.eq_ignore_ascii_case("level") => "level",
        key => key,
    };
    Target {
        role,
        key: key.to_owned(),
    }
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
        let given = fields.flat_map(|field| members(Some(field)));
        let keys = given.map(|(key, _)| keyed(role, key));
        targets.extend(keys.filter(|target| seen.insert(target.clone())));
    }
    targets
}
