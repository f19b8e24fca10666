//! Which candidates tie, and which seats can trade theirs.

use panoply_rules::{Holder, Ruleset, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Need,
    seats::{Role, Seats},
    totals::Column,
};
use crate::tape::Exact;

/// By candidate, a number that it shares with those that tie with it in all these columns and go
/// in like seats. It is 0 for one that is in none of them.
#[inline(never)]
pub fn likenesses(seats: &Seats, columns: &[&Column]) -> Vec<usize> {
    let membership = membership(seats, columns);
    let families = families(seats);
    // Each column splits the pieces that have been alike so far.
    let mut of_piece = vec![0; seats.pieces.len()];
    let mut last = seats.all.len();
    let mut split_by = vec![usize::MAX; seats.pieces.len()];
    for (at, column) in columns.iter().chain([&&membership]).enumerate() {
        let mut splits =
            FxHashMap::with_capacity_and_hasher(column.entries.len(), Default::default());
        for (candidate, value) in &column.entries {
            let piece = seats.piece_of[*candidate];
            if std::mem::replace(&mut split_by[piece], at) != at {
                let so_far = if of_piece[piece] == 0 {
                    families[seats.seat_of[*candidate]]
                } else {
                    of_piece[piece]
                };
                of_piece[piece] = *splits.entry((so_far, Exact(*value))).or_insert_with(|| {
                    last += 1;
                    last
                });
            }
        }
    }
    // An empty slot is nothing, whatever values it has, or moving an item would make a new outfit.
    // Then an item that only displaces those values must be something.
    for (seat, family) in seats.all.iter().zip(families) {
        if let (Role::Slot(_), [empty, gear @ ..]) =
            (seat.role, &seats.piece_of[seat.candidates.clone()])
            && !seats.pieces[*empty].is_gear
            && std::mem::take(&mut of_piece[*empty]) != 0
        {
            for piece in gear.iter() {
                of_piece[*piece] = of_piece[*piece].max(family);
            }
        }
    }
    seats
        .piece_of
        .iter()
        .map(|piece| of_piece[*piece])
        .collect()
}

/// A column that tells apart the pieces of the sets which add to these.
fn membership(seats: &Seats, columns: &[&Column]) -> Column {
    let bonuses = columns.iter().flat_map(|column| &column.bonuses);
    let sets: FxHashSet<usize> = bonuses.map(|(set, _)| *set).collect();
    let entry = |candidate| {
        let set = seats.piece_for(candidate).set()?;
        sets.contains(&set).then_some((candidate, set as f64))
    };
    Column {
        entries: (0..seats.piece_of.len()).filter_map(entry).collect(),
        ..Column::default()
    }
}

/// By seat, the first seat of its choice, or of the slots that it shares gear with.
fn families(seats: &Seats) -> Vec<usize> {
    let mut families = Vec::<usize>::new();
    let mut first_seats = vec![usize::MAX; seats.pieces.len()];
    for (at, seat) in seats.all.iter().enumerate() {
        let is_sibling = at > 0 && seats.all[at - 1].role == seat.role;
        families.push(if is_sibling { families[at - 1] } else { at });
        for piece in &seats.piece_of[seat.candidates.clone()] {
            first_seats[*piece] = first_seats[*piece].min(at);
            let own = families[at];
            let other = families[first_seats[*piece]];
            if own != other {
                for family in &mut families {
                    if *family == own.max(other) {
                        *family = own.min(other);
                    }
                }
            }
        }
    }
    families
}

/// By seat, the first seat that has the same candidates and that no formula tells from it.
#[inline(never)]
pub fn twins(
    ruleset: &Ruleset,
    seats: &Seats,
    needs: &[Vec<Need>],
    named: &FxHashSet<Holder>,
) -> Vec<usize> {
    let empty_values = |role| {
        let Role::Slot(slot) = role else {
            return None;
        };
        let values = ruleset.slots[slot]
            .empty
            .iter()
            .flat_map(|empty| &empty.values);
        let number = |(key, value): &(usize, Value)| {
            if let Value::Number(number) = value {
                Some((*key, *number))
            } else {
                None
            }
        };
        values
            .map(number)
            .collect::<Option<Vec<_>>>()
            .filter(|_| !named.contains(&Holder::Slot(slot)))
    };
    let traits = seats.all.iter().map(|seat| {
        let gear = seat.candidates.start + 1..seat.candidates.end;
        let empty = empty_values(seat.role).filter(|_| !gear.is_empty())?;
        Some((empty, &seats.piece_of[gear.clone()], &needs[gear]))
    });
    let traits: Vec<_> = traits.collect();
    let first_slot = traits.iter().position(Option::is_some).unwrap_or(0);
    let twin = |at: usize| {
        traits[at]
            .as_ref()
            .and_then(|_| (first_slot..at).find(|earlier| traits[*earlier] == traits[at]))
    };
    (0..seats.all.len())
        .map(|at| twin(at).unwrap_or(at))
        .collect()
}
