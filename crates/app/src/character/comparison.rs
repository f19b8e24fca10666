//! Builds of one game side by side. Each has the numbers of its own edition.

use panoply_rules::Stat;

use super::View;
use crate::{format::Record, session::RulesAtHand};

#[derive(Clone, Debug, PartialEq)]
pub struct ComparisonCell {
    pub text: String,
    /// How it differs from the first build's: "+12", or "differs" where there is no number.
    pub difference: Option<String>,
    /// The best in a row whose numbers are not all equal.
    pub is_best: bool,
    pub is_lower_better: bool,
}

/// A label and a cell for each build.
pub type ComparisonRow = (String, Vec<ComparisonCell>);

/// `None` for no builds, and until the ruleset of each has been read.
pub fn compare(builds: &[&Record], rules: &RulesAtHand) -> Option<Vec<ComparisonRow>> {
    let views = builds.iter().map(|build| View::of(build, rules));
    let views: Vec<View> = views.collect::<Option<_>>()?;
    let first = views.first()?;
    let ruleset = &first.ruleset;
    let unshown = first.style.compared_stat().and_then(|id| ruleset.stat(id));
    let stats = first.shown().chain(unshown).map(|at| &ruleset.stats[at]);
    let mut rows: Vec<ComparisonRow> = stats.map(|stat| stat_row(&views, stat)).collect();
    if ruleset.levels.is_some() {
        let level = Stat {
            name: "Level".into(),
            ..Stat::default()
        };
        let levels = views.iter().map(|view| view.loadout.level.into());
        rows.push(number_row(&level, levels.collect()));
    }
    rows.extend(word_rows(&views));
    Some(rows)
}

fn stat_row(views: &[View], stat: &Stat) -> ComparisonRow {
    let value = |view: &View| {
        let at = view.ruleset.stat(&stat.id);
        at.map_or(f64::NAN, |at| view.now.stats[at])
    };
    number_row(stat, views.iter().map(value).collect())
}

fn number_row(stat: &Stat, values: Vec<f64>) -> ComparisonRow {
    let cell = |value: &f64| {
        let leads = || values.iter().map(|other| stat.advantage(*other, *value));
        ComparisonCell {
            text: stat.show(*value),
            difference: stat.change(values[0], *value).map(|(_, gain)| gain.text),
            is_best: leads().any(|lead| lead > 0.0) && !leads().any(|lead| lead < 0.0),
            is_lower_better: stat.is_lower_better,
        }
    };
    (stat.name.to_string(), values.iter().map(cell).collect())
}

/// The class, the inputs, the choices and the gear.
fn word_rows(views: &[View]) -> Vec<ComparisonRow> {
    let lines_of = |view: &View| {
        let class = view.loadout.class.iter();
        let class = class.map(|class| ("Class".to_owned(), class.name.to_string()));
        [class.collect(), view.decisions(), view.gear_lines()].concat()
    };
    let columns: Vec<_> = views.iter().map(lines_of).collect();
    let row = |(label, first): &(String, String)| {
        let cell = |lines: &Vec<(String, String)>| {
            let line = lines.iter().find(|(each, _)| each == label);
            let text = line.map(|(_, text)| text.clone()).unwrap_or_default();
            ComparisonCell {
                difference: (text != *first).then(|| "differs".to_owned()),
                text,
                is_best: false,
                is_lower_better: false,
            }
        };
        (label.clone(), columns.iter().map(cell).collect())
    };
    columns[0].iter().map(row).collect()
}
