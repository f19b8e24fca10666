//! Settles "1,250" and "1.250", which can each be read two ways, by a table's other numbers.

use crate::{
    number::{self, DecimalMark},
    text::narrow,
};

/// What the numbers that can be read only one way show of their writer's habits.
#[derive(Default)]
pub struct Evidence {
    has_point: bool,
    has_comma: bool,
    /// Whether one has a thousands separator, as "1.234,5" has.
    has_groups: bool,
}

/// A cell's value.
pub struct Reading {
    pub number: f64,
    /// Whether other cells decided it, which the user is told.
    pub is_inferred: bool,
}

impl Evidence {
    pub fn add<'a>(&mut self, numbers: impl Iterator<Item = &'a str>) {
        for cell in numbers.map(numeral) {
            let point = has(cell, '.');
            let comma = has(cell, ',');
            match (point || comma)
                .then(|| number::evident_mark(cell))
                .flatten()
            {
                Some(DecimalMark::Point) => {
                    (self.has_point, self.has_groups) = (true, self.has_groups || comma);
                }
                Some(_) => (self.has_comma, self.has_groups) = (true, self.has_groups || point),
                None => {}
            }
        }
    }

    /// The number in a cell, given all the numbers of its row.
    pub fn read<'a>(
        &self,
        cell: &str,
        row: impl Iterator<Item = &'a str>,
        delimiter: u8,
    ) -> Result<Reading, number::NumberError> {
        let cell = numeral(cell);
        let read = |mark, is_inferred| {
            number::parse(cell, mark).map(|number| Reading {
                number,
                is_inferred,
            })
        };
        let refusal = match read(DecimalMark::Unknown, false) {
            Err(refusal) if has(cell, '.') || has(cell, ',') => refusal,
            reading => return reading,
        };
        // One "1,5" typed by another hand must not multiply other rows' numbers by a thousand.
        let may_be_grouped = {
            let mut own = Self::default();
            own.add(row);
            self.has_groups || own.has_point || (own.has_comma && delimiter != b',')
        };
        match (self.has_point, self.has_comma, has(cell, ',')) {
            (true, false, false) => read(DecimalMark::Point, false),
            (false, false, false) if delimiter == b',' => read(DecimalMark::Point, false),
            (false, true, true) => read(DecimalMark::Comma, true),
            (true, false, true) if may_be_grouped => read(DecimalMark::Point, true),
            (false, true, false) if may_be_grouped => read(DecimalMark::Comma, true),
            _ => Err(refusal),
        }
    }
}

/// Without the apostrophe that keeps a spreadsheet from reading it.
fn numeral(cell: &str) -> &str {
    cell.trim_start_matches('\'')
}

fn has(cell: &str, mark: char) -> bool {
    cell.chars()
        .take(number::MAX_LENGTH)
        .any(|each| narrow(each) == mark)
}
