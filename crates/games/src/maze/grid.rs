//! A square of tiles, and the ways across it.

use crate::Direction;

/// A tile's column and row, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSpot {
    pub x: i32,
    pub y: i32,
}

impl GridSpot {
    pub fn toward(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self {
            x: self.x + x,
            y: self.y + y,
        }
    }

    /// As if there were no walls.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeTile {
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
    pub tiles: Vec<MazeTile>,
    pub start: GridSpot,
    pub trophy: GridSpot,
    pub portals: [GridSpot; 2],
}

impl Grid {
    pub fn is_inner(&self, GridSpot { x, y }: GridSpot) -> bool {
        x > 0 && y > 0 && x < self.side - 1 && y < self.side - 1
    }

    pub fn index(&self, spot: GridSpot) -> usize {
        (spot.y * self.side + spot.x) as usize
    }

    /// All that lies beyond the border is wall too.
    pub fn tile(&self, spot: GridSpot) -> MazeTile {
        if self.is_inner(spot) {
            self.tiles[self.index(spot)]
        } else {
            MazeTile::Wall
        }
    }

    pub fn is_open(&self, spot: GridSpot) -> bool {
        self.tile(spot) != MazeTile::Wall
    }

    pub fn set(&mut self, spot: GridSpot, tile: MazeTile) {
        let index = self.index(spot);
        self.tiles[index] = tile;
    }

    /// Where the portal on this spot leads.
    pub fn far_portal(&self, spot: GridSpot) -> Option<GridSpot> {
        self.portals
            .iter()
            .position(|portal| *portal == spot)
            .map(|near| self.portals[1 - near])
    }

    /// Turns the inner walls within `reach` steps to rubble.
    pub fn blast(&mut self, centre: GridSpot, reach: u32) {
        let around = -(reach as i32)..=reach as i32;
        for y in around.clone() {
            for x in around.clone() {
                let spot = GridSpot {
                    x: centre.x + x,
                    y: centre.y + y,
                };
                if spot.steps_to(centre) <= reach && self.is_inner(spot) && !self.is_open(spot) {
                    self.set(spot, MazeTile::Rubble);
                }
            }
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let letter = |tile: &MazeTile| match tile {
            MazeTile::Wall => '#',
            MazeTile::Floor | MazeTile::Rubble => '.',
            MazeTile::Start => 'S',
            MazeTile::Trophy => 'T',
            MazeTile::Coin => 'c',
            MazeTile::Portal => 'P',
        };
        self.tiles
            .chunks(self.side as usize)
            .map(|row| row.iter().map(letter).collect())
            .collect()
    }
}
