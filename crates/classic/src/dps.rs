//! Damage per second, and rounding for display.
//!
//! Floats cannot round "8.085" as decimal arithmetic does. Inputs of two decimals give a DPS of
//! at most six, so it is also counted exactly in millionths, and the display rounds those.
//!
//! A shown difference or total is worked out from the rounded numbers, so that it adds up.

use std::fmt;

const MILLION: f64 = 1e6;

/// Damage per second. It displays with two decimals, a half rounded up.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Dps {
    millionths: i64,
    value: f64,
}

impl Dps {
    /// A sheet's DPS, with its factors. A float has too few digits for the largest in millionths.
    #[doc(hidden)]
    pub fn of(value: f64, damage: f64, speed: f64, main_attribute: i32) -> Self {
        let exact = exact_hundredths(damage).zip(exact_hundredths(speed));
        let exact = exact.map(|(damage, speed)| damage * speed * i64::from(100 + main_attribute));
        Self {
            millionths: exact.unwrap_or_else(|| millionths(value)),
            value,
        }
    }

    /// A weapon's own, in nobody's hands. Equal products give equal values.
    pub(crate) fn of_weapon(damage: f64, speed: f64) -> Self {
        match exact_hundredths(damage).zip(exact_hundredths(speed)) {
            Some((left, right)) => Self::of((left * right) as f64 / 10_000.0, damage, speed, 0),
            // As a sheet does with no attribute. The round trip can move the last bit.
            None => Self::of(damage * speed * 100.0 / 100.0, damage, speed, 0),
        }
    }

    /// The unrounded number.
    pub fn value(self) -> f64 {
        self.value
    }

    /// A whole number that sorts as the DPS does.
    #[doc(hidden)]
    pub fn rank(self) -> i64 {
        self.millionths
    }

    #[doc(hidden)]
    pub fn plus(self, other: Self) -> Self {
        let millionths = self.millionths.saturating_add(other.millionths);
        Self {
            millionths,
            value: self.value + other.value,
        }
    }

    /// Rounded as it is displayed.
    #[doc(hidden)]
    pub fn shown(self) -> Self {
        Self::of_hundredths(hundredths(self.millionths))
    }

    /// How much more this is than `before`, as both are displayed; negative when it is less.
    #[doc(hidden)]
    pub fn gain_over(self, before: Self) -> Self {
        Self::of_hundredths(hundredths(self.millionths) - hundredths(before.millionths))
    }

    fn of_hundredths(count: i64) -> Self {
        Self {
            millionths: count.saturating_mul(10_000),
            value: count as f64 / 100.0,
        }
    }

    /// "+1.50", "−0.08", "0.00".
    #[doc(hidden)]
    pub fn signed(self) -> String {
        let sign = if self.millionths > 0 { "+" } else { "" };
        format!("{sign}{self}")
    }

    /// The gain over `before` as "+18%" or "+0.9%"; `None` when `before` displays as zero.
    #[doc(hidden)]
    pub fn percent_over(self, before: Self) -> Option<String> {
        let gain = self.gain_over(before).value;
        let before = before.shown().value;
        (before > 0.0).then(|| {
            let percent = gain / before * 100.0;
            let sign = if percent < 0.0 { '−' } else { '+' };
            match (percent.abs() * 10.0).round() as u64 {
                0 if percent == 0.0 => "0%".to_owned(),
                0 => format!("{sign}<0.1%"),
                tenths @ 1..100 => format!("{sign}{}.{}%", tenths / 10, tenths % 10),
                _ => format!("{sign}{}%", percent.abs().round() as u64),
            }
        })
    }
}

impl fmt::Display for Dps {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&rounded(self.millionths))
    }
}

/// Any other figure, rounded as DPS is.
pub fn two_decimals(value: f64) -> String {
    rounded(millionths(value))
}

/// The number that [`two_decimals`] shows.
pub fn as_shown(value: f64) -> f64 {
    hundredths(millionths(value)) as f64 / 100.0
}

fn exact_hundredths(value: f64) -> Option<i64> {
    let hundredths = (value * 100.0).round();
    (hundredths / 100.0 == value).then_some(hundredths as i64)
}

/// The nudge of a few units in the last place lifts a float that fell just short of its decimal.
fn millionths(value: f64) -> i64 {
    (value * MILLION * (1.0 + 4.0 * f64::EPSILON)) as i64
}

/// A half is rounded away from zero.
fn hundredths(millionths: i64) -> i64 {
    millionths.signum() * ((millionths.unsigned_abs() + 5_000) / 10_000) as i64
}

fn rounded(millionths: i64) -> String {
    let count = hundredths(millionths);
    let sign = if count < 0 { "−" } else { "" };
    format!("{sign}{}.{:02}", count.abs() / 100, count.abs() % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_decimals_rounds_a_half_up_whichever_side_the_float_fell() {
        let shown = [1.005, 8.085, 2.675, 1.004_999_9, 0.0].map(two_decimals);
        assert_eq!(shown, ["1.01", "8.09", "2.68", "1.00", "0.00"]);
    }

    #[test]
    fn percent_gain_shows_a_decimal_only_below_ten() {
        let dps = |damage| Dps::of_weapon(damage, 1.0);
        let percent = |after, before| dps(after).percent_over(dps(before));
        assert_eq!(percent(118.4, 100.0).unwrap(), "+18%");
        assert_eq!(percent(99.1, 100.0).unwrap(), "−0.9%");
        assert_eq!(percent(100.01, 100.0).unwrap(), "+<0.1%");
        assert_eq!(percent(1.004, 1.0).unwrap(), "0%");
        assert_eq!(percent(5.0, 0.0), None);
    }
}
