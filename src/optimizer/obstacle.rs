//! Finds out why a query has no result, by searches that each waive some of it.

use super::{
    Hindrance, Obstacle, Outfit,
    aim::{self, Aim, Target},
    search::{Context, Search},
};
use crate::{
    formula::{Node, Operator},
    input::number::show,
    ruleset::{Place, Reference},
};

pub struct Inquest {
    /// The best that can be said so far.
    pub obstacle: Option<Obstacle>,
    /// The constraints, and then the checks.
    rules: Vec<Hindrance>,
    /// How many aims have been tried, and the search of the last.
    tried: usize,
    running: Option<(Aim, Search)>,
    is_finished: bool,
}

impl Inquest {
    pub fn new(cx: Context) -> Self {
        let rules = aim::all_rules(cx.ruleset, cx.request).map(|(which, _)| which).collect();
        Self { obstacle: None, rules, tried: 0, running: None, is_finished: false }
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// First with no goal, then without each rule in turn, then without more and more of them.
    fn aim(&self) -> Option<Aim> {
        let count = self.rules.len();
        let waived = match self.tried {
            0 => &[],
            tried if tried <= count => &self.rules[tried - 1..tried],
            tried => self.rules.get(..tried - count + 1)?,
        };
        Some(Aim { target: Target::AnyOutfit, waived: waived.to_vec() })
    }

    pub fn step(&mut self, cx: Context) {
        match self.running.take() {
            Some((aim, mut search)) if !search.is_finished() && !search.is_stuck() => {
                search.step(cx);
                self.running = Some((aim, search));
            }
            Some((aim, search)) if search.has_result() => self.conclude(cx, aim, &search),
            Some((aim, search)) => {
                self.is_finished = aim.target != Target::AnyOutfit || search.is_stuck()
            }
            None => match self.aim() {
                Some(aim) => {
                    self.tried += 1;
                    self.start(cx, aim);
                }
                None => (self.obstacle, self.is_finished) = (Some(inactive(cx)), true),
            },
        }
    }

    fn start(&mut self, cx: Context, aim: Aim) {
        match Search::new(cx, aim.clone()) {
            Ok((mut search, whole)) => {
                search.add(whole);
                self.running = Some((aim, search));
            }
            Err(_) => self.is_finished = true,
        }
    }

    fn conclude(&mut self, cx: Context, aim: Aim, search: &Search) {
        self.is_finished = true;
        let Some(hindrance) = aim.waived.last().copied() else {
            let message = "The goal has no value for any outfit that would do.".to_owned();
            self.obstacle =
                Some(Obstacle { hindrance: Hindrance::NoValue, nearest: None, message });
            return;
        };
        let Some(formula) = aim::rule(cx.ruleset, cx.request, hindrance) else { return };
        let what = match hindrance {
            Hindrance::Check(at) => {
                format!("passes the check \"{}\"", cx.ruleset.checks[at].message)
            }
            _ => format!("has {}", formula.text.trim()),
        };
        let circumstances = match (aim.waived.len(), self.rules.len(), hindrance) {
            (2.., _, Hindrance::Constraint(_)) => ", even without the constraints before it",
            (2.., ..) => ", even without the constraints and the checks before it",
            (_, _, Hindrance::Constraint(_)) if cx.request.constraints.len() > 1 => {
                " and meets the other constraints"
            }
            (_, _, Hindrance::Check(_)) if !cx.request.constraints.is_empty() => {
                " and meets the constraints"
            }
            _ => "",
        };
        let mut obstacle = Obstacle {
            hindrance,
            nearest: None,
            message: format!("No outfit {what}{circumstances}."),
        };
        match (aim.target, aim::comparison(formula)) {
            (Target::AnyOutfit, Some(_)) => {
                self.is_finished = false;
                self.start(cx, Aim { target: Target::Near(hindrance), ..aim });
            }
            (_, Some(comparison)) if search.is_finished() => {
                obstacle.nearest = nearest(cx, search, comparison);
                if let Some(Outfit { value, .. }) = obstacle.nearest {
                    let rounded = format!("{value:.9e}").parse().unwrap_or(value);
                    obstacle.message += &format!(" The nearest is {}.", show(rounded));
                }
            }
            _ => {}
        }
        self.obstacle = Some(obstacle);
    }
}

/// The search's result, with the value of the comparison's left side, or of the right one if the
/// left is a bare number.
fn nearest(
    cx: Context,
    search: &Search,
    (left, _, right): (&Node<Reference>, Operator, &Node<Reference>),
) -> Option<Outfit> {
    let (_, Outfit { plan, .. }) = search.results(cx, |_| true).pop()?;
    let sheet = cx.ruleset.calculate(&cx.ruleset.resolve(&plan).0);
    let side = if matches!(left, Node::Number(_)) { right } else { left };
    Some(Outfit { value: side.evaluate(&mut &sheet) + 0.0, plan })
}

/// Names what is kept, and inactive when nothing else is worn or picked.
pub fn inactive(Context { ruleset, request }: Context) -> Obstacle {
    let mut loadout = request.loadout.clone();
    loadout.worn.iter_mut().zip(&request.is_locked).filter(|it| !it.1).for_each(|it| *it.0 = None);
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
        Some(format!(" {}: {}", source.name, ruleset.sentences(flaws).join(" ")))
    });
    let message =
        format!("Something that is kept is inactive in every outfit.{}", named.unwrap_or_default());
    Obstacle { hindrance: Hindrance::Inactive, nearest: None, message }
}
