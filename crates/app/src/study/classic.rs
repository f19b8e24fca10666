//! Classic, with a user's own classes and items, as a ruleset that the search can take.

use std::{rc::Rc, sync::Arc};

use panoply_classic::{BySlot, Hero, HeroClass, Item, content, planner::Constraints, ruleset};
use panoply_input::{
    Json, ReadError,
    words::{Keyword, Name},
};
use panoply_rules::{Gear, Loadout};
use rustc_hash::FxHashSet;

use super::Study;
use crate::{
    built_in,
    character::View,
    format::{Edition, OwnGear, Record, RulesetBuild, search::Search},
    session::{AvailableContent, OfferedItems},
};

/// Its lists are in the order of its ruleset's.
pub struct ClassicGame {
    stock: Rc<OfferedItems>,
    classes: Vec<Arc<HeroClass>>,
    items: Vec<Item>,
    content: Rc<AvailableContent>,
}

/// What Classic's best gear has been told to keep and to leave out, as a search names it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedLimits {
    locked: Vec<String>,
    excluded: Vec<String>,
}

impl SharedLimits {
    pub fn is_empty(&self) -> bool {
        self.locked.is_empty() && self.excluded.is_empty()
    }

    /// The search with these, beside its own.
    pub fn added_to(&self, search: &Search) -> Search {
        let both = |own: &[String], shared: &[String]| {
            own.iter()
                .filter(|id| !shared.contains(id))
                .chain(shared)
                .cloned()
                .collect()
        };
        Search {
            locked: both(&search.locked, &self.locked),
            excluded: both(&search.excluded, &self.excluded),
            ..search.clone()
        }
    }
}

impl ClassicGame {
    /// `brought` is what only the hero holds.
    pub fn new(content: Rc<AvailableContent>, brought: &[Record]) -> Result<Self, ReadError> {
        let mut classes = content.classes.clone();
        let mut items = content.items.clone();
        for record in brought {
            match record {
                Record::Class(class) => classes.push(class.clone()),
                Record::Item(item) => items.push(item.clone()),
                _ => {}
            }
        }
        let ruleset = built_in::classic_with(
            by_name(
                classes
                    .iter()
                    .map(|class| (class.name(), ruleset::written_class(class))),
            ),
            by_name(
                items
                    .iter()
                    .map(|item| (item.name(), ruleset::written_item(item))),
            ),
        )?;
        Ok(Self {
            stock: Rc::new(OfferedItems::new(Arc::new(ruleset), Vec::new(), 0)),
            classes,
            items,
            content,
        })
    }

    /// The workshop's items count as owned.
    pub fn study(self: &Rc<Self>, hero: &Hero) -> Study {
        let ruleset = &self.stock.ruleset;
        let source = |item: &Item| {
            Some(&ruleset.items[self.items.iter().position(|listed| listed == item)?])
        };
        let plan = ruleset.plan_of(&Loadout {
            class: self
                .classes
                .iter()
                .position(|listed| *listed == hero.class)
                .map(|at| ruleset.classes[at].clone()),
            level: hero.level(),
            inputs: Vec::new(),
            picks: Vec::new(),
            worn: hero
                .equipment
                .iter()
                .map(|(_, item)| item.as_ref().and_then(source).map(Gear::from))
                .collect(),
        });
        let is_own = |(item, _): &(&Item, _)| !content::catalogue().contains(item);
        let owned = self
            .items
            .iter()
            .zip(&ruleset.items)
            .filter(is_own)
            .map(|(_, item)| Arc::new(OwnGear::of(ruleset.id.clone(), &Gear::from(item), 1)))
            .collect();
        let build = RulesetBuild::new(hero.name.clone(), Edition::of(ruleset), plan);
        Study {
            classic: Some(self.clone()),
            ..Study::new(Arc::new(build), self.stock.clone(), owned)
        }
    }

    /// As for the best gear, a locked item stays though it is excluded, and a worn one though it is
    /// built in.
    pub fn shared_limits(
        &self,
        hero: &Hero,
        constraints: &Constraints,
        is_own_only: bool,
    ) -> SharedLimits {
        let ruleset = &self.stock.ruleset;
        let is_left_out = |item: &Item| {
            let is_worn = hero.item(item.slot()) == Some(item);
            match constraints.excluded.contains(item) {
                true => !(is_worn && constraints.locked[item.slot()]),
                false => is_own_only && !is_worn && content::catalogue().contains(item),
            }
        };
        let locked = constraints
            .locked
            .iter()
            .filter(|(_, is_locked)| **is_locked);
        let excluded = self
            .items
            .iter()
            .zip(&ruleset.items)
            .filter(|(item, _)| is_left_out(item));
        SharedLimits {
            locked: locked
                .map(|(slot, _)| ruleset.slots[slot.index()].id.to_string())
                .collect(),
            excluded: excluded.map(|(_, source)| source.id.to_string()).collect(),
        }
    }

    pub(super) fn hero(&self, name: Name, loadout: &Loadout) -> Hero {
        let names = &self.stock.ruleset.names;
        let class = loadout
            .class
            .as_ref()
            .and_then(|class| names.classes.get(&class.id))
            .unwrap_or(0);
        let item = |gear: &Gear| Some(self.items[names.items.get(&gear.item.id)?].clone());
        let equipment = BySlot::from_fn(|slot| loadout.worn[slot.index()].as_ref().and_then(item));
        Hero {
            name,
            class: self.classes[class].clone(),
            level: loadout.level,
            equipment,
        }
    }

    pub(super) fn view(&self, name: Name, loadout: &Loadout) -> View {
        View::of_hero(Arc::new(self.hero(name, loadout)), self.content.clone())
    }
}

/// Gives each entry its name as its id, and a namesake its position too.
fn by_name<'a>(entries: impl Iterator<Item = (&'a str, Json)>) -> Vec<Json> {
    let mut taken = FxHashSet::default();
    let identified = entries.enumerate().map(|(at, (name, mut entry))| {
        let id = if taken.insert(name) {
            name.to_owned()
        } else {
            format!("{name} #{at}")
        };
        if let Json::Object(members) = &mut entry {
            members.retain(|(key, _)| key != "id");
            members.push(("id".to_owned(), Json::Text(id)));
        }
        entry
    });
    identified.collect()
}
