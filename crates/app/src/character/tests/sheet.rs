//! What the sheet lists, and what a player adds to a build by hand.

use super::{Player, game};
use crate::{
    character::{Change, ExtrasChange},
    session::GearForm,
};

fn adventurer() -> Player {
    game(
        r#""features": [{"name": "Keen", "description": "Strikes for {power:+}."}],
        "trackers": [{"id": "grit", "name": "Grit", "most": "3"}],
        "actions": [{"name": "Smite", "rolls": {"Damage": "1d8{power:term}"}, "spends": ["grit"]}],
        "items": [{"name": "Rope", "kind": "tool"}],
        "choices": [{"id": "feats", "name": "Feats", "picks": 2, "options": [
            {"id": "tough", "name": "Tough", "values": {"guard": 1}},
            {"id": "brave", "name": "Brave", "grants": [{"choice": "feats", "options": ["tough"]}]}
        ]}]"#,
    )
}

fn with(player: &Player, change: ExtrasChange) -> Result<Player, String> {
    player.after(Change::Extras(change))
}

fn power(player: &Player) -> String {
    player.0.headline().swap_remove(0).value
}

#[test]
fn sheet_lists_trackers_actions_and_features_with_their_numbers() {
    let boon = ExtrasChange::adjusting(0, "4", false, "A boon").unwrap();

    let lists = with(&adventurer(), boon).unwrap().0.lists();

    let titles = Vec::from_iter(lists.iter().map(|list| &*list.title));
    assert_eq!(titles, ["Trackers", "Actions", "Features", "Adjustments"]);
    assert_eq!(lists[0].rows[0].value, "3 of 3");
    assert_eq!(lists[1].rows[0].rolls[0].1, "1d8 + 4");
    assert_eq!(lists[2].rows[0].detail, "Strikes for +4.");
}

#[test]
fn adjustment_is_taken_back_from_its_stat() {
    let rolled = ExtrasChange::adjusting(0, "44", true, "Rolled").unwrap();
    let player = with(&adventurer(), rolled).unwrap();

    let (words, undo) = player.0.adjustments(0).swap_remove(0);

    assert_eq!([power(&player), words], ["44", "set to 44"]);
    assert_eq!(power(&with(&player, undo).unwrap()), "0");
}

#[test]
fn adjustment_that_a_save_could_not_hold_is_refused() {
    let wordy = ExtrasChange::adjusting(0, "1", false, &"why ".repeat(10_000)).unwrap();

    assert!(with(&adventurer(), wordy).is_err());
    assert!(ExtrasChange::adjusting(0, "lots", false, "").is_err());
}

#[test]
fn pack_stacks_the_games_items_and_takes_things_that_are_only_named() {
    let carry = |player: Player, text| {
        let (_, change) = player.0.to_carry(text).swap_remove(0);
        with(&player, change).unwrap()
    };

    let player = ["rope", "Lucky coin", "Rope"]
        .into_iter()
        .fold(adventurer(), carry);

    let pack = player.0.pack();
    let pack = Vec::from_iter(pack.iter().map(|(item, count)| (&*item.name, *count)));
    assert_eq!(pack, [("Rope", 2), ("Lucky coin", 1)]);
}

#[test]
fn own_option_counts_as_a_pick_and_gives_its_values() {
    let player = adventurer();
    let mut form = GearForm::for_option(&player.1, 0, None);
    form.name = "Giant's blood".to_owned();
    form.values.push(("power".into(), "6".to_owned()));
    let new = form.read(&player.1).ok();

    let player = with(
        &player,
        ExtrasChange::OwnOption {
            choice: 0,
            old: None,
            new,
        },
    )
    .unwrap();

    let feats = player.0.choices(false).swap_remove(0);
    assert_eq!([power(&player), feats.progress.unwrap()], ["6", "1 of 2"]);
    assert_eq!(
        power(&player.after(feats.options[2].remove.clone()).unwrap()),
        "0"
    );
}

#[test]
fn granted_option_is_marked_and_not_offered() {
    let brave = Change::Pick {
        choice: 0,
        option: 1,
        is_on: true,
    };

    let feats = adventurer()
        .after(brave)
        .unwrap()
        .0
        .choices(false)
        .swap_remove(0);

    assert!(feats.options[0].is_granted && feats.options[0].add.is_none());
}
