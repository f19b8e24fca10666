//! Shares that are known only by sampling, with their intervals.

/// How many standard errors cover 95% of a normal distribution.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// A share, or a difference of two, and the interval that should hold its true value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// The share of `runs` that were `hits`, with its 95% Wilson interval.
    pub fn wilson(hits: u32, runs: u32) -> Self {
        if runs == 0 {
            return Self {
                value: 0.0,
                low: 0.0,
                high: 1.0,
            };
        }
        let value = f64::from(hits) / f64::from(runs);
        let count = f64::from(runs);
        let pull = Z_95 * Z_95 / count;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (value * (1.0 - value) + pull / 4.0)).sqrt() / (1.0 + pull);
        // At either end the sums could round to just inside the share itself.
        let low = if hits == 0 { 0.0 } else { centre - reach };
        Self {
            value,
            low,
            high: if hits == runs { 1.0 } else { centre + reach },
        }
    }

    /// The difference of two win rates on the same seeds, from the runs that only the one won and
    /// those that only the other did. The interval is Agresti and Min's, `z` standard errors wide.
    pub fn paired(gained: u32, lost: u32, runs: u32, z: f64) -> Self {
        let net = f64::from(gained) - f64::from(lost);
        let count = f64::from(runs) + 2.0;
        let reach = z * (f64::from(gained + lost) + 1.0 - net * net / count).sqrt();
        let value = net / f64::from(runs.max(1));
        let low = (net - reach) / count;
        let high = (net + reach) / count;
        Self {
            value,
            low: low.max(-1.0),
            high: high.min(1.0),
        }
    }

    /// Half the interval's width.
    pub fn precision(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// "81.2% to 82.7%", rounded outward.
    pub fn interval(self) -> String {
        let (low, high) = self.outward();
        format!("{}% to {}%", tenths(low, ""), tenths(high, ""))
    }

    /// "−0.4 to +1.3", rounded outward.
    pub fn points_interval(self) -> String {
        let (low, high) = self.outward();
        format!("{} to {}", tenths(low, "+"), tenths(high, "+"))
    }

    fn outward(self) -> (f64, f64) {
        ((self.low * 1e3).floor(), (self.high * 1e3).ceil())
    }
}

/// "81.9%". Only never and always show as 0.0% and 100.0%.
pub fn percent(share: f64) -> String {
    tenths(thousandths(share), "") + "%"
}

/// The step from one share to another in percentage points, as both are shown: "+4.2".
pub fn points(from: f64, to: f64) -> String {
    tenths(thousandths(to) - thousandths(from), "+")
}

fn thousandths(share: f64) -> f64 {
    let rounded = (share * 1e3).round();
    if share > 0.0 && share < 1.0 {
        rounded.clamp(1.0, 999.0)
    } else {
        rounded
    }
}

fn tenths(count: f64, plus: &str) -> String {
    let sign = match count as i32 {
        ..0 => "−",
        0 => "",
        1.. => plus,
    };
    let count = count.abs() as u32;
    format!("{sign}{}.{}", count / 10, count % 10)
}
