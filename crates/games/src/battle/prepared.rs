//! A prepared battle as it is sent to a worker, which has neither content nor a reader.
//!
//! This is no stored format: both ends are built from the same source.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Battle, MAX_SIDE, Rules, Stats};
use crate::seeded;

#[derive(Serialize, Deserialize)]
struct Prepared<'a> {
    rules: Cow<'a, Rules>,
    heroes: Vec<Stats>,
    enemies: Vec<Stats>,
}

/// Writes the battle as it was before its first turn, without its dice.
impl Serialize for Battle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut heroes: Vec<Stats> = (0..self.fighters().len())
            .map(|at| *self.stats(at))
            .collect();
        let enemies = heroes.split_off(self.hero_count());
        Prepared {
            rules: Cow::Borrowed(self.rules()),
            heroes,
            enemies,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Battle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Prepared {
            rules,
            heroes,
            enemies,
        } = Prepared::deserialize(deserializer)?;
        if ![&heroes, &enemies]
            .iter()
            .all(|side| (1..=MAX_SIDE).contains(&side.len()))
        {
            return Err(D::Error::custom("a side has too many fighters, or none"));
        }
        let hero_count = heroes.len();
        let all = [heroes, enemies].concat();
        Ok(Self::new(
            &all,
            hero_count,
            Arc::new(rules.into_owned()),
            seeded(0),
        ))
    }
}
