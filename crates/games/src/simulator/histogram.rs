//! The spread of an amount, in a fixed space, with no need to know its range beforehand.

use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

const BINS: u64 = 128;
/// The most bars to draw.
const BARS: u64 = 24;

/// Counts hundredths. Its bins are the narrowest of 1, 2, 10, 20, 100… that span all its values,
/// and each width divides the next. So it is the same whatever order the values came in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    /// A ring: a value is counted at `value / width % BINS`.
    #[serde(with = "BigArray")]
    counts: [u32; BINS as usize],
    width: u64,
    least: u64,
    most: u64,
    sum: u128,
}

/// The runs whose amount was at least `from`, and less than `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub from: f64,
    pub to: f64,
    pub runs: u32,
    /// Of all runs.
    pub share: f64,
}

impl Default for Histogram {
    fn default() -> Self {
        Self {
            counts: [0; BINS as usize],
            width: 1,
            least: u64::MAX,
            most: 0,
            sum: 0,
        }
    }
}

impl Histogram {
    pub fn add(&mut self, amount: f64) {
        let value = (amount * 100.0 + 0.5) as u64;
        if !(self.least..=self.most).contains(&value) {
            self.span(value, value);
        }
        self.counts[place(value, self.width)] += 1;
        self.sum += u128::from(value);
    }

    pub fn merge(&mut self, other: &Self) {
        if other.least <= other.most {
            self.span(other.least, other.most);
            other.pour(&mut self.counts, self.width);
            self.sum += other.sum;
        }
    }

    /// Makes room for values from `least` to `most`.
    fn span(&mut self, least: u64, most: u64) {
        let least = least.min(self.least);
        let most = most.max(self.most);
        let mut width = self.width;
        while most / width - least / width >= BINS {
            width *= if is_power_of_ten(width) { 2 } else { 5 };
        }
        if width != self.width {
            let mut counts = [0; BINS as usize];
            self.pour(&mut counts, width);
            self.counts = counts;
            self.width = width;
        }
        self.least = least;
        self.most = most;
    }

    /// Each bin's lowest value and its count.
    fn bins(&self) -> impl Iterator<Item = (u64, u32)> {
        let starts = (self.least / self.width..=self.most / self.width).map(|at| at * self.width);
        starts.map(|start| (start, self.counts[place(start, self.width)]))
    }

    fn pour(&self, counts: &mut [u32; BINS as usize], width: u64) {
        for (start, count) in self.bins() {
            counts[place(start, width)] += count;
        }
    }

    fn runs(&self) -> f64 {
        self.counts.iter().sum::<u32>().max(1).into()
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.runs() / 100.0
    }

    /// The lowest and the highest amount.
    pub fn range(&self) -> (f64, f64) {
        (
            self.least.min(self.most) as f64 / 100.0,
            self.most as f64 / 100.0,
        )
    }

    /// Bars of one round width, from the lowest amount to the highest.
    pub fn bars(&self) -> Vec<Bar> {
        let fits = |width: &u64| (self.most / width).saturating_sub(self.least / width) < BARS;
        let width = [1, 2, 5]
            .map(|factor| factor * self.width)
            .into_iter()
            .find(fits);
        let width = width.unwrap_or(10 * self.width);
        let all = self.runs();
        let mut bars: Vec<Bar> = Vec::new();
        for (start, runs) in self.bins() {
            if bars.is_empty() || start.is_multiple_of(width) {
                let from = start / width * width;
                let (from, to) = (from as f64 / 100.0, (from + width) as f64 / 100.0);
                bars.push(Bar {
                    from,
                    to,
                    runs: 0,
                    share: 0.0,
                });
            }
            if let Some(bar) = bars.last_mut() {
                bar.runs += runs;
                bar.share = f64::from(bar.runs) / all;
            }
        }
        bars
    }
}

fn place(value: u64, width: u64) -> usize {
    (value / width % BINS) as usize
}

fn is_power_of_ten(width: u64) -> bool {
    10u64.pow(width.ilog10()) == width
}
