//! The tape's values at a blend of outfits. They only guide: no proof rests on them.

use super::{Binary, Id, Range, Step, Tape, Trend, Unary};

#[derive(Default)]
pub struct Point {
    /// By step, what it makes of its operands.
    pub raw: Vec<f64>,
    /// The same, brought within the step's range.
    pub at: Vec<f64>,
}

impl Point {
    #[inline(never)]
    pub fn evaluate(&mut self, tape: &Tape, columns: &[f64], ranges: &[Range], trends: &[Trend]) {
        self.raw.clear();
        self.at.clear();
        for (id, step) in tape.steps.iter().enumerate() {
            let at = &self.at;
            let value = match *step {
                Step::Column(column) => columns[column],
                Step::Number(number) => number.0,
                Step::Blur { of, .. } => at[of],
                Step::Table(table, x) => tape.tables[table].at(at[x]),
                Step::If(test, then, otherwise) => match at[test] {
                    0.0 => at[otherwise],
                    1.0 => at[then],
                    share => share * at[then] + (1.0 - share) * at[otherwise],
                },
                Step::Unary(test @ (Unary::IsPositive | Unary::IsNotNegative), of) => {
                    let (last_false, first_true) = tape.edge(test, of);
                    let x = at[of];
                    // Half of a set's pieces are given half of its bonus, as a cut will give them.
                    match trends[id] {
                        Trend::Rising if x < first_true => {
                            (x - ranges[of].low) / (first_true - ranges[of].low)
                        }
                        Trend::Falling if x > last_false => {
                            (x - last_false) / (ranges[of].high - last_false)
                        }
                        _ => test.of(x),
                    }
                    .clamp(0.0, 1.0)
                }
                Step::Unary(unary, of) => match unary.rounding() {
                    Some((least, _)) if trends[id] == Trend::Falling => at[of] + least,
                    Some((_, most)) => at[of] + most,
                    None => unary.of(at[of]),
                },
                Step::Binary(binary, left, right) => match binary {
                    Binary::Add => at[left] + at[right],
                    Binary::Subtract | Binary::Compare => at[left] - at[right],
                    Binary::Multiply => at[left] * at[right],
                    Binary::Divide => at[left] / at[right],
                    Binary::Power => libm::pow(at[left], at[right]),
                    Binary::Min => super::lesser(at[left], at[right]),
                    Binary::Max => super::greater(at[left], at[right]),
                },
            };
            self.raw.push(value);
            self.at.push(ranges[id].nearest(value));
        }
    }
}

impl Tape {
    /// The operand's values on either side of where a test of its sign turns true.
    pub(super) fn edge(&self, test: Unary, of: Id) -> (f64, f64) {
        match (self.is_whole[of], test) {
            (false, _) => (0.0, 0.0),
            (true, Unary::IsPositive) => (0.0, 1.0),
            (true, _) => (-1.0, 0.0),
        }
    }
}
