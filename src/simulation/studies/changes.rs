//! The single changes that could be made to a party.

use std::sync::Arc;

use crate::hero::{Hero, Item, Keyword, Sheet, Slot};

/// What an item can be good for.
const MEASURES: [fn(&Sheet) -> f64; 5] =
    [|it| it.dps.value(), Sheet::hit, |it| it.spell_power, |it| it.defence, |it| it.ward];
/// Where a slot has more choices than these leaders can fill, only the leaders are tried.
const LEADERS_A_MEASURE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    LevelUp,
    Equip(Item),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The hero's place in the party.
    pub hero: usize,
    pub change: Change,
    /// With the change made.
    pub party: Vec<Arc<Hero>>,
}

impl Candidate {
    /// Of the changes to one thing, only the best is worth listing.
    pub(super) fn subject(&self) -> (usize, Option<Slot>) {
        match &self.change {
            Change::LevelUp => (self.hero, None),
            Change::Equip(item) => (self.hero, Some(item.slot())),
        }
    }

    /// "Linnet gains a level".
    pub fn describe(&self) -> String {
        let name = self.party[self.hero].name();
        match &self.change {
            Change::LevelUp => format!("{name} gains a level"),
            Change::Equip(item) => format!("{name} equips {}", item.name()),
        }
    }
}

pub fn level_ups(party: &[Arc<Hero>]) -> Vec<Candidate> {
    let level_up = |hero: usize| {
        let mut party = party.to_vec();
        Arc::make_mut(&mut party[hero]).level_up().ok()?;
        Some(Candidate { hero, change: Change::LevelUp, party })
    };
    (0..party.len()).filter_map(level_up).collect()
}

/// Each hero with another legal item. If items are `scarce`, one that another hero wears is
/// traded: that hero gets the replaced piece, or nothing if it cannot use it.
pub fn new_items(party: &[Arc<Hero>], items: &[Item], scarce: bool) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (hero, wearer) in party.iter().enumerate() {
        for item in Slot::ALL.iter().flat_map(|slot| shortlist(wearer, *slot, items)) {
            let (mut party, slot) = (party.to_vec(), item.slot());
            if let Some(other) = party.iter_mut().find(|it| scarce && it.wears(item)) {
                let replaced = wearer.item(slot).filter(|it| other.can_use(it)).cloned();
                Arc::make_mut(other).equipment[slot] = replaced;
            }
            Arc::make_mut(&mut party[hero]).equipment[slot] = Some(item.clone());
            candidates.push(Candidate { hero, change: Change::Equip(item.clone()), party });
        }
    }
    candidates
}

fn shortlist<'a>(hero: &Hero, slot: Slot, items: &'a [Item]) -> Vec<&'a Item> {
    let is_choice = |item: &&Item| item.slot() == slot && hero.can_use(item) && !hero.wears(item);
    let choices: Vec<&Item> = items.iter().filter(is_choice).collect();
    if choices.len() <= LEADERS_A_MEASURE * MEASURES.len() {
        return choices;
    }
    let sheets: Vec<Sheet> = choices.iter().map(|it| hero.sheet_with(slot, Some(it))).collect();
    let mut leaders = Vec::new();
    for measure in MEASURES {
        let mut places: Vec<usize> = (0..sheets.len()).collect();
        places.sort_by_cached_key(|place| (measure(&sheets[*place]) * -1e3) as i64);
        for place in places.into_iter().take(LEADERS_A_MEASURE) {
            if !leaders.contains(&choices[place]) {
                leaders.push(choices[place]);
            }
        }
    }
    leaders
}
