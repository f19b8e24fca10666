use crate::hero::Keyword;

/// A step on a grid whose rows are numbered downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Keyword for Direction {
    const ALL: &[Self] = &[Self::Up, Self::Down, Self::Left, Self::Right];
    const IDS: &[&str] = &["up", "down", "left", "right"];

    fn index(self) -> usize {
        self as usize
    }
}

impl Direction {
    pub fn opposite(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }

    /// The change of column and of row.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self.index()]
    }
}
