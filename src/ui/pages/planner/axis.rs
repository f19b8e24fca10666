//! The scale of a chart.

use crate::reader::number::show;

/// About this many steps on each axis.
const STEPS: f64 = 6.0;

pub struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    /// The step is 1, 2 or 5 times a power of ten, and at least 1.
    pub fn new(low: f64, high: f64) -> Self {
        let mut factors = [2.0, 2.5, 2.0].into_iter().cycle();
        let mut step = 1.0;
        while step * STEPS < high - low {
            step *= factors.next().unwrap_or(2.0);
        }
        Self { low, high, step }
    }

    /// From 0 to the first tick that is not below `highest`.
    pub fn up_to(highest: f64) -> Self {
        let axis = Self::new(0.0, highest);
        Self { high: (highest / axis.step).ceil().max(1.0) * axis.step, ..axis }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        let counts = (self.low / self.step).ceil() as u32..=(self.high / self.step) as u32;
        counts.map(|count| f64::from(count) * self.step)
    }

    pub fn percent(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low) * 100.0
    }
}

/// "2.5k", "40M".
pub fn short(mut value: f64) -> String {
    let mut suffixes = ["k", "M", "B", "T"].into_iter();
    let mut suffix = "";
    while value >= 1000.0
        && let Some(next) = suffixes.next()
    {
        (value, suffix) = (value / 1000.0, next);
    }
    show(value) + suffix
}
