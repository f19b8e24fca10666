//! The planner's questions about a build of any game.
//!
//! Each becomes jobs for the search, which runs elsewhere, and turns the answers into what is shown.
//! Every number in those is worked out again here, by the sheet's own calculation.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod advice_tests;
mod audit;
mod balance;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod balance_tests;
mod checked_search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod classic_tests;
mod fitting;
mod key_uses;
mod obstacles;
mod outcome;
mod outliers;
mod patch_notes;
mod pool;
mod route;
mod shared_limits;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trade_off;
mod variables;
mod worth;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod worth_tests;

use std::{rc::Rc, sync::Arc};

use panoply_input::Problem;
use panoply_rules::{Calculation, Loadout, Ruleset, Stat, shown::plain};

use crate::{
    character::View,
    format::{Edition, OwnGear, Record, RulesetBuild, search::Search},
    session::{Belongings, OfferedItems},
};

pub use balance::{BalanceCell, BalanceError, BalanceSetup, BalanceTable, Dimension};
pub use checked_search::{CheckedSearch, LimitState, SearchTask};
pub use outcome::{AdvisedBuild, OutfitDifference, TreeChange};
pub use patch_notes::PatchNotes;
pub use shared_limits::SharedLimits;
pub use variables::SearchVariable;
pub use worth::WorthTable;

/// A build, and what its player has to choose from.
pub struct Study {
    pub ruleset: Arc<Ruleset>,
    pub offered_items: Rc<OfferedItems>,
    pub build: Arc<RulesetBuild>,
    loadout: Loadout,
    now: Calculation,
    pub belongings: Belongings,
}

impl Study {
    pub fn new(
        build: Arc<RulesetBuild>,
        offered_items: Rc<OfferedItems>,
        owned: Vec<Arc<OwnGear>>,
    ) -> Self {
        let ruleset = offered_items.ruleset.clone();
        let loadout = ruleset.resolve(&build.plan).0;
        let belongings = Belongings::new(&ruleset, &owned, &loadout);
        let now = ruleset.calculate(&loadout);
        Self {
            ruleset,
            offered_items,
            build,
            loadout,
            now,
            belongings,
        }
    }

    /// For one of a ruleset's presets, or past those for its empty plan.
    pub fn sample(ruleset: &Arc<Ruleset>, preset: usize) -> Self {
        let plan = ruleset
            .presets
            .get(preset)
            .map(|(_, plan)| plan.clone())
            .unwrap_or_default();
        let build = RulesetBuild::new(ruleset.name.clone(), Edition::of(ruleset), plan);
        Self::new(
            Arc::new(build),
            Rc::new(OfferedItems::new(ruleset.clone())),
            Vec::new(),
        )
    }

    /// The stats that can be picked from a menu, the headline first.
    pub fn stats(&self) -> Vec<&Stat> {
        self.ruleset
            .offered_stats()
            .map(|at| &self.ruleset.stats[at])
            .collect()
    }

    /// A search as it starts out: for the first headline stat, against the second.
    pub fn new_search(&self) -> Search {
        let stats = self.stats();
        let id = |at: usize| {
            stats
                .get(at)
                .map(|stat| stat.id.to_string())
                .unwrap_or_default()
        };
        let least = stats.first().is_some_and(|stat| stat.is_lower_better);
        Search {
            goal: id(0),
            least,
            against: id(1),
            ..Search::default()
        }
    }

    /// A stat, or a typed formula as if it were one.
    pub fn measure(&self, text: &str) -> Result<Stat, Problem> {
        let formula = self
            .ruleset
            .formula(text)
            .map_err(|mut problems| problems.remove(0))?;
        let Some(stat) = self
            .ruleset
            .stat(text.trim())
            .map(|at| &self.ruleset.stats[at])
        else {
            return Ok(Stat {
                name: "Goal".into(),
                decimals: 2,
                formula,
                ..Stat::default()
            });
        };
        let id = stat.id.clone();
        let name = stat.name.clone();
        let unit = stat.unit.clone();
        Ok(Stat {
            id,
            name,
            unit,
            formula,
            group: None,
            show: None,
            texts: None,
            ..*stat
        })
    }

    pub fn goal(&self, search: &Search) -> Result<Stat, Problem> {
        Ok(Stat {
            is_lower_better: search.least,
            ..self.measure(&search.goal)?
        })
    }

    /// For the build as it is.
    pub fn value(&self, stat: &Stat) -> f64 {
        self.now.of(&stat.formula)
    }

    /// A formula's value for the build, as it is shown, if the formula is valid.
    pub fn result(&self, formula: &str) -> Option<String> {
        Some(plain(self.now.of(&self.ruleset.formula(formula).ok()?)))
    }

    pub fn level(&self) -> u16 {
        self.loadout.level
    }

    /// The build with another loadout, as it would be saved.
    pub fn record(&self, loadout: &Loadout) -> Record {
        Record::Build(self.with(loadout))
    }

    pub fn view(&self, loadout: &Loadout) -> View {
        View::offering(&self.with(loadout), self.offered_items.clone())
    }

    fn with(&self, loadout: &Loadout) -> Arc<RulesetBuild> {
        let plan = self.ruleset.plan_of(loadout);
        Arc::new(RulesetBuild {
            plan,
            ..RulesetBuild::clone(&self.build)
        })
    }
}

/// It is never changed, only replaced.
impl PartialEq for Study {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// At most `most` levels from 1 to `highest`, evenly spread.
fn spread_levels(highest: u16, most: u16) -> Vec<u16> {
    let steps = u32::from(highest.min(most) - 1);
    (0..=steps)
        .map(|at| 1 + (at * u32::from(highest - 1) / steps.max(1)) as u16)
        .collect()
}
