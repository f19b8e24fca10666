//! The inputs that a query varies. Each is a seat, with a candidate for each of its steps.

use panoply_rules::Ruleset;

use super::{
    TooLarge,
    lower::Lowering,
    seats::{Piece, Role, Seats},
};
use crate::tape::{Binary, Id, Range, Step};

const MOST_SETTINGS: f64 = 20_000.0;

/// A step that reads one input alone: its seat, and the step's value for each candidate.
pub type Curve = (usize, Vec<f64>);

impl Seats {
    #[inline(never)]
    pub(super) fn add_input(
        &mut self,
        ruleset: &Ruleset,
        at: usize,
        present: f64,
    ) -> Result<(), TooLarge> {
        let input = &ruleset.inputs[at];
        let too_large = || TooLarge::Input(input.name.clone());
        let steps = |value: f64| ((value - input.min) / input.step).round();
        let last = steps(input.nearest(input.max));
        if !(0.0..MOST_SETTINGS).contains(&last) {
            return Err(too_large());
        }
        let present_place = steps(present) as usize;
        let mut pieces = Vec::new();
        for place in 0..=last as usize {
            let exact = input.nearest(input.min + place as f64 * input.step);
            // Three steps of 0.1 are 0.3 to a player.
            let tidy = (exact * 1e9).round() / 1e9;
            let setting = match place == present_place {
                true => present,
                false if steps(tidy) == steps(exact) && input.nearest(tidy) == tidy => tidy,
                false => exact,
            };
            pieces.push(self.keep(Piece {
                setting,
                ..Piece::default()
            }));
        }
        let present = Some(present_place).filter(|place| *place < pieces.len());
        self.add(Role::Input(at), pieces, present)
            .map_err(|_| too_large())
    }
}

impl Lowering<'_> {
    /// What an input is set to, whether or not it is open.
    pub fn setting(&mut self, input: usize) -> Id {
        let seats = self.seats;
        let Some(seat) = seats
            .all
            .iter()
            .find(|seat| seat.role == Role::Input(input))
        else {
            return self.builder.number(self.loadout.inputs[input]);
        };
        let entry = |candidate| (candidate, seats.piece_for(candidate).setting);
        self.column(seat.candidates.clone().map(entry).collect(), 0.0)
    }

    /// A column in place of a step that bends one input, such as a table of it. Blends of the
    /// candidates then follow the curve exactly.
    pub fn straightened(&mut self, id: Id) -> Id {
        if !self.has_varied_inputs {
            return id;
        }
        while self.curves.len() < self.builder.tape.steps.len() {
            let curve = self.curve(self.curves.len());
            self.curves.push(curve);
        }
        let is_number = |id: Id| self.builder.constant(id).is_some();
        let is_straight = match self.builder.tape.steps[id] {
            Step::Column(_) | Step::Binary(Binary::Add | Binary::Subtract, ..) => true,
            Step::Binary(Binary::Multiply, left, right) => is_number(left) || is_number(right),
            Step::Binary(Binary::Divide, _, right) => is_number(right),
            _ => false,
        };
        let Some((seat, values)) = self.curves[id].as_ref().filter(|_| !is_straight) else {
            return id;
        };
        let candidates = self.seats.all[*seat].candidates.clone();
        self.column(candidates.zip(values.iter().copied()).collect(), 0.0)
    }

    #[inline(never)]
    fn curve(&mut self, id: Id) -> Option<Curve> {
        let step = self.builder.tape.steps[id];
        if let Step::Column(column) = step {
            return self.column_curve(column);
        }
        let mut varying = step
            .operands()
            .filter(|operand| self.builder.constant(*operand).is_none())
            .map(|operand| self.curves[operand].as_ref().map(|curve| curve.0));
        let seat = varying.next()??;
        if varying.any(|other| other != Some(seat)) {
            return None;
        }
        drop(varying);
        let count = self.seats.all[seat].candidates.len();
        if !self.spend(4 * count) {
            return None;
        }
        let value = |place: usize| {
            let of = |operand: Id| match &self.curves[operand] {
                Some((_, values)) => Range::point(values[place]),
                None => self.builder.range(operand),
            };
            let range = self.builder.tape.range(step, &[], of);
            (range.is_point() && !range.may_fail).then_some(range.low + 0.0)
        };
        Some((seat, (0..count).map(value).collect::<Option<_>>()?))
    }

    fn column_curve(&self, column: usize) -> Option<Curve> {
        let column = &self.columns[column];
        let seat = self.seats.seat_of[column.entries.first()?.0];
        let candidates = &self.seats.all[seat].candidates;
        let is_input = matches!(self.seats.all[seat].role, Role::Input(_));
        if !is_input || !candidates.contains(&column.entries.last()?.0) {
            return None;
        }
        let mut values = vec![column.neutral; candidates.len()];
        for (candidate, value) in &column.entries {
            values[candidate - candidates.start] = *value;
        }
        Some((seat, values))
    }
}
