use crate::hero::Keyword;

/// A step on a grid whose rows are numbered downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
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
