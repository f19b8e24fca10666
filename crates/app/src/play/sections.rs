//! What the play view lists, under its headings.

use panoply_rules::{ActionRow, ActionUse, FeatureRow, Gear, Roll, Text, TrackerRow};

use super::Tabletop;

/// Rows under one heading.
#[derive(Clone, Debug, PartialEq)]
pub struct Headed<T> {
    pub heading: Option<Text>,
    pub rows: Vec<T>,
}

/// A stat that a player rolls for.
#[derive(Clone, Debug, PartialEq)]
pub struct RolledStat {
    pub name: Text,
    /// What the sheet shows, such as "+5" or "16 (+3)".
    pub text: String,
    pub marks: u8,
    pub roll: Roll,
}

/// In the order in which the headings first come.
fn headed<T>(rows: impl IntoIterator<Item = (Option<Text>, T)>) -> Vec<Headed<T>> {
    let mut groups = Vec::<Headed<T>>::new();
    for (heading, row) in rows {
        match groups.iter_mut().find(|group| group.heading == heading) {
            Some(group) => group.rows.push(row),
            None => groups.push(Headed {
                heading,
                rows: vec![row],
            }),
        }
    }
    groups
}

/// The use that a plain tap takes: the first that can be paid for.
pub fn usual_use(action: &ActionRow) -> (usize, &ActionUse) {
    let affordable = action.uses.iter().position(|each| each.is_affordable);
    let at = affordable.unwrap_or(0);
    (at, &action.uses[at])
}

impl Tabletop {
    /// The trackers without a heading, which stay in view.
    pub fn vitals(&self) -> impl Iterator<Item = &TrackerRow> {
        self.trackers.iter().filter(|row| row.group.is_none())
    }

    pub fn tracker_groups(&self) -> Vec<Headed<TrackerRow>> {
        let grouped = self.trackers.iter().filter(|row| row.group.is_some());
        self.in_order(headed(grouped.map(|row| (row.group.clone(), row.clone()))))
    }

    /// In each, what begins with a test comes first, and a source's before the game's.
    pub fn action_groups(&self) -> Vec<Headed<ActionRow>> {
        let mut actions = self.view.ruleset.actions(&self.view.now);
        actions.sort_by_key(|action| {
            let first = action.uses[0].rolls.first();
            let is_tested = first.is_some_and(|(_, roll)| roll.is_test());
            (!is_tested, action.source.is_none())
        });
        let grouped = actions.into_iter().map(|row| (row.group.clone(), row));
        let mut groups = self.in_order(headed(grouped));
        groups.sort_by_key(|group| !self.is_urgent(group.heading.as_ref()));
        groups
    }

    /// Whether it has a tracker that waits for another to rise from nothing, as death saves do.
    fn is_urgent(&self, heading: Option<&Text>) -> bool {
        let is_empty = |key: &Text| {
            self.trackers
                .iter()
                .any(|row| row.key == *key && row.now == 0.0)
        };
        let mut beneath = self
            .trackers
            .iter()
            .filter(|row| row.group.as_ref() == heading);
        beneath.any(|row| row.resets_on_gain.as_ref().is_some_and(is_empty))
    }

    /// The trackers to show above a group of actions: those with its heading, or else the one that
    /// all of them spend first.
    pub fn trackers_beside(&self, group: &Headed<ActionRow>) -> Vec<TrackerRow> {
        let first_cost = |action: &ActionRow| Some(action.uses[0].cost.as_ref()?.0.key.clone());
        let shared = group.rows.first().and_then(first_cost);
        let shared = shared.filter(|key| {
            let mut costs = group.rows.iter().map(first_cost);
            costs.all(|cost| cost.as_ref() == Some(key))
        });
        let beside = self.trackers.iter().filter(|row| {
            row.group.is_some() && (row.group == group.heading || shared.as_ref() == Some(&row.key))
        });
        beside.cloned().collect()
    }

    /// The tracker that takes its losses first.
    pub fn buffer_of(&self, tracker: &TrackerRow) -> Option<&TrackerRow> {
        let mut trackers = self.trackers.iter();
        trackers.find(|other| other.absorbs.as_ref() == Some(&tracker.key))
    }

    pub fn rolled_stats(&self) -> Vec<Headed<RolledStat>> {
        let ruleset = &self.view.ruleset;
        let now = &self.view.now;
        headed(ruleset.shown_stats(now).filter_map(|at| {
            let stat = &ruleset.stats[at];
            let rolled = RolledStat {
                roll: ruleset.stat_roll(at, now)?,
                name: stat.name.clone(),
                text: match ruleset.stat_aside(at, now) {
                    Some(aside) => format!("{} ({aside})", ruleset.stat_text(at, now)),
                    None => ruleset.stat_text(at, now),
                },
                marks: ruleset.stat_mark(at, now).unwrap_or(0),
            };
            Some((stat.group.clone(), rolled))
        }))
    }

    /// The names and texts of the headline's stats, but for one that a tracker shows.
    pub fn headline(&self) -> Vec<(Text, String)> {
        let ruleset = &self.view.ruleset;
        let lines = ruleset.headline.iter().map(|at| {
            let name = ruleset.stats[*at].name.clone();
            (name, ruleset.stat_text(*at, &self.view.now))
        });
        let is_tracked = |name: &Text| self.vitals().any(|row| row.name == *name);
        lines.filter(|(name, _)| !is_tracked(name)).collect()
    }

    /// By what grants them, and last the gear that has a description.
    pub fn feature_groups(&self) -> Vec<Headed<FeatureRow>> {
        let features = self.view.ruleset.features(&self.view.now).into_iter();
        let features = features.map(|row| {
            let is_alone = row.source.as_ref() == Some(&row.name);
            (row.source.clone().filter(|_| !is_alone), row)
        });
        let loadout = &self.view.loadout;
        let carried = loadout.extras.pack.iter().map(|(gear, _)| gear);
        let gear = loadout.worn.iter().flatten().chain(carried);
        let described = gear.flat_map(Gear::sources).filter_map(|source| {
            let row = FeatureRow {
                name: source.name.clone(),
                source: None,
                level: 1.0,
                description: source.description.as_deref()?.to_owned(),
            };
            Some((Some("Gear".into()), row))
        });
        headed(features.chain(described))
    }

    /// Each entry's name and count.
    pub fn pack(&self) -> Vec<(Text, usize)> {
        let pack = self.view.loadout.extras.pack.iter();
        pack.map(|(gear, count)| (gear.item.name.clone(), *count))
            .collect()
    }

    pub fn rests(&self) -> Vec<Text> {
        let rests = self.view.ruleset.rests.iter();
        rests.map(|rest| rest.name.clone()).collect()
    }

    pub fn notes(&self) -> &str {
        &self.view.loadout.extras.notes
    }

    fn in_order<T>(&self, mut groups: Vec<Headed<T>>) -> Vec<Headed<T>> {
        let ruleset = &self.view.ruleset;
        groups.sort_by_key(|group| ruleset.group_order(group.heading.as_deref()));
        groups
    }
}
