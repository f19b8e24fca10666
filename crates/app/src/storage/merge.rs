//! Works out what a backup, pack or spreadsheet would do to the library.

use std::sync::Arc;

use panoply_classic::content;
use panoply_input::words::{Keyword, Name};
use panoply_rules::Ruleset;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Entry, Key, Library, Version, Write};
use crate::format::{Bundle, BundleKind, Incoming, Kind, Record};

/// How an incoming record stands to the library.
#[derive(Clone, Debug, PartialEq)]
pub enum ArrivalStatus {
    New,
    /// The library, or the catalogue, has an equal record.
    Same,
    /// It equals an earlier one of the same file.
    Repeated,
    /// The library has another version: by id for a backup, else by name.
    Changed {
        key: Key,
        /// Its name if both are kept; `None` when such a copy is here already.
        copy: Option<Name>,
    },
}

/// What to do with each changed record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnChange {
    Replace,
    KeepBoth,
    Skip,
}

impl OnChange {
    /// A sheet or a pack is its author's latest word, where a backup is likely the older version.
    pub fn usual_for(kind: BundleKind) -> Self {
        if kind == BundleKind::Backup {
            Self::KeepBoth
        } else {
            Self::Replace
        }
    }
}

pub struct Arrival {
    /// Numbered, if its name is in use twice.
    pub record: Record,
    pub status: ArrivalStatus,
    origin: Option<(String, u64)>,
}

impl Arrival {
    pub fn is_taken(&self, on_change: OnChange) -> bool {
        match (&self.status, on_change) {
            (ArrivalStatus::New, _) | (ArrivalStatus::Changed { .. }, OnChange::Replace) => true,
            (ArrivalStatus::Changed { copy, .. }, OnChange::KeepBoth) => copy.is_some(),
            _ => false,
        }
    }
}

pub struct MergePreview {
    pub arrivals: Vec<Arrival>,
    /// One for each name that is in use twice.
    pub warnings: Vec<String>,
    /// The rulesets' files that came with the records.
    pub files: Vec<Arc<Ruleset>>,
}

/// A kind and a name, whatever its letter case.
type Label = (Kind, String);

fn label(record: &Record) -> Label {
    (record.kind(), record.name().folded())
}

/// Pairs incoming records with the library's, each of which is the twin of one at most.
struct Matcher<'a> {
    library: &'a Library,
    by_content: FxHashMap<&'a Record, Vec<&'a Entry>>,
    by_label: FxHashMap<Label, Vec<&'a Entry>>,
    claimed: FxHashSet<&'a Key>,
    /// The names that the incoming records have, or have been given, with how many bear each.
    in_use: FxHashMap<Label, usize>,
    warnings: Vec<String>,
}

impl Library {
    pub fn preview(&mut self, bundle: &Bundle) -> MergePreview {
        let is_held = |kind: &Kind| {
            bundle
                .records
                .iter()
                .any(|incoming| incoming.record.kind() == *kind)
        };
        let mut kinds: Vec<Kind> = Kind::ALL.iter().copied().filter(is_held).collect();
        kinds.extend(kinds.contains(&Kind::Run).then_some(Kind::Score));
        self.load(&kinds);
        Matcher::new(self, &kinds).preview(bundle)
    }

    /// The writes that take what the preview showed.
    pub fn merge(&mut self, preview: &MergePreview, on_change: OnChange) -> Vec<Write> {
        let now = self.now();
        let mut restored = FxHashSet::default();
        let write = |Arrival {
                         record,
                         status,
                         origin,
                     }: &Arrival| {
            let kind = record.kind();
            let updated = origin.as_ref().map_or(now, |(_, time)| *time);
            let (key, record) = match status {
                ArrivalStatus::Changed {
                    copy: Some(name), ..
                } if on_change == OnChange::KeepBoth => (None, record.renamed(name.clone())),
                ArrivalStatus::Changed { key, .. } => (Some(key.clone()), record.clone()),
                _ => {
                    let own = origin.as_ref().map(|(id, _)| Key::new(kind, id));
                    let is_free =
                        |key: &Key| self.get(key).is_none() && restored.insert(key.clone());
                    (own.filter(is_free), record.clone())
                }
            };
            (
                key.unwrap_or_else(|| self.new_key(kind)),
                Some(Version { record, updated }),
            )
        };
        preview
            .arrivals
            .iter()
            .filter(|arrival| arrival.is_taken(on_change))
            .map(write)
            .collect()
    }

    /// Whether a run has since been played on or ended, so that its old position is of no use.
    fn has_gone_past(&self, id: &str, updated: u64) -> bool {
        self.get(&Key::new(Kind::Score, id)).is_some()
            || self
                .get(&Key::new(Kind::Run, id))
                .is_some_and(|run| run.updated() >= updated)
    }
}

impl<'a> Matcher<'a> {
    fn new(library: &'a Library, kinds: &[Kind]) -> Self {
        let (by_content, by_label, claimed, in_use, warnings) = Default::default();
        let mut matcher = Self {
            library,
            by_content,
            by_label,
            claimed,
            in_use,
            warnings,
        };
        for entry in kinds.iter().flat_map(|kind| library.of_kind(*kind)) {
            matcher
                .by_content
                .entry(entry.record())
                .or_default()
                .push(entry);
            matcher
                .by_label
                .entry(label(entry.record()))
                .or_default()
                .push(entry);
        }
        matcher
    }

    /// The surer ways of matching go first, so that a guess by name takes no other's twin.
    fn preview(mut self, bundle: &Bundle) -> MergePreview {
        let records = &bundle.records;
        let by_id: Vec<_> = records
            .iter()
            .map(|incoming| self.match_by_id(incoming))
            .collect();
        let built_in: Vec<_> = content::catalogue()
            .iter()
            .cloned()
            .map(Record::Item)
            .collect();
        let mut met: FxHashMap<&Record, ArrivalStatus> = built_in
            .iter()
            .map(|record| (record, ArrivalStatus::Same))
            .collect();
        let mut statuses = Vec::new();
        for (Incoming { record, origin }, status) in records.iter().zip(by_id) {
            statuses.push(status.or_else(|| match origin {
                // A backup is restored as it is, twins and all.
                Some(_) => Some(if self.claim_equal(record) {
                    ArrivalStatus::Same
                } else {
                    ArrivalStatus::New
                }),
                None => met.insert(record, ArrivalStatus::Repeated).or_else(|| {
                    self.claim_equal(record).then(|| {
                        self.in_use.insert(label(record), 1);
                        ArrivalStatus::Same
                    })
                }),
            }));
        }
        let built_in: FxHashSet<Label> = built_in.iter().map(label).collect();
        let arrive = |(Incoming { record, origin }, status): (&Incoming, Option<ArrivalStatus>)| {
            let (record, status) = match status {
                Some(status) => (record.clone(), status),
                None => self.match_by_name(record, &built_in),
            };
            Arrival {
                record,
                status,
                origin: origin.clone(),
            }
        };
        MergePreview {
            arrivals: records.iter().zip(statuses).map(arrive).collect(),
            warnings: self.warnings,
            files: bundle.rulesets.clone(),
        }
    }

    fn match_by_id(&mut self, Incoming { record, origin }: &Incoming) -> Option<ArrivalStatus> {
        let (id, updated) = origin.as_ref()?;
        if record.kind() == Kind::Run && self.library.has_gone_past(id, *updated) {
            return Some(ArrivalStatus::Same);
        }
        let own = self.library.get(&Key::new(record.kind(), id))?;
        self.claimed
            .insert(&own.key)
            .then(|| self.compare(record, own))
    }

    fn claim_equal(&mut self, record: &Record) -> bool {
        let equals = self.by_content.get_mut(record);
        equals
            .and_then(|equals| claim(equals, &mut self.claimed))
            .is_some()
    }

    /// The second of a name becomes "Dawn (2)", and so finds the same twin each time.
    fn match_by_name(
        &mut self,
        record: &Record,
        built_in: &FxHashSet<Label>,
    ) -> (Record, ArrivalStatus) {
        let mut named = record.clone();
        let mut wanted = label(record);
        let is_built_in = built_in.contains(&wanted);
        loop {
            let own = self
                .by_label
                .get_mut(&wanted)
                .and_then(|namesakes| claim(namesakes, &mut self.claimed));
            let uses = self.in_use.entry(wanted).or_default();
            if own.is_some() || *uses == 0 {
                *uses += usize::from(*uses == 0);
                let status = own.map_or(ArrivalStatus::New, |own| self.compare(&named, own));
                if is_built_in && status == ArrivalStatus::New {
                    let name = record.name();
                    self.warnings
                        .push(format!("“{name}” is also a built-in item. Both stay."));
                }
                return (named, status);
            }
            let uses = self.in_use.entry(label(record)).or_default();
            *uses += 1;
            named = record.renamed(record.name().with_note(&uses.to_string()));
            if *uses == 2 {
                self.warnings.push(format!(
                    "“{}” is used more than once. The later ones are numbered, from “{}”.",
                    record.name(),
                    named.name(),
                ));
            }
            wanted = label(&named);
        }
    }

    fn compare(&mut self, record: &Record, own: &Entry) -> ArrivalStatus {
        if record == own.record() {
            return ArrivalStatus::Same;
        }
        let is_here = |name: &Name| self.by_content.contains_key(&record.renamed(name.clone()));
        let name = record.name().free_copy("imported", |name| {
            let label = (record.kind(), name.folded());
            is_here(name)
                || !(self.by_label.contains_key(&label) || self.in_use.contains_key(&label))
        });
        let copy = (!is_here(&name)).then_some(name);
        self.in_use.extend(
            copy.as_ref()
                .map(|name| ((record.kind(), name.folded()), 1)),
        );
        ArrivalStatus::Changed {
            key: own.key.clone(),
            copy,
        }
    }
}

/// Takes one of the candidates that nothing has claimed yet.
fn claim<'a>(
    candidates: &mut Vec<&'a Entry>,
    claimed: &mut FxHashSet<&'a Key>,
) -> Option<&'a Entry> {
    std::iter::from_fn(|| candidates.pop()).find(|entry| claimed.insert(&entry.key))
}
