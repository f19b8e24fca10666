//! Where the hero stands in a room. Steps are not recorded: only what they lead to is.

use super::{CastlePlace, CastleRun, FloorTile, Move, RoomLayout, RoomSpot};
use crate::Direction;

#[derive(Clone, Debug)]
pub struct Walk {
    pub layout: RoomLayout,
    pub spot: RoomSpot,
}

impl Walk {
    /// At the start of the run's place. `layouts` has some of each kind.
    pub fn new(run: &CastleRun, layouts: &[RoomLayout]) -> Self {
        let fitting: Vec<&RoomLayout> = layouts
            .iter()
            .filter(|layout| layout.kind == run.place.kind())
            .collect();
        let layout = fitting[run.look as usize % fitting.len()].clone();
        let spot = layout.spots(FloorTile::START).next().unwrap_or(0);
        let mut walk = Self { layout, spot };
        walk.clear_beaten(run);
        walk
    }

    /// A beaten monster leaves bones, or a chest until it is emptied. Both can be walked over.
    pub fn clear_beaten(&mut self, run: &CastleRun) {
        if let CastlePlace::Lair {
            is_beaten: true, ..
        } = run.place
        {
            let left = if run.chest.is_empty() {
                FloorTile::BONES
            } else {
                FloorTile::CHEST
            };
            let is_lair =
                |tile: &&mut FloorTile| matches!(**tile, FloorTile::MONSTER | FloorTile::CHEST);
            for tile in self.layout.tiles.iter_mut().filter(is_lair) {
                *tile = left;
            }
        }
    }

    /// What walking into this tile asks of the run.
    pub fn move_at(&self, spot: RoomSpot) -> Option<Move> {
        match self.layout.tiles[spot] {
            FloorTile::DOOR if self.layout.kind == super::RoomKind::Corridor => self
                .layout
                .spots(FloorTile::DOOR)
                .position(|door| door == spot)
                .map(Move::Enter),
            FloorTile::DOOR => Some(Move::Leave),
            FloorTile::MONSTER => Some(Move::Fight),
            FloorTile::FOUNTAIN => Some(Move::Drink),
            _ => None,
        }
    }

    /// The tile to walk into for this move.
    pub fn spot_of(&self, made: Move) -> Option<RoomSpot> {
        (0..self.layout.tiles.len()).find(|spot| self.move_at(*spot) == Some(made))
    }

    /// Steps onto floor, or else stays and gives the move that the tile asks for.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        let to = self.layout.beside(self.spot, direction)?;
        if self.layout.tiles[to].is_floor() {
            self.spot = to;
        }
        self.move_at(to)
    }
}
