//! Reads each row's cells as its mapping says, and keeps count of how they were written.

use panoply_input::{
    Json,
    cell::error_in,
    decimals::{Evidence, Reading},
    number::{self, DecimalMark},
    progress::Progress,
    value,
    words::Name,
};
use panoply_rules::read_id;

use crate::{
    Mapping, Table,
    amount::{self, Amount, CellForm, checked_formula, either_mark},
    column::TableColumn,
    document::one_line,
    export::unguarded,
    fault::{CellFault, RefusedRow, RowFault},
    spelling::Spellings,
    table::ImportedRow,
    target::{Role, Target},
};

const SENTENCE_LENGTH: usize = 2_000;

/// What a row says of its item.
#[derive(Default)]
pub struct RowItem {
    /// For each of the reading's targets. `Json::Null` is an empty cell, and `None` no column.
    pub values: Vec<Option<Json>>,
    pub id: Option<String>,
    pub name: Option<String>,
    /// Why the row is left out.
    pub fault: Option<RefusedRow>,
    pub has_formula: bool,
}

pub struct Drafts {
    /// Each once, with its first column. Ids and variants are not among them.
    pub targets: Vec<(Target, usize)>,
    /// One for each row.
    pub drafts: Vec<RowItem>,
    pub columns: Vec<TableColumn>,
    /// Whether some number can be read with either decimal mark.
    pub has_doubtful_marks: bool,
}

impl Drafts {
    pub async fn read(
        table: &Table,
        mapping: &Mapping,
        document: &Json,
        progress: &Progress,
    ) -> Self {
        let mut reader = Reader::new(table, mapping, document);
        let rows = table.rows.len() as f64;
        for (at, row) in table.rows.iter().enumerate() {
            progress.reach(0.2 * at as f64 / rows).await;
            reader.survey(row);
        }
        let mut drafts = Vec::new();
        for (at, row) in table.rows.iter().enumerate() {
            progress.reach(0.2 + 0.3 * at as f64 / rows).await;
            drafts.push(reader.draft(row));
        }
        let Reader {
            targets,
            columns,
            has_doubtful_marks,
            ..
        } = reader;
        Self {
            targets,
            drafts,
            columns,
            has_doubtful_marks,
        }
    }
}

struct Reader<'a> {
    table: &'a Table,
    mapping: &'a Mapping,
    targets: Vec<(Target, usize)>,
    /// For each column, its place among the targets.
    places: Vec<Option<usize>>,
    /// For each target.
    spellings: Vec<Option<Spellings>>,
    columns: Vec<TableColumn>,
    evidence: Evidence,
    has_doubtful_marks: bool,
}

impl<'a> Reader<'a> {
    fn new(table: &'a Table, mapping: &'a Mapping, document: &Json) -> Self {
        let mut targets = Vec::<(Target, usize)>::new();
        let mut places = Vec::new();
        for (column, target) in mapping.targets.iter().enumerate() {
            let is_field = !matches!(target.role, Role::Ignored | Role::Id | Role::Variant);
            if is_field && targets.iter().all(|(known, _)| known != target) {
                targets.push((target.clone(), column));
            }
            places.push(targets.iter().position(|(known, _)| known == target));
        }
        Self {
            spellings: targets
                .iter()
                .map(|(target, _)| Spellings::of(target.role, document))
                .collect(),
            columns: table
                .headers
                .iter()
                .map(|header| TableColumn::new(header))
                .collect(),
            evidence: Evidence::default(),
            has_doubtful_marks: false,
            table,
            mapping,
            targets,
            places,
        }
    }

    /// Gathers what one cell alone cannot show: the decimal mark, and each column's unit.
    fn survey(&mut self, row: &ImportedRow) {
        self.evidence
            .add(numbers(self.mapping, row).map(|(_, (digits, _))| digits));
        for (column, (digits, unit)) in numbers(self.mapping, row) {
            let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
            if digits != "0" && (is_whole || either_mark(digits).is_ok()) {
                self.columns[column].vote(unit);
                self.has_doubtful_marks |= digits.contains([',', '.'])
                    && number::parse(digits, DecimalMark::Unknown).is_err();
            }
        }
    }

    fn draft(&mut self, row: &ImportedRow) -> RowItem {
        let mut draft = RowItem {
            values: vec![None; self.targets.len()],
            ..RowItem::default()
        };
        let mut faults = Vec::new();
        let mut variant = None;
        for (column, Target { role, .. }) in self.mapping.targets.iter().enumerate() {
            let Some(cell) = row.cell(column).filter(|_| *role != Role::Ignored) else {
                continue;
            };
            // "NA" and "-" can be names.
            let is_empty = match role {
                Role::Name | Role::Id => cell.is_empty(),
                _ => row.filled(column).is_none(),
            };
            let value = if is_empty {
                Ok(Json::Null)
            } else {
                self.value(row, column, unguarded(cell))
            };
            let mut fault = |fault| {
                let header = self.table.headers[column].clone();
                faults.push(RowFault::Cell { header, fault });
            };
            match (
                value,
                role,
                self.places[column].map(|at| &mut draft.values[at]),
            ) {
                (Err(why), ..) => fault(why),
                (Ok(Json::Text(id)), Role::Id, _) => draft.id = Some(id),
                (Ok(Json::Text(text)), Role::Variant, _) => variant = Some(text),
                (Ok(value), _, Some(held @ (None | Some(Json::Null)))) => {
                    draft.has_formula |=
                        matches!((role, &value), (Role::Values | Role::When, Json::Text(_)));
                    *held = Some(value);
                }
                (Ok(value), _, Some(Some(held))) if value != Json::Null && value != *held => {
                    fault(CellFault::Contradicted);
                }
                _ => {}
            }
        }
        let names = self
            .targets
            .iter()
            .position(|(target, _)| target.role == Role::Name);
        match names.map(|at| &mut draft.values[at]) {
            Some(Some(Json::Text(name))) => {
                match variant.map(|variant| {
                    Name::new(&format!("{name} ({})", variant.trim_matches(['(', ')'])))
                }) {
                    Some(Ok(full)) => *name = full.to_string(),
                    Some(Err(error)) => faults.push(RowFault::Variant(error)),
                    None => {}
                }
                draft.name = Some(name.clone());
            }
            // An item that has only an id keeps what name it had.
            Some(name) => *name = None,
            None => {}
        }
        if faults.is_empty() && draft.name.is_none() && draft.id.is_none() {
            faults.push(RowFault::NoName);
        }
        if let Some(fault) = &row.fault {
            faults = vec![RowFault::Misshapen(fault.clone())];
        }
        RowItem {
            fault: (!faults.is_empty()).then(|| row.refused(faults)),
            ..draft
        }
    }

    fn value(&mut self, row: &ImportedRow, column: usize, cell: &str) -> Result<Json, CellFault> {
        let is_amount = matches!(self.mapping.role(column), Role::Values | Role::Requires);
        if let Some(problem) = error_in(cell).filter(|_| !is_amount) {
            return Err(problem.into());
        }
        let short = |text: &str| match read_id(&text.into()) {
            Ok(text) => Ok(text.to_string()),
            Err(_) => Err(CellFault::LongWord(text.to_owned())),
        };
        Ok(match self.mapping.role(column) {
            Role::Values | Role::Requires => return self.amount(row, column, cell),
            Role::Name => Json::Text(Name::new(&one_line(cell))?.to_string()),
            Role::Description | Role::Why if cell.chars().count() > SENTENCE_LENGTH => {
                return Err(CellFault::LongSentence);
            }
            Role::Description | Role::Why => cell.into(),
            Role::When => checked_formula(cell.trim_start_matches('='))?,
            Role::Unique => match amount::mark(cell) {
                Some(false) => Json::Null,
                Some(true) => Json::Bool(true),
                _ if value::find_word(cell, &["0", "1", "yes", "no"]).is_some() => {
                    return Err(CellFault::NotUniqueness(cell.to_owned()));
                }
                _ => Json::Text(short(cell)?),
            },
            Role::Allows => match Json::parse_strict(cell) {
                Ok(list) if value::list(&list, read_id).is_ok() => list,
                _ => {
                    let types = cell
                        .split([',', ';'])
                        .filter(|item_type| !item_type.trim().is_empty());
                    Json::List(
                        types
                            .map(|item_type| short(item_type).map(Json::Text))
                            .collect::<Result<_, _>>()?,
                    )
                }
            },
            _ => {
                let word = short(cell)?;
                let spellings = self.places[column].and_then(|at| self.spellings[at].as_mut());
                let spelt =
                    spellings.map_or_else(|| word.clone(), |spellings| spellings.spell(&word));
                if spelt != word {
                    self.columns[column].count(None, &word, &spelt.as_str().into());
                }
                Json::Text(spelt)
            }
        })
    }

    fn amount(&mut self, row: &ImportedRow, column: usize, cell: &str) -> Result<Json, CellFault> {
        let delimiter = if self.table.is_comma_separated {
            b','
        } else {
            b';'
        };
        let number = |digits: &str| match self.mapping.decimal_mark {
            Some(mark) => number::parse(digits, mark).map(|number| Reading {
                number,
                is_inferred: false,
            }),
            None => {
                let beside = numbers(self.mapping, row).map(|(_, (digits, _))| digits);
                self.evidence.read(digits, beside, delimiter)
            }
        };
        let Amount { value, form, unit } = amount::read(cell, &number)?;
        let is_fixed = !matches!(
            form,
            CellForm::List | CellForm::Formula | CellForm::Dice | CellForm::Range
        );
        if !is_fixed && self.mapping.role(column) == Role::Requires {
            return Err(CellFault::UnfixedRequirement(cell.to_owned()));
        }
        let column = &mut self.columns[column];
        if (is_fixed && form != CellForm::Truth && value != Json::Number(0.0)) || !unit.is_empty() {
            column.check_unit(cell, unit)?;
        }
        column.count(Some(form), cell, &value);
        Ok(value)
    }
}

/// The row's cells that should hold numbers: each one's column, digits and unit.
fn numbers<'a>(
    mapping: &Mapping,
    row: &'a ImportedRow,
) -> impl Iterator<Item = (usize, (&'a str, &'a str))> {
    let columns = (0..mapping.targets.len()).filter(|at| mapping.role(*at).has_key());
    columns.filter_map(|at| Some((at, amount::split_unit(row.filled(at)?))))
}
