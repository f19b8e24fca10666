//! What a change of gear takes away, in words.

use panoply_input::words::join_words;
use panoply_rules::{Calculation, Gear, Loadout, Place, Source};

use super::Character;
use crate::character::{Change, ExtrasChange};

impl Character {
    /// Tells of the gear and mods that a change of gear takes off or switches off, or of what a level or a kit brings.
    pub fn removal(&self, change: &Change) -> Option<String> {
        if *change == Change::LevelUp {
            return self.level_summary();
        }
        if let Change::WearSet(set) = *change {
            let after = self.wearing_set(set).ok()?;
            return self.with_stopped(Some(self.set_report(set, &after)), &after);
        }
        if let Change::Extras(extras) = change {
            let pack = &self.loadout.extras.pack;
            return match extras {
                ExtrasChange::TakeKit(source) => {
                    let items = source
                        .kit
                        .iter()
                        .map(|(item, _)| &*self.ruleset.items[*item].name);
                    Some(format!(
                        "Took {}.",
                        join_words(&Vec::from_iter(items), "and")
                    ))
                }
                ExtrasChange::SetCarried(at, 0) => Some(format!(
                    "Took {} out of the pack.",
                    pack.get(*at)?.0.title()
                )),
                ExtrasChange::OwnOption {
                    old: Some(old),
                    new: None,
                    ..
                } => Some(format!("Deleted your own {}.", old.name)),
                _ => None,
            };
        }
        if let Change::DropPicks { options, .. } = change {
            let removed =
                (options.len() > 1).then(|| format!("Took back {} picks.", options.len()));
            return self.with_stopped(removed, &self.loadout_after(change).ok()?);
        }
        let (Change::Equip { slot, .. }
        | Change::Socket { slot, .. }
        | Change::Unequip(slot)
        | Change::Mod { slot, .. }) = *change
        else {
            return None;
        };
        let after = self.loadout_after(change).ok()?;
        let removed = self.loadout.worn[slot]
            .as_ref()
            .and_then(|old| match change {
                Change::Mod { .. } | Change::Socket { .. } => {
                    removed_mods(old, after.worn[slot].as_ref()?)
                }
                _ => self.removed_gear(old, slot, &after),
            });
        self.with_stopped(removed, &after)
    }

    /// `removed`, and a sentence on what stays but no longer counts.
    fn with_stopped(&self, removed: Option<String>, after: &Loadout) -> Option<String> {
        let stopped = self.stopped(after, &self.ruleset.calculate(after));
        let stopped = (!stopped.is_empty()).then(|| {
            let verb = if stopped.len() == 1 {
                "counts"
            } else {
                "count"
            };
            format!("{} no longer {verb}.", join_words(&stopped, "and"))
        });
        let sentences: Vec<String> = removed.into_iter().chain(stopped).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Nothing, if the gear stays, or only changes places.
    fn removed_gear(&self, old: &Gear, slot: usize, after: &Loadout) -> Option<String> {
        let copies = |loadout: &Loadout| {
            loadout
                .worn
                .iter()
                .flatten()
                .filter(|gear| *gear == old)
                .count()
        };
        if copies(after) >= copies(&self.loadout) {
            return None;
        }
        let mods: Vec<&str> = old.mods.iter().map(|each| &*each.name).collect();
        let lost = match mods.len() {
            0 => old.item.name.to_string(),
            1 => format!("{} and its mod, {}", old.item.name, mods[0]),
            _ => format!(
                "{} and its mods, {}",
                old.item.name,
                join_words(&mods, "and")
            ),
        };
        let carried = |loadout: &Loadout| {
            let mut pack = loadout.extras.pack.iter();
            pack.find(|(gear, _)| gear == old).map(|(_, count)| *count)
        };
        let lost = match carried(after) > carried(&self.loadout) {
            true => format!("{}, which is now in the pack", old.title()),
            false => lost,
        };
        match &after.worn[slot] {
            Some(new) => Some(format!("{} replaced {lost}.", new.item.name)),
            None => Some(format!("Took off {lost}.")),
        }
    }

    /// The names of the items, mods and picks that counted, are still there, and would not count.
    fn stopped<'a>(&self, after: &'a Loadout, calculation: &Calculation) -> Vec<&'a str> {
        let stopped = |(place, _): &(Place, _)| {
            let source = after.source_at(*place)?;
            let did_count = self.now.active.iter().any(|(_, active)| active == source);
            let was_idle_there = !self.now.flaws(*place).is_empty()
                && self.loadout.source_at(*place) == Some(source);
            (did_count && !was_idle_there).then_some(&*source.name)
        };
        calculation.inactive.iter().filter_map(stopped).collect()
    }
}

fn removed_mods(old: &Gear, new: &Gear) -> Option<String> {
    let copies =
        |gear: &Gear, wanted: &Source| gear.mods.iter().filter(|each| ***each == *wanted).count();
    let removed = old
        .mods
        .iter()
        .find(|each| copies(new, each) < copies(old, each))?;
    Some(
        match new.mods.iter().find(|each| !old.mods.contains(each)) {
            Some(added) => format!(
                "{} replaced {} on {}.",
                added.name, removed.name, old.item.name
            ),
            None => format!("Took {} off {}.", removed.name, old.item.name),
        },
    )
}
