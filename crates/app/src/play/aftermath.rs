//! What a tracker's rise or fall does to the trackers that depend on it.

use panoply_rules::{Loadout, Text, TrackerRow};

use super::Tabletop;

#[derive(Default)]
pub(super) struct Aftermath {
    /// The name of a tracker whose change has reset another, or called for a reminder.
    pub cause: Option<Text>,
    pub reminders: Vec<String>,
}

impl Tabletop {
    /// Resets what the move that led to `after` has ended.
    pub(super) fn follow_through(&self, after: &mut Loadout) -> Aftermath {
        let mut aftermath = Aftermath::default();
        let depends = |row: &&TrackerRow| {
            !row.is_at_start() && (row.resets_on_gain.is_some() || row.resets_on_empty.is_some())
        };
        let dependents = Vec::from_iter(self.trackers.iter().filter(depends));
        if dependents.is_empty() {
            return aftermath;
        }
        let ruleset = &self.view.ruleset;
        for new in ruleset.trackers(&ruleset.calculate(after)) {
            let Some(old) = self.trackers.iter().find(|old| old.key == new.key) else {
                continue;
            };
            for dependent in &dependents {
                let has_gained =
                    new.now > old.now && dependent.resets_on_gain.as_ref() == Some(&new.key);
                // A loss that a buffer takes is a loss all the same.
                let struck = new.absorbs.as_ref().unwrap_or(&new.key);
                let has_lost =
                    new.now < old.now && dependent.resets_on_empty.as_ref() == Some(struck);
                let has_run_out = has_lost && new.now == 0.0 && new.absorbs.is_none();
                if has_gained || has_run_out {
                    after.forget(&dependent.key);
                    aftermath.reminders.clear();
                    aftermath.cause = Some(new.name.clone());
                } else if has_lost
                    && aftermath.cause.is_none()
                    && let Some(reminder) = &dependent.reminder
                {
                    aftermath
                        .reminders
                        .push(format!("{}: {reminder}", dependent.name));
                    aftermath.cause = Some(new.name.clone());
                }
            }
        }
        aftermath
    }
}
