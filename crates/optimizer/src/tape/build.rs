//! Writes a tape. Equal steps are written once, and what no outfit can change becomes a number.

use std::sync::Arc;

use panoply_rules::formula::{Operator, PointTable};
use rustc_hash::FxHashMap;

use super::{Binary, Exact, Id, Range, Step, Tape, Unary, range::ROUNDING};

#[derive(Default)]
pub struct Builder {
    pub tape: Tape,
    /// Over all outfits.
    ranges: Vec<Range>,
    columns: Vec<Range>,
    known: FxHashMap<Step, Id>,
}

/// A step as `slope * base + offset`, give or take `error`.
struct Line {
    base: Id,
    slope: f64,
    offset: f64,
    error: f64,
}

impl Builder {
    pub fn range(&self, id: Id) -> Range {
        self.ranges[id]
    }

    /// Its value, if that is the same for every outfit. NaN for no value.
    pub fn constant(&self, id: Id) -> Option<f64> {
        if let Step::Number(number) = self.tape.steps[id] {
            Some(number.0)
        } else {
            None
        }
    }

    pub fn number(&mut self, number: f64) -> Id {
        let number = if number.is_finite() {
            number + 0.0
        } else {
            f64::NAN
        };
        self.write(
            Step::Number(Exact(number)),
            Range::point(number),
            number.fract() == 0.0,
        )
    }

    /// Columns are numbered in the order of these calls.
    pub fn column(&mut self, range: Range, is_whole: bool) -> Id {
        self.columns.push(range);
        self.add(Step::Column(self.columns.len() - 1), is_whole)
    }

    fn add(&mut self, step: Step, is_whole: bool) -> Id {
        match self.tape.range(step, &self.columns, |id| self.ranges[id]) {
            range if range.is_empty() => self.number(f64::NAN),
            range if range.is_point() && !range.may_fail => self.number(range.low),
            range => self.write(step, range, is_whole),
        }
    }

    fn write(&mut self, step: Step, range: Range, is_whole: bool) -> Id {
        *self.known.entry(step).or_insert_with(|| {
            self.tape.steps.push(step);
            self.tape.is_whole.push(is_whole);
            self.ranges.push(range);
            self.ranges.len() - 1
        })
    }

    pub fn unary(&mut self, unary: Unary, of: Id) -> Id {
        let is_whole = self.tape.is_whole[of];
        let range = self.ranges[of];
        match unary {
            _ if is_whole && unary.rounding().is_some() => of,
            Unary::Trunc if range.low >= 0.0 => self.unary(Unary::Floor, of),
            Unary::Holds if !range.may_fail => of,
            Unary::Abs => self.add(Step::Unary(unary, of), is_whole),
            _ => self.add(Step::Unary(unary, of), unary != Unary::Sqrt),
        }
    }

    pub fn binary(&mut self, binary: Binary, left: Id, right: Id) -> Id {
        use Binary::{Add, Compare, Divide, Max, Min, Multiply, Power, Subtract};
        let first = self.ranges[left];
        let second = self.ranges[right];
        match (binary, self.constant(left), self.constant(right)) {
            (Add | Subtract | Compare, _, Some(0.0)) | (Multiply | Divide, _, Some(1.0)) => left,
            (Add, Some(0.0), _) | (Multiply, Some(1.0), _) => right,
            (Min, ..) if first.high <= second.low && !second.may_fail => left,
            (Min, ..) if second.high <= first.low && !first.may_fail => right,
            (Max, ..) if first.low >= second.high && !second.may_fail => left,
            (Max, ..) if second.low >= first.high && !first.may_fail => right,
            (_, first, second) => {
                if (binary, first, second) == (Divide, None, None)
                    && let Some(id) = self.diminishing(left, right)
                {
                    return id;
                }
                let is_whole = self.tape.is_whole[left] && self.tape.is_whole[right];
                self.add(
                    Step::Binary(binary, left, right),
                    is_whole && !matches!(binary, Divide | Power),
                )
            }
        }
    }

    /// `test` is 0 or 1.
    pub fn branch(&mut self, test: Id, then: Id, otherwise: Id) -> Id {
        match self.constant(test) {
            Some(1.0) => then,
            Some(0.0) => otherwise,
            _ if then == otherwise && !self.ranges[test].may_fail => then,
            _ => {
                let is_whole = self.tape.is_whole[then] && self.tape.is_whole[otherwise];
                self.add(Step::If(test, then, otherwise), is_whole)
            }
        }
    }

    pub fn table(&mut self, table: &Arc<PointTable>, x: Id) -> Id {
        let tables = &mut self.tape.tables;
        let at = tables
            .iter()
            .position(|known| Arc::ptr_eq(known, table))
            .unwrap_or(tables.len());
        if at == tables.len() {
            tables.push(table.clone());
        }
        self.add(Step::Table(at, x), false)
    }

    pub fn blur(&mut self, of: Id, part: f64, amount: f64) -> Id {
        let is_whole = self.tape.is_whole[of] && part == 0.0 && amount == 0.0;
        self.add(
            Step::Blur {
                of,
                part: Exact(part),
                amount: Exact(amount),
            },
            is_whole,
        )
    }

    pub fn negative(&mut self, of: Id) -> Id {
        let zero = self.number(0.0);
        self.binary(Binary::Subtract, zero, of)
    }

    /// 1 for all but 0.
    pub fn truth(&mut self, of: Id) -> Id {
        match self.ranges[of] {
            Range {
                low: 0.0..,
                high: ..=1.0,
                ..
            } if self.tape.is_whole[of] => of,
            Range { low: 0.0.., .. } => self.unary(Unary::IsPositive, of),
            _ => {
                let is_zero = self.unary(Unary::IsZero, of);
                self.not(is_zero)
            }
        }
    }

    pub fn not(&mut self, of: Id) -> Id {
        let one = self.number(1.0);
        let truth = self.truth(of);
        self.binary(Binary::Subtract, one, truth)
    }

    pub fn operate(&mut self, operator: Operator, left: Id, right: Id) -> Id {
        let mut compare = |test, left, right| {
            let [left, right] = self.on_whole_numbers(test, left, right);
            let difference = self.binary(Binary::Compare, left, right);
            self.unary(test, difference)
        };
        match operator {
            Operator::Less => compare(Unary::IsPositive, right, left),
            Operator::AtMost => compare(Unary::IsNotNegative, right, left),
            Operator::Greater => compare(Unary::IsPositive, left, right),
            Operator::AtLeast => compare(Unary::IsNotNegative, left, right),
            Operator::Equal => compare(Unary::IsZero, left, right),
            Operator::Unequal => {
                let is_equal = compare(Unary::IsZero, left, right);
                self.not(is_equal)
            }
            Operator::Add => self.binary(Binary::Add, left, right),
            Operator::Subtract => self.binary(Binary::Subtract, left, right),
            Operator::Multiply => self.binary(Binary::Multiply, left, right),
            Operator::Divide => self.binary(Binary::Divide, left, right),
            Operator::Power => self.binary(Binary::Power, left, right),
            Operator::And | Operator::Or => {
                let left = self.truth(left);
                let right = self.truth(right);
                // Only a right side that can have no value shows whether it was evaluated.
                match (operator == Operator::And, self.ranges[right].may_fail) {
                    (true, false) => self.binary(Binary::Min, left, right),
                    (false, false) => self.binary(Binary::Max, left, right),
                    (true, true) => {
                        let no = self.number(0.0);
                        self.branch(left, right, no)
                    }
                    (false, true) => {
                        let yes = self.number(1.0);
                        self.branch(left, yes, right)
                    }
                }
            }
        }
    }

    /// The sides of a test of their difference's sign. Against a whole step, a number is rounded to
    /// the whole one that gives the same verdicts, so that the difference is whole too.
    fn on_whole_numbers(&mut self, test: Unary, left: Id, right: Id) -> [Id; 2] {
        let is_strict = test == Unary::IsPositive;
        match (self.constant(left), self.constant(right)) {
            _ if test == Unary::IsZero => [left, right],
            (Some(most), None) if self.tape.is_whole[right] => [
                self.number(if is_strict { most.ceil() } else { most.floor() }),
                right,
            ],
            (None, Some(least)) if self.tape.is_whole[left] => [
                left,
                self.number(if is_strict {
                    least.floor()
                } else {
                    least.ceil()
                }),
            ],
            _ => [left, right],
        }
    }

    /// Writes a diminishing return, such as `armor / (armor + 100)`, as `1 - 100 / (armor + 100)`.
    /// With its variable read once, its range is tight and it is seen to be monotone.
    fn diminishing(&mut self, dividend: Id, divisor: Id) -> Option<Id> {
        let top = self.line(dividend);
        let bottom = self.line(divisor);
        let range = self.ranges[divisor];
        let least = range.nearest(0.0).abs();
        let limit = top.slope / bottom.slope;
        let rest = top.offset - limit * bottom.offset;
        let sizes = top.offset.abs() + limit.abs() * (bottom.offset.abs() + range.magnitude());
        let error = (top.error + limit.abs() * bottom.error + 4.0 * ROUNDING * sizes) / least;
        if top.base != bottom.base || !(0.0..1e-12 * limit.abs()).contains(&error) {
            return None;
        }
        let limit = self.number(limit);
        let rest = self.number(rest);
        let shortfall = self.binary(Binary::Divide, rest, divisor);
        let value = self.binary(Binary::Add, limit, shortfall);
        Some(self.blur(value, ROUNDING, error))
    }

    fn line(&self, id: Id) -> Line {
        let mut line = Line {
            base: id,
            slope: 1.0,
            offset: 0.0,
            error: 0.0,
        };
        // A longer way down is not worth following from every division.
        for _ in 0..8 {
            let Step::Binary(binary, left, right) = self.tape.steps[line.base] else {
                break;
            };
            let (base, slope, offset) = match (binary, self.constant(left), self.constant(right)) {
                (Binary::Add, Some(number), _) => (right, 1.0, number),
                (Binary::Add, _, Some(number)) => (left, 1.0, number),
                (Binary::Subtract, Some(number), _) => (right, -1.0, number),
                (Binary::Subtract, _, Some(number)) => (left, 1.0, -number),
                (Binary::Multiply, Some(number), _) => (right, number, 0.0),
                (Binary::Multiply, _, Some(number)) => (left, number, 0.0),
                (Binary::Divide, _, Some(number)) => (left, 1.0 / number, 0.0),
                _ => break,
            };
            let size = line.slope.abs() * (self.ranges[line.base].magnitude() + offset.abs());
            line = Line {
                base,
                slope: line.slope * slope,
                offset: line.offset + line.slope * offset,
                error: line.error + ROUNDING * (size + line.offset.abs()),
            };
        }
        line
    }
}
