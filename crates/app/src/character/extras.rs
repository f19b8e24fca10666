//! What a player adds to a build by hand: a pack, adjustments, a portrait and options of their own.

use std::sync::Arc;

use panoply_input::{Json, value};
use panoply_rules::{Adjustment, Gear, Loadout, Source, Text};

use super::{ChangeError, Character, ItemView, lists::amount_in_words};

/// Of the game's items, a search for the pack offers no more.
const MOST_OFFERED: usize = 6;
/// Of a thing that a player only names.
const PACK_KIND: &str = "gear";

#[derive(Clone, Debug, PartialEq)]
pub enum ExtrasChange {
    /// Puts one more in the pack.
    Carry(Gear),
    /// Takes the starting equipment of a class or an option.
    TakeKit(Arc<Source>),
    /// By its position in the pack. 0 takes it out.
    SetCarried(usize, usize),
    Adjust(Adjustment),
    /// By its position among the build's.
    Unadjust(usize),
    SetPortrait(Option<Text>),
    /// Adds an option of the player's own to a choice, changes one, or takes it out.
    OwnOption {
        choice: usize,
        old: Option<Arc<Source>>,
        new: Option<Arc<Source>>,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("An amount is a number, such as 2 or -1.")]
pub struct NoAmount;

impl ExtrasChange {
    /// From what was typed.
    pub fn adjusting(
        stat: usize,
        amount: &str,
        replaces: bool,
        reason: &str,
    ) -> Result<Self, NoAmount> {
        Ok(Self::Adjust(Adjustment {
            stat,
            amount: value::number(&amount.into()).map_err(|_| NoAmount)?,
            replaces,
            reason: Some(reason.trim())
                .filter(|text| !text.is_empty())
                .map(Text::from),
        }))
    }
}

impl Character {
    /// The player's own option that is written so, among a choice's picks.
    pub fn own_pick(&self, choice: usize, written: &Arc<Json>) -> Option<Arc<Source>> {
        let mut picks = self.loadout.picks.get(choice)?.iter();
        picks
            .find(|pick| pick.written.as_ref() == Some(written))
            .cloned()
    }

    /// Classic's own file has no room for these, nor for an inventory.
    pub fn takes_extras(&self) -> bool {
        !self.saved.is_classic()
    }

    pub fn portrait(&self) -> Option<&Text> {
        self.loadout.extras.portrait.as_ref()
    }

    /// With how many there are of each.
    pub fn pack(&self) -> Vec<(ItemView, usize)> {
        let pack = self.loadout.extras.pack.iter();
        pack.map(|(gear, count)| (self.gear_view(gear), *count))
            .collect()
    }

    /// The first items that the text finds, and a new thing of that name if none has it.
    pub fn to_carry(&self, text: &str) -> Vec<(String, ExtrasChange)> {
        let name = text.trim();
        if name.is_empty() {
            return Vec::new();
        }
        let filter = self.offered_items.filter(name);
        let listed = self.offered_items.items().iter();
        let found = listed.filter(|listed| filter.takes(&listed.words));
        let found = Vec::from_iter(found.map(|listed| &listed.item).take(MOST_OFFERED));
        let carry = |item: &Arc<Source>| ExtrasChange::Carry(Gear::from(item));
        let mut offers = Vec::from_iter(
            found
                .iter()
                .map(|item| (item.name.to_string(), carry(item))),
        );
        if !found
            .iter()
            .any(|item| item.name.eq_ignore_ascii_case(name))
        {
            let json = Json::object([("name", name.into()), ("kind", PACK_KIND.into())]);
            if let Ok(item) = self.ruleset.read_own_item(&Arc::new(json)) {
                offers.push((format!("“{name}”"), carry(&item)));
            }
        }
        offers
    }

    /// Each of a stat's adjustments in words, with the change that takes it back.
    pub fn adjustments(&self, stat: usize) -> Vec<(String, ExtrasChange)> {
        let all = self.loadout.extras.adjustments.iter().enumerate();
        let own = all.filter(|(_, adjustment)| adjustment.stat == stat);
        own.map(|(at, adjustment)| (amount_in_words(adjustment), ExtrasChange::Unadjust(at)))
            .collect()
    }

    pub(super) fn change_extras(
        &self,
        loadout: &mut Loadout,
        change: &ExtrasChange,
    ) -> Result<(), ChangeError> {
        let extras = Arc::make_mut(&mut loadout.extras);
        match change {
            ExtrasChange::Carry(gear) => {
                match extras.pack.iter_mut().find(|(each, _)| each == gear) {
                    Some((_, count)) => *count += 1,
                    None => extras.pack.push((gear.clone(), 1)),
                }
            }
            ExtrasChange::TakeKit(source) => *loadout = self.with_kit(source),
            ExtrasChange::SetCarried(at, count) => {
                extras.pack.get_mut(*at).ok_or(ChangeError::Gone)?.1 = *count;
                extras.pack.retain(|(_, count)| *count > 0);
            }
            ExtrasChange::Adjust(adjustment) if adjustment.stat < self.ruleset.stats.len() => {
                extras.adjustments.push(adjustment.clone())
            }
            ExtrasChange::Unadjust(at) if *at < extras.adjustments.len() => {
                extras.adjustments.remove(*at);
            }
            ExtrasChange::Adjust(_) | ExtrasChange::Unadjust(_) => return Err(ChangeError::Gone),
            ExtrasChange::SetPortrait(portrait) => extras.portrait.clone_from(portrait),
            ExtrasChange::OwnOption { choice, old, new } => {
                let picks = loadout.picks.get_mut(*choice).ok_or(ChangeError::Gone)?;
                if self.ruleset.choices[*choice].picks.is_none() {
                    picks.clear();
                }
                let replaced = picks.iter().position(|pick| Some(pick) == old.as_ref());
                match (replaced, new.clone()) {
                    (Some(at), Some(new)) => picks[at] = new,
                    (Some(at), None) => drop(picks.remove(at)),
                    (None, new) => picks.extend(new),
                }
            }
        }
        Ok(())
    }
}
