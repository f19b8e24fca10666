//! One stat across two of class, preset, level and a choice's options.

use serde::{Deserialize, Serialize};

use super::{Asking, Job, Study, outliers, spread_levels};
use crate::{
    format::spreadsheet::name_cell,
    input::number::show,
    optimizer::Optimized,
    ruleset::{Loadout, Stat},
};

const MOST_LEVELS: u16 = 20;
const MOST_CELLS: usize = 5_000;
/// Each of these is a search.
const MOST_SEARCHED_CELLS: usize = 600;

/// In the order in which they are set: a preset is a whole build, which the others then change.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Dimension {
    Preset,
    Class,
    Level,
    /// By its id.
    Choice(String),
}

/// Whatever a game lacks of this is replaced by its first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BalanceSetup {
    pub stat: String,
    pub sides: [Option<Dimension>; 2],
    pub in_best_gear: bool,
}

pub struct BalanceTable {
    pub stat: Stat,
    /// Of the rows, and of the columns.
    pub titles: [String; 2],
    pub labels: [Vec<String>; 2],
    /// Whether each is meant to rise along its length.
    pub(super) is_level: [bool; 2],
    /// Row by row. NaN for no value.
    pub values: Vec<f64>,
    loadouts: Vec<Loadout>,
}

impl Study {
    /// Those of which the game has more than one, each with its name.
    pub fn dimensions(&self) -> Vec<(Dimension, String)> {
        let fixed = [
            (Dimension::Class, "Class"),
            (Dimension::Preset, "Preset"),
            (Dimension::Level, "Level"),
        ];
        let choices =
            self.ruleset.choices.iter().map(|it| (Dimension::Choice(it.id.to_string()), &*it.name));
        let all = fixed.into_iter().chain(choices).filter(|(it, _)| self.labels(it).len() > 1);
        all.map(|(it, name)| (it, name.to_owned())).collect()
    }

    /// The positions among [`Self::dimensions`] of the rows' and the columns', if there are two.
    pub fn sides(&self, setup: &BalanceSetup) -> Option<[usize; 2]> {
        let all = self.dimensions();
        let find =
            |side: usize| all.iter().position(|(it, _)| Some(it) == setup.sides[side].as_ref());
        let rows = find(0).unwrap_or(0);
        let columns = find(1).filter(|at| *at != rows).or((0..all.len()).rfind(|at| *at != rows))?;
        Some([rows, columns])
    }

    /// In the gear that each cell's build has.
    pub fn balance(&self, setup: &BalanceSetup) -> Result<BalanceTable, String> {
        let lacks =
            "A table needs two of classes, presets, levels and choices, and this game has fewer.";
        let (all, stats) = (self.dimensions(), self.stats());
        let [(rows, row_title), (columns, column_title)] =
            self.sides(setup).ok_or(lacks)?.map(|at| all[at].clone());
        let stat = stats.iter().find(|it| *it.id == setup.stat).or(stats.first()).ok_or(lacks)?;
        let (stat, labels) = (self.measure(&stat.id)?, [self.labels(&rows), self.labels(&columns)]);
        let (cells, width) = (labels[0].len() * labels[1].len(), labels[1].len());
        let most = if setup.in_best_gear { MOST_SEARCHED_CELLS } else { MOST_CELLS };
        if cells > most {
            return Err(format!("That table would have {cells} cells, and the most is {most}."));
        }
        let loadout = |cell: usize| {
            let mut steps = [(&rows, cell / width), (&columns, cell % width)];
            if columns < rows {
                steps.reverse();
            }
            self.fitted(
                steps
                    .into_iter()
                    .fold(self.loadout.clone(), |it, (side, at)| self.set(it, side, at)),
            )
        };
        let loadouts: Vec<Loadout> = (0..cells).map(loadout).collect();
        Ok(BalanceTable {
            values: loadouts
                .iter()
                .map(|it| self.ruleset.calculate(it).of(&stat.formula))
                .collect(),
            titles: [row_title, column_title],
            is_level: [&rows, &columns].map(|it| *it == Dimension::Level),
            stat,
            labels,
            loadouts,
        })
    }

    /// A search for each cell, with the pool and exclusions of `asking`.
    pub fn balance_jobs(&self, table: &BalanceTable, asking: &Asking) -> Vec<Job> {
        let job = |loadout| {
            let (plan, mut query) = asking.job_for(self, loadout);
            (query.maximize, query.locked, query.vary) =
                (table.stat.as_most(), Vec::new(), Vec::new());
            (plan, query)
        };
        table.loadouts.iter().map(job).collect()
    }

    fn labels(&self, dimension: &Dimension) -> Vec<String> {
        match dimension {
            Dimension::Preset => {
                self.ruleset.presets.iter().map(|(name, _)| name.to_string()).collect()
            }
            Dimension::Class => self.ruleset.classes.iter().map(|it| it.name.to_string()).collect(),
            Dimension::Level => {
                self.levels().iter().map(|level| format!("Level {level}")).collect()
            }
            Dimension::Choice(id) => {
                let choices = self.ruleset.choices.iter().filter(|it| *it.id == **id);
                choices.flat_map(|it| &it.options).map(|it| it.name.to_string()).collect()
            }
        }
    }

    fn levels(&self) -> Vec<u16> {
        spread_levels(self.ruleset.levels.unwrap_or(1), MOST_LEVELS)
    }

    fn set(&self, mut it: Loadout, dimension: &Dimension, at: usize) -> Loadout {
        match dimension {
            Dimension::Preset => it = self.ruleset.resolve(&self.ruleset.presets[at].1).0,
            Dimension::Class => it.class = Some(self.ruleset.classes[at].clone()),
            Dimension::Level => it.level = self.levels()[at],
            Dimension::Choice(id) => {
                if let Some(choice) = self.ruleset.names.choices.get(id) {
                    it.picks[choice] = vec![self.ruleset.choices[choice].options[at].clone()];
                }
            }
        }
        it
    }
}

impl BalanceTable {
    /// The cells' values in best gear, from the answers to [`Study::balance_jobs`].
    pub fn searched(&self, answers: &[Optimized]) -> Vec<f64> {
        let best =
            |it: &Optimized| it.results.first().map_or(f64::NAN, |it| self.stat.merit(it.value));
        answers.iter().map(best).collect()
    }

    /// For each value, its rank from 0, the worst, to 1.
    pub fn ranks(&self, values: &[f64]) -> Vec<f64> {
        let sorted = outliers::sorted(values.iter().map(|it| self.stat.merit(*it)));
        let rank = |value: &f64| {
            let merit = self.stat.merit(*value);
            let ends = sorted.partition_point(|it| *it < merit)
                + sorted.partition_point(|it| *it <= merit);
            if value.is_nan() { 0.5 } else { ends as f64 / 2.0 / sorted.len() as f64 }
        };
        values.iter().map(rank).collect()
    }

    /// With unrounded numbers, and an empty cell for no value.
    pub fn csv(&self, values: &[f64]) -> String {
        let corner = format!("{} by {} and {}", self.stat.name, self.titles[0], self.titles[1]);
        let header: Vec<_> =
            [&corner].into_iter().chain(&self.labels[1]).map(|it| name_cell(it)).collect();
        let mut text = format!("\u{FEFF}{}\r\n", header.join(","));
        for (label, row) in self.labels[0].iter().zip(values.chunks(self.labels[1].len())) {
            let cells =
                row.iter().map(|it| if it.is_nan() { String::new() } else { show(it + 0.0) });
            text += &format!("{},{}\r\n", name_cell(label), Vec::from_iter(cells).join(","));
        }
        text
    }
}
