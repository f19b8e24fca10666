//! Which mods go on an item, and which of its sockets each takes.

use std::sync::Arc;

use crate::{Gear, Misfit, Source, Text};

impl Source {
    /// Whether this mod goes into a socket of that name.
    pub fn goes_into(&self, socket: &Text) -> bool {
        self.into.contains(socket)
    }

    pub fn needs_socket(&self) -> bool {
        !self.into.is_empty()
    }

    /// Whether this mod would go on the item if that had no other.
    pub fn goes_on(&self, item: &Source) -> bool {
        let has_socket = item.sockets.iter().any(|socket| self.goes_into(socket));
        self.suits_kind_of(item) && (has_socket || !self.needs_socket())
    }

    fn suits_kind_of(&self, item: &Source) -> bool {
        self.fits.contains(&item.kind) || (self.fits.is_empty() && self.needs_socket())
    }
}

/// Mods being given sockets, one after another.
struct Seating<'a> {
    sockets: &'a [Text],
    mods: Vec<&'a Source>,
    /// By socket, the position of its mod.
    seated: Vec<Option<usize>>,
}

impl<'a> Seating<'a> {
    fn of(gear: &'a Gear) -> Self {
        let mut seating = Self {
            sockets: &gear.item.sockets,
            mods: Vec::new(),
            seated: vec![None; gear.item.sockets.len()],
        };
        for added in &gear.mods {
            seating.add(added);
        }
        seating
    }

    /// Whether it found a socket.
    fn add(&mut self, added: &'a Source) -> bool {
        self.mods.push(added);
        self.seat(self.mods.len() - 1, &mut vec![false; self.sockets.len()])
    }

    /// It takes the first free socket, or else one whose mod can move to another.
    fn seat(&mut self, added: usize, is_tried: &mut [bool]) -> bool {
        let fitting =
            (0..self.sockets.len()).filter(|at| self.mods[added].goes_into(&self.sockets[*at]));
        let (free, taken): (Vec<usize>, Vec<usize>) =
            fitting.partition(|at| self.seated[*at].is_none());
        for socket in free.into_iter().chain(taken) {
            if !std::mem::replace(&mut is_tried[socket], true)
                && self.seated[socket].is_none_or(|other| self.seat(other, is_tried))
            {
                self.seated[socket] = Some(added);
                return true;
            }
        }
        false
    }
}

impl Gear {
    /// For each of the item's sockets, the position in `mods` of what it holds.
    pub fn socketed(&self) -> Vec<Option<usize>> {
        Seating::of(self).seated
    }

    /// Whether one more mod can go on, if need be by moving others to other sockets.
    pub fn check_mod(&self, new: &Source) -> Result<(), Misfit> {
        let added = new.name.clone();
        let item = self.item.name.clone();
        if !new.suits_kind_of(&self.item) {
            return Err(Misfit::WrongItem { added, item });
        } else if !new.goes_on(&self.item) {
            return Err(Misfit::NoSocket { added, item });
        }
        let is_rival = |old: &&Arc<Source>| old.group.is_some() && old.group == new.group;
        if let Some(old) = self.mods.iter().find(is_rival) {
            let present = old.name.clone();
            return Err(Misfit::SameGroup { present, added });
        }
        if new.needs_socket() && !Seating::of(self).add(new) {
            return Err(Misfit::SocketsFull { added, item });
        }
        Ok(())
    }

    /// With the mod in place of what a socket holds. A plan keeps only the order of mods, so it
    /// shows in an earlier socket if one is free and takes it.
    pub fn with_mod_in(&self, socket: usize, new: &Arc<Source>) -> Result<Self, Misfit> {
        let name = &self.item.sockets[socket];
        if !new.goes_into(name) {
            return Err(Misfit::WrongSocket {
                added: new.name.clone(),
                socket: name.clone(),
            });
        }
        let socketed = self.socketed();
        let held = |sockets: &[Option<usize>]| {
            Vec::from_iter(sockets.iter().flatten().map(|at| self.mods[*at].clone()))
        };
        let mut gear = Self::from(&self.item);
        let loose = self.mods.iter().filter(|added| !added.needs_socket());
        gear.mods.extend(loose.cloned());
        gear.mods.extend(held(&socketed[..socket]));
        let place = gear.mods.len();
        gear.mods.extend(held(&socketed[socket + 1..]));
        gear.check_mod(new)?;
        gear.mods.insert(place, new.clone());
        Ok(gear)
    }
}
