//! Narrows the steps' ranges both ways: from the columns up, and from what is demanded down.

use super::{
    Binary, Id, Range, Step, Tape, Unary, greater, lesser,
    range::{ROUNDING, TINY},
};

/// Below this a product may have lost bits, or all of them, to underflow.
const NEAR_ZERO: f64 = 1e-300;

/// Where each step's value lies, for the outfits that meet all demands.
#[derive(Default)]
pub struct Ranges {
    pub of: Vec<Range>,
    /// By step, whether it must have a value.
    pub is_needed: Vec<bool>,
    is_contradicted: bool,
}

impl Ranges {
    pub fn reset(&mut self, tape: &Tape) {
        self.of.clear();
        self.of.resize(tape.steps.len(), Range::ANY);
        self.is_needed.clear();
        self.is_needed.resize(tape.steps.len(), false);
        self.is_contradicted = false;
    }

    /// Demands that a step has a value from `low` to `high`. An end that is NaN demands nothing.
    #[inline]
    pub fn demand(&mut self, tape: &Tape, id: Id, low: f64, high: f64) {
        let range = &mut self.of[id];
        let (low, high) = if tape.is_whole[id] {
            (low.ceil(), high.floor())
        } else {
            (low, high)
        };
        range.low = greater(range.low, low);
        range.high = lesser(range.high, high);
        range.may_fail = false;
        self.is_needed[id] = true;
        self.is_contradicted |= range.is_empty();
    }

    /// Whether the demands may yet be met.
    #[inline(never)]
    pub fn rise(&mut self, tape: &Tape, columns: &[Range]) -> bool {
        for (id, step) in tape.steps.iter().enumerate() {
            let new = tape.range(*step, columns, |id| self.of[id]);
            let old = self.of[id];
            let low = greater(old.low, new.low);
            let high = lesser(old.high, new.high);
            self.of[id] = match low <= high {
                true => Range {
                    low,
                    high,
                    may_fail: old.may_fail && new.may_fail,
                },
                false if self.is_needed[id] => return false,
                false => Range::NONE,
            };
        }
        !self.is_contradicted
    }

    /// Whether the demands may yet be met.
    #[inline(never)]
    pub fn descend(&mut self, tape: &Tape) -> bool {
        for (id, step) in tape.steps.iter().enumerate().rev() {
            let range = self.of[id];
            match *step {
                _ if self.is_contradicted => return false,
                _ if !self.is_needed[id] => {}
                Step::Number(_) | Step::Column(_) => {}
                Step::Unary(unary, of) => self.unary(tape, unary, of, range),
                Step::Binary(binary, left, right) => self.binary(tape, binary, left, right, range),
                Step::Table(_, x) => self.within(tape, x, Range::ANY),
                Step::Blur { of, part, amount } => {
                    self.within(tape, of, range.widened(2.0 * part.0, 2.0 * amount.0));
                }
                Step::If(test, then, otherwise) => {
                    let fits = |branch: Range| branch.low <= range.high && branch.high >= range.low;
                    let can_pass = fits(self.of[then]);
                    let can_fail = fits(self.of[otherwise]);
                    self.demand(tape, test, (!can_fail).into(), can_pass.into());
                    if self.of[test].is_point() {
                        let taken = if self.of[test].low > 0.0 {
                            then
                        } else {
                            otherwise
                        };
                        self.within(tape, taken, range);
                    }
                }
            }
        }
        !self.is_contradicted
    }

    fn within(&mut self, tape: &Tape, id: Id, range: Range) {
        self.demand(tape, id, range.low, range.high);
    }

    fn not_zero(&mut self, tape: &Tape, id: Id) {
        let Range { low, high, .. } = self.of[id];
        let low = if low == 0.0 { TINY } else { low };
        let high = if high == 0.0 { -TINY } else { high };
        self.demand(tape, id, low, high);
    }

    fn unary(&mut self, tape: &Tape, unary: Unary, of: Id, range: Range) {
        let is_true = range.low > 0.0;
        let is_false = range.high < 1.0;
        let (low, high) = match unary {
            Unary::Holds if !is_true => return,
            Unary::Holds | Unary::IsPositive if is_true => (TINY, f64::MAX),
            Unary::IsPositive if is_false => (f64::MIN, 0.0),
            Unary::IsNotNegative if is_true => (0.0, f64::MAX),
            Unary::IsNotNegative if is_false => (f64::MIN, -TINY),
            Unary::IsZero if is_true => (0.0, 0.0),
            Unary::IsZero if is_false => return self.not_zero(tape, of),
            Unary::Abs if self.of[of].low > -range.low => (range.low, range.high),
            Unary::Abs if self.of[of].high < range.low => (-range.high, -range.low),
            Unary::Abs => (-range.high, range.high),
            Unary::Sqrt => {
                let squares = range.times(range).widened(ROUNDING, NEAR_ZERO);
                (squares.low.max(0.0), squares.high)
            }
            // An open end keeps the rounding from being undecided there for ever.
            Unary::Floor if range.magnitude() < 1e15 => (range.low, (range.high + 1.0).next_down()),
            Unary::Ceil if range.magnitude() < 1e15 => ((range.low - 1.0).next_up(), range.high),
            Unary::Round if range.magnitude() < 1e15 => {
                (range.low - 0.5, (range.high + 0.5).next_down())
            }
            Unary::Trunc => (range.low - 1.0, range.high + 1.0),
            _ => (f64::MIN, f64::MAX),
        };
        self.demand(tape, of, low, high);
    }

    fn binary(&mut self, tape: &Tape, binary: Binary, left: Id, right: Id, range: Range) {
        let first = self.of[left];
        let second = self.of[right];
        // What the result was before it was rounded. An end at the limit may stand for any number.
        let end = |end: f64, way: f64| match end.abs() {
            f64::MAX => way * f64::INFINITY,
            size => end + way * size * ROUNDING,
        };
        let low = end(range.low, -1.0);
        let high = end(range.high, 1.0);
        let mut between = |id, low, high| self.demand(tape, id, end(low, -1.0), end(high, 1.0));
        match binary {
            Binary::Add => {
                between(left, low - second.high, high - second.low);
                between(right, low - first.high, high - first.low);
            }
            Binary::Subtract | Binary::Compare => {
                between(left, low + second.low, high + second.high);
                between(right, first.low - high, first.high - low);
                // The sign of a difference is exact, and a strict comparison depends on it.
                if range.low >= 0.0 {
                    self.order(tape, right, left, range.low > 0.0);
                }
                if range.high <= 0.0 {
                    self.order(tape, left, right, range.high < 0.0);
                }
            }
            Binary::Multiply => {
                for (id, other) in [(left, second), (right, first)] {
                    let is_free = range.has_zero() && other.has_zero();
                    self.roughly(
                        tape,
                        id,
                        if is_free {
                            Range::ANY
                        } else {
                            unrounded(range).over(other)
                        },
                    );
                    if !range.has_zero() {
                        self.not_zero(tape, id);
                    }
                }
            }
            Binary::Divide => {
                let exact = unrounded(range);
                let is_free = exact.has_zero() && first.has_zero();
                self.roughly(tape, left, exact.times(second));
                self.roughly(
                    tape,
                    right,
                    if is_free {
                        Range::ANY
                    } else {
                        first.over(exact)
                    },
                );
                self.not_zero(tape, right);
            }
            Binary::Power => {
                self.within(tape, left, Range::ANY);
                self.within(tape, right, Range::ANY);
            }
            Binary::Min => {
                for (id, other) in [(left, second), (right, first)] {
                    let high = if other.low > range.high {
                        range.high
                    } else {
                        f64::MAX
                    };
                    self.demand(tape, id, range.low, high);
                }
            }
            Binary::Max => {
                for (id, other) in [(left, second), (right, first)] {
                    let low = if other.high < range.low {
                        range.low
                    } else {
                        f64::MIN
                    };
                    self.demand(tape, id, low, range.high);
                }
            }
        }
    }

    fn order(&mut self, tape: &Tape, smaller: Id, larger: Id, is_strict: bool) {
        let low = self.of[smaller].low;
        let high = self.of[larger].high;
        let (low, high) = if is_strict {
            (low.next_up(), high.next_down())
        } else {
            (low, high)
        };
        self.demand(tape, larger, low, f64::MAX);
        self.demand(tape, smaller, f64::MIN, high);
    }

    /// Demands a range that was itself worked out by multiplying or dividing.
    fn roughly(&mut self, tape: &Tape, id: Id, range: Range) {
        let keeps_above = range.low >= 0.0;
        let keeps_below = range.high <= 0.0;
        let wide = if range.is_empty() {
            Range::ANY
        } else {
            range.widened(ROUNDING, NEAR_ZERO)
        };
        let low = if keeps_above && !range.is_empty() {
            wide.low.max(0.0)
        } else {
            wide.low
        };
        let high = if keeps_below && !range.is_empty() {
            wide.high.min(0.0)
        } else {
            wide.high
        };
        self.demand(tape, id, low, high);
    }
}

/// Where a product or a quotient was before it was rounded. Rounding never turns a sign.
fn unrounded(range: Range) -> Range {
    let wide = range.widened(ROUNDING, NEAR_ZERO);
    let low = if range.low > 0.0 {
        wide.low.max(0.0)
    } else {
        wide.low
    };
    let high = if range.high < 0.0 {
        wide.high.min(0.0)
    } else {
        wide.high
    };
    Range::new(low, high)
}
