//! What holds for every hero, whatever the edits.

use panoply_input::{testing::seeded, words::Keyword};
use proptest::{collection::vec, prelude::*};

use super::{arbitrary::*, *};
use crate::edit::Edit;

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        1 => class().prop_map(Edit::SetClass),
        1 => level().prop_map(Edit::SetLevel),
        1 => Just(Edit::LevelUp),
        1 => keyword().prop_map(Edit::Unequip),
        6 => item().prop_map(Edit::Equip),
    ]
}

/// Refused edits are passed over, as on the page.
fn edited(hero: Hero, edits: impl IntoIterator<Item = Edit>) -> Hero {
    edits
        .into_iter()
        .fold(hero, |hero, edit| edit.applied_to(&hero).unwrap_or(hero))
}

/// Steps that end in `goal` from any build, in any order. A piece is put on as a class that can
/// use anything, so that inactive gear is reached too.
fn steps_to(goal: &Hero) -> Vec<Vec<Edit>> {
    let weapons = WeaponType::ALL.to_vec();
    let armor = ArmorType::ALL.to_vec();
    let any_gear = Edit::SetClass(
        HeroClass {
            weapons,
            armor,
            ..goal.class().clone()
        }
        .into(),
    );
    let class = Edit::SetClass(goal.class.clone());
    let level = Edit::SetLevel(goal.level);
    let mut steps = vec![vec![class.clone()], vec![level.clone()]];
    steps.extend(goal.equipment.iter().map(|(slot, item)| {
        let change = item.clone().map_or(Edit::Unequip(slot), Edit::Equip);
        vec![
            any_gear.clone(),
            Edit::SetLevel(999),
            change,
            level.clone(),
            class.clone(),
        ]
    }));
    steps
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn equip_changes_one_slot_or_when_refused_nothing(before in hero(), item in item()) {
        let mut after = before.clone();
        let result = after.equip(&item);
        let mut expected = before.clone();
        if before.can_use(&item) {
            expected.equipment[item.slot()] = Some(item.clone());
        }
        prop_assert_eq!((result.is_ok(), after), (before.can_use(&item), expected));
    }

    #[test]
    fn sheet_of_one_build_is_the_same_after_any_order_of_edits(
        (goal, steps) in hero().prop_flat_map(|goal| {
            (Just(goal.clone()), Just(steps_to(&goal)).prop_shuffle())
        }),
        start in hero(),
        detour in vec(edit(), 0..12),
    ) {
        let reached = edited(start, detour.into_iter().chain(steps.concat()));
        prop_assert_eq!(reached.sheet(), goal.sheet());
    }

    #[test]
    fn change_of_class_or_level_never_deletes_gear(hero in hero(), class in class(), level in level()) {
        let changed = edited(hero.clone(), [Edit::SetClass(class), Edit::SetLevel(level)]);
        prop_assert_eq!(changed.equipment, hero.equipment);
    }

    #[test]
    fn sheet_is_the_same_without_the_inactive_gear(hero in hero()) {
        let sheet = hero.sheet();
        let stripped = edited(hero, sheet.inactive.iter().copied().map(Edit::Unequip));
        prop_assert_eq!(stripped.sheet(), Sheet { inactive: Vec::new(), ..sheet });
    }

    #[test]
    fn totals_are_never_below_zero(hero in hero()) {
        let total = hero.sheet().total;
        prop_assert!(Attribute::ALL.iter().all(|each| total.get(*each) >= 0));
    }
}
