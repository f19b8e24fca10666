//! Why a source does not count.

use std::sync::Arc;

use panoply_input::number::show;

use crate::{Calculation, Least, Place, Ruleset, Source, Text, model::Condition};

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
    Lacks {
        of: Least,
        least: f64,
        actual: f64,
    },
    /// Its own `when` is false, with this message.
    Unmet(Text),
    /// Its slot or choice is closed, with this message.
    Closed(Text),
}

impl Flaw {
    /// When a source with these flaws is taken out. What no other source can mend goes first.
    pub(super) fn round(flaws: &[Self]) -> Option<u8> {
        let round = |flaw: &Self| match flaw {
            Self::Lacks {
                of: Least::Stat(_), ..
            }
            | Self::Unmet(_) => 2,
            Self::Closed(_) => 3,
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

impl Ruleset {
    /// Each active source that has flaws, with all of them.
    pub(super) fn flawed(&self, calculation: &Calculation) -> Vec<(Place, Vec<Flaw>)> {
        let mut flawed = Vec::new();
        for (at, (place, source)) in calculation.active.iter().enumerate() {
            let flaws = self.flaws_of(*place, source, &calculation.active[..at], calculation);
            if !flaws.is_empty() {
                flawed.push((*place, flaws));
            }
        }
        flawed
    }

    fn flaws_of(
        &self,
        place: Place,
        source: &Source,
        earlier: &[(Place, Arc<Source>)],
        calculation: &Calculation,
    ) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        let opening = match place {
            Place::Item { slot } => {
                if !self.slots[slot].is_lenient && !calculation.allows(source) {
                    flaws.extend(source.item_type.clone().map(Flaw::Type));
                }
                if source.unique.is_some() {
                    let rival = earlier
                        .iter()
                        .find(|(_, other)| other.unique == source.unique);
                    flaws.extend(rival.map(|(_, rival)| Flaw::Unique(rival.name.clone())));
                }
                &self.slots[slot].condition
            }
            Place::Pick { choice, .. } => {
                let picks = earlier
                    .iter()
                    .rev()
                    .take_while(|(other, _)| other.holder() == place.holder());
                let most = self.most_picks(choice, calculation);
                if picks
                    .clone()
                    .filter(|(_, other)| **other == *source)
                    .count()
                    >= source.times
                {
                    flaws.push(Flaw::Surplus { most: source.times });
                } else if picks.count() >= most {
                    flaws.push(Flaw::Surplus { most });
                }
                &self.choices[choice].condition
            }
            _ => &None,
        };
        for (of, least) in source.requires.iter().copied() {
            let actual = calculation.measure(of);
            if actual < least || actual.is_nan() {
                flaws.push(Flaw::Lacks { of, least, actual });
            }
        }
        if let Some(why) = source
            .condition
            .as_ref()
            .and_then(|when| when.failure(calculation))
        {
            flaws.push(Flaw::Unmet(why));
        }
        if let Some(why) = opening.as_ref().and_then(|when| when.failure(calculation)) {
            flaws.push(Flaw::Closed(why));
        }
        flaws
    }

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
                let actual = if actual.is_nan() {
                    "no value".to_owned()
                } else {
                    show(short_of(*least, *actual))
                };
                format!(
                    "Needs {} {}; you have {actual}.",
                    self.name_of(*of),
                    show(*least)
                )
            }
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
