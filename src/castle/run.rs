//! One hero's way through the castle.

use std::sync::Arc;

use rand_pcg::Pcg32;

use super::{Content, Door, Duel, Ending, Foe, MAX_MOVES, Move, MoveError, Place, Setup};
use crate::{
    battle::{Affinity, Element, HERO, Opening},
    game::{Dice, seeded},
    hero::{Hero, Keyword, Sheet, limits::MAX_LEVEL},
};

/// How many abilities a win offers.
const LESSONS: usize = 3;
/// Keeps every product finite, whatever a record's numbers.
const MAX_PRESSURE: f64 = 1e100;

#[derive(Clone, Debug)]
pub struct Run {
    pub setup: Arc<Setup>,
    /// The run's own copy, which gains the levels.
    pub hero: Arc<Hero>,
    pub sheet: Sheet,
    pub health: f64,
    pub energy: i32,
    /// At most one ability of each element.
    pub known: Vec<usize>,
    /// The number of the corridor, from 1.
    pub depth: u32,
    pub wins: u32,
    pub place: Place,
    /// Picks the place's layout. No rule reads it.
    pub look: u32,
    /// It stays when it is won, until [`Move::Learn`], and when it is lost.
    pub duel: Option<Duel>,
    /// The abilities that a won duel offers.
    pub lessons: Vec<usize>,
    pub ending: Option<Ending>,
    pub moves: Vec<Move>,
    pressure: f64,
    dice: Pcg32,
}

impl Run {
    pub fn new(setup: Arc<Setup>) -> Self {
        let (mut dice, sheet) = (seeded(setup.seed), setup.hero.sheet());
        Self {
            hero: setup.hero.clone(),
            health: sheet.health,
            energy: sheet.energy as i32,
            sheet,
            known: setup.content.starting.clone(),
            depth: 1,
            wins: 0,
            place: Place::Corridor(Door::roll(&setup.content, 1, &mut dice)),
            look: dice.roll(),
            duel: None,
            lessons: Vec::new(),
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
        1 + self.wins
    }

    pub fn speed(&self) -> u32 {
        2 * u32::from(self.hero.level()) + self.sheet.total.dexterity.unsigned_abs()
    }

    /// What an ability's damage is a multiple of.
    pub fn ability_power(&self) -> f64 {
        let numbers = &self.content().numbers;
        let raised = 1.0 + f64::from(self.sheet.main_total()) / 100.0;
        numbers.power * numbers.level_factor(self.hero.level()) * raised
            + numbers.spell_share * self.sheet.spell_power
    }

    /// The known ability that hits this element hardest, and how it is taken.
    pub fn best_against(&self, element: Element) -> Option<(usize, Affinity)> {
        let content = self.content();
        let affinity =
            |at| content.rules.chart.affinity(content.ability(at).element, Some(element));
        let damage = |at| content.ability(at).damage * affinity(at).factor();
        let best = self.known.iter().copied().max_by(|a, b| damage(*a).total_cmp(&damage(*b)))?;
        Some((best, affinity(best)))
    }

    /// The known ability of this element, which learning another replaces.
    pub fn known_of(&self, element: Element) -> Option<usize> {
        self.known.iter().copied().find(|at| self.content().ability(*at).element == element)
    }

    /// A refused move changes nothing.
    pub fn make(&mut self, it: Move) -> Result<(), MoveError> {
        match (it, &mut self.duel) {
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
            (_, None) => self.explore(it)?,
        }
        self.moves.push(it);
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

    fn explore(&mut self, it: Move) -> Result<(), MoveError> {
        let content = &self.setup.content;
        let next = match (it, &self.place) {
            (Move::Enter(door), Place::Corridor(doors)) => match doors.get(door) {
                None => return Err(MoveError::NotNow),
                Some(Door::Healing) => Place::Healing { is_dry: false },
                Some(Door::Monster(at)) => {
                    let (monster, level) = (&content.monsters[*at], self.hero.level());
                    let foe = Foe::meet(content, monster, level, self.pressure, &mut self.dice);
                    Place::Lair { foe, is_beaten: false }
                }
            },
            (Move::Drink, Place::Healing { is_dry: true }) => return Err(MoveError::Dry),
            (Move::Drink, Place::Healing { .. }) => {
                (self.health, self.energy) = (self.sheet.health, self.sheet.energy as i32);
                self.place = Place::Healing { is_dry: true };
                return Ok(());
            }
            (Move::Fight, Place::Lair { foe, is_beaten: false }) => {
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
            (Move::Leave, Place::Lair { is_beaten: false, .. }) => return Err(MoveError::Locked),
            (Move::Leave, Place::Lair { .. } | Place::Healing { .. }) => {
                self.depth += 1;
                self.pressure = (self.pressure * content.numbers.depth_growth).min(MAX_PRESSURE);
                Place::Corridor(Door::roll(content, self.depth, &mut self.dice))
            }
            _ => return Err(MoveError::NotNow),
        };
        (self.place, self.look) = (next, self.dice.roll());
        Ok(())
    }

    fn follow_duel(&mut self) {
        let Some(duel) = &self.duel else { return };
        let hero = duel.battle.fighter(HERO);
        (self.health, self.energy) = (hero.health, hero.energy);
        if duel.is_won() {
            self.win();
        } else if duel.battle.outcome().is_some() {
            self.ending = Some(Ending::Defeat);
        }
    }

    /// A level adds as much to the present health and energy as to the full ones.
    fn win(&mut self) {
        self.wins += 1;
        if let Place::Lair { is_beaten, .. } = &mut self.place {
            *is_beaten = true;
        }
        Arc::make_mut(&mut self.hero).level = (self.hero.level() + 1).min(MAX_LEVEL);
        let before = std::mem::replace(&mut self.sheet, self.hero.sheet());
        self.health = (self.health + self.sheet.health - before.health).min(self.sheet.health);
        self.energy = (self.energy + (self.sheet.energy - before.energy) as i32).max(0);

        let next_rank = |element: &Element| {
            let known = self.known_of(*element);
            self.content().ladder(*element).find(|at| Some(*at) > known)
        };
        self.lessons = Element::ALL.iter().filter_map(next_rank).collect();
        while self.lessons.len() > LESSONS {
            self.lessons.remove(self.dice.below(self.lessons.len() as u32) as usize);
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
        (self.duel, self.lessons) = (None, Vec::new());
        Ok(())
    }
}
