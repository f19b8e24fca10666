//! Mods that need sockets, and sets whose tiers replace each other.

use super::*;
use crate::Gear;

fn jewels() -> Ruleset {
    game(json!({
        "version": 2,
        "items": [item("helm", 0, json!({ "sockets": ["large", "small"] })), item("cap", 0, json!({}))],
        "mods": [
            { "id": "chip", "into": ["small", "large"], "values": { "a": 1 } },
            { "id": "orb", "into": "large", "values": { "a": 10 } },
            { "id": "rune", "into": "large", "fits": "weapon" },
            { "id": "polish", "fits": "gear", "values": { "a": 100 } },
        ],
    }))
}

fn with(item: &str, mods: &[&str]) -> Value {
    json!({ "equipment": { "hand": { "item": item, "with": mods } } })
}

fn gear(game: &Ruleset, mods: &[&str]) -> Gear {
    game.loadout(&plan(with("helm", mods)))
        .unwrap()
        .worn
        .remove(0)
        .unwrap()
}

#[test]
fn an_earlier_mod_moves_to_make_room_for_a_later_one() {
    let game = jewels();

    assert_counts(&game, with("helm", &["chip", "polish", "orb"]), 111.0, &[]);
    assert_eq!(
        gear(&game, &["chip", "polish", "orb"]).socketed(),
        [Some(2), Some(0)]
    );
}

#[test]
fn a_mod_with_no_socket_of_its_own_makes_a_plan_invalid() {
    let game = jewels();
    let error = |item, mods| game.sheet(&plan(with(item, mods))).unwrap_err().to_string();

    assert!(error("helm", &["orb", "orb"]).contains("helm has no socket left for orb."));
    assert!(error("cap", &["chip"]).contains("cap has no socket that takes chip."));
    assert!(error("helm", &["rune"]).contains("rune does not go on helm."));
}

#[test]
fn a_mod_dropped_on_a_socket_replaces_what_it_holds() {
    let game = jewels();
    let full = gear(&game, &["chip", "chip", "polish"]);

    assert_eq!(
        full.with_mod_in(0, &game.mods[1]),
        Ok(gear(&game, &["polish", "orb", "chip"]))
    );
    let refusal = full.with_mod_in(1, &game.mods[1]).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "orb does not go into a \"small\" socket."
    );
}

#[test]
fn an_item_has_at_most_32_sockets() {
    let found = problems(
        json!({ "version": 2, "items": [item("sieve", 0, json!({ "sockets": vec!["hole"; 33] }))] }),
    );

    assert_eq!(
        found,
        ["At items[0].sockets: Expected 0 to 32 sockets, but found 33."]
    );
}

#[test]
fn of_tiers_that_replace_only_the_highest_reached_counts() {
    let bonus = |pieces: u32, a: u32| json!({ "pieces": pieces, "values": { "a": a } });
    let game = game(json!({
        "version": 2,
        "items": [item("ring", 0, json!({ "set": "pair" })), item("rock", 0, json!({}))],
        "sets": [{ "id": "pair", "tiers": "replace", "bonuses": [bonus(2, 10), bonus(1, 1), bonus(3, 100)] }],
    }));

    assert_counts(&game, wearing("ring", "rock"), 1.0, &[]);
    assert_counts(&game, wearing("ring", "ring"), 10.0, &[]);
    assert_eq!(game.sets[0].span(2), 2..3);
}
