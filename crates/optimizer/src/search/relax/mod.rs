//! Bounds a region by letting each seat blend its candidates. Cuts of the goal, and of each range
//! that the best blend leaves, are added as rows until that blend stands.

mod links;
mod tolls;

use super::{
    lists::Lists,
    packing::{ColumnCut, Packing},
    simplex::Simplex,
    tally::Tally,
};
use crate::{
    problem::SearchProblem,
    region::Hint,
    tape::{CutGap, Cutter, Id, Point, Ranges, Scale, Step, Trend, Unary, greater},
};

const MOST_ROUNDS: usize = 8;
const MOST_ROWS: usize = 20;
/// A new cut of the goal must take this part off the lead over the floor.
const LEAST_GAIN: f64 = 0.25;
const LEAST_LINK_GAIN: f64 = 0.05;
/// A lead counts as no more than this part of the goal's spread. Before any result it is endless.
pub const WIDE_LEAD: f64 = 0.1;
/// So many like seats with gear that runs out are worth the dearer bound of a packing.
const CROWD: usize = 3;

#[derive(Default)]
pub struct Relaxation {
    /// The rows go to the packing if the seats depend on each other, and otherwise to the simplex.
    pub is_packed: bool,
    pub packing: Packing,
    pub simplex: Simplex,
    tally: Tally,
    /// The simplex's places that were last counted as losers, in order.
    losers: Vec<usize>,
    /// The seats with more than one candidate, which are the simplex's.
    pub open: Vec<usize>,
    /// The columns and the steps at the best blend.
    pub columns: Vec<f64>,
    pub point: Point,
    /// The bound, the floor, and how far the one is above the other, in the simplex's units.
    bound: f64,
    pub floor: f64,
    pub lead: f64,
    /// The widest gap of the goal's cut at the blend, in the same units.
    pub goal_gap: CutGap,
    /// That of a rule which the blend breaks, though it keeps to its cut.
    pub rule_gap: CutGap,
    scale: Scale,
    /// What the goal's rows are divided by.
    unit: f64,
    cutter: Cutter,
    /// By row, if it is a range's: its step, which end of the range, and its unit.
    origins: Vec<Option<(Id, f64, f64)>>,
    /// By column, what the other seats add, and the last cut's weight.
    settled: Vec<f64>,
    weights: Vec<f64>,
}

/// What a relaxation is made from.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub problem: &'a SearchProblem,
    pub lists: &'a Lists,
    pub ranges: &'a Ranges,
    pub trends: &'a [Trend],
}

impl Relaxation {
    /// A value that no outfit of the region beats, unless it is below the goal's range.
    #[inline(never)]
    pub fn solve(&mut self, setting: Setting, hint: &mut Hint) -> f64 {
        let Setting {
            problem, ranges, ..
        } = setting;
        let goal = ranges.of[problem.goal];
        self.start(setting, &hint.columns);
        self.scale = Scale::of_goal(&problem.tape, &ranges.of, problem.goal);
        if !self.cut(setting, (problem.goal, 1.0, self.scale)) {
            // The range's own end is a cut too.
            self.scale = Scale::Plain;
            self.cutter.constant = goal.high;
            self.cutter.weights.clear();
        }
        self.unit = self.spread(setting);
        self.add_row(setting, None, 1.0);
        let is_inherited = !hint.prices.is_empty();
        for (id, sign, price) in hint.prices.drain(..) {
            if let Some(least) = self.cut_range(setting, id, sign) {
                let weight = price * self.spread(setting) / self.unit;
                self.add_row(
                    setting,
                    Some((id, sign, least)),
                    if weight < 1e6 { weight } else { 0.0 },
                );
            }
        }
        if is_inherited && let Some(row) = self.link_row(setting) {
            self.add_link_row(row, 1.0);
        }
        let floor = self.scale.apply(goal.low);
        let floor = (floor - 8.0 * f64::EPSILON * floor.abs()) / self.unit;
        self.floor = floor;
        if self.is_packed {
            self.packing
                .inherit(problem, &self.tally, &hint.seat_prices, self.unit);
        }
        for round in 1..=MOST_ROUNDS {
            self.bound = if self.is_packed {
                self.packing.solve(problem, &self.tally, floor)
            } else {
                self.simplex
                    .solve(floor.max(-1e9 - self.simplex.rows[0].constant.abs()));
                self.simplex.bound()
            };
            self.lead = self.bound - floor;
            if self.lead < 0.0 {
                return f64::NEG_INFINITY;
            }
            self.move_to_blend(setting);
            if !self.add_cuts(setting, round < MOST_ROUNDS) {
                break;
            }
        }
        self.leave_hint(problem, hint);
        self.scale.undo(self.bound * self.unit)
    }

    fn leave_hint(&self, problem: &SearchProblem, hint: &mut Hint) {
        hint.columns.clone_from(&self.columns);
        hint.seat_prices.clear();
        let weights = if self.is_packed {
            let seats = problem.seats.all.len();
            self.packing
                .bequeath(seats, self.unit, &mut hint.seat_prices);
            &self.packing.weights
        } else {
            &self.simplex.weights
        };
        let priced = self
            .origins
            .iter()
            .zip(weights)
            .filter(|(_, weight)| **weight > 1e-9);
        for (origin, weight) in priced {
            let Some((id, sign, unit)) = *origin else {
                continue;
            };
            match hint
                .prices
                .iter_mut()
                .find(|price| (price.0, price.1) == (id, sign))
            {
                Some(known) => known.2 += weight * self.unit / unit,
                None => hint.prices.push((id, sign, weight * self.unit / unit)),
            }
        }
    }

    /// Of the candidates that alone would take the bound below the floor.
    pub fn count_losers(&mut self, problem: &SearchProblem) -> usize {
        if self.is_packed {
            return self.packing.count_losers(problem, &self.tally, self.lead);
        }
        let scores = &self.simplex.scores;
        self.losers.clear();
        for places in &self.simplex.seats {
            let best = scores[places.clone()]
                .iter()
                .copied()
                .fold(f64::MIN, greater);
            let least = best - self.lead;
            self.losers
                .extend(places.clone().filter(|at| scores[*at] < least));
        }
        self.losers.len()
    }

    /// Those that were last counted.
    pub fn drop_losers(&self, lists: &mut Lists) {
        if self.is_packed {
            return self.packing.drop_losers(self.lead, lists);
        }
        let mut losers = self.losers.iter().copied().peekable();
        for (seat, places) in self.open.iter().zip(&self.simplex.seats) {
            let mut places = places.clone();
            lists.0[*seat].retain(|_| {
                places
                    .next()
                    .is_some_and(|at| losers.next_if_eq(&at).is_none())
            });
        }
    }

    /// The candidate at a place in the rows of an open seat.
    pub fn candidate(
        &self,
        problem: &SearchProblem,
        lists: &Lists,
        open: usize,
        at: usize,
    ) -> usize {
        let seat = self.open[open];
        problem.first_candidate(seat) + lists.0[seat][at - self.simplex.seats[open].start]
    }

    /// The outfit of the candidates with the largest parts in the best blend.
    pub fn round(&self, problem: &SearchProblem, lists: &Lists, outfit: &mut Vec<usize>) {
        outfit.clear();
        outfit.extend(
            lists
                .0
                .iter()
                .enumerate()
                .map(|(seat, list)| problem.first_candidate(seat) + list[0]),
        );
        if self.is_packed {
            return self.packing.round(problem, outfit);
        }
        let larger = self
            .simplex
            .blend()
            .filter(|share| share.2 > 0.5)
            .map(|share| (share.0, share.1));
        for (open, at) in self.simplex.keys.iter().copied().enumerate().chain(larger) {
            outfit[self.open[open]] = self.candidate(problem, lists, open, at);
        }
    }

    fn start(
        &mut self,
        Setting {
            problem,
            lists,
            ranges,
            trends,
        }: Setting,
        hint: &[f64],
    ) {
        self.simplex.clear();
        self.open.clear();
        self.origins.clear();
        self.settled.clear();
        self.settled.resize(problem.masses.len(), 0.0);
        self.weights.resize(problem.masses.len(), 0.0);
        for (seat, list) in lists.0.iter().enumerate() {
            if let [only] = list[..] {
                problem.add(problem.first_candidate(seat) + only, 1.0, &mut self.settled);
            } else {
                let start = self.simplex.seats.last().map_or(0, |range| range.end);
                self.simplex.seats.push(start..start + list.len());
                self.open.push(seat);
            }
        }
        self.tally.count(problem, lists);
        problem
            .sets
            .add_reached(&self.tally.settled, &mut self.settled);
        self.is_packed = self.tally.has_open_set() || self.is_crowded(problem, lists);
        if self.is_packed {
            self.packing.start(problem, lists, &self.tally);
        }
        self.columns.clear();
        self.columns
            .extend(problem.column_steps.iter().enumerate().map(|(column, id)| {
                let range = ranges.of[*id];
                range.nearest(
                    hint.get(column)
                        .copied()
                        .unwrap_or(range.low / 2.0 + range.high / 2.0),
                )
            }));
        self.point
            .evaluate(&problem.tape, &self.columns, &ranges.of, trends);
    }

    fn is_crowded(&self, problem: &SearchProblem, lists: &Lists) -> bool {
        let has_limits = |seat: &&usize| {
            let limits = &problem.limits_of[problem.first_candidate(**seat)..];
            lists.0[**seat]
                .iter()
                .any(|place| !limits[*place].is_empty())
        };
        let twins = self
            .open
            .iter()
            .filter(|seat| problem.twins[**seat] != **seat);
        !problem.limits.is_empty() && twins.filter(has_limits).count() + 1 >= CROWD
    }

    fn move_to_blend(
        &mut self,
        Setting {
            problem,
            lists,
            ranges,
            trends,
        }: Setting,
    ) {
        let mut columns = std::mem::take(&mut self.columns);
        columns.clone_from(&self.settled);
        if self.is_packed {
            self.packing.add_blend(problem, &self.tally, &mut columns);
        } else {
            let mut add = |open, at, part| {
                problem.add(self.candidate(problem, lists, open, at), part, &mut columns)
            };
            for (open, key) in self.simplex.keys.iter().enumerate() {
                add(open, *key, 1.0);
            }
            for (open, at, part) in self.simplex.blend() {
                add(open, at, part);
                add(open, self.simplex.keys[open], -part);
            }
        }
        self.columns = columns;
        self.point
            .evaluate(&problem.tape, &self.columns, &ranges.of, trends);
    }

    /// Notes the gaps at the blend, and adds the cuts that it is beyond. False if there are none.
    fn add_cuts(&mut self, setting: Setting, may_add: bool) -> bool {
        let Setting {
            problem, ranges, ..
        } = setting;
        let before = self.origins.len();
        let mut tries = 0;
        let has_room = |relaxation: &Self| may_add && relaxation.origins.len() < MOST_ROWS;
        self.rule_gap = CutGap::default();
        for (id, step) in problem.tape.steps.iter().enumerate() {
            let range = ranges.of[id];
            let raw = self.point.raw[id];
            let excess = (raw - self.point.at[id]).abs();
            let is_outside = excess > 1e-7 * (raw.abs() + 1e-3) && ranges.is_needed[id];
            // The operand of such a step has been narrowed in its place.
            let is_narrowed = matches!(step, Step::Unary(unary, _) if *unary != Unary::Abs);
            if !is_outside
                || is_narrowed
                || id == problem.goal && raw < range.low
                || tries == 2 * MOST_ROWS
            {
                continue;
            }
            tries += 1;
            let sign = if raw < range.low { 1.0 } else { -1.0 };
            if let Some(least) = self.cut_range(setting, id, sign) {
                let spread = self.spread(setting);
                let gap = self.cutter.gap(spread);
                if self.cut_at_blend() < least - 1e-6 * spread && has_room(self) {
                    self.add_row(setting, Some((id, sign, least)), 0.0);
                } else if gap.size > self.rule_gap.size {
                    self.rule_gap = gap;
                }
            }
        }
        if has_room(self)
            && let Some(row) = self.link_row(setting)
            && self.simplex.at_blend(&row) < -1e-9 - LEAST_LINK_GAIN * self.lead.min(WIDE_LEAD)
        {
            self.add_link_row(row, 0.0);
        }
        let is_cut = self.cut(setting, (problem.goal, 1.0, self.scale));
        self.goal_gap = self.cutter.gap(self.unit);
        let gain = self.bound - self.cut_at_blend() / self.unit;
        if is_cut && gain > 1e-9 + LEAST_GAIN * self.lead.min(WIDE_LEAD) && has_room(self) {
            self.add_row(setting, None, 0.0);
        }
        self.origins.len() > before
    }

    fn cut(
        &mut self,
        Setting {
            problem, ranges, ..
        }: Setting,
        of: (Id, f64, Scale),
    ) -> bool {
        self.cutter.cut(
            (&problem.tape, &ranges.of, &problem.is_splittable),
            &self.point,
            of,
        )
    }

    /// Cuts `sign` times a step, and gives the least that its range lets that be.
    fn cut_range(&mut self, setting: Setting, id: Id, sign: f64) -> Option<f64> {
        let Setting {
            problem, ranges, ..
        } = setting;
        let scale = Scale::of(&problem.tape, &ranges.of, id);
        let end = if sign > 0.0 {
            ranges.of[id].low
        } else {
            ranges.of[id].high
        };
        (ranges.is_needed[id] && self.cut(setting, (id, sign, scale)))
            .then(|| sign * scale.apply(end))
    }

    fn cut_at_blend(&self) -> f64 {
        let terms = self
            .cutter
            .weights
            .iter()
            .map(|(column, weight)| weight * self.columns[*column]);
        self.cutter.constant + terms.sum::<f64>()
    }

    /// About how much the last cut varies over the region.
    fn spread(
        &self,
        Setting {
            problem, ranges, ..
        }: Setting,
    ) -> f64 {
        let width = |column: usize| {
            ranges.of[problem.column_steps[column]]
                .width()
                .max(0.01 * problem.masses[column])
        };
        let spread: f64 = self
            .cutter
            .weights
            .iter()
            .map(|(operand, weight)| weight.abs() * width(*operand))
            .sum();
        if spread.is_normal() {
            spread
        } else {
            self.cutter.constant.abs().max(1.0)
        }
    }

    /// Adds the last cut: one of the goal, or one of a step and a sign, with its least value.
    #[inline(never)]
    fn add_row(&mut self, setting: Setting, of_range: Option<(Id, f64, f64)>, weight: f64) {
        let bounds_goal = of_range.is_none();
        let least = of_range.map_or(0.0, |range| range.2);
        let Setting { problem, lists, .. } = setting;
        let unit = if bounds_goal {
            self.unit
        } else {
            self.spread(setting)
        };
        let mut constant = self.cutter.constant - least;
        let mut bulk = self.cutter.constant.abs() + least.abs();
        for (column, weight) in &self.cutter.weights {
            self.weights[*column] = weight / unit;
            constant += weight * self.settled[*column];
            bulk += weight.abs() * problem.masses[*column];
        }
        // The margin is for all the sums that the row will go through.
        let terms = 2 * lists.0.len() + self.cutter.weights.len() + 2 * MOST_ROWS;
        let terms = if self.is_packed {
            4 * (terms + self.weights.len())
        } else {
            terms
        };
        let constant = (constant + bulk * terms as f64 * f64::EPSILON) / unit;
        if self.is_packed {
            let weights = self.weights.clone();
            let cut = ColumnCut {
                weights,
                constant,
                bounds_goal,
            };
            self.packing.add(problem, &self.tally, cut, weight);
        } else {
            let mut row = self.simplex.blank_row();
            self.fill(setting, &mut row.numbers);
            row.constant = constant;
            row.bounds_goal = bounds_goal;
            self.simplex.add(row, weight);
        }
        for (column, _) in &self.cutter.weights {
            self.weights[*column] = 0.0;
        }
        self.origins
            .push(of_range.map(|(id, sign, _)| (id, sign, unit)));
    }

    /// Gives each of the simplex's candidates its number in the last cut.
    #[inline(never)]
    fn fill(&self, Setting { problem, lists, .. }: Setting, numbers: &mut [f64]) {
        for (seat, places) in self.open.iter().zip(&self.simplex.seats) {
            for (column, values) in problem.shares[*seat]
                .iter()
                .filter(|share| self.weights[share.0] != 0.0)
            {
                let weight = self.weights[*column];
                numbers[places.clone()]
                    .iter_mut()
                    .zip(&lists.0[*seat])
                    .for_each(|(sum, place)| *sum += weight * values[*place]);
            }
        }
    }
}
