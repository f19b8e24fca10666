//! Which candidates have a part in whether gear can be put on in some order.
//!
//! The tape knows only whole outfits, so the sheet judges the order. All that the search needs to
//! know is when one candidate can take another's place without changing that verdict.

use panoply_rules::{Least, Ruleset, Source};

use super::seats::{Piece, Role, Seats};
use crate::request::Request;

#[derive(Default)]
pub struct WearingOrder {
    /// By candidate, whether it can change a stat that gear requires. Empty if the order is free.
    sways: Vec<bool>,
}

fn required_stats(item: &Source) -> impl Iterator<Item = (usize, f64)> {
    item.requires.iter().filter_map(|(of, least)| match of {
        Least::Stat(stat) => Some((*stat, *least)),
        _ => None,
    })
}

fn requirements(piece: &Piece) -> impl Iterator<Item = (usize, f64)> {
    piece
        .item()
        .into_iter()
        .flat_map(|item| required_stats(item))
}

/// Whether the order could rule out any outfit.
#[inline(never)]
pub fn matters(ruleset: &Ruleset, request: &Request) -> bool {
    let pool = request.pool.iter().map(|(gear, _)| gear);
    let mut all = pool.chain(request.loadout.worn.iter().flatten());
    ruleset.is_ordered && all.any(|gear| required_stats(&gear.item).next().is_some())
}

impl WearingOrder {
    #[inline(never)]
    pub fn new(ruleset: &Ruleset, request: &Request, seats: &Seats) -> Self {
        if !matters(ruleset, request) {
            return Self::default();
        }
        let graph = &ruleset.graph;
        let required = seats.pieces.iter().flat_map(requirements);
        let mut is_required = vec![false; ruleset.stats.len()];
        for stat in graph.read_by(required.map(|(stat, _)| stat)) {
            is_required[stat] = true;
        }
        let is_read = |readers: &Vec<usize>| readers.iter().any(|stat| is_required[*stat]);
        let is_key_read = Vec::from_iter(graph.key_readers.iter().map(is_read));
        let source_sways = |source: &Source| {
            let mut keys = source.values.iter().map(|(key, _)| *key);
            source.set.is_some()
                || !source.grants.is_empty()
                || keys.any(|key| is_key_read.get(key) == Some(&true))
        };
        let mut sways = Vec::new();
        for seat in &seats.all {
            let readers = seat
                .role
                .holder()
                .and_then(|holder| graph.holder_readers.get(&holder));
            let is_named = readers.is_some_and(is_read) || is_read(&graph.allowance_readers);
            let all_sway = is_named || !matches!(seat.role, Role::Slot(_));
            sways.extend(seat.candidates.clone().map(|candidate| {
                let sources = &seats.piece_for(candidate).sources;
                all_sway || sources.iter().any(|source| source_sways(source))
            }));
        }
        Self { sways }
    }

    /// Whether an outfit can still be put on with the rival in the candidate's place.
    pub fn may_replace(&self, seats: &Seats, rival: usize, candidate: usize) -> bool {
        let is_asked = |(stat, least): (usize, f64)| {
            requirements(seats.piece_for(candidate)).any(|own| own.0 == stat && own.1 >= least)
        };
        self.sways.is_empty()
            || !self.sways[rival]
                && !self.sways[candidate]
                && requirements(seats.piece_for(rival)).all(is_asked)
    }
}
