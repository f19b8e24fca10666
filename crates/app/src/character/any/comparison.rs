//! Builds of one ruleset's game side by side. Each has the numbers of its own edition.

use panoply_classic::planner::{Cell, ComparisonRow};

use super::RulesetCharacter;
use crate::{character::BuildReader, format::Record, session::RulesetCache};

/// `None` until the ruleset of each has been read.
pub fn compare(builds: &[&Record], cache: &RulesetCache) -> Option<Vec<ComparisonRow>> {
    let planned = |build: &&Record| match build {
        Record::Plan(build) => Some(RulesetCharacter::of(build, cache.get(&build.edition)?)),
        _ => None,
    };
    let all = builds.iter().map(planned).collect::<Option<Vec<_>>>()?;
    let first = all.first()?;
    let mut rows: Vec<ComparisonRow> = first.shown().map(|stat| stat_row(&all, stat)).collect();
    let lines = |planned: &RulesetCharacter| {
        [
            vec![("Hero".to_owned(), planned.subtitle())],
            planned.decisions(),
            planned.gear_lines(),
        ]
        .concat()
    };
    let lines: Vec<_> = all.iter().map(lines).collect();
    for (label, own) in &lines[0] {
        let cell = |lines: &Vec<(String, String)>| {
            let text = lines
                .iter()
                .find(|(each, _)| each == label)
                .map(|line| line.1.clone())
                .unwrap_or_default();
            Cell {
                difference: (text != *own).then(|| "differs".to_owned()),
                text,
                is_best: false,
                is_lower_better: false,
            }
        };
        rows.push((label.clone(), lines.iter().map(cell).collect()));
    }
    Some(rows)
}

fn stat_row(all: &[RulesetCharacter], stat: usize) -> ComparisonRow {
    let stat = &all[0].ruleset.stats[stat];
    let values: Vec<f64> = all
        .iter()
        .map(|planned| {
            planned
                .ruleset
                .stat(&stat.id)
                .map_or(f64::NAN, |at| planned.now.stats[at])
        })
        .collect();
    let cell = |value: &f64| {
        let leads = || values.iter().map(|other| stat.advantage(*other, *value));
        Cell {
            text: stat.show(*value),
            difference: stat.change(values[0], *value).map(|(_, gain)| gain.text),
            is_best: leads().any(|lead| lead > 0.0) && !leads().any(|lead| lead < 0.0),
            is_lower_better: stat.is_lower_better,
        }
    };
    (stat.name.to_string(), values.iter().map(cell).collect())
}
