//! Whether an outfit has room for its mods, and which item holds each.
//!
//! Mods can all have sockets unless some of them, together, fit fewer sockets than they number
//! (Hall's theorem). So each union of the sockets that mods fit is one rule.

use std::sync::Arc;

use panoply_rules::{Gear, Holder, MOST_MODS, Source, Text, formula::Operator};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    TooLarge,
    lower::Lowering,
    seats::{Piece, Role, Seats},
};
use crate::{request::Request, tape::Id};

const MOST_UNIONS: usize = 500;

/// Sockets in order, each as a kind of item and a name.
type Berths<'a> = Vec<(&'a Text, &'a Text)>;

impl<'a> Lowering<'a> {
    /// Tests that the mods which are handed out have sockets.
    #[inline(never)]
    pub fn socket_limits(&mut self, request: &Request) -> Result<Vec<Id>, TooLarge> {
        let free = (0..request.is_locked.len()).filter(|slot| !request.is_locked[*slot]);
        let free = Vec::from_iter(free);
        let mut tests = self.sockets_suffice(None, &free)?;
        for slot in free {
            tests.extend(self.sockets_suffice(Some(slot), &[slot])?);
        }
        Ok(tests)
    }

    /// Tests that no item has more mods than a plan can hold, and no mod is used more often than
    /// there are copies of it. A seat that stands for all slots keeps to both by itself.
    #[inline(never)]
    pub fn mod_limits(&mut self, request: &Request) -> Vec<Id> {
        let seats = self.seats;
        let mut tests = Vec::new();
        let mut uses = FxHashMap::<&Text, Vec<(usize, f64)>>::default();
        for slot in (0..request.is_locked.len()).filter(|slot| !request.is_locked[*slot]) {
            let added = Vec::from_iter(seats.mods_for(Some(slot)));
            if added.is_empty() {
                continue;
            }
            // Its mods do not move with its item.
            self.named_holders.insert(Holder::Slot(slot));
            let own = seats
                .gear_for(slot)
                .map(|(at, piece)| (at, piece.sources.len() - 1));
            let all = own.chain(added.iter().map(|(at, piece)| (*at, piece.times)));
            let counts = all.map(|(candidate, count)| (candidate, count as f64));
            tests.push(self.at_most(counts.collect(), MOST_MODS));
            for (candidate, piece) in added {
                let of_mod = uses.entry(&piece.sources[0].id).or_default();
                of_mod.push((candidate, piece.times as f64));
            }
        }
        for (offered, count) in &request.mods {
            if let Some((entries, count)) = uses.remove(&offered.id).zip(*count) {
                let left = count.saturating_sub(request.locked_copies(offered));
                tests.push(self.at_most(entries, left));
            }
        }
        tests
    }

    fn at_most(&mut self, entries: Vec<(usize, f64)>, most: usize) -> Id {
        let count = self.column(entries, 0.0);
        let most = self.builder.number(most as f64);
        self.builder.operate(Operator::AtMost, count, most)
    }

    fn sockets_suffice(
        &mut self,
        scope: Option<usize>,
        slots: &[usize],
    ) -> Result<Vec<Id>, TooLarge> {
        let seats = self.seats;
        let mods = seats
            .mods_for(scope)
            .filter(|(_, piece)| piece.sources[0].needs_socket());
        let mods = Vec::from_iter(mods);
        if mods.is_empty() {
            return Ok(Vec::new());
        }
        let gear = Vec::from_iter(slots.iter().flat_map(|slot| seats.gear_for(*slot)));
        let (sorts, sort_of) = sorts(&mods, &all_berths(&gear));
        let mut tests = Vec::new();
        for union in unions(&sorts)? {
            let is_within = Vec::from_iter(sorts.iter().map(|sort| is_subset(sort, &union)));
            let offered = gear
                .iter()
                .map(|(at, piece)| (*at, -(room_in(piece, &union) as f64)));
            let wanted = mods
                .iter()
                .zip(&sort_of)
                .filter(|(_, sort)| is_within[**sort]);
            let wanted = wanted.map(|((at, piece), _)| (*at, piece.times as f64));
            tests.push(self.at_most(offered.chain(wanted).collect(), 0));
        }
        Ok(tests)
    }
}

#[inline(never)]
fn all_berths<'a>(gear: &[(usize, &'a Piece)]) -> Berths<'a> {
    let mut all = FxHashSet::default();
    for item in gear.iter().map(|(_, piece)| &piece.sources[0]) {
        all.extend(item.sockets.iter().map(|socket| (&item.kind, socket)));
    }
    let mut all = Vec::from_iter(all);
    all.sort_unstable();
    all
}

/// The sockets that each sort of mod fits, and each of these mods' sort.
#[inline(never)]
fn sorts<'a>(mods: &[(usize, &Piece)], all: &Berths<'a>) -> (Vec<Berths<'a>>, Vec<usize>) {
    let mut sorts = Vec::new();
    let mut numbers = FxHashMap::default();
    let mut sort_of = Vec::new();
    for offered in mods.iter().map(|(_, piece)| &piece.sources[0]) {
        let sort = numbers.entry((&offered.fits, &offered.into));
        sort_of.push(*sort.or_insert_with(|| {
            sorts.push(berths_of(offered, all));
            sorts.len() - 1
        }));
    }
    (sorts, sort_of)
}

#[inline(never)]
fn berths_of<'a>(offered: &Source, all: &Berths<'a>) -> Berths<'a> {
    let suits = |kind| offered.fits.is_empty() || offered.fits.contains(kind);
    let fitting = all
        .iter()
        .filter(|(kind, socket)| suits(kind) && offered.goes_into(socket));
    fitting.copied().collect()
}

#[inline(never)]
fn is_subset(part: &Berths, whole: &Berths) -> bool {
    part.iter().all(|berth| whole.binary_search(berth).is_ok())
}

/// A union of two that share no socket would only repeat their rules.
#[inline(never)]
fn unions<'a>(sorts: &[Berths<'a>]) -> Result<Vec<Berths<'a>>, TooLarge> {
    let mut unions = sorts.to_vec();
    unions.sort_unstable();
    unions.dedup();
    let mut done = 0;
    while let Some(known) = unions.get(done).cloned() {
        if unions.len() > MOST_UNIONS {
            return Err(TooLarge::Mods);
        }
        let overlaps = |sort: &&Berths| sort.iter().any(|berth| known.binary_search(berth).is_ok());
        for sort in sorts.iter().filter(overlaps) {
            let mut union = [&sort[..], &known].concat();
            union.sort_unstable();
            union.dedup();
            if !unions.contains(&union) {
                unions.push(union);
            }
        }
        done += 1;
    }
    Ok(unions)
}

/// How many of these sockets the gear can keep free, beside the mods that it comes with.
#[inline(never)]
fn room_in(piece: &Piece, berths: &Berths) -> usize {
    let item = &piece.sources[0];
    let among = item
        .sockets
        .iter()
        .filter(|socket| berths.contains(&(&item.kind, socket)));
    let Some(mut gear) = piece.gear().filter(|gear| !gear.mods.is_empty()) else {
        return among.count();
    };
    let filler = Arc::new(Source {
        into: among.cloned().collect(),
        ..Source::default()
    });
    let own = gear.mods.len();
    while gear.mods.len() < MOST_MODS && gear.check_mod(&filler).is_ok() {
        gear.mods.push(filler.clone());
    }
    gear.mods.len() - own
}

/// Mods being given sockets, across slots.
struct Fitting<'a> {
    /// Each with its slot, and the place of the mod that it holds.
    sockets: Vec<(usize, &'a Source, &'a Text, Option<usize>)>,
    /// Each with the slot that it must stay in, and the one that it would rather be in.
    mods: Vec<(&'a Arc<Source>, Option<usize>, Option<usize>)>,
    is_tried: Vec<bool>,
}

impl Fitting<'_> {
    /// Finds the mod a free socket, or else one whose mod can move.
    fn seat(&mut self, at: usize) -> bool {
        let (added, bound_to, favourite) = self.mods[at];
        let fits = |socket: &usize| {
            let (slot, item, name, _) = self.sockets[*socket];
            bound_to.is_none_or(|own| own == slot) && added.goes_into(name) && added.goes_on(item)
        };
        let mut fitting = Vec::from_iter((0..self.sockets.len()).filter(fits));
        fitting.sort_by_key(|socket| {
            let (slot, _, _, held) = self.sockets[*socket];
            (Some(slot) != favourite, held.is_some())
        });
        for socket in fitting {
            if !std::mem::replace(&mut self.is_tried[socket], true)
                && self.sockets[socket].3.is_none_or(|other| self.seat(other))
            {
                self.sockets[socket].3 = Some(at);
                return true;
            }
        }
        false
    }
}

impl Seats {
    /// Puts mods into the sockets of the slots that are not locked, where the plan has them if it can.
    #[inline(never)]
    pub(super) fn socket(request: &Request, pooled: &[&Arc<Source>], worn: &mut [Option<Gear>]) {
        let hosts = worn.to_vec();
        let hosts = hosts
            .iter()
            .enumerate()
            .filter(|(slot, _)| !request.is_locked[*slot]);
        let mut fitting = Fitting {
            sockets: Vec::new(),
            mods: Vec::new(),
            is_tried: Vec::new(),
        };
        let mut homeless = pooled.to_vec();
        let mut staying = Vec::new();
        for (slot, gear) in hosts.filter_map(|(slot, gear)| Some((slot, gear.as_ref()?))) {
            let sockets = gear.item.sockets.iter();
            fitting
                .sockets
                .extend(sockets.map(|name| (slot, &*gear.item, name, None)));
            let own = gear.mods.iter().filter(|added| added.needs_socket());
            fitting
                .mods
                .extend(own.map(|added| (added, Some(slot), None)));
            for old in request.loadout.worn[slot].iter().flat_map(|old| &old.mods) {
                if let Some(at) = homeless.iter().position(|added| *added == old) {
                    staying.push((homeless.remove(at), None, Some(slot)));
                }
            }
        }
        fitting.mods.append(&mut staying);
        fitting
            .mods
            .extend(homeless.into_iter().map(|added| (added, None, None)));
        for at in 0..fitting.mods.len() {
            fitting.is_tried = vec![false; fitting.sockets.len()];
            fitting.seat(at);
        }
        for (slot, _, _, held) in &fitting.sockets {
            if let Some(((added, None, _), gear)) =
                held.map(|at| fitting.mods[at]).zip(worn[*slot].as_mut())
            {
                gear.mods.push(added.clone());
            }
        }
    }

    /// The candidates with mods, of the seats for one slot or of those for all.
    fn mods_for(&self, scope: Option<usize>) -> impl Iterator<Item = (usize, &Piece)> {
        self.pieces_of(Role::Mods(scope))
            .filter(|(_, piece)| !piece.sources.is_empty())
    }
}
