//! The scale of a chart.

use panoply_input::number::show;

/// About this many steps on each axis.
const STEPS: f64 = 6.0;

pub struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    /// From one whole number to another, such as levels.
    pub fn exactly(low: f64, high: f64) -> Self {
        let high = high.max(low + 1.0);
        Self {
            low,
            high,
            step: step_for(high - low).max(1.0),
        }
    }

    /// From the tick at or below the lowest value, to the one at or above the highest.
    pub fn around(values: impl Iterator<Item = f64> + Clone) -> Self {
        let low = values.clone().fold(f64::MAX, f64::min);
        let high = values.fold(f64::MIN, f64::max);
        let span = high / 2.0 - low / 2.0;
        let step = step_for(if span > high.abs() * 1e-9 {
            2.0 * span
        } else {
            high.abs().max(1.0)
        });
        let low = (low / step).floor() * step;
        Self {
            low,
            high: ((high / step).ceil() * step).max(low + step),
            step,
        }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        let first = (self.low / self.step - 1e-6).ceil();
        let ticks = (0..=2 * STEPS as u32).map(move |count| (first + f64::from(count)) * self.step);
        ticks.take_while(|tick| *tick <= self.high + self.step * 1e-6)
    }

    pub fn percent(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low) * 100.0
    }
}

/// 1, 2 or 5 times a power of ten.
fn step_for(span: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(span / STEPS).floor());
    [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|step| step * STEPS >= span)
        .unwrap_or(10.0 * power)
}

/// "2.5k", "40M".
pub fn short(mut value: f64) -> String {
    let mut suffixes = ["k", "M", "B", "T"].into_iter();
    let mut suffix = "";
    while value.abs() >= 1000.0
        && let Some(next) = suffixes.next()
    {
        (value, suffix) = (value / 1000.0, next);
    }
    // Steps of 0.1 do not add up exactly.
    show((value * 1e9).round() / 1e9 + 0.0) + suffix
}
