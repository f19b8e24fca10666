//! One frame as a row of numbers, which `static/js/maze/scene.js` reads.

use super::game::Game;
use crate::{
    hero::Keyword,
    maze::{Event, Mark, Pace, Run, Spot, TILE},
};

/// What lies between the ticks and the frames.
#[derive(Default)]
pub struct Motion {
    pub pace: Pace,
    /// The hero and the ghost before the last tick.
    pub before: [[i32; 2]; 2],
    /// Since the last frame.
    pub events: Vec<(Event, Spot)>,
    numbers: Vec<i32>,
}

/// The hero's and the ghost's. A ghost that is not there is far off the board.
pub fn positions(game: &Game) -> [[i32; 2]; 2] {
    let position = |run: &Run| run.stage.walker.position();
    [position(&game.run), game.rival().map_or([-100 * TILE; 2], position)]
}

pub fn describe(game: &mut Game) -> &[i32] {
    let (after, is_racing) = (positions(game), game.is_racing());
    let (run, Motion { pace, before, events, numbers }) = (&game.run, &mut game.motion);
    let stage = &run.stage;
    numbers.clear();
    numbers.extend([
        stage.grid.side,
        is_racing.into(),
        stage.ticks as i32,
        stage.walker.facing.index() as i32,
        stage.walker.is_moving.into(),
        stage.safety as i32,
        run.is_immortal.into(),
        run.blast_steps() as i32,
        stage.lit.len() as i32,
        events.len() as i32,
    ]);
    for (before, after) in before.iter().zip(after) {
        // A portal or a new maze is a jump, not a glide.
        let glides = is_racing && (0..2).all(|axis| (after[axis] - before[axis]).abs() < TILE / 2);
        let from = if glides { *before } else { after };
        numbers.extend([0, 1].map(|axis| pace.blend(from[axis], after[axis])));
    }
    for bomb in &stage.lit {
        numbers.extend([bomb.fuse as i32, bomb.spot.x, bomb.spot.y]);
    }
    for (event, spot) in events.drain(..) {
        numbers.extend([event as i32, spot.x, spot.y]);
    }
    let first_tile = numbers.len();
    for (tile, mark) in stage.grid.tiles.iter().zip(&stage.trail.marks) {
        let mark = match mark {
            Mark::None => 0,
            Mark::Walked(heading) => 1 + heading.index() as i32,
            Mark::Red => 5,
        };
        numbers.push(*tile as i32 | mark << 3);
    }
    for tile in stage.trail.warming() {
        numbers[first_tile + tile] |= 1 << 6;
    }
    numbers
}
