//! How the steps that are not linear hand a weight to their operands.

use super::{Id, Line, Pass, Step, Unary};

impl Pass<'_> {
    /// Of the two corners of two ranges at which `(x - corner) * (y - corner)` keeps the given
    /// sign, the one where it is nearer to zero at the point; and how near.
    fn corner(&self, first: Id, second: Id, sign: f64) -> (f64, f64, f64) {
        let [one, other] = [1.0, -1.0].map(|way| {
            let x = self.best_end(first, way);
            let y = self.best_end(second, way * sign);
            (x, y, ((self.at[first] - x) * (self.at[second] - y)).abs())
        });
        if one.2 <= other.2 { one } else { other }
    }

    /// The one whose range is wider for its size.
    fn looser(&self, first: Id, second: Id) -> Id {
        let looseness = |id: Id| {
            let range = self.ranges[id];
            if self.is_splittable[id] && !range.is_point() {
                range.width() / range.magnitude()
            } else {
                0.0
            }
        };
        if looseness(first) >= looseness(second) {
            first
        } else {
            second
        }
    }

    pub(super) fn product(&mut self, id: Id, left: Id, right: Id, weight: f64) {
        for (factor, other) in [(left, right), (right, left)] {
            if self.ranges[factor].is_point() {
                return self.weigh(other, weight * self.ranges[factor].low);
            }
        }
        let (x, y, error) = self.corner(left, right, -weight);
        if weight > 0.0
            && [id, left, right]
                .iter()
                .all(|operand| self.is_positive(*operand))
        {
            // The product is convex in its logarithm, so a chord in that lies above it.
            let range = self.ranges[id];
            let value = self.at[id];
            let start = libm::log(range.low);
            let slope = range.width() / (libm::log(range.high) - start);
            let excess = range.low + slope * (libm::log(value) - start) - value;
            if excess < error && range.width() > 1e-6 * range.low {
                self.note_gap(weight * excess, id, value);
                self.add(weight * range.low);
                self.add(-weight * slope * start);
                self.weigh_logarithm(left, weight * slope);
                return self.weigh_logarithm(right, weight * slope);
            }
        }
        let culprit = self.looser(left, right);
        self.note_gap(weight.abs() * error, culprit, self.at[culprit]);
        self.add(-weight * x * y);
        self.weigh(left, weight * y);
        self.weigh(right, weight * x);
    }

    pub(super) fn quotient(&mut self, id: Id, left: Id, right: Id, weight: f64) {
        let dividend = self.ranges[left];
        let divisor = self.ranges[right];
        if divisor.is_point() {
            self.weigh(left, weight / divisor.low);
        } else if divisor.has_zero() {
            self.note_gap(f64::MAX, right, 0.0);
            self.give_up(id, right, weight);
        } else if dividend.is_point() {
            let is_convex = (dividend.low > 0.0) == (divisor.low > 0.0);
            let x = self.at[right];
            self.curve(
                id,
                right,
                weight,
                is_convex,
                (|x| dividend.low / x, -dividend.low / x / x),
            );
        } else {
            // The dividend is the product of the quotient and the divisor.
            let (quotient, by, error) = self.corner(id, right, weight * divisor.low.signum());
            self.note_gap((weight * error / by).abs(), right, self.at[right]);
            self.add(weight * quotient);
            self.weigh(left, weight / by);
            self.weigh(right, -weight * quotient / by);
        }
    }

    pub(super) fn power(&mut self, id: Id, left: Id, right: Id, weight: f64) {
        let base = self.ranges[left];
        let exponent = self.ranges[right];
        let x = self.at[left];
        let y = self.at[right];
        if exponent.is_point() && (base.low > 0.0 || y > 0.0 && (base.low == 0.0 || y % 2.0 == 0.0))
        {
            let slope = y * libm::pow(x, y - 1.0);
            self.curve(
                id,
                left,
                weight,
                !(0.0..1.0).contains(&y),
                (|x| libm::pow(x, y), slope),
            );
        } else if base.is_point() && x > 0.0 {
            let slope = libm::log(x) * libm::pow(x, y);
            self.curve(id, right, weight, true, (|y| libm::pow(x, y), slope));
        } else {
            self.give_up(id, self.looser(left, right), weight);
        }
    }

    /// A convex or concave function of one operand, with its slope at the point.
    pub(super) fn curve(
        &mut self,
        id: Id,
        of: Id,
        weight: f64,
        is_convex: bool,
        (function, slope): (impl Fn(f64) -> f64, f64),
    ) {
        let x = self.at[of];
        let y = function(self.at[of]);
        let line = match is_convex == (weight > 0.0) {
            true => Line::chord(self.ranges[of], function),
            false => Line { x, y, slope },
        };
        if !(line.y + line.slope).is_finite() {
            return self.give_up(id, of, weight);
        }
        self.note_gap(weight * (line.at(x) - y), of, x);
        self.along(line, of, weight);
    }

    /// The greater of two from above if `side` is 1, and the lesser from below if it is -1.
    pub(super) fn extreme(&mut self, left: Id, right: Id, weight: f64, side: f64) {
        let lead = side * (self.at[right] - self.at[left]);

        // It is the left one, plus the right one's lead where that is positive: a chord of that.
        let most = side * (self.best_end(right, side) - self.best_end(left, -side));
        let least = side * (self.best_end(right, -side) - self.best_end(left, side));
        let share = most / (most - least);
        let is_left_wider = self.ranges[left].width() > self.ranges[right].width();
        let (culprit, other) = if is_left_wider {
            (left, right)
        } else {
            (right, left)
        };
        self.note_gap(
            weight.abs() * (share * (lead - least) - lead.max(0.0)),
            culprit,
            self.at[other],
        );
        self.add(-weight * side * share * least);
        self.weigh(left, weight);
        self.weigh(left, -weight * share);
        self.weigh(right, weight * share);
    }

    /// A function of one operand that is made of straight pieces.
    pub(super) fn pieces(&mut self, id: Id, of: Id, weight: f64) {
        let step = self.tape.steps[id];
        let x = self.at[of];
        self.tape
            .corners(step, of, self.ranges[of], &mut self.cut.corners);
        let line = Line::beside(&mut self.cut.corners, x, weight.signum());
        match step {
            Step::Unary(Unary::Abs, _) => self.note_gap(weight * (line.y - x.abs()), of, 0.0),
            Step::Unary(test, _) => self.note_gap(weight * (line.y - test.of(x)), id, 0.5),
            _ => self.note_gap(weight * (line.y - self.at[id]), of, x),
        }
        if let Step::Table(table, _) = step {
            // A table rounds by the size of its points, which may lie far outside the range.
            let [_, points] = self.ranges[of].points_of(&self.tape.tables[table]);
            self.cut.bulk += weight.abs()
                * points
                    .iter()
                    .fold(0.0, |most, point| point.1.abs().max(most));
        }
        self.along(line, of, weight);
    }
}
