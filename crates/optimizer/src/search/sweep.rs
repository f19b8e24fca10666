//! Goes through the outfits of a small region one by one, leaving a branch as soon as any row
//! cannot be met. A step here costs a thousandth of what bounding a region does.

use super::simplex::Simplex;
use crate::tape::greater;

const LANES: usize = 16;
/// How far a weight is changed for a lane of its own, for each unit of the lead.
const TILT: f64 = 5.0;
const BUCKETS: usize = 12;
/// Each row's room, in the units of its lane.
const ROOM: u64 = 0x7ffe;
const EACH_LANE: u64 = 0x0001_0001_0001_0001;
/// The top bit of a lane is set in a room, and is borrowed by a cost that does not fit.
const GUARD: u64 = 0x8000;
const ALL_ROOM: Lanes = [(GUARD | ROOM) * EACH_LANE; LANES / 4];

/// Sixteen bits for each row, so that four subtractions try them all. The first lane is for the
/// weighted sum. Lanes are rounded down.
type Lanes = [u64; LANES / 4];

#[derive(Default)]
pub struct Sweep {
    /// Each seat of the simplex with its candidates' costs and places, the cheapest first.
    seats: Vec<(usize, Vec<(Lanes, usize)>)>,
    costs: Vec<Lanes>,
    /// By depth, the room that is left and the next candidate to try.
    path: Vec<(Lanes, usize)>,
    places: Vec<usize>,
}

impl Sweep {
    /// About how many outfits lose no more than `lead` against the keys.
    #[inline(never)]
    pub fn estimate(simplex: &Simplex, lead: f64) -> f64 {
        let mut ways = [0.0; BUCKETS + 1];
        ways[0] = 1.0;
        for seat in &simplex.seats {
            let scores = &simplex.scores[seat.clone()];
            let mut counts = [0.0; BUCKETS + 1];
            let best = scores.iter().copied().fold(f64::MIN, greater);
            for loss in scores
                .iter()
                .map(|score| best - score)
                .filter(|loss| *loss <= lead)
            {
                counts[((loss / lead * BUCKETS as f64 + 0.5) as usize).min(BUCKETS)] += 1.0;
            }
            for total in (0..=BUCKETS).rev() {
                ways[total] = (0..=total).map(|own| counts[own] * ways[total - own]).sum();
            }
        }
        ways.iter().sum()
    }

    /// `lead` is how far the simplex's bound is above the floor.
    #[inline(never)]
    pub fn prepare(&mut self, simplex: &Simplex, floor: f64, lead: f64) {
        let scores = &simplex.scores;
        self.costs.clear();
        self.costs.resize(scores.len(), [0; LANES / 4]);
        let most = self.fill_lane(simplex, 0, scores, |_| lead);
        let mut rows: Vec<_> = simplex.rows.iter().zip(&simplex.weights).collect();
        rows.sort_by(|first, second| second.1.total_cmp(first.1));
        let mut lanes = 1..LANES;
        for ((row, _), lane) in rows.iter().zip(&mut lanes) {
            let least = if row.bounds_goal { floor } else { 0.0 };
            self.fill_lane(simplex, lane, &row.numbers, |most| {
                most + row.constant - least
            });
        }
        // Other weights catch a start so far off one row that making up for it costs too much.
        let mut tilted = Vec::new();
        let tilts = rows
            .iter()
            .filter(|(row, weight)| !row.bounds_goal && **weight > 0.0)
            .flat_map(|(row, weight)| {
                let tilt = TILT * lead;
                [(row, tilt), (row, -tilt.min(**weight))]
            });
        for ((row, tilt), lane) in tilts.zip(lanes).filter(|_| lead < 1e6) {
            tilted.clear();
            tilted.extend(
                scores
                    .iter()
                    .zip(&row.numbers)
                    .map(|(score, number)| score + tilt * number),
            );
            self.fill_lane(simplex, lane, &tilted, |own| {
                lead + own - most + tilt * row.constant
            });
        }
        self.seats.resize(simplex.seats.len(), Default::default());
        for (at, (places, (seat, list))) in simplex.seats.iter().zip(&mut self.seats).enumerate() {
            *seat = at;
            list.clear();
            list.extend(
                places
                    .clone()
                    .map(|place| (self.costs[place], place))
                    .filter(|entry| first_that_fits(&[*entry], &ALL_ROOM, &mut 0).is_some()),
            );
            list.sort_unstable_by_key(|(costs, _)| costs[0] as u16);
        }
        self.seats.sort_by_key(|(_, list)| list.len());
    }

    /// `room` is given the most that the numbers can come to.
    #[inline(never)]
    fn fill_lane(
        &mut self,
        simplex: &Simplex,
        lane: usize,
        numbers: &[f64],
        room: impl Fn(f64) -> f64,
    ) -> f64 {
        let best = |seat: &std::ops::Range<usize>| {
            numbers[seat.clone()]
                .iter()
                .copied()
                .fold(f64::MIN, greater)
        };
        let most = simplex.seats.iter().map(best).sum();
        let room = room(most);
        let scale = ROOM as f64 / greater(1e-300, room);
        for seat in simplex.seats.iter().filter(|_| room.is_finite()) {
            let best = best(seat);
            for place in seat.clone() {
                let cost = (((best - numbers[place]) * scale) as u16).min(ROOM as u16 + 1);
                self.costs[place][lane / 4] |= u64::from(cost) << (16 * (lane % 4));
            }
        }
        most
    }

    /// Shows `visit` each outfit that meets the rows, as a place for each seat of the simplex. That
    /// says what it cost. Gives the work that was done, or `None` if `budget` was not enough.
    #[inline(never)]
    pub fn run(
        &mut self,
        budget: usize,
        mut visit: impl FnMut(&[usize]) -> usize,
    ) -> Option<usize> {
        self.places.resize(self.seats.len(), 0);
        if self.seats.is_empty() {
            return Some(visit(&[]));
        }
        self.path.resize(self.seats.len(), (ALL_ROOM, 0));
        let mut depth = 0;
        let mut room = ALL_ROOM;
        let mut next = 0;
        let mut work = 0;
        while work <= budget {
            let (seat, list) = &self.seats[depth];
            let found = first_that_fits(&list[next..], &room, &mut work);
            match found {
                Some((at, left)) => {
                    self.places[*seat] = list[next + at].1;
                    next += at + 1;
                    if depth + 1 == self.seats.len() {
                        work += visit(&self.places);
                    } else {
                        self.path[depth] = (room, next);
                        depth += 1;
                        room = left;
                        next = 0;
                    }
                }
                None if depth == 0 => return Some(work),
                None => {
                    depth -= 1;
                    (room, next) = self.path[depth];
                }
            }
        }
        None
    }
}

/// Its place in the list, and the room that it leaves.
#[inline]
fn first_that_fits(
    list: &[(Lanes, usize)],
    room: &Lanes,
    work: &mut usize,
) -> Option<(usize, Lanes)> {
    for (at, (costs, _)) in list.iter().enumerate() {
        *work += 1;
        let left = [
            room[0] - costs[0],
            room[1] - costs[1],
            room[2] - costs[2],
            room[3] - costs[3],
        ];
        if !(left[0] & left[1] & left[2] & left[3]) & (GUARD * EACH_LANE) == 0 {
            return Some((at, left));
        } else if left[0] & GUARD == 0 {
            // The rest cost still more.
            break;
        }
    }
    None
}
