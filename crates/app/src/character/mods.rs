//! The mods on a worn item, and its sockets.

use std::sync::Arc;

use panoply_input::words::capitalized;
use panoply_rules::{Gear, Loadout, MOST_MODS, Place, Shortcut, Source, Text};

use super::{
    Change, ChangeError, Character, ChoiceView, GearPiece, OptionView, Refused, SocketView,
    choices::toggle, dotted,
};

impl Character {
    /// Whether the game has mods that go into sockets, which are then listed as its items are.
    pub fn has_sockets(&self) -> bool {
        self.ruleset.mods.iter().any(|each| each.needs_socket())
    }

    /// The mods that fit the item in a slot, by group.
    pub fn mods(&self, slot: usize) -> Vec<ChoiceView> {
        let Some(Some(gear)) = self.loadout.worn.get(slot) else {
            return Vec::new();
        };
        let goal = self.ruleset.headline.first().copied();
        let shortcut = self.ruleset.shortcut(&self.now, goal.as_slice());
        let mut groups: Vec<ChoiceView> = Vec::new();
        for (at, listed) in self.offered_items.mods().iter().enumerate() {
            let source = &listed.item;
            if !source.goes_on(&gear.item) {
                continue;
            }
            let (name, progress) = match &source.group {
                _ if source.needs_socket() => ("Sockets".into(), Some(sockets_in_words(gear))),
                Some(group) => (capitalized(group).into(), Some("one at a time".to_owned())),
                None => ("Mods".into(), None),
            };
            let option = self.mod_view(slot, gear, at, goal, &shortcut);
            match groups.iter_mut().find(|group| group.name == name) {
                Some(group) => group.options.push(option),
                None => groups.push(ChoiceView {
                    id: name.clone(),
                    name,
                    progress,
                    is_single: false,
                    is_optional: false,
                    closed: None,
                    takes_own: None,
                    options: vec![option],
                }),
            }
        }
        groups
    }

    fn mod_view(
        &self,
        slot: usize,
        gear: &Gear,
        at: usize,
        goal: Option<usize>,
        shortcut: &Shortcut,
    ) -> OptionView {
        let source = &self.offered_items.mods()[at].item;
        let change = |is_on| Change::Mod { slot, at, is_on };
        let count = gear.mods.iter().filter(|added| *added == source).count();
        let sockets = gear.item.sockets.iter();
        let times = match source.group {
            Some(_) => 1,
            None => sockets.filter(|name| source.goes_into(name)).count().max(1),
        };
        let attempt = self.loadout_after(&change(true));
        let refusal = attempt.as_ref().err().filter(|_| count == 0);
        let refusal = refusal.map(ToString::to_string);
        let tried = attempt.ok().filter(|_| count < times);
        let add = tried.as_ref().map(|_| change(true));
        let mut option = self.option_view(source, count, add, change(false));
        option.times = times;
        option.detail = dotted(&[&option.detail, &refusal.unwrap_or_default()]);
        if let Some(last) = gear.mods.iter().rposition(|added| added == source) {
            option.problem = self.why_inactive(Place::Mod { slot, at: last });
        }
        if let Some(loadout) = tried {
            let after = self.ruleset.calculate_by(shortcut, &loadout);
            let flaws = after.flaws(place_of(&loadout, slot, source));
            if !flaws.is_empty() {
                option.problem = Some(self.ruleset.sentences(flaws).join(" "));
            }
            option.gain = goal.map(|goal| {
                self.ruleset.stats[goal].named_gain(self.now.stats[goal], after.stats[goal])
            });
        }
        option
    }

    /// A bit for each socket of the slot's item that takes the piece.
    pub fn sockets_for(&self, piece: GearPiece, slot: usize) -> u32 {
        let (Some((_, added)), Some(Some(gear))) =
            (self.as_mod(piece), self.loadout.worn.get(slot))
        else {
            return 0;
        };
        let takes = |name: &Text| added.goes_into(name) && added.goes_on(&gear.item);
        let sockets = gear.item.sockets.iter().rev();
        sockets.fold(0, |bits, name| bits << 1 | u32::from(takes(name)))
    }

    /// Its position among the mods on offer, if the piece is one of them.
    pub(super) fn as_mod(&self, piece: GearPiece) -> Option<(usize, &Arc<Source>)> {
        let GearPiece::OnOffer(position) = piece else {
            return None;
        };
        let at = position.checked_sub(self.offered_items.items().len())?;
        Some((at, &self.offered_items.mods().get(at)?.item))
    }

    /// The change that puts a mod on the item in a slot, and with it the loadout.
    pub(super) fn adding_mod(
        &self,
        at: usize,
        slot: usize,
        socket: Option<usize>,
    ) -> Result<(Change, Loadout), Refused> {
        let added = &self.offered_items.mods()[at].item;
        let refuse = |why: String| Refused {
            name: added.name.clone(),
            why,
            remedy: None,
        };
        let change = match socket.filter(|_| added.needs_socket()) {
            Some(socket) => Change::Socket { slot, socket, at },
            None => Change::Mod {
                slot,
                at,
                is_on: true,
            },
        };
        if self.loadout.worn.get(slot).is_none_or(Option::is_none) {
            return Err(refuse("A mod goes on an item that you wear.".to_owned()));
        }
        let loadout = self.loadout_after(&change);
        let loadout = loadout.map_err(|error| refuse(error.to_string()))?;
        let after = self.ruleset.calculate(&loadout);
        match after.flaws(place_of(&loadout, slot, added)) {
            [] => Ok((change, loadout)),
            flaws => Err(refuse(self.ruleset.sentences(flaws).join(" "))),
        }
    }

    /// The gear in a slot and a mod on offer, for a change that names both.
    pub(super) fn gear_and_mod<'a>(
        &self,
        loadout: &'a mut Loadout,
        slot: usize,
        at: usize,
    ) -> Result<(&'a mut Gear, &Arc<Source>), ChangeError> {
        let gear = loadout.worn.get_mut(slot).and_then(Option::as_mut);
        let added = self.offered_items.mods().get(at).map(|listed| &listed.item);
        gear.zip(added).ok_or(ChangeError::Gone)
    }
}

pub fn is_mod(source: &Source) -> bool {
    source.needs_socket() || !source.fits.is_empty()
}

pub(super) fn socket_views(gear: &Gear) -> Vec<SocketView> {
    let sockets = gear.item.sockets.iter().zip(gear.socketed());
    let view = |(name, held): (&Text, Option<usize>)| SocketView {
        name: name.clone(),
        holds: held.map(|at| gear.mods[at].name.clone()),
    };
    sockets.map(view).collect()
}

/// Puts the mod on in place of any of its group, or takes it off.
pub(super) fn put_mod(gear: &mut Gear, new: &Arc<Source>, is_on: bool) -> Result<(), ChangeError> {
    if is_on {
        gear.mods
            .retain(|old| old.group.is_none() || old.group != new.group);
        gear.check_mod(new)?;
    }
    toggle(&mut gear.mods, new, is_on);
    check_count(gear)
}

pub(super) fn put_in_socket(
    gear: &mut Gear,
    socket: usize,
    new: &Arc<Source>,
) -> Result<(), ChangeError> {
    if socket >= gear.item.sockets.len() {
        return Err(ChangeError::Gone);
    }
    *gear = gear.with_mod_in(socket, new)?;
    check_count(gear)
}

fn check_count(gear: &Gear) -> Result<(), ChangeError> {
    match gear.mods.len() > MOST_MODS {
        true => Err(ChangeError::TooManyMods),
        false => Ok(()),
    }
}

/// Where the last copy of a mod is on the slot's item.
pub(super) fn place_of(loadout: &Loadout, slot: usize, added: &Source) -> Place {
    let mods = loadout.worn[slot].as_ref().map(|gear| &gear.mods);
    let at = mods.and_then(|mods| mods.iter().rposition(|each| **each == *added));
    Place::Mod {
        slot,
        at: at.unwrap_or(0),
    }
}

/// "1 of 2".
fn sockets_in_words(gear: &Gear) -> String {
    let filled = gear.mods.iter().filter(|added| added.needs_socket());
    format!("{} of {}", filled.count(), gear.item.sockets.len())
}
