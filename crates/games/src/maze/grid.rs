//! A square of tiles, and the ways across it.

use crate::Direction;

/// A tile's column and row, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub fn toward(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self { x: self.x + x, y: self.y + y }
    }

    /// As if there were no walls.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Start,
    Trophy,
    Coin,
    Portal,
    /// Floor where a wall was blown up.
    Rubble,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub side: i32,
    /// Row after row.
    pub tiles: Vec<Tile>,
    pub start: Spot,
    pub trophy: Spot,
    pub portals: [Spot; 2],
}

impl Grid {
    pub fn is_inner(&self, Spot { x, y }: Spot) -> bool {
        x > 0 && y > 0 && x < self.side - 1 && y < self.side - 1
    }

    pub fn index(&self, spot: Spot) -> usize {
        (spot.y * self.side + spot.x) as usize
    }

    /// All that lies beyond the border is wall too.
    pub fn tile(&self, spot: Spot) -> Tile {
        if self.is_inner(spot) { self.tiles[self.index(spot)] } else { Tile::Wall }
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.tile(spot) != Tile::Wall
    }

    pub fn set(&mut self, spot: Spot, tile: Tile) {
        let index = self.index(spot);
        self.tiles[index] = tile;
    }

    /// Where the portal on this spot leads.
    pub fn far_portal(&self, spot: Spot) -> Option<Spot> {
        self.portals.iter().position(|portal| *portal == spot).map(|near| self.portals[1 - near])
    }

    /// Turns the inner walls within `reach` steps to rubble.
    pub fn blast(&mut self, centre: Spot, reach: u32) {
        let around = -(reach as i32)..=reach as i32;
        for y in around.clone() {
            for x in around.clone() {
                let spot = Spot { x: centre.x + x, y: centre.y + y };
                if spot.steps_to(centre) <= reach && self.is_inner(spot) && !self.is_open(spot) {
                    self.set(spot, Tile::Rubble);
                }
            }
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let letter = |tile: &Tile| match tile {
            Tile::Wall => '#',
            Tile::Floor | Tile::Rubble => '.',
            Tile::Start => 'S',
            Tile::Trophy => 'T',
            Tile::Coin => 'c',
            Tile::Portal => 'P',
        };
        self.tiles.chunks(self.side as usize).map(|row| row.iter().map(letter).collect()).collect()
    }
}
