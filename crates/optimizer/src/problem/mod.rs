//! A request in the form that is searched: seats whose candidates add to columns, and a tape that
//! makes the goal and the rules of those columns. It holds only what these read.

mod draft;
mod grants;
mod inputs;
mod likeness;
mod lower;
mod mods;
mod needs;
mod order;
mod pivots;
mod seats;
mod sets;
mod sockets;
mod totals;
mod trees;

use draft::Draft;
pub use needs::{CandidateLimit, Need};
use order::WearingOrder;
pub use pivots::Pivot;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use seats::Role;
use seats::{Holding, Seats};
pub use sets::{SetBonuses, amount_for};
use totals::{Column, by_seat};
pub use trees::Tree;

use panoply_input::ReadError;
use panoply_rules::{Ruleset, Text};

use crate::{
    aim::Aim,
    request::Request,
    tape::{Id, Step, Tape},
};

/// Of the values of all candidates, and of the numbers that they add to columns.
const MOST_VALUES: usize = 3_000_000;
const MOST_CELLS: usize = 6_000_000;

/// A column that a seat adds to, with what each of its candidates adds.
type Share = (usize, Vec<f64>);

pub struct SearchProblem {
    pub seats: Seats,
    pub tape: Tape,
    pub goal: Id,
    /// Tests that every result passes.
    pub rules: Vec<Id>,
    /// By seat.
    pub shares: Vec<Vec<Share>>,
    pub sets: SetBonuses,
    /// By seat, whether any of its candidates has a need.
    pub has_needs: Vec<bool>,
    /// By column: its step, and the most that the sizes of its terms come to.
    pub column_steps: Vec<Id>,
    pub masses: Vec<f64>,
    /// By candidate.
    pub needs: Vec<Vec<Need>>,
    pub likenesses: Vec<usize>,
    pub limits_of: Vec<Vec<usize>>,
    pub limits: Vec<CandidateLimit>,
    pub holdings: Vec<Holding>,
    pub trees: Vec<Tree>,
    pub pivots: Vec<Pivot>,
    pub order: WearingOrder,
    /// Steps that matter in a way which the tape does not show.
    pub watched: Vec<Id>,
    /// The seats before this one make an outfit what it is, and the rest are its details.
    pub first_detail: usize,
    /// By seat, the first of those that it can trade candidates with.
    pub twins: Vec<usize>,
    /// By step, whether trading leaves it the same, so that a search may split its range.
    pub is_splittable: Vec<bool>,
}

/// What there is too much of.
#[derive(Debug, thiserror::Error)]
pub enum TooLarge {
    #[error("There are too many items to search. Lock some slots, or draw on fewer items.")]
    Items,
    #[error("{0} has too many options and picks to search. Leave that choice as it is.")]
    Choice(Text),
    #[error("{0} has too many steps to search. Leave that input as it is.")]
    Input(Text),
    #[error("There are too many ways to place the mods. Lock some slots, or hand out fewer mods.")]
    Mods,
    #[error(
        "The formulas are too large to search with so much to choose from. Simplify the goal and \
        the constraints, vary fewer choices, or draw on fewer items."
    )]
    Formulas,
}

impl From<TooLarge> for ReadError {
    fn from(cause: TooLarge) -> Self {
        Self::TooLarge(cause.to_string())
    }
}

impl SearchProblem {
    /// Each long loop is in a function of its own. A wasm engine compiles a busy function anew, and a
    /// large one would keep it from those that search.
    #[inline(never)]
    pub fn new(ruleset: &Ruleset, request: &Request, aim: &Aim) -> Result<Self, TooLarge> {
        let mut may_pool = !order::matters(ruleset, request);
        let (seats, holdings, mut draft) = loop {
            let seats = Seats::new(ruleset, request, may_pool)?;
            check_size(&seats)?;
            let holdings = seats.holdings();
            match Draft::write(ruleset, request, aim, (&seats, &holdings))? {
                Some(draft) => break (seats, holdings, draft),
                None => may_pool = false,
            }
        };
        let twins = draft.twins(ruleset, &seats);
        let likenesses = draft.likenesses(&seats);
        draft.trim();
        let limits = needs::limits(&seats);
        let shares = shares(&seats, &draft.columns)?;
        let sets = SetBonuses::new(&seats, &draft.columns);
        let mut masses = masses(&shares, draft.columns.len());
        sets.add_masses(ruleset.slots.len(), &mut masses);
        let is_column = |id: &Id| matches!(draft.tape.steps[*id], Step::Column(_));
        Ok(Self {
            first_detail: seats.all.partition_point(|seat| !seat.role.is_detail()),
            pivots: pivots::pivots(&draft, &seats, &shares, &sets),
            order: WearingOrder::new(ruleset, request, &seats),
            has_needs: needs::by_seat(&seats, &draft.needs),
            limits_of: needs::by_candidate(&seats, &limits),
            column_steps: (0..draft.tape.steps.len()).filter(is_column).collect(),
            is_splittable: splittable(&draft.tape, &seats, &draft.columns, &twins),
            tape: draft.tape,
            goal: draft.goal,
            rules: draft.rules,
            needs: draft.needs,
            trees: draft.trees,
            watched: draft.watched,
            seats,
            shares,
            sets,
            masses,
            likenesses,
            limits,
            twins,
            holdings,
        })
    }

    pub fn first_candidate(&self, seat: usize) -> usize {
        self.seats.all[seat].candidates.start
    }

    /// The outfit's candidates that together are too many for a limit.
    pub fn overused<'a>(&'a self, outfit: &'a [usize]) -> impl Iterator<Item = usize> {
        let used = move |limit| {
            outfit
                .iter()
                .filter(|candidate| self.limits_of[**candidate].contains(limit))
                .count()
        };
        let is_over = move |limit: &usize| {
            self.limits_of[*limit]
                .iter()
                .any(|limit| used(limit) > self.limits[*limit].most)
        };
        outfit.iter().copied().filter(is_over)
    }

    pub fn has_details(&self) -> bool {
        self.first_detail < self.seats.all.len()
    }

    pub fn is_in_tree(&self, seat: usize) -> bool {
        self.trees.iter().any(|tree| tree.seats().contains(&seat))
    }

    /// How many of the outfit's options no chain of picks leads to.
    pub fn unlinked(&self, outfit: &[usize]) -> usize {
        let is_picked = |seat: usize| outfit[seat] != self.first_candidate(seat);
        let of_tree = |tree: &Tree| {
            tree.unlinked(|option| is_picked(tree.first_seat + option))
                .len()
        };
        self.trees.iter().map(of_tree).sum()
    }

    /// How many of the plan's holdings an outfit keeps.
    pub fn kept(&self, outfit: &[usize]) -> usize {
        let is_taken = |candidate: usize| outfit[self.seats.seat_of[candidate]] == candidate;
        let kept = |Holding { counts, most }: &Holding| {
            let taken = counts.iter().filter(|(candidate, _)| is_taken(*candidate));
            taken.map(|(_, count)| count).sum::<usize>().min(*most)
        };
        self.holdings.iter().map(kept).sum()
    }

    /// Outfits with the same one count as one.
    pub fn signature(&self, outfit: &[usize]) -> Vec<usize> {
        let likenesses = outfit[..self.first_detail]
            .iter()
            .map(|candidate| self.likenesses[*candidate]);
        let mut signature: Vec<_> = likenesses.filter(|likeness| *likeness != 0).collect();
        signature.sort_unstable();
        signature
    }

    /// What each of a seat's candidates adds to a column, if any adds to it.
    pub fn values(&self, seat: usize, column: usize) -> Option<&[f64]> {
        let shares = &self.shares[seat];
        let at = shares.binary_search_by_key(&column, |share| share.0).ok()?;
        Some(&shares[at].1)
    }

    /// What a candidate adds to the columns, by a weight for each.
    pub fn worth(&self, candidate: usize, weights: &[f64]) -> f64 {
        let seat = self.seats.seat_of[candidate];
        let at = candidate - self.first_candidate(seat);
        let shares = self.shares[seat].iter();
        shares
            .map(|(column, values)| weights[*column] * values[at])
            .sum()
    }

    /// The columns of an outfit.
    pub fn add_up(&self, outfit: &[usize], columns: &mut Vec<f64>) {
        columns.clear();
        columns.resize(self.masses.len(), 0.0);
        for candidate in outfit {
            self.add(*candidate, 1.0, columns);
        }
        self.sets.add_reached(outfit, columns);
    }

    /// Adds a part of a candidate to the columns.
    pub fn add(&self, candidate: usize, part: f64, columns: &mut [f64]) {
        let seat = self.seats.seat_of[candidate];
        let at = candidate - self.first_candidate(seat);
        for (column, values) in &self.shares[seat] {
            columns[*column] += part * values[at];
        }
    }
}

#[inline(never)]
fn check_size(seats: &Seats) -> Result<(), TooLarge> {
    let sources = seats
        .piece_of
        .iter()
        .flat_map(|piece| &seats.pieces[*piece].sources);
    match sources.map(|source| source.values.len()).sum() {
        0..=MOST_VALUES => Ok(()),
        _ => Err(TooLarge::Formulas),
    }
}

#[inline(never)]
fn masses(shares: &[Vec<Share>], columns: usize) -> Vec<f64> {
    let mut masses = vec![0.0; columns];
    for (column, values) in shares.iter().flatten() {
        masses[*column] += values.iter().fold(0.0, |most, value| value.abs().max(most));
    }
    masses
}

#[inline(never)]
fn shares(seats: &Seats, columns: &[Column]) -> Result<Vec<Vec<Share>>, TooLarge> {
    let mut shares = vec![Vec::new(); seats.all.len()];
    let mut cells = 0;
    for (at, column) in columns.iter().enumerate() {
        for entries in by_seat(seats, &column.entries) {
            let seat = seats.seat_of[entries[0].0];
            let candidates = &seats.all[seat].candidates;
            let mut values = vec![column.neutral; candidates.len()];
            for (candidate, value) in entries.iter() {
                values[candidate - candidates.start] = *value;
            }
            cells += values.len();
            if cells > MOST_CELLS {
                return Err(TooLarge::Formulas);
            }
            shares[seat].push((at, values));
        }
    }
    Ok(shares)
}

/// A product or a highest value is built seat by seat, and is even-handed only once it is whole,
/// which its blur marks.
#[inline(never)]
fn splittable(tape: &Tape, seats: &Seats, columns: &[Column], twins: &[usize]) -> Vec<bool> {
    let mut has_twin = vec![false; twins.len()];
    for (seat, first) in twins
        .iter()
        .enumerate()
        .filter(|(seat, first)| seat != *first)
    {
        has_twin[seat] = true;
        has_twin[*first] = true;
    }
    let mut is_even = Vec::<bool>::new();
    for step in &tape.steps {
        is_even.push(match step {
            Step::Column(column) => {
                let mut touched = by_seat(seats, &columns[*column].entries)
                    .map(|entries| seats.seat_of[entries[0].0]);
                !(touched.next().is_some_and(|seat| has_twin[seat]) && touched.next().is_none())
            }
            Step::Blur { .. } => true,
            _ => step.operands().all(|operand| is_even[operand]),
        });
    }
    is_even
}
