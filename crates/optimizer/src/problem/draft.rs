//! A request's formulas on a tape, before they are made into a problem.

use panoply_rules::{Holder, Ruleset, formula::Operator};
use rustc_hash::FxHashSet;

use super::{
    Need, TooLarge, Tree, likeness,
    lower::Lowering,
    seats::{Holding, Seats},
    totals::{Column, Index, is_coarse},
};
use crate::{
    aim::{Aim, nearness},
    request::Request,
    tape::{Id, Step, Tape},
};

const FEW_OUTFITS: f64 = 1e6;

pub struct Draft {
    pub tape: Tape,
    pub columns: Vec<Column>,
    pub goal: Id,
    pub rules: Vec<Id>,
    /// The goal, and those of the rules that tell one outfit from another.
    asked: Vec<Id>,
    pub needs: Vec<Vec<Need>>,
    pub trees: Vec<Tree>,
    pub watched: Vec<Id>,
    pub named_holders: FxHashSet<Holder>,
}

impl Draft {
    /// `None` if a formula reads a mod in its slot, and the seats do not say which slot that is.
    #[inline(never)]
    pub fn write(
        ruleset: &Ruleset,
        request: &Request,
        aim: &Aim,
        (seats, holdings): (&Seats, &[Holding]),
    ) -> Result<Option<Self>, TooLarge> {
        let index = Index::new(ruleset, seats);
        let mut lowering = Lowering::new(ruleset, &request.loadout, seats, &index);
        let goal = aim
            .goal(ruleset, request)
            .evaluate(|node| lowering.node(node));
        let goal = goal.lowered(&mut lowering.builder);
        let mut asked = vec![goal];
        let mut rules = lowering.pick_limits();
        if !request.mods.is_empty() {
            let socket_limits = lowering.socket_limits(request)?;
            asked.extend(&socket_limits);
            rules.extend(socket_limits);
            rules.extend(lowering.mod_limits(request));
        }
        for (formula, is_asked) in aim.rules(ruleset, request) {
            rules.push(lowering.test(&formula.node));
            asked.extend(rules.last().filter(|_| is_asked));
        }
        if let Some((which, least)) = aim.as_near {
            let nearness = nearness(ruleset, request, which).evaluate(|node| lowering.node(node));
            let nearness = nearness.lowered(&mut lowering.builder);
            let least = lowering.builder.number(least);
            rules.push(lowering.builder.operate(Operator::AtLeast, nearness, least));
        }
        if aim.keeps > 0 {
            rules.push(lowering.keeps(holdings, aim.keeps));
        }
        lowering.trees = lowering.trees(&request.is_varied);
        let needs = lowering.needs();
        if !lowering.spend(0) {
            return Err(TooLarge::Formulas);
        }
        Ok((!lowering.reads_pooled_mod).then_some(Self {
            tape: lowering.builder.tape,
            columns: lowering.columns,
            goal,
            rules,
            asked,
            needs,
            trees: lowering.trees,
            watched: lowering.watched,
            named_holders: lowering.named_holders,
        }))
    }

    /// Swapping two slots can change a total's last bit. It is tried where that is cheap.
    #[inline(never)]
    pub fn twins(&self, ruleset: &Ruleset, seats: &Seats) -> Vec<usize> {
        let sizes = seats.all.iter().map(|seat| seat.candidates.len() as f64);
        let mut entries = self.columns.iter().flat_map(|column| &column.entries);
        match sizes.product::<f64>() <= FEW_OUTFITS && entries.any(|entry| !is_coarse(entry.1)) {
            true => (0..seats.all.len()).collect(),
            false => likeness::twins(ruleset, seats, &self.needs, &self.named_holders),
        }
    }

    #[inline(never)]
    pub fn likenesses(&self, seats: &Seats) -> Vec<usize> {
        let is_asked = self.tape.read_by(self.asked.iter().copied());
        let steps = self.tape.steps.iter().zip(is_asked);
        let columns = steps.filter_map(|step| match step {
            (Step::Column(column), true) => Some(&self.columns[*column]),
            _ => None,
        });
        likeness::likenesses(seats, &Vec::from_iter(columns))
    }

    /// Drops the steps and the columns that nothing reads.
    #[inline(never)]
    pub fn trim(&mut self) {
        let mut roots = vec![&mut self.goal];
        roots.extend(self.rules.iter_mut().chain(&mut self.watched));
        roots.extend(self.trees.iter_mut().map(|tree| &mut tree.budget));
        for needs in &mut self.needs {
            roots.extend(needs.iter_mut().map(|(id, _)| id));
        }
        let (new, kept) = self.tape.keep(roots.iter().map(|id| **id));
        for id in roots {
            *id = new[*id];
        }
        let columns = kept.iter().map(|at| std::mem::take(&mut self.columns[*at]));
        self.columns = columns.collect();
    }
}
