//! How steering becomes movement. All that makes the controls forgiving is here.

use super::{Direction, Grid, GridSpot, TICKS_PER_SECOND};

/// A tile's length, such that a speed is also the distance walked in one tick.
pub const TILE: i32 = 100 * TICKS_PER_SECOND as i32;

#[derive(Clone, Debug, PartialEq)]
pub struct Walker {
    /// The tile whose centre is nearest.
    pub spot: GridSpot,
    pub facing: Direction,
    pub is_moving: bool,
    pub held: Option<Direction>,
    /// How far past that centre, toward `facing`. Negative while approaching it.
    offset: i32,
    /// Whether it has neither turned nor stopped on this tile.
    is_passing: bool,
    /// A press that has not been acted on, and for how many more ticks it counts.
    turn: Option<(Direction, u32)>,
}

impl Walker {
    pub fn new(spot: GridSpot) -> Self {
        Self {
            spot,
            facing: Direction::Down,
            is_moving: false,
            held: None,
            offset: 0,
            is_passing: false,
            turn: None,
        }
    }

    /// In [`TILE`]s from the centre of the top left tile.
    pub fn position(&self) -> [i32; 2] {
        let (x, y) = self.facing.offset();
        [
            self.spot.x * TILE + x * self.offset,
            self.spot.y * TILE + y * self.offset,
        ]
    }

    pub fn is_centred(&self) -> bool {
        self.offset == 0
    }

    pub fn is_idle(&self) -> bool {
        self.held.is_none() && self.turn.is_none()
    }

    pub fn steer(&mut self, held: Option<Direction>, turn_ticks: u32) {
        // Falling back to a key that was down all along must not cancel the turn just tapped.
        let carries_on = self.is_moving && self.held.is_some() && held == Some(self.facing);
        if let Some(direction) = held.filter(|_| !carries_on) {
            self.turn = Some((direction, turn_ticks));
        }
        self.held = held;
    }

    /// Stands still on another tile.
    pub fn land(&mut self, spot: GridSpot) {
        *self = Self {
            facing: self.facing,
            held: self.held,
            ..Self::new(spot)
        };
    }

    /// Walks up to `distance`, which is under half a tile, but not past a tile's centre. Returns
    /// what is left of it, or nothing once the walker stands.
    pub fn walk(&mut self, grid: &Grid, distance: i32) -> i32 {
        if self.is_centred() {
            let way = self.choose(grid);
            self.is_moving = way.is_some();
            self.is_passing &= self.is_moving;
            let Some(way) = way else { return 0 };
            self.face(way);
        } else if let Some((way, _)) = self.turn {
            let missed =
                self.is_passing && self.offset > 0 && way != self.facing && self.can_go(grid, way);
            // Turning round needs no corner, and a turn pressed a little late goes back for its own.
            if missed || way == self.facing.opposite() {
                self.face(self.facing.opposite());
                self.offset = -self.offset;
            }
        }
        let walked = if self.offset < 0 {
            distance.min(-self.offset)
        } else {
            distance
        };
        self.offset += walked;
        if self.offset > TILE / 2 {
            self.spot = self.spot.toward(self.facing);
            self.offset -= TILE;
            self.is_passing = true;
        }
        distance - walked
    }

    /// Called once a tick.
    pub fn age_turn(&mut self) {
        self.turn = self
            .turn
            .and_then(|(way, ticks)| Some((way, ticks.checked_sub(1)?)));
    }

    fn face(&mut self, way: Direction) {
        self.is_passing &= way == self.facing;
        self.facing = way;
        self.turn.take_if(|(turn, _)| *turn == way);
    }

    fn can_go(&self, grid: &Grid, way: Direction) -> bool {
        grid.is_open(self.spot.toward(way))
    }

    fn choose(&self, grid: &Grid) -> Option<Direction> {
        let turn = self.turn.map(|(way, _)| way);
        let is_open = |way: &Direction| self.can_go(grid, *way);
        // A turn that is not open yet carries the walker on toward its corner.
        let ahead = self.spot.toward(self.facing);
        let awaits_corner = self.held.is_some_and(|way| way != self.facing.opposite())
            || turn.is_some_and(|way| grid.is_open(ahead.toward(way)));
        let onward = (self.is_moving && awaits_corner).then_some(self.facing);
        [turn, self.held, onward]
            .into_iter()
            .flatten()
            .find(is_open)
    }
}
