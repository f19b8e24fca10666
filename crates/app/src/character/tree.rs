//! A choice that is drawn as a tree. Its nodes are known by their positions among its options.

use panoply_input::{
    Json,
    words::{count, fold},
};
use panoply_rules::{Flaw, Gain, Loadout, Paths, Place, Source, Text};

use super::{Change, Character, OptionView, View, exports::tally, pictures, tree_layout};

/// One tree of one build.
pub struct TreeView {
    view: View,
    choice: usize,
    paths: Paths,
    /// How often each node is picked.
    ranks: Vec<usize>,
}

/// What the builder says of the node that is pointed at.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeView {
    pub name: String,
    pub detail: String,
    /// Why it cannot be taken, or does not count.
    pub problem: Option<String>,
    pub take: Option<TreeMove>,
    pub remove: Option<TreeMove>,
}

/// Taking a path, or removing a node.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TreeMove {
    pub label: String,
    /// `None` if it can only be shown.
    pub change: Option<Change>,
    /// All that it takes or removes.
    pub nodes: Vec<usize>,
    /// The others among those, in a sentence.
    pub others: String,
    pub effects: Vec<(String, Gain)>,
}

impl Character {
    /// The position and the name of each choice that is a tree.
    pub fn trees(&self) -> Vec<(usize, Text)> {
        let choices = self.ruleset.choices.iter().enumerate();
        let trees = choices.filter(|(at, _)| self.is_tree(*at));
        trees.map(|(at, tree)| (at, tree.name.clone())).collect()
    }

    pub(super) fn is_tree(&self, choice: usize) -> bool {
        let choice = &self.ruleset.choices[choice];
        choice.picks.is_some() && choice.links.is_some() && choice.is_tree()
    }

    /// What no edit changes, as the JSON of a `Shape` in `static/js/tree/shape.js`.
    pub fn tree_shape(&self, choice: usize) -> String {
        let tree = &self.ruleset.choices[choice];
        let keys = self.ruleset.keys.iter();
        let icons: Vec<_> = keys.map(|key| pictures::of_stat(&key.name)).collect();
        let places = tree_layout::places(tree);
        let node = |(at, option): (usize, &std::sync::Arc<Source>)| {
            let icon = option.values.iter().find_map(|(key, _)| icons[*key]);
            let after = tree.links.iter().flat_map(|links| &links.after[at]);
            Json::List(vec![
                Json::Number(places[at][0]),
                Json::Number(places[at][1]),
                Json::from(&*option.name),
                Json::from(icon.unwrap_or_default()),
                Json::List(after.map(|before| Json::Number(*before as f64)).collect()),
            ])
        };
        Json::List(tree.options.iter().enumerate().map(node).collect()).to_string()
    }

    /// The nodes with each of the words in their name, their description or the name of a value.
    pub fn search_tree(&self, choice: usize, text: &str) -> Vec<usize> {
        let text = fold(text);
        if text.trim().is_empty() {
            return Vec::new();
        }
        let keys = self.ruleset.keys.iter();
        let keys: Vec<String> = keys.map(|key| fold(&key.name)).collect();
        let options = &self.ruleset.choices[choice].options;
        let is_found = |at: &usize| {
            let option = &options[*at];
            let words = fold(&option.name) + &fold(option.description.as_deref().unwrap_or(""));
            text.split_whitespace().all(|word| {
                let mut values = option.values.iter();
                words.contains(word) || values.any(|(key, _)| keys[*key].contains(word))
            })
        };
        (0..options.len()).filter(is_found).collect()
    }

    /// Picks each of the options once more, unless that is too often.
    pub(super) fn take_path(
        &self,
        loadout: &mut Loadout,
        choice: usize,
        path: &[usize],
    ) -> Option<()> {
        let options = &self.ruleset.choices.get(choice)?.options;
        let picks = &mut loadout.picks[choice];
        for at in path {
            let option = options.get(*at)?;
            if picks.iter().filter(|pick| *pick == option).count() < option.times {
                picks.push(option.clone());
            }
        }
        Some(())
    }

    /// Takes back the last pick of each of the options.
    pub(super) fn drop_picks(
        &self,
        loadout: &mut Loadout,
        choice: usize,
        dropped: &[usize],
    ) -> Option<()> {
        let options = &self.ruleset.choices.get(choice)?.options;
        let picks = &mut loadout.picks[choice];
        for at in dropped {
            let option = options.get(*at)?;
            if let Some(last) = picks.iter().rposition(|pick| pick == option) {
                picks.remove(last);
            }
        }
        Some(())
    }
}

impl TreeView {
    pub fn new(view: &View, choice: usize) -> Self {
        let ruleset = &view.ruleset;
        let mut ranks = vec![0; ruleset.choices[choice].options.len()];
        for pick in &view.loadout.picks[choice] {
            if let Some(node) = ruleset.option_at(choice, pick) {
                ranks[node] += 1;
            }
        }
        Self {
            view: view.clone(),
            choice,
            paths: ruleset.paths(choice, &view.loadout, &view.now),
            ranks,
        }
    }

    /// "3 points left", or why the tree is closed.
    pub fn status(&self) -> String {
        let points = self.view.points(self.choice);
        match self.view.why_closed(self.choice) {
            Some(why) => why.to_string(),
            None if points.spent > points.most => {
                format!("{} too many", count(points.spent - points.most, "point"))
            }
            None => format!("{} left", count(points.left(), "point")),
        }
    }

    /// A letter for each node: `t` taken, `i` taken but inactive, `o` open, `b` barred.
    pub fn marks(&self) -> String {
        let mark = |(node, ranks): (usize, &usize)| match (ranks, self.paths.cost_to(node)) {
            (1.., _) => 't',
            (0, Some(_)) => 'o',
            (0, None) => 'b',
        };
        let mut marks: Vec<char> = self.ranks.iter().enumerate().map(mark).collect();
        for node in self.view.now.granted(self.choice) {
            marks[node] = 't';
        }
        for (place, _) in &self.view.now.inactive {
            if let Place::Pick { choice, at } = *place
                && choice == self.choice
                && let Some(node) = self.node_of_pick(at)
            {
                marks[node] = 'i';
            }
        }
        marks.into_iter().collect()
    }

    /// The player's own options, which have no place in the tree.
    pub fn own_options(&self) -> Vec<OptionView> {
        self.view.own_options(self.choice).collect()
    }

    pub fn takes_own(&self) -> bool {
        self.view.points(self.choice).left() > 0
    }

    /// The change that takes back every pick, if there is any.
    pub fn reset(&self) -> Option<Change> {
        let picks = 0..self.view.loadout.picks[self.choice].len();
        let options: Vec<usize> = picks.filter_map(|at| self.node_of_pick(at)).collect();
        (!options.is_empty()).then_some(Change::DropPicks {
            choice: self.choice,
            options,
        })
    }

    /// The one after `current` among those found, from the cheapest to the dearest and round again.
    pub fn next_found(&self, found: &[usize], current: Option<usize>) -> Option<usize> {
        let rank = |node: usize| {
            let cost = self.paths.cost_to(node).unwrap_or(usize::MAX);
            (self.ranks[node] > 0, cost, node)
        };
        let passed = current.filter(|node| found.contains(node)).map(rank);
        let ranks = found.iter().map(|node| rank(*node));
        let next = ranks.map(|rank| (Some(rank) <= passed, rank)).min()?;
        Some(next.1.2)
    }

    pub fn node(&self, node: usize) -> Option<NodeView> {
        let view = &self.view;
        let option = view.ruleset.choices[self.choice].options.get(node)?;
        let picks = &view.loadout.picks[self.choice];
        let last = picks.iter().rposition(|pick| pick == option);
        let inactive = last.and_then(|at| {
            view.why_inactive(Place::Pick {
                choice: self.choice,
                at,
            })
        });
        let (take, obstacle) = match self.path_to(node, option) {
            Some(path) if path.is_empty() => (None, None),
            Some(path) => {
                let (take, obstacle) = self.taking(node, path);
                (Some(take), obstacle)
            }
            None => (None, Some(self.why_barred(node, option))),
        };
        Some(NodeView {
            name: match option.times {
                1 => option.name.to_string(),
                times => format!("{} ({} of {times})", option.name, self.ranks[node]),
            },
            detail: view.option_detail(option),
            problem: inactive.or(obstacle),
            take,
            remove: last.map(|at| self.removing(node, at)),
        })
    }

    /// For an active node, one more rank if it has any.
    fn path_to(&self, node: usize, option: &Source) -> Option<Vec<usize>> {
        let mut path = self.paths.to(node)?;
        let is_granted = self.view.now.granted(self.choice).any(|each| each == node);
        if path.is_empty() && self.ranks[node] < option.times && !is_granted {
            path.push(node);
        }
        Some(path)
    }

    /// With what stands in the way, if anything does.
    fn taking(&self, node: usize, path: Vec<usize>) -> (TreeMove, Option<String>) {
        let view = &self.view;
        let choice = self.choice;
        let cost = self.cost_of(&path);
        let left = view.points(choice).left();
        let change = Change::TakePath {
            choice,
            options: path.clone(),
        };
        let mut take = TreeMove {
            label: format!("Take for {}", count(cost, "point")),
            others: self.others("By way of", &path, node),
            nodes: path,
            ..TreeMove::default()
        };
        if cost > left {
            let why = format!("It takes {}; you have {left}.", count(cost, "point"));
            return (take, Some(why));
        }
        let loadout = match view.loadout_after(&change) {
            Ok(loadout) => loadout,
            Err(error) => return (take, Some(error.to_string())),
        };
        let after = view.ruleset.calculate(&loadout);
        for at in view.loadout.picks[choice].len()..loadout.picks[choice].len() {
            let flaws = after.flaws(Place::Pick { choice, at });
            if !flaws.is_empty() {
                return (take, Some(view.ruleset.sentences(flaws).join(" ")));
            }
        }
        take.effects = view.effects(&after);
        take.change = Some(change);
        (take, None)
    }

    /// `last` is the position of the node's last pick.
    fn removing(&self, node: usize, last: usize) -> TreeMove {
        let view = &self.view;
        let choice = self.choice;
        let falling = view.ruleset.falling(choice, last, &view.loadout, &view.now);
        let mut nodes = vec![node];
        nodes.extend(falling.into_iter().filter_map(|at| self.node_of_pick(at)));
        let change = Change::DropPicks {
            choice,
            options: nodes.clone(),
        };
        let after = view.loadout_after(&change).ok();
        let effects = after.map(|loadout| view.effects(&view.ruleset.calculate(&loadout)));
        TreeMove {
            label: match nodes.len() - 1 {
                0 => "Remove".to_owned(),
                others => format!("Remove with {others} more"),
            },
            change: Some(change),
            others: self.others("With it would fall", &nodes, node),
            nodes,
            effects: effects.unwrap_or_default(),
        }
    }

    fn why_barred(&self, node: usize, option: &Source) -> String {
        let view = &self.view;
        let tree = &view.ruleset.choices[self.choice];
        let mut flaws = option.unmet(&view.now);
        let spent = view.points(self.choice).spent;
        if option.spent > spent {
            let needed = option.spent;
            flaws.push(Flaw::Early { needed, spent });
        }
        let mut rivals = tree.links.iter().flat_map(|links| &links.rivals[node]);
        if let Some(rival) = rivals.find(|rival| self.ranks[**rival] > 0) {
            flaws.push(Flaw::Excluded(tree.options[*rival].name.clone()));
        }
        match flaws.is_empty() {
            true => "Every path to it leads through a node that you cannot take.".to_owned(),
            false => view.ruleset.sentences(&flaws).join(" "),
        }
    }

    fn cost_of(&self, nodes: &[usize]) -> usize {
        let options = &self.view.ruleset.choices[self.choice].options;
        nodes.iter().map(|node| options[*node].cost).sum()
    }

    fn others(&self, opening: &str, nodes: &[usize], besides: usize) -> String {
        let options = &self.view.ruleset.choices[self.choice].options;
        let others = nodes.iter().filter(|node| **node != besides);
        match &Vec::from_iter(others.map(|node| options[*node].clone()))[..] {
            [] => String::new(),
            others => format!("{opening} {}.", tally(others)),
        }
    }

    fn node_of_pick(&self, at: usize) -> Option<usize> {
        let pick = &self.view.loadout.picks[self.choice][at];
        self.view.ruleset.option_at(self.choice, pick)
    }
}
