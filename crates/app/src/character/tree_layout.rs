//! Places for the options of a tree that its ruleset does not place.

use std::f64::consts::TAU;

use panoply_rules::Choice;

/// A tree with more ends than this is too wide for rows, and is laid out in rings.
const MOST_ENDS_IN_A_ROW: usize = 12;
/// Between two rows or rings, where 1 is the least distance between two options.
const STEP: f64 = 1.4;

/// An option among those that have no place.
#[derive(Clone, Copy, Default)]
struct Branch {
    parent: Option<usize>,
    depth: usize,
    /// How many ends it leads to, and how many lie before those.
    width: usize,
    start: usize,
}

/// A place for each option, with y downwards. Those that the ruleset places stay there.
pub fn places(choice: &Choice) -> Vec<[f64; 2]> {
    let given = || choice.options.iter().filter_map(|option| option.at);
    let left = given().map(|[x, _]| x).reduce(f64::min).unwrap_or(0.0);
    let right = given().map(|[x, _]| x).reduce(f64::max).unwrap_or(0.0);
    let bottom = given().map(|[_, y]| y).reduce(f64::max).unwrap_or(0.0);
    let unit = match (right - left) / (given().count() as f64).sqrt() {
        spacing if spacing > 0.0 => spacing,
        _ => 1.0,
    };

    let laid_out = lay_out(choice);
    let top = laid_out.iter().map(|[_, y]| *y).fold(0.0, f64::min);
    let beneath = |[x, y]: [f64; 2]| [left + x * unit, bottom + (y - top + STEP) * unit];
    let options = choice.options.iter().zip(laid_out);
    options
        .map(|(option, place)| option.at.unwrap_or(beneath(place)))
        .collect()
}

fn lay_out(choice: &Choice) -> Vec<[f64; 2]> {
    let branches = branches(choice);
    let roots = || branches.iter().filter(|branch| branch.parent.is_none());
    let ends: usize = roots().map(|root| root.width).sum();
    let middle = |branch: &Branch| branch.start as f64 + branch.width as f64 / 2.0;
    if ends <= MOST_ENDS_IN_A_ROW {
        let in_rows = |branch: &Branch| [middle(branch) * STEP, branch.depth as f64 * STEP];
        return branches.iter().map(in_rows).collect();
    }

    // Each ring is wide enough for its narrowest branch.
    let mut radii = vec![0.0; branches.len()];
    for branch in branches.iter().filter(|branch| branch.width > 0) {
        let needed = ends as f64 / branch.width as f64 / TAU;
        radii[branch.depth] = needed.max(radii[branch.depth]);
    }
    if roots().any(|root| root.width == ends) {
        radii[0] = 0.0;
    }
    for depth in 1..radii.len() {
        radii[depth] = radii[depth].max(radii[depth - 1] + STEP);
    }
    let in_rings = |branch: &Branch| {
        let (sine, cosine) = (middle(branch) / ends as f64 * TAU).sin_cos();
        [sine * radii[branch.depth], -cosine * radii[branch.depth]]
    };
    branches.iter().map(in_rings).collect()
}

/// Each option hangs from the first that reaches it, by the fewest links from a start.
fn branches(choice: &Choice) -> Vec<Branch> {
    let options = &choice.options;
    let mut branches = vec![Branch::default(); options.len()];
    let mut is_done: Vec<bool> = options.iter().map(|option| option.at.is_some()).collect();
    let starts = (0..options.len()).filter(|at| options[*at].after.is_empty() && !is_done[*at]);
    let mut order: Vec<usize> = starts.collect();
    order.iter().for_each(|start| is_done[*start] = true);

    let mut visited = 0;
    // What no start leads to becomes a root in its turn.
    for stray in 0..=options.len() {
        while let Some(at) = order.get(visited).copied() {
            visited += 1;
            for next in choice.links.iter().flat_map(|links| &links.next[at]) {
                if !std::mem::replace(&mut is_done[*next], true) {
                    branches[*next].parent = Some(at);
                    branches[*next].depth = branches[at].depth + 1;
                    order.push(*next);
                }
            }
        }
        if is_done.get(stray) == Some(&false) {
            is_done[stray] = true;
            order.push(stray);
        }
    }

    for at in order.iter().rev() {
        branches[*at].width = branches[*at].width.max(1);
        if let Some(parent) = branches[*at].parent {
            branches[parent].width += branches[*at].width;
        }
    }
    let mut next_root = 0;
    let mut next_child = vec![0; options.len()];
    for at in order {
        let next = match branches[at].parent {
            Some(parent) => &mut next_child[parent],
            None => &mut next_root,
        };
        branches[at].start = *next;
        *next += branches[at].width;
        next_child[at] = branches[at].start;
    }
    branches
}
