use std::sync::Arc;

use panoply_classic::limits::{MAX_PROBLEMS, too_many_problems};
use panoply_import::ClassicSheet;
use panoply_input::{Json, ReadError, nest};
use panoply_rules::Ruleset;

use super::{Kind, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BundleKind {
    Backup,
    Pack,
    Spreadsheet,
}

/// A record on its way into the library.
#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    pub record: Record,
    /// The id and time of last change that it had in the library that it was backed up from.
    pub origin: Option<(String, u64)>,
}

/// Many records from one file. The good ones can be taken without the bad.
#[derive(Clone, Debug, PartialEq)]
pub struct Bundle {
    pub kind: BundleKind,
    pub records: Vec<Incoming>,
    /// The files that a backup's records name.
    pub rulesets: Vec<Arc<Ruleset>>,
    /// What could not be read, and why.
    pub problems: Vec<String>,
    /// What was passed over on purpose.
    pub notes: Vec<String>,
}

impl Bundle {
    pub fn new(kind: BundleKind) -> Self {
        Self {
            kind,
            records: Vec::new(),
            rulesets: Vec::new(),
            problems: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Adds the entry `list[index]` as a record, or its faults as problems.
    pub(super) fn add(
        &mut self,
        list: &str,
        index: usize,
        entry: Result<Incoming, ReadError>,
    ) -> Result<(), ReadError> {
        let place = || format!("{list}[{index}]");
        match entry {
            Ok(incoming) => self.records.push(incoming),
            Err(ReadError::Invalid(problems)) => {
                let error = ReadError::Invalid(nest(&place(), problems));
                self.problems.push(error.to_string());
            }
            Err(error) => self.problems.push(format!("At {}: {error}", place())),
        }
        if self.problems.len() > MAX_PROBLEMS {
            let first = &self.problems[0];
            return Err(too_many_problems(first));
        }
        Ok(())
    }
}

pub fn read_bare(kind: Kind, json: &Json) -> Result<Incoming, ReadError> {
    let record = Record::read(kind, json)?;
    Ok(Incoming {
        record,
        origin: None,
    })
}

impl From<ClassicSheet> for Bundle {
    fn from(sheet: ClassicSheet) -> Self {
        let incoming = |item| Incoming {
            record: Record::Item(item),
            origin: None,
        };
        Self {
            kind: BundleKind::Spreadsheet,
            records: sheet.items().map(incoming).collect(),
            problems: sheet.problems,
            notes: sheet.notes,
            rulesets: Vec::new(),
        }
    }
}
