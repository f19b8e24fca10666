//! What a sheet lists beside its numbers: trackers, actions, features, the pack and adjustments.

use panoply_input::order;
use panoply_rules::{ActionRow, Adjustment, FeatureRow, Text, TrackerLayout, TrackerRow, shown};

use super::{Character, dotted};

/// Past this, a row of boxes is a number.
pub const MOST_BOXES: f64 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub struct SheetList {
    pub title: Text,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetRow {
    pub name: String,
    /// At the end of its first line.
    pub value: String,
    /// Each with its label.
    pub rolls: Vec<(Text, String)>,
    pub detail: String,
    /// For a tracker, what paper has in place of its value.
    pub blank: Option<PencilBlank>,
    /// Whether it is a tracker with nothing on it, which only paper needs.
    pub is_empty: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PencilBlank {
    Boxes(usize),
    /// Room to write, before these words.
    Line(String),
}

impl SheetList {
    pub fn is_for_paper(&self) -> bool {
        self.rows.iter().all(|row| row.is_empty)
    }

    /// Each row as a label and a value.
    pub(super) fn lines(&self) -> Vec<(String, String)> {
        let line = |row: &SheetRow| {
            let rolls = row
                .rolls
                .iter()
                .map(|(label, roll)| format!("{label} {roll}"));
            let rolls = rolls.collect::<Vec<_>>().join(", ");
            (row.name.clone(), dotted(&[&row.value, &rolls, &row.detail]))
        };
        self.rows
            .iter()
            .filter(|row| !row.is_empty)
            .map(line)
            .collect()
    }
}

impl Character {
    /// Trackers and actions stand under the game's own headings, where it has any.
    pub fn lists(&self) -> Vec<SheetList> {
        let mut lists: Vec<SheetList> = Vec::new();
        let mut add = |group: Option<Text>, usual: &str, row: SheetRow| {
            let title = group.unwrap_or_else(|| usual.into());
            match lists.iter_mut().find(|list| list.title == title) {
                Some(list) => list.rows.push(row),
                None => lists.push(SheetList {
                    title,
                    rows: vec![row],
                }),
            }
        };
        for tracker in self.ruleset.trackers(&self.now) {
            add(tracker.group.clone(), "Trackers", tracker_row(tracker));
        }
        let features = self.ruleset.features(&self.now);
        for mut action in self.ruleset.actions(&self.now) {
            // What a feature says is not said again.
            let first = &mut action.uses[0];
            if features.iter().any(|feature| {
                feature.name == action.name && feature.description == first.description
            }) {
                if first.rolls.is_empty() {
                    continue;
                }
                first.description.clear();
            }
            add(action.group.clone(), "Actions", action_row(action));
        }
        for feature in features {
            add(None, "Features", feature_row(feature));
        }
        for (gear, count) in &self.loadout.extras.pack {
            let row = SheetRow {
                name: gear.title(),
                value: format!("×{count}"),
                ..SheetRow::default()
            };
            add(None, "Pack", row);
        }
        for adjustment in &self.loadout.extras.adjustments {
            let row = SheetRow {
                name: self.ruleset.stats[adjustment.stat].name.to_string(),
                value: amount_in_words(adjustment),
                detail: adjustment.reason.as_deref().unwrap_or_default().to_owned(),
                ..SheetRow::default()
            };
            add(None, "Adjustments", row);
        }
        order::sort_by_key(&mut lists, |list| {
            self.ruleset.group_order(Some(&list.title))
        });
        lists
    }
}

/// "+2", or "set to 44".
pub(super) fn amount_in_words(adjustment: &Adjustment) -> String {
    let amount = shown::plain(adjustment.amount);
    match adjustment.replaces {
        true => format!("set to {amount}"),
        false if adjustment.amount < 0.0 => amount,
        false => format!("+{amount}"),
    }
}

fn tracker_row(tracker: TrackerRow) -> SheetRow {
    let now = shown::plain(tracker.now);
    SheetRow {
        name: tracker.name.to_string(),
        value: match tracker.most {
            _ if tracker.layout == TrackerLayout::Text => tracker.words.to_string(),
            Some(most) => format!("{now} of {}", shown::plain(most)),
            None => now,
        },
        is_empty: !tracker.starts_full && tracker.now == 0.0 && tracker.words.is_empty(),
        blank: Some(match (tracker.layout, tracker.most) {
            (TrackerLayout::Boxes, Some(most)) if most <= MOST_BOXES => {
                PencilBlank::Boxes(most as usize)
            }
            (_, Some(most)) => PencilBlank::Line(format!("of {}", shown::plain(most))),
            (_, None) => PencilBlank::Line(String::new()),
        }),
        ..SheetRow::default()
    }
}

/// As it is with the first of its costs.
fn action_row(action: ActionRow) -> SheetRow {
    let mut row = SheetRow {
        name: action.name.to_string(),
        ..SheetRow::default()
    };
    if action.count > 1 {
        row.value = format!("×{}", action.count);
    }
    if let Some(first) = action.uses.into_iter().next() {
        if first.times > 1 {
            row.value = format!("{} times", first.times);
        }
        // One step of a tracker that has the action's name, or begins its heading, goes without saying.
        let is_plain = |(tracker, amount): &(TrackerRow, f64)| {
            let heading = action.group.as_deref().unwrap_or_default();
            *amount == 1.0 && (tracker.name == action.name || heading.starts_with(&*tracker.name))
        };
        let cost = first
            .cost
            .filter(|cost| !is_plain(cost))
            .map(|(tracker, amount)| format!("Costs {} of {}", shown::plain(amount), tracker.name));
        row.rolls = Vec::from_iter(
            first
                .rolls
                .into_iter()
                .map(|(label, roll)| (label, roll.brief())),
        );
        row.detail = dotted(&[&cost.unwrap_or_default(), &first.description]);
    }
    row
}

fn feature_row(feature: FeatureRow) -> SheetRow {
    let source = feature.source.as_deref().unwrap_or_default();
    SheetRow {
        name: feature.name.to_string(),
        value: match feature.level > 1.0 {
            true => format!("{source} {}", shown::plain(feature.level)),
            false => source.to_owned(),
        },
        detail: feature.description,
        ..SheetRow::default()
    }
}
