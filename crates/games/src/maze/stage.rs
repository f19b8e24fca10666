//! One maze being crossed.

use super::{Gifts, Grid, GridSpot, Mark, MazeSetup, Walker, generate, trail::Trail};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomb {
    pub spot: GridSpot,
    /// The ticks left.
    pub fuse: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub grid: Grid,
    pub walker: Walker,
    pub trail: Trail,
    /// The first is the next to go off.
    pub lit: Vec<Bomb>,
    pub ticks: u32,
    /// For how many more ticks red does no harm.
    pub safety: u32,
    /// The portal that the hero came out of. It is shut until the hero has left its tile.
    pub shut_portal: Option<GridSpot>,
}

impl Stage {
    pub fn new(setup: &MazeSetup, gifts: Gifts, level: u32) -> Self {
        let grid = generate(&setup.rules, setup.seed, level);
        Self::on(grid, gifts.red_ticks, setup.rules.red_speed(level, gifts))
    }

    pub fn on(grid: Grid, red_ticks: u32, red_speed: u32) -> Self {
        let mut stage = Self {
            walker: Walker::new(grid.start),
            trail: Trail::new(grid.tiles.len(), red_ticks, red_speed),
            grid,
            lit: Vec::new(),
            ticks: 0,
            safety: 0,
            shut_portal: None,
        };
        stage.mark();
        stage
    }

    /// Marks the hero's tile, and tells whether it is new.
    pub fn mark(&mut self) -> bool {
        self.trail
            .walk(self.grid.index(self.walker.spot), self.walker.facing)
    }

    /// Whether the player has yet to do anything here.
    pub fn is_untouched(&self) -> bool {
        self.ticks == 0 && self.lit.is_empty() && self.walker.is_idle()
    }

    pub fn is_on_red(&self) -> bool {
        self.trail.marks[self.grid.index(self.walker.spot)] == Mark::Red
    }

    /// Takes a hero who has reached the middle of an open portal through it.
    pub fn use_portal(&mut self) -> bool {
        let spot = self.walker.spot;
        self.shut_portal.take_if(|shut| *shut != spot);
        let is_due = self.walker.is_centred() && self.shut_portal.is_none();
        let Some(far) = self.grid.far_portal(spot).filter(|_| is_due) else {
            return false;
        };
        self.walker.land(far);
        self.shut_portal = Some(far);
        true
    }

    /// Burns every fuse for a tick.
    pub fn burn_fuses(&mut self) {
        for bomb in &mut self.lit {
            bomb.fuse -= 1;
        }
    }

    /// Sets off a bomb whose fuse has burnt down, and tells where it was.
    pub fn explode(&mut self, reach: u32) -> Option<GridSpot> {
        let spot = self.lit.first().filter(|bomb| bomb.fuse == 0)?.spot;
        self.lit.remove(0);
        self.grid.blast(spot, reach);
        Some(spot)
    }
}
