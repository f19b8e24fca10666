//! A cut: a linear function of the columns that is nowhere below a step's value within the ranges,
//! and as near to it as can be at one point.
//!
//! It is made from the step down. Each step holds a weight on its value and one on its logarithm,
//! and hands them to its operands along a line that errs upwards. A product of positive factors is
//! a sum of logarithms, whose tangents are tight however wide the ranges are.

mod shapes;

use super::{Binary, Id, Point, Range, Step, Tape, Unary, envelope::Line};

/// A logarithm is taken only of what is well clear of underflow.
const LEAST_LOGGED: f64 = 1e-100;
/// No line is drawn across a range that reaches this far, as its slope could overflow or vanish.
const VAST: f64 = 1e100;

/// Whether a cut bounds a value or its logarithm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scale {
    #[default]
    Plain,
    Logarithmic,
    /// Of minus this step, which is a product: minus its logarithm.
    Opposite(Id),
}

/// How far a cut is above the truth at its point by fault of one step, and where splitting which
/// step's range would mend that.
#[derive(Clone, Copy, Debug, Default)]
pub struct CutGap {
    pub size: f64,
    pub id: Id,
    pub at: f64,
}

#[derive(Default)]
pub struct Cutter {
    /// The last cut is this, plus each of these columns times its weight.
    pub constant: f64,
    pub weights: Vec<(usize, f64)>,
    /// The step that is most worth splitting, with its score as the size.
    widest_gap: CutGap,
    /// By step, what splitting it is expected to mend of the gaps that it is blamed for.
    scores: Vec<f64>,
    /// The sizes of all gaps together.
    total_gap: f64,
    /// By step, the weights on its value and on its logarithm.
    pending: Vec<(f64, f64)>,
    /// The sum of the sizes of all terms, and their number, which limit the error of rounding.
    bulk: f64,
    terms: f64,
    corners: Vec<(f64, f64)>,
}

struct Pass<'a> {
    cut: &'a mut Cutter,
    tape: &'a Tape,
    ranges: &'a [Range],
    at: &'a [f64],
    is_splittable: &'a [bool],
}

impl Scale {
    /// The one that suits a goal, which may be to make a product small.
    pub fn of_goal(tape: &Tape, ranges: &[Range], id: Id) -> Self {
        match tape.steps[id] {
            Step::Binary(Binary::Subtract, zero, product)
                if ranges[zero] == Range::point(0.0)
                    && Self::of(tape, ranges, product) == Self::Logarithmic =>
            {
                Self::Opposite(product)
            }
            _ => Self::of(tape, ranges, id),
        }
    }

    /// The one that suits a step.
    pub fn of(tape: &Tape, ranges: &[Range], mut id: Id) -> Self {
        loop {
            id = match tape.steps[id] {
                _ if ranges[id].low < LEAST_LOGGED => return Self::Plain,
                Step::Binary(Binary::Multiply, left, right) if ranges[left].is_point() => right,
                Step::Binary(Binary::Multiply | Binary::Divide, left, right) => {
                    if !ranges[right].is_point() {
                        return Self::Logarithmic;
                    }
                    left
                }
                Step::Unary(Unary::Floor | Unary::Round, of) | Step::Blur { of, .. } => of,
                step => match deciding_operand(step, ranges) {
                    Some(operand) => operand,
                    None => return Self::Plain,
                },
            };
        }
    }

    pub fn apply(self, value: f64) -> f64 {
        match self {
            Self::Plain => value,
            Self::Logarithmic => libm::log(value),
            Self::Opposite(_) => -libm::log(-value),
        }
    }

    /// Rounds up.
    pub fn undo(self, value: f64) -> f64 {
        match self {
            Self::Plain => value,
            Self::Logarithmic => libm::exp(value) * (1.0 + 4.0 * f64::EPSILON),
            Self::Opposite(_) => -libm::exp(-value) * (1.0 - 4.0 * f64::EPSILON),
        }
    }
}

/// The operand whose value a step has throughout the ranges, if there is one.
fn deciding_operand(step: Step, ranges: &[Range]) -> Option<Id> {
    match step {
        Step::If(test, then, _) if ranges[test].low > 0.0 => Some(then),
        Step::If(test, _, otherwise) if ranges[test].high < 1.0 => Some(otherwise),
        Step::Binary(binary @ (Binary::Min | Binary::Max), left, right) => {
            let ordered = [(left, right), (right, left)].into_iter();
            let (less, more) = ordered
                .into_iter()
                .find(|pair| ranges[pair.0].high <= ranges[pair.1].low)?;
            Some(if binary == Binary::Min { less } else { more })
        }
        _ => None,
    }
}

impl Cutter {
    /// The last cut's widest gap, with the size of all its gaps together, in some unit.
    pub fn gap(&self, unit: f64) -> CutGap {
        CutGap {
            size: self.total_gap / unit,
            ..self.widest_gap
        }
    }

    /// Bounds `sign` times a step that must have a value. False if no finite cut was found.
    #[inline(never)]
    pub fn cut(
        &mut self,
        (tape, ranges, is_splittable): (&Tape, &[Range], &[bool]),
        point: &Point,
        (root, sign, scale): (Id, f64, Scale),
    ) -> bool {
        self.pending.resize(tape.steps.len(), (0.0, 0.0));
        self.weights.clear();
        self.scores.clear();
        self.scores.resize(tape.steps.len(), 0.0);
        (
            self.constant,
            self.bulk,
            self.terms,
            self.widest_gap,
            self.total_gap,
        ) = Default::default();
        let mut pass = Pass {
            cut: self,
            tape,
            ranges,
            at: &point.at,
            is_splittable,
        };
        match scale {
            Scale::Plain => pass.weigh(root, sign),
            Scale::Logarithmic => pass.weigh_logarithm(root, sign),
            Scale::Opposite(product) => pass.weigh_logarithm(product, -sign),
        }
        for id in (0..=root).rev() {
            let (weight, on_logarithm) = std::mem::take(&mut pass.cut.pending[id]);
            let is_idle = weight == 0.0 && on_logarithm == 0.0;
            // The root's own range is what the cut is there to enforce.
            if !is_idle && (id == root || !pass.stop_at(id, weight, on_logarithm, point.raw[id])) {
                pass.hand_down(id, weight, on_logarithm);
            }
        }
        self.constant += self.bulk * (self.terms + 16.0) * f64::EPSILON;
        self.constant.is_finite()
    }
}

impl Pass<'_> {
    fn add(&mut self, term: f64) {
        self.cut.constant += term;
        self.cut.bulk += term.abs();
        self.cut.terms += 1.0;
    }

    fn weigh(&mut self, id: Id, weight: f64) {
        self.cut.pending[id].0 += weight;
        self.cut.bulk += weight.abs() * self.ranges[id].magnitude();
    }

    fn weigh_logarithm(&mut self, id: Id, weight: f64) {
        self.cut.pending[id].1 += weight;
        self.cut.bulk += weight.abs() * 16.0;
    }

    fn along(&mut self, line: Line, of: Id, weight: f64) {
        self.add(weight * line.y);
        self.add(-weight * line.slope * line.x);
        self.weigh(of, weight * line.slope);
    }

    fn note_gap(&mut self, size: f64, id: Id, at: f64) {
        if size > 0.0 && self.is_splittable[id] && !self.ranges[id].is_point() {
            self.cut.total_gap += size;
            self.cut.scores[id] += size * self.worth_of_split(id);
            let size = self.cut.scores[id];
            if size > self.cut.widest_gap.size {
                self.cut.widest_gap = CutGap { size, id, at };
            }
        }
    }

    /// A range that is wide for its size has most to give. Splitting a column drops candidates at
    /// once, and a test needs only one split.
    fn worth_of_split(&self, id: Id) -> f64 {
        let range = self.ranges[id];
        let looseness = (range.width() / range.magnitude()).min(2.0);
        match self.tape.steps[id] {
            Step::Column(_) => 4.0 * looseness,
            _ if self.tape.is_whole[id] && range.width() == 1.0 => 2.0 * looseness,
            _ => looseness,
        }
    }

    fn is_positive(&self, id: Id) -> bool {
        self.ranges[id].low >= LEAST_LOGGED
    }

    /// The end of a step's range that a weight makes the most of.
    fn best_end(&self, id: Id, weight: f64) -> f64 {
        if weight > 0.0 {
            self.ranges[id].high
        } else {
            self.ranges[id].low
        }
    }

    /// Bounds a step by the end of its range, if the point is at that end or beyond it.
    fn stop_at(&mut self, id: Id, weight: f64, on_logarithm: f64, raw: f64) -> bool {
        let range = self.ranges[id];
        let value = self.at[id];
        let is_past_top = raw > range.high && weight >= 0.0 && on_logarithm >= 0.0;
        let is_past_bottom = raw < range.low && weight <= 0.0 && on_logarithm <= 0.0;
        let stops = range.is_point() || is_past_top || is_past_bottom;
        if stops {
            self.add(weight * value);
            if on_logarithm != 0.0 {
                self.add(on_logarithm * libm::log(value));
            }
        }
        stops
    }

    fn hand_down(&mut self, id: Id, mut weight: f64, on_logarithm: f64) {
        let step = self.tape.steps[id];
        let range = self.ranges[id];
        let value = self.at[id];
        if on_logarithm != 0.0 && !self.hand_down_logarithm(id, on_logarithm) {
            let line = match on_logarithm > 0.0 {
                true => Line {
                    x: value,
                    y: libm::log(value),
                    slope: 1.0 / value,
                },
                false => Line::chord(range, libm::log),
            };
            if on_logarithm < 0.0 {
                self.note_gap(
                    on_logarithm * (line.at(value) - libm::log(value)),
                    id,
                    value,
                );
            }
            self.add(on_logarithm * line.y);
            self.add(-on_logarithm * line.slope * line.x);
            self.cut.bulk += (on_logarithm * line.slope * range.high).abs();
            weight += on_logarithm * line.slope;
        }
        match step {
            _ if weight == 0.0 => {}
            Step::Column(column) => self.cut.weights.push((column, weight)),
            _ => match deciding_operand(step, self.ranges) {
                Some(operand) => self.weigh(operand, weight),
                None => self.hand_down_value(id, weight),
            },
        }
    }

    /// False unless the step's logarithm is linear in those of its operands.
    fn hand_down_logarithm(&mut self, id: Id, weight: f64) -> bool {
        let step = self.tape.steps[id];
        let shares = match step {
            Step::Binary(Binary::Multiply, left, right) => [(left, 1.0), (right, 1.0)],
            Step::Binary(Binary::Divide, left, right) => [(left, 1.0), (right, -1.0)],
            Step::Binary(Binary::Power, base, exponent) if self.ranges[exponent].is_point() => {
                [(base, self.ranges[exponent].low), (base, 0.0)]
            }
            Step::Unary(Unary::Sqrt, of) => [(of, 0.5), (of, 0.0)],
            Step::Blur { of, amount, .. } if amount.0 == 0.0 => [(of, 1.0), (of, 0.0)],
            _ => match deciding_operand(step, self.ranges) {
                Some(operand) => [(operand, 1.0), (operand, 0.0)],
                None => return false,
            },
        };
        if !self.is_positive(id) || !shares.iter().all(|(operand, _)| self.is_positive(*operand)) {
            return false;
        }
        if let Step::Blur { part, .. } = step {
            self.add(2.0 * weight.abs() * part.0);
        }
        for (operand, share) in shares {
            self.weigh_logarithm(operand, weight * share);
        }
        true
    }

    fn hand_down_value(&mut self, id: Id, weight: f64) {
        let step = self.tape.steps[id];
        let vast = self.vast_operand(id);
        match step {
            Step::Binary(Binary::Min, left, right) if weight > 0.0 => self.weigh(
                if self.at[right] < self.at[left] {
                    right
                } else {
                    left
                },
                weight,
            ),
            Step::Binary(Binary::Max, left, right) if weight < 0.0 => self.weigh(
                if self.at[right] > self.at[left] {
                    right
                } else {
                    left
                },
                weight,
            ),
            _ if vast.is_some() && !matches!(step, Step::If(..)) => {
                self.blame_divisor(id);
                self.give_up(id, vast.unwrap_or(id), weight)
            }
            Step::Binary(Binary::Add, left, right) => {
                self.weigh(left, weight);
                self.weigh(right, weight);
            }
            Step::Binary(Binary::Subtract | Binary::Compare, left, right) => {
                self.weigh(left, weight);
                self.weigh(right, -weight);
            }
            Step::Binary(Binary::Multiply, left, right) => self.product(id, left, right, weight),
            Step::Binary(Binary::Divide, left, right) => self.quotient(id, left, right, weight),
            Step::Binary(Binary::Power, left, right) => self.power(id, left, right, weight),
            Step::Binary(Binary::Min, left, right) => self.extreme(left, right, weight, -1.0),
            Step::Binary(Binary::Max, left, right) => self.extreme(left, right, weight, 1.0),
            Step::Blur { of, part, amount } => {
                self.add(weight.abs() * (amount.0 + part.0 * self.ranges[of].magnitude()));
                self.weigh(of, weight);
            }
            Step::If(test, then, otherwise) => {
                let [yes, no] = [then, otherwise]
                    .map(|branch| self.ranges[id].nearest(self.best_end(branch, weight)));
                let line = Line {
                    x: 0.0,
                    y: no,
                    slope: yes - no,
                };
                self.note_gap(weight * (line.at(self.at[test]) - self.at[id]), test, 0.5);
                self.along(line, test, weight);
            }
            Step::Unary(Unary::Sqrt, of) => {
                self.curve(id, of, weight, false, (f64::sqrt, 0.5 / self.at[of].sqrt()))
            }
            Step::Unary(Unary::Holds, _) | Step::Number(_) | Step::Column(_) => {
                self.give_up(id, id, weight)
            }
            Step::Unary(unary, of) => match unary.rounding() {
                Some((least, most)) => {
                    let line = Line {
                        x: 0.0,
                        y: if weight > 0.0 { most } else { least },
                        slope: 1.0,
                    };
                    let rounded = self.ranges[id].nearest(unary.of(self.at[of]));
                    self.note_gap(
                        weight * (line.at(self.at[of]) - rounded),
                        id,
                        rounded + 0.5 * weight.signum(),
                    );
                    self.along(line, of, weight);
                }
                None => self.pieces(id, of, weight),
            },
            Step::Table(_, of) => self.pieces(id, of, weight),
        }
    }

    fn vast_operand(&self, id: Id) -> Option<Id> {
        self.tape.steps[id]
            .operands()
            .find(|operand| self.ranges[*operand].magnitude() > VAST)
    }

    /// A vast range mostly comes of a divisor near zero. One split of that mends it, where the
    /// range itself would take hundreds.
    fn blame_divisor(&mut self, id: Id) {
        let source = std::iter::successors(Some(id), |step| self.vast_operand(*step)).last();
        if let Step::Binary(Binary::Divide, _, divisor) = self.tape.steps[source.unwrap_or(id)] {
            let at = if self.ranges[divisor].has_zero() {
                0.0
            } else {
                self.at[divisor]
            };
            self.note_gap(f64::INFINITY, divisor, at);
        }
    }

    /// Bounds a step by the end of its range.
    fn give_up(&mut self, id: Id, culprit: Id, weight: f64) {
        let end = self.best_end(id, weight);
        self.note_gap(weight * (end - self.at[id]), culprit, self.at[culprit]);
        self.add(weight * end);
    }
}
