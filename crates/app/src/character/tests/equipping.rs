//! Where a click puts an item, and what is said when it is refused or something comes off.

use super::*;

#[test]
fn click_on_a_ring_fills_one_ring_slot_and_then_the_other() {
    let player = Player::bare()
        .clicks("Iron Band")
        .unwrap()
        .clicks("Iron Band")
        .unwrap();

    assert_eq!(
        [player.wears(LEFT_RING), player.wears(RIGHT_RING)],
        ["Iron Band", "Iron Band"]
    );
}

#[test]
fn click_on_a_worn_ring_takes_nothing_else_off() {
    let player = Player::warden().after(Change::Unequip(LEFT_RING)).unwrap();

    let player = player
        .clicks("Cinder Seal")
        .unwrap()
        .clicks("Iron Band")
        .unwrap();
    let player = player.clicks("Iron Band").unwrap();

    assert_eq!(
        [player.wears(LEFT_RING), player.wears(RIGHT_RING)],
        ["Iron Band", "Cinder Seal"]
    );
}

#[test]
fn worn_ring_moved_to_the_other_hand_changes_places() {
    let change = Change::Equip {
        piece: GearPiece::Worn(LEFT_RING),
        slot: RIGHT_RING,
        level: None,
    };

    let player = Player::warden().after(change).unwrap();

    assert_eq!(
        [player.wears(LEFT_RING), player.wears(RIGHT_RING)],
        ["Cinder Seal", "Iron Band"]
    );
}

#[test]
fn two_handed_weapon_closes_the_off_hand_and_leaves_its_item_there() {
    let slots = Player::warden().clicks("Slag Maul").unwrap().0.slots();

    assert_eq!(&*slots[OFF_HAND].item.name, "Buckler");
    assert_eq!(
        slots[OFF_HAND].inactive.as_deref(),
        Some("The weapon takes both hands.")
    );
}

#[test]
fn refusal_gives_every_reason_and_no_remedy_that_would_not_help() {
    let player = Player::bare();

    let refused = player
        .0
        .refusal(GearPiece::OnOffer(player.item("Slag Maul")), MAIN_HAND)
        .unwrap();

    assert!(
        refused.why.contains("level 3") && refused.why.contains("Strength"),
        "{}",
        refused.why
    );
    assert!(refused.remedy.is_none());
}

#[test]
fn refusal_for_the_level_alone_offers_that_level() {
    let player = Player::bare().after(Change::SetInput(0, 13.0)).unwrap();
    let piece = GearPiece::OnOffer(player.item("Slag Maul"));

    let (label, change) = player.0.refusal(piece, MAIN_HAND).unwrap().remedy.unwrap();

    assert_eq!(label, "Go to level 3");
    assert_eq!(player.after(change).unwrap().wears(MAIN_HAND), "Slag Maul");
}

#[test]
fn better_weapon_shows_its_gain_in_the_main_hand_and_goes_there() {
    let player = fighter(serde_json::json!({ "mainHand": "club" }));

    let listed = player.listed(&ListQuery {
        search: "longsword".to_owned(),
        ..ListQuery::default()
    });
    let player = player.clicks("longsword").unwrap();

    assert_eq!(listed, ["Longsword: +1.35 DPR"]);
    assert_eq!(player.wears(MAIN_HAND), "Longsword");
    assert!(!player.0.slots()[OFF_HAND].is_filled());
}

#[test]
fn second_weapon_that_gains_most_beside_the_first_goes_in_the_off_hand() {
    let player = fighter(serde_json::json!({ "mainHand": "shortsword" }))
        .clicks("handaxe")
        .unwrap();

    assert_eq!(
        [player.wears(MAIN_HAND), player.wears(OFF_HAND)],
        ["Shortsword", "Handaxe"]
    );
}

#[test]
fn click_on_any_item_that_is_not_worn_gains_as_much_as_any_slot_would() {
    for game in ["duskmarch", "srd5"] {
        let ruleset = built_in_ruleset(game).unwrap();
        let goal = ruleset.headline[0];
        let value = |player: Player| {
            let Record::Build(build) = player.0.build() else {
                panic!("not a plan")
            };
            let value = ruleset.sheet(&build.plan).unwrap().stats[goal].1.unwrap();
            ruleset.stats[goal].advantage(0.0, value)
        };
        for (_, plan) in ruleset.presets.iter().step_by(3) {
            let player = Player::of(ruleset.clone(), plan.clone());
            // The off hand in one game, and the second ring in the other.
            let emptied = if game == "srd5" {
                OFF_HAND
            } else {
                ruleset.slots.len() - 1
            };
            let player = player.after(Change::Unequip(emptied)).unwrap();
            let worn = Vec::from_iter(player.0.slots().into_iter().map(|slot| slot.item.name));
            for item in player.0.browse(&ListQuery::default()) {
                let piece = GearPiece::OnOffer(item);
                if worn.contains(&player.0.item(piece).unwrap().name) {
                    continue;
                }
                let in_slot = |slot| {
                    player
                        .after(Change::Equip {
                            piece,
                            slot,
                            level: None,
                        })
                        .ok()
                };

                let clicked = in_slot(player.0.slot_for(item, &ListQuery::default()).unwrap());

                let best = (0..ruleset.slots.len())
                    .filter_map(in_slot)
                    .map(value)
                    .reduce(f64::max);
                assert_eq!(clicked.map(value), best, "{:?}", player.0.item(piece));
            }
        }
    }
}

#[test]
fn each_way_of_losing_gear_or_a_mod_is_told() {
    let sword = serde_json::json!({ "item": "longsword", "with": ["+1"] });
    let player = fighter(serde_json::json!({ "mainHand": sword, "offHand": "shield" }));
    let told = |change| player.0.removal(&change).unwrap();

    assert_eq!(told(Change::Unequip(OFF_HAND)), "Took off Shield.");
    assert_eq!(
        told(Change::Unequip(MAIN_HAND)),
        "Took off Longsword and its mod, +1."
    );
    assert_eq!(
        told(Change::Mod {
            slot: MAIN_HAND,
            at: 0,
            is_on: false
        }),
        "Took +1 off Longsword."
    );
    assert_eq!(
        told(Change::Mod {
            slot: MAIN_HAND,
            at: 1,
            is_on: true
        }),
        "+2 replaced +1 on Longsword."
    );
    assert_eq!(
        told(Change::Equip {
            piece: GearPiece::Worn(MAIN_HAND),
            slot: OFF_HAND,
            level: None
        }),
        "Longsword replaced Shield."
    );
    assert_eq!(
        player.removal_by_click("greatsword").unwrap(),
        "Greatsword replaced Longsword and its mod, +1. Shield no longer counts."
    );
}

#[test]
fn change_that_loses_nothing_is_not_told() {
    let player = Player::warden();
    let swap = Change::Equip {
        piece: GearPiece::Worn(LEFT_RING),
        slot: RIGHT_RING,
        level: None,
    };

    assert_eq!(player.0.removal(&swap), None);
    assert_eq!(player.removal_by_click("Buckler"), None);
    assert_eq!(Player::bare().removal_by_click("Buckler"), None);
    assert_eq!(Player::bare().0.removal(&Change::Unequip(CHEST)), None);
}
