//! Where the hero stands in a room. Steps are not recorded: only what they lead to is.

use super::{Layout, Move, Place, Run, Spot, Tile};
use crate::Direction;

#[derive(Clone, Debug)]
pub struct Walk {
    pub layout: Layout,
    pub spot: Spot,
}

impl Walk {
    /// At the start of the run's place. `layouts` has some of each kind.
    pub fn new(run: &Run, layouts: &[Layout]) -> Self {
        let fitting: Vec<&Layout> =
            layouts.iter().filter(|layout| layout.kind == run.place.kind()).collect();
        let layout = fitting[run.look as usize % fitting.len()].clone();
        let spot = layout.spots(Tile::START).next().unwrap_or(0);
        let mut walk = Self { layout, spot };
        walk.clear_beaten(run);
        walk
    }

    /// A beaten monster leaves bones, or a chest until it is emptied. Both can be walked over.
    pub fn clear_beaten(&mut self, run: &Run) {
        if let Place::Lair { is_beaten: true, .. } = run.place {
            let left = if run.chest.is_empty() { Tile::BONES } else { Tile::CHEST };
            let is_lair = |tile: &&mut Tile| matches!(**tile, Tile::MONSTER | Tile::CHEST);
            self.layout.tiles.iter_mut().filter(is_lair).for_each(|tile| *tile = left);
        }
    }

    /// What walking into this tile asks of the run.
    pub fn move_at(&self, spot: Spot) -> Option<Move> {
        match self.layout.tiles[spot] {
            Tile::DOOR if self.layout.kind == super::RoomKind::Corridor => {
                self.layout.spots(Tile::DOOR).position(|door| door == spot).map(Move::Enter)
            }
            Tile::DOOR => Some(Move::Leave),
            Tile::MONSTER => Some(Move::Fight),
            Tile::FOUNTAIN => Some(Move::Drink),
            _ => None,
        }
    }

    /// The tile to walk into for this move.
    pub fn spot_of(&self, made: Move) -> Option<Spot> {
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
