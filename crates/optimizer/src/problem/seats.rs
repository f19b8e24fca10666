//! What an outfit is made of: one candidate for each seat.
//!
//! The class, each choice and each slot is a seat. So is each option of a varied choice with
//! `picks`, whose candidates are the numbers of times that it is picked. So is a varied input, and
//! a mod that is handed out. What is kept is a seat with one candidate.

use std::{ops::Range, sync::Arc};

use panoply_rules::{Gear, Holder, Loadout, MOST_PICKS, Ruleset, Slot, Source};
use rustc_hash::FxHashMap;

use super::TooLarge;
use crate::request::Request;

/// Of the sources of all candidates together.
const MOST_SOURCES: usize = 250_000;

/// What a seat decides.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Class,
    Choice(usize),
    Slot(usize),
    /// Of one slot, or of whichever slots have sockets for them.
    Mods(Option<usize>),
    Input(usize),
}

impl Role {
    pub fn holder(self) -> Option<Holder> {
        match self {
            Self::Class => Some(Holder::Class),
            Self::Choice(choice) => Some(Holder::Choice(choice)),
            Self::Slot(slot) | Self::Mods(Some(slot)) => Some(Holder::Slot(slot)),
            Self::Mods(None) | Self::Input(_) => None,
        }
    }

    /// Whether it is only a detail: outfits that differ in nothing else count as one.
    pub fn is_detail(self) -> bool {
        matches!(self, Self::Mods(_) | Self::Input(_))
    }
}

pub struct Seat {
    pub role: Role,
    pub candidates: Range<usize>,
    /// The candidate that the plan has here.
    pub present: Option<usize>,
}

/// What a candidate puts in its seat. Gear is the same piece in every slot that takes it.
#[derive(Default)]
pub struct Piece {
    /// An item and its mods, the picks of a choice, or a slot's `empty` values.
    pub sources: Vec<Arc<Source>>,
    /// How often each of them counts: more than once only for an option or a mod that is repeated.
    pub times: usize,
    pub is_gear: bool,
    /// How many there are, if there is an end to them.
    pub copies: Option<usize>,
    /// An input's number.
    pub setting: f64,
}

/// A piece of gear that the plan wears, an option that it has picked, a mod or an input's number.
pub struct Holding {
    /// The candidates that keep it, in order, each with how many of it.
    pub counts: Vec<(usize, usize)>,
    /// How many the plan has.
    pub most: usize,
}

#[derive(Default)]
pub struct Seats {
    /// In the order in which a sheet gathers its sources, and then the details.
    pub all: Vec<Seat>,
    pub pieces: Vec<Piece>,
    /// By candidate.
    pub piece_of: Vec<usize>,
    pub seat_of: Vec<usize>,
    sources: usize,
}

impl Piece {
    fn of(gear: &Gear, copies: Option<usize>) -> Self {
        let sources = [&gear.item]
            .into_iter()
            .chain(&gear.mods)
            .cloned()
            .collect();
        Self {
            sources,
            times: 1,
            is_gear: true,
            copies,
            setting: 0.0,
        }
    }

    /// Its sources as a loadout holds them.
    pub fn repeated(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.sources
            .iter()
            .flat_map(|source| std::iter::repeat_n(source, self.times))
    }

    pub fn item(&self) -> Option<&Arc<Source>> {
        self.sources.first().filter(|_| self.is_gear)
    }

    pub fn set(&self) -> Option<usize> {
        self.item()?.set
    }

    fn is(&self, gear: &Gear) -> bool {
        self.item() == Some(&gear.item) && self.sources[1..] == gear.mods
    }
}

impl Seats {
    #[inline(never)]
    pub fn new(ruleset: &Ruleset, request: &Request, may_pool: bool) -> Result<Self, TooLarge> {
        let mut seats = Self::default();
        let loadout = &request.loadout;
        let bare = |gear: &Option<Gear>| gear.as_ref().map(|gear| request.bare(gear));
        let all_worn = Vec::from_iter(loadout.worn.iter().map(bare));
        let by_kind = seats.add_pool(request, &all_worn);
        let class = seats.piece(loadout.class.iter().cloned().collect(), 1);
        seats.add(Role::Class, vec![class], Some(0))?;
        for (at, picks) in loadout.picks.iter().enumerate() {
            let added = seats.add_choice(ruleset, at, picks, request.is_varied[at]);
            added.map_err(|_| TooLarge::Choice(ruleset.choices[at].name.clone()))?;
        }
        for (at, (slot, worn)) in ruleset.slots.iter().zip(&all_worn).enumerate() {
            seats.add_slot((at, slot), worn, request.is_locked[at], &by_kind)?;
        }
        if !request.mods.is_empty() {
            seats
                .add_mods(request, may_pool)
                .map_err(|_| TooLarge::Mods)?;
        }
        for input in (0..ruleset.inputs.len()).filter(|at| request.is_input_varied[*at]) {
            seats.add_input(ruleset, input, loadout.inputs[input])?;
        }
        Ok(seats)
    }

    /// Gives the pieces by their kinds.
    #[inline(never)]
    fn add_pool<'a>(
        &mut self,
        request: &'a Request,
        all_worn: &[Option<Gear>],
    ) -> FxHashMap<&'a str, Vec<usize>> {
        let mut by_kind = FxHashMap::<&str, Vec<usize>>::default();
        for (gear, copies) in &request.pool {
            if gear.item.least_level() <= request.loadout.level.into() {
                by_kind
                    .entry(&gear.item.kind)
                    .or_default()
                    .push(self.pieces.len());
                let worn = all_worn.iter().zip(&request.is_locked);
                let locked =
                    worn.filter(|(worn, is_locked)| **is_locked && worn.as_ref() == Some(gear));
                self.pieces.push(Piece::of(
                    gear,
                    copies.map(|copies| copies.max(locked.count())),
                ));
            }
        }
        by_kind
    }

    #[inline(never)]
    fn add_slot(
        &mut self,
        (at, slot): (usize, &Slot),
        worn: &Option<Gear>,
        is_locked: bool,
        by_kind: &FxHashMap<&str, Vec<usize>>,
    ) -> Result<(), TooLarge> {
        let mut pieces = vec![self.piece(slot.empty.iter().cloned().collect(), 1)];
        pieces.extend(
            slot.accepts
                .iter()
                .filter_map(|kind| by_kind.get(&**kind))
                .flatten(),
        );
        pieces[1..].sort_unstable();
        pieces.dedup();
        let present = match worn {
            Some(gear) => pieces.iter().position(|piece| self.pieces[*piece].is(gear)),
            None => Some(0),
        };
        match (is_locked, present, worn) {
            (true, Some(present), _) => self.add(Role::Slot(at), vec![pieces[present]], Some(0)),
            (true, None, Some(gear)) => {
                self.pieces.push(Piece::of(gear, None));
                self.add(Role::Slot(at), vec![self.pieces.len() - 1], Some(0))
            }
            _ => self.add(Role::Slot(at), pieces, present),
        }
    }

    #[inline(never)]
    fn add_choice(
        &mut self,
        ruleset: &Ruleset,
        at: usize,
        picks: &[Arc<Source>],
        is_varied: bool,
    ) -> Result<(), TooLarge> {
        let choice = &ruleset.choices[at];
        let role = Role::Choice(at);
        let mut options = Vec::from_iter(&choice.options);
        for own in picks.iter().filter(|pick| pick.written.is_some()) {
            if !options[choice.options.len()..].contains(&own) {
                options.push(own);
            }
        }
        if !is_varied {
            let kept = self.piece(picks.to_vec(), 1);
            self.add(role, vec![kept], Some(0))
        } else if choice.picks.is_none() {
            let present = options
                .iter()
                .position(|option| picks.first() == Some(option));
            let pieces = options
                .into_iter()
                .map(|option| self.piece(vec![option.clone()], 1));
            let pieces = pieces.collect();
            self.add(role, pieces, present)
        } else {
            options.into_iter().try_for_each(|option| {
                let present = picks.iter().filter(|pick| *pick == option).count();
                self.add_repeated(role, option, option.times.min(MOST_PICKS), present)
            })
        }
    }

    /// A seat whose candidates are the numbers of times that a source counts, from 0.
    pub(super) fn add_repeated(
        &mut self,
        role: Role,
        source: &Arc<Source>,
        most: usize,
        present: usize,
    ) -> Result<(), TooLarge> {
        let pieces = (0..=most).map(|times| self.piece(vec![source.clone(); times.min(1)], times));
        let pieces = pieces.collect();
        self.add(role, pieces, (present <= most).then_some(present))
    }

    pub(super) fn piece(&mut self, sources: Vec<Arc<Source>>, times: usize) -> usize {
        self.keep(Piece {
            sources,
            times,
            ..Piece::default()
        })
    }

    pub(super) fn keep(&mut self, piece: Piece) -> usize {
        self.pieces.push(piece);
        self.pieces.len() - 1
    }

    pub(super) fn add(
        &mut self,
        role: Role,
        pieces: Vec<usize>,
        present: Option<usize>,
    ) -> Result<(), TooLarge> {
        let least = usize::from(role.is_detail());
        self.sources += pieces
            .iter()
            .map(|piece| self.pieces[*piece].sources.len().max(least))
            .sum::<usize>();
        let start = self.piece_of.len();
        self.piece_of.extend(pieces);
        self.seat_of.resize(self.piece_of.len(), self.all.len());
        let candidates = start..self.piece_of.len();
        let present = present.map(|at| start + at);
        self.all.push(Seat {
            role,
            candidates,
            present,
        });
        if self.sources > MOST_SOURCES {
            Err(TooLarge::Items)
        } else {
            Ok(())
        }
    }

    pub fn piece_for(&self, candidate: usize) -> &Piece {
        &self.pieces[self.piece_of[candidate]]
    }

    pub fn role_of(&self, candidate: usize) -> Role {
        self.all[self.seat_of[candidate]].role
    }

    /// The candidates of all seats with a role, each with its piece.
    pub fn pieces_of(&self, role: Role) -> impl Iterator<Item = (usize, &Piece)> {
        let seats = self.all.iter().filter(move |seat| seat.role == role);
        let candidates = seats.flat_map(|seat| seat.candidates.clone());
        candidates.map(|candidate| (candidate, self.piece_for(candidate)))
    }

    pub fn gear_for(&self, slot: usize) -> impl Iterator<Item = (usize, &Piece)> {
        self.pieces_of(Role::Slot(slot))
            .filter(|(_, piece)| piece.is_gear)
    }

    /// The candidates of all of a holder's seats.
    pub fn held_by(&self, holder: Holder) -> impl Iterator<Item = usize> {
        self.all
            .iter()
            .filter(move |seat| seat.role.holder() == Some(holder))
            .flat_map(|seat| seat.candidates.clone())
    }

    /// What the plan has that a result could take away.
    #[inline(never)]
    pub fn holdings(&self) -> Vec<Holding> {
        let is_open = |seat: &&Seat| seat.candidates.len() > 1;
        let mut holdings = Vec::new();
        let mut worn = Vec::new();
        for seat in self.all.iter().filter(is_open) {
            let Some(present) = seat.present else {
                continue;
            };
            let piece = self.piece_for(present);
            if piece.is_gear {
                worn.push(self.piece_of[present]);
            } else if matches!(seat.role, Role::Input(_)) {
                holdings.push(Holding {
                    counts: vec![(present, 1)],
                    most: 1,
                });
            } else if !matches!(seat.role, Role::Slot(_)) && !piece.sources.is_empty() {
                let alike = seat
                    .candidates
                    .clone()
                    .filter(|at| self.piece_for(*at).sources == piece.sources);
                let counts = alike.map(|at| (at, self.piece_for(at).times)).collect();
                holdings.push(Holding {
                    counts,
                    most: piece.times,
                });
            }
        }
        worn.sort_unstable();
        for copies in worn.chunk_by(usize::eq) {
            let open = self
                .all
                .iter()
                .filter(is_open)
                .flat_map(|seat| seat.candidates.clone());
            let counts = open
                .filter(|at| self.piece_of[*at] == copies[0])
                .map(|at| (at, 1));
            holdings.push(Holding {
                counts: counts.collect(),
                most: copies.len(),
            });
        }
        holdings
    }

    /// The request's loadout with one candidate for each seat. The outfit must have room for its mods.
    pub fn loadout(&self, request: &Request, outfit: &[usize]) -> Loadout {
        let base = &request.loadout;
        let mut loadout = Loadout {
            picks: vec![Vec::new(); base.picks.len()],
            ..base.clone()
        };
        let mut pooled = Vec::new();
        for (seat, candidate) in self.all.iter().zip(outfit) {
            let piece = self.piece_for(*candidate);
            match seat.role {
                Role::Class => {}
                Role::Choice(at) => loadout.picks[at].extend(piece.repeated().cloned()),
                Role::Slot(at) => loadout.worn[at] = piece.gear(),
                Role::Mods(Some(slot)) => {
                    if let Some(gear) = &mut loadout.worn[slot] {
                        gear.mods.extend(piece.repeated().cloned());
                    }
                }
                Role::Mods(None) => pooled.extend(piece.repeated()),
                Role::Input(at) => loadout.inputs[at] = piece.setting,
            }
        }
        if !pooled.is_empty() {
            Self::socket(request, &pooled, &mut loadout.worn);
        }
        if !request.mods.is_empty() {
            keep_order_of_mods(base, &mut loadout);
        }
        loadout
    }
}

/// Gear that has the same mods as before is the same gear.
#[inline(never)]
fn keep_order_of_mods(base: &Loadout, loadout: &mut Loadout) {
    let slots = base.worn.iter().zip(&mut loadout.worn);
    for (old, new) in slots.filter_map(|(old, new)| old.as_ref().zip(new.as_mut())) {
        let count = |gear: &Gear, added| gear.mods.iter().filter(|each| *each == added).count();
        if old.mods.len() == new.mods.len()
            && old
                .mods
                .iter()
                .all(|added| count(old, added) == count(new, added))
        {
            new.mods.clone_from(&old.mods);
        }
    }
}
