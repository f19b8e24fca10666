//! A build at the table: rolls, costs, wounds and rests.

mod aftermath;
mod dice;
mod sections;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::sync::Arc;

use panoply_rules::{
    ActionRow, ActionUse, Loadout, MAX_NOTES, MOST_OF_ONE, Roll, Text, TrackerRow, shown,
};

use crate::{
    character::View,
    format::{Record, RulesetBuild},
};

pub use dice::{DiceCup, Throw, ThrownDie};
pub use panoply_rules::Edge;
pub use sections::{Headed, RolledStat, usual_use};

/// A character with its trackers as they stand.
#[derive(PartialEq)]
pub struct Tabletop {
    view: View,
    trackers: Vec<TrackerRow>,
}

/// How the next roll is made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    pub edge: Edge,
    /// Doubles the dice of an action that can be critical and has no test of its own.
    pub is_critical: bool,
    /// Leaves the cost unpaid, as for a ritual.
    pub is_free: bool,
}

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayMove {
    Roll(Text, Roll),
    /// With the position of one of its uses.
    Act(Box<ActionRow>, usize),
    Set(TrackerRow, f64),
    /// For points that do not add up: the higher number stays, unless the new one is 0.
    Renew(TrackerRow, f64),
    Lose(TrackerRow, f64),
    Gain(TrackerRow, f64),
    Write(TrackerRow, String),
    Rest(usize),
    /// How many there are of one of the pack's entries.
    Count(usize, usize),
    Notes(String),
}

/// What a move did, for the player to read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayReport {
    pub title: Text,
    pub throws: Vec<Throw>,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// `None` if nothing about the build has changed.
    pub build: Option<Record>,
    /// `None` for a move that speaks for itself.
    pub report: Option<PlayReport>,
    /// For the next move.
    pub stance: Stance,
}

impl Tabletop {
    pub fn of(view: View) -> Self {
        Self {
            trackers: view.ruleset.trackers(&view.now),
            view,
        }
    }

    pub fn play(&self, step: &PlayMove, mut stance: Stance, cup: DiceCup) -> Played {
        let ruleset = &self.view.ruleset;
        let mut after = self.view.loadout.clone();
        let mut report = None;
        let titled = |title: &Text| PlayReport {
            title: title.clone(),
            ..PlayReport::default()
        };
        match step {
            PlayMove::Roll(name, roll) => {
                let throw = Throw::of(&"Roll".into(), roll, stance.edge, cup);
                report.insert(titled(name)).throws.push(throw);
                stance = Stance::default();
            }
            PlayMove::Act(action, chosen) => {
                let report = report.insert(titled(&action.name));
                match self.paid(action, *chosen, stance.is_free) {
                    Some(paid) => {
                        after = paid;
                        report.throws = throws(action, &action.uses[*chosen], &mut stance, cup);
                        restore(action, &report.throws, &mut after);
                    }
                    None => report.lines.push(refusal(action, *chosen)),
                }
            }
            PlayMove::Set(tracker, now) => after.set_tracker(tracker, *now),
            PlayMove::Renew(tracker, now) if *now > 0.0 && *now < tracker.now => {
                let kept = shown::plain(tracker.now);
                let line = format!("You keep {kept}, which is more. Give 0 to clear them.");
                report.insert(titled(&tracker.name)).lines.push(line);
            }
            PlayMove::Renew(tracker, now) => after.set_tracker(tracker, *now),
            PlayMove::Lose(tracker, amount) => after.lose(tracker, *amount, &self.trackers),
            PlayMove::Gain(tracker, amount) => after.set_tracker(tracker, tracker.now + amount),
            PlayMove::Write(tracker, words) => after.set_words(tracker, words),
            PlayMove::Rest(rest) => {
                after = ruleset.rested(*rest, &after, &self.view.now);
                let report = report.insert(titled(&ruleset.rests[*rest].name));
                if after == self.view.loadout {
                    report.lines.push("It has nothing to give back.".to_owned());
                }
            }
            PlayMove::Count(at, count) => recount(&mut after, *at, *count),
            PlayMove::Notes(notes) => {
                Arc::make_mut(&mut after.extras).notes = notes.chars().take(MAX_NOTES).collect();
            }
        }
        let has_changed = after != self.view.loadout;
        if has_changed {
            let aftermath = self.follow_through(&mut after);
            if let Some(cause) = &aftermath.cause {
                report.get_or_insert_with(|| titled(cause));
            }
            if let Some(report) = &mut report {
                report.lines = [self.differences(&after), aftermath.reminders].concat();
            }
        }
        Played {
            build: has_changed.then(|| {
                Record::from(RulesetBuild {
                    plan: ruleset.plan_of(&after),
                    ..RulesetBuild::clone(&self.view.saved)
                })
            }),
            report,
            stance,
        }
    }

    fn paid(&self, action: &ActionRow, chosen: usize, is_free: bool) -> Option<Loadout> {
        let mut action = action.clone();
        if is_free {
            let unpaid = action.uses.get_mut(chosen)?;
            unpaid.cost = None;
            unpaid.is_affordable = true;
        }
        if action.uses.get(chosen)?.cost.is_some() && full_target(&action).is_some() {
            return None;
        }
        self.view.loadout.after_action(&action, chosen)
    }

    /// A line for each tracker and input that is no longer as it was.
    fn differences(&self, after: &Loadout) -> Vec<String> {
        let ruleset = &self.view.ruleset;
        let mut lines = Vec::new();
        for row in ruleset.trackers(&ruleset.calculate(after)) {
            let Some(before) = self.trackers.iter().find(|before| before.key == row.key) else {
                continue;
            };
            let name = &row.name;
            if before.now != row.now {
                let [from, to] = [before.now, row.now].map(shown::plain);
                lines.push(format!("{name}: {from} → {to}"));
            }
            if before.words != row.words && !before.words.is_empty() {
                lines.push(format!("{name}: {} ends", before.words));
            }
        }
        let inputs = self.view.loadout.inputs.iter().zip(&after.inputs);
        for (input, (before, now)) in ruleset.inputs.iter().zip(inputs) {
            if before != now {
                let state = match (input.is_checkbox(), *now == 0.0) {
                    (true, true) => "off".to_owned(),
                    (true, false) => "on".to_owned(),
                    (false, _) => shown::plain(*now),
                };
                lines.push(format!("{}: {state}", input.name));
            }
        }
        lines
    }
}

/// After a critical hit the stance stays critical, for what the player adds to that hit.
fn throws(action: &ActionRow, chosen: &ActionUse, stance: &mut Stance, cup: DiceCup) -> Vec<Throw> {
    let mut throws = Vec::new();
    let mut is_critical = stance.is_critical && action.critical.is_some();
    for _ in 0..chosen.times {
        let mut extra = chosen.on_critical.as_ref();
        for (name, roll) in &chosen.rolls {
            throws.push(if roll.is_test() {
                let mut test = Throw::of(name, roll, stance.edge, cup);
                let natural = f64::from(test.natural().unwrap_or(0));
                is_critical = action.critical.is_some_and(|least| natural >= least);
                test.is_critical = is_critical;
                test
            } else if is_critical && !roll.dice.is_empty() {
                Throw::critical(name, roll, extra.take(), cup)
            } else {
                Throw::of(name, roll, Edge::None, cup)
            });
        }
    }
    *stance = Stance {
        is_critical,
        ..Stance::default()
    };
    throws
}

fn restore(action: &ActionRow, throws: &[Throw], after: &mut Loadout) {
    if let (Some(tracker), Some(last)) = (&action.restores, throws.last()) {
        after.set_tracker(tracker, tracker.now + last.total.max(0.0));
    }
}

/// The tracker that the action restores, if that has no room.
fn full_target(action: &ActionRow) -> Option<&TrackerRow> {
    let target = action.restores.as_ref()?;
    (Some(target.now) == target.most).then_some(target)
}

fn refusal(action: &ActionRow, chosen: usize) -> String {
    if let Some(full) = full_target(action) {
        return format!(
            "{}: none is missing, so nothing was spent.",
            full.full_name()
        );
    }
    let cost = action.uses.get(chosen).and_then(|each| each.cost.as_ref());
    match cost {
        Some((tracker, _)) => format!("{}: too little is left.", tracker.full_name()),
        None => "You have nothing that pays for it.".to_owned(),
    }
}

fn recount(loadout: &mut Loadout, at: usize, count: usize) {
    let pack = &mut Arc::make_mut(&mut loadout.extras).pack;
    if let Some((_, held)) = pack.get_mut(at) {
        *held = count.min(MOST_OF_ONE);
    }
    pack.retain(|(_, held)| *held > 0);
}
