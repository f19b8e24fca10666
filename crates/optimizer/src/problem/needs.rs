//! What must hold for no source to be inactive.

use panoply_rules::{Least, Reference, Source, Text, formula::Operator};
use rustc_hash::FxHashMap;

use super::{
    lower::Lowering,
    seats::{Holding, Role, Seats},
};
use crate::tape::{Binary, Id};

/// A step, and the least value that it must have.
pub type Need = (Id, f64);

/// A slot, and all that decides whether a mod goes on its item: `fits`, `into` and `group`.
type ModSort<'a> = (usize, &'a [Text], &'a [Text], &'a Option<Text>);

/// Candidates of which only so many can be taken together.
pub struct CandidateLimit {
    pub candidates: Vec<usize>,
    pub most: usize,
    /// Whether they are all one piece, of which there are only so many.
    pub is_of_copies: bool,
}

impl Lowering<'_> {
    /// By candidate, without those that every outfit meets.
    #[inline(never)]
    pub fn needs(&mut self) -> Vec<Vec<Need>> {
        let ruleset = self.ruleset;
        let seats = self.seats;
        let mut all = Vec::new();
        let mut hosts = FxHashMap::default();
        let mut allowances = FxHashMap::default();
        for (at, seat) in seats.all.iter().enumerate() {
            let (opening, is_strict) = match seat.role {
                Role::Choice(at) => (&ruleset.choices[at].condition, false),
                Role::Slot(at) => (&ruleset.slots[at].condition, !ruleset.slots[at].is_lenient),
                Role::Class | Role::Mods(_) | Role::Input(_) => (&None, false),
            };
            let is_open = opening
                .as_ref()
                .map(|opening| self.test(&opening.formula.node));
            for candidate in seat.candidates.clone() {
                let piece = seats.piece_for(candidate);
                let mut needs = Vec::new();
                let is_pick = matches!(seat.role, Role::Choice(_)) && !piece.sources.is_empty();
                match (seat.role, &piece.sources[..]) {
                    (Role::Choice(choice), [_, ..]) => {
                        let picks = Vec::from_iter(piece.sources.iter().map(|pick| &**pick));
                        needs.extend(self.link_needs(choice, at, &picks));
                    }
                    (Role::Mods(Some(slot)), [offered]) if seat.candidates.len() > 1 => {
                        needs.push((self.has_host(slot, offered, &mut hosts), 1.0));
                    }
                    _ => {}
                }
                needs.extend(
                    is_open
                        .filter(|_| piece.is_gear || is_pick)
                        .map(|is_open| (is_open, 1.0)),
                );
                if let Some(item_type) = piece
                    .item()
                    .and_then(|item| item.item_type.as_ref())
                    .filter(|_| is_strict)
                {
                    needs.push((
                        *allowances
                            .entry(item_type)
                            .or_insert_with(|| self.allowance(item_type)),
                        1.0,
                    ));
                }
                for source in &piece.sources {
                    for (of, least) in &source.requires {
                        let reference = match *of {
                            Least::Level => Reference::Level,
                            Least::Input(at) => Reference::Input(at),
                            Least::Stat(at) => Reference::Stat(at),
                        };
                        needs.push((self.read(&reference), *least));
                    }
                    needs.extend(
                        source
                            .condition
                            .as_ref()
                            .map(|condition| (self.test(&condition.formula.node), 1.0)),
                    );
                }
                needs.retain(|(id, least)| {
                    let range = self.builder.range(*id);
                    range.may_fail || range.low < *least
                });
                // The highest of each step comes first, and is kept.
                needs.sort_by(|first, second| {
                    first.0.cmp(&second.0).then(second.1.total_cmp(&first.1))
                });
                needs.dedup_by_key(|need| need.0);
                all.push(needs);
            }
        }
        all
    }

    /// The test that a slot's item takes a mod.
    #[inline(never)]
    fn has_host<'m>(
        &mut self,
        slot: usize,
        offered: &'m Source,
        known: &mut FxHashMap<ModSort<'m>, Id>,
    ) -> Id {
        let sort = (slot, &offered.fits[..], &offered.into[..], &offered.group);
        *known.entry(sort).or_insert_with(|| {
            let gear = self
                .seats
                .gear_for(slot)
                .filter(|(_, gear)| gear.takes(offered));
            self.any(gear.map(|(candidate, _)| candidate))
        })
    }

    /// The test that an outfit keeps at least so many of the plan's holdings.
    #[inline(never)]
    pub fn keeps(&mut self, holdings: &[Holding], least: usize) -> Id {
        let mut total = self.builder.number(0.0);
        for Holding { counts, most } in holdings {
            let counts = counts
                .iter()
                .map(|(candidate, count)| (*candidate, *count as f64));
            let count = self.column(counts.collect(), 0.0);
            let most = self.builder.number(*most as f64);
            let kept = self.builder.binary(Binary::Min, count, most);
            total = self.builder.binary(Binary::Add, total, kept);
        }
        let least = self.builder.number(least as f64);
        self.builder.operate(Operator::AtLeast, total, least)
    }
}

/// Whether any of each seat's candidates has a need.
#[inline(never)]
pub fn by_seat(seats: &Seats, needs: &[Vec<Need>]) -> Vec<bool> {
    let of_seats = seats.all.iter().map(|seat| &needs[seat.candidates.clone()]);
    of_seats
        .map(|needs| needs.iter().any(|own| !own.is_empty()))
        .collect()
}

/// The places of each candidate's limits.
#[inline(never)]
pub fn by_candidate(seats: &Seats, limits: &[CandidateLimit]) -> Vec<Vec<usize>> {
    let mut limits_of = vec![Vec::new(); seats.piece_of.len()];
    for (at, limit) in limits.iter().enumerate() {
        for candidate in &limit.candidates {
            limits_of[*candidate].push(at);
        }
    }
    limits_of
}

/// Those of unique items and of counted gear, where more than one seat could take them.
#[inline(never)]
pub fn limits(seats: &Seats) -> Vec<CandidateLimit> {
    let mut limits = Vec::new();
    let mut of_unique = FxHashMap::default();
    let mut of_piece = FxHashMap::default();
    for (candidate, at) in seats.piece_of.iter().enumerate() {
        let piece = &seats.pieces[*at];
        let mut add = |most, is_of_copies| {
            limits.push(CandidateLimit {
                candidates: Vec::new(),
                most,
                is_of_copies,
            });
            limits.len() - 1
        };
        let unique = piece.item().and_then(|item| item.unique.as_ref());
        let unique = unique.map(|group| *of_unique.entry(group).or_insert_with(|| add(1, false)));
        let copies = piece
            .copies
            .map(|copies| *of_piece.entry(at).or_insert_with(|| add(copies, true)));
        for limit in unique.into_iter().chain(copies) {
            limits[limit].candidates.push(candidate);
        }
    }
    limits.retain(|limit| {
        limit
            .candidates
            .chunk_by(|a, b| seats.seat_of[*a] == seats.seat_of[*b])
            .count()
            > limit.most
    });
    limits
}
