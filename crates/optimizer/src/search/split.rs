//! Chooses how to cut a region in two, so as to mend what most lifts its bound above the truth.

use super::{
    Region,
    lists::Lists,
    packing::Portion,
    probe::probe,
    reach,
    relax::{Relaxation, Setting, WIDE_LEAD},
};
use crate::{
    problem::SearchProblem,
    tape::{CutGap, Id},
};

/// A step is split if the gaps come to this part of the lead over the floor, or of a rule's spread.
const WORTHY_GAP: f64 = 0.15;
const WORTHY_RULE_GAP: f64 = 0.01;
/// Of the regions that one split makes.
const MOST_BYTES: usize = 8 << 20;

pub enum Split {
    /// Up to the first number, and from the second; and whether the upper part looks better.
    Step(Id, f64, f64, bool),
    /// These candidates of a seat, which look better, and the rest.
    Seat(usize, Vec<usize>),
    /// Each of these candidates of a seat by itself, with its bound, the highest first.
    Each(usize, Vec<(usize, f64)>),
}

impl Split {
    /// `outfit` is the relaxation's blend, rounded. It comes with whether a result that differs from
    /// it in details alone is safely listed. There must be a seat with several candidates.
    #[inline(never)]
    pub fn choose(
        setting: Setting,
        relaxation: &Relaxation,
        region: &Region,
        (outfit, is_listed): (&[usize], bool),
    ) -> Self {
        let Setting { problem, lists, .. } = setting;
        let Relaxation {
            goal_gap,
            rule_gap,
            lead,
            ..
        } = *relaxation;
        // Ranges can be split for ever, but more parts than outfits would be mostly empty.
        let outfits: f64 = lists.0.iter().map(|list| list.len() as f64).product();
        let may_demand = outfits > 2_f64.powi(region.demands.len() as i32 + 1);
        let of_gap = |gap: CutGap, least: f64| {
            (may_demand && gap.size > least)
                .then(|| Self::of_step(setting, relaxation, gap.id, gap.at))?
        };
        let is_open = |candidate: &usize| lists.0[problem.seats.seat_of[*candidate]].len() > 1;
        let alone =
            |candidate: usize| Self::Seat(problem.seats.seat_of[candidate], vec![candidate]);
        let unmet = || {
            outfit
                .iter()
                .find_map(|candidate| Self::of_need(setting, relaxation, *candidate))
        };
        let worthy_gap = 1e-9 + WORTHY_GAP * lead.min(WIDE_LEAD);
        let mut pivots = problem.pivots.iter();
        let pivot = pivots.find(|pivot| lists.has_unlikes(problem, pivot.seat));
        if let Some(pivot) = pivot.filter(|_| goal_gap.size > worthy_gap) {
            return Self::Each(pivot.seat, probe(setting, pivot));
        }
        // Its details need only be searched against its own value, once it stands alone.
        let is_varied = |seat: &usize| is_listed && lists.has_unlikes(problem, *seat);
        if let Some(seat) = (0..problem.first_detail).find(is_varied) {
            return Self::Seat(seat, likes(problem, lists, outfit[seat]).collect());
        }
        if let Some(seat) = reach::missing_link(problem, lists, outfit) {
            return Self::Seat(seat, candidates(problem, lists, seat).skip(1).collect());
        }
        let of_gaps = || of_gap(goal_gap, worthy_gap).or_else(|| of_gap(rule_gap, WORTHY_RULE_GAP));
        let overused = || problem.overused(outfit).find(is_open).map(alone);
        if relaxation.is_packed {
            let portions = &relaxation.packing.portions;
            let mut blended = portions.iter().map(|portion| portion.candidate);
            return blended
                .find_map(|candidate| Self::at_need(setting, relaxation, candidate))
                .or_else(of_gaps)
                .or_else(|| most_divided(portions).map(alone))
                .or_else(unmet)
                .or_else(overused)
                .unwrap_or_else(|| Self::around(problem, lists, relaxation, outfit));
        }
        unmet()
            .or_else(overused)
            .or_else(of_gaps)
            .or_else(|| Self::of_blend(problem, lists, relaxation))
            .unwrap_or_else(|| Self::of_scores(problem, lists, relaxation))
    }

    /// Parts the outfits that meet a need of this candidate from the others, if the blend does not.
    #[inline(never)]
    fn at_need(
        Setting {
            problem, ranges, ..
        }: Setting,
        relaxation: &Relaxation,
        candidate: usize,
    ) -> Option<Self> {
        let is_in_doubt = |(id, least): &&(Id, f64)| {
            let range = ranges.of[*id];
            relaxation.point.at[*id] < least - 1e-6
                && range.high >= *least
                && !range.may_fail
                && problem.is_splittable[*id]
        };
        let (id, least) = problem.needs[candidate].iter().find(is_in_doubt)?;
        Some(Self::Step(*id, least.next_down(), *least, false))
    }

    /// Parts a candidate of the outfit, with its likes, from the rest of its seat.
    #[inline(never)]
    fn around(
        problem: &SearchProblem,
        lists: &Lists,
        relaxation: &Relaxation,
        outfit: &[usize],
    ) -> Self {
        let likes = |seat: usize| likes(problem, lists, outfit[seat]);
        let unlikes = |seat: &usize| lists.0[*seat].len() - likes(*seat).count();
        let seat = relaxation
            .open
            .iter()
            .copied()
            .max_by_key(unlikes)
            .unwrap_or(0);
        match unlikes(&seat) {
            0 => Self::Seat(seat, vec![outfit[seat]]),
            _ => Self::Seat(seat, likes(seat).collect()),
        }
    }

    fn of_step(
        Setting {
            problem, ranges, ..
        }: Setting,
        relaxation: &Relaxation,
        id: Id,
        at: f64,
    ) -> Option<Self> {
        let range = ranges.of[id];
        let (below, above) = if problem.tape.is_whole[id] {
            let below = range.nearest(at).floor().min(range.high - 1.0);
            (below, below + 1.0)
        } else {
            // A cut near an end would leave one part much as the whole was.
            let margin = if at == 0.0 {
                0.0
            } else {
                0.4 * range.high - 0.4 * range.low
            };
            let below = at
                .max(range.low + margin)
                .min(range.high - margin)
                .min(range.high.next_down());
            (below, below.next_up())
        };
        let is_inside = range.low <= below && below < above && above <= range.high;
        is_inside.then(|| {
            Self::Step(
                id,
                below,
                above,
                relaxation.point.at[id] >= below / 2.0 + above / 2.0,
            )
        })
    }

    /// Parts the candidates that have a need which the blend does not meet from the others.
    fn of_need(
        Setting { problem, lists, .. }: Setting,
        relaxation: &Relaxation,
        candidate: usize,
    ) -> Option<Self> {
        let is_unmet = |(id, least): &&(Id, f64)| relaxation.point.at[*id] < least - 1e-6;
        let (id, _) = problem.needs[candidate].iter().find(is_unmet)?;
        let seat = problem.seats.seat_of[candidate];
        let value = relaxation.point.at[*id];
        let is_content = |candidate: &usize| {
            problem.needs[*candidate]
                .iter()
                .all(|need| need.0 != *id || need.1 <= value)
        };
        let content: Vec<_> = candidates(problem, lists, seat)
            .filter(is_content)
            .collect();
        (!content.is_empty()).then_some(Self::Seat(seat, content))
    }

    /// Parts two candidates that the blend mixes, each with those that are more like it.
    fn of_blend(problem: &SearchProblem, lists: &Lists, relaxation: &Relaxation) -> Option<Self> {
        let simplex = &relaxation.simplex;
        let rows = || {
            simplex
                .rows
                .iter()
                .zip(&simplex.weights)
                .filter(|(row, _)| !row.bounds_goal)
        };
        let along = |from: usize, to: usize, at: usize| -> f64 {
            rows()
                .map(|(row, weight)| {
                    let numbers = &row.numbers;
                    (weight + 1e-6) * (numbers[to] - numbers[from]) * (numbers[at] - numbers[from])
                })
                .sum()
        };
        let worth = |(open, at, part): &(usize, usize, f64)| {
            simplex.seats[*open].len() as f64
                * part
                * (1.0 - part)
                * along(simplex.keys[*open], *at, *at)
        };
        let (open, other, part) = simplex
            .blend()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        let key = simplex.keys[open];
        let middle = along(key, other, other) * part.clamp(0.1, 0.9);
        let better = simplex.seats[open]
            .clone()
            .filter(|at| (along(key, other, *at) > middle) == (part > 0.5));
        let better: Vec<_> = better
            .map(|at| relaxation.candidate(problem, lists, open, at))
            .collect();
        let is_proper = (1..simplex.seats[open].len()).contains(&better.len());
        is_proper.then_some(Self::Seat(relaxation.open[open], better))
    }

    /// Parts a seat's better candidates from its worse. Likes stay together while any seat has
    /// unlike ones, as only those make results that count.
    #[inline(never)]
    fn of_scores(problem: &SearchProblem, lists: &Lists, relaxation: &Relaxation) -> Self {
        let simplex = &relaxation.simplex;
        let is_varied = |seat: usize| lists.has_unlikes(problem, seat);
        let rank = |open: &usize| {
            (
                is_varied(relaxation.open[*open]),
                simplex.seats[*open].len(),
            )
        };
        let open = (0..relaxation.open.len()).max_by_key(rank).unwrap_or(0);
        let seat = relaxation.open[open];
        let mut places = Vec::from_iter(simplex.seats[open].clone());
        places.sort_by(|first, second| simplex.scores[*second].total_cmp(&simplex.scores[*first]));
        let mut better: Vec<_> = places
            .iter()
            .map(|at| relaxation.candidate(problem, lists, open, *at))
            .collect();
        let worst = problem.likenesses[better[better.len() - 1]];
        if is_varied(seat) {
            better.retain(|candidate| problem.likenesses[*candidate] != worst);
        }
        better.truncate((places.len() / 4).max(1));
        Self::Seat(seat, better)
    }

    /// The parts. The one that looks best is first.
    #[inline(never)]
    pub fn apply(self, problem: &SearchProblem, lists: &Lists, mut region: Region) -> Vec<Region> {
        lists.pack(problem, &mut region);
        region.depth += 1;
        let mut first = region.clone();
        let mut second = region;
        match self {
            Self::Each(seat, bounds) => return singly(problem, seat, &bounds, first),
            Self::Step(id, below, above, is_upper_better) => {
                first.demands.push((id, f64::MIN, below));
                second.demands.push((id, above, f64::MAX));
                if is_upper_better {
                    return vec![second, first];
                }
            }
            Self::Seat(seat, better) => {
                for candidate in better.iter() {
                    second.remove(*candidate);
                }
                let rest: Vec<_> = candidates(problem, lists, seat)
                    .filter(|candidate| second.has(*candidate))
                    .collect();
                for candidate in rest.iter() {
                    first.remove(*candidate);
                }
                // An outfit with one of the better in a twin is one of the first part's, swapped.
                for twin in (0..lists.0.len()).filter(|seat_at| {
                    *seat_at != seat && problem.twins[*seat_at] == problem.twins[seat]
                }) {
                    let moved = |candidate: &usize| {
                        candidate - problem.first_candidate(seat) + problem.first_candidate(twin)
                    };
                    if rest.iter().all(|candidate| first.has(moved(candidate))) {
                        for candidate in better.iter() {
                            second.remove(moved(candidate));
                        }
                    }
                }
            }
        }
        vec![first, second]
    }
}

/// A region for each of a seat's candidates. Those that memory leaves over share the last.
#[inline(never)]
fn singly(
    problem: &SearchProblem,
    seat: usize,
    bounds: &[(usize, f64)],
    whole: Region,
) -> Vec<Region> {
    let mut vacant = whole.clone();
    for candidate in problem.seats.all[seat].candidates.clone() {
        vacant.remove(candidate);
    }
    let bounds = Vec::from_iter(bounds.iter().filter(|(candidate, _)| whole.has(*candidate)));
    let (single, rest) = bounds.split_at(bounds.len().min(1 + MOST_BYTES / whole.bytes()));
    let part = |bounds: &[&(usize, f64)]| {
        let mut part = vacant.clone();
        part.bound = part.bound.min(bounds.first()?.1);
        bounds
            .iter()
            .for_each(|(candidate, _)| part.insert(*candidate));
        Some(part)
    };
    single.chunks(1).chain([rest]).filter_map(part).collect()
}

/// The candidates of its seat that tie with this one.
fn likes(problem: &SearchProblem, lists: &Lists, candidate: usize) -> impl Iterator<Item = usize> {
    let likeness = problem.likenesses[candidate];
    let seat = problem.seats.seat_of[candidate];
    candidates(problem, lists, seat).filter(move |other| problem.likenesses[*other] == likeness)
}

fn candidates(problem: &SearchProblem, lists: &Lists, seat: usize) -> impl Iterator<Item = usize> {
    lists.0[seat]
        .iter()
        .map(move |place| place + problem.first_candidate(seat))
}

/// The candidate that the blend is least sure of. One of a large bundle decides most.
fn most_divided(portions: &[Portion]) -> Option<usize> {
    let doubt = |portion: &Portion| {
        let part = portion.part.fract();
        part * (1.0 - part) * portion.bundle as f64
    };
    let most = portions
        .iter()
        .max_by(|a, b| doubt(a).total_cmp(&doubt(b)))?;
    (doubt(most) > 1e-5).then_some(most.candidate)
}
