//! The content check for any ruleset: what is valid, but is unlikely to be meant.

use std::sync::Arc;

use panoply_input::words::count;
use panoply_rules::{Calculation, Least, Loadout, Ruleset, Source};

use super::Study;

/// Of each sort of finding.
const MOST_FINDINGS: usize = 200;
/// Comparing every item with every other has to end somewhere.
const MOST_COMPARISONS: usize = 20_000_000;

/// What more of a key does to the sheet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaning {
    Better,
    Worse,
    /// Both, or nothing that shows: items must agree in it to be compared.
    Unclear,
}

impl Study {
    /// Each sort of finding with its title, and at most 200 of it.
    pub fn audit(&self) -> [(&'static str, Vec<String>); 4] {
        let unusable = self.ruleset.items.iter().filter_map(|item| {
            Some(format!(
                "{}: {}",
                item.name,
                why_unusable(&self.ruleset, item)?
            ))
        });
        let warnings = self
            .ruleset
            .warnings()
            .iter()
            .filter(|warning| warning.place.is_empty());
        [
            (
                "Items that nobody can use",
                unusable.take(MOST_FINDINGS).collect(),
            ),
            ("Items that another beats in every way", self.beaten()),
            ("Empty slots", self.gaps()),
            (
                "Values that are not read, or not given",
                warnings.map(ToString::to_string).collect(),
            ),
        ]
    }

    fn bare(&self, class: Option<&Arc<Source>>, level: u16) -> Calculation {
        let worn = vec![None; self.ruleset.slots.len()];
        self.ruleset.calculate(&Loadout {
            class: class.cloned(),
            level,
            worn,
            ..self.loadout.clone()
        })
    }

    /// For each class, the open slots for which it has no item at some level.
    fn gaps(&self) -> Vec<String> {
        let ruleset = &self.ruleset;
        let mut gaps = Vec::new();
        let classes = ruleset
            .classes
            .iter()
            .map(Some)
            .chain(ruleset.classes.is_empty().then_some(None));
        let usable: Vec<_> = ruleset
            .items
            .iter()
            .filter(|item| why_unusable(ruleset, item).is_none())
            .collect();
        for class in classes.take(MOST_FINDINGS) {
            let who = class.map_or("A hero", |class| &class.name);
            let highest = ruleset.levels.unwrap_or(1);
            let at_start = self.bare(class, 1);
            for (at, slot) in ruleset.slots.iter().enumerate() {
                let items = usable.iter().filter(|item| {
                    ruleset.accepts(at, item) && (slot.is_lenient || at_start.allows(item))
                });
                let first = items.map(|item| item.least_level().ceil() as u16).min();
                let last_bare = first.map_or(highest, |first| first.saturating_sub(1));
                if last_bare > 0
                    && slot
                        .condition
                        .as_ref()
                        .is_none_or(|when| self.bare(class, last_bare).holds(&when.formula))
                {
                    let until =
                        first.map_or(String::new(), |level| format!(" below level {level}"));
                    gaps.push(format!("{who} has nothing for {}{until}.", slot.name));
                }
            }
        }
        gaps.truncate(MOST_FINDINGS);
        gaps
    }

    fn beaten(&self) -> Vec<String> {
        let items = &self.ruleset.items;
        let leanings = self.view(&self.loadout).leanings();
        let ends = [1, self.ruleset.levels.unwrap_or(1)]
            .map(|level| self.bare(self.loadout.class.as_ref(), level));
        let is_at_least = |one: &Source, other: &Source| {
            let keys = one.values.iter().chain(&other.values).map(|(key, _)| *key);
            let gives = |key: usize| {
                ends.iter().all(|end| {
                    let (leaning, neutral) = leanings[key];
                    let [own, rival] = [one, other]
                        .map(|item| item.value(key).map_or(neutral, |value| end.amount(value)));
                    own == rival
                        || leaning
                            == if own > rival {
                                Leaning::Better
                            } else {
                                Leaning::Worse
                            }
                })
            };
            let asks = |(of, least): &(Least, f64)| {
                other
                    .requires
                    .iter()
                    .any(|need| need.0 == *of && need.1 >= *least)
                    || (*of, *least) == (Least::Level, 1.0)
            };
            one.kind == other.kind
                && (one.item_type.is_none() || one.item_type == other.item_type)
                && (other.set.is_none() || one.set == other.set)
                && (one.condition.is_none() && one.unique.is_none() && other.allows.is_none())
                && one.requires.iter().all(asks)
                && keys.into_iter().all(gives)
        };
        let mut found = Vec::new();
        let compared = items.len().min(MOST_COMPARISONS / items.len().max(1));
        for item in items[..compared]
            .iter()
            .filter(|item| self.ruleset.names.mentioned.get(&item.id).is_none())
        {
            let better = items.iter().find(|other| {
                is_at_least(other, item)
                    && !is_at_least(item, other)
                    && item.values.len() + other.values.len() > 0
            });
            found.extend(
                better.map(|better| format!("{} is beaten by {}.", item.name, better.name)),
            );
            if found.len() == MOST_FINDINGS {
                return found;
            }
        }
        found.extend((compared < items.len()).then(|| {
            format!(
                "{} were not compared.",
                count(items.len() - compared, "more item")
            )
        }));
        found
    }
}

fn why_unusable(ruleset: &Ruleset, item: &Source) -> Option<String> {
    let slots =
        Vec::from_iter((0..ruleset.slots.len()).filter(|slot| ruleset.accepts(*slot, item)));
    let options = ruleset.choices.iter().flat_map(|choice| &choice.options);
    let bonuses = ruleset
        .sets
        .iter()
        .flat_map(|set| &set.bonuses)
        .map(|(_, bonus)| bonus);
    let mut allowing = ruleset
        .classes
        .iter()
        .chain(options)
        .chain(&ruleset.mods)
        .chain(bonuses)
        .chain(&ruleset.items);
    let is_strict = ruleset.has_allows && slots.iter().all(|slot| !ruleset.slots[*slot].is_lenient);
    let barred = item.item_type.as_ref().filter(|own| {
        is_strict
            && !allowing.any(|giver| giver.allows.iter().flatten().any(|allowed| allowed == *own))
    });
    let too_high = item.requires.iter().find(|(of, least)| match *of {
        Least::Level => *least > f64::from(ruleset.levels.unwrap_or(1)),
        Least::Input(at) => *least > ruleset.inputs[at].max,
        Least::Stat(_) => false,
    });
    match (slots.is_empty(), barred, too_high) {
        (true, ..) => Some(format!("no slot accepts the kind {}.", item.kind)),
        (_, Some(barred), _) => Some(format!("nothing allows the type {barred}.")),
        (.., Some((of, _))) => Some(format!(
            "it needs a higher {} than there is.",
            ruleset.name_of(*of)
        )),
        _ => None,
    }
}
