//! Which stat reads what: the order to calculate them in, and which of them a change can reach.

use rustc_hash::FxHashMap;

use crate::compile::{Holder, Reference};

#[derive(Default)]
pub struct Graph {
    /// Each stat comes after those that it reads.
    pub order: Vec<usize>,
    /// For each stat, those that it reads, and those that read it.
    needs: Vec<Vec<usize>>,
    pub stat_readers: Vec<Vec<usize>>,
    /// The stats that read a key's total, and that read a holder.
    pub key_readers: Vec<Vec<usize>>,
    pub holder_readers: FxHashMap<Holder, Vec<usize>>,
    /// Those that ask what is allowed, which any source can change.
    pub allowance_readers: Vec<usize>,
    /// The stats that requirements read.
    pub gates: Vec<usize>,
}

impl Graph {
    /// With every cycle that was met, as its stats.
    #[inline(never)]
    pub fn new(
        reads: &[Vec<Reference>],
        keys: usize,
        gates: Vec<usize>,
    ) -> (Self, Vec<Vec<usize>>) {
        let lists = vec![Vec::new(); reads.len()];
        let needs = lists.clone();
        let stat_readers = lists;
        let key_readers = vec![Vec::new(); keys];
        let mut graph = Self {
            needs,
            stat_readers,
            key_readers,
            gates,
            ..Self::default()
        };
        for (stat, references) in reads.iter().enumerate() {
            for reference in references {
                let readers = match reference {
                    Reference::Level | Reference::Input(_) | Reference::Carried(_) => continue,
                    Reference::Picked(choice, _) => graph
                        .holder_readers
                        .entry(Holder::Choice(*choice))
                        .or_default(),
                    Reference::Stat(other) => &mut graph.stat_readers[*other],
                    Reference::Total(_, key) => &mut graph.key_readers[*key],
                    Reference::Held(holder, _) | Reference::Has(holder, _) => {
                        graph.holder_readers.entry(*holder).or_default()
                    }
                    Reference::Allowed(_) => &mut graph.allowance_readers,
                };
                if readers.last() != Some(&stat) {
                    readers.push(stat);
                    if let Reference::Stat(other) = reference {
                        graph.needs[stat].push(*other);
                    }
                }
            }
        }
        let (order, cycles) = sort(&graph.needs);
        (Self { order, ..graph }, cycles)
    }

    /// These stats, the gates, and all that they read, in the order of calculation.
    pub fn needed_for(&self, stats: &[usize]) -> Vec<usize> {
        self.read_by(stats.iter().chain(&self.gates).copied())
    }

    /// These stats and all that they read, in the order of calculation.
    pub fn read_by(&self, stats: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut is_needed = vec![false; self.order.len()];
        for stat in stats {
            is_needed[stat] = true;
        }
        for stat in self.order.iter().rev() {
            if is_needed[*stat] {
                for other in &self.needs[*stat] {
                    is_needed[*other] = true;
                }
            }
        }
        self.order
            .iter()
            .copied()
            .filter(|stat| is_needed[*stat])
            .collect()
    }
}

/// How many cycles are reported. One mistake can close a great many.
const MOST_CYCLES: usize = 10;

/// An order in which each comes after what it needs, and cycles if there is none. It keeps its own
/// stack, since a chain can be thousands long.
pub fn sort(needs: &[Vec<usize>]) -> (Vec<usize>, Vec<Vec<usize>>) {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Due,
        Open,
        Done,
    }
    let mut order = Vec::new();
    let mut cycles = Vec::new();
    let mut visits = vec![Visit::Due; needs.len()];
    for start in 0..needs.len() {
        let mut path =
            Vec::from_iter((visits[start] == Visit::Due).then(|| (start, needs[start].iter())));
        while let Some((at, rest)) = path.last_mut() {
            visits[*at] = Visit::Open;
            match rest.next().map(|next| (*next, visits[*next])) {
                Some((next, Visit::Due)) => path.push((next, needs[next].iter())),
                Some((next, Visit::Open)) if cycles.len() < MOST_CYCLES => {
                    let cycle = path
                        .iter()
                        .map(|step| step.0)
                        .skip_while(|at| *at != next)
                        .collect();
                    cycles.extend((!cycles.contains(&cycle)).then_some(cycle));
                }
                Some(_) => {}
                None => {
                    visits[*at] = Visit::Done;
                    order.extend(path.pop().map(|step| step.0));
                }
            }
        }
    }
    (order, cycles)
}
