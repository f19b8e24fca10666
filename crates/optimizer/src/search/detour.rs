//! Shares a search's steps with its climber. When a climb ends, a short branch and bound finds the
//! best gear, points and mods for its picks. Those regions are copies, so no proof rests on them.

use super::{BranchAndBound, SearchContext, climb::Climber, queue::Queue};
use crate::region::Region;

/// Of so many steps, one goes to the climber or the regions, whichever has less to gain.
const TURN: usize = 16;
const DETOUR_STEPS: usize = 500;

pub struct Excursions {
    pub climber: Climber,
    /// How many steps there have been, and which of them last saw a result.
    steps: usize,
    last_find: usize,
    detour: Queue,
    detour_steps_left: usize,
}

impl Excursions {
    pub fn new(climber: Climber) -> Self {
        Self {
            climber,
            steps: 0,
            last_find: 0,
            detour: Queue::default(),
            detour_steps_left: 0,
        }
    }
}

impl BranchAndBound {
    /// Whether the step was taken. Excursions have most steps while they find results, and few after.
    pub(super) fn make_excursion(&mut self, cx: SearchContext, own: &mut Excursions) -> bool {
        own.steps += 1;
        let patience = self.problem.seats.all.len().min(8_000).pow(2) / 16;
        let is_fresh = own.steps - own.last_find < patience;
        if self.queue.is_empty() || is_fresh == own.steps.is_multiple_of(TURN) {
            return false;
        }
        let floor = self.judge.floor;
        let best = self.judge.podium.best();
        match own.detour.pop().filter(|_| own.detour_steps_left > 0) {
            Some(region) => {
                own.detour_steps_left -= 1;
                let parts = self.divide(cx, region);
                own.detour.push_parts(parts);
                if self.judge.podium.best() > best {
                    own.climber.resume(&self.judge.podium.entries[0].0.outfit);
                }
            }
            None => self.climb(cx, own),
        }
        if self.judge.floor > floor {
            own.last_find = own.steps;
        }
        true
    }

    fn climb(&mut self, cx: SearchContext, own: &mut Excursions) {
        let problem = &self.problem;
        let judge = &mut self.judge;
        let ended = own.climber.climb(problem, |outfit, value| {
            if value >= judge.floor {
                judge.consider(cx, problem, outfit);
            }
        });
        if let Some(lists) = ended {
            let mut region = Region::whole(problem.needs.len());
            lists.pack(problem, &mut region);
            region.depth = 1;
            own.detour = Queue::default();
            own.detour.push(region);
            own.detour_steps_left = DETOUR_STEPS;
        }
    }
}
