//! Trees: paths, removals, search and layout.

use super::{Player, game};
use crate::character::{BuildPart, Change, TreeView, tree_layout};

const ROOT: usize = 0;
const LEFT: usize = 1;
const DEAR: usize = 2;
const CROWN: usize = 3;
const FAR: usize = 4;
const SWORN: usize = 5;

/// Crown lies past Left, which costs 1, and past Dear, which costs 3.
fn grove(points: usize) -> Player {
    let options = r#"[
        {"id": "root", "name": "Root", "cost": 0},
        {"id": "left", "name": "Left", "after": ["root"], "values": {"power": 1}, "times": 2},
        {"id": "dear", "name": "Dear", "after": ["root"], "cost": 3},
        {"id": "crown", "name": "Crown", "after": ["left", "dear"], "values": {"power": 10}},
        {"id": "far", "name": "Far", "after": ["crown"], "description": "Beyond the hills."},
        {"id": "sworn", "name": "Sworn", "after": ["root"], "requires": {"level": 9}}
    ]"#;
    game(&format!(
        r#""choices": [{{"id": "grove", "name": "Grove", "picks": {points}, "options": {options}}}]"#
    ))
}

fn tree(player: &Player) -> TreeView {
    TreeView::new(&player.0, 0)
}

fn taking(player: &Player, node: usize) -> Player {
    let take = tree(player).node(node).unwrap().take.unwrap();
    player.after(take.change.unwrap()).unwrap()
}

#[test]
fn distant_node_shows_the_cheapest_path_and_what_it_gives() {
    let take = tree(&grove(5)).node(CROWN).unwrap().take.unwrap();

    assert_eq!(take.nodes, [ROOT, LEFT, CROWN]);
    assert_eq!(take.label, "Take for 2 points");
    assert_eq!(take.others, "By way of Root, Left.");
    assert_eq!(take.effects[0].0, "Power 0 → 11");
}

#[test]
fn taking_a_path_spends_its_points() {
    let player = taking(&grove(5), CROWN);

    assert_eq!(tree(&player).marks(), "ttotob");
    assert_eq!(tree(&player).status(), "3 points left");
    assert_eq!(player.0.unspent()[0].part, BuildPart::Tree);
}

#[test]
fn path_past_the_points_left_is_shown_but_not_offered() {
    let node = tree(&grove(2)).node(FAR).unwrap();

    let take = node.take.unwrap();
    assert_eq!((take.nodes.len(), take.change), (4, None));
    assert_eq!(node.problem.unwrap(), "It takes 3 points; you have 2.");
}

#[test]
fn barred_node_says_what_it_needs() {
    let node = tree(&grove(5)).node(SWORN).unwrap();

    assert_eq!(node.problem.unwrap(), "Needs level 9; you are level 1.");
}

#[test]
fn removing_a_node_takes_what_hangs_from_it() {
    let player = taking(&grove(5), FAR);

    let remove = tree(&player).node(LEFT).unwrap().remove.unwrap();

    assert_eq!(remove.others, "With it would fall Crown, Far.");
    let after = player.after(remove.change.unwrap()).unwrap();
    assert_eq!(tree(&after).marks(), "toooob");
}

#[test]
fn node_that_another_way_holds_up_does_not_fall() {
    let player = taking(&taking(&grove(9), FAR), DEAR);

    let remove = tree(&player).node(LEFT).unwrap().remove.unwrap();

    assert_eq!(remove.nodes, [LEFT]);
}

#[test]
fn node_with_ranks_is_taken_until_it_has_them_all() {
    let player = taking(&taking(&grove(5), LEFT), LEFT);

    let node = tree(&player).node(LEFT).unwrap();

    assert_eq!((&*node.name, node.take), ("Left (2 of 2)", None));
}

#[test]
fn path_that_is_sent_twice_is_taken_once() {
    let path = Change::TakePath {
        choice: 0,
        options: vec![ROOT, DEAR],
    };

    let player = grove(9).after(path.clone()).unwrap().after(path).unwrap();

    assert_eq!(tree(&player).status(), "6 points left");
}

#[test]
fn search_finds_values_and_descriptions_and_goes_to_the_cheapest_first() {
    let player = grove(5);

    let found = player.0.search_tree(0, "POWER");

    assert_eq!(player.0.search_tree(0, "hills"), [FAR]);
    let next = |current| tree(&player).next_found(&found, current);
    assert_eq!(
        [None, Some(LEFT), Some(CROWN)].map(next),
        [Some(LEFT), Some(CROWN), Some(LEFT)]
    );
}

/// The least distance between two nodes of a tree in which each hangs from `parent`'s.
fn tightest(nodes: usize, parent: fn(usize) -> usize) -> f64 {
    let option = |at: usize| match at {
        0 => r#"{"id": "n0", "name": "Start"}"#.to_owned(),
        _ => format!(
            r#"{{"id": "n{at}", "name": "Node", "after": ["n{}"]}}"#,
            parent(at)
        ),
    };
    let options = Vec::from_iter((0..nodes).map(option)).join(",");
    let player = game(&format!(
        r#""choices": [{{"id": "tree", "name": "Tree", "picks": 1, "options": [{options}]}}]"#
    ));
    let places = tree_layout::places(&player.1.choices[0]);
    let pairs = (0..nodes).flat_map(|first| (0..first).map(move |second| (first, second)));
    let distance = |(first, second): (usize, usize)| {
        (places[first][0] - places[second][0]).hypot(places[first][1] - places[second][1])
    };
    pairs.map(distance).fold(f64::MAX, f64::min)
}

#[test]
fn nodes_without_places_are_laid_out_apart() {
    let shapes: [fn(usize) -> usize; 4] = [|at| at - 1, |_| 0, |at| (at - 1) / 2, |at| at * 7 / 11];

    for nodes in [7, 300] {
        for parent in shapes {
            let tightest = tightest(nodes, parent);
            assert!(tightest > 0.95, "{nodes}: {tightest}");
        }
    }
}
