//! Writes what formulas read of the sources as columns: numbers that each seat's candidate adds to.

use std::{
    collections::BTreeSet,
    hash::{Hash, Hasher},
};

use panoply_rules::{Holder, Reference, Ruleset, Source, Total, Value, formula::Operator};
use rustc_hash::{FxHashMap, FxHasher};

use super::{
    grants::{OptionAt, grantable},
    lower::{Lowering, SourceAmount},
    seats::{Role, Seats},
};
use crate::tape::{Binary, Exact, Id, Range, Unary};

const FEW_SETS: usize = 10;
/// Of a set's pieces for one seat.
const BROAD_SET: usize = 3;

/// What candidates add, in their order. The others add `neutral`, which is 0 unless all entries
/// are of one seat; and the other seats add nothing.
#[derive(Default, PartialEq)]
pub struct Column {
    pub entries: Vec<(usize, f64)>,
    pub neutral: f64,
    /// What sets add, each from no pieces up.
    pub bonuses: Vec<(usize, Vec<f64>)>,
}

/// What makes a source count.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Candidate(usize),
    Bonus(Tier),
    Granted(OptionAt),
}

/// A set's bonus counts from `least` pieces to `most`.
#[derive(Clone, Copy, PartialEq)]
struct Tier {
    set: usize,
    least: usize,
    most: usize,
}

/// Who has what, in the order of gathering.
#[derive(Default)]
pub struct Index<'a> {
    values: FxHashMap<usize, Vec<(Owner, &'a Value)>>,
    allowers: FxHashMap<&'a str, Vec<Owner>>,
    set_pieces: FxHashMap<usize, Vec<usize>>,
    pub grantable: BTreeSet<OptionAt>,
}

/// The amounts of one key: numbers by candidate, and others with the test of whether they count.
#[derive(Default)]
struct Terms {
    numbers: Vec<(usize, f64)>,
    tested: Vec<(Id, Id)>,
    /// The numbers of bonuses, set by set.
    bonuses: Vec<(Tier, f64)>,
    /// Those of granted options, with their tests. They come last on the sheet too.
    granted: Vec<(Id, Id)>,
}

impl<'a> Index<'a> {
    #[inline(never)]
    pub fn new(ruleset: &'a Ruleset, seats: &'a Seats) -> Self {
        let mut index = Self::default();
        for candidate in 0..seats.piece_of.len() {
            let piece = seats.piece_for(candidate);
            for source in &piece.sources {
                index.add(Owner::Candidate(candidate), source);
            }
            if let Some(set) = piece.set() {
                index.set_pieces.entry(set).or_default().push(candidate);
            }
        }
        for (set, item_set) in ruleset.sets.iter().enumerate() {
            for (pieces, bonus) in &item_set.bonuses {
                let span = item_set.span(*pieces);
                let least = span.start.max(1);
                let most = span.end - 1;
                index.add(Owner::Bonus(Tier { set, least, most }), bonus);
            }
        }
        let grantable = grantable(ruleset, seats);
        for (choice, option) in grantable.iter().copied() {
            index.add(
                Owner::Granted((choice, option)),
                &ruleset.choices[choice].options[option],
            );
        }
        Self { grantable, ..index }
    }

    fn add(&mut self, owner: Owner, source: &'a Source) {
        for (key, value) in &source.values {
            self.values.entry(*key).or_default().push((owner, value));
        }
        for item_type in source.allows.iter().flatten() {
            self.allowers.entry(item_type).or_default().push(owner);
        }
    }
}

impl Lowering<'_> {
    pub fn look_up(&mut self, reference: &Reference) -> Id {
        let seats = self.seats;
        match *reference {
            Reference::Total(total, key) => {
                // A player's own item can have keys that have no totals.
                let terms = if key < self.ruleset.keys.len() {
                    self.terms(key, None)
                } else {
                    Terms::default()
                };
                match total {
                    Total::Sum => self.sum(terms),
                    Total::Product => self.product(terms),
                    Total::Highest => self.highest(terms),
                }
            }
            Reference::Held(holder, key) => {
                self.named_holders.insert(holder);
                let terms = self.terms(key, Some(holder));
                self.sum(terms)
            }
            Reference::Has(holder, ref id) => {
                self.named_holders.insert(holder);
                self.spend(seats.held_by(holder).count());
                let has = |candidate: &usize| {
                    seats
                        .piece_for(*candidate)
                        .sources
                        .iter()
                        .any(|source| source.id == *id)
                };
                let mut pooled = seats.pieces_of(Role::Mods(None));
                self.reads_pooled_mod |=
                    matches!(holder, Holder::Slot(_)) && pooled.any(|(at, _)| has(&at));
                let is_held = self.any(seats.held_by(holder).filter(has));
                let granted = match holder {
                    Holder::Choice(choice) => self.ruleset.names.options[choice]
                        .get(id)
                        .and_then(|option| self.granted.get(&(choice, option))),
                    Holder::Class | Holder::Slot(_) => None,
                };
                granted.map_or(is_held, |test| {
                    self.builder.binary(Binary::Max, is_held, *test)
                })
            }
            Reference::Allowed(slot) => self.is_allowed_in(slot),
            Reference::Carried(key) => self.carried(key),
            Reference::Picked(choice, ref word) => {
                self.named_holders.insert(Holder::Choice(choice));
                self.over_picks(choice, |pick| match word {
                    Some(word) if !pick.is_called(word) => 0,
                    _ => pick.cost,
                })
            }
            Reference::Level | Reference::Input(_) | Reference::Stat(_) => self.read(reference),
        }
    }

    /// Whether an item of this type can be used.
    #[inline(never)]
    pub fn allowance(&mut self, item_type: &str) -> Id {
        let class_allows = self
            .loadout
            .class
            .as_ref()
            .is_some_and(|class| class.allows.is_some());
        if !self.ruleset.has_allows && !class_allows {
            return self.builder.number(1.0);
        }
        let owners = self
            .index
            .allowers
            .get(item_type)
            .map_or(&[][..], Vec::as_slice);
        let candidate = |owner: &Owner| {
            if let Owner::Candidate(at) = owner {
                Some(*at)
            } else {
                None
            }
        };
        let mut is_allowed = self.any(owners.iter().filter_map(candidate));
        for owner in owners {
            let counts = match *owner {
                Owner::Candidate(_) => None,
                Owner::Bonus(tier) => Some(self.is_reached(tier)),
                Owner::Granted(at) => self.granted.get(&at).copied(),
            };
            if let Some(counts) = counts {
                is_allowed = self.builder.binary(Binary::Max, is_allowed, counts);
            }
        }
        is_allowed
    }

    fn is_allowed_in(&mut self, slot: usize) -> Id {
        self.named_holders.insert(Holder::Slot(slot));
        let seats = self.seats;
        let mut allowances = FxHashMap::default();
        let mut by_allowance = FxHashMap::<Id, Vec<usize>>::default();
        for candidate in seats.held_by(Holder::Slot(slot)) {
            if let Some(item_type) = seats
                .piece_for(candidate)
                .item()
                .and_then(|item| item.item_type.as_ref())
            {
                let allowance = *allowances
                    .entry(item_type)
                    .or_insert_with(|| self.allowance(item_type));
                by_allowance.entry(allowance).or_default().push(candidate);
            }
        }
        let mut groups = Vec::from_iter(by_allowance);
        let mut result = self.builder.number(1.0);
        groups.sort_unstable();
        for (allowance, candidates) in groups {
            let is_worn = self.any(candidates.into_iter());
            let is_absent = self.builder.not(is_worn);
            let is_fine = self.builder.binary(Binary::Max, is_absent, allowance);
            result = self.builder.binary(Binary::Min, result, is_fine);
        }
        result
    }

    /// Whether any of these candidates, which are in order, is taken.
    pub fn any(&mut self, candidates: impl Iterator<Item = usize>) -> Id {
        let mut entries: Vec<_> = candidates.map(|candidate| (candidate, 1.0)).collect();
        entries.dedup();
        let count = self.column(entries, 0.0);
        self.builder.truth(count)
    }

    fn is_reached(&mut self, tier: Tier) -> Id {
        let candidates = self.index.set_pieces.get(&tier.set).into_iter().flatten();
        let count = self.column(candidates.map(|candidate| (*candidate, 1.0)).collect(), 0.0);
        let least = self.builder.number(tier.least as f64);
        let most = self.builder.number(tier.most as f64);
        let has_enough = self.builder.operate(Operator::AtLeast, count, least);
        let is_current = self.builder.operate(Operator::AtMost, count, most);
        self.builder.binary(Binary::Min, has_enough, is_current)
    }

    /// The fewest and the most pieces of a set that an outfit can have.
    fn pieces_of(&self, set: usize) -> (usize, usize) {
        let seats = self.seats;
        let candidates = self
            .index
            .set_pieces
            .get(&set)
            .map_or(&[][..], Vec::as_slice);
        let by_seat = candidates.chunk_by(|a, b| seats.seat_of[*a] == seats.seat_of[*b]);
        let is_certain = |pieces: &&[usize]| {
            seats.all[seats.seat_of[pieces[0]]].candidates.len() == pieces.len()
        };
        (by_seat.clone().filter(is_certain).count(), by_seat.count())
    }

    /// Whether a set is one of few, or has many pieces for each seat. Its bonuses are then tests on
    /// the tape, so that the search decides the set before it decides the pieces.
    fn is_major(&self, set: usize) -> bool {
        let candidates = self.index.set_pieces.get(&set).map_or(0, Vec::len);
        self.ruleset.sets.len() <= FEW_SETS || candidates > BROAD_SET * self.pieces_of(set).1
    }

    /// Each set's bonuses, added up for each number of pieces. A set that adds nothing is left out.
    fn by_pieces(&mut self, bonuses: &[(Tier, f64)]) -> Vec<(usize, Vec<f64>)> {
        let mut tables = Vec::new();
        for of_set in bonuses.chunk_by(|first, second| first.0.set == second.0.set) {
            let set = of_set[0].0.set;
            let (_, most) = self.pieces_of(set);
            let amount = |pieces: usize| {
                let reached = of_set
                    .iter()
                    .filter(|(tier, _)| (tier.least..=tier.most).contains(&pieces));
                reached.fold(0.0, |sum, (_, amount)| sum + amount)
            };
            let most = if self.spend(4 * most + most * of_set.len()) {
                most
            } else {
                0
            };
            let amounts: Vec<f64> = (0..=most).map(amount).collect();
            if amounts.iter().any(|amount| *amount != 0.0) {
                tables.push((set, amounts));
            }
        }
        tables
    }

    fn as_tested(&mut self, bonuses: Vec<(Tier, f64)>) -> Vec<(Id, Id)> {
        let tested = |(tier, amount)| (self.is_reached(tier), self.builder.number(amount));
        bonuses.into_iter().map(tested).collect()
    }

    /// The numbers by candidate, and all other terms with their tests.
    fn without_sets(&mut self, mut terms: Terms) -> Terms {
        let bonuses = self.as_tested(std::mem::take(&mut terms.bonuses));
        terms.tested.extend(bonuses);
        terms.tested.append(&mut terms.granted);
        terms
    }

    pub fn column(&mut self, entries: Vec<(usize, f64)>, neutral: f64) -> Id {
        self.write_column(Column {
            entries,
            neutral,
            bonuses: Vec::new(),
        })
    }

    fn write_column(&mut self, mut column: Column) -> Id {
        let seats = self.seats;
        let neutral = column.neutral;
        column.entries.retain(|(_, value)| *value != neutral);
        let entries = &column.entries;
        // Entries are kept, and so count for more than other work.
        if !self.spend(4 * entries.len()) || entries.is_empty() && column.bonuses.is_empty() {
            return self.builder.number(neutral);
        }
        let mut hasher = FxHasher::default();
        for (candidate, value) in entries.iter() {
            (candidate, Exact(*value)).hash(&mut hasher);
        }
        let hash = hasher.finish();
        let mut alike = self.known_columns.get(&hash).into_iter().flatten();
        if let Some((_, id)) = alike.find(|(at, _)| self.columns[*at] == column) {
            return *id;
        }
        let mut low = 0.0;
        let mut high = 0.0;
        for of_seat in by_seat(seats, &column.entries) {
            let is_partial =
                of_seat.len() < seats.all[seats.seat_of[of_seat[0].0]].candidates.len();
            let values = of_seat
                .iter()
                .map(|entry| entry.1)
                .chain(is_partial.then_some(neutral));
            low += values.clone().fold(f64::INFINITY, f64::min);
            high += values.fold(f64::NEG_INFINITY, f64::max);
        }
        let mut mass = low.abs().max(high.abs());
        for (set, amounts) in &column.bonuses {
            let (fewest, _) = self.pieces_of(*set);
            let possible = amounts[fewest..].iter().copied();
            low += possible.clone().fold(f64::INFINITY, f64::min);
            high += possible.clone().fold(f64::NEG_INFINITY, f64::max);
            mass += possible.map(f64::abs).fold(0.0, f64::max);
        }
        let amounts = column.bonuses.iter().flat_map(|(_, amounts)| amounts);
        let values = column.entries.iter().map(|(_, value)| value).chain(amounts);
        let is_whole = values.chain([&neutral]).all(|value| value.fract() == 0.0);
        // An outfit's bonuses are added in another order than these.
        let margin = match is_whole && mass < 1e15 {
            true => 0.0,
            false => 2.0 * column.bonuses.len() as f64 * f64::EPSILON * mass.min(f64::MAX),
        };
        let range = Range::new(low - margin, high + margin);
        let id = self.builder.column(range, is_whole);
        let alike = self.known_columns.entry(hash).or_default();
        alike.push((self.columns.len(), id));
        self.columns.push(column);
        id
    }

    fn terms(&mut self, key: usize, holder: Option<Holder>) -> Terms {
        let seats = self.seats;
        let mut terms = Terms::default();
        let values = self.index.values.get(&key).map_or(&[][..], Vec::as_slice);
        // By seat, step, and how often the candidate has had that step already.
        let mut groups = FxHashMap::<_, Vec<usize>>::default();
        let values = if self.spend(values.len()) {
            values
        } else {
            &[]
        };
        for of_owner in values.chunk_by(|first, second| first.0 == second.0) {
            let mut steps = Vec::new();
            for (owner, value) in of_owner {
                match *owner {
                    Owner::Candidate(candidate)
                        if holder.is_some() && holder != seats.role_of(candidate).holder() =>
                    {
                        self.reads_pooled_mod |= matches!(holder, Some(Holder::Slot(_)))
                            && seats.role_of(candidate) == Role::Mods(None);
                    }
                    Owner::Candidate(candidate) => match self.amount(value) {
                        SourceAmount::Number(number) => terms.numbers.push((candidate, number)),
                        SourceAmount::Step(id) => {
                            let earlier = steps.iter().filter(|step| **step == id).count();
                            let times = seats.piece_for(candidate).times;
                            let times = if self.spend(4 * times) { times } else { 0 };
                            for repeats in earlier * times..(earlier + 1) * times {
                                let group = (seats.seat_of[candidate], id, repeats);
                                groups.entry(group).or_default().push(candidate);
                            }
                            steps.push(id);
                        }
                    },
                    Owner::Granted(at) if holder.is_some_and(|own| own != Holder::Choice(at.0)) => {
                    }
                    Owner::Granted(at) => {
                        if let Some(test) = self.granted.get(&at).copied() {
                            terms.granted.push((test, self.amount_step(value)));
                        }
                    }
                    Owner::Bonus(_) if holder.is_some() => {}
                    Owner::Bonus(tier) => match self.amount(value) {
                        SourceAmount::Number(number) => terms.bonuses.push((tier, number)),
                        SourceAmount::Step(id) => terms.tested.push((self.is_reached(tier), id)),
                    },
                }
            }
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_unstable();
        for ((_, amount, _), candidates) in groups {
            terms
                .tested
                .push((self.any(candidates.into_iter()), amount));
        }
        terms
    }

    fn sum(&mut self, terms: Terms) -> Id {
        let Terms {
            numbers,
            mut tested,
            bonuses,
            granted,
        } = terms;
        let (major, bonuses) = bonuses
            .into_iter()
            .partition::<Vec<_>, _>(|(tier, _)| self.is_major(tier.set));
        tested.extend(self.as_tested(major));
        // What the positive and the negative terms can come to, and how many terms there can be.
        let mut masses = [0.0, 0.0];
        let mut is_in_order = tested.is_empty();
        tested.extend(granted);
        let mut count = 0;
        for of_seat in by_seat(self.seats, &numbers) {
            let most = most_terms(self.seats, of_seat);
            for (mass, sign) in masses.iter_mut().zip([1.0, -1.0]) {
                *mass += most as f64
                    * of_seat
                        .iter()
                        .fold(0.0, |most, entry| (sign * entry.1).max(most));
            }
            is_in_order &= (most == 1 || count == 0) && is_gathered_in_place(self.seats, of_seat);
            count += most;
        }

        count += tested.len();
        let mut is_exact = numbers.iter().all(|number| is_coarse(number.1));
        let zero = self.builder.number(0.0);
        let sums = self.merged(&numbers, |sum, term| sum + term);
        let by_pieces = self.by_pieces(&bonuses);
        if !bonuses.is_empty() {
            is_in_order = false;
            count += bonuses.len();
            for (_, amount) in &bonuses {
                masses[usize::from(*amount < 0.0)] += amount.abs();
                is_exact &= is_coarse(*amount);
            }
        }
        let mut total = self.write_column(Column {
            entries: sums,
            neutral: 0.0,
            bonuses: by_pieces,
        });
        for (test, amount) in &tested {
            let range = self.builder.range(*amount);
            masses = [
                masses[0] + range.high.max(0.0),
                masses[1] - range.low.min(0.0),
            ];
            is_exact &= self.builder.constant(*amount).is_some_and(is_coarse);
            let term = self.builder.branch(*test, *amount, zero);
            total = self.builder.binary(Binary::Add, total, term);
        }
        if is_in_order || is_exact && masses[0] + masses[1] < 1e12 {
            return total;
        }
        let part = 2.0 * (count + 2) as f64 * f64::EPSILON;
        self.builder
            .blur(total, part, 2.0 * part * masses[0].min(masses[1]))
    }

    fn product(&mut self, terms: Terms) -> Id {
        let Terms {
            numbers, tested, ..
        } = self.without_sets(terms);
        let one = self.builder.number(1.0);
        let factors = self.merged(&numbers, |product, factor| product * factor);
        let mut total = one;
        for of_seat in by_seat(self.seats, &factors) {
            let factor = self.column(of_seat.to_vec(), 1.0);
            total = self.builder.binary(Binary::Multiply, total, factor);
        }
        for (test, amount) in &tested {
            let factor = self.builder.branch(*test, *amount, one);
            total = self.builder.binary(Binary::Multiply, total, factor);
        }
        let most = |of_seat| most_terms(self.seats, of_seat);
        let is_in_order = by_seat(self.seats, &numbers)
            .all(|of_seat| most(of_seat) == 1 && is_gathered_in_place(self.seats, of_seat))
            && tested
                .iter()
                .all(|(_, amount)| self.builder.constant(*amount).is_some());
        let count = by_seat(self.seats, &numbers).map(most).sum::<usize>() + tested.len();
        self.builder.blur(
            total,
            if is_in_order {
                0.0
            } else {
                2.0 * count as f64 * f64::EPSILON
            },
            0.0,
        )
    }

    fn highest(&mut self, terms: Terms) -> Id {
        let Terms {
            numbers, tested, ..
        } = self.without_sets(terms);
        let lows = tested
            .iter()
            .map(|(_, amount)| self.builder.range(*amount).low);
        let least = numbers
            .iter()
            .map(|number| number.1)
            .chain(lows)
            .fold(0.0, f64::min);
        let floor = self.builder.number(least);
        let highs = self.merged(&numbers, f64::max);
        let mut total = floor;
        for of_seat in by_seat(self.seats, &highs) {
            let value = self.column(of_seat.to_vec(), least);
            total = self.builder.binary(Binary::Max, total, value);
        }
        for (test, amount) in &tested {
            let value = self.builder.branch(*test, *amount, floor);
            total = self.builder.binary(Binary::Max, total, value);
        }
        if least < 0.0 {
            let count = self.column(highs.iter().map(|high| (high.0, 1.0)).collect(), 0.0);
            let count = tested.iter().fold(count, |sum, test| {
                self.builder.binary(Binary::Add, sum, test.0)
            });
            let has_any = self.builder.unary(Unary::IsPositive, count);
            let zero = self.builder.number(0.0);
            total = self.builder.branch(has_any, total, zero);
        }
        self.builder.blur(total, 0.0, 0.0)
    }

    /// With one entry for each candidate, whose terms are joined in the sheet's order.
    fn merged(&mut self, entries: &[(usize, f64)], join: fn(f64, f64) -> f64) -> Vec<(usize, f64)> {
        let mut merged = Vec::with_capacity(entries.len());
        for terms in by_candidate(entries) {
            let (candidate, first) = terms[0];
            let times = self.seats.piece_for(candidate).times;
            let times = if times == 1 || self.spend(times / 16) {
                times
            } else {
                1
            };
            let rest = (1..times * terms.len()).map(|at| terms[at / times].1);
            merged.push((candidate, rest.fold(first, join)));
        }
        merged
    }
}

/// Sums of such numbers are exact in any order, short of a trillion.
pub fn is_coarse(number: f64) -> bool {
    (number * 1024.0).fract() == 0.0
}

pub fn by_seat<'a>(
    seats: &Seats,
    entries: &'a [(usize, f64)],
) -> impl Iterator<Item = &'a [(usize, f64)]> {
    entries.chunk_by(|first, second| seats.seat_of[first.0] == seats.seat_of[second.0])
}

fn by_candidate(entries: &[(usize, f64)]) -> impl Iterator<Item = &[(usize, f64)]> {
    entries.chunk_by(|first, second| first.0 == second.0)
}

/// The sheet counts a mod with its item, while its seat comes after all slots.
fn is_gathered_in_place(seats: &Seats, of_seat: &[(usize, f64)]) -> bool {
    !seats.role_of(of_seat[0].0).is_detail()
}

/// Of any one of a seat's candidates.
fn most_terms(seats: &Seats, of_seat: &[(usize, f64)]) -> usize {
    let counts = by_candidate(of_seat).map(|terms| terms.len() * seats.piece_for(terms[0].0).times);
    counts.max().unwrap_or(0)
}
