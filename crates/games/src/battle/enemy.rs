//! Enemies, and the encounters that they make up.

use panoply_input::words::Name;

use super::Element;

#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub name: Name,
    /// One of [`Self::ART`].
    pub art: &'static str,
    pub element: Element,
    pub health: f64,
    pub energy: i32,
    /// Of a plain attack, before the target's defence.
    pub damage: f64,
    pub spell_power: f64,
    /// Ten times the seconds between its turns.
    pub weight: f64,
    pub defence: f64,
    /// A percentage.
    pub ward: f64,
    /// Ids from the rules' abilities.
    pub abilities: Vec<String>,
    /// A training dummy never acts, cannot die, and takes every element alike.
    pub is_dummy: bool,
}

impl Enemy {
    /// The pictures that the art has. The first is the default.
    pub const ART: &[&str] = &[
        "unknown",
        "cinder-imp",
        "magma-hound",
        "ash-dragon",
        "bog-lurker",
        "tide-serpent",
        "drowned-king",
        "dust-harpy",
        "gale-djinn",
        "tunnel-boar",
        "moss-golem",
        "spark-wisp",
        "storm-roc",
        "frost-wolf",
        "rime-giant",
        "grave-shade",
        "hollow-knight",
        "pale-lich",
        "sporeling",
        "venom-spider",
        "plague-hydra",
        "training-dummy",
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    pub name: Name,
    /// The level of the party that it is meant for. No rule reads it.
    pub level: u16,
    /// Marks it as meant to be hard. No rule reads it.
    pub is_boss: bool,
    /// One to four.
    pub enemies: Vec<Enemy>,
}

impl Encounter {
    /// A victory leaves no enemy alive, and a training dummy cannot die.
    pub fn can_be_won(&self) -> bool {
        !self.enemies.iter().any(|enemy| enemy.is_dummy)
    }
}
