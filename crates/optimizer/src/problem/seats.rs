//! What an outfit is made of: one candidate for each seat.
//!
//! The class, each choice and each slot is a seat. So is each option of a varied choice with
//! `picks`, whose candidates are the numbers of times that it is picked. What is kept is a seat
//! with one candidate.

use std::{ops::Range, sync::Arc};

use panoply_rules::{Gear, Holder, Loadout, MOST_PICKS, Ruleset, Source};
use rustc_hash::FxHashMap;

use super::TooLarge;
use crate::request::Request;

/// Of the sources of all candidates together.
const MOST_SOURCES: usize = 250_000;

pub struct Seat {
    pub holder: Holder,
    pub candidates: Range<usize>,
    /// The candidate that the plan has here.
    pub present: Option<usize>,
}

/// What a candidate puts in its seat. Gear is the same piece in every slot that takes it.
pub struct Piece {
    /// An item and its mods, the picks of a choice, or a slot's `empty` values.
    pub sources: Vec<Arc<Source>>,
    /// How often each of them counts: more than once only for an option that is picked so often.
    pub times: usize,
    pub is_gear: bool,
    /// How many there are, if there is an end to them.
    pub copies: Option<usize>,
}

/// A piece of gear that the plan wears, or an option that it has picked.
pub struct Holding {
    /// The candidates that keep it, in order, each with how many of it.
    pub counts: Vec<(usize, usize)>,
    /// How many the plan has.
    pub most: usize,
}

#[derive(Default)]
pub struct Seats {
    /// In the order in which a sheet gathers its sources.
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

    fn is(&self, gear: &Gear) -> bool {
        self.item() == Some(&gear.item) && self.sources[1..] == gear.mods
    }
}

impl Seats {
    #[inline(never)]
    pub fn new(ruleset: &Ruleset, request: &Request) -> Result<Self, TooLarge> {
        let mut seats = Self::default();
        let loadout = &request.loadout;
        let mut by_kind = FxHashMap::<&str, Vec<usize>>::default();
        for (gear, copies) in &request.pool {
            if gear.item.least_level() <= loadout.level.into() {
                by_kind
                    .entry(&gear.item.kind)
                    .or_default()
                    .push(seats.pieces.len());
                let worn = loadout.worn.iter().zip(&request.is_locked);
                let locked =
                    worn.filter(|(worn, is_locked)| **is_locked && worn.as_ref() == Some(gear));
                seats.pieces.push(Piece::of(
                    gear,
                    copies.map(|copies| copies.max(locked.count())),
                ));
            }
        }
        let class = seats.piece(loadout.class.iter().cloned().collect(), 1);
        seats.add(Holder::Class, vec![class], Some(0))?;
        for (at, picks) in loadout.picks.iter().enumerate() {
            let added = seats.add_choice(ruleset, at, picks, request.is_varied[at]);
            added.map_err(|_| TooLarge::Choice(ruleset.choices[at].name.clone()))?;
        }
        for (at, (slot, worn)) in ruleset.slots.iter().zip(&loadout.worn).enumerate() {
            let mut pieces = vec![seats.piece(slot.empty.iter().cloned().collect(), 1)];
            pieces.extend(
                slot.accepts
                    .iter()
                    .filter_map(|kind| by_kind.get(&**kind))
                    .flatten(),
            );
            pieces[1..].sort_unstable();
            pieces.dedup();
            let present = match worn {
                Some(gear) => pieces
                    .iter()
                    .position(|piece| seats.pieces[*piece].is(gear)),
                None => Some(0),
            };
            match (request.is_locked[at], present, worn) {
                (true, Some(present), _) => {
                    seats.add(Holder::Slot(at), vec![pieces[present]], Some(0))
                }
                (true, None, Some(gear)) => {
                    seats.pieces.push(Piece::of(gear, None));
                    seats.add(Holder::Slot(at), vec![seats.pieces.len() - 1], Some(0))
                }
                _ => seats.add(Holder::Slot(at), pieces, present),
            }?;
        }
        Ok(seats)
    }

    fn add_choice(
        &mut self,
        ruleset: &Ruleset,
        at: usize,
        picks: &[Arc<Source>],
        is_varied: bool,
    ) -> Result<(), TooLarge> {
        let choice = &ruleset.choices[at];
        let holder = Holder::Choice(at);
        if !is_varied {
            let kept = self.piece(picks.to_vec(), 1);
            self.add(holder, vec![kept], Some(0))
        } else if choice.picks.is_none() {
            let pieces = choice
                .options
                .iter()
                .map(|option| self.piece(vec![option.clone()], 1));
            let pieces = pieces.collect();
            self.add(
                holder,
                pieces,
                choice
                    .options
                    .iter()
                    .position(|option| picks.first() == Some(option)),
            )
        } else {
            choice.options.iter().try_for_each(|option| {
                let most = option.times.min(MOST_PICKS);
                let pieces =
                    (0..=most).map(|times| self.piece(vec![option.clone(); times.min(1)], times));
                let pieces = pieces.collect();
                let present = picks.iter().filter(|pick| *pick == option).count();
                self.add(holder, pieces, (present <= most).then_some(present))
            })
        }
    }

    fn piece(&mut self, sources: Vec<Arc<Source>>, times: usize) -> usize {
        self.pieces.push(Piece {
            sources,
            times,
            is_gear: false,
            copies: None,
        });
        self.pieces.len() - 1
    }

    fn add(
        &mut self,
        holder: Holder,
        pieces: Vec<usize>,
        present: Option<usize>,
    ) -> Result<(), TooLarge> {
        self.sources += pieces
            .iter()
            .map(|piece| self.pieces[*piece].sources.len())
            .sum::<usize>();
        let start = self.piece_of.len();
        self.piece_of.extend(pieces);
        self.seat_of.resize(self.piece_of.len(), self.all.len());
        let candidates = start..self.piece_of.len();
        let present = present.map(|at| start + at);
        self.all.push(Seat {
            holder,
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

    pub fn holder_of(&self, candidate: usize) -> Holder {
        self.all[self.seat_of[candidate]].holder
    }

    /// The candidates of all of a holder's seats.
    pub fn held_by(&self, holder: Holder) -> impl Iterator<Item = usize> {
        self.all
            .iter()
            .filter(move |seat| seat.holder == holder)
            .flat_map(|seat| seat.candidates.clone())
    }

    /// What the plan has that a result could take away.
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
            } else if matches!(seat.holder, Holder::Choice(_)) && !piece.sources.is_empty() {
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

    /// `base` with one candidate for each seat.
    pub fn loadout(&self, base: &Loadout, outfit: &[usize]) -> Loadout {
        let mut loadout = Loadout {
            class: base.class.clone(),
            level: base.level,
            inputs: base.inputs.clone(),
            picks: vec![Vec::new(); base.picks.len()],
            worn: vec![None; base.worn.len()],
        };
        for (seat, candidate) in self.all.iter().zip(outfit) {
            let piece = self.piece_for(*candidate);
            match seat.holder {
                Holder::Class => {}
                Holder::Choice(at) => loadout.picks[at].extend(piece.repeated().cloned()),
                Holder::Slot(at) => {
                    let gear = |item: &Arc<Source>| Gear {
                        item: item.clone(),
                        mods: piece.sources[1..].to_vec(),
                    };
                    loadout.worn[at] = piece.item().map(gear);
                }
            }
        }
        loadout
    }
}
