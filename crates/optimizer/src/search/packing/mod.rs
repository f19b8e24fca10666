//! Bounds a region in which the seats depend on each other: by sets, or by gear that runs out.
//!
//! Each seat has a price, and each cut a weight. At those, every set chooses its own best bundle of
//! pieces, and all other gear is taken if it pays. What they make, and what the seats fetch, bounds
//! the goal. A small linear program over the choices so far finds better prices, until none are.

mod layout;
mod market;
mod master;

use layout::{Kind, Layout};
use market::{Goods, Market};
use master::Master;

use super::{inverse::dot, lists::Lists, relax::WIDE_LEAD, tally::Tally};
use crate::{
    problem::{SearchProblem, amount_for},
    tape::greater,
};

const MOST_ROUNDS: usize = 40;
/// Prices are good enough once better ones could take no more than this part off the lead.
const NEGLIGIBLE: f64 = 0.01;
/// So many groups propose a choice in one round, and one more for each bench.
const PROPOSALS: usize = 12;

/// `constant` plus the weighted columns is at least the goal, or else at least 0.
pub struct ColumnCut {
    /// By column.
    pub weights: Vec<f64>,
    /// With what the settled seats add.
    pub constant: f64,
    pub bounds_goal: bool,
}

/// What a group has proposed.
struct Proposal {
    group: usize,
    places: Vec<usize>,
}

/// A candidate of the best blend.
#[derive(Clone, Copy)]
pub struct Portion {
    pub candidate: usize,
    /// How many seats it fills.
    pub part: f64,
    /// The size of the largest bundle that it is in.
    pub bundle: usize,
    place: usize,
}

#[derive(Default)]
pub struct Packing {
    /// Of the lowest bound so far: by cut, and by the layout's row.
    pub weights: Vec<f64>,
    prices: Vec<f64>,
    bound: f64,
    /// The largest first.
    pub portions: Vec<Portion>,
    layout: Layout,
    market: Market,
    master: Master,
    cuts: Vec<ColumnCut>,
    /// By variable of the master.
    proposals: Vec<Option<Proposal>>,
    /// By group, its number in the master.
    numbers: Vec<Option<usize>>,
    /// By column, what the benches that stand alone add with their first places.
    defaults: Vec<f64>,
    losses: Vec<f64>,
    order: Vec<(f64, usize)>,
}

impl Packing {
    pub fn start(&mut self, problem: &SearchProblem, lists: &Lists, tally: &Tally) {
        self.layout.arrange(problem, lists, tally);
        self.master.start(&self.layout.rooms);
        self.cuts.clear();
        self.weights.clear();
        self.prices.clear();
        self.proposals.clear();
        self.portions.clear();
        self.numbers.clear();
        self.numbers.resize(self.layout.groups.len(), None);
        self.bound = f64::INFINITY;
        self.defaults.clear();
        self.defaults.resize(problem.masses.len(), 0.0);
        for bench in self
            .layout
            .benches
            .iter()
            .filter(|bench| bench.row.is_none())
        {
            let first = self.layout.candidates[bench.places.start];
            problem.add(first, bench.seats.len() as f64, &mut self.defaults);
        }
    }

    /// The first must bound the goal, with a weight of 1.
    pub fn add(&mut self, problem: &SearchProblem, tally: &Tally, mut cut: ColumnCut, weight: f64) {
        let layout = &self.layout;
        let goods = Goods {
            problem,
            layout,
            tally,
        };
        cut.constant += dot(&cut.weights, &self.defaults);
        let number = |variable: usize| match self.proposals.get(variable) {
            Some(Some(proposal)) => proposal.worth(goods, &cut.weights),
            _ => 0.0,
        };
        self.master.add_cut(cut.constant, cut.bounds_goal, number);
        self.cuts.push(cut);
        self.weights.push(weight);
    }

    /// Takes the prices to start from, by seat, once the first cuts are there. Without them, each
    /// seat costs what its best candidate is worth.
    pub fn inherit(&mut self, problem: &SearchProblem, tally: &Tally, prices: &[f64], unit: f64) {
        let mut weights = self.weights.clone();
        self.weigh(problem, tally, &mut weights);
        for bench in self
            .layout
            .benches
            .iter()
            .filter(|bench| bench.row.is_some())
        {
            let profits = self.market.profits[bench.places.clone()].iter().copied();
            let inherited = prices.get(bench.seats[0]).map(|price| price / unit);
            let inherited = inherited.filter(|price| price.is_finite());
            self.prices
                .push(inherited.unwrap_or_else(|| profits.fold(f64::MIN, greater)));
        }
        self.bound = self.bound_at(problem, tally, &weights, &self.prices.clone());
        self.weights = weights;
        self.propose(problem, tally, f64::MIN);
    }

    /// The prices by seat, for the parts of the region to start from.
    pub fn bequeath(&self, seats: usize, unit: f64, prices: &mut Vec<f64>) {
        prices.clear();
        prices.resize(seats, f64::INFINITY);
        for bench in &self.layout.benches {
            for (seat, row) in bench.seats.iter().zip(bench.row.iter().cycle()) {
                prices[*seat] = self.prices[*row] * unit;
            }
        }
    }

    /// Improves the prices until they are the best, or the bound is below `floor`, and gives it.
    #[inline(never)]
    pub fn solve(&mut self, problem: &SearchProblem, tally: &Tally, floor: f64) -> f64 {
        for _ in 0..MOST_ROUNDS {
            if self.bound < floor {
                break;
            }
            let Some(value) = self.master.solve() else {
                break;
            };
            self.note_blend();
            let lead = (self.bound - floor).min(WIDE_LEAD);
            if self.bound - value <= 1e-9 + NEGLIGIBLE * lead {
                break;
            }
            let mut prices = self.master.prices.clone();
            let mut weights = prices.split_off(self.layout.rooms.len());
            self.weigh(problem, tally, &mut weights);
            let bound = self.bound_at(problem, tally, &weights, &prices);
            if bound < self.bound {
                self.bound = bound;
                self.weights = weights;
                self.prices = prices;
            }
            if self.bound < floor || !self.propose(problem, tally, 1e-9) {
                break;
            }
        }
        self.bound
    }

    /// Adds what the open seats come to in the best blend.
    pub fn add_blend(&self, problem: &SearchProblem, tally: &Tally, columns: &mut [f64]) {
        for (column, default) in columns.iter_mut().zip(&self.defaults) {
            *column += default;
        }
        let layout = &self.layout;
        for (proposal, part) in self.blend() {
            for place in &proposal.places {
                problem.add(layout.candidates[*place], part, columns);
            }
            match layout.groups[proposal.group].kind {
                Kind::Stock => {}
                Kind::Alone => {
                    let first = layout.members(proposal.group)[0];
                    problem.add(layout.candidates[first], -part, columns);
                }
                Kind::Set(set) => {
                    let worn = tally.worn[set];
                    let pieces = worn + proposal.places.len();
                    problem.sets.add(set, pieces, part, columns);
                    problem.sets.add(set, worn, -part, columns);
                }
            }
        }
    }

    /// Seats the candidates with the largest parts in the best blend.
    pub fn round(&self, problem: &SearchProblem, outfit: &mut [usize]) {
        let mut filled = vec![0; self.layout.benches.len()];
        for portion in &self.portions {
            let bench = self.layout.bench_of[portion.place];
            let seats = &self.layout.benches[bench].seats;
            let place = portion.candidate - problem.first_candidate(seats[0]);
            let copies = (portion.part.round() as usize).max(1);
            for seat in seats.iter().skip(filled[bench]).take(copies) {
                outfit[*seat] = problem.first_candidate(*seat) + place;
            }
            filled[bench] += copies;
        }
    }

    /// Finds what each candidate alone would take off the bound, and counts those that take more
    /// than the lead.
    pub fn count_losers(&mut self, problem: &SearchProblem, tally: &Tally, lead: f64) -> usize {
        let mut weights = self.weights.clone();
        self.weigh(problem, tally, &mut weights);
        let layout = &self.layout;
        let goods = Goods {
            problem,
            layout,
            tally,
        };
        self.market.trade(goods, &self.prices);
        self.market.losses(goods, &mut self.losses);
        let of_bench = layout.benches.iter().map(|bench| {
            let losses = self.losses[bench.places.clone()].iter();
            bench.seats.len() * losses.filter(|loss| **loss > lead).count()
        });
        of_bench.sum()
    }

    /// Those that were last counted.
    pub fn drop_losers(&self, lead: f64, lists: &mut Lists) {
        for bench in &self.layout.benches {
            for seat in &bench.seats {
                let mut losses = self.losses[bench.places.clone()].iter();
                lists.0[*seat].retain(|_| !losses.next().is_some_and(|loss| *loss > lead));
            }
        }
    }

    fn blend(&self) -> impl Iterator<Item = (&Proposal, f64)> {
        let proposal = |(variable, part)| {
            let proposal: &Option<Proposal> = self.proposals.get(variable)?;
            Some((proposal.as_ref()?, part))
        };
        self.master.blend().filter_map(proposal)
    }

    fn note_blend(&mut self) {
        let mut portions = std::mem::take(&mut self.portions);
        portions.clear();
        for (proposal, part) in self.blend() {
            portions.extend(proposal.places.iter().map(|place| Portion {
                candidate: self.layout.candidates[*place],
                part,
                bundle: proposal.places.len(),
                place: *place,
            }));
        }
        portions.sort_unstable_by_key(|portion| portion.place);
        portions.dedup_by(|later, earlier| {
            let is_same = later.place == earlier.place;
            if is_same {
                earlier.part += later.part;
                earlier.bundle = earlier.bundle.max(later.bundle);
            }
            is_same
        });
        portions.sort_unstable_by(|first, second| second.part.total_cmp(&first.part));
        self.portions = portions;
    }

    /// Makes the weights fit for a bound, and has the market appraise the candidates by them.
    fn weigh(&mut self, problem: &SearchProblem, tally: &Tally, weights: &mut [f64]) {
        let of_goal = self
            .cuts
            .iter()
            .zip(&*weights)
            .filter(|(cut, _)| cut.bounds_goal);
        let scale: f64 = of_goal.map(|(_, weight)| weight.max(0.0)).sum();
        let worths = &mut self.market.worths;
        worths.clear();
        worths.resize(problem.masses.len(), 0.0);
        for (cut, weight) in self.cuts.iter().zip(weights) {
            *weight = weight.max(0.0) / scale;
            for (worth, own) in worths.iter_mut().zip(&cut.weights) {
                *worth += *weight * own;
            }
        }
        let layout = &self.layout;
        self.market.appraise(Goods {
            problem,
            layout,
            tally,
        });
    }

    /// For the weights that were last weighed. The cuts' constants allow for the rounding of the
    /// columns, and this for that of the prices.
    fn bound_at(
        &mut self,
        problem: &SearchProblem,
        tally: &Tally,
        weights: &[f64],
        prices: &[f64],
    ) -> f64 {
        let layout = &self.layout;
        let goods = Goods {
            problem,
            layout,
            tally,
        };
        let mut bound = self.market.trade(goods, prices);
        let mut bulk = bound;
        let constants = self.cuts.iter().map(|cut| cut.constant).zip(weights);
        let rooms = layout.rooms.iter().map(|room| *room as f64).zip(prices);
        for (amount, price) in constants.chain(rooms) {
            bound += amount * price;
            bulk += (amount * price).abs();
        }
        let terms = 2 * problem.seats.all.len() + layout.groups.len() + weights.len();
        bound += bulk * terms as f64 * f64::EPSILON;
        if bound.is_finite() {
            bound
        } else {
            f64::INFINITY
        }
    }

    /// Hands the master the choices that would gain most, if over `least`. False if none is new.
    fn propose(&mut self, problem: &SearchProblem, tally: &Tally, least: f64) -> bool {
        let layout = &self.layout;
        let goods = Goods {
            problem,
            layout,
            tally,
        };
        self.order.clear();
        for (group, best) in self.market.best.iter().enumerate() {
            let number = self.numbers[group];
            let gain = best - number.map_or(0.0, |number| self.master.profit_to_beat(number));
            if gain > least {
                self.order.push((gain, group));
            }
        }
        let most = PROPOSALS + 2 * layout.benches.len();
        if self.order.len() > most {
            self.order
                .select_nth_unstable_by(most, |first, second| second.0.total_cmp(&first.0));
            self.order.truncate(most);
        }
        for (_, group) in self.order.iter().copied() {
            let places = self.market.choice(goods, group);
            let proposal = Proposal { group, places };
            let mut entries = vec![0.0; layout.rooms.len()];
            for row in proposal.places.iter().filter_map(|at| layout.row_of(*at)) {
                entries[row] += 1.0;
            }
            entries.extend(
                self.cuts
                    .iter()
                    .map(|cut| -proposal.worth(goods, &cut.weights)),
            );
            let number = *self.numbers[group]
                .get_or_insert_with(|| self.master.add_group(layout.groups[group].most));
            let variable = self.master.add_choice(number, entries);
            self.proposals.resize_with(variable, || None);
            self.proposals.push(Some(proposal));
        }
        !self.order.is_empty()
    }
}

impl Proposal {
    /// What it adds to the columns, by these weights.
    fn worth(&self, goods: Goods, weights: &[f64]) -> f64 {
        let Goods {
            problem, layout, ..
        } = goods;
        let of_place = |place: &usize| problem.worth(layout.candidates[*place], weights);
        let pieces: f64 = self.places.iter().map(of_place).sum();
        match layout.groups[self.group].kind {
            Kind::Stock => pieces,
            Kind::Alone => pieces - of_place(&layout.members(self.group)[0]),
            Kind::Set(set) => {
                let worn = goods.tally.worn[set];
                let gains = problem.sets.shares[set].iter().map(|(column, amounts)| {
                    let reached = amount_for(amounts, worn + self.places.len());
                    weights[*column] * (reached - amount_for(amounts, worn))
                });
                pieces + gains.sum::<f64>()
            }
        }
    }
}
