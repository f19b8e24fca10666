//! Where the hero stands in a room. Steps are not recorded: only what they lead to is.

use super::{CastlePlace, CastleRun, FloorTile, Move, RoomLayout, RoomSpot};
use crate::Direction;

/// What walking into a tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkGoal {
    Make(Move),
    /// It only shows what is inside, so no record has it.
    OpenChest,
}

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

    /// A beaten monster leaves bones, or a chest until it is emptied.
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

    pub fn goal_at(&self, spot: RoomSpot) -> Option<WalkGoal> {
        let made = match self.layout.tiles[spot] {
            FloorTile::DOOR if self.layout.kind == super::RoomKind::Corridor => {
                let mut doors = self.layout.spots(FloorTile::DOOR);
                Move::Enter(doors.position(|door| door == spot)?)
            }
            FloorTile::DOOR => Move::Leave,
            FloorTile::MONSTER => Move::Fight,
            FloorTile::FOUNTAIN => Move::Drink,
            FloorTile::CHEST => return Some(WalkGoal::OpenChest),
            _ => return None,
        };
        Some(WalkGoal::Make(made))
    }

    /// The tile to walk into for this goal.
    pub fn spot_of(&self, goal: WalkGoal) -> Option<RoomSpot> {
        (0..self.layout.tiles.len()).find(|spot| self.goal_at(*spot) == Some(goal))
    }

    /// Steps onto floor, or else stays and gives the goal that was walked into.
    pub fn step(&mut self, direction: Direction) -> Option<WalkGoal> {
        let to = self.layout.beside(self.spot, direction)?;
        if self.layout.tiles[to].is_floor() {
            self.spot = to;
        }
        self.goal_at(to)
    }
}
