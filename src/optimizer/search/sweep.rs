//! Goes through the outfits of a small region one by one, leaving a branch as soon as any row
//! cannot be met. A step here costs a thousandth of what bounding a region does.

use super::simplex::Simplex;
use crate::optimizer::tape::greater;

const LANES: usize = 8;
const BUCKETS: usize = 12;
/// More than single precision can lose, for each seat.
const SLACK: f32 = 1e-6;

/// For each of several rows, a part of the room that it has. The first is the weighted sum of all.
type Costs = [f32; LANES];

#[derive(Default)]
pub struct Sweep {
    /// Each seat of the simplex with its candidates' costs and places, the cheapest first.
    seats: Vec<(usize, Vec<(Costs, usize)>)>,
    costs: Vec<Costs>,
    /// By depth, the room that is left and the next candidate to try.
    path: Vec<(Costs, usize)>,
    places: Vec<usize>,
}

impl Sweep {
    /// About how many outfits lose no more than `lead` against the keys.
    pub fn estimate(simplex: &Simplex, lead: f64) -> f64 {
        let mut ways = [0.0; BUCKETS + 1];
        ways[0] = 1.0;
        for seat in &simplex.seats {
            let (scores, mut counts) = (&simplex.scores[seat.clone()], [0.0; BUCKETS + 1]);
            let best = scores.iter().copied().fold(f64::MIN, greater);
            for loss in scores.iter().map(|score| best - score).filter(|loss| *loss <= lead) {
                counts[((loss / lead * BUCKETS as f64 + 0.5) as usize).min(BUCKETS)] += 1.0;
            }
            for total in (0..=BUCKETS).rev() {
                ways[total] = (0..=total).map(|own| counts[own] * ways[total - own]).sum();
            }
        }
        ways.iter().sum()
    }

    /// `lead` is how far the simplex's bound is above the floor.
    pub fn prepare(&mut self, simplex: &Simplex, lead: f64) {
        self.costs.clear();
        self.costs.resize(simplex.scores.len(), [0.0; LANES]);
        self.fill_lane(simplex, 0, &simplex.scores, |_| lead);
        let mut rows: Vec<_> =
            simplex.rows.iter().zip(&simplex.weights).filter(|it| !it.0.bounds_goal).collect();
        rows.sort_by(|first, second| second.1.total_cmp(first.1));
        for (lane, (row, _)) in (1..LANES).zip(rows) {
            self.fill_lane(simplex, lane, &row.numbers, |most| most + row.constant);
        }
        self.seats.resize(simplex.seats.len(), Default::default());
        for (at, (places, (seat, list))) in simplex.seats.iter().zip(&mut self.seats).enumerate() {
            *seat = at;
            list.clear();
            list.extend(
                places
                    .clone()
                    .map(|it| (self.costs[it], it))
                    .filter(|it| fits(&it.0, &[1.0; LANES])),
            );
            list.sort_unstable_by(|first, second| first.0[0].total_cmp(&second.0[0]));
        }
        self.seats.sort_by_key(|(_, list)| list.len());
    }

    /// `room` is given the most that the numbers can come to.
    fn fill_lane(
        &mut self,
        simplex: &Simplex,
        lane: usize,
        numbers: &[f64],
        room: impl Fn(f64) -> f64,
    ) {
        let best = |seat: &std::ops::Range<usize>| {
            numbers[seat.clone()].iter().copied().fold(f64::MIN, greater)
        };
        let room = room(simplex.seats.iter().map(best).sum());
        let scale =
            (1.0 - f64::from(SLACK) * (simplex.seats.len() + 1) as f64) / greater(1e-300, room);
        for seat in simplex.seats.iter().filter(|_| room.is_finite()) {
            let best = best(seat);
            seat.clone().for_each(|it| {
                self.costs[it][lane] = greater(0.0, (best - numbers[it]) * scale) as f32
            });
        }
    }

    /// Shows `visit` each outfit that meets the rows, as a place for each seat of the simplex. That
    /// says what it cost. Gives the work that was done, or `None` if `budget` was not enough.
    pub fn run(
        &mut self,
        budget: usize,
        mut visit: impl FnMut(&[usize]) -> usize,
    ) -> Option<usize> {
        self.places.resize(self.seats.len(), 0);
        let Some(((last_seat, last_list), upper)) = self.seats.split_last() else {
            return Some(visit(&[]));
        };
        let mut work = 0;
        self.path.clear();
        self.path.push(([1.0; LANES], 0));
        while let Some(&(room, next)) = self.path.last() {
            let depth = self.path.len() - 1;
            let Some((seat, list)) = upper.get(depth) else {
                for (costs, place) in last_list.iter().take_while(|it| it.0[0] <= room[0]) {
                    work += 1;
                    if fits(costs, &room) {
                        self.places[*last_seat] = *place;
                        work += visit(&self.places);
                    }
                }
                self.path.pop();
                continue;
            };
            let mut affordable = list[next..].iter().take_while(|it| it.0[0] <= room[0]);
            match affordable.position(|it| fits(&it.0, &room)) {
                _ if work > budget => return None,
                Some(skipped) => {
                    let (costs, place) = &list[next + skipped];
                    (self.path[depth].1, self.places[*seat]) = (next + skipped + 1, *place);
                    self.path.push((std::array::from_fn(|lane| room[lane] - costs[lane]), 0));
                    work += skipped + 4;
                }
                None => _ = self.path.pop(),
            }
        }
        Some(work)
    }
}

#[inline]
fn fits(costs: &Costs, room: &Costs) -> bool {
    costs.iter().zip(room).fold(true, |fits, (cost, room)| fits & (cost <= room))
}
