//! Interval arithmetic. Rounding to the nearest double never reverses an order, so the ends of a
//! range, put through the sheet's own operations, hold for the sheet's own numbers to the bit.

use panoply_rules::formula::PointTable;

use super::{Binary, Step, Tape, Unary};

/// The least number above zero.
pub const TINY: f64 = f64::from_bits(1);
/// More than a few operations can err by, as a part of their result.
pub const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// Where a step's value lies whenever it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
    /// Whether it may have no value.
    pub may_fail: bool,
}

impl Range {
    pub const ANY: Self = Self {
        low: f64::MIN,
        high: f64::MAX,
        may_fail: true,
    };
    pub const NONE: Self = Self {
        low: f64::MAX,
        high: f64::MIN,
        may_fail: true,
    };

    /// Ends that are not finite stand for results that have no value.
    #[inline]
    pub fn new(low: f64, high: f64) -> Self {
        match low >= f64::MIN && high <= f64::MAX && low <= high {
            true => Self {
                low,
                high,
                may_fail: false,
            },
            false if low == f64::INFINITY || high == f64::NEG_INFINITY || low > high => Self::NONE,
            false => Self {
                low: low.max(f64::MIN),
                high: high.min(f64::MAX),
                may_fail: true,
            },
        }
    }

    pub fn point(value: f64) -> Self {
        if value.is_nan() {
            Self::NONE
        } else {
            Self::new(value, value)
        }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn has_zero(self) -> bool {
        self.low <= 0.0 && self.high >= 0.0
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn magnitude(self) -> f64 {
        greater(-self.low, self.high)
    }

    /// The nearest number within it, and its low end for NaN.
    pub fn nearest(self, value: f64) -> f64 {
        lesser(greater(self.low, value), self.high)
    }

    fn failing(self, may_fail: bool) -> Self {
        Self {
            may_fail: self.may_fail || may_fail,
            ..self
        }
    }

    fn hull(self, other: Self) -> Self {
        let low = lesser(self.low, other.low);
        let high = greater(self.high, other.high);
        Self {
            low,
            high,
            may_fail: self.may_fail || other.may_fail,
        }
    }

    pub(super) fn widened(self, part: f64, amount: f64) -> Self {
        if self.is_empty() {
            return self;
        }
        let margin = |end: f64| end.abs() * part + amount;
        Self::new(self.low - margin(self.low), self.high + margin(self.high)).failing(self.may_fail)
    }

    /// For an operation that is monotone in each operand.
    #[inline]
    fn corners(self, other: Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        let [a, b] = [
            operation(self.low, other.low),
            operation(self.low, other.high),
        ];
        let [c, d] = [
            operation(self.high, other.low),
            operation(self.high, other.high),
        ];
        Self::new(
            lesser(lesser(a, b), lesser(c, d)),
            greater(greater(a, b), greater(c, d)),
        )
    }

    pub(super) fn times(self, other: Self) -> Self {
        self.corners(other, |left, right| left * right)
    }

    pub(super) fn over(self, divisor: Self) -> Self {
        let by = |low, high| self.corners(Self::new(low, high), |left, right| left / right);
        if !divisor.has_zero() {
            return by(divisor.low, divisor.high);
        }
        let below = if divisor.low < 0.0 {
            by(divisor.low, -TINY)
        } else {
            Self::NONE
        };
        let above = if divisor.high > 0.0 {
            by(TINY, divisor.high)
        } else {
            Self::NONE
        };
        below.hull(above).failing(true)
    }

    fn to_the(self, exponent: Self) -> Self {
        if self.is_point() && exponent.is_point() {
            return Self::point(libm::pow(self.low, exponent.low));
        }
        // Adding zero turns a negative zero, whose powers can be negative, into a positive one.
        let power = |base: f64, exponent| libm::pow(base + 0.0, exponent);
        let range = match exponent.is_point().then_some(exponent.low) {
            _ if self.low >= 0.0 => self.corners(exponent, power),
            Some(fixed) if fixed.fract() != 0.0 && self.high < 0.0 => Self::NONE,
            Some(fixed) if fixed.fract() != 0.0 => Self::new(0.0, self.high)
                .corners(exponent, power)
                .failing(true),
            Some(_) if self.high < 0.0 => self.corners(exponent, power),
            Some(0.0..) => {
                let [below, above] = [(self.low, 0.0), (0.0, self.high)]
                    .map(|(low, high)| Self::new(low, high).corners(exponent, power));
                below.hull(above)
            }
            _ => Self::ANY,
        };
        // A power is within an ulp of the truth, which does not quite make it monotone.
        range.widened(ROUNDING, 0.0)
    }

    fn truth(can_be_false: bool, can_be_true: bool) -> Self {
        Self::new((!can_be_false).into(), can_be_true.into())
    }

    fn unary(self, unary: Unary) -> Self {
        match unary {
            Unary::Holds => Self::truth(self.may_fail || self.low <= 0.0, self.high > 0.0),
            _ if self.is_empty() => Self::NONE,
            _ => match unary {
                Unary::Abs => Self::new(self.nearest(0.0).abs(), self.magnitude()),
                Unary::Sqrt if self.high < 0.0 => Self::NONE,
                Unary::Sqrt => {
                    Self::new(self.low.max(0.0).sqrt(), self.high.sqrt()).failing(self.low < 0.0)
                }
                Unary::IsZero => Self::truth(self.magnitude() > 0.0, self.has_zero()),
                _ => Self::new(unary.of(self.low), unary.of(self.high)),
            }
            .failing(self.may_fail),
        }
    }

    #[inline]
    pub(super) fn binary(self, binary: Binary, right: Self) -> Self {
        match binary {
            _ if self.is_empty() || right.is_empty() => Self::NONE,
            Binary::Add => Self::new(self.low + right.low, self.high + right.high),
            Binary::Subtract => Self::new(self.low - right.high, self.high - right.low),
            Binary::Compare => Self::new(
                Self::ANY.nearest(self.low - right.high),
                Self::ANY.nearest(self.high - right.low),
            ),
            Binary::Multiply => self.times(right),
            Binary::Divide => self.over(right),
            Binary::Power => self.to_the(right),
            Binary::Min => Self::new(lesser(self.low, right.low), lesser(self.high, right.high)),
            Binary::Max => Self::new(greater(self.low, right.low), greater(self.high, right.high)),
        }
        .failing(self.may_fail || right.may_fail)
    }

    fn through(self, table: &PointTable) -> Self {
        if self.is_empty() || self.is_point() {
            let value = if self.is_empty() {
                f64::NAN
            } else {
                table.at(self.low)
            };
            return Self::point(value).failing(self.may_fail);
        }
        let [inner, around] = self.points_of(table);
        let largest = around
            .iter()
            .fold(0.0, |most, (x, y)| greater(greater(most, x.abs()), y.abs()));
        // A line between such points can overflow on the way.
        if largest > 1e150 && !table.is_stepped {
            return Self::ANY;
        }
        let values = inner
            .iter()
            .map(|point| point.1)
            .chain([table.at(self.low), table.at(self.high)]);
        let range = values
            .map(Self::point)
            .reduce(Self::hull)
            .unwrap_or(Self::NONE);
        // Just short of a point, a line can round to a little beyond that point.
        let mut ends = Self::new(range.low, range.high);
        for pair in around.windows(2).filter(|_| !table.is_stepped) {
            if pair[1].0 <= self.high {
                ends = ends.hull(Self::point(table.at(pair[1].0.next_down())));
            }
        }
        ends.failing(range.may_fail || self.may_fail)
    }

    /// A table's points above the low end and up to the high one; and those with their neighbours.
    pub(super) fn points_of(self, table: &PointTable) -> [&[(f64, f64)]; 2] {
        let points = &table.points;
        let [start, end] =
            [self.low, self.high].map(|x| points.partition_point(|point| point.0 <= x));
        [
            &points[start..end],
            &points[start.saturating_sub(1)..points.len().min(end + 1)],
        ]
    }
}

impl Tape {
    /// A step's range, from those of the columns and of earlier steps.
    #[inline]
    pub fn range(&self, step: Step, columns: &[Range], of: impl Fn(usize) -> Range) -> Range {
        match step {
            Step::Number(number) => Range::point(number.0),
            Step::Column(column) => columns[column],
            Step::Unary(unary, operand) => of(operand).unary(unary),
            Step::Binary(binary, left, right) => of(left).binary(binary, of(right)),
            Step::Table(table, x) => of(x).through(&self.tables[table]),
            Step::Blur {
                of: id,
                part,
                amount,
            } => of(id).widened(part.0, amount.0),
            Step::If(test, then, otherwise) => match of(test) {
                test if test.is_empty() => Range::NONE,
                test if test.low > 0.0 => of(then),
                test if test.high < 1.0 => of(otherwise),
                _ => of(then).hull(of(otherwise)),
            }
            .failing(of(test).may_fail),
        }
    }

    /// Every step's range.
    pub fn ranges(&self, columns: &[Range], ranges: &mut Vec<Range>) {
        ranges.clear();
        for step in &self.steps {
            ranges.push(self.range(*step, columns, |id| ranges[id]));
        }
    }
}

/// One instruction, where `f64::min` is a call in wasm. It gives the first if either is NaN.
#[inline]
pub fn lesser(first: f64, second: f64) -> f64 {
    if second < first { second } else { first }
}

#[inline]
pub fn greater(first: f64, second: f64) -> f64 {
    if second > first { second } else { first }
}
