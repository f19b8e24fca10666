//! Which way each step may move without harm to any root.

use super::{Binary, Id, Range, Step, Tape, Unary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    Idle,
    /// More is no worse.
    Rising,
    Falling,
    /// Any change may harm.
    Mixed,
}

impl Trend {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Idle, trend) | (trend, Self::Idle) => trend,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Rising => Self::Falling,
            Self::Falling => Self::Rising,
            _ => self,
        }
    }

    /// That of something which is multiplied by a number in this range.
    fn times(self, factor: Range) -> Self {
        self.if_either(factor.low >= 0.0, factor.high <= 0.0)
    }

    fn if_either(self, rises: bool, falls: bool) -> Self {
        match (rises, falls) {
            (true, _) => self,
            (_, true) => self.reversed(),
            _ => Self::Mixed,
        }
    }
}

impl Tape {
    /// By step, for roots that should be high and keep their values, and watched steps that should
    /// not move. It holds as far as the ranges do.
    pub fn trends(
        &self,
        ranges: &[Range],
        roots: impl IntoIterator<Item = Id>,
        watched: &[Id],
    ) -> Vec<Trend> {
        let mut trends = vec![Trend::Idle; self.steps.len()];
        for root in roots {
            trends[root] = Trend::Rising;
        }
        for id in watched {
            trends[*id] = Trend::Mixed;
        }
        for (id, step) in self.steps.iter().enumerate().rev() {
            let is_settled = ranges[id].is_point() && !ranges[id].may_fail;
            if is_settled || ranges[id].is_empty() {
                trends[id] = Trend::Idle;
            }
            if trends[id] == Trend::Idle || matches!(step, Step::Column(_)) {
                continue;
            }
            let sound = |id: Id| Range {
                may_fail: false,
                ..ranges[id]
            };
            let passed = match self.range(*step, &[], sound).may_fail {
                true => [Trend::Mixed; 3],
                false => self.passed_on(*step, trends[id], ranges),
            };
            for (operand, trend) in step.operands().zip(passed) {
                trends[operand] = trends[operand].and(trend);
            }
        }
        trends
    }

    /// The trend of each operand of a step that has a value whenever they have.
    fn passed_on(&self, step: Step, trend: Trend, ranges: &[Range]) -> [Trend; 3] {
        let two = |left, right| [left, right, Trend::Idle];
        match step {
            Step::Unary(Unary::Abs, of) => [trend.times(ranges[of]); 3],
            Step::Unary(Unary::IsZero, of) => [trend.reversed().times(ranges[of]); 3],
            Step::Unary(Unary::Holds, _) => [Trend::Mixed; 3],
            Step::Table(table, x) => {
                let [_, points] = ranges[x].points_of(&self.tables[table]);
                let rises = points.is_sorted_by(|a, b| a.1 <= b.1);
                [trend.if_either(rises, points.is_sorted_by(|a, b| a.1 >= b.1)); 3]
            }
            Step::Binary(binary, left, right) => {
                let left = ranges[left];
                let right = ranges[right];
                match binary {
                    Binary::Add | Binary::Min | Binary::Max => two(trend, trend),
                    Binary::Subtract | Binary::Compare => two(trend, trend.reversed()),
                    Binary::Multiply => two(trend.times(right), trend.times(left)),
                    Binary::Divide => two(trend.times(right), trend.reversed().times(left)),
                    Binary::Power if left.low >= 0.0 => two(
                        trend.times(right),
                        trend.if_either(left.low >= 1.0, left.high <= 1.0),
                    ),
                    Binary::Power => [Trend::Mixed; 3],
                }
            }
            Step::If(test, then, otherwise) => {
                match (ranges[test], ranges[then], ranges[otherwise]) {
                    (test, ..) if test.low > 0.0 => [Trend::Mixed, trend, Trend::Idle],
                    (test, ..) if test.high < 1.0 => [Trend::Mixed, Trend::Idle, trend],
                    (_, then, other) if then.may_fail || other.may_fail => {
                        [Trend::Mixed, trend, trend]
                    }
                    (_, then, other) => [
                        trend.if_either(then.low >= other.high, then.high <= other.low),
                        trend,
                        trend,
                    ],
                }
            }
            _ => [trend; 3],
        }
    }
}
