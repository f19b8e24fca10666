//! How one column's cells were written, and the notes that tell the user how they were read.

use panoply_input::{Json, number::show, value::quote, words::count};

use crate::{
    amount::{CellForm, PERCENT},
    fault::CellFault,
    headers,
};

#[derive(Default)]
pub struct TableColumn {
    header_unit: String,
    /// The unit of most cells, by a running majority vote, and its lead.
    majority: (String, usize),
    has_percents: bool,
    has_bare_numbers: bool,
    /// Each form, with the note on its first cell and its count. `None` is another spelling.
    forms: Vec<(Option<CellForm>, String, usize)>,
    /// The most that a number has.
    pub decimals: usize,
    /// The greatest number, and the most levels that a list has.
    pub highest: f64,
    pub levels: usize,
    /// The first entry that is no amount with a name, and how many there are.
    unnamed: (String, usize),
}

impl TableColumn {
    pub fn new(header: &str) -> Self {
        Self {
            header_unit: headers::split_unit(header).1.to_owned(),
            ..Self::default()
        }
    }

    pub fn vote(&mut self, unit: &str) {
        let unit = if unit == PERCENT { "" } else { unit };
        match &mut self.majority {
            (leader, lead) if leader.eq_ignore_ascii_case(unit) => *lead += 1,
            (leader, lead @ 0) => {
                *leader = unit.to_owned();
                *lead = 1;
            }
            (_, lead) => *lead -= 1,
        }
    }

    /// What to show after the column's numbers.
    pub fn unit(&self) -> &str {
        match self.majority.0.as_str() {
            _ if !self.header_unit.is_empty() => &self.header_unit,
            "" if self.has_percents && !self.has_bare_numbers => PERCENT,
            unit => unit,
        }
    }

    /// "5 sp" among gold pieces is not 5, nor is "1.2k" 1.2. Percentages may stand among bare
    /// numbers, with a note.
    pub fn check_unit(&mut self, cell: &str, unit: &str) -> Result<(), CellFault> {
        let usual = if self.header_unit.is_empty() {
            &self.majority.0
        } else {
            &self.header_unit
        };
        match unit {
            "" if !self.header_unit.is_empty() => {}
            "" if usual.is_empty() => self.has_bare_numbers = true,
            PERCENT if usual.is_empty() => self.has_percents = true,
            _ if unit.eq_ignore_ascii_case(usual) => {}
            _ => {
                return Err(CellFault::OtherUnit {
                    cell: cell.to_owned(),
                    usual: usual.clone(),
                });
            }
        }
        Ok(())
    }

    pub fn count(&mut self, form: Option<CellForm>, cell: &str, value: &Json) {
        match value {
            Json::Number(number) => {
                self.highest = self.highest.max(*number);
                if number.fract() != 0.0 {
                    let decimals = show(*number)
                        .split_once('.')
                        .map_or(0, |parts| parts.1.len());
                    self.decimals = self.decimals.max(decimals);
                }
            }
            Json::List(entries) => self.levels = self.levels.max(entries.len()),
            _ => {}
        }
        match self.forms.iter_mut().find(|(known, ..)| *known == form) {
            _ if form == Some(CellForm::Plain) => {}
            Some((.., cells)) => *cells += 1,
            None => self.forms.push((form, explain(form, cell, value), 1)),
        }
    }

    pub fn count_unnamed(&mut self, entry: &str) {
        if self.unnamed.1 == 0 {
            self.unnamed.0 = quote(entry);
        }
        self.unnamed.1 += 1;
    }

    pub fn has(&self, form: CellForm) -> bool {
        self.forms.iter().any(|(known, ..)| *known == Some(form))
    }

    pub fn notes(&self) -> Vec<String> {
        let note =
            |(_, note, cells): &(_, String, usize)| format!("{note} ({}).", count(*cells, "cell"));
        let mixed =
            "Some cells have a % sign and some have none. 15% counts as 15, and 0.15 as 0.15.";
        let mixed = (self.has_percents && self.has_bare_numbers).then(|| mixed.to_owned());
        let (example, entries) = &self.unnamed;
        let unnamed = (*entries > 0).then(|| {
            let entries = count(*entries, "entry");
            format!("What is not a name with an amount is left out, such as {example} ({entries}).")
        });
        self.forms
            .iter()
            .map(note)
            .chain(mixed)
            .chain(unnamed)
            .collect()
    }
}

fn explain(form: Option<CellForm>, cell: &str, value: &Json) -> String {
    let cell = quote(cell);
    match form {
        Some(CellForm::Bracketed) => format!("What is in brackets is left out: {cell} is {value}"),
        Some(CellForm::Dice) => format!("Dice count as their mean: {cell} is {value}"),
        Some(CellForm::Range) => format!("A range counts as its middle: {cell} is {value}"),
        Some(CellForm::Truth) => format!("True is 1 and false is 0: {cell} is {value}"),
        Some(CellForm::Inferred) => format!("Going by the other numbers, {cell} is {value}"),
        Some(CellForm::List) => format!("{cell} is a list by level"),
        Some(CellForm::Formula) => format!("{cell} is a formula"),
        _ => format!("{cell} is read as {value}"),
    }
}
