//! A room's floor plan.

use panoply_input::words::Keyword;

use crate::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RoomKind {
    Corridor,
    Healing,
    Monster,
}

/// A tile is the character that a room file has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloorTile(pub u8);

impl FloorTile {
    /// The first four can be walked on.
    pub const ALL: &str = "S.~x#tbocDMF";
    pub const START: Self = Self(b'S');
    pub const DOOR: Self = Self(b'D');
    pub const MONSTER: Self = Self(b'M');
    pub const FOUNTAIN: Self = Self(b'F');
    pub const BONES: Self = Self(b'x');
    /// In no file: a monster leaves it.
    pub const CHEST: Self = Self(b'C');

    pub fn is_floor(self) -> bool {
        Self::ALL.as_bytes()[..4].contains(&self.0)
    }
}

/// A tile's number, counted along each row from the top left.
pub type RoomSpot = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct RoomLayout {
    pub kind: RoomKind,
    pub width: usize,
    pub tiles: Vec<FloorTile>,
}

impl RoomLayout {
    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub fn spots(&self, tile: FloorTile) -> impl Iterator<Item = RoomSpot> {
        (0..self.tiles.len()).filter(move |spot| self.tiles[*spot] == tile)
    }

    pub fn beside(&self, spot: RoomSpot, direction: Direction) -> Option<RoomSpot> {
        let (right, down) = direction.offset();
        let column = (spot % self.width).checked_add_signed(right as isize)?;
        let row = (spot / self.width).checked_add_signed(down as isize)?;
        (column < self.width && row < self.height()).then_some(row * self.width + column)
    }

    /// The first step of a shortest way over the floor that ends by walking into `goal`.
    pub fn way(&self, from: RoomSpot, goal: RoomSpot) -> Option<Direction> {
        let mut queue = vec![(from, None)];
        let mut next = 0;
        while let Some(&(spot, first)) = queue.get(next) {
            next += 1;
            for direction in Direction::ALL {
                let first = first.or(Some(*direction));
                match self.beside(spot, *direction) {
                    Some(to) if to == goal => return first,
                    Some(to)
                        if self.tiles[to].is_floor() && queue.iter().all(|step| step.0 != to) =>
                    {
                        queue.push((to, first));
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
