//! What another edition of its ruleset would do to a build.

use std::sync::Arc;

use panoply_rules::{Gain, Ruleset};
use rustc_hash::FxHashMap;

use super::Character;
use crate::format::{Record, RulesetBuild};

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
    pub fn new(build: &Arc<RulesetBuild>, old: Option<Arc<Ruleset>>, new: Arc<Ruleset>) -> Self {
        let (moved, misfits) = build.moved_to(old.as_deref(), &new);
        let mut revision = Self::between(build, old, Arc::new(moved), new);
        let misfits = misfits
            .iter()
            .map(|misfit| format!("No longer fits: {}", misfit.message));
        revision.losses.splice(0..0, misfits);
        revision
    }

    /// The same, where the build on the new edition is given, as a preset's is.
    pub fn between(
        build: &Arc<RulesetBuild>,
        old: Option<Arc<Ruleset>>,
        revised: Arc<RulesetBuild>,
        new: Arc<Ruleset>,
    ) -> Self {
        let carrier = build.edition.carrier(old.as_deref(), &new);
        let before = old.map(|old| Character::of(build, old));
        let after = Character::of(&revised, new.clone());

        let troubles =
            |character: &Character| [character.sheet().problems, character.broken()].concat();
        let known = before.as_ref().map(troubles).unwrap_or_default();
        let losses = troubles(&after)
            .into_iter()
            .filter(|trouble| !known.contains(trouble))
            .collect();
        let mut changes = Vec::new();
        if let Some(before) = &before {
            let ids: Vec<String> = before
                .ruleset
                .stats
                .iter()
                .map(|stat| carrier.id("stats", &stat.id))
                .collect();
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
        Self {
            build: Record::Build(revised),
            changes,
            losses,
        }
    }
}
