//! Finds out why a query has no result, by searches that each waive some of it.

use panoply_input::number::show;
use panoply_rules::{Place, Plan, formula::Node};

use crate::{
    Hindrance, Obstacle, Outfit, SLACK,
    aim::{self, Aim, AimTarget},
    search::{BranchAndBound, SearchContext, Tiebreak},
};

pub struct ObstacleSearch {
    /// The constraints, and then the checks.
    rules: Vec<Hindrance>,
    /// Rules without which some outfit will do.
    waived: Vec<Hindrance>,
    /// The best that can be said so far, of each thing that is in the way.
    found: Vec<Obstacle>,
    work: Work,
}

enum Work {
    Due(Question),
    Searching(Question, Box<BranchAndBound>),
    /// For the nearest outfit of the obstacle at this place.
    Choosing(usize, Box<Tiebreak>),
    Finished,
}

/// In the order in which they are asked.
#[derive(Clone, Copy)]
enum Question {
    /// Would an outfit do, if the goal needed no value?
    WithoutGoal,
    /// Without the rule at this place?
    WithoutRule(usize),
    WithoutAnyRule,
    /// With the waived rule at this place put back?
    WithRuleBack(usize),
    /// How near can one come to the obstacle at this place?
    HowNear(usize),
    /// Which is the best for the goal, of the outfits that come so near?
    BestOfNearest(usize, f64),
}

impl ObstacleSearch {
    pub fn new(cx: SearchContext) -> Self {
        let rules = aim::all_rules(cx.ruleset, cx.request)
            .map(|(which, _)| which)
            .collect();
        Self {
            rules,
            waived: Vec::new(),
            found: Vec::new(),
            work: Work::Due(Question::WithoutGoal),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.work, Work::Finished)
    }

    pub fn obstacle(&self, cx: SearchContext) -> Option<Obstacle> {
        let mut several = self.found.clone();
        for Obstacle {
            hindrance,
            nearest,
            message,
            ..
        } in &mut several
        {
            if let Some(Outfit { value, plan }) = nearest {
                *value = varying_side(cx, *hindrance, plan);
                // The last digits of a sum are noise.
                let rounded = format!("{value:.12e}").parse().unwrap_or(*value);
                *message += &format!(" The nearest is {}.", show(rounded));
            }
        }
        if several.len() < 2 {
            return several.pop();
        }
        let messages = Vec::from_iter(several.iter().map(|each| each.message.as_str()));
        let message = messages.join(" ");
        let last = several.last()?.clone();
        Some(Obstacle {
            message,
            several,
            ..last
        })
    }

    pub fn step(&mut self, cx: SearchContext) {
        self.work = match std::mem::replace(&mut self.work, Work::Finished) {
            Work::Due(question) => match BranchAndBound::new(cx, self.aim(question)) {
                Ok((mut search, whole)) => {
                    search.add(whole);
                    Work::Searching(question, Box::new(search))
                }
                Err(_) => Work::Finished,
            },
            Work::Searching(question, search) if search.is_finished() => {
                self.conclude(cx, question, *search)
            }
            Work::Searching(question, mut search) if !search.is_stuck() => {
                search.step(cx);
                Work::Searching(question, search)
            }
            Work::Choosing(at, tiebreak) if tiebreak.is_finished() => {
                self.found[at].nearest = tiebreak.results(cx).pop();
                self.approach(cx, at + 1)
            }
            Work::Choosing(at, mut tiebreak) => {
                tiebreak.step(cx);
                Work::Choosing(at, tiebreak)
            }
            Work::Searching(..) | Work::Finished => Work::Finished,
        };
    }

    fn aim(&self, question: Question) -> Aim {
        let mut aim = Aim {
            target: AimTarget::AnyOutfit,
            waived: self.waived.clone(),
            ..Aim::default()
        };
        match question {
            Question::WithoutGoal => {}
            Question::WithoutRule(at) => aim.waived = vec![self.rules[at]],
            Question::WithoutAnyRule => aim.waived = self.rules.clone(),
            Question::WithRuleBack(at) => _ = aim.waived.remove(at),
            Question::HowNear(at) => aim.target = AimTarget::Near(self.waived[at]),
            Question::BestOfNearest(at, nearness) => {
                aim.target = AimTarget::Goal;
                aim.as_near = Some((self.waived[at], nearness - SLACK));
            }
        }
        aim
    }

    /// What follows a question whose search has finished.
    fn conclude(&mut self, cx: SearchContext, question: Question, search: BranchAndBound) -> Work {
        let count = self.rules.len();
        let has_result = search.has_result();
        if has_result {
            self.waived = self.aim(question).waived;
        }
        let next = match (question, has_result) {
            (Question::WithoutGoal, true) => {
                let message = "The goal has no value for any outfit that would do.".to_owned();
                self.found.push(plain(Hindrance::NoValue, message));
                return Work::Finished;
            }
            (Question::WithoutGoal, false) if count > 0 => Question::WithoutRule(0),
            (Question::WithoutRule(at), false) if at + 1 < count => Question::WithoutRule(at + 1),
            (Question::WithoutRule(1..), false) => Question::WithoutAnyRule,
            (
                Question::WithoutGoal | Question::WithoutRule(0) | Question::WithoutAnyRule,
                false,
            ) => {
                self.found.push(inactive(cx));
                return Work::Finished;
            }
            (Question::WithoutAnyRule, true) => Question::WithRuleBack(count - 1),
            (Question::WithRuleBack(at @ 1..), _) => Question::WithRuleBack(at - 1),
            (Question::WithoutRule(_), true) | (Question::WithRuleBack(0), _) => {
                self.found = self
                    .waived
                    .iter()
                    .map(|which| self.named(cx, *which))
                    .collect();
                return self.approach(cx, 0);
            }
            (Question::HowNear(at), true) => {
                self.found[at].nearest = search.results(cx, |_| true).pop().map(|(_, found)| found);
                Question::BestOfNearest(at, search.bound())
            }
            (Question::BestOfNearest(at, _), true) => {
                let entries = search.entries();
                return Work::Choosing(at, Box::new(Tiebreak::new(cx, search, &entries)));
            }
            (Question::HowNear(at) | Question::BestOfNearest(at, _), false) => {
                return self.approach(cx, at + 1);
            }
        };
        Work::Due(next)
    }

    /// Turns to the first obstacle from this place on that is a comparison.
    fn approach(&self, cx: SearchContext, from: usize) -> Work {
        let is_comparison = |at: &usize| {
            aim::rule(cx.ruleset, cx.request, self.waived[*at])
                .and_then(aim::comparison)
                .is_some()
        };
        let next = (from..self.waived.len()).find(is_comparison);
        next.map_or(Work::Finished, |at| Work::Due(Question::HowNear(at)))
    }

    fn named(&self, cx: SearchContext, hindrance: Hindrance) -> Obstacle {
        let text = aim::rule(cx.ruleset, cx.request, hindrance).map_or("", |rule| rule.text.trim());
        let what = match hindrance {
            Hindrance::Check(at) => {
                format!(
                    "passes the check {text} (\"{}\")",
                    cx.ruleset.checks[at].message
                )
            }
            _ => format!("has {text}"),
        };
        let is_held = |at: usize| !self.waived.contains(&Hindrance::Constraint(at));
        let circumstances = match hindrance {
            _ if !(0..cx.request.constraints.len()).any(is_held) => "",
            _ if self.waived.len() > 1 => " and meets the constraints that can be met",
            Hindrance::Constraint(_) => " and meets the other constraints",
            _ => " and meets the constraints",
        };
        plain(hindrance, format!("No outfit {what}{circumstances}."))
    }
}

fn plain(hindrance: Hindrance, message: String) -> Obstacle {
    Obstacle {
        hindrance,
        nearest: None,
        message,
        several: Vec::new(),
    }
}

/// The value of a comparison's left side, or of the right one if the left is a bare number.
fn varying_side(
    SearchContext { ruleset, request }: SearchContext,
    which: Hindrance,
    plan: &Plan,
) -> f64 {
    let sheet = ruleset.calculate(&ruleset.resolve(plan).0);
    match aim::rule(ruleset, request, which).and_then(aim::comparison) {
        Some((Node::Number(_), _, side) | (side, ..)) => side.evaluate(&mut &sheet) + 0.0,
        None => f64::NAN,
    }
}

/// Names what is kept, and inactive when nothing else is worn or picked.
fn inactive(SearchContext { ruleset, request }: SearchContext) -> Obstacle {
    let mut loadout = request.loadout.clone();
    for (gear, is_locked) in loadout.worn.iter_mut().zip(&request.is_locked) {
        if !is_locked {
            *gear = None;
        }
    }
    for (at, picks) in loadout.picks.iter_mut().enumerate() {
        if request.is_varied[at] && ruleset.choices[at].picks.is_some() {
            picks.clear();
        }
    }
    let sheet = ruleset.calculate(&loadout);
    let named = sheet.inactive.iter().find_map(|(place, flaws)| {
        let source = match *place {
            Place::Pick { choice, at } => &loadout.picks[choice][at],
            Place::Item { slot } => &loadout.worn[slot].as_ref()?.item,
            Place::Mod { slot, at } => &loadout.worn[slot].as_ref()?.mods[at],
            _ => return None,
        };
        Some(format!(
            " {}: {}",
            source.name,
            ruleset.sentences(flaws).join(" ")
        ))
    });
    let message = format!(
        "Something that is kept is inactive in every outfit.{}",
        named.unwrap_or_default()
    );
    plain(Hindrance::Inactive, message)
}
