//! Why no outfit meets a search's limits, and the outfits that come nearest.

use panoply_optimizer::{Hindrance, Obstacle, SLACK};
use panoply_rules::{Calculation, Loadout, Stat};

use super::{AdvisedBuild, CheckedSearch, Study, checked_search::beside};
use crate::format::search::Limit;

impl Study {
    /// All that is in the way, in the names that the sheet uses where that is a limit on a stat.
    pub fn explain(&self, checked_search: &CheckedSearch, obstacle: &Obstacle) -> String {
        let in_names = |each: &Obstacle| {
            let (limit, stat) = self.limit_in_the_way(checked_search, each)?;
            let nearest = self.ruleset.resolve(&each.nearest.as_ref()?.plan).0;
            let reached = self.ruleset.calculate(&nearest).of(&stat.formula);
            Some(format!(
                "{} of {} {} is in the way: the nearest that you can get is {}.",
                stat.name,
                if limit.at_most { "at most" } else { "at least" },
                limit.text,
                checked_search.show(&stat, reached)
            ))
        };
        let sentence = |each: &Obstacle| in_names(each).unwrap_or_else(|| each.message.clone());
        let sentences = Vec::from_iter(obstacle.each().iter().map(sentence));
        format!("No outfit meets all of this. {}", sentences.join(" "))
    }

    /// For each thing in the way that one can come near to, a title and the outfit that does.
    pub fn nearest_outfits(
        &self,
        checked_search: &CheckedSearch,
        obstacle: &Obstacle,
    ) -> Vec<(String, AdvisedBuild)> {
        let nearest = |each: &Obstacle| {
            let mut loadout = self.ruleset.resolve(&each.nearest.as_ref()?.plan).0;
            let mut subject = self.rule_text(checked_search, each.hindrance);
            if let Some((_, stat)) = self.limit_in_the_way(checked_search, each) {
                loadout = self.tidied_as_near(checked_search, loadout, &stat);
                subject = stat.name.to_string();
            }
            let title = match obstacle.several.is_empty() {
                true => "The nearest outfit".to_owned(),
                false => format!("The nearest outfit for {subject}"),
            };
            Some((title, self.outcome(checked_search, loadout, &self.loadout)))
        };
        obstacle.each().iter().filter_map(nearest).collect()
    }

    /// "DPS 96.1 → 80.4", for an outfit's goal.
    pub fn goal_change(&self, checked_search: &CheckedSearch, outcome: &AdvisedBuild) -> String {
        let now = self.value(&checked_search.goal);
        let goal = beside(
            &checked_search.goal,
            &[now, outcome.value],
            &checked_search.search.limits,
        );
        let unchanged = || format!("{} stays {}", goal.name, goal.show(now));
        goal.change(now, outcome.value)
            .map_or_else(unchanged, |(text, _)| text)
    }

    fn tidied_as_near(
        &self,
        checked_search: &CheckedSearch,
        found: Loadout,
        stat: &Stat,
    ) -> Loadout {
        let reached = self.ruleset.calculate(&found);
        let checks = self.ruleset.checks.iter().map(|check| &check.formula);
        let met = Vec::from_iter(
            checks
                .chain(&checked_search.limits)
                .filter(|rule| reached.holds(rule)),
        );
        let is_as_near = |_: &Loadout, sheet: &Calculation| {
            sheet.inactive.is_empty()
                && met.iter().all(|rule| sheet.holds(rule))
                && (sheet.of(&stat.formula) - reached.of(&stat.formula)).abs() <= SLACK
        };
        self.nearest_to(&self.loadout, found, checked_search, &is_as_near)
    }

    fn limit_in_the_way<'a>(
        &self,
        checked_search: &'a CheckedSearch,
        obstacle: &Obstacle,
    ) -> Option<(&'a Limit, Stat)> {
        let Hindrance::Constraint(at) = obstacle.hindrance else {
            return None;
        };
        let limit = checked_search.search.limits.get(at)?;
        Some((limit, self.measure(limit.stat.as_ref()?).ok()?))
    }

    fn rule_text(&self, checked_search: &CheckedSearch, hindrance: Hindrance) -> String {
        let text = match hindrance {
            Hindrance::Constraint(at) => checked_search.limits.get(at).map(|limit| &limit.text),
            Hindrance::Check(at) => self.ruleset.checks.get(at).map(|check| &check.message),
            _ => None,
        };
        format!("“{}”", text.map_or("", |text| text.trim()))
    }
}
