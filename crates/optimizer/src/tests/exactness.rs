//! The search against trying every outfit. `OPTIMIZER_SEEDS=1000..90000` tries others.

use panoply_rules::{Calculation, Loadout};

use super::{
    arbitrary,
    every::{MOST_OUTFITS, every_loadout},
    read,
};
use crate::{
    Hindrance, Optimized, Outfit, SLACK,
    aim::{Aim, comparison},
    problem::{Role, SearchProblem},
    request::Request,
    search::{BranchAndBound, SearchContext},
};

const MOST_STEPS: usize = 10 * MOST_OUTFITS;

/// Of the seats that are no details.
fn candidates(problem: &SearchProblem, request: &Request, loadout: &Loadout) -> Vec<usize> {
    use Role::{Choice, Slot};
    let candidate = |seat: usize| {
        let role = problem.seats.all[seat].role;
        let candidates = problem.seats.all[seat].candidates.clone();
        let offered: Vec<_> = candidates
            .clone()
            .flat_map(|candidate| &problem.seats.piece_for(candidate).sources)
            .collect();
        let is_taken = |candidate: &usize| {
            let piece = problem.seats.piece_for(*candidate);
            match role {
                Choice(at) => loadout.picks[at]
                    .iter()
                    .filter(|pick| offered.contains(pick))
                    .eq(piece.repeated()),
                Slot(at) => {
                    piece.gear() == loadout.worn[at].as_ref().map(|gear| request.bare(gear))
                }
                _ => true,
            }
        };
        candidates
            .into_iter()
            .find(is_taken)
            .expect("a legal outfit has a candidate in each seat")
    };
    (0..problem.first_detail).map(candidate).collect()
}

struct Trial<'a> {
    cx: SearchContext<'a>,
    problem: SearchProblem,
    sheets: Vec<(Loadout, Calculation)>,
    /// The best value of each kind of outfit, from the best down.
    ranking: Vec<f64>,
}

impl<'a> Trial<'a> {
    fn new(cx: SearchContext<'a>, loadouts: Vec<Loadout>) -> Self {
        let problem = SearchProblem::new(cx.ruleset, cx.request, &Aim::default())
            .ok()
            .unwrap();
        let sheets = loadouts
            .into_iter()
            .map(|loadout| (cx.ruleset.calculate(&loadout), loadout))
            .map(|pair| (pair.1, pair.0));
        let mut trial = Self {
            cx,
            problem,
            sheets: sheets.collect(),
            ranking: Vec::new(),
        };
        let valued = trial
            .sheets
            .iter()
            .filter_map(|(loadout, sheet)| Some((trial.value(sheet)?, loadout)));
        let mut valued: Vec<_> = valued
            .map(|(value, loadout)| {
                (
                    value,
                    trial
                        .problem
                        .signature(&candidates(&trial.problem, cx.request, loadout)),
                )
            })
            .collect();
        valued.sort_by(|first, second| second.0.total_cmp(&first.0));
        let mut seen = std::collections::HashSet::new();
        trial.ranking = valued
            .into_iter()
            .filter(|entry| seen.insert(entry.1.clone()))
            .map(|entry| entry.0)
            .collect();
        trial
    }

    fn is_legal(&self, sheet: &Calculation, waived: &[Hindrance]) -> bool {
        let mut checks = self.cx.ruleset.checks.iter().enumerate();
        let mut constraints = self.cx.request.limits.iter().enumerate();
        sheet.inactive.is_empty()
            && checks.all(|(at, check)| {
                waived.contains(&Hindrance::Check(at)) || sheet.holds(&check.formula)
            })
            && constraints.all(|(at, constraint)| {
                waived.contains(&Hindrance::Constraint(at)) || sheet.holds(constraint)
            })
    }

    fn value(&self, sheet: &Calculation) -> Option<f64> {
        Some(sheet.of(&self.cx.request.goal) + 0.0)
            .filter(|value| !value.is_nan() && self.is_legal(sheet, &[]))
    }

    fn check(&self, answer: &Optimized) {
        let mut seen = Vec::new();
        for result in &answer.results {
            let loadout = self.cx.ruleset.loadout(&result.plan).unwrap();
            let (_, sheet) = self
                .sheets
                .iter()
                .find(|entry| entry.0 == loadout || in_order(&entry.0) == in_order(&loadout))
                .expect("it is permitted");
            assert_eq!(
                self.value(sheet).map(f64::to_bits),
                Some(result.value.to_bits())
            );
            let mut parts: Vec<_> = loadout
                .worn
                .iter()
                .flatten()
                .map(|gear| format!("{:?}", self.cx.request.bare(gear)))
                .collect();
            parts.sort();
            parts.extend(
                loadout
                    .picks
                    .iter()
                    .flatten()
                    .map(|pick| pick.id.to_string()),
            );
            assert!(
                !seen.contains(&parts),
                "two results differ only in slots or details"
            );
            seen.push(parts);
        }
        let best = self.ranking.first().copied().unwrap_or(f64::NEG_INFINITY);
        assert!(
            answer.bound >= best || is_near(answer.bound, best),
            "{} < {best}",
            answer.bound
        );
        if answer.proved {
            let values: Vec<f64> = answer.results.iter().map(|result| result.value).collect();
            let expected = &self.ranking[..self.ranking.len().min(self.cx.request.top)];
            let are_near = values
                .iter()
                .zip(expected)
                .all(|(found, other)| is_near(*found, *other));
            assert!(
                values.len() == expected.len() && are_near,
                "{values:?} for {expected:?}"
            );
        }
    }

    /// How many of the plan's pieces, picks and inputs it has.
    fn kept(&self, loadout: &Loadout) -> usize {
        fn shared<T: PartialEq>(old: impl Iterator<Item = T>, mut new: Vec<T>) -> usize {
            old.filter_map(|own| Some(new.swap_remove(new.iter().position(|each| *each == own)?)))
                .count()
        }
        let plan = &self.cx.request.loadout;
        shared(
            plan.worn.iter().flatten(),
            loadout.worn.iter().flatten().collect(),
        ) + shared(
            plan.picks.iter().flatten(),
            loadout.picks.iter().flatten().collect(),
        ) + plan
            .inputs
            .iter()
            .zip(&loadout.inputs)
            .filter(|(old, new)| old == new)
            .count()
    }

    fn check_ties(&self, answer: &Optimized) {
        // A mod that moves counts as kept only if no formula can tell.
        let Some(best) = answer
            .results
            .first()
            .filter(|_| self.cx.request.mods.is_empty())
        else {
            return;
        };
        let tied = self
            .sheets
            .iter()
            .filter(|(_, sheet)| self.value(sheet) == Some(best.value));
        let most = tied.map(|(loadout, _)| self.kept(loadout)).max();
        let loadout = self.cx.ruleset.loadout(&best.plan).unwrap();
        assert_eq!(
            Some(self.kept(&loadout)),
            most,
            "a tie keeps more of the plan"
        );
    }

    fn legal(&self, waived: &[Hindrance]) -> Vec<&Calculation> {
        let sheets = self.sheets.iter().map(|(_, sheet)| sheet);
        sheets
            .filter(|sheet| self.is_legal(sheet, waived))
            .collect()
    }

    fn check_obstacle(&self, answer: &Optimized) {
        assert_eq!(answer.obstacle.is_some(), self.ranking.is_empty());
        let Some(obstacle) = &answer.obstacle else {
            return;
        };
        assert_eq!(
            obstacle.hindrance == Hindrance::NoValue,
            !self.legal(&[]).is_empty()
        );
        let has_active = self
            .sheets
            .iter()
            .any(|(_, sheet)| sheet.inactive.is_empty());
        assert_eq!(obstacle.hindrance == Hindrance::Inactive, !has_active);
        if matches!(obstacle.hindrance, Hindrance::NoValue | Hindrance::Inactive) {
            return;
        }
        let named = Vec::from_iter(obstacle.each().iter().map(|each| each.hindrance));
        let legal = self.legal(&named);
        assert!(!legal.is_empty(), "something in the way is not named");
        for (place, each) in obstacle.each().iter().enumerate() {
            let others = [&named[..place], &named[place + 1..]].concat();
            assert!(
                self.legal(&others).is_empty(),
                "something is named that is not in the way"
            );
            if let Hindrance::Constraint(at) = each.hindrance {
                self.check_nearest(at, each.nearest.as_ref(), &legal);
            }
        }
    }

    fn check_nearest(&self, constraint: usize, nearest: Option<&Outfit>, legal: &[&Calculation]) {
        let SearchContext { ruleset, request } = self.cx;
        let Some((left, _, right)) = comparison(&request.constraints[constraint]) else {
            return;
        };
        let distance = |mut sheet: &Calculation| {
            (left.evaluate(&mut sheet) - right.evaluate(&mut sheet)).abs()
        };
        let least = legal
            .iter()
            .map(|sheet| distance(sheet))
            .fold(f64::INFINITY, f64::min);
        if !least.is_finite() {
            return;
        }
        let sheet = ruleset.calculate(&ruleset.loadout(&nearest.unwrap().plan).unwrap());
        assert!(is_near(distance(&sheet), least) || distance(&sheet) <= least + 2.0 * SLACK);
        let as_near = legal.iter().filter(|other| distance(other) == least);
        let best = as_near
            .map(|other| other.of(&request.goal))
            .fold(f64::NAN, f64::max);
        let value = sheet.of(&request.goal);
        assert!(
            best.is_nan() || value >= best || is_near(value, best),
            "{value} for {best}"
        );
    }

    /// By splitting alone, with the bound checked at every step.
    fn search_without_sweeps(&self) -> Optimized {
        let (mut search, whole) = BranchAndBound::new(self.cx, Aim::default()).ok().unwrap();
        search.forbid_sweeps();
        search.add(whole);
        for _ in 0..MOST_STEPS {
            if search.is_finished() {
                break;
            }
            self.check(&Optimized {
                bound: search.bound(),
                ..Optimized::default()
            });
            search.step(self.cx);
        }
        assert!(search.is_finished());
        let results = search
            .results(self.cx, |_| true)
            .into_iter()
            .map(|result| result.1)
            .collect();
        Optimized {
            results,
            proved: true,
            bound: search.bound(),
            obstacle: None,
        }
    }
}

/// With each item's mods in one order.
fn in_order(loadout: &Loadout) -> Loadout {
    let mut loadout = loadout.clone();
    for gear in loadout.worn.iter_mut().flatten() {
        gear.mods.sort_by(|first, second| first.id.cmp(&second.id));
    }
    loadout
}

/// Swapping two slots can change the last bits of a sum.
fn is_near(first: f64, second: f64) -> bool {
    first == second || (first - second).abs() <= 1e-12 * second.abs()
}

fn try_game(seed: u64) -> Option<usize> {
    let arbitrary::Game {
        ruleset,
        plan,
        query,
    } = arbitrary::game(seed);
    if std::env::var_os("OPTIMIZER_SHOW").is_some() {
        println!("{ruleset}\n{plan}\n{query}");
    }
    let (ruleset, plan, query) = read(&ruleset, &plan, &query);
    let request = Request::new(&ruleset, &plan, &query).unwrap();
    let cx = SearchContext {
        ruleset: &ruleset,
        request: &request,
    };
    let trial = Trial::new(cx, every_loadout(&ruleset, &plan, &query)?);

    let mut steps = 0..MOST_STEPS;
    let answer = crate::optimize(&ruleset, &plan, &query, || steps.next().is_none()).unwrap();

    assert!(answer.proved);
    trial.check(&answer);
    trial.check_ties(&answer);
    trial.check_obstacle(&answer);
    trial.check(&trial.search_without_sweeps());
    Some(answer.results.len())
}

#[test]
fn optimize_random_games_agrees_with_trying_every_outfit() {
    let seeds = std::env::var("OPTIMIZER_SEEDS").unwrap_or("0..900".to_owned());
    let (first, end) = seeds.split_once("..").unwrap();
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();

    let outcomes: Vec<_> = seeds
        .map(|seed| (seed, std::panic::catch_unwind(|| try_game(seed))))
        .collect();

    let failed: Vec<_> = outcomes
        .iter()
        .filter(|outcome| outcome.1.is_err())
        .map(|outcome| outcome.0)
        .collect();
    assert_eq!(failed, [0; 0], "the seeds that fail");
    let with_results = outcomes
        .iter()
        .filter(|outcome| matches!(outcome.1, Ok(Some(1..))))
        .count();
    assert!(
        3 * with_results >= outcomes.len(),
        "only {with_results} games had a result"
    );
}
