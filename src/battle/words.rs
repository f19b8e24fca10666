//! A prepared battle as bare numbers, so that a worker needs neither content nor a reader.
//!
//! This is no stored format: both ends are built from the same source.

use std::sync::Arc;

use super::{Ability, Battle, Chart, Element, MAX_ABILITIES, MAX_SIDE, Rules, Stats, set::Set};
use crate::{
    game::seeded,
    hero::{Keyword, Name, Scales},
};

/// What is left to read of a message.
pub struct Words<'a>(pub &'a [u64]);

impl Words<'_> {
    pub fn word(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    pub fn whole(&mut self) -> Option<u32> {
        self.word()?.try_into().ok()
    }

    pub fn count(&mut self, most: usize) -> Option<usize> {
        Some(self.whole()? as usize).filter(|count| *count <= most)
    }

    pub fn keyword<K: Keyword>(&mut self) -> Option<K> {
        self.maybe_keyword()?
    }

    fn maybe_keyword<K: Keyword>(&mut self) -> Option<Option<K>> {
        Some(K::ALL.get(self.whole()? as usize).copied())
    }

    fn decimal(&mut self) -> Option<f64> {
        self.word().map(f64::from_bits)
    }
}

fn place<K: Keyword>(keyword: Option<K>) -> u64 {
    keyword.map_or(K::ALL.len(), K::index) as u64
}

impl Battle {
    /// Writes the battle as it was before its first turn.
    pub fn write(&self, words: &mut Vec<u64>) {
        let rules = self.rules();
        let shares = [rules.rest_share, rules.poison_weakening, rules.enemy_ability_chance];
        words.extend(shares.map(f64::to_bits));
        words.extend([u64::from_le_bytes(rules.chart.0), rules.abilities.len() as u64]);
        for it in &rules.abilities {
            let kinds = [it.element.index(), it.reach.index(), it.power.index()];
            words.extend(kinds.map(|index| index as u64));
            words.extend([place(it.status), it.energy as u64]);
            words.extend([it.damage, it.healing, it.chance].map(f64::to_bits));
        }
        let (heroes, all) = (self.hero_count(), self.fighters().len());
        words.extend([heroes as u64, (all - heroes) as u64]);
        for it in (0..all).map(|fighter| self.stats(fighter)) {
            let amounts = [it.health, it.hit, it.spell_power, it.defence, it.unwarded, it.delay];
            words.extend(amounts.map(f64::to_bits));
            words.extend([it.energy as u64, place(it.element), it.is_dummy.into(), it.abilities.0]);
        }
    }

    /// A battle that plays as the written one does. Its abilities have lost their names.
    pub fn read(words: &mut Words) -> Option<Self> {
        let rules = read_rules(words)?;
        let (heroes, enemies) = (words.count(MAX_SIDE)?, words.count(MAX_SIDE)?);
        let all: Option<Vec<Stats>> = (0..heroes + enemies).map(|_| read_stats(words)).collect();
        Some(Self::new(&all?, heroes, Arc::new(rules), seeded(0)))
    }
}

fn read_rules(words: &mut Words) -> Option<Rules> {
    Some(Rules {
        // They have done their work once the fighters have their numbers.
        scales: Scales::default(),
        rest_share: words.decimal()?,
        poison_weakening: words.decimal()?,
        enemy_ability_chance: words.decimal()?,
        chart: Chart(words.word()?.to_le_bytes()),
        abilities: {
            let count = words.count(MAX_ABILITIES)?;
            (0..count).map(|_| read_ability(words)).collect::<Option<_>>()?
        },
    })
}

fn read_ability(words: &mut Words) -> Option<Ability> {
    Some(Ability {
        id: String::new(),
        name: Name::new("Ability").ok()?,
        element: words.keyword()?,
        reach: words.keyword()?,
        power: words.keyword()?,
        status: words.maybe_keyword()?,
        energy: words.word()? as i32,
        damage: words.decimal()?,
        healing: words.decimal()?,
        chance: words.decimal()?,
    })
}

fn read_stats(words: &mut Words) -> Option<Stats> {
    Some(Stats {
        health: words.decimal()?,
        hit: words.decimal()?,
        spell_power: words.decimal()?,
        defence: words.decimal()?,
        unwarded: words.decimal()?,
        delay: words.decimal()?,
        energy: words.word()? as i32,
        element: words.maybe_keyword::<Element>()?,
        is_dummy: words.word()? != 0,
        abilities: Set(words.word()?),
    })
}
