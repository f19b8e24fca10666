//! From a saved search to a query.

use panoply_classic::planner::ItemFilter;
use panoply_input::{Problem, number::show, value};
use panoply_optimizer::{Query, SLACK, read_limit};
use panoply_rules::{Calculation, Formula, Gear, Loadout, Plan, Stat};

use super::Study;
use crate::format::search::{ItemPool, Limit, Search};

pub type SearchTask = (Plan, Query);

/// With so many, numbers that a limit tells apart are shown apart.
const MOST_DECIMALS: u8 = 9;

/// A search that has no fault, looked up in the ruleset.
pub struct CheckedSearch {
    pub goal: Stat,
    pub query: Query,
    pub(super) limits: Vec<Formula>,
    pub(super) search: Search,
    pub(super) filter: ItemFilter,
}

/// How the build stands to a limit.
pub struct LimitState {
    pub is_met: bool,
    /// The stat's number, if the limit is on one.
    pub now: Option<String>,
}

impl Study {
    /// Fails with the first fault of the goal or a limit.
    pub fn checked_search(&self, search: &Search) -> Result<CheckedSearch, Problem> {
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
        query
            .vary
            .extend(known(&search.points, &|id| names.inputs.get(id).is_some()));
        query.mods = self.mod_supply(search);
        query.excluded = known(&search.excluded, &|id| names.items.get(id).is_some());
        self.draw_on_pool(search, &mut query);
        let filter = self.offered_items.filter(&search.filter);
        Ok(CheckedSearch {
            goal,
            query,
            limits,
            search: search.clone(),
            filter,
        })
    }

    /// The job that finds the best few outfits.
    pub fn best(&self, checked_search: &CheckedSearch, top: usize) -> SearchTask {
        let mut query = checked_search.query.clone();
        query.top = top;
        (self.ruleset.plan_of(&self.loadout), query)
    }

    /// A limit that keeps a stat as good as it is.
    pub fn new_limit(&self, stat: &Stat) -> Limit {
        let scale = 10_f64.powi(stat.decimals.into());
        // A limit overlooks the last bits of a sum, so they must not round it to the next decimal.
        let now = self.value(stat) + stat.merit(SLACK / 2.0);
        let round = if stat.is_lower_better {
            f64::ceil
        } else {
            f64::floor
        };
        let amount = Some(round(now * scale) / scale)
            .filter(|number| number.is_finite())
            .unwrap_or(0.0);
        Limit {
            stat: Some(stat.id.to_string()),
            at_most: stat.is_lower_better,
            text: show(amount),
        }
    }

    pub fn limit_state(&self, limit: &Limit) -> Result<LimitState, Problem> {
        let is_met = self.now.holds(&self.limit(limit)?);
        let stat = limit.stat.as_ref().and_then(|id| self.measure(id).ok());
        let shown = |stat: Stat| {
            let now = self.value(&stat);
            beside(&stat, &[now], std::slice::from_ref(limit)).show(now)
        };
        Ok(LimitState {
            is_met,
            now: stat.map(shown),
        })
    }

    /// "Most DPS, with 2 limits".
    pub fn title(&self, search: &Search) -> String {
        let stat = self.ruleset.stat(&search.goal).filter(|_| !search.typed);
        let goal = stat.map_or(&*search.goal, |at| &self.ruleset.stats[at].name);
        let limits = match search.limits.len() {
            0 => String::new(),
            some => format!(", with {}", panoply_input::words::count(some, "limit")),
        };
        format!(
            "{} {goal}{limits}",
            if search.least { "Least" } else { "Most" }
        )
    }

    fn limit(&self, limit: &Limit) -> Result<Formula, Problem> {
        let text = match &limit.stat {
            Some(stat) => bound(stat, limit.at_most, amount_of(limit)?),
            None => limit.text.clone(),
        };
        read_limit(&self.ruleset, &text).map_err(|mut problems| problems.remove(0))
    }
}

impl CheckedSearch {
    /// Whether an outfit could be a result.
    pub(super) fn allows(&self, study: &Study, sheet: &Calculation) -> bool {
        sheet.inactive.is_empty()
            && study.ruleset.broken(sheet).is_empty()
            && self.limits.iter().all(|limit| sheet.holds(limit))
    }

    pub(super) fn locks(&self, study: &Study, slot: usize) -> bool {
        self.query
            .locked
            .iter()
            .any(|id| **id == *study.ruleset.slots[slot].id)
    }

    /// A stat's value, never rounded across one of the limits.
    pub fn show(&self, stat: &Stat, value: f64) -> String {
        beside(stat, &[value], &self.search.limits).show(value)
    }

    /// The same question for another build, and with no limits, which were set for this one.
    pub(super) fn job_for(&self, study: &Study, loadout: &Loadout) -> SearchTask {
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
        // All items are those that the other build wears too, whatever else the player owns.
        if self.search.pool == ItemPool::All && query.only.is_some() {
            let is_new = |gear: &&Gear| !gear.is_stock() && study.belongings.of(gear).count == 0;
            for gear in loadout.worn.iter().flatten().filter(is_new) {
                query.draw_on(gear.written(), Some(1));
            }
        }
        (study.ruleset.plan_of(loadout), query)
    }
}

pub(super) fn bound(stat: &str, at_most: bool, amount: f64) -> String {
    format!(
        "{stat} {} {}",
        if at_most { "<=" } else { ">=" },
        show(amount)
    )
}

fn amount_of(limit: &Limit) -> Result<f64, Problem> {
    let number = limit.text.trim().trim_end_matches('%');
    value::number(&number.into()).map_err(|mut problems| problems.remove(0))
}

/// A stat to show these values by. It has as many decimals as it takes for each to read as meeting
/// a limit on the stat only if it does.
pub(super) fn beside(stat: &Stat, values: &[f64], limits: &[Limit]) -> Stat {
    let own = limits
        .iter()
        .filter(|limit| limit.stat.as_deref() == Some(&stat.id));
    let bounds =
        Vec::from_iter(own.filter_map(|limit| Some((limit.at_most, amount_of(limit).ok()?))));
    let meets = |value: f64, (at_most, amount): (bool, f64)| match at_most {
        true => value <= amount + SLACK,
        false => value >= amount - SLACK,
    };
    let is_truthful = |decimals: &u8| {
        let scale = 10_f64.powi((*decimals).into());
        values.iter().all(|value| {
            let rounded = (value * scale).round() / scale;
            bounds
                .iter()
                .all(|bound| meets(rounded, *bound) == meets(*value, *bound))
        })
    };
    Stat {
        name: stat.name.clone(),
        unit: stat.unit.clone(),
        decimals: (stat.decimals..=MOST_DECIMALS)
            .find(is_truthful)
            .unwrap_or(stat.decimals),
        is_lower_better: stat.is_lower_better,
        ..Stat::default()
    }
}
