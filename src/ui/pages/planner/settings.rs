//! What the user has asked of the planner.

use std::{ops::RangeInclusive, rc::Rc, sync::Arc};

use yew::Reducible;

use crate::{
    format::build::read_level,
    hero::{BySlot, HeroClass, Item, LevelError, Slot},
    planner::{Constraints, Goal},
    storage::Key,
};

#[derive(Clone, PartialEq)]
pub struct PlannerSettings {
    pub goal: Goal,
    pub excluded: Vec<Item>,
    /// Locks hold only for the build that they were set on.
    locks: Option<(Key, BySlot<bool>)>,
    /// The route's first and last level, as typed, and the last range that was valid.
    pub typed_levels: [String; 2],
    pub levels: RangeInclusive<u16>,
    pub overlays: Vec<Arc<HeroClass>>,
    /// The builds in the comparison. Until the user chooses, the open one.
    pub compared: Option<Vec<Key>>,
}

impl Default for PlannerSettings {
    fn default() -> Self {
        Self {
            goal: Goal::default(),
            excluded: Vec::new(),
            locks: None,
            typed_levels: ["1", "60"].map(str::to_owned),
            levels: 1..=60,
            overlays: Vec::new(),
            compared: None,
        }
    }
}

pub enum PlannerAction {
    SetGoal(Goal),
    ToggleLock(Key, Slot),
    Exclude(Item),
    Allow(Item),
    /// `end` is 0 for the first level and 1 for the last.
    TypeLevel {
        end: usize,
        text: String,
    },
    ToggleOverlay(Arc<HeroClass>),
    Compare(Vec<Key>),
}

impl PlannerSettings {
    pub fn constraints(&self, build: &Key) -> Constraints {
        Constraints { goal: self.goal, locked: self.locked(build), excluded: self.excluded.clone() }
    }

    fn locked(&self, build: &Key) -> BySlot<bool> {
        self.locks.as_ref().filter(|(key, _)| key == build).map(|it| it.1).unwrap_or_default()
    }

    /// The typed range, or the end that is wrong and why.
    pub fn read_levels(&self) -> Result<RangeInclusive<u16>, (usize, String)> {
        let level = |end: usize| {
            read_level(&self.typed_levels[end].as_str().into())
                .map_err(|_| (end, LevelError.to_string()))
        };
        match (level(0)?, level(1)?) {
            (first, last) if first < last => Ok(first..=last),
            _ => Err((1, "The last level must be above the first.".to_owned())),
        }
    }
}

impl Reducible for PlannerSettings {
    type Action = PlannerAction;

    fn reduce(self: Rc<Self>, action: PlannerAction) -> Rc<Self> {
        let mut settings = Rc::unwrap_or_clone(self);
        match action {
            PlannerAction::SetGoal(goal) => settings.goal = goal,
            PlannerAction::ToggleLock(build, slot) => {
                let mut locked = settings.locked(&build);
                locked[slot] ^= true;
                settings.locks = Some((build, locked));
            }
            PlannerAction::Exclude(item) => settings.excluded.push(item),
            PlannerAction::Allow(item) => settings.excluded.retain(|each| *each != item),
            PlannerAction::TypeLevel { end, text } => {
                settings.typed_levels[end] = text;
                settings.levels = settings.read_levels().unwrap_or(settings.levels.clone());
            }
            PlannerAction::ToggleOverlay(class) if settings.overlays.contains(&class) => {
                settings.overlays.retain(|each| *each != class);
            }
            PlannerAction::ToggleOverlay(class) => settings.overlays.push(class),
            PlannerAction::Compare(builds) => settings.compared = Some(builds),
        }
        Rc::new(settings)
    }
}
