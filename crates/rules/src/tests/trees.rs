//! Options that lead to each other, cost points, and exclude each other.

use super::*;
use crate::{Calculation, Loadout, Points};

/// Each option gives the next power of two, so the stat tells which are active.
fn tree(picks: u32, mut options: Value) -> Value {
    for (at, option) in options.as_array_mut().unwrap().iter_mut().enumerate() {
        option["values"] = json!({ "a": 1 << at });
    }
    json!({ "version": 2, "choices": [{ "id": "tree", "picks": picks, "options": options }] })
}

fn picking(picks: &[&str]) -> Value {
    json!({ "choices": { "tree": picks } })
}

fn calculated(game: &Ruleset, picks: &[&str]) -> (Loadout, Calculation) {
    let loadout = game.loadout(&plan(picking(picks))).unwrap();
    let calculation = game.calculate(&loadout);
    (loadout, calculation)
}

/// `root` leads to `left` and `right`, which are linked both ways with `top`.
fn diamond(picks: u32) -> Ruleset {
    game(tree(
        picks,
        json!([
            { "id": "root", "cost": 0 },
            { "id": "left", "after": ["root", "top"], "cost": 3 },
            { "id": "right", "after": ["root", "top"] },
            { "id": "top", "after": ["left", "right"] },
        ]),
    ))
}

fn path(game: &Ruleset, picks: &[&str], to: &str) -> Option<Vec<String>> {
    let (loadout, calculation) = calculated(game, picks);
    let ids = &game.names.options[0];
    let path = game
        .paths(0, &loadout, &calculation)
        .to(ids.get(to).unwrap())?;
    Some(
        path.iter()
            .map(|step| ids.all()[*step].to_string())
            .collect(),
    )
}

#[test]
fn picks_count_in_any_order_once_a_chain_leads_to_them() {
    assert_counts(&diamond(9), picking(&["top", "right", "root"]), 13.0, &[]);
}

#[test]
fn a_ring_does_not_hold_itself_up() {
    assert_counts(
        &diamond(9),
        picking(&["left", "top"]),
        0.0,
        &["tree/left", "tree/top"],
    );
}

#[test]
fn what_hangs_on_an_inactive_pick_falls_with_it() {
    let game = game(tree(
        9,
        json!([{ "id": "root", "when": "level > 1" }, { "id": "leaf", "after": "root" }]),
    ));

    assert_counts(
        &game,
        picking(&["root", "leaf"]),
        0.0,
        &["tree/root", "tree/leaf"],
    );
}

#[test]
fn a_pick_that_costs_too_much_leaves_its_points_to_later_ones() {
    assert_counts(
        &diamond(2),
        picking(&["left", "right", "top", "root"]),
        13.0,
        &["tree/left"],
    );
}

#[test]
fn an_unlinked_pick_takes_no_points() {
    let game = game(tree(
        1,
        json!([{ "id": "root" }, { "id": "other" }, { "id": "leaf", "after": "other" }]),
    ));

    assert_counts(&game, picking(&["leaf", "root"]), 1.0, &["tree/leaf"]);
}

#[test]
fn picks_of_a_tier_do_not_open_it_for_each_other() {
    let game = game(tree(
        9,
        json!([
            { "id": "low", "times": 2 },
            { "id": "b", "spent": 2, "times": 3 }, { "id": "c", "spent": 2 }, { "id": "d", "spent": 4 },
        ]),
    ));

    assert_counts(
        &game,
        picking(&["low", "b", "b", "c"]),
        1.0,
        &["tree/b", "tree/c"],
    );
    assert_counts(&game, picking(&["d", "c", "b", "low", "low"]), 16.0, &[]);
    let (_, calculation) = calculated(&game, &["low", "c"]);
    assert_eq!(
        game.sentences(&calculation.inactive[0].1),
        ["Needs 2 points spent first; you have spent 1."]
    );
}

#[test]
fn of_two_that_exclude_each_other_the_later_is_inactive() {
    let game = game(tree(
        2,
        json!([{ "id": "a" }, { "id": "b", "excludes": ["a", "c"] }, { "id": "c" }]),
    ));

    assert_counts(&game, picking(&["a", "b", "c"]), 5.0, &["tree/b"]);
    assert_counts(&game, picking(&["b", "a"]), 2.0, &["tree/a"]);
}

#[test]
fn a_pick_that_falls_excludes_nothing() {
    let game = game(tree(
        9,
        json!([
            { "id": "root", "when": "0" }, { "id": "a", "after": "root" }, { "id": "b", "excludes": "a" },
        ]),
    ));

    assert_counts(
        &game,
        picking(&["root", "a", "b"]),
        4.0,
        &["tree/root", "tree/a"],
    );
}

#[test]
fn a_path_is_the_cheapest_and_leaves_out_what_is_picked() {
    let game = diamond(9);

    assert_eq!(path(&game, &[], "top").unwrap(), ["root", "right", "top"]);
    assert_eq!(path(&game, &["root", "left"], "top").unwrap(), ["top"]);
    assert_eq!(path(&game, &["left"], "top").unwrap(), ["root", "top"]);
    assert!(path(&game, &["root"], "root").unwrap().is_empty());
}

#[test]
fn a_path_goes_round_what_is_barred() {
    let game = game(tree(
        9,
        json!([
            { "id": "closed", "cost": 0, "when": "0" },
            { "id": "fire", "excludes": ["frost"] },
            { "id": "dear", "cost": 5 },
            { "id": "frost", "after": ["closed", "fire", "dear"] },
            { "id": "late", "after": "fire", "spent": 2 },
        ]),
    ));

    assert_eq!(path(&game, &[], "frost").unwrap(), ["dear", "frost"]);
    assert_eq!(path(&game, &["fire"], "frost"), None);
    assert_eq!(path(&game, &[], "late"), None);
    assert_eq!(path(&game, &["dear"], "late").unwrap(), ["fire", "late"]);
}

#[test]
fn a_removal_fells_only_what_no_other_chain_holds() {
    let game = diamond(9);
    let falling = |picks: &[&str], removed| {
        let (loadout, calculation) = calculated(&game, picks);
        game.falling(0, removed, &loadout, &calculation)
    };

    assert_eq!(falling(&["top", "root", "right"], 1), [0, 2]);
    assert!(falling(&["root", "left", "right", "top"], 1).is_empty());
}

#[test]
fn points_are_the_costs_of_the_picks() {
    let game = diamond(9);
    let (loadout, calculation) = calculated(&game, &["root", "left", "top"]);

    assert_eq!(
        game.points(0, &loadout, &calculation),
        Points { spent: 4, most: 9 }
    );
}

#[test]
fn a_link_to_an_unknown_option_is_reported_at_its_place() {
    let found = problems(tree(
        1,
        json!([{ "id": "root" }, { "id": "leaf", "after": ["root", "roots"] }]),
    ));

    assert_eq!(
        found,
        [
            "At choices[0].options[1].after[1]: \"roots\" is not an option of this choice. Did you mean \"root\"?"
        ]
    );
}

/// Each option is linked both ways with the `width` before it.
fn braid(count: usize, width: usize) -> String {
    let option = |at: usize| {
        let near = (at.saturating_sub(width)..count.min(at + width + 1))
            .filter(|other| *other != at && at > 0);
        json!({ "id": at.to_string(), "after": Vec::from_iter(near.map(|other| other.to_string())), "values": { "a": 1 } })
    };
    let options = Vec::from_iter((0..count).map(option));
    file(json!({ "version": 2, "choices": [{ "id": "tree", "picks": 1000, "options": options }] }))
}

#[test]
fn a_tree_at_the_limits_counts_and_one_past_them_is_refused() {
    let game = Ruleset::parse(braid(5_000, 4)).unwrap();
    let picks = Vec::from_iter((0..1_000).rev().map(|at| (4 * at).to_string()));
    let refusal = |file: String| Ruleset::parse(file).unwrap_err().to_string();

    assert_counts(&game, json!({ "choices": { "tree": picks } }), 1_000.0, &[]);
    assert!(refusal(braid(5_001, 1)).contains("5,000 options"));
    assert!(refusal(braid(4_100, 5)).contains("20,000 links"));
}
