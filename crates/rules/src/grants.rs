//! Options that a source gives, at no cost in picks.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::{Calculation, Place, Ruleset, Source, calculation::Placed};

#[derive(Clone, Debug, Default)]
pub struct Grant {
    pub choice: usize,
    /// By their positions in the choice.
    pub options: Vec<usize>,
    /// The level of the granting source from which it holds.
    pub level: Option<f64>,
}

impl Calculation {
    /// The options of a choice that count because something grants them.
    pub fn granted(&self, choice: usize) -> impl Iterator<Item = usize> {
        self.active
            .iter()
            .filter_map(move |(place, _)| match *place {
                Place::Granted { choice: of, option } if of == choice => Some(option),
                _ => None,
            })
    }
}

impl Ruleset {
    /// What the active sources grant, and what that grants in turn, in the file's order. An option
    /// is granted once, and not at all while it is an active pick.
    pub(super) fn granted(&self, calculation: &Calculation) -> Vec<Placed> {
        let active = calculation.active.iter().map(|(_, source)| source);
        let mut granters = Vec::from_iter(active.filter(|source| !source.grants.is_empty()));
        if granters.is_empty() {
            return Vec::new();
        }
        let picked = calculation
            .active
            .iter()
            .filter_map(|(place, pick)| match *place {
                Place::Pick { choice, .. } => Some((choice, self.option_at(choice, pick)?)),
                _ => None,
            });
        let mut present: FxHashSet<(usize, usize)> = picked.collect();
        let mut granted = Vec::new();
        while let Some(granter) = granters.pop() {
            let is_reached = |grant: &&Grant| {
                grant
                    .level
                    .is_none_or(|least| calculation.level_of(granter) >= least)
            };
            for Grant {
                choice, options, ..
            } in granter.grants.iter().filter(is_reached)
            {
                for option in options
                    .iter()
                    .filter(|option| present.insert((*choice, **option)))
                {
                    let source = &self.choices[*choice].options[*option];
                    granted.push((
                        Place::Granted {
                            choice: *choice,
                            option: *option,
                        },
                        source.clone(),
                    ));
                    granters.push(source);
                }
            }
        }
        granted.sort_unstable_by_key(|(place, _)| *place);
        granted
    }

    /// These sources, and all that they could grant at any level.
    pub(super) fn with_grantable<'a>(
        &'a self,
        mut sources: Vec<&'a Arc<Source>>,
    ) -> Vec<&'a Arc<Source>> {
        let mut seen = FxHashSet::default();
        let mut at = 0;
        while let Some(granter) = sources.get(at).copied() {
            for Grant {
                choice, options, ..
            } in &granter.grants
            {
                let new = options
                    .iter()
                    .filter(|option| seen.insert((*choice, **option)));
                sources.extend(new.map(|option| &self.choices[*choice].options[*option]));
            }
            at += 1;
        }
        sources
    }
}
