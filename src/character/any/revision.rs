//! What another edition of its ruleset would do to a build.

use std::sync::Arc;

use super::Planned;
use crate::{
    character::{Gain, Looks},
    format::{Edition, Record, RulesetBuild},
    ruleset::Ruleset,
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
        let (loadout, dropped) = new.resolve(&build.plan);
        let plan = new.plan_of(&loadout);
        let revised = Arc::new(RulesetBuild { edition, plan, ..RulesetBuild::clone(build) });
        let (before, after) = (old.map(|old| Planned::of(build, old)), Planned::of(&revised, new));

        let mut losses: Vec<String> =
            dropped.iter().map(|it| format!("No longer fits: {}", it.message)).collect();
        let troubles = |it: &Planned| [it.sheet().problems, it.broken()].concat();
        let known = before.as_ref().map(troubles).unwrap_or_default();
        losses.extend(troubles(&after).into_iter().filter(|it| !known.contains(it)));
        let mut changes = Vec::new();
        if let Some(before) = &before {
            for (at, stat) in after.shown().map(|at| (at, &after.ruleset.stats[at])) {
                changes.extend(match before.ruleset.stat(&stat.id) {
                    Some(old) => stat.change(before.now.stats[old], after.now.stats[at]),
                    None => Some((
                        format!("{} {}", stat.name, stat.show(after.now.stats[at])),
                        "new".to_owned().into(),
                    )),
                });
            }
            let gone = before
                .shown()
                .map(|at| &before.ruleset.stats[at])
                .filter(|it| after.ruleset.stat(&it.id).is_none());
            changes.extend(gone.map(|stat| (stat.name.to_string(), "gone".to_owned().into())));
        }
        Self { build: Record::Plan(revised), changes, losses }
    }
}
