//! The bounds of every value that a user can supply.

use std::ops::RangeInclusive;

use panoply_input::ReadError;

pub const MAX_LEVEL: u16 = 999;
pub const LEVEL: RangeInclusive<i32> = 1..=MAX_LEVEL as i32;
pub const REQUIRED_LEVEL: RangeInclusive<i32> = 0..=MAX_LEVEL as i32;
pub const DAMAGE: RangeInclusive<f64> = 0.0..=1_000_000.0;
pub const ATTACK_SPEED: RangeInclusive<f64> = 0.01..=100.0;
pub const BONUS: RangeInclusive<i32> = -9_999..=9_999;
pub const STARTING_ATTRIBUTE: RangeInclusive<i32> = 0..=9_999;
/// Keeps the largest possible DPS, counted in millionths, inside an `i64`.
pub const GROWTH: RangeInclusive<i32> = 0..=999;
pub const STARTING_HEALTH: RangeInclusive<i32> = 1..=9_999;
/// A class's at level 1, an enemy's, or an ability's cost.
pub const ENERGY: RangeInclusive<i32> = 0..=9_999;
pub const ENEMY_HEALTH: RangeInclusive<f64> = 1.0..=1e9;
/// An enemy's damage, spell power or defence.
pub const ENEMY_AMOUNT: RangeInclusive<f64> = 0.0..=1e9;
/// The same delays as [`ATTACK_SPEED`] allows.
pub const WEIGHT: RangeInclusive<f64> = 0.1..=1_000.0;
pub const PERCENTAGE: RangeInclusive<f64> = 0.0..=100.0;
pub const LIBRARY_ITEMS: usize = 50_000;

/// Past this, a file is not one with some mistakes in it but the wrong file.
pub const MAX_PROBLEMS: usize = 1_000;

pub fn too_many_problems(first: &str) -> ReadError {
    ReadError::TooLarge(format!(
        "There are more than 1,000 problems, so nothing was read. The first: {first}"
    ))
}

pub fn check_item_count(items: usize) -> Result<(), ReadError> {
    if items > LIBRARY_ITEMS {
        let message = "This holds more than 50,000 items, the most that a library can.";
        return Err(ReadError::TooLarge(message.to_owned()));
    }
    Ok(())
}
