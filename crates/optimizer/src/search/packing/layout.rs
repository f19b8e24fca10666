//! A region's open seats as benches, and their candidates in the groups that are chosen from.

use std::ops::Range;

use crate::{
    problem::SearchProblem,
    search::{lists::Lists, tally::Tally},
};

/// Like seats with the same candidates, as one seat that takes several.
pub struct Bench {
    pub seats: Vec<usize>,
    /// Those of the first seat's candidates.
    pub places: Range<usize>,
    /// The row that fills it, unless it is a group by itself.
    pub row: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A bench that shares nothing with others. It has its first place, unless another is chosen.
    Alone,
    /// Single pieces.
    Stock,
    /// One bundle of this set's pieces.
    Set(usize),
}

pub struct Group {
    pub kind: Kind,
    /// How often it can be chosen from.
    pub most: usize,
    members: Range<usize>,
}

#[derive(Default)]
pub struct Layout {
    pub benches: Vec<Bench>,
    /// By row, how many seats it has to fill.
    pub rooms: Vec<usize>,
    pub groups: Vec<Group>,
    /// By place: its candidate, its bench, and how many of it there is room for.
    pub candidates: Vec<usize>,
    pub bench_of: Vec<usize>,
    pub copies: Vec<usize>,
    group_of: Vec<usize>,
    /// The places, group by group.
    members: Vec<usize>,
    /// By limit, how much of it the settled seats leave.
    left: Vec<usize>,
    /// By set, and by limit.
    set_groups: Vec<Option<usize>>,
    limit_groups: Vec<Option<usize>>,
}

impl Layout {
    #[inline(never)]
    pub fn arrange(&mut self, problem: &SearchProblem, lists: &Lists, tally: &Tally) {
        self.find_benches(problem, lists);
        self.rooms.clear();
        self.groups.clear();
        self.group_of.clear();
        self.copies.clear();
        self.set_groups.clear();
        self.set_groups.resize(problem.sets.shares.len(), None);
        self.limit_groups.clear();
        self.limit_groups.resize(problem.limits.len(), None);
        for bench in 0..self.benches.len() {
            self.group_bench(problem, tally, bench);
        }
        self.sort_members();
    }

    pub fn members(&self, group: usize) -> &[usize] {
        &self.members[self.groups[group].members.clone()]
    }

    pub fn row_of(&self, place: usize) -> Option<usize> {
        self.benches[self.bench_of[place]].row
    }

    fn find_benches(&mut self, problem: &SearchProblem, lists: &Lists) {
        self.benches.clear();
        self.candidates.clear();
        self.bench_of.clear();
        self.left.clear();
        self.left
            .extend(problem.limits.iter().map(|limit| limit.most));
        for (seat, list) in lists.0.iter().enumerate() {
            let first = problem.first_candidate(seat);
            if let [only] = list[..] {
                for limit in &problem.limits_of[first + only] {
                    self.left[*limit] = self.left[*limit].saturating_sub(1);
                }
                continue;
            }
            let is_like = |bench: &&mut Bench| {
                let other = bench.seats[0];
                // A product or a highest value has a column for each seat.
                let columns = |seat: usize| problem.shares[seat].iter().map(|share| share.0);
                problem.twins[other] == problem.twins[seat]
                    && lists.0[other] == *list
                    && columns(other).eq(columns(seat))
            };
            if problem.twins[seat] != seat
                && let Some(bench) = self.benches.iter_mut().find(is_like)
            {
                bench.seats.push(seat);
                continue;
            }
            let start = self.candidates.len();
            self.candidates
                .extend(list.iter().map(|place| first + place));
            self.bench_of
                .resize(self.candidates.len(), self.benches.len());
            self.benches.push(Bench {
                seats: vec![seat],
                places: start..self.candidates.len(),
                row: None,
            });
        }
    }

    /// A candidate with several limits is held to the tightest alone. Splitting sees to the others.
    fn group_bench(&mut self, problem: &SearchProblem, tally: &Tally, bench: usize) {
        let room = self.benches[bench].seats.len();
        let places = self.benches[bench].places.clone();
        let mut add_group = |kind, most| {
            let members = 0..0;
            self.groups.push(Group {
                kind,
                most,
                members,
            });
            self.groups.len() - 1
        };
        let is_shared = |candidate: &usize| {
            tally.open_set(problem, *candidate).is_some()
                || !problem.limits_of[*candidate].is_empty()
        };
        if !self.candidates[places.clone()].iter().any(is_shared) {
            self.group_of
                .resize(places.end, add_group(Kind::Alone, room));
            self.copies.resize(places.end, room);
            return;
        }
        self.benches[bench].row = Some(self.rooms.len());
        self.rooms.push(room);
        let mut unlimited = None;
        for candidate in self.candidates[places].iter().copied() {
            let limits = problem.limits_of[candidate].iter().copied();
            let limit = limits.min_by_key(|limit| self.left[*limit]);
            let left = limit.map_or(room, |limit| self.left[limit]);
            let (group, kind, most) = match (tally.open_set(problem, candidate), limit) {
                (Some(set), _) => (&mut self.set_groups[set], Kind::Set(set), 1),
                (None, Some(limit)) => (&mut self.limit_groups[limit], Kind::Stock, left),
                (None, None) => (&mut unlimited, Kind::Stock, room),
            };
            self.group_of
                .push(*group.get_or_insert_with(|| add_group(kind, most)));
            self.copies.push(left.min(room));
        }
    }

    fn sort_members(&mut self) {
        for group in &self.group_of {
            self.groups[*group].members.end += 1;
        }
        let mut start = 0;
        for group in &mut self.groups {
            let size = group.members.end;
            group.members = start..start;
            start += size;
        }
        self.members.resize(start, 0);
        for (place, group) in self.group_of.iter().enumerate() {
            let members = &mut self.groups[*group].members;
            self.members[members.end] = place;
            members.end += 1;
        }
    }
}
