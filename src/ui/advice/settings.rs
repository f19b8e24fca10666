//! What the user has asked of the planner.

use std::{borrow::Cow, ops::RangeInclusive, rc::Rc};

use panoply_app::{
    format::search::Search,
    session::{AvailableContent, CurrentBuild, ItemReference},
    storage::Key,
    study::BalanceSetup,
};
use panoply_classic::{
    BySlot, Item, LevelError, Slot,
    files::build::read_level,
    planner::{Constraints, Goal},
};
use panoply_input::words::Name;
use serde::{Deserialize, Serialize};
use yew::Reducible;

use crate::state::Kept;

#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
pub enum PlannerQuestion {
    #[default]
    #[strum(serialize = "Best outfits")]
    Outfits,
    #[strum(serialize = "Trade-off")]
    TradeOff,
    #[strum(serialize = "Point worth")]
    Worth,
    #[strum(serialize = "Levelling route")]
    Route,
    #[strum(serialize = "Balance table")]
    Balance,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PlannerSettings {
    pub goal: Goal,
    /// Whether the built-in items are left out.
    pub is_own_only: bool,
    pub excluded: Vec<ItemReference>,
    /// Each with the build that it was set on.
    locks: Vec<(Key, Slot)>,
    /// The route's first and last level, as typed, and the last range that was valid.
    pub typed_levels: [String; 2],
    #[serde(skip)]
    pub levels: RangeInclusive<u16>,
    /// Classes, by name.
    pub overlays: Vec<Name>,
    /// The builds in the comparison. Until the user chooses, the open one.
    pub compared: Option<Vec<Key>>,
    pub question: PlannerQuestion,
    pub balance: BalanceSetup,
    /// Those for Classic heroes, and whether they are shown.
    pub searches: Vec<Search>,
    pub shows_searches: bool,
}

impl Default for PlannerSettings {
    fn default() -> Self {
        Self {
            goal: Goal::default(),
            is_own_only: false,
            excluded: Vec::new(),
            locks: Vec::new(),
            typed_levels: ["1", "60"].map(str::to_owned),
            levels: 1..=60,
            overlays: Vec::new(),
            compared: None,
            question: PlannerQuestion::default(),
            balance: BalanceSetup::default(),
            searches: Vec::new(),
            shows_searches: false,
        }
    }
}

pub enum PlannerAction {
    SetGoal(Goal),
    ToggleOwnOnly,
    ToggleLock(Key, Slot),
    ToggleExclusion(ItemReference),
    /// `end` is 0 for the first level and 1 for the last.
    TypeLevel {
        end: usize,
        text: String,
    },
    ToggleOverlay(Name),
    Compare(Vec<Key>),
    Ask(PlannerQuestion),
    SetBalance(BalanceSetup),
    SaveSearches(Vec<Search>),
    ToggleSearches,
}

impl PlannerSettings {
    /// For the open build.
    pub fn constraints(&self, current: &CurrentBuild, content: &AvailableContent) -> Constraints {
        let hero = current.hero();
        let excluded = self
            .excluded
            .iter()
            .flat_map(|reference| reference.items(content, &hero));
        Constraints {
            goal: self.goal,
            locked: BySlot::from_fn(|slot| self.locks.contains(&(current.key.clone(), slot))),
            excluded: excluded.collect(),
        }
    }

    /// The typed range, or the end that is wrong and why.
    pub fn read_levels(&self) -> Result<RangeInclusive<u16>, (usize, String)> {
        let level = |end: usize| {
            read_level(&self.typed_levels[end].as_str().into())
                .map_err(|_| (end, LevelError::default().to_string()))
        };
        match (level(0)?, level(1)?) {
            (first, last) if first < last => Ok(first..=last),
            _ => Err((1, "The last level must be above the first.".to_owned())),
        }
    }

    fn with_typed_levels(self) -> Self {
        Self {
            levels: self.read_levels().unwrap_or(self.levels.clone()),
            ..self
        }
    }
}

/// The items that the planner draws on.
pub fn items(content: &AvailableContent, is_own_only: bool) -> Cow<'_, [Item]> {
    match is_own_only {
        true => content
            .own_items
            .iter()
            .map(|(_, item)| item.clone())
            .collect(),
        false => Cow::Borrowed(&content.items),
    }
}

impl Reducible for PlannerSettings {
    type Action = PlannerAction;

    fn reduce(self: Rc<Self>, action: PlannerAction) -> Rc<Self> {
        let mut settings = Rc::unwrap_or_clone(self);
        match action {
            PlannerAction::SetGoal(goal) => settings.goal = goal,
            PlannerAction::ToggleOwnOnly => settings.is_own_only ^= true,
            PlannerAction::ToggleLock(build, slot) => toggle(&mut settings.locks, (build, slot)),
            PlannerAction::ToggleExclusion(item) => toggle(&mut settings.excluded, item),
            PlannerAction::TypeLevel { end, text } => settings.typed_levels[end] = text,
            PlannerAction::ToggleOverlay(class) => toggle(&mut settings.overlays, class),
            PlannerAction::Compare(builds) => settings.compared = Some(builds),
            PlannerAction::Ask(question) => settings.question = question,
            PlannerAction::SetBalance(setup) => settings.balance = setup,
            PlannerAction::SaveSearches(searches) => settings.searches = searches,
            PlannerAction::ToggleSearches => settings.shows_searches ^= true,
        }
        Rc::new(settings.with_typed_levels())
    }
}

impl Kept for PlannerSettings {
    const PAGE: &str = "planner";

    fn resume(self) -> Self {
        self.with_typed_levels()
    }
}

pub fn toggle<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    match list.iter().position(|each| *each == entry) {
        Some(at) => drop(list.remove(at)),
        None => list.push(entry),
    }
}
