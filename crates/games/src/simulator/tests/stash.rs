use panoply_classic::{content, planner::outfit_party};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::battle::built_in;

/// In millionths, unrounded.
fn total_dps(party: &[Arc<Hero>]) -> i64 {
    party.iter().map(|hero| hero.sheet().dps.rank()).sum()
}

/// Gives each item to each hero who has room for it, or to nobody.
fn brute_force(party: &[Arc<Hero>], stash: &[Item]) -> i64 {
    let Some((item, rest)) = stash.split_first() else {
        return total_dps(party);
    };
    let give = |place: usize| {
        let mut party = party.to_vec();
        let is_given = party[place].item(item.slot()).is_none()
            && Arc::make_mut(&mut party[place]).equip(item).is_ok();
        is_given.then(|| brute_force(&party, rest))
    };
    (0..party.len())
        .filter_map(give)
        .fold(brute_force(party, rest), i64::max)
}

fn any_item() -> impl Strategy<Value = String> {
    let weapon = (prop::sample::select(&["sword", "axe", "bow"]), 0..40, 1..20).prop_map(
        |(kind, damage, speed)| {
            format!(r#""type": "{kind}", "damage": {damage}, "attackSpeed": {speed}e-1"#)
        },
    );
    let armor =
        (prop::sample::select(&Slot::ARMOR), -50..200, -50..200).prop_map(|(slot, a, b)| {
            let attributes = format!(r#"{{"strength": {a}, "dexterity": {b}}}"#);
            format!(
                r#""type": "mail", "slot": "{}", "attributes": {attributes}"#,
                slot.id()
            )
        });
    prop_oneof![weapon, armor]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn outfitting_from_a_small_stash_equals_brute_force(
        classes in prop::collection::vec(prop::sample::select(&["warrior", "rogue", "ranger"]), 1..5),
        items in prop::collection::vec(any_item(), 0..9),
    ) {
        let party: Vec<_> = classes.into_iter().map(hero).collect();
        let item = |(at, json)| Item::parse(&format!(r#"{{"name": "Item {at}", {json}}}"#)).unwrap();
        let stash: Vec<Item> = items.iter().enumerate().map(item).collect();
        let best = total_dps(&outfit_party(&party, &stash));
        prop_assert_eq!(best, brute_force(&party, &stash));
    }
}

#[test]
fn outfitting_from_a_stash_that_lists_an_item_twice_gives_it_out_once() {
    let party = outfit_party(&[hero("warrior"), hero("warrior")], &[sword(9), sword(9)]);
    assert_eq!(party.iter().filter(|hero| hero.wears(&sword(9))).count(), 1);
}

#[test]
fn outfitting_where_a_trade_gains_nothing_leaves_gear_where_it_is() {
    let party = [armed("warrior", &sword(5)), armed("warrior", &sword(9))];
    assert_eq!(outfit_party(&party, &[sword(9), sword(5)]), party);
}

#[test]
fn outfitting_one_hero_from_the_catalogue_matches_best_gear() {
    let party = &built_in::ready_party(40)[..1];
    let best = party[0].best_gear(content::catalogue()).sheet().dps.rank();
    assert_eq!(total_dps(&outfit_party(party, content::catalogue())), best);
}

#[test]
fn outfitting_two_heroes_who_wear_the_same_item_disarms_neither() {
    let party = [
        armed("warrior", &sword(9)),
        armed("warrior", &sword(9)),
        hero("warrior"),
    ];
    assert_eq!(outfit_party(&party, &[sword(9)]), party);
}
