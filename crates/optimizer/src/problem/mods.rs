//! The mods that a query hands out, as seats.
//!
//! Where it cannot matter which item holds a mod, one seat says how many of it are worn, and sockets
//! are found for them afterwards. Otherwise each slot has a seat for it, or for its group.

use std::sync::Arc;

use panoply_rules::{Gear, MOST_MODS, Source};
use rustc_hash::FxHashSet;

use super::{
    TooLarge,
    seats::{Piece, Role, Seats},
};
use crate::request::Request;

impl Seats {
    /// `may_pool` is false once a formula is known to read a mod in its slot.
    #[inline(never)]
    pub(super) fn add_mods(&mut self, request: &Request, may_pool: bool) -> Result<(), TooLarge> {
        let slots = 0..request.is_locked.len();
        let (locked, free): (Vec<_>, Vec<_>) = slots.partition(|slot| request.is_locked[*slot]);
        let handed_out = |slot: &usize| {
            let mods = request.loadout.worn[*slot]
                .iter()
                .flat_map(|gear| &gear.mods);
            Vec::from_iter(mods.filter(|added| request.hands_out(added)).cloned())
        };
        for slot in locked.iter().filter(|slot| !handed_out(slot).is_empty()) {
            let kept = self.piece(handed_out(slot), 1);
            self.add(Role::Mods(Some(*slot)), vec![kept], Some(0))?;
        }
        let spare = |(offered, count): &(Arc<Source>, Option<usize>)| {
            let in_use = request.locked_copies(offered);
            let left = count.map_or(usize::MAX, |count| count.saturating_sub(in_use));
            (left > 0).then(|| (offered.clone(), left))
        };
        let spare = Vec::from_iter(request.mods.iter().filter_map(spare));
        let hosts = Vec::from_iter(free.iter().map(|slot| self.hosts(*slot)));
        let gear = self.pieces.iter().filter(|piece| piece.is_gear);
        let own = gear.map(|piece| piece.sources.len() - 1).max().unwrap_or(0);
        let is_pooled = may_pool && can_pool(&spare, &hosts, own);
        let (pooled, placed): (Vec<_>, Vec<_>) = spare
            .into_iter()
            .partition(|(offered, _)| is_pooled && offered.needs_socket());
        for (slot, hosts) in free.iter().zip(&hosts) {
            self.add_slot_mods(*slot, hosts, &placed, &handed_out(slot))?;
        }
        let worn = Vec::from_iter(free.iter().flat_map(handed_out));
        for (offered, left) in &pooled {
            let room: usize = hosts.iter().map(|hosts| room_for(offered, hosts)).sum();
            self.add_counted(None, offered, room.min(*left), &worn)?;
        }
        Ok(())
    }

    /// One of each kind of gear that a slot can take, as far as mods tell them apart.
    #[inline(never)]
    fn hosts(&self, slot: usize) -> Vec<Arc<Source>> {
        let mut seen = FxHashSet::default();
        let items = self.gear_for(slot).filter_map(|(_, piece)| piece.item());
        let distinct = items.filter(|item| seen.insert((&item.kind, &item.sockets)));
        distinct.cloned().collect()
    }

    #[inline(never)]
    fn add_slot_mods(
        &mut self,
        slot: usize,
        hosts: &[Arc<Source>],
        mods: &[(Arc<Source>, usize)],
        worn: &[Arc<Source>],
    ) -> Result<(), TooLarge> {
        let fitting = Vec::from_iter(
            mods.iter()
                .filter(|(offered, _)| room_for(offered, hosts) > 0),
        );
        let mut groups = FxHashSet::default();
        for (offered, left) in fitting.iter().copied() {
            let Some(group) = &offered.group else {
                let most = room_for(offered, hosts).min(*left);
                self.add_counted(Some(slot), offered, most, worn)?;
                continue;
            };
            if !groups.insert(group) {
                continue;
            }
            let rivals = fitting.iter().map(|(rival, _)| rival);
            let rivals = Vec::from_iter(rivals.filter(|rival| rival.group == offered.group));
            let present = rivals.iter().position(|rival| worn.contains(rival));
            let mut pieces = vec![self.piece(Vec::new(), 0)];
            pieces.extend(
                rivals
                    .iter()
                    .map(|rival| self.piece(vec![(*rival).clone()], 1)),
            );
            let present = present.map_or(0, |place| place + 1);
            self.add(Role::Mods(Some(slot)), pieces, Some(present))?;
        }
        Ok(())
    }

    fn add_counted(
        &mut self,
        slot: Option<usize>,
        offered: &Arc<Source>,
        most: usize,
        worn: &[Arc<Source>],
    ) -> Result<(), TooLarge> {
        if most == 0 {
            return Ok(());
        }
        let present = worn.iter().filter(|added| *added == offered).count();
        self.add_repeated(Role::Mods(slot), offered, most, present)
    }
}

impl Piece {
    /// Whether this gear takes the mod, if there is room.
    pub fn takes(&self, offered: &Source) -> bool {
        let is_rival = |old: &Arc<Source>| old.group.is_some() && old.group == offered.group;
        self.item().is_some_and(|item| offered.goes_on(item))
            && !self.sources[1..].iter().any(is_rival)
    }

    pub fn gear(&self) -> Option<Gear> {
        Some(Gear {
            item: self.item()?.clone(),
            mods: self.sources[1..].to_vec(),
        })
    }
}

/// The most of a mod that any of these items could hold.
#[inline(never)]
fn room_for(offered: &Source, hosts: &[Arc<Source>]) -> usize {
    let room = |item: &Arc<Source>| match offered.needs_socket() {
        true => item
            .sockets
            .iter()
            .filter(|socket| offered.goes_into(socket))
            .count(),
        false => MOST_MODS,
    };
    let fitting = hosts.iter().filter(|item| offered.goes_on(item));
    fitting.map(room).max().unwrap_or(0)
}

/// Whether nothing but sockets decides where the mods that need one can go. No gear comes with
/// more mods than `own`.
#[inline(never)]
fn can_pool(mods: &[(Arc<Source>, usize)], hosts: &[Vec<Arc<Source>>], own: usize) -> bool {
    let mut groups = FxHashSet::default();
    let mut loose = 0_usize;
    for (offered, left) in mods {
        match (&offered.group, offered.needs_socket()) {
            (Some(_), true) => return false,
            (None, true) => {}
            (Some(group), false) => loose += usize::from(groups.insert(group)),
            (None, false) => loose += MOST_MODS.min(*left),
        }
    }
    let sockets = hosts.iter().flatten().map(|item| item.sockets.len());
    own + loose + sockets.max().unwrap_or(0) <= MOST_MODS
}
