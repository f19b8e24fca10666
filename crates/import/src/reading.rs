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
    Mapping, Subject, Table,
    amount::{self, Amount, CellForm, PERCENT, checked_formula, either_mark},
    column::TableColumn,
    document::one_line,
    drafts::{Drafts, NamedValue, RowItem},
    export::{is_export, unguarded},
    fault::{CellFault, RowFault},
    headers::number_in,
    named::{self, NamedTargets},
    pairs::partner,
    question::other_amounts,
    spelling::Spellings,
    table::ImportedRow,
    target::{Role, Target},
};

const SENTENCE_LENGTH: usize = 2_000;

const MOST_PIECES: usize = 64;
const MOST_LEVELS: usize = 9_999;
const MOST_PICKS: usize = 1_000;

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
        let mut read = Self {
            targets: reader.targets,
            named: reader.named.found,
            drafts,
            columns: reader.columns,
            has_doubtful_marks: reader.has_doubtful_marks,
        };
        read.join_rows(table, mapping);
        read.add_variants(table);
        read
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
    /// For each column, those whose cells stand in for its empty ones.
    stand_ins: Vec<Vec<usize>>,
    /// For each column of amounts, that of their names.
    partners: Vec<Option<usize>>,
    named: NamedTargets,
    columns: Vec<TableColumn>,
    evidence: Evidence,
    has_doubtful_marks: bool,
}

impl<'a> Reader<'a> {
    fn new(table: &'a Table, mapping: &'a Mapping, document: &Json) -> Self {
        let mut targets = Vec::<(Target, usize)>::new();
        let mut places = Vec::new();
        for (column, target) in mapping.targets.iter().enumerate() {
            let is_field = !target.role.is_named_amount()
                && !matches!(
                    target.role,
                    Role::Ignored | Role::Id | Role::Variant | Role::Names | Role::Tier
                );
            if is_field && targets.iter().all(|(known, _)| known != target) {
                targets.push((target.clone(), column));
            }
            places.push(targets.iter().position(|(known, _)| known == target));
        }
        let ranges = other_amounts(table, mapping);
        let stand_ins = |column: usize| match ranges.iter().find(|ends| ends.contains(&column)) {
            Some(ends) => ends.clone(),
            None => table
                .translators(column)
                .into_iter()
                .map(|(at, _)| at)
                .collect(),
        };
        // A column that is not of numbers names its own amounts.
        let names = |column: usize| {
            let is_paired = mapping.role(column).is_named_amount() && table.is_numeric(column);
            is_paired
                .then(|| partner(table, &mapping.targets, column))
                .flatten()
        };
        let is_export = is_export(table.headers.iter().map(String::as_str));
        Self {
            stand_ins: (0..places.len()).map(stand_ins).collect(),
            partners: (0..places.len()).map(names).collect(),
            named: NamedTargets::new(document, &mapping.targets, is_export),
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
        for (column, Target { role, .. }) in self.mapping.targets.iter().enumerate() {
            let read = match role {
                _ if row.cell(column).is_none() => continue,
                Role::Ignored | Role::Names | Role::Tier => continue,
                Role::Amounts | Role::Demands => self.read_amounts(row, column, &mut draft),
                Role::Values if self.is_tiered() => self.read_tiers(row, column, &mut draft),
                Role::Description if self.mapping.subject == Subject::Sets => {
                    self.read_tiers(row, column, &mut draft)
                }
                _ => self.read_field(row, column, &mut draft),
            };
            if let Err(fault) = read {
                let header = self.table.headers[column].clone();
                faults.push(RowFault::Cell { header, fault });
            }
        }
        let names = self
            .targets
            .iter()
            .position(|(target, _)| target.role == Role::Name);
        match names.map(|at| &mut draft.values[at]) {
            Some(Some(Json::Text(name))) => draft.name = Some(name.clone()),
            // An item that has only an id keeps what name it had.
            Some(name) => *name = None,
            None => {}
        }
        if faults.is_empty() && draft.name.is_none() && draft.id.is_none() {
            faults.push(RowFault::NoName);
        }
        if draft.id.is_none() && draft.name.as_deref().is_some_and(is_summary) {
            faults.push(RowFault::Summary);
        }
        if self.mapping.subject == Subject::Sets
            && draft.amounts.iter().any(|amount| amount.tier == 0)
        {
            faults.push(RowFault::NoTier);
        }
        if let Some(fault) = &row.fault {
            faults = vec![RowFault::Misshapen(fault.clone())];
        }
        RowItem {
            fault: (!faults.is_empty()).then(|| row.refused(faults)),
            ..draft
        }
    }

    fn is_tiered(&self) -> bool {
        self.mapping.subject == Subject::Sets || self.mapping.has(Role::Tier)
    }

    /// The cell's entries by their places, with those of its stand-ins where it has none.
    fn entries<'b>(&self, row: &'b ImportedRow, column: usize) -> Vec<(usize, &'b str)> {
        let stand_ins = self.stand_ins[column]
            .iter()
            .flat_map(|other| row.entries(*other));
        let mut entries = Vec::from_iter(row.entries(column).chain(stand_ins));
        entries.sort_by_key(|(place, _)| *place);
        entries.dedup_by_key(|(place, _)| *place);
        entries
    }

    fn read_field(
        &mut self,
        row: &ImportedRow,
        column: usize,
        draft: &mut RowItem,
    ) -> Result<(), CellFault> {
        let role = self.mapping.role(column);
        let mut entries = Vec::from_iter(
            self.entries(row, column)
                .into_iter()
                .map(|(_, entry)| entry),
        );
        // "NA" and "-" can be names.
        if entries.is_empty() && matches!(role, Role::Name | Role::Id) {
            entries.extend(row.cell(column).filter(|cell| !cell.is_empty()));
        }
        if !role.is_list() {
            entries.dedup();
        }
        let value = match entries[..] {
            [] => Json::Null,
            [only] => self.value(row, column, unguarded(only))?,
            _ if role.is_list() => {
                let list = Json::List(entries.into_iter().map(Json::from).collect());
                self.value(row, column, &list.to_string())?
            }
            _ if role == Role::Description => self.value(row, column, &entries.join("\n"))?,
            _ => return Err(CellFault::Several),
        };
        match (
            value,
            role,
            self.places[column].map(|at| &mut draft.values[at]),
        ) {
            (Json::Text(id), Role::Id, _) => draft.id = Some(id),
            (Json::Text(text), Role::Variant, _) => draft.variant = Some(text),
            (value, _, Some(held @ (None | Some(Json::Null)))) => {
                let may_be_formula = role.has_key() || role == Role::When;
                draft.has_formula |= may_be_formula && matches!(value, Json::Text(_));
                *held = Some(value);
            }
            (value, _, Some(Some(held))) if value != Json::Null && value != *held => {
                return Err(CellFault::Contradicted);
            }
            _ => {}
        }
        Ok(())
    }

    /// The tier of a cell's entry: as the column of tiers says, or its header. 0 where there is none.
    fn tier(&self, row: &ImportedRow, column: usize, place: usize) -> Result<usize, CellFault> {
        let is_set = self.mapping.subject == Subject::Sets;
        let given = self.mapping.columns(Role::Tier).find_map(|tiers| {
            let is_listed = self.table.lists.contains_key(&tiers);
            row.entries(tiers)
                .find(|(at, _)| !is_listed || *at == place)
        });
        let most = if is_set { MOST_PIECES } else { MOST_LEVELS };
        match given {
            Some((_, cell)) => number_in(cell)
                .filter(|tier| (1..=most).contains(tier))
                .ok_or_else(|| not_whole(cell, 1, most)),
            None => {
                let in_header = number_in(&self.table.headers[column]);
                Ok(in_header
                    .filter(|tier| is_set && *tier <= most)
                    .unwrap_or(0))
            }
        }
    }

    fn read_tiers(
        &mut self,
        row: &ImportedRow,
        column: usize,
        draft: &mut RowItem,
    ) -> Result<(), CellFault> {
        for (place, entry) in self.entries(row, column) {
            let amount = NamedValue {
                target: self.mapping.targets[column].clone(),
                value: self.value(row, column, unguarded(entry))?,
                tier: self.tier(row, column, place)?,
            };
            // What stands beside a tier's list is repeated in each of its entries.
            let is_untiered_text = amount.target.role == Role::Description && amount.tier == 0;
            if is_untiered_text {
                self.columns[column].count_unnamed(entry);
            } else if !draft.amounts.contains(&amount) {
                draft.amounts.push(amount);
            }
        }
        Ok(())
    }

    fn read_amounts(
        &mut self,
        row: &ImportedRow,
        column: usize,
        draft: &mut RowItem,
    ) -> Result<(), CellFault> {
        let entries = self.entries(row, column);
        let Some(names) = self.partners[column] else {
            for (place, entry) in entries {
                for (name, amount) in named::parts(entry) {
                    self.add_amount(row, (column, place), name.as_deref(), &amount, draft)?;
                }
            }
            return Ok(());
        };
        let names = self.entries(row, names);
        for (place, name) in &names {
            if entries.binary_search_by_key(place, |(at, _)| *at).is_err() {
                self.columns[column].count_unnamed(name);
            }
        }
        for (place, amount) in entries {
            let name = names.binary_search_by_key(&place, |(at, _)| *at).ok();
            // Unused pairs are often filled with 0.
            if name.is_some() || amount != "0" {
                self.add_amount(
                    row,
                    (column, place),
                    name.map(|at| names[at].1),
                    amount,
                    draft,
                )?;
            }
        }
        Ok(())
    }

    fn add_amount(
        &mut self,
        row: &ImportedRow,
        (column, place): (usize, usize),
        name: Option<&str>,
        cell: &str,
        draft: &mut RowItem,
    ) -> Result<(), CellFault> {
        let Some(name) = name else {
            self.columns[column].count_unnamed(cell);
            return Ok(());
        };
        let Amount { value, form, unit } = self.read_amount(row, column, cell)?;
        self.columns[column].count(Some(form), cell, &value);
        let tier = self.tier(row, column, place)?;
        let named = match unit == PERCENT && !name.contains(PERCENT) {
            true => self
                .named
                .get(&self.mapping.targets[column], &format!("{name} {PERCENT}")),
            false => self.named.get(&self.mapping.targets[column], name),
        };
        named.uses += 1;
        named.column.count(Some(form), cell, &value);
        draft.has_formula |= form == CellForm::Formula;
        let target = named.target.clone();
        draft.add_amount(NamedValue {
            target,
            value,
            tier,
        })
    }

    fn value(&mut self, row: &ImportedRow, column: usize, cell: &str) -> Result<Json, CellFault> {
        let is_amount = self.mapping.role(column).has_key();
        if let Some(problem) = error_in(cell).filter(|_| !is_amount) {
            return Err(problem.into());
        }
        let short = |text: &str| match read_id(&text.into()) {
            Ok(text) => Ok(text.to_string()),
            Err(_) => Err(CellFault::LongWord(text.to_owned())),
        };
        Ok(match self.mapping.role(column) {
            Role::Values | Role::Own | Role::Requires => return self.amount(row, column, cell),
            Role::Name => Json::Text(Name::new(&one_line(cell))?.to_string()),
            Role::Description | Role::Why if cell.chars().count() > SENTENCE_LENGTH => {
                return Err(CellFault::LongSentence);
            }
            Role::Description if self.table.is_comma_separated && cell.starts_with("[\"") => {
                let lines = Json::parse_strict(cell).ok();
                let lines = lines.and_then(|lines| {
                    value::list(&lines, |line| value::text(line).map(str::to_owned)).ok()
                });
                lines.map_or(cell.into(), |lines| Json::Text(lines.join("\n")))
            }
            Role::Description | Role::Why => cell.into(),
            role @ (Role::Times | Role::Cost) => {
                let least = usize::from(role == Role::Times);
                let whole = cell
                    .parse()
                    .ok()
                    .filter(|whole| (least..=MOST_PICKS).contains(whole));
                Json::Number(whole.ok_or_else(|| not_whole(cell, least, MOST_PICKS))? as f64)
            }
            // An address too long to be an id must not cost its row.
            Role::Picture => short(cell).map_or(Json::Null, Json::Text),
            Role::When => checked_formula(cell.trim_start_matches('='))?,
            Role::Unique => match amount::mark(cell) {
                Some(false) => Json::Null,
                Some(true) => Json::Bool(true),
                _ if value::find_word(cell, &["0", "1", "yes", "no"]).is_some() => {
                    return Err(CellFault::NotUniqueness(cell.to_owned()));
                }
                _ => Json::Text(short(cell)?),
            },
            role if role.is_list() => {
                let listed = Json::parse_strict(cell).ok();
                let words = match listed.and_then(|list| value::list(&list, read_id).ok()) {
                    Some(words) => words.iter().map(ToString::to_string).collect(),
                    None => {
                        let words = cell
                            .split([',', ';', '|'])
                            .filter(|word| !word.trim().is_empty());
                        words.map(short).collect::<Result<Vec<_>, _>>()?
                    }
                };
                Json::List(words.iter().map(|word| self.spelt(column, word)).collect())
            }
            _ => self.spelt(column, &short(cell)?),
        })
    }

    fn spelt(&mut self, column: usize, word: &str) -> Json {
        let spellings = self.places[column].and_then(|at| self.spellings[at].as_mut());
        let spelt = spellings.map_or_else(|| word.to_owned(), |spellings| spellings.spell(word));
        if spelt != word {
            self.columns[column].count(None, word, &spelt.as_str().into());
        }
        Json::Text(spelt)
    }

    fn read_amount<'b>(
        &self,
        row: &ImportedRow,
        column: usize,
        cell: &'b str,
    ) -> Result<Amount<'b>, CellFault> {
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
        let amount = amount::read(cell, &number)?;
        let is_required = matches!(self.mapping.role(column), Role::Requires | Role::Demands);
        match is_required && !amount.form.is_fixed() {
            true => Err(CellFault::UnfixedRequirement(cell.to_owned())),
            false => Ok(amount),
        }
    }

    fn amount(&mut self, row: &ImportedRow, column: usize, cell: &str) -> Result<Json, CellFault> {
        let Amount { value, form, unit } = self.read_amount(row, column, cell)?;
        let column = &mut self.columns[column];
        if (form.is_fixed() && form != CellForm::Truth && value != Json::Number(0.0))
            || !unit.is_empty()
        {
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
    let is_numeric = |role: Role| role.has_key() || role.is_named_amount();
    let columns = (0..mapping.targets.len()).filter(move |at| is_numeric(mapping.role(*at)));
    columns.flat_map(|at| {
        row.entries(at)
            .map(move |(_, entry)| (at, amount::split_unit(entry)))
    })
}

fn not_whole(cell: &str, least: usize, most: usize) -> CellFault {
    let cell = cell.to_owned();
    CellFault::NotWhole { cell, least, most }
}

/// Whether it is what a spreadsheet calls the row at its foot.
fn is_summary(name: &str) -> bool {
    let words = ["total", "totals", "subtotal", "grand total", "average"];
    let name = name.trim_end_matches(':');
    words.iter().any(|word| word.eq_ignore_ascii_case(name))
}
