//! Which way is up from an outfit, and how far it is from keeping the rules.

use super::chance::Chance;
use crate::{
    problem::SearchProblem,
    search::reading::Reading,
    tape::{Binary, Id, Point, Range, Step, Trend, Unary},
};

/// What a need, a limit or a rule that is not met counts for, beside its distance.
const FAULT: f64 = 0.01;

/// How good an outfit is. One that falls less short of the rules is better, whatever its value.
#[derive(Clone, Copy)]
pub struct Height {
    pub shortfall: f64,
    pub value: f64,
    /// The value, less what the margins that it lacks are worth. Minus infinity with any other fault.
    pub fined: f64,
}

/// A step that a rule wants to be 0 or more.
struct Margin {
    id: Id,
    width: f64,
    /// How much it counts beside the goal. It rises while the rule is broken, and falls while not.
    price: f64,
}

pub struct Compass {
    /// By column, what a unit more of it is worth.
    pub worths: Vec<f64>,
    margins: Vec<Margin>,
    /// The columns that the goal and the margins read, each with what a candidate adds on average.
    strides: Vec<(usize, f64)>,
    ranges: Vec<Range>,
    trends: Vec<Trend>,
    point: Point,
}

impl Height {
    pub const LOWEST: Self = Self {
        shortfall: f64::INFINITY,
        value: f64::NEG_INFINITY,
        fined: f64::NEG_INFINITY,
    };

    pub fn is_above(self, other: Self) -> bool {
        match self.shortfall == other.shortfall {
            true => self.value > other.value,
            false => self.shortfall < other.shortfall,
        }
    }

    /// Whether it is above a peak once a part of that is forgiven. It may break rules for a fine.
    pub fn is_near(self, peak: Self, forgiven: f64) -> bool {
        let least = peak.value - forgiven * peak.value.abs();
        match self.shortfall == peak.shortfall {
            true => self.value > least,
            false => peak.shortfall == 0.0 && self.fined > least,
        }
    }
}

impl Compass {
    /// `ranges` hold for every outfit.
    pub fn new(problem: &SearchProblem, ranges: Vec<Range>) -> Self {
        let tape = &problem.tape;
        let mut margins = Vec::new();
        let mut tests = problem.rules.clone();
        while let Some(test) = tests.pop() {
            match tape.steps[test] {
                Step::Binary(Binary::Min, left, right) => tests.extend([left, right]),
                Step::Unary(Unary::IsPositive | Unary::IsNotNegative, id) => margins.push(Margin {
                    id,
                    width: ranges[id].width().clamp(1e-9, 1e100),
                    price: 0.0,
                }),
                _ => {}
            }
        }
        let is_read = tape.read_by(margins.iter().map(|margin| margin.id).chain([problem.goal]));
        let mut sizes = vec![(0.0, 0.0); problem.masses.len()];
        for (column, values) in problem.shares.iter().flatten() {
            for value in values.iter().filter(|value| **value != 0.0) {
                sizes[*column].0 += value.abs();
                sizes[*column].1 += 1.0;
            }
        }
        let strides = sizes.iter().map(|(total, count)| total / count).enumerate();
        let strides = strides
            .filter(|(column, stride)| is_read[problem.column_steps[*column]] && *stride > 0.0);
        Self {
            worths: vec![0.0; sizes.len()],
            margins,
            strides: strides.collect(),
            ranges,
            trends: vec![Trend::Idle; tape.steps.len()],
            point: Point::default(),
        }
    }

    /// Takes a reading of the outfit.
    pub fn height(
        &self,
        problem: &SearchProblem,
        outfit: &[usize],
        reading: &mut Reading,
    ) -> Height {
        reading.take(problem, outfit);
        let value = reading.most(problem.goal);
        let broken = problem
            .rules
            .iter()
            .filter(|rule| reading.most(**rule) < 1.0);
        let unmet = outfit
            .iter()
            .filter(|at| !reading.meets_needs(problem, **at));
        let faults = broken.count()
            + unmet.count()
            + problem.overused(outfit).count()
            + problem.unlinked(outfit)
            + usize::from(!value.is_finite());
        let distance = |margin: &Margin| (-reading.most(margin.id) / margin.width).clamp(0.0, 1.0);
        let lacking = self.margins.iter().filter(|margin| distance(margin) > 0.0);
        let fine: f64 = lacking
            .clone()
            .map(|margin| 2.0 * margin.price * distance(margin))
            .sum();
        Height {
            fined: match faults <= lacking.count() {
                true => value - fine * value.abs(),
                false => f64::NEG_INFINITY,
            },
            shortfall: FAULT * faults as f64 + self.margins.iter().map(distance).sum::<f64>(),
            value,
        }
    }

    /// Learns from a reading which rules need more weight.
    pub fn reprice(&mut self, reading: &Reading) {
        for margin in &mut self.margins {
            margin.price = match reading.most(margin.id) < 0.0 {
                true => (margin.price * 1.15).clamp(0.05, 1e6),
                false => margin.price * 0.925,
            };
        }
    }

    /// Takes the worths at these columns, over a distance that chance decides, so that a cap or a
    /// threshold is sometimes seen from afar.
    pub fn orient(&mut self, problem: &SearchProblem, columns: &[f64], chance: &mut Chance) {
        let mut columns = columns.to_vec();
        self.point
            .evaluate(&problem.tape, &columns, &self.ranges, &self.trends);
        let goal = self.ranges[problem.goal];
        let unit = self.point.at[problem.goal]
            .abs()
            .max(1e-9 * goal.width().min(1e100));
        let unit = if unit > 0.0 { unit } else { 1.0 };
        let reach = 0.5 + 8.0 * chance.part().powi(3);
        let noise = 0.2 * chance.part().powi(2);
        for at in 0..self.strides.len() {
            let (column, stride) = self.strides[at];
            let own = columns[column];
            let ends = [-chance.part(), 1.0].map(|way| own + way * reach * stride);
            let [low, high] = ends.map(|end| {
                columns[column] = end;
                self.score(problem, &columns, unit)
            });
            columns[column] = own;
            let worth =
                (high - low) / (ends[1] - ends[0]) * (1.0 + noise * (2.0 * chance.part() - 1.0));
            self.worths[column] = if worth.is_finite() { worth } else { 0.0 };
        }
    }

    fn score(&mut self, problem: &SearchProblem, columns: &[f64], unit: f64) -> f64 {
        self.point
            .evaluate(&problem.tape, columns, &self.ranges, &self.trends);
        let at = &self.point.at;
        let margins = self
            .margins
            .iter()
            .map(|margin| margin.price * at[margin.id] / margin.width);
        at[problem.goal] / unit + margins.sum::<f64>()
    }
}
