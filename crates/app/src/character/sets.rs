//! A set's tiers, and putting on all of it at once.

use std::sync::Arc;

use panoply_input::words::{count, join_words};
use panoply_rules::{Gear, Loadout, Place, Source};

use super::{Change, ChangeError, Character, SetView};

impl Character {
    /// Its tiers as the game lists them. It is complete with the last.
    pub fn set(&self, at: usize) -> Option<SetView> {
        let set = self.ruleset.sets.get(at)?;
        let active = || self.now.active.iter().map(|(_, source)| source);
        let worn = active().filter(|source| source.set == Some(at)).count();
        let thresholds = set.bonuses.iter().map(|(pieces, _)| *pieces);
        let whole = thresholds.fold(worn, usize::max);
        let tier = |(pieces, bonus): &(usize, Arc<Source>)| {
            let gives = match &bonus.description {
                Some(words) => words.to_string(),
                None => self.values_text(bonus),
            };
            let text = format!("{}: {gives}", count(*pieces, "piece"));
            (text, active().any(|source| source == bonus))
        };
        Some(SetView {
            name: set.name.clone(),
            progress: format!("{worn} of {whole}"),
            bonuses: set.bonuses.iter().map(tier).collect(),
            wear: (worn < whole).then_some(Change::WearSet(at)),
        })
    }

    /// The sets of which anything is worn, in the order of the slots.
    pub(super) fn worn_sets(&self) -> Vec<SetView> {
        let mut worn = Vec::new();
        for set in self.now.active.iter().filter_map(|(_, source)| source.set) {
            if !worn.contains(&set) {
                worn.push(set);
            }
        }
        worn.into_iter().filter_map(|set| self.set(set)).collect()
    }

    /// The loadout with every piece of the set that would count. Pieces that are worn stay as they are.
    pub(super) fn wearing_set(&self, set: usize) -> Result<Loadout, ChangeError> {
        let mut pieces = self.missing_pieces(set);
        let mut refusal = None;
        loop {
            let mut loadout = self.loadout.clone();
            let mut filled = Vec::new();
            for (at, piece) in pieces.iter().enumerate() {
                if let Some(slot) = self.slot_for_piece(&loadout, piece) {
                    loadout.worn[slot] = Some(Gear::from(*piece));
                    filled.push((at, slot));
                }
            }
            if filled.is_empty() {
                return Err(refusal.unwrap_or(ChangeError::SetIsOn));
            }
            let after = self.ruleset.calculate(&loadout);
            let flaws_in = |slot| after.flaws(Place::Item { slot });
            let Some((at, slot)) = filled.iter().find(|(_, slot)| !flaws_in(*slot).is_empty())
            else {
                return Ok(loadout);
            };
            let piece = pieces.remove(*at);
            let why = self.reasons(piece, flaws_in(*slot));
            refusal.get_or_insert(ChangeError::Unusable {
                reasons: format!("{} was not equipped. {why}", piece.name),
            });
        }
    }

    /// What went on, what came off for it, and what had to be left.
    pub(super) fn set_report(&self, set: usize, after: &Loadout) -> String {
        let mut put_on = Vec::new();
        let mut taken_off = Vec::new();
        for (old, new) in self.loadout.worn.iter().zip(&after.worn) {
            if old != new {
                put_on.extend(new.as_ref().map(Gear::title));
                taken_off.extend(old.as_ref().map(Gear::title));
            }
        }
        let missing = self.missing_pieces(set).into_iter();
        let left = missing
            .filter(|piece| !wears(after, piece) && self.slot_for_piece(after, piece).is_some())
            .map(|piece| piece.name.to_string());
        let lists = [
            ("Put on", put_on),
            ("Took off", taken_off),
            ("You cannot use", left.collect()),
        ];
        let mut sentences = Vec::new();
        for (verb, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            sentences.push(format!("{verb} {}.", join_words(&names, "and")));
        }
        sentences.join(" ")
    }

    fn missing_pieces(&self, set: usize) -> Vec<&Arc<Source>> {
        let items = self.ruleset.items.iter();
        items
            .filter(|item| item.set == Some(set) && !wears(&self.loadout, item))
            .collect()
    }

    /// One that holds no other piece of its set, and an empty one if there is any.
    fn slot_for_piece(&self, loadout: &Loadout, piece: &Source) -> Option<usize> {
        let is_open = |slot: &usize| {
            let worn = loadout.worn[*slot].as_ref();
            self.ruleset.accepts(*slot, piece) && worn.is_none_or(|gear| gear.item.set != piece.set)
        };
        let mut open = (0..loadout.worn.len()).filter(is_open);
        let empty = open.clone().find(|slot| loadout.worn[*slot].is_none());
        empty.or(open.next())
    }
}

fn wears(loadout: &Loadout, item: &Source) -> bool {
    let mut worn = loadout.worn.iter().flatten();
    worn.any(|gear| *gear.item == *item)
}
