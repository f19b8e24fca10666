//! The tiles walked, which turn red in the order in which they were first walked.

use super::{Direction, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// With the way that the hero was heading.
    Walked(Direction),
    Red,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// One for each tile of the grid.
    pub marks: Vec<Mark>,
    order: Vec<usize>,
    reddened: usize,
    /// Counts down from the first step. A blast adds to it.
    wait: u32,
    speed: u32,
    /// How near the next tile is to turning, out of [`TILE`].
    heat: u32,
}

impl Trail {
    pub fn new(tiles: usize, wait: u32, speed: u32) -> Self {
        let marks = vec![Mark::None; tiles];
        Self {
            marks,
            order: Vec::new(),
            reddened: 0,
            wait,
            speed,
            heat: TILE as u32,
        }
    }

    /// Whether the tile is new.
    pub fn walk(&mut self, tile: usize, heading: Direction) -> bool {
        let is_new = self.marks[tile] == Mark::None;
        if is_new {
            self.marks[tile] = Mark::Walked(heading);
            self.order.push(tile);
        }
        is_new
    }

    pub fn hold(&mut self, ticks: u32) {
        self.wait += ticks;
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn waiting_ticks(&self) -> u32 {
        self.wait
    }

    pub fn tick(&mut self) {
        if self.order.len() < 2 {
            return;
        }
        if self.wait > 0 {
            self.wait -= 1;
        } else if let Some(&next) = self.order.get(self.reddened) {
            self.heat += self.speed;
            if self.heat >= TILE as u32 {
                self.heat -= TILE as u32;
                self.marks[next] = Mark::Red;
                self.reddened += 1;
            }
        }
    }

    /// The tiles that will turn red within about a second, the soonest first.
    pub fn warming(&self) -> &[usize] {
        let soon = (self.speed / 100).saturating_sub(self.wait * self.speed / TILE as u32);
        let waiting = &self.order[self.reddened..];
        &waiting[..waiting.len().min(soon as usize)]
    }
}
