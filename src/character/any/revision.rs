//! What another edition of its ruleset would do to a build.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Planned;
use crate::{
    character::{Gain, Looks},
    design::{renamed_plan, renames_since},
    format::{Edition, Record, RulesetBuild},
    ruleset::{Plan, Ruleset},
};

pub struct Revision {
    /// The build on the other edition.
    pub build: Record,
    /// Each stat that would read otherwise.
    pub changes: Vec<(String, Gain)>,
    /// What would be dropped, become inactive or fail.
    pub losses: Vec<String>,
}

impl Revision {
    /// Without the build's own ruleset there are no numbers to compare with.
    pub fn new(
        build: &Arc<RulesetBuild>,
        old: Option<Arc<Ruleset>>,
        edition: Edition,
        new: Arc<Ruleset>,
    ) -> Self {
        let plan = renamed_plan(&build.plan, renames_since(old.as_deref(), &new));
        Self::to_plan(build, old, edition, new, &plan)
    }

    /// The same, where the plan changes too.
    pub fn to_plan(
        build: &Arc<RulesetBuild>,
        old: Option<Arc<Ruleset>>,
        edition: Edition,
        new: Arc<Ruleset>,
        plan: &Plan,
    ) -> Self {
        let renames = renames_since(old.as_deref(), &new).to_vec();
        let renamed = |list: &str, id: &str| {
            let of_list = renames.iter().filter(|it| *it.list == *list);
            of_list
                .fold(id.to_owned(), |id, it| if id == *it.from { it.to.to_string() } else { id })
        };
        let (loadout, dropped) = new.resolve(plan);
        let plan = new.plan_of(&loadout);
        let searches = build.searches.iter().map(|it| it.renamed(renamed)).collect();
        let revised = Arc::new(RulesetBuild { name: build.name.clone(), edition, plan, searches });
        let (before, after) = (old.map(|old| Planned::of(build, old)), Planned::of(&revised, new));

        let mut losses: Vec<String> =
            dropped.iter().map(|it| format!("No longer fits: {}", it.message)).collect();
        let troubles = |it: &Planned| [it.sheet().problems, it.broken()].concat();
        let known = before.as_ref().map(troubles).unwrap_or_default();
        losses.extend(troubles(&after).into_iter().filter(|it| !known.contains(it)));
        let mut changes = Vec::new();
        if let Some(before) = &before {
            let ids: Vec<String> =
                before.ruleset.stats.iter().map(|it| renamed("stats", &it.id)).collect();
            let places: FxHashMap<&str, usize> = ids.iter().map(String::as_str).zip(0..).collect();
            for (at, stat) in after.shown().map(|at| (at, &after.ruleset.stats[at])) {
                changes.extend(match places.get(&*stat.id).copied() {
                    Some(old) => stat.change(before.now.stats[old], after.now.stats[at]),
                    None => Some((
                        format!("{} {}", stat.name, stat.show(after.now.stats[at])),
                        "new".to_owned().into(),
                    )),
                });
            }
            let gone = before
                .shown()
                .filter(|at| after.ruleset.stat(&ids[*at]).is_none())
                .map(|at| &before.ruleset.stats[at]);
            changes.extend(gone.map(|stat| (stat.name.to_string(), "gone".to_owned().into())));
        }
        Self { build: Record::Plan(revised), changes, losses }
    }
}
