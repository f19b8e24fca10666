//! `generateMaze`.

use panoply_classic::limits;
use panoply_games::{maze, replay::read_seed};
use panoply_input::{Fields, Json, Read, value};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, argument, to_js};

/// The maze that a run with this seed meets at this level, as rows of `#` wall, `.` floor,
/// `S` start, `T` trophy, `c` coin and `P` portal.
#[wasm_bindgen(js_name = generateMaze, unchecked_return_type = "string[]")]
pub fn generate_maze(
    #[wasm_bindgen(unchecked_param_type = "{ seed: number; level: number }")] maze: &JsValue,
) -> Result<JsValue, Thrown> {
    let (seed, level) = argument("maze", maze, read_maze)?;
    to_js(&maze::generate(&maze::maze_rules(), seed, level).rows())
}

fn read_maze(json: &Json) -> Read<(u32, u32)> {
    let mut fields = Fields::new(json, &["seed", "level"])?;
    let seed = fields.required("seed", read_seed);
    let level = fields.required("level", |json| value::whole(json, limits::LEVEL));
    fields.finish(seed.zip(level.map(i32::unsigned_abs)))
}
