//! Sets, sockets, filters, and what is left to spend.

use super::{Player, game};
use crate::character::{BuildPart, Change, GearPiece, ListQuery};

const HEAD: usize = 0;
const RED: Option<usize> = Some(0);
const BLUE: Option<usize> = Some(1);

fn armory() -> Player {
    game(
        r#""slots": [
            {"id": "head", "name": "Head", "accepts": ["helm"]},
            {"id": "left", "name": "Left", "accepts": ["ring"]},
            {"id": "right", "name": "Right", "accepts": ["ring"]},
            {"id": "feet", "name": "Feet", "accepts": ["boots"]},
            {"id": "back", "name": "Back", "accepts": ["cloak"]}
        ],
        "sets": [{"id": "ash", "name": "Ash", "tiers": "replace", "bonuses": [
            {"pieces": 2, "values": {"power": 5}},
            {"pieces": 3, "values": {"power": 8}},
            {"pieces": 4, "values": {"power": 20}}
        ]}],
        "items": [
            {"name": "Ash Helm", "kind": "helm", "set": "ash", "sockets": ["red", "blue"], "values": {"guard": 2}},
            {"name": "Ash Band", "kind": "ring", "set": "ash", "values": {"power": 1, "guard": 1}},
            {"name": "Ash Seal", "kind": "ring", "set": "ash", "values": {"power": 1}},
            {"name": "Ash Boots", "kind": "boots", "set": "ash", "requires": {"level": 9}},
            {"name": "Cap", "kind": "helm"}
        ],
        "mods": [
            {"id": "ruby", "name": "Ruby", "into": ["red"], "values": {"power": 3}},
            {"id": "garnet", "name": "Garnet", "into": ["red"], "values": {"power": 2}}
        ]"#,
    )
}

fn dropping(player: &Player, name: &str, socket: Option<usize>) -> Result<Player, String> {
    let piece = GearPiece::OnOffer(player.item(name));
    let change = player.0.placing(piece, HEAD, socket);
    player.after(change.map_err(|refused| refused.why)?)
}

fn socketed(player: &Player) -> Vec<Option<String>> {
    let sockets = player.0.slots().swap_remove(HEAD).sockets.into_iter();
    sockets
        .map(|socket| Some(socket.holds?.to_string()))
        .collect()
}

#[test]
fn wearing_a_set_puts_on_what_counts_and_tells_of_the_rest() {
    let player = armory().clicks("Cap").unwrap();

    let report = player.0.removal(&Change::WearSet(0)).unwrap();
    let after = player.after(Change::WearSet(0)).unwrap();

    assert_eq!(
        report,
        "Put on Ash Helm, Ash Band and Ash Seal. Took off Cap. You cannot use Ash Boots."
    );
    assert_eq!(after.0.sheet().sets[0].progress, "3 of 4");
}

#[test]
fn set_whose_tiers_replace_lights_only_the_highest_reached() {
    let player = armory().after(Change::WearSet(0)).unwrap();

    let tiers = player.0.set(0).unwrap().bonuses.into_iter();

    assert_eq!(
        Vec::from_iter(tiers.map(|(_, counts)| counts)),
        [false, true, false]
    );
}

#[test]
fn wearing_a_set_of_which_nothing_more_counts_is_refused_with_the_reason() {
    let player = armory().after(Change::WearSet(0)).unwrap();

    let refusal = player.after(Change::WearSet(0)).err().unwrap();

    assert_eq!(
        refusal,
        "Ash Boots was not equipped. Needs level 9; you are level 1."
    );
}

#[test]
fn mod_dropped_on_a_full_socket_takes_its_place() {
    let player = dropping(&armory().clicks("Ash Helm").unwrap(), "Garnet", RED).unwrap();

    let player = dropping(&player, "Ruby", RED).unwrap();

    assert_eq!(socketed(&player), [Some("Ruby".to_owned()), None]);
}

#[test]
fn mod_that_does_not_go_where_it_is_dropped_is_refused_with_the_reason() {
    let helmed = armory().clicks("Ash Helm").unwrap();
    let full = dropping(&helmed, "Garnet", None).unwrap();

    let refusals = [(&armory(), None), (&helmed, BLUE), (&full, None)]
        .map(|(player, socket)| dropping(player, "Ruby", socket).err().unwrap());

    assert_eq!(
        refusals,
        [
            "A mod goes on an item that you wear.",
            "Ruby does not go into a \"blue\" socket.",
            "Ash Helm has no socket left for Ruby.",
        ]
    );
}

#[test]
fn listed_mods_show_their_gain_where_there_is_room() {
    let query = ListQuery {
        lists_mods: true,
        ..ListQuery::default()
    };

    let rows = armory().clicks("Ash Helm").unwrap().listed(&query);

    assert_eq!(rows, ["Ruby: +3 Power", "Garnet: +2 Power"]);
    assert_eq!(armory().listed(&query)[0], "Ruby: No room");
}

#[test]
fn list_with_two_merits_has_the_items_with_both_and_shows_the_gain_in_the_first() {
    let player = armory();
    let merits = player.0.filters(None).merits;
    let position = |label| merits.iter().position(|merit| merit == label).unwrap();
    let merits = ["Guard on the item", "Power gain"].map(position).to_vec();

    let rows = player.listed(&ListQuery {
        merits,
        ..ListQuery::default()
    });

    assert_eq!(rows, ["Ash Band: +1 Guard"]);
}

#[test]
fn points_that_a_check_guards_are_unspent_until_inputs_take_them() {
    let player = game(
        r#""inputs": [{"id": "might", "name": "Might", "min": 0, "max": 9}],
        "checks": [{"check": "level < 1 or spare >= 0", "message": "Too many."}, {"check": "guard >= 0", "message": "Bare."}]"#,
    );

    let unspent = player.after(Change::SetInput(0, 2.0)).unwrap().0.unspent();

    let unspent = Vec::from_iter(
        unspent
            .iter()
            .map(|each| (&*each.name, &*each.left, each.part)),
    );
    assert_eq!(unspent, [("Spare", "3", BuildPart::Character)]);
}

#[test]
fn markdown_has_the_choices_and_every_slot() {
    let ruleset = crate::built_in::built_in_ruleset("srd5").unwrap();
    let player = Player::of(ruleset.clone(), ruleset.presets[0].1.clone());

    let text = player.0.markdown();

    let last_slot = format!("| {} |", ruleset.slots.last().unwrap().name);
    assert!(
        ["| Race | Human |", "Dueling", &last_slot]
            .iter()
            .all(|row| text.contains(row)),
        "{text}"
    );
}

#[test]
fn figure_holds_a_shield_only_while_one_is_worn() {
    let has_shield = |player: &Player| {
        player
            .0
            .figure()
            .iter()
            .any(|layer| layer.sprite == "offhand-shield")
    };
    let warden = Player::warden();

    let bare = warden.after(Change::Unequip(super::OFF_HAND)).unwrap();

    assert_eq!([has_shield(&warden), has_shield(&bare)], [true, false]);
}

#[test]
fn carried_weapon_changes_places_with_the_one_in_hand() {
    let ruleset = crate::built_in::built_in_ruleset("srd5").unwrap();
    let rogue = Player::of(
        ruleset,
        panoply_rules::Plan::parse(r#"{ "class": "rogue" }"#).unwrap(),
    );
    let rogue = rogue.after(rogue.0.kits().remove(0).1).unwrap();
    let carried = |player: &Player, name: &str| {
        let mut pack = player.0.pack().into_iter();
        pack.find(|(item, _)| &*item.name == name)
            .map(|(_, count)| count)
    };

    let archer = rogue.clicks("Shortbow").unwrap();
    let unarmed = archer.after(Change::Unequip(super::MAIN_HAND)).unwrap();

    let weapons = |player| ["Rapier", "Shortbow"].map(|name| carried(player, name));
    assert_eq!(weapons(&rogue), [None, Some(1)]);
    assert_eq!(weapons(&archer), [Some(1), None]);
    assert_eq!(weapons(&unarmed), [Some(1), Some(1)]);
}
