//! One hero's way through the castle.

use std::sync::Arc;

use panoply_classic::{Hero, Item, Sheet, limits::MAX_LEVEL};
use panoply_input::words::Keyword;
use rand_pcg::Pcg32;

use super::{
    CastlePlace, CastleSetup, Content, Door, Duel, Ending, Foe, MAX_MOVES, Move, MoveError, loot,
};
use crate::{
    Dice,
    battle::{Affinity, Element, HERO, Opening},
    seeded, seeded_for,
};

/// How many abilities a win offers.
const LESSONS: usize = 3;
/// Keeps every product finite, whatever a record's numbers.
const MAX_PRESSURE: f64 = 1e100;

/// What a hero who leaves a room goes without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Loot,
    Healing,
}

#[derive(Clone, Debug)]
pub struct CastleRun {
    pub setup: Arc<CastleSetup>,
    /// The run's own copy, which gains the levels and wears the loot.
    pub hero: Arc<Hero>,
    pub sheet: Sheet,
    pub health: f64,
    pub energy: i32,
    /// At most one ability of each element.
    pub known: Vec<usize>,
    /// The number of the corridor, from 1.
    pub depth: u32,
    pub wins: u32,
    pub place: CastlePlace,
    /// Picks the place's layout. No rule reads it.
    pub look: u32,
    /// It stays when it is won, until [`Move::Learn`], and when it is lost.
    pub duel: Option<Duel>,
    /// The abilities that a won duel offers.
    pub lessons: Vec<usize>,
    /// What this room's chest offers, until one is taken.
    pub chest: Vec<Item>,
    pub ending: Option<Ending>,
    pub moves: Vec<Move>,
    pressure: f64,
    dice: Pcg32,
}

impl CastleRun {
    pub fn new(setup: Arc<CastleSetup>) -> Self {
        let mut dice = seeded(setup.seed);
        let sheet = setup.hero.sheet();
        let talent = setup.content.talent(&setup.hero.class);
        Self {
            hero: setup.hero.clone(),
            health: sheet.health,
            energy: sheet.energy as i32,
            sheet,
            known: talent
                .map_or(&setup.content.starting, |talent| &talent.starting)
                .clone(),
            depth: 1,
            wins: 0,
            place: CastlePlace::Corridor(Door::roll(&setup.content, 1, &mut dice)),
            look: dice.roll(),
            duel: None,
            lessons: Vec::new(),
            chest: Vec::new(),
            ending: None,
            moves: Vec::new(),
            pressure: 1.0,
            dice,
            setup,
        }
    }

    pub fn content(&self) -> &Content {
        &self.setup.content
    }

    pub fn score(&self) -> u32 {
        let is_won = self.ending == Some(Ending::Victory);
        1 + self.wins
            + if is_won {
                self.content().numbers.victory_points
            } else {
                0
            }
    }

    pub fn speed(&self) -> u32 {
        2 * u32::from(self.hero.level()) + self.sheet.total.dexterity.unsigned_abs()
    }

    /// What an ability's damage is a multiple of.
    pub fn ability_power(&self) -> f64 {
        self.ability_power_of(&self.sheet)
    }

    /// The same in other gear.
    pub fn ability_power_of(&self, sheet: &Sheet) -> f64 {
        let numbers = &self.content().numbers;
        let raised = 1.0 + f64::from(sheet.main_total()) / 100.0;
        let power = numbers.power * numbers.level_factor(self.hero.level()) * raised
            + numbers.spell_share * sheet.spell_power
            + numbers.weapon_share * sheet.dps.value();
        power
            * self
                .content()
                .talent(&self.hero.class)
                .map_or(1.0, |talent| talent.power)
    }

    /// The known ability that hits this element hardest, and how it is taken.
    pub fn best_against(&self, element: Element) -> Option<(usize, Affinity)> {
        let content = self.content();
        let affinity = |at| {
            content
                .rules
                .chart
                .affinity(content.ability(at).element, Some(element))
        };
        let damage = |at| content.ability(at).damage * affinity(at).factor();
        let best = self
            .known
            .iter()
            .copied()
            .max_by(|a, b| damage(*a).total_cmp(&damage(*b)))?;
        Some((best, affinity(best)))
    }

    /// The known ability of this element, which learning another replaces.
    pub fn known_of(&self, element: Element) -> Option<usize> {
        self.known
            .iter()
            .copied()
            .find(|at| self.content().ability(*at).element == element)
    }

    /// What [`Move::Leave`] would give up, since there is no way back.
    pub fn forfeit(&self) -> Option<Forfeit> {
        let is_worn = self.health < self.sheet.health || self.energy < self.sheet.energy as i32;
        match self.place {
            CastlePlace::Healing { is_dry: false } if is_worn => Some(Forfeit::Healing),
            _ => (!self.chest.is_empty()).then_some(Forfeit::Loot),
        }
    }

    /// A refused move changes nothing.
    pub fn make(&mut self, made: Move) -> Result<(), MoveError> {
        match (made, &mut self.duel) {
            _ if self.ending.is_some() => return Err(MoveError::NotNow),
            // Nobody slips out from under a blow.
            (_, Some(duel)) if duel.is_monsters_turn() => return Err(MoveError::NotNow),
            (Move::Retire, _) => self.ending = Some(Ending::Retired),
            (Move::Act(action), Some(duel)) => {
                duel.act(action)?;
                self.follow_duel();
            }
            (Move::Learn(lesson), Some(duel)) if duel.is_won() => self.learn(lesson)?,
            (_, Some(_)) => return Err(MoveError::NotNow),
            (_, None) => self.explore(made)?,
        }
        self.moves.push(made);
        if self.moves.len() >= MAX_MOVES {
            self.ending.get_or_insert(Ending::Retired);
        }
        Ok(())
    }

    /// Plays one turn if it is the monster's, and says whether it was.
    pub fn advance(&mut self) -> bool {
        match &mut self.duel {
            Some(duel) if duel.is_monsters_turn() && self.ending.is_none() => {
                duel.play_monster(&self.setup.content, &mut self.dice);
                self.follow_duel();
                true
            }
            _ => false,
        }
    }

    fn explore(&mut self, made: Move) -> Result<(), MoveError> {
        let content = &self.setup.content;
        let next = match (made, &self.place) {
            (Move::Enter(door), CastlePlace::Corridor(doors)) => match doors.get(door) {
                None => return Err(MoveError::NotNow),
                Some(Door::Healing) => CastlePlace::Healing { is_dry: false },
                Some(&Door::Monster { monster, has_chest }) => {
                    let monster = &content.monsters[monster];
                    let level = self.hero.level();
                    let foe = Foe::meet(content, monster, level, self.pressure, &mut self.dice);
                    CastlePlace::Lair {
                        foe: Foe { has_chest, ..foe },
                        is_beaten: false,
                    }
                }
            },
            (Move::Drink, CastlePlace::Healing { is_dry: true }) => return Err(MoveError::Dry),
            (Move::Drink, CastlePlace::Healing { .. }) => {
                self.health = self.sheet.health;
                self.energy = self.sheet.energy as i32;
                self.place = CastlePlace::Healing { is_dry: true };
                return Ok(());
            }
            (
                Move::Fight,
                CastlePlace::Lair {
                    foe,
                    is_beaten: false,
                },
            ) => {
                let opening = Opening {
                    health: self.health,
                    energy: self.energy,
                    hit: self.sheet.dps.value(),
                    ability_power: self.ability_power(),
                    is_first: self.speed() >= foe.speed,
                };
                let hero = (&self.hero, &self.known[..]);
                self.duel = Some(Duel::new(content, hero, foe, opening, &mut self.dice));
                return Ok(());
            }
            (Move::Take(offer), _) => return self.take(offer),
            (
                Move::Leave,
                CastlePlace::Lair {
                    is_beaten: false, ..
                },
            ) => {
                return Err(MoveError::Locked);
            }
            (Move::Leave, CastlePlace::Lair { .. } | CastlePlace::Healing { .. }) => {
                self.go_deeper()
            }
            _ => return Err(MoveError::NotNow),
        };
        self.place = next;
        self.look = self.dice.roll();
        Ok(())
    }

    /// The next corridor, or the guardian that stands in its place.
    fn go_deeper(&mut self) -> CastlePlace {
        let content = &self.setup.content;
        self.depth += 1;
        self.pressure = (self.pressure * content.numbers.depth_growth).min(MAX_PRESSURE);
        self.chest.clear();
        if content.has_fixed_doors {
            self.dice = seeded_for(self.setup.seed, self.depth);
        }
        let guardian = content
            .guardians
            .iter()
            .find(|guardian| guardian.monster.depth == self.depth);
        let Some(guardian) = guardian else {
            return CastlePlace::Corridor(Door::roll(content, self.depth, &mut self.dice));
        };
        let level = self.hero.level();
        let foe = Foe::meet(
            content,
            &guardian.monster,
            level,
            self.pressure,
            &mut self.dice,
        );
        let foe = Foe {
            has_chest: true,
            trial: Some(guardian.trial),
            ..foe
        };
        CastlePlace::Lair {
            foe,
            is_beaten: false,
        }
    }

    fn take(&mut self, offer: usize) -> Result<(), MoveError> {
        let item = self.chest.get(offer).cloned().ok_or(MoveError::NotNow)?;
        self.chest.clear();
        let slot = item.slot();
        self.change_hero(|hero| hero.equipment[slot] = Some(item));
        Ok(())
    }

    /// The present health and energy change by as much as the full ones.
    fn change_hero(&mut self, change: impl FnOnce(&mut Hero)) {
        change(Arc::make_mut(&mut self.hero));
        let before = std::mem::replace(&mut self.sheet, self.hero.sheet());
        self.health = (self.health + self.sheet.health - before.health).min(self.sheet.health);
        self.energy = (self.energy + (self.sheet.energy - before.energy) as i32).max(0);
    }

    fn follow_duel(&mut self) {
        let Some(duel) = &self.duel else { return };
        let hero = duel.battle.fighter(HERO);
        self.health = hero.health;
        self.energy = hero.energy;
        if duel.is_won() {
            self.win();
        } else if duel.battle.outcome().is_some() {
            self.ending = Some(Ending::Defeat);
        }
    }

    fn win(&mut self) {
        self.wins += 1;
        self.change_hero(|hero| hero.level = (hero.level + 1).min(MAX_LEVEL));
        let CastlePlace::Lair { foe, is_beaten } = &mut self.place else {
            return;
        };
        *is_beaten = true;
        if self.setup.content.last_depth() == Some(self.depth) {
            self.ending = Some(Ending::Victory);
            return;
        }
        if foe.has_chest {
            self.chest = loot::fill_chest(&self.setup.loot, &self.hero, &mut self.dice);
        }

        let next_rank = |element: &Element| {
            let known = self.known_of(*element);
            self.content().ladder(*element).find(|at| Some(*at) > known)
        };
        self.lessons = Element::ALL.iter().filter_map(next_rank).collect();
        while self.lessons.len() > LESSONS {
            self.lessons
                .remove(self.dice.below(self.lessons.len() as u32) as usize);
        }
    }

    fn learn(&mut self, lesson: Option<usize>) -> Result<(), MoveError> {
        if let Some(lesson) = lesson {
            if !self.lessons.contains(&lesson) {
                return Err(MoveError::NotNow);
            }
            let replaced = self.known_of(self.content().ability(lesson).element);
            self.known.retain(|at| Some(*at) != replaced);
            self.known.push(lesson);
        }
        self.duel = None;
        self.lessons = Vec::new();
        Ok(())
    }
}
