//! The built-in numbers of the maze.

use panoply_input::{Json, shipped::shipped};

use crate::maze::{self, MazeRules};

pub fn maze_rules() -> MazeRules {
    let json = Json::parse_strict(include_str!("../../../../static/content/maze.json"));
    shipped(
        "maze.json",
        json.and_then(|json| Ok(maze::rules_file::read_rules(&json)?)),
    )
}
