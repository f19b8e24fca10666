//! What is still open in a build, in the order to do it, and what a new level brings.

use panoply_input::words::join_words;
use panoply_rules::{Gear, Loadout, Place, Source, Text, shown};

use super::{BuildPart, Change, Character, ExtrasChange};

/// Of a level's new features and higher stats, its summary names no more of each.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum OpenStep {
    /// The heading under which it is done, and what is left there.
    Group(Text, String),
    /// Starting equipment to take, with the name of what offers it.
    Kit(Text, Change),
}

impl Character {
    /// Nothing once every choice is made and the build has its gear.
    pub fn open_steps(&self) -> Vec<OpenStep> {
        let mut steps = Vec::new();
        for (at, choice) in self.ruleset.choices.iter().enumerate() {
            let left: usize = self.left_in(at).iter().map(|(_, left)| left).sum();
            // A pick that no longer counts holds a place, and so is to be made again.
            let picks = 0..self.loadout.picks[at].len();
            let is_stale = |pick: &usize| {
                !self
                    .now
                    .flaws(Place::Pick {
                        choice: at,
                        at: *pick,
                    })
                    .is_empty()
            };
            let left = left + picks.filter(is_stale).count();
            if left > 0 && self.part_of(at) == BuildPart::Character {
                steps.push(OpenStep::Group(choice.name.clone(), left.to_string()));
            }
        }
        if let Some(group) = self.untouched_inputs().filter(|_| !steps.is_empty()) {
            steps.insert(0, OpenStep::Group(group, String::new()));
        }
        if self.loadout.extras.pack.is_empty() {
            let kits = self.kits().into_iter();
            steps.extend(kits.map(|(name, change)| OpenStep::Kit(name, change)));
        }
        steps
    }

    /// Whether it has no gear yet, in a game that offers some to start with.
    pub fn is_unbegun(&self) -> bool {
        let has_gear =
            self.loadout.worn.iter().any(Option::is_some) || !self.loadout.extras.pack.is_empty();
        !has_gear && !self.kits().is_empty()
    }

    /// The starting equipment that the class and the picks offer, while its last item is not carried.
    pub fn kits(&self) -> Vec<(Text, Change)> {
        let offered = self.now.active.iter().filter_map(|(_, source)| {
            let last = &self.ruleset.items[source.kit.last()?.0];
            let mut pack = self.loadout.extras.pack.iter();
            let change = Change::Extras(ExtrasChange::TakeKit(source.clone()));
            (!pack.any(|(gear, _)| gear.item == *last)).then(|| (source.name.clone(), change))
        });
        offered.collect()
    }

    /// With a kit in the pack, but for each piece that can be worn in its first slot, if that is empty.
    pub(super) fn with_kit(&self, source: &Source) -> Loadout {
        let ruleset = &self.ruleset;
        let mut loadout = ruleset.with_kit(&self.loadout, source);
        for (item, _) in &source.kit {
            let gear = Gear::from(&ruleset.items[*item]);
            let slot = (0..ruleset.slots.len()).find(|slot| ruleset.accepts(*slot, &gear.item));
            let Some(slot) = slot.filter(|slot| loadout.worn[*slot].is_none()) else {
                continue;
            };
            let mut wearing = loadout.clone();
            wearing.worn[slot] = wearing.unpack(&gear.item).or(Some(gear));
            if ruleset
                .calculate(&wearing)
                .flaws(Place::Item { slot })
                .is_empty()
            {
                loadout = wearing;
            }
        }
        loadout
    }

    /// "Level 5: Hit points +8. New: Extra Attack. To choose: Spells." Only in a game with features.
    pub(super) fn level_summary(&self) -> Option<String> {
        let known = self.ruleset.features(&self.now);
        if known.is_empty() {
            return None;
        }
        let build = self.changed(Change::LevelUp).ok()?;
        let next = Self::of_plan(build.build()?, self.offered_items.clone());
        let level = next.loadout.level;

        let features = next.ruleset.features(&next.now).into_iter();
        let features = features.filter(|new| {
            let mut known = known.iter();
            !known.any(|old| old.name == new.name && old.source == new.source)
        });
        let mut features = Vec::from_iter(features.map(|new| new.name.to_string()));
        features.extend(self.newly_granted(&next));
        let choices =
            (0..self.ruleset.choices.len()).filter(|at| next.left_in(*at) != self.left_in(*at));
        let choices = Vec::from_iter(choices.map(|at| self.ruleset.choices[at].name.to_string()));
        let optional = self
            .ruleset
            .choices
            .iter()
            .enumerate()
            .filter(|(at, choice)| {
                choice.is_optional
                    && next.why_closed(*at).is_none()
                    && next.points(*at).most > self.points(*at).most
            });
        let optional = Vec::from_iter(optional.map(|(_, choice)| choice.name.to_string()));
        let sentences = [
            ("Higher", self.higher_trackers(&next)),
            ("New", features),
            ("To choose", choices),
            ("If you like", optional),
        ];
        let mut summary = format!("Level {level}.");
        for (opening, names) in sentences.iter().filter(|(_, names)| !names.is_empty()) {
            let names = Vec::from_iter(names.iter().take(MOST_NAMED).map(String::as_str));
            summary += &format!(" {opening}: {}.", join_words(&names, "and"));
        }
        Some(summary)
    }

    /// The options that the next level is granted, such as a domain's spells.
    fn newly_granted(&self, next: &Self) -> Vec<String> {
        let mut names = Vec::new();
        for (at, choice) in self.ruleset.choices.iter().enumerate() {
            let is_new = |option: &usize| !self.now.granted(at).any(|old| old == *option);
            let options = next.now.granted(at).filter(is_new);
            names.extend(options.map(|option| choice.options[option].name.to_string()));
        }
        names
    }

    /// "Hit points +8", for each tracker whose most has risen.
    fn higher_trackers(&self, next: &Self) -> Vec<String> {
        let before = self.ruleset.trackers(&self.now);
        let trackers = next.ruleset.trackers(&next.now).into_iter();
        let risen = trackers.filter_map(|row| {
            let old = before.iter().find(|old| old.key == row.key);
            let gain = row.most? - old.and_then(|old| old.most).unwrap_or(0.0);
            let name = row.full_name();
            (gain > 0.0).then(|| format!("{name} +{}", shown::plain(gain)))
        });
        risen.collect()
    }

    /// The heading of the game's first inputs, if they are all where they started.
    fn untouched_inputs(&self) -> Option<Text> {
        let inputs = &self.ruleset.inputs;
        let group = inputs.first()?.group.clone()?;
        let mut values = inputs.iter().zip(&self.loadout.inputs);
        values
            .all(|(input, value)| input.group.as_ref() != Some(&group) || *value == input.default)
            .then_some(group)
    }
}
