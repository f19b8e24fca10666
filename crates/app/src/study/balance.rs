//! One stat across two of class, preset, level and a choice's options.

use panoply_input::{
    csv::{CsvCell, CsvWriter},
    words::join_words,
};
use panoply_optimizer::Optimized;
use panoply_rules::{Calculation, Loadout, Place, Stat};
use serde::{Deserialize, Serialize};

use super::{CheckedSearch, SearchTask, Study, outliers};

const MOST_LEVELS: u16 = 20;
/// A game of more levels than this is seldom played to its end, so its table first stops earlier.
const MANY_LEVELS: u16 = 100;
const EARLY_END: u16 = 60;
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
    /// The first and the last, as typed.
    pub levels: [Option<String>; 2],
    pub in_best_gear: bool,
    /// Until then, the table is in the best gear wherever the gear given would be unfair.
    pub has_chosen_gear: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BalanceError {
    #[error("A table needs two of classes, presets, levels and choices, and this game has fewer.")]
    LacksDimensions,
    #[error("Give two levels from 1 to {0}, the lower first.")]
    WrongLevels(u16),
    #[error("That table would have {0} cells, and the most is {MOST_CELLS}.")]
    TooManyCells(usize),
    #[error(
        "That table would have {0} cells, and the most in the best gear is {MOST_SEARCHED_CELLS}. \
        Choose other rows or columns, or the gear as given."
    )]
    TooManySearches(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BalanceCell {
    /// NaN for no value.
    pub value: f64,
    /// Why it has no value, or what gear it does without.
    pub note: Option<String>,
    /// The build whose sheet shows the value. A cell whose option cannot be picked has none.
    pub(super) loadout: Option<Loadout>,
}

pub struct BalanceTable {
    pub stat: Stat,
    /// Of the rows, and of the columns.
    pub titles: [String; 2],
    pub labels: [Vec<String>; 2],
    /// Whether each is meant to rise along its length.
    pub(super) is_level: [bool; 2],
    /// Row by row, in the gear given.
    pub cells: Vec<BalanceCell>,
    pub in_best_gear: bool,
}

impl Study {
    /// Those of which the game has more than one, each with its name.
    pub fn dimensions(&self) -> Vec<(Dimension, String)> {
        let fixed = [
            (Dimension::Class, "Class"),
            (Dimension::Preset, "Preset"),
            (Dimension::Level, "Level"),
        ];
        let choices = self
            .ruleset
            .choices
            .iter()
            .map(|choice| (Dimension::Choice(choice.id.to_string()), &*choice.name));
        let levels = round_levels(self.usual_levels());
        let all = fixed
            .into_iter()
            .chain(choices)
            .filter(|(dimension, _)| self.labels(dimension, &levels).len() > 1);
        all.map(|(dimension, name)| (dimension, name.to_owned()))
            .collect()
    }

    /// The positions among [`Self::dimensions`] of the rows' and the columns', if there are two.
    pub fn sides(&self, setup: &BalanceSetup) -> Option<[usize; 2]> {
        let all = self.dimensions();
        let find = |side: usize| {
            all.iter()
                .position(|(dimension, _)| Some(dimension) == setup.sides[side].as_ref())
        };
        let rows = find(0).unwrap_or(0);
        let others = (0..all.len()).filter(|at| *at != rows);
        let most_telling = others.max_by_key(|at| self.interest(&all[*at].0));
        let columns = find(1).filter(|at| *at != rows).or(most_telling)?;
        Some([rows, columns])
    }

    /// In the gear that each cell's build has.
    pub fn balance(&self, setup: &BalanceSetup) -> Result<BalanceTable, BalanceError> {
        let all = self.dimensions();
        let sides = self.sides(setup).ok_or(BalanceError::LacksDimensions)?;
        let [(rows, row_title), (columns, column_title)] = sides.map(|at| all[at].clone());
        let stats = self.stats();
        let stat = stats
            .iter()
            .find(|stat| *stat.id == setup.stat)
            .or(stats.first());
        let stat = stat.and_then(|stat| self.measure(&stat.id).ok());
        let stat = stat.ok_or(BalanceError::LacksDimensions)?;
        let has_levels = [&rows, &columns].contains(&&Dimension::Level);
        let levels = if has_levels {
            self.levels(setup)?
        } else {
            Vec::new()
        };
        let labels = [self.labels(&rows, &levels), self.labels(&columns, &levels)];
        let width = labels[1].len();
        let count = labels[0].len() * width;
        if count > MOST_CELLS {
            return Err(BalanceError::TooManyCells(count));
        }

        let cell = |at: usize| {
            let mut steps = [(&rows, at / width), (&columns, at % width)];
            if columns < rows {
                steps.reverse();
            }
            self.given_cell(steps, &levels, &stat)
        };
        let cells: Vec<BalanceCell> = (0..count).map(cell).collect();
        let is_unfair = [&rows, &columns].contains(&&Dimension::Class)
            || cells.iter().any(BalanceCell::lacks_gear);
        let in_best_gear = setup.in_best_gear || (is_unfair && !setup.has_chosen_gear);
        if in_best_gear && count > MOST_SEARCHED_CELLS {
            return Err(BalanceError::TooManySearches(count));
        }
        Ok(BalanceTable {
            titles: [row_title, column_title],
            is_level: [&rows, &columns].map(|side| *side == Dimension::Level),
            stat,
            labels,
            cells,
            in_best_gear,
        })
    }

    /// A search for each cell that has a build, with the pool and exclusions of `checked_search`.
    pub fn balance_jobs(
        &self,
        table: &BalanceTable,
        checked_search: &CheckedSearch,
    ) -> Vec<SearchTask> {
        let job = |loadout| {
            let (plan, mut query) = checked_search.job_for(self, loadout);
            query.maximize = table.stat.as_most();
            query.locked.clear();
            query.vary.clear();
            query.mods = panoply_optimizer::ModSupply::NONE;
            (plan, query)
        };
        table
            .cells
            .iter()
            .filter_map(|cell| cell.loadout.as_ref())
            .map(job)
            .collect()
    }

    /// The cells in their best gear, from the answers to [`Self::balance_jobs`].
    pub fn searched_cells(&self, table: &BalanceTable, answers: &[Optimized]) -> Vec<BalanceCell> {
        let mut answers = answers.iter();
        let searched = |given: &BalanceCell| {
            if given.loadout.is_none() {
                return given.clone();
            }
            let answer = answers.next();
            match answer.and_then(|answer| answer.results.first()) {
                Some(best) => self.cell_of(self.ruleset.resolve(&best.plan).0, &table.stat),
                None => BalanceCell::without_build(why_no_outfit(answer)),
            }
        };
        table.cells.iter().map(searched).collect()
    }

    /// How much a side is likely to tell. A choice of exactly one option is a target or a race.
    fn interest(&self, dimension: &Dimension) -> usize {
        match dimension {
            Dimension::Choice(id) => {
                let choice = self.ruleset.names.choices.get(id);
                // Of those with one pick, the one with the most options tells the most.
                match choice.map(|at| &self.ruleset.choices[at]) {
                    Some(choice) if choice.picks.is_none() => 2 + choice.options.len(),
                    _ => 1,
                }
            }
            Dimension::Level => 2,
            Dimension::Class | Dimension::Preset => 0,
        }
    }

    fn given_cell(
        &self,
        steps: [(&Dimension, usize); 2],
        levels: &[u16],
        stat: &Stat,
    ) -> BalanceCell {
        let start = match steps[0] {
            (Dimension::Preset, at) => {
                self.set(self.loadout.clone(), &Dimension::Preset, at, levels)
            }
            _ => self.loadout.clone(),
        };
        let set = |loadout, (side, at)| self.set(loadout, side, at, levels);
        let wanted = steps.into_iter().fold(start.clone(), set);
        let fitted = self.fitted(wanted.clone());
        let refusal = steps
            .iter()
            .find_map(|(side, _)| self.refusal(side, &wanted, &fitted));
        if let Some(why) = refusal {
            return BalanceCell::without_build(why);
        }
        let lost_gear = self.lost_gear(&start, &fitted, stat);
        let cell = self.cell_of(fitted, stat);
        BalanceCell {
            note: cell.note.or(lost_gear),
            ..cell
        }
    }

    fn cell_of(&self, loadout: Loadout, stat: &Stat) -> BalanceCell {
        let calculation = self.ruleset.calculate(&loadout);
        let value = calculation.of(&stat.formula);
        let note = value
            .is_nan()
            .then(|| self.why_no_value(stat, &calculation));
        BalanceCell {
            value,
            note,
            loadout: Some(loadout),
        }
    }

    fn why_no_value(&self, stat: &Stat, calculation: &Calculation) -> String {
        let at = self.ruleset.stat(&stat.id);
        let cause = at.and_then(|at| self.ruleset.explain(at, calculation).cause);
        format!(
            "{} has no value here. {}",
            stat.name,
            cause.unwrap_or_default()
        )
    }

    /// Why the option that a side stands for does not count in its cell, if it does not.
    fn refusal(&self, side: &Dimension, wanted: &Loadout, fitted: &Loadout) -> Option<String> {
        let Dimension::Choice(id) = side else {
            return None;
        };
        let choice = self.ruleset.names.choices.get(id)?;
        let is_dropped = fitted.picks[choice].is_empty();
        let calculation = self
            .ruleset
            .calculate(if is_dropped { wanted } else { fitted });
        let flaws = calculation.flaws(Place::Pick { choice, at: 0 });
        let reasons = match flaws {
            [] if is_dropped => self.ruleset.broken(&calculation).join(" "),
            [] => return None,
            _ => self.ruleset.sentences(flaws).join(" "),
        };
        Some(format!("This cannot be picked here. {reasons}"))
    }

    /// A note of the items that could not be kept on, if the stat gained by them at the start.
    fn lost_gear(&self, start: &Loadout, fitted: &Loadout, stat: &Stat) -> Option<String> {
        let mut stripped = start.clone();
        let slots = stripped.worn.iter_mut().zip(&fitted.worn);
        let lost = slots
            .filter(|(_, kept)| kept.is_none())
            .filter_map(|(gear, _)| gear.take());
        let names: Vec<_> = lost.map(|gear| gear.item.name.clone()).collect();
        let value = |loadout| self.ruleset.calculate(loadout).of(&stat.formula);
        if names.is_empty() || value(start) == value(&stripped) {
            return None;
        }
        let names = Vec::from_iter(names.iter().map(|name| &**name));
        Some(format!(
            "Without {}, which cannot be used here.",
            join_words(&names, "and")
        ))
    }

    fn labels(&self, dimension: &Dimension, levels: &[u16]) -> Vec<String> {
        match dimension {
            Dimension::Preset => self
                .ruleset
                .presets
                .iter()
                .map(|(name, _)| name.to_string())
                .collect(),
            Dimension::Class => self
                .offered_items
                .classes
                .iter()
                .map(|class| class.name.to_string())
                .collect(),
            Dimension::Level => levels
                .iter()
                .map(|level| format!("Level {level}"))
                .collect(),
            Dimension::Choice(id) => {
                let choices = self
                    .ruleset
                    .choices
                    .iter()
                    .filter(|choice| *choice.id == **id);
                choices
                    .flat_map(|choice| &choice.options)
                    .map(|option| option.name.to_string())
                    .collect()
            }
        }
    }

    /// The first and the last level of a table, until the user gives others.
    pub fn usual_levels(&self) -> [u16; 2] {
        match self.ruleset.levels.unwrap_or(1) {
            highest if highest > MANY_LEVELS => [1, EARLY_END.max(self.level())],
            highest => [1, highest],
        }
    }

    /// A last level past the game's highest, such as one left from another game, stands for that.
    fn levels(&self, setup: &BalanceSetup) -> Result<Vec<u16>, BalanceError> {
        let highest = self.ruleset.levels.unwrap_or(1);
        let level = |end: usize| match &setup.levels[end] {
            Some(typed) => typed.trim().parse().ok(),
            None => Some(self.usual_levels()[end]),
        };
        match (level(0), level(1).map(|last| highest.min(last))) {
            (Some(first @ 1..), Some(last)) if first < last => Ok(round_levels([first, last])),
            _ => Err(BalanceError::WrongLevels(highest)),
        }
    }

    fn set(
        &self,
        mut loadout: Loadout,
        dimension: &Dimension,
        at: usize,
        levels: &[u16],
    ) -> Loadout {
        match dimension {
            Dimension::Preset => loadout = self.ruleset.resolve(&self.ruleset.presets[at].1).0,
            Dimension::Class => loadout.class = Some(self.offered_items.classes[at].clone()),
            Dimension::Level => loadout.level = levels[at],
            Dimension::Choice(id) => {
                if let Some(choice) = self.ruleset.names.choices.get(id) {
                    loadout.picks[choice] = vec![self.ruleset.choices[choice].options[at].clone()];
                }
            }
        }
        loadout
    }
}

/// Both ends, and between them the multiples of the least round step that gives few enough.
fn round_levels([first, last]: [u16; 2]) -> Vec<u16> {
    let in_steps = |step: u16| {
        let is_shown = |level: &u16| level.is_multiple_of(step) || [first, last].contains(level);
        Vec::from_iter((first..=last).filter(is_shown))
    };
    let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 5_000];
    let is_few = |levels: &Vec<u16>| levels.len() <= MOST_LEVELS.into();
    steps
        .into_iter()
        .map(in_steps)
        .find(is_few)
        .unwrap_or_default()
}

fn why_no_outfit(answer: Option<&Optimized>) -> String {
    match answer {
        Some(Optimized {
            obstacle: Some(obstacle),
            ..
        }) => obstacle.message.clone(),
        Some(Optimized { proved: true, .. }) => "No outfit is legal here.".to_owned(),
        _ => "The search stopped before it found an outfit.".to_owned(),
    }
}

impl BalanceCell {
    fn without_build(why: String) -> Self {
        Self {
            value: f64::NAN,
            note: Some(why),
            loadout: None,
        }
    }

    fn lacks_gear(&self) -> bool {
        self.note.is_some() && !self.value.is_nan()
    }

    /// What it is ranked by. A hero who had to leave gear behind is not set against the others.
    pub fn comparable_value(&self) -> f64 {
        if self.lacks_gear() {
            f64::NAN
        } else {
            self.value
        }
    }
}

impl BalanceTable {
    /// For each value, its rank from 0, the worst, to 1.
    pub fn ranks(&self, values: &[f64]) -> Vec<f64> {
        let sorted = outliers::sorted(values.iter().map(|number| self.stat.merit(*number)));
        let rank = |value: &f64| {
            let merit = self.stat.merit(*value);
            let ends = sorted.partition_point(|other| *other < merit)
                + sorted.partition_point(|other| *other <= merit);
            if value.is_nan() {
                0.5
            } else {
                ends as f64 / 2.0 / sorted.len() as f64
            }
        };
        values.iter().map(rank).collect()
    }

    /// With unrounded numbers, and an empty cell for no value. Any notes are in a last column.
    pub fn csv(&self, cells: &[BalanceCell]) -> String {
        let has_notes = cells.iter().any(|cell| cell.note.is_some());
        let corner = format!(
            "{} by {} and {}",
            self.stat.name, self.titles[0], self.titles[1]
        );
        let headings = [&corner]
            .into_iter()
            .chain(&self.labels[1])
            .map(String::as_str);
        let headings = headings.chain(has_notes.then_some("Notes"));
        let mut sheet = CsvWriter::for_download();
        sheet.add_row(&Vec::from_iter(headings.map(CsvCell::name)));
        for (label, row) in self.labels[0]
            .iter()
            .zip(cells.chunks(self.labels[1].len()))
        {
            let mut line = vec![CsvCell::name(label)];
            let mut notes = Vec::new();
            for (cell, column) in row.iter().zip(&self.labels[1]) {
                line.push(if cell.value.is_nan() {
                    CsvCell::EMPTY
                } else {
                    CsvCell::number(cell.value + 0.0)
                });
                notes.extend(cell.note.as_ref().map(|note| format!("{column}: {note}")));
            }
            line.extend(has_notes.then(|| CsvCell::name(&notes.join(" "))));
            sheet.add_row(&line);
        }
        sheet.finish()
    }
}
