//! A build at the table: its features, trackers and actions, and what using them changes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{
    Calculation, Loadout, Roll, Ruleset, Text, TrackerLayout,
    bearer::Bearer,
    powers::{Action, Tracker},
    template::Template,
};

const MOST_TIMES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct FeatureRow {
    pub name: Text,
    /// The name of what grants it, unless that is the game.
    pub source: Option<Text>,
    pub level: f64,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrackerRow {
    /// What a plan keeps it under.
    pub key: Text,
    pub name: Text,
    pub source: Option<Text>,
    pub group: Option<Text>,
    pub now: f64,
    pub most: Option<f64>,
    pub starts_full: bool,
    pub layout: TrackerLayout,
    /// What one of text says.
    pub words: Text,
    /// The key of the tracker whose losses it takes first.
    pub absorbs: Option<Text>,
    /// The keys of the trackers that send it back to its start, by rising and by running out.
    pub resets_on_gain: Option<Text>,
    pub resets_on_empty: Option<Text>,
    /// What is said, while it is in use, when the second of those falls.
    pub reminder: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActionRow {
    pub name: Text,
    pub source: Option<Text>,
    pub group: Option<Text>,
    /// Above 1 for a stack in the pack.
    pub count: usize,
    /// One for each tracker that can pay for it, or else one. There is always a first.
    pub uses: Vec<ActionUse>,
    /// Whether the player says how much it spends, in place of a use's amount.
    pub asks_amount: bool,
    /// For an attack, the least number on the die of its first roll that is a critical hit.
    pub critical: Option<f64>,
    /// The tracker to which its last roll is added.
    pub restores: Option<TrackerRow>,
    /// The tracker of text that takes its name.
    pub holds: Option<TrackerRow>,
    sets: Vec<(usize, f64)>,
}

/// An action as it is with one of its costs.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionUse {
    /// The tracker, and how much it takes of it.
    pub cost: Option<(TrackerRow, f64)>,
    /// False if too little is left, or if the build has no tracker that it asks for.
    pub is_affordable: bool,
    pub description: String,
    pub rolls: Vec<(Text, Roll)>,
    /// How often the rolls are made.
    pub times: usize,
    /// What a critical hit adds, beside the doubled dice.
    pub on_critical: Option<Roll>,
}

impl ActionUse {
    /// "Attack +7 · Damage 1d8 + 4 slashing".
    pub fn summary(&self) -> String {
        let rolls = self.rolls.iter();
        let rolls = Vec::from_iter(rolls.map(|(name, roll)| format!("{name} {}", roll.brief())));
        match self.times {
            1 => rolls.join(" · "),
            times => format!("{times} × {}", rolls.join(" · ")),
        }
    }
}

/// A tracker that a build has.
struct Tracked<'a> {
    row: TrackerRow,
    tracker: &'a Tracker,
    bearer: Bearer<'a>,
    /// The bearer's position among all.
    owner: usize,
}

impl TrackerRow {
    /// A name such as "Level 2" means little without its heading.
    pub fn full_name(&self) -> String {
        match &self.group {
            Some(group) if self.name.ends_with(char::is_numeric) => {
                format!("{group} ({})", self.name)
            }
            _ => self.name.to_string(),
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.distance(self.now) == 0.0 && self.words.is_empty()
    }

    /// How far it is from its start, with `now` on it.
    fn distance(&self, now: f64) -> f64 {
        let most = self.most.unwrap_or(f64::MAX);
        let now = now.clamp(0.0, most);
        if self.starts_full { most - now } else { now }
    }
}

/// Without a text, it takes that of a source with its name.
fn described(name: &Text, text: Option<&Template>, mut bearer: &Bearer) -> String {
    match text {
        Some(text) => text.fill(&mut bearer),
        None => bearer
            .description_as(name)
            .map(|words| words.to_string())
            .unwrap_or_default(),
    }
}

impl Ruleset {
    pub fn features(&self, calculation: &Calculation) -> Vec<FeatureRow> {
        let mut rows = Vec::new();
        for (bearer, powers) in self.bearers(calculation) {
            let features = powers.iter().flat_map(|powers| &powers.features);
            for feature in
                features.filter(|feature| bearer.has(feature.level, feature.show.as_ref()))
            {
                rows.push(FeatureRow {
                    name: feature.name.clone(),
                    source: bearer.name(),
                    level: feature.level,
                    description: described(&feature.name, feature.description.as_ref(), &bearer),
                });
            }
        }
        rows
    }

    /// Without those whose most is 0.
    pub fn trackers(&self, calculation: &Calculation) -> Vec<TrackerRow> {
        let tracked = self.tracked(calculation).into_iter();
        tracked.map(|tracked| tracked.row).collect()
    }

    pub fn actions(&self, calculation: &Calculation) -> Vec<ActionRow> {
        let tracked = self.tracked(calculation);
        let mut rows = Vec::new();
        for (owner, (bearer, powers)) in self.bearers(calculation).iter().enumerate() {
            for action in powers.iter().flat_map(|powers| &powers.actions) {
                if !bearer
                    .given(action.rank)
                    .has(action.level, action.show.as_ref())
                {
                    continue;
                }
                let source = bearer.name();
                let name = action.name.clone().or(source.clone()).unwrap_or_default();
                let mut features = powers.iter().flat_map(|powers| &powers.features);
                let text = action.description.as_ref().or_else(|| {
                    features
                        .find(|feature| feature.name == name)?
                        .description
                        .as_ref()
                });
                let describe = |bearer: &Bearer| described(&name, text, bearer);
                let named = |word: &Option<Text>| {
                    Some(
                        called(word.as_slice(), owner, &tracked)
                            .first()?
                            .row
                            .clone(),
                    )
                };
                rows.push(ActionRow {
                    name: name.clone(),
                    source,
                    group: action.group.clone(),
                    count: bearer.count,
                    uses: uses(
                        action,
                        bearer,
                        &called(&action.spends, owner, &tracked),
                        &describe,
                    ),
                    asks_amount: action.asks_amount,
                    critical: action
                        .critical
                        .as_ref()
                        .map(|least| bearer.value(least))
                        .filter(|least| *least > 0.0),
                    restores: named(&action.restores),
                    holds: named(&action.holds),
                    sets: action.sets.clone(),
                });
            }
        }
        rows
    }

    /// After the rest at this position in [`Self::rests`].
    pub fn rested(&self, rest: usize, loadout: &Loadout, calculation: &Calculation) -> Loadout {
        let mut rested = loadout.clone();
        let mut given = FxHashMap::<&Text, f64>::default();
        for Tracked {
            row,
            tracker,
            bearer,
            ..
        } in self.tracked(calculation)
        {
            let distance = row.distance(row.now);
            for (_, amount) in tracker.rests.iter().filter(|(kind, _)| *kind == rest) {
                let mut back = bearer.given(distance).value(amount).max(0.0);
                if let Some(word) = &tracker.shares {
                    let to_others = given.entry(word).or_default();
                    back = (back - *to_others).max(0.0).min(distance);
                    *to_others += back;
                }
                rested.keep_distance(&row.key, (distance - back).max(0.0));
            }
        }
        rested.set_inputs(&self.rests[rest].sets);
        rested
    }

    fn tracked<'a>(&'a self, calculation: &'a Calculation) -> Vec<Tracked<'a>> {
        let mut all = Vec::new();
        for (owner, (bearer, powers)) in self.bearers(calculation).into_iter().enumerate() {
            for tracker in powers.iter().flat_map(|powers| &powers.trackers) {
                let most = tracker.most.as_ref();
                let most = most.map(|most| {
                    (bearer.value(most) * bearer.count as f64)
                        .floor()
                        .clamp(0.0, 1e15)
                });
                if most.is_some_and(|most| most == 0.0 || most.is_nan()) {
                    continue;
                }
                let key = bearer.key(&tracker.id);
                let kept = calculation
                    .extras
                    .trackers
                    .iter()
                    .find(|(each, _)| *each == key);
                let words = calculation
                    .extras
                    .tracked_words
                    .iter()
                    .find(|(each, _)| *each == key);
                let mut row = TrackerRow {
                    layout: tracker.layout,
                    words: words.map(|(_, words)| words.clone()).unwrap_or_default(),
                    absorbs: tracker.absorbs.clone(),
                    resets_on_gain: tracker.resets_on_gain.clone(),
                    resets_on_empty: tracker.resets_on_empty.clone(),
                    reminder: tracker.reminder.clone(),
                    key,
                    name: tracker.name.clone(),
                    source: bearer.name(),
                    group: tracker.group.clone(),
                    now: 0.0,
                    most,
                    starts_full: tracker.starts_full,
                };
                // The way from a number to its distance is also the way back.
                row.now = row.distance(kept.map_or(0.0, |(_, distance)| *distance));
                all.push(Tracked {
                    row,
                    tracker,
                    bearer: bearer.clone(),
                    owner,
                });
            }
        }
        all
    }
}

/// The trackers with these ids or tags. Where an action's source has one of a name, no other's will do.
fn called<'a>(words: &[Text], owner: usize, tracked: &'a [Tracked<'a>]) -> Vec<&'a Tracked<'a>> {
    let mut payers = Vec::<&Tracked>::new();
    for word in words {
        let called = tracked.iter().filter(|each| each.tracker.is_called(word));
        let has_own = owner > 0 && called.clone().any(|each| each.owner == owner);
        for payer in called.filter(|each| !has_own || each.owner == owner) {
            if payers.iter().all(|known| known.row.key != payer.row.key) {
                payers.push(payer);
            }
        }
    }
    payers
}

fn uses(
    action: &Action,
    bearer: &Bearer,
    payers: &[&Tracked],
    describe: &dyn Fn(&Bearer) -> String,
) -> Vec<ActionUse> {
    let at_rank = |rank: f64, payer: Option<&Tracked>| {
        let bearer = bearer.given(rank);
        let amount = action
            .amount
            .as_ref()
            .map_or(1.0, |amount| bearer.value(amount).max(0.0));
        let roll = |(name, text): &(Text, Template)| (name.clone(), text.fill(&mut &bearer).into());
        ActionUse {
            cost: payer.map(|payer| (payer.row.clone(), amount)),
            is_affordable: payer.map_or(action.spends.is_empty(), |payer| payer.row.now >= amount),
            description: describe(&bearer),
            rolls: action.rolls.iter().map(roll).collect(),
            times: action.times.as_ref().map_or(1, |times| {
                (bearer.value(times) as usize).clamp(1, MOST_TIMES)
            }),
            on_critical: action
                .on_critical
                .as_ref()
                .map(|text| text.fill(&mut &bearer).into()),
        }
    };
    let mut uses = Vec::new();
    for payer in payers {
        let rank = payer
            .tracker
            .rank
            .as_ref()
            .map_or(action.rank, |rank| payer.bearer.value(rank));
        uses.extend((rank >= action.rank).then(|| at_rank(rank, Some(payer))));
    }
    if uses.is_empty() {
        uses.push(at_rank(action.rank, None));
    }
    uses
}

impl Loadout {
    /// The number is kept within the tracker's range.
    pub fn set_tracker(&mut self, tracker: &TrackerRow, now: f64) {
        if !now.is_nan() {
            self.keep_distance(&tracker.key, tracker.distance(now));
        }
    }

    /// Takes an amount off a tracker, but first off those among `all` that absorb its losses.
    pub fn lose(&mut self, tracker: &TrackerRow, mut amount: f64, all: &[TrackerRow]) {
        let absorbing = all
            .iter()
            .filter(|other| other.absorbs.as_ref() == Some(&tracker.key));
        for row in absorbing
            .filter(|other| other.key != tracker.key)
            .chain([tracker])
        {
            let taken = amount.min(row.now).max(0.0);
            self.set_tracker(row, row.now - taken);
            amount -= taken;
        }
    }

    /// What a tracker of text says, cut to 2,000 characters.
    pub fn set_words(&mut self, tracker: &TrackerRow, words: &str) {
        self.forget(&tracker.key);
        let words = String::from_iter(words.trim().chars().take(crate::read::MAX_SENTENCE));
        let kept = (!words.is_empty()).then(|| (tracker.key.clone(), words.trim().into()));
        Arc::make_mut(&mut self.extras).tracked_words.extend(kept);
    }

    /// Pays for one of an action's uses, and sets its inputs. `None` if that is not affordable.
    pub fn after_action(&self, action: &ActionRow, chosen: usize) -> Option<Self> {
        let chosen = action
            .uses
            .get(chosen)
            .filter(|chosen| chosen.is_affordable)?;
        let mut after = self.clone();
        if let Some((tracker, amount)) = &chosen.cost {
            after.set_tracker(tracker, tracker.now - amount);
        }
        if let Some(tracker) = &action.holds {
            after.set_words(tracker, &action.name);
        }
        after.set_inputs(&action.sets);
        Some(after)
    }

    fn keep_distance(&mut self, key: &Text, distance: f64) {
        self.forget(key);
        let kept = (distance != 0.0).then(|| (key.clone(), distance));
        Arc::make_mut(&mut self.extras).trackers.extend(kept);
    }

    /// Sends a tracker back to its start.
    pub fn forget(&mut self, key: &Text) {
        let extras = Arc::make_mut(&mut self.extras);
        extras.trackers.retain(|(each, _)| each != key);
        extras.tracked_words.retain(|(each, _)| each != key);
    }

    fn set_inputs(&mut self, sets: &[(usize, f64)]) {
        for (input, value) in sets {
            self.inputs[*input] = *value;
        }
    }
}
