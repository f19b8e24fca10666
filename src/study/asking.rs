//! From a saved search to a query.

use super::Study;
use crate::{
    format::search::{Limit, Pool, Search},
    input::{number::show, value},
    optimizer::{Hindrance, Obstacle, Query},
    planner::fold,
    ruleset::{Calculation, Formula, Gear, Loadout, Plan, Source, Stat},
    session::Listed,
};

pub type Job = (Plan, Query);

/// A search that has no fault, looked up in the ruleset.
pub struct Asking {
    pub goal: Stat,
    pub query: Query,
    limits: Vec<Formula>,
    search: Search,
}

/// How the build stands to a limit.
pub struct LimitState {
    pub is_met: bool,
    /// The stat's number, if the limit is on one.
    pub now: Option<String>,
}

impl Study {
    /// Fails with the first fault of the goal or a limit.
    pub fn asking(&self, search: &Search) -> Result<Asking, String> {
        let goal = self.goal(search)?;
        let limits = search.limits.iter().map(|limit| self.limit(limit));
        let limits = limits.collect::<Result<Vec<_>, _>>()?;
        let known = |ids: &[String], is_known: &dyn Fn(&str) -> bool| {
            ids.iter().filter(|id| is_known(id)).cloned().collect()
        };
        let names = &self.ruleset.names;
        let mut query = Query::maximize(goal.as_most());
        query.subject_to = limits.iter().map(|limit| limit.text.to_string()).collect();
        query.locked = known(&search.locked, &|id| names.slots.get(id).is_some());
        query.vary = known(&search.vary, &|id| names.choices.get(id).is_some());
        query.excluded = known(&search.excluded, &|id| names.items.get(id).is_some());
        let has_own = self.stock.items().len() > self.ruleset.items.len();
        if search.pool != Pool::All || has_own || query.excluded.len() < search.excluded.len() {
            let listed = self.pool(search).into_iter().map(|it| Gear::from(&it.item));
            let gear = self.loadout.worn.iter().flatten().cloned().chain(listed);
            let gear = gear.filter(|it| !is_among(&it.item, &search.excluded));
            query.only = Some(gear.map(|it| it.written()).collect());
        }
        Ok(Asking { goal, query, limits, search: search.clone() })
    }

    /// The job that finds the best few outfits.
    pub fn best(&self, asking: &Asking, top: usize) -> Job {
        let mut query = asking.query.clone();
        query.top = top;
        (self.ruleset.plan_of(&self.loadout), query)
    }

    /// The items that the search's pool holds. A filter's words must all match; commas part
    /// alternatives, and a minus leaves out what matches.
    pub fn pool(&self, search: &Search) -> Vec<&Listed> {
        let filter = fold(&search.filter);
        let matches = |words: &str, term: &str| match term.strip_prefix('-') {
            Some(unwanted) => unwanted.is_empty() || !words.contains(unwanted),
            None => words.contains(term),
        };
        let mut alternatives: Vec<_> =
            filter.split(',').filter(|it| !it.trim().is_empty()).collect();
        alternatives.extend(alternatives.is_empty().then_some(""));
        let is_in = |it: &&Listed| match search.pool {
            Pool::All => true,
            Pool::Owned => self.owns(&it.item),
            Pool::Filtered => alternatives
                .iter()
                .any(|terms| terms.split_whitespace().all(|term| matches(&it.words, term))),
        };
        self.stock.items().iter().filter(is_in).collect()
    }

    /// A limit that keeps a stat as good as it is.
    pub fn new_limit(&self, stat: &Stat) -> Limit {
        let (scale, now) = (10_f64.powi(stat.decimals.into()), self.value(stat));
        let round = if stat.is_lower_better { f64::ceil } else { f64::floor };
        let amount = Some(round(now * scale) / scale).filter(|it| it.is_finite()).unwrap_or(0.0);
        Limit { stat: Some(stat.id.to_string()), at_most: stat.is_lower_better, text: show(amount) }
    }

    pub fn limit_state(&self, limit: &Limit) -> Result<LimitState, String> {
        let is_met = self.now.holds(&self.limit(limit)?);
        let stat = limit.stat.as_ref().and_then(|id| self.measure(id).ok());
        Ok(LimitState { is_met, now: stat.map(|stat| stat.show(self.value(&stat))) })
    }

    /// What is in the way, in the names that the sheet uses where that is a limit on a stat.
    pub fn explain(&self, asking: &Asking, obstacle: &Obstacle) -> String {
        let in_names = || {
            let Hindrance::Constraint(at) = obstacle.hindrance else { return None };
            let Limit { stat, at_most, text } = asking.search.limits.get(at)?;
            let (stat, nearest) = (self.measure(stat.as_ref()?).ok()?, obstacle.nearest.as_ref()?);
            let reached =
                self.ruleset.calculate(&self.ruleset.resolve(&nearest.plan).0).of(&stat.formula);
            let (name, side) = (&stat.name, if *at_most { "at most" } else { "at least" });
            Some(format!(
                "No outfit meets all of this. {name} of {side} {text} is in the way: the nearest that you can get is {}.",
                stat.show(reached)
            ))
        };
        in_names().unwrap_or_else(|| obstacle.message.clone())
    }

    /// "Most DPS, with 2 limits".
    pub fn title(&self, search: &Search) -> String {
        let stat = self.ruleset.stat(&search.goal).filter(|_| !search.typed);
        let goal = stat.map_or(&*search.goal, |at| &self.ruleset.stats[at].name);
        let limits = match search.limits.len() {
            0 => String::new(),
            some => format!(", with {}", crate::words::count(some, "limit")),
        };
        format!("{} {goal}{limits}", if search.least { "Least" } else { "Most" })
    }

    fn limit(&self, Limit { stat, at_most, text }: &Limit) -> Result<Formula, String> {
        let Some(stat) = stat else { return Ok(self.measure(text)?.formula) };
        let number = text.trim().trim_end_matches('%');
        let amount = value::number(&number.into()).map_err(|mut it| it.remove(0).message)?;
        Ok(self.measure(&bound(stat, *at_most, amount))?.formula)
    }
}

impl Asking {
    /// Whether an outfit could be a result.
    pub(super) fn allows(&self, study: &Study, it: &Calculation) -> bool {
        it.inactive.is_empty()
            && study.ruleset.broken(it).is_empty()
            && self.limits.iter().all(|limit| it.holds(limit))
    }

    pub(super) fn excludes(&self, gear: Option<&Gear>) -> bool {
        gear.is_some_and(|gear| is_among(&gear.item, &self.search.excluded))
    }

    /// The same question for another build, and with no limits, which were set for this one.
    pub(super) fn job_for(&self, study: &Study, loadout: &Loadout) -> Job {
        let mut query = self.query.clone();
        query.subject_to.clear();
        let is_filled = |id: &String| {
            let slot = study.ruleset.names.slots.get(id);
            slot.is_some_and(|slot| {
                loadout.worn[slot].is_some() || study.loadout.worn[slot].is_none()
            })
        };
        // What is locked may not be wearable there.
        query.locked.retain(is_filled);
        (study.ruleset.plan_of(loadout), query)
    }
}

impl Stat {
    /// A formula that is highest where this is best.
    pub(super) fn as_most(&self) -> String {
        let text = &self.formula.text;
        if self.is_lower_better { format!("-({text})") } else { text.to_string() }
    }

    /// Higher is better.
    pub(crate) fn merit(&self, value: f64) -> f64 {
        if self.is_lower_better { -value } else { value }
    }
}

pub(super) fn bound(stat: &str, at_most: bool, amount: f64) -> String {
    format!("{stat} {} {}", if at_most { "<=" } else { ">=" }, show(amount))
}

fn is_among(item: &Source, ids: &[String]) -> bool {
    ids.iter().any(|id| **id == *item.id)
}
