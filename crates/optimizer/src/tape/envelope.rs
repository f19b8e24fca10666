//! Straight lines that lie above, or below, a function of one number.

use super::{Id, Range, Step, Tape, Unary};

/// The line through `(x, y)`.
#[derive(Clone, Copy)]
pub struct Line {
    pub x: f64,
    pub y: f64,
    pub slope: f64,
}

impl Line {
    pub fn chord(range: Range, function: impl Fn(f64) -> f64) -> Self {
        let x = range.low;
        let y = function(range.low);
        let slope = if range.is_point() {
            0.0
        } else {
            (function(range.high) - y) / range.width()
        };
        Self { x, y, slope }
    }

    pub fn at(self, x: f64) -> f64 {
        self.y + self.slope * (x - self.x)
    }

    /// The line that is tightest at `x` of those on one side of all the points, which rise in x.
    /// `side` is 1 for above, and -1 for below. The points are used up.
    pub fn beside(points: &mut [(f64, f64)], x: f64, side: f64) -> Self {
        let mut length = 0;
        for next in 0..points.len() {
            let (x2, y2) = points[next];
            while let [.., (x0, y0), (x1, y1)] = points[..length]
                && side * ((y1 - y0) * (x2 - x0) - (y2 - y0) * (x1 - x0)) <= 0.0
            {
                length -= 1;
            }
            // Swapping keeps every point for the check below.
            points.swap(length, next);
            length += 1;
        }
        let edges = || {
            points[..length]
                .windows(2)
                .filter(|edge| edge[0].0 < edge[1].0)
        };
        let edge = edges()
            .find(|edge| x <= edge[1].0)
            .or_else(|| edges().next_back());
        let slope = edge.map_or(0.0, |edge| {
            (edge[1].1 - edge[0].1) / (edge[1].0 - edge[0].0)
        });
        // The height is taken from all the points, so a slope that rounding has bent is still safe.
        let heights = points
            .iter()
            .map(|(each, y)| side * (y + slope * (x - each)));
        Self {
            x,
            y: side * heights.fold(f64::NEG_INFINITY, f64::max),
            slope,
        }
    }
}

impl Tape {
    /// The corners of a step's graph of straight pieces, over its operand's range.
    pub(super) fn corners(&self, step: Step, of: Id, range: Range, points: &mut Vec<(f64, f64)>) {
        let function = |x| match step {
            Step::Unary(unary, _) => unary.of(x),
            Step::Table(table, _) => self.tables[table].at(x),
            _ => x,
        };
        points.clear();
        points.push((range.low, function(range.low)));
        match step {
            Step::Table(table, _) => {
                for point in range.points_of(&self.tables[table])[0] {
                    if self.tables[table].is_stepped {
                        points.push((point.0, points[points.len() - 1].1));
                    }
                    points.push(*point);
                }
            }
            Step::Unary(Unary::Abs, _) => points.push((0.0, 0.0)),
            Step::Unary(Unary::IsZero, _) => {
                let beside = f64::from(self.is_whole[of]);
                points.extend([(-beside, 0.0), (0.0, 1.0), (beside, 0.0)]);
            }
            Step::Unary(test, _) => {
                let (last_false, first_true) = self.edge(test, of);
                points.extend([(last_false, 0.0), (first_true, 1.0)]);
            }
            _ => {}
        }
        points.push((range.high, function(range.high)));
        points.retain(|(x, _)| (range.low..=range.high).contains(x));
    }
}
