//! Makes a maze from a seed. Rooms lie on odd rows and columns, with walls or passages between.

use panoply_input::words::Keyword;

use super::{Direction, Grid, GridSpot, MazeRules, MazeTile, Tunable};
use crate::{Dice, seeded_for};

pub fn generate(rules: &MazeRules, seed: u32, level: u32) -> Grid {
    let dice = &mut seeded_for(seed, level);
    let side = rules.side(level) as i32;
    let [x, y] = [(); 2].map(|()| 1 + dice.below(2) as i32 * (side - 3));
    let start = GridSpot { x, y };
    let trophy = GridSpot {
        x: side - 1 - x,
        y: side - 1 - y,
    };
    let tiles = vec![MazeTile::Wall; (side * side) as usize];
    let mut grid = Grid {
        side,
        tiles,
        start,
        trophy,
        portals: [start; 2],
    };

    place_portals(&mut grid, dice);
    carve(&mut grid, rules[Tunable::BranchPercent], dice);
    add_loops(&mut grid, rules[Tunable::LoopPercent], dice);
    // Joined last and by one passage, a portal is a dead end: no route has to cross it.
    for portal in grid.portals {
        if let Some(way) = pick_way(&grid, portal, MazeTile::Floor, dice) {
            grid.set(portal.toward(way), MazeTile::Floor);
        }
    }
    grid.set(start, MazeTile::Start);
    grid.set(trophy, MazeTile::Trophy);
    let mut free = rooms(&grid, |room| grid.tile(room) == MazeTile::Floor);
    for _ in 0..3 + dice.below(3) {
        grid.set(take(&mut free, dice), MazeTile::Coin);
    }
    grid
}

fn rooms(grid: &Grid, is_wanted: impl Fn(GridSpot) -> bool) -> Vec<GridSpot> {
    let across = grid.side / 2;
    let room = |at| GridSpot {
        x: 1 + at % across * 2,
        y: 1 + at / across * 2,
    };
    (0..across * across)
        .map(room)
        .filter(|room| is_wanted(*room))
        .collect()
}

fn take(spots: &mut Vec<GridSpot>, dice: &mut impl Dice) -> GridSpot {
    spots.swap_remove(dice.below(spots.len() as u32) as usize)
}

/// Far enough apart to be worth taking, and so that the two cannot wall off a corner.
fn place_portals(grid: &mut Grid, dice: &mut impl Dice) {
    for each in 0..2 {
        let is_clear = |room: GridSpot| {
            room.steps_to(grid.start).min(room.steps_to(grid.trophy)) > 4
                && (each == 0 || room.steps_to(grid.portals[0]) > grid.side as u32 / 2)
        };
        let portal = take(&mut rooms(grid, is_clear), dice);
        grid.portals[each] = portal;
        grid.set(portal, MazeTile::Portal);
    }
}

/// One of the walls of `room` that have a room of this kind behind them.
fn pick_way(
    grid: &Grid,
    room: GridSpot,
    behind: MazeTile,
    dice: &mut impl Dice,
) -> Option<Direction> {
    let mut ways = [Direction::Up; 4];
    let mut count = 0;
    for &way in Direction::ALL {
        let wall = room.toward(way);
        let next = room.toward(way).toward(way);
        if grid.is_inner(next) && grid.tile(next) == behind && !grid.is_open(wall) {
            ways[count] = way;
            count += 1;
        }
    }
    (count > 0).then(|| ways[dice.below(count as u32) as usize])
}

/// Grows a tree through every room: mostly from its newest tip, which makes winding corridors,
/// and now and then from anywhere, which makes forks.
fn carve(grid: &mut Grid, branch_percent: u32, dice: &mut impl Dice) {
    let mut tips = vec![grid.start];
    grid.set(grid.start, MazeTile::Floor);
    while let Some(newest) = tips.len().checked_sub(1) {
        let branches = dice.below(100) < branch_percent;
        let from = if branches {
            dice.below(tips.len() as u32) as usize
        } else {
            newest
        };
        let Some(way) = pick_way(grid, tips[from], MazeTile::Wall, dice) else {
            tips.remove(from);
            continue;
        };
        let passage = tips[from].toward(way);
        grid.set(passage, MazeTile::Floor);
        grid.set(passage.toward(way), MazeTile::Floor);
        tips.push(passage.toward(way));
    }
}

/// Each wall taken out of a tree closes one loop.
fn add_loops(grid: &mut Grid, percent_of_rooms: u32, dice: &mut impl Dice) {
    let mut free = rooms(grid, |room| grid.tile(room) == MazeTile::Floor);
    let mut wanted = (free.len() as u32 * percent_of_rooms).div_ceil(100);
    while wanted > 0 && !free.is_empty() {
        let room = take(&mut free, dice);
        if let Some(way) = pick_way(grid, room, MazeTile::Floor, dice) {
            grid.set(room.toward(way), MazeTile::Floor);
            wanted -= 1;
        }
    }
}
