//! What a sheet's formulas call `this`: one source, or an item with its mods.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Calculation, Formula, Holder, Place, Powers, Reference, Ruleset, Source, Text,
    formula::{Span, World, is_true},
};

/// A larger stack in the pack, such as one of darts, is one bearer and not one for each copy.
const MOST_APART: usize = 3;

#[derive(Clone)]
pub(super) struct Bearer<'a> {
    calculation: &'a Calculation,
    /// The source, and then its mods. The game itself has none.
    sources: Vec<&'a Source>,
    /// What its choice lends an option.
    lent: &'a [(usize, Formula)],
    /// What an action's formulas call `rank`, and a rest's `all`.
    given: f64,
    /// How many earlier bearers have its id.
    copy: usize,
    pub count: usize,
}

impl<'a> Bearer<'a> {
    pub fn of(sources: Vec<&'a Source>, calculation: &'a Calculation) -> Self {
        Self {
            calculation,
            sources,
            lent: &[],
            given: 0.0,
            copy: 0,
            count: 1,
        }
    }

    pub fn given(&self, given: f64) -> Self {
        Self {
            given,
            ..self.clone()
        }
    }

    pub fn name(&self) -> Option<Text> {
        Some(self.sources.first()?.name.clone())
    }

    /// Its own description, if it has this name.
    pub fn description_as(&self, name: &Text) -> Option<&Text> {
        let source = self.sources.iter().find(|source| source.name == *name)?;
        source.description.as_ref()
    }

    pub fn value(&self, formula: &Formula) -> f64 {
        formula.node.evaluate(&mut &*self)
    }

    /// Whether a feature or an action with this `level` and `show` is there.
    pub fn has(&self, level: f64, show: Option<&Formula>) -> bool {
        let own = self
            .sources
            .first()
            .map(|source| self.calculation.level_of(source));
        own.unwrap_or(self.calculation.level.into()) >= level
            && show.is_none_or(|show| is_true(self.value(show)))
    }

    /// What a plan keeps one of its trackers under: "wand/charges", and "wand/charges/2" for a second wand.
    pub fn key(&self, tracker: &Text) -> Text {
        match (self.sources.first(), self.copy) {
            (None, _) => tracker.clone(),
            (Some(source), 0) => format!("{}/{tracker}", source.id).into(),
            (Some(source), copy) => format!("{}/{tracker}/{}", source.id, copy + 1).into(),
        }
    }
}

impl World<Reference> for &Bearer<'_> {
    fn read(&mut self, reference: &Reference, _: Option<Span>) -> f64 {
        let calculation = self.calculation;
        let mut sources = self.sources.iter();
        match reference {
            &Reference::GIVEN => self.given,
            Reference::Held(Holder::THIS, key) => {
                let values = sources.filter_map(|source| source.value(*key));
                let own = values.fold(0.0, |sum, value| sum + calculation.amount(value));
                let lent = self.lent.iter().filter(|(each, _)| each == key);
                lent.fold(own, |sum, (_, formula)| sum + calculation.of(formula))
            }
            Reference::Has(Holder::THIS, id) => sources.any(|source| source.id == *id).into(),
            Reference::Allowed(slot) if Holder::Slot(*slot) == Holder::THIS => {
                sources.all(|source| calculation.allows(source)).into()
            }
            _ => calculation.look_up(reference),
        }
    }
}

impl Ruleset {
    /// The game, what is active and what is in the pack, each with the powers that it has.
    pub(super) fn bearers<'a>(
        &'a self,
        calculation: &'a Calculation,
    ) -> Vec<(Bearer<'a>, Vec<&'a Powers>)> {
        let mut bearers = Vec::<Bearer>::new();
        let mut seen = FxHashSet::default();
        for (place, source) in &calculation.active {
            match place {
                Place::Mod { .. } => {
                    if let Some(item) = bearers.last_mut() {
                        item.sources.push(source);
                    }
                }
                Place::Item { .. } => bearers.push(Bearer::of(vec![source], calculation)),
                _ if source.powers.is_none() || !seen.insert((place.holder(), &source.id)) => {}
                Place::Pick { choice, .. } | Place::Granted { choice, .. } => {
                    bearers.push(Bearer {
                        lent: &self.choices[*choice].lends,
                        ..Bearer::of(vec![source], calculation)
                    })
                }
                _ => bearers.push(Bearer::of(vec![source], calculation)),
            }
        }
        for (gear, count) in &calculation.extras.pack {
            let sources = gear.sources().map(Arc::as_ref);
            let bearer = Bearer::of(sources.collect(), calculation);
            match *count {
                count @ ..=MOST_APART => bearers.extend(vec![bearer; count]),
                count => bearers.push(Bearer { count, ..bearer }),
            }
        }

        let mut copies = FxHashMap::<&Text, usize>::default();
        let mut all = vec![(Bearer::of(Vec::new(), calculation), vec![&self.powers])];
        for mut bearer in bearers {
            let first = bearer.sources[0];
            let own = bearer
                .sources
                .iter()
                .filter_map(|source| source.powers.as_deref());
            let powers = Vec::from_iter(self.types.powers_of(first).chain(own));
            let seen = copies.entry(&first.id).or_default();
            bearer.copy = *seen;
            *seen += usize::from(!powers.is_empty());
            all.push((bearer, powers));
        }
        all
    }
}
