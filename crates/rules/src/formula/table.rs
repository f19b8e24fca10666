/// A function that is given by points. It is flat past both ends.
#[derive(Debug, Default)]
pub struct PointTable {
    /// Rising in x.
    pub points: Vec<(f64, f64)>,
    /// Whether it holds each point's value until the next, and draws no line to it.
    pub is_stepped: bool,
}

impl PointTable {
    pub fn at(&self, x: f64) -> f64 {
        let after = self.points.partition_point(|point| point.0 <= x);
        match (self.points[..after].last(), self.points.get(after)) {
            _ if x.is_nan() => x,
            (Some((x0, y0)), Some((x1, y1))) if !self.is_stepped => {
                y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            }
            (Some((_, y)), _) | (_, Some((_, y))) => *y,
            (None, None) => f64::NAN,
        }
    }
}
