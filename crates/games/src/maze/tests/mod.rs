//! Mazes drawn by hand, and a player who knows the way.

mod balance;
mod bombs;
mod edition;
mod generation;
mod records;
mod scoring;
mod shop;
mod trail;
mod walking;

use std::{collections::VecDeque, sync::Arc};

use panoply_classic::{Attributes, Hero, content};
use panoply_input::words::Keyword;

use super::*;
use crate::Direction::{Down, Left, Right, Up};

const SECOND: u32 = TICKS_PER_SECOND;

/// Released records are played by these, and the tests of each mechanism too.
fn first_rules() -> MazeRules {
    let record = include_str!("../../../../../tests/samples/v1/maze.json");
    crate::maze::replay_file::read_saved(record)
        .unwrap()
        .0
        .setup
        .rules
}

/// A run whose hero has nothing from any attribute.
fn weakest(seed: u32) -> MazeRun {
    let mut class = content::class("mage").unwrap().clone();
    class.start = Attributes::default();
    let hero = Arc::new(Hero::new("Nobody", &class).unwrap());
    MazeRun::new(MazeSetup {
        hero,
        rules: first_rules(),
        seed,
    })
}

fn warrior(seed: u32) -> MazeRun {
    let hero = Arc::new(Hero::new("Brenna", content::class("warrior").unwrap()).unwrap());
    MazeRun::new(MazeSetup {
        hero,
        rules: first_rules(),
        seed,
    })
}

/// The rows are the top left of a maze's inside, which is wall elsewhere.
fn drawn(rows: &[&str]) -> MazeRun {
    let side = 41;
    let nowhere = at(-1, -1);
    let tiles = vec![MazeTile::Wall; (side * side) as usize];
    let mut grid = Grid {
        side,
        tiles,
        start: nowhere,
        trophy: nowhere,
        portals: [nowhere; 2],
    };
    for (row, y) in rows.iter().zip(0..) {
        for (letter, x) in row.chars().zip(0..) {
            let tiles = [
                MazeTile::Wall,
                MazeTile::Floor,
                MazeTile::Start,
                MazeTile::Trophy,
                MazeTile::Coin,
                MazeTile::Portal,
            ];
            grid.set(at(x, y), tiles["#.STcP".find(letter).unwrap()]);
            match letter {
                'S' => grid.start = at(x, y),
                'T' => grid.trophy = at(x, y),
                'P' => grid.portals = [grid.portals[1], at(x, y)],
                _ => {}
            }
        }
    }
    let mut run = weakest(0);
    run.stage = Stage::on(
        grid,
        run.gifts.red_ticks,
        run.setup.rules.red_speed(1, run.gifts),
    );
    run
}

/// A column and a row of the rows given to [`drawn`].
fn at(x: i32, y: i32) -> GridSpot {
    GridSpot { x: x + 1, y: y + 1 }
}

fn spot(run: &MazeRun) -> GridSpot {
    run.stage.walker.spot
}

fn wait(run: &mut MazeRun, ticks: u32) {
    (0..ticks).for_each(|_| run.tick());
}

fn steer(run: &mut MazeRun, held: Option<Direction>) {
    let _ = run.apply(MazeCommand::Steer(held));
}

fn hold(run: &mut MazeRun, way: Direction, ticks: u32) {
    steer(run, Some(way));
    wait(run, ticks);
}

/// Presses and lets go at once, and waits until the step is over.
fn tap(run: &mut MazeRun, way: Direction) {
    steer(run, Some(way));
    steer(run, None);
    wait(run, 12);
}

/// For each tile, its steps to `goal` without crossing a portal.
fn distances(grid: &Grid, goal: GridSpot) -> Vec<Option<u32>> {
    let mut steps = vec![None; grid.tiles.len()];
    steps[grid.index(goal)] = Some(0);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((spot, distance)) = queue.pop_front() {
        for way in Direction::ALL {
            let next = spot.toward(*way);
            if grid.is_open(next) && steps[grid.index(next)].is_none() {
                steps[grid.index(next)] = Some(distance + 1);
                if grid.tile(next) != MazeTile::Portal {
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
    steps
}

/// Takes a shortest path to the trophy, and stands for `dawdle` ticks on each tile of it.
fn cross_slowly(run: &mut MazeRun, dawdle: u32) {
    cross_with(run, dawdle, |_| ());
}

/// The same, with a chance to act on each tile.
fn cross_with(run: &mut MazeRun, dawdle: u32, mut act: impl FnMut(&mut MazeRun)) {
    let grid = run.stage.grid.clone();
    let steps = distances(&grid, grid.trophy);
    while run.phase == Phase::Racing {
        act(run);
        let here = spot(run);
        let is_nearer = |way: &Direction| {
            let next = here.toward(*way);
            grid.tile(next) != MazeTile::Portal
                && steps[grid.index(next)].is_some_and(|left| Some(left) < steps[grid.index(here)])
        };
        steer(run, Direction::ALL.iter().copied().find(is_nearer));
        while spot(run) == here && run.phase == Phase::Racing {
            run.tick();
        }
        if dawdle > 0 {
            steer(run, None);
            wait(run, dawdle);
        }
    }
}

fn cross(run: &mut MazeRun) {
    cross_slowly(run, 0);
}

/// Crosses this maze, buys nothing, and starts the next.
fn advance(run: &mut MazeRun) {
    cross(run);
    run.apply(MazeCommand::Continue).unwrap();
    run.apply(MazeCommand::Next).unwrap();
}

/// Takes one step, and waits for the red.
fn lose(run: &mut MazeRun) {
    let here = spot(run);
    let way = Direction::ALL
        .iter()
        .find(|way| run.stage.grid.is_open(here.toward(**way)));
    tap(run, *way.unwrap());
    wait(run, 60 * SECOND);
}
