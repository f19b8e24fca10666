mod balance;
mod players;

use std::sync::{Arc, LazyLock};

pub use players::{Player, play};

use super::*;
use crate::{
    content,
    format::castle::read_content,
    hero::{Hero, Name},
    reader::{Json, ReadError},
};

const FILE: &str = include_str!("../../../static/castle/content.json");

fn read(text: &str) -> Result<Arc<Content>, ReadError> {
    Ok(read_content(&Json::parse_strict(text)?, content::rules())?)
}

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| {
    read(FILE).unwrap_or_else(|error| panic!("static/castle/content.json: {error}"))
});

/// In the catalogue's best gear for the level.
pub fn starter(class: &str, level: u16) -> Hero {
    let class = Arc::new(content::class(class).unwrap().clone());
    content::outfitted(Name::new("Brenna").unwrap(), class, level)
}

pub fn start(hero: &Hero, seed: u32) -> Run {
    Run::new(Arc::new(Setup::new(hero, SHIPPED.clone(), seed)))
}
