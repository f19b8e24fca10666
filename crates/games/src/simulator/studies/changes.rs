//! The changes that could be made to a party.

use std::sync::Arc;

use panoply_classic::{
    Hero, Item, Sheet, Slot,
    planner::{Constraints, Goal, best_outfit, copies, outfit_party, wearers},
};
use panoply_input::words::Keyword;

use crate::battle::{Fight, built_in};

/// What an item can be good for.
const MEASURES: [fn(&Sheet) -> f64; 5] = [
    |sheet| sheet.dps.value(),
    |sheet| sheet.hit,
    |sheet| sheet.spell_power,
    |sheet| sheet.defence,
    |sheet| sheet.ward,
];
/// Where a slot has more choices than these leaders can fill, only the leaders are tried.
const LEADERS_A_MEASURE: usize = 8;

/// Heroes are known by their places in the party.
#[derive(Clone, Debug, PartialEq)]
pub enum PartyChange {
    LevelUp {
        hero: usize,
    },
    Equip {
        hero: usize,
        item: Item,
        giver: Option<usize>,
    },
    OutfitsForDps,
    OutfitsForSpells,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub change: PartyChange,
    /// With the change made.
    pub party: Vec<Arc<Hero>>,
}

impl Candidate {
    /// Of the changes to one thing, only the best is worth listing.
    pub(super) fn subject(&self) -> Option<(usize, Option<Slot>)> {
        match &self.change {
            PartyChange::LevelUp { hero } => Some((*hero, None)),
            PartyChange::Equip { hero, item, .. } => Some((*hero, Some(item.slot()))),
            PartyChange::OutfitsForDps | PartyChange::OutfitsForSpells => None,
        }
    }

    /// "Linnet gains a level", with the names that the heroes have in `fight`.
    pub fn describe(&self, fight: &Fight) -> String {
        match &self.change {
            PartyChange::LevelUp { hero } => format!("{} gains a level", fight.name(*hero)),
            PartyChange::Equip { hero, item, giver } => {
                let trade = giver.map(|giver| format!(", in a trade with {}", fight.name(giver)));
                format!(
                    "{} equips {}{}",
                    fight.name(*hero),
                    item.name(),
                    trade.unwrap_or_default()
                )
            }
            PartyChange::OutfitsForDps => "Everyone dresses for DPS".to_owned(),
            PartyChange::OutfitsForSpells => {
                "Casters dress for spell power, others for DPS".to_owned()
            }
        }
    }
}

pub fn level_ups(party: &[Arc<Hero>]) -> Vec<Candidate> {
    let level_up = |hero: usize| {
        let mut party = party.to_vec();
        Arc::make_mut(&mut party[hero]).level_up().ok()?;
        Some(Candidate {
            change: PartyChange::LevelUp { hero },
            party,
        })
    };
    (0..party.len()).filter_map(level_up).collect()
}

/// Each hero with another legal item. One whose `copies` are all worn is traded: its wearer gets
/// the replaced piece, or nothing if it cannot use it.
pub fn new_items(
    party: &[Arc<Hero>],
    items: &[Item],
    copies: impl Fn(&Item) -> usize,
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (hero, wearer) in party.iter().enumerate() {
        for item in Slot::ALL
            .iter()
            .flat_map(|slot| shortlist(wearer, *slot, items))
        {
            let mut party = party.to_vec();
            let slot = item.slot();
            let is_taken = wearers(&party, item) >= copies(item);
            let giver = party.iter().position(|hero| is_taken && hero.wears(item));
            if let Some(other) = giver.map(|at| &mut party[at]) {
                let replaced = wearer
                    .item(slot)
                    .filter(|worn| other.can_use(worn))
                    .cloned();
                Arc::make_mut(other).equipment[slot] = replaced;
            }
            Arc::make_mut(&mut party[hero]).equipment[slot] = Some(item.clone());
            let change = PartyChange::Equip {
                hero,
                item: item.clone(),
                giver,
            };
            candidates.push(Candidate { change, party });
        }
    }
    candidates
}

/// The whole party dressed anew from `stash`.
pub fn whole_outfits(party: &[Arc<Hero>], stash: &[Item]) -> Vec<Candidate> {
    let mut all = vec![Candidate {
        change: PartyChange::OutfitsForDps,
        party: outfit_party(party, stash),
    }];
    if party.iter().any(|hero| built_in::casts(hero.class())) {
        all.push(Candidate {
            change: PartyChange::OutfitsForSpells,
            party: for_spells(party, stash),
        });
    }
    all.retain(|candidate| candidate.party != party);
    all
}

/// Each hero in turn takes the best that is left.
fn for_spells(party: &[Arc<Hero>], stash: &[Item]) -> Vec<Arc<Hero>> {
    let mut dressed = Vec::new();
    for hero in party {
        let is_left = |item: &&Item| wearers(&dressed, item) < copies(party, item);
        let left: Vec<Item> = stash.iter().filter(is_left).cloned().collect();
        let goal = if built_in::casts(hero.class()) {
            Goal::SpellPower
        } else {
            Goal::Dps
        };
        let bare = Hero::bare(hero.name.clone(), hero.class.clone(), hero.level());
        let advice = best_outfit(
            &bare,
            &left,
            &Constraints {
                goal,
                ..Constraints::default()
            },
        );
        dressed.push(Arc::new(advice.hero));
    }
    dressed
}

fn shortlist<'a>(hero: &Hero, slot: Slot, items: &'a [Item]) -> Vec<&'a Item> {
    let is_choice = |item: &&Item| item.slot() == slot && hero.can_use(item) && !hero.wears(item);
    let choices: Vec<&Item> = items.iter().filter(is_choice).collect();
    if choices.len() <= LEADERS_A_MEASURE * MEASURES.len() {
        return choices;
    }
    let sheets: Vec<Sheet> = choices
        .iter()
        .map(|choice| hero.sheet_with(slot, Some(choice)))
        .collect();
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
