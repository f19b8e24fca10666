//! A ruleset as other programs know it. Its reader, the built-in games and the search are each in a
//! crate of their own.

use std::sync::Arc;

use panoply_app::built_in::built_in_ruleset;

use crate::{
    AddOn, AddOnMisfit, Optimized, Plan, PlanError, Problem, Query, ReadError, RulesetSheet, Worn,
};

/// A game's classes, slots, items and formulas, from [`Ruleset::parse`] or [`Ruleset::built_in`].
#[derive(Debug, PartialEq)]
pub struct Ruleset(Arc<panoply_rules::Ruleset>);

impl Ruleset {
    pub(crate) fn new(ruleset: panoply_rules::Ruleset) -> Self {
        Self(Arc::new(ruleset))
    }

    /// A ruleset that comes with Panoply: `"classic"`, `"duskmarch"` or `"srd5"`.
    pub fn built_in(id: &str) -> Option<Arc<Self>> {
        built_in_ruleset(id).map(Self).map(Arc::new)
    }

    /// Reads a ruleset file, from text or from its bytes.
    ///
    /// ```
    /// use panoply::{Plan, Ruleset, Worn};
    ///
    /// let ruleset = Ruleset::parse(r#"{
    ///     "format": "panoply-ruleset", "version": 1, "id": "duel", "name": "Duel",
    ///     "slots": [{ "id": "hand", "name": "Hand", "accepts": ["blade"] }],
    ///     "items": [{ "name": "Sabre", "kind": "blade", "values": { "edge": 4 } }],
    ///     "stats": [{ "id": "hit", "name": "Hit", "formula": "1 + 2 * sum(edge)" }]
    /// }"#)?;
    /// let plan = ruleset.equip(&Plan::default(), "hand", Worn::item("Sabre"))?;
    ///
    /// assert_eq!(ruleset.sheet(&plan)?.stat("hit"), Some(9.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is not a ruleset, is past a limit, is of a newer version, or has faults. Each fault
    /// has its place, and in a formula its column.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        panoply_rules::Ruleset::parse(input).map(Self::new)
    }

    /// The id that its builds name it by.
    pub fn id(&self) -> &str {
        self.0.id()
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// What is allowed but looks like a mistake, such as a value that no formula reads.
    pub fn warnings(&self) -> &[Problem] {
        self.0.warnings()
    }

    /// The file, on one line.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// This game with add-ons applied in order, and those of their changes that did not fit it.
    ///
    /// # Errors
    ///
    /// If one is for another game, or the result is past a limit.
    pub fn with_add_ons(&self, add_ons: &[AddOn]) -> Result<(Self, Vec<AddOnMisfit>), ReadError> {
        let extended = self.0.with_add_ons(add_ons)?;
        Ok((Self::new(extended.ruleset), extended.misfits))
    }

    /// A plan's stats, what in it is inactive, and which checks it fails.
    ///
    /// # Errors
    ///
    /// If the plan has an unknown id, an item of the wrong kind, or a number out of range.
    pub fn sheet(&self, plan: &Plan) -> Result<RulesetSheet, PlanError> {
        self.0.sheet(plan)
    }

    /// The plan with the item in the slot. Other pieces may become inactive by it.
    ///
    /// # Errors
    ///
    /// [`PlanError::Refused`], with every reason, if the item would be inactive there or is of the
    /// wrong kind. Otherwise as for [`Self::sheet`].
    pub fn equip(&self, plan: &Plan, slot: &str, item: Worn) -> Result<Plan, PlanError> {
        self.0.equip(plan, slot, item)
    }

    /// The best outfits for a query. It keeps the plan's class, level and inputs, its choices
    /// except those that are varied, and what it wears in the locked slots.
    ///
    /// `should_stop` is asked thousands of times a second. Once it says yes, the answer is the best
    /// so far, with a bound.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// use panoply::{Plan, Query, Ruleset};
    ///
    /// let ruleset = Ruleset::built_in("duskmarch").expect("a built-in ruleset");
    /// let plan = Plan::parse(r#"{ "class": "reaver", "level": 12 }"#)?;
    /// let mut query = Query::maximize("dps");
    /// query.subject_to.push("armor >= 100".to_owned());
    /// let end = Instant::now() + Duration::from_secs(60);
    ///
    /// let answer = ruleset.optimize(&plan, &query, || Instant::now() > end)?;
    ///
    /// let best = &answer.results[0];
    /// assert!(answer.proved);
    /// assert_eq!(ruleset.sheet(&best.plan)?.stat("dps"), Some(best.value));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ReadError::Invalid`] if the plan or the query has faults, each with its place, and in a
    /// formula its column. [`ReadError::TooLarge`] if the search would need too much memory.
    pub fn optimize(
        &self,
        plan: &Plan,
        query: &Query,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Optimized, ReadError> {
        panoply_optimizer::optimize(&self.0, plan, query, should_stop)
    }
}
