//! Why a source does not count.

use panoply_input::{number::show, words::count};
use rustc_hash::FxHashMap;

use crate::{
    Calculation, Least, Place, Ruleset, Source, Text, calculation::Placed, misfit::any_of,
    model::Condition,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// Nothing allows this type.
    Type(Text),
    /// An earlier slot has this item, or one of its group, by this name.
    Unique(Text),
    /// The choice has only so many picks, or the option can be picked only so often.
    Surplus {
        most: usize,
    },
    /// No chain of active picks leads to it. It names the first few options that would.
    Unlinked(Vec<Text>),
    /// Too few points are spent on the picks that count without it.
    Early {
        needed: usize,
        spent: usize,
    },
    /// An earlier pick, by this name, excludes it.
    Excluded(Text),
    Lacks {
        of: Least,
        least: f64,
        actual: f64,
    },
    /// In no order does it meet this requirement before it is put on.
    OutOfOrder {
        stat: usize,
        least: f64,
        actual: f64,
    },
    /// Its own `when` is false, with this message.
    Unmet(Text),
    /// Its slot or choice is closed, with this message.
    Closed(Text),
}

impl Flaw {
    /// Of the options that lead to an unlinked one, a sentence names no more.
    pub(super) const MOST_NAMED: usize = 3;

    /// When a source with these flaws is taken out. What no other source can mend goes first.
    pub(super) fn round(flaws: &[Self]) -> Option<u8> {
        let round = |flaw: &Self| match flaw {
            Self::Lacks {
                of: Least::Stat(_), ..
            }
            | Self::Unmet(_) => 2,
            Self::Closed(_) => 3,
            Self::OutOfOrder { .. } => 4,
            // So that they take no points from the picks that count.
            Self::Unlinked(_) | Self::Early { .. } | Self::Excluded(_) => 0,
            _ => 1,
        };
        flaws.iter().map(round).min()
    }
}

impl Condition {
    pub fn message(&self) -> Text {
        self.why
            .clone()
            .unwrap_or_else(|| format!("Needs: {}.", self.formula.text).into())
    }

    /// The message, if it does not hold.
    pub fn failure(&self, calculation: &Calculation) -> Option<Text> {
        (!calculation.holds(&self.formula)).then(|| self.message())
    }
}

impl Source {
    /// What it lacks of its own `requires` and `when`.
    pub fn unmet(&self, calculation: &Calculation) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (of, least) in self.requires.iter().copied() {
            let actual = calculation.measure(of);
            if actual < least || actual.is_nan() {
                flaws.push(Flaw::Lacks { of, least, actual });
            }
        }
        let condition = self.condition.as_ref();
        flaws.extend(
            condition
                .and_then(|when| when.failure(calculation))
                .map(Flaw::Unmet),
        );
        flaws
    }
}

/// The flaw of all that is in a slot or a choice, if that is closed.
fn closure(opening: Option<&Condition>, calculation: &Calculation) -> Option<Flaw> {
    opening?.failure(calculation).map(Flaw::Closed)
}

impl Ruleset {
    /// Each active source that has flaws, with all of them.
    pub(super) fn flawed(&self, calculation: &Calculation) -> Vec<(Place, Vec<Flaw>)> {
        let mut flawed = Vec::new();
        let mut note = |place: Place, flaws: Vec<Flaw>| {
            if !flaws.is_empty() {
                flawed.push((place, flaws));
            }
        };
        let mut at = 0;
        while let Some((place, source)) = calculation.active.get(at) {
            let (earlier, rest) = calculation.active.split_at(at);
            at += 1;
            match *place {
                Place::Item { slot } => {
                    note(*place, self.item_flaws(slot, source, earlier, calculation))
                }
                Place::Pick { choice, .. } => {
                    let is_of_choice = |(other, _): &&Placed| matches!(other, Place::Pick { choice: of, .. } if *of == choice);
                    let picks = Vec::from_iter(
                        rest.iter()
                            .take_while(is_of_choice)
                            .map(|(_, pick)| &**pick),
                    );
                    for ((place, _), flaws) in
                        rest.iter()
                            .zip(self.pick_flaws(choice, &picks, calculation))
                    {
                        note(*place, flaws);
                    }
                    at += picks.len() - 1;
                }
                Place::Granted { .. } => {}
                _ => note(*place, source.unmet(calculation)),
            }
        }
        flawed
    }

    fn item_flaws(
        &self,
        slot: usize,
        item: &Source,
        earlier: &[Placed],
        calculation: &Calculation,
    ) -> Vec<Flaw> {
        let slot = &self.slots[slot];
        let mut flaws = Vec::new();
        if !slot.is_lenient && !calculation.allows(item) {
            flaws.extend(item.item_type.clone().map(Flaw::Type));
        }
        if item.unique.is_some() {
            let rival = earlier
                .iter()
                .find(|(_, other)| other.unique == item.unique);
            flaws.extend(rival.map(|(_, rival)| Flaw::Unique(rival.name.clone())));
        }
        flaws.append(&mut item.unmet(calculation));
        flaws.extend(closure(slot.condition.as_ref(), calculation));
        flaws
    }

    /// For each of a choice's active picks.
    fn pick_flaws(
        &self,
        choice: usize,
        picks: &[&Source],
        calculation: &Calculation,
    ) -> Vec<Vec<Flaw>> {
        let most = self.most_picks(choice, calculation);
        let closed = closure(self.choices[choice].condition.as_ref(), calculation);
        let mut times = FxHashMap::<&Text, usize>::default();
        let mut spent = 0;
        let mut all = Vec::new();
        for pick in picks {
            let mut flaws = Vec::new();
            let is_affordable = spent + pick.cost <= most;
            if is_affordable {
                spent += pick.cost;
            }
            let taken = times.entry(&pick.id).or_default();
            *taken += 1;
            if *taken > pick.times {
                flaws.push(Flaw::Surplus { most: pick.times });
            } else if !is_affordable {
                flaws.push(Flaw::Surplus { most });
            }
            flaws.append(&mut pick.unmet(calculation));
            flaws.extend(closed.clone());
            all.push(flaws);
        }
        let granted = Vec::from_iter(calculation.granted(choice));
        self.add_link_flaws(choice, picks, &granted, &mut all);
        all
    }

    /// What a choice's picks may cost together.
    pub fn most_picks(&self, choice: usize, calculation: &Calculation) -> usize {
        self.choices[choice]
            .picks
            .as_ref()
            .map_or(1, |picks| calculation.of(picks) as usize)
    }

    /// The flaws, a sentence each.
    pub fn sentences(&self, flaws: &[Flaw]) -> Vec<String> {
        let sentence = |flaw: &Flaw| match flaw {
            Flaw::Type(item_type) => format!("This hero cannot use {item_type} gear."),
            Flaw::Unique(rival) => format!("Only one can be worn, and {rival} is on already."),
            Flaw::Surplus { most } => format!("At most {most} can be picked."),
            Flaw::Unlinked(earlier) if earlier.len() > Flaw::MOST_NAMED => {
                "Needs a pick that leads to it.".to_owned()
            }
            Flaw::Unlinked(earlier) => format!("Needs {} first.", any_of(earlier)),
            Flaw::Early { needed, spent } => {
                format!(
                    "Needs {} spent first; you have spent {spent}.",
                    count(*needed, "point")
                )
            }
            Flaw::Excluded(rival) => format!("It cannot be picked together with {rival}."),
            Flaw::Lacks {
                of: Least::Level,
                least,
                actual,
            } => {
                format!(
                    "Needs level {}; you are level {}.",
                    show(*least),
                    show(*actual)
                )
            }
            Flaw::Lacks { of, least, actual } => {
                let actual = lacking(*least, *actual);
                format!(
                    "Needs {} {}; you have {actual}.",
                    self.name_of(*of),
                    show(*least)
                )
            }
            Flaw::OutOfOrder {
                stat,
                least,
                actual,
            } => format!(
                "Needs {} {} before it is put on; you have {} without it.",
                self.stats[*stat].name,
                show(*least),
                lacking(*least, *actual)
            ),
            Flaw::Unmet(why) | Flaw::Closed(why) => why.to_string(),
        };
        flaws.iter().map(sentence).collect()
    }

    pub fn name_of(&self, of: Least) -> &str {
        match of {
            Least::Level => "level",
            Least::Input(at) => &self.inputs[at].name,
            Least::Stat(at) => &self.stats[at].name,
        }
    }

    /// The messages of the checks that fail.
    pub fn broken(&self, calculation: &Calculation) -> Vec<Text> {
        self.checks
            .iter()
            .filter(|check| !calculation.holds(&check.formula))
            .map(|check| check.message.clone())
            .collect()
    }
}

fn lacking(least: f64, actual: f64) -> String {
    if actual.is_nan() {
        "no value".to_owned()
    } else {
        show(short_of(least, actual))
    }
}

/// `actual` to two decimals, but never rounded up to `least`.
fn short_of(least: f64, actual: f64) -> f64 {
    let rounded = [f64::round, f64::floor].map(|whole| whole(actual * 100.0) / 100.0 + 0.0);
    rounded
        .into_iter()
        .find(|shown| shown.is_finite() && *shown < least)
        .unwrap_or(actual)
}

impl Calculation {
    pub fn measure(&self, of: Least) -> f64 {
        match of {
            Least::Level => self.level.into(),
            Least::Input(at) => self.inputs[at],
            Least::Stat(at) => self.stats[at],
        }
    }
}
