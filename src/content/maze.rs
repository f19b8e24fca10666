//! The built-in numbers of the maze.

use super::shipped;
use crate::{
    maze::Rules,
    reader::{self, Json},
};

pub fn maze_rules() -> Rules {
    let json = Json::parse_strict(include_str!("../../static/content/maze.json"));
    shipped("maze.json", json.and_then(|json| Ok(reader::maze::read_rules(&json)?)))
}
