//! The inventory: own pieces, copies, tables, and what other builds wear.

use std::sync::Arc;

use panoply_import::message::PlainTable;
use panoply_rules::{Gear, Ruleset, Source};

use super::*;
use crate::character::{Change, GearPiece, ListQuery, ListSource, View};

const GAME: &str = r#"{"format": "panoply-ruleset", "version": 2, "id": "small", "name": "Small",
    "slots": [{"id": "head", "name": "Head", "accepts": ["helm"]}],
    "sets": [{"id": "ash", "name": "Ash", "bonuses": [{"pieces": 1, "values": {"power": 100}}]}],
    "items": [
        {"name": "Ash Helm", "kind": "helm", "set": "ash", "sockets": ["red"], "values": {"power": 2}},
        {"name": "Cap", "kind": "helm", "values": {"power": 1}}
    ],
    "mods": [{"id": "ruby", "name": "Ruby", "into": ["red"], "values": {"power": 10}}],
    "stats": [{"id": "power", "name": "Power", "formula": "sum(power)"}],
    "headline": ["power"]}"#;

fn playing() -> (MemoryStore, Tab) {
    let store = MemoryStore::default();
    let mut tab = open_tab(&store, "a");
    let ruleset = Arc::new(Ruleset::parse(GAME).unwrap());
    tab.act(|session| session.games_mut().load_ruleset(&ruleset))
        .unwrap();
    (store, tab)
}

fn view(tab: &Tab) -> View {
    View::of(&tab.open_build(), &RulesAtHand::of(tab)).unwrap()
}

fn position(tab: &Tab, search: &str) -> usize {
    let query = ListQuery {
        search: search.to_owned(),
        ..ListQuery::default()
    };
    view(tab).browse(&query)[0]
}

fn piece(tab: &Tab, search: &str) -> Arc<Source> {
    view(tab)
        .offered_items
        .get(position(tab, search))
        .unwrap()
        .item
        .clone()
}

fn change(tab: &mut Tab, change: Change) {
    let build = view(tab).changed(change).unwrap();
    tab.act(|session| session.edit(build, None));
}

fn wear(tab: &mut Tab, search: &str) {
    let piece = GearPiece::OnOffer(position(tab, search));
    let placing = view(tab).placing(piece, 0, None).ok().unwrap();
    change(tab, placing);
}

/// The piece with another roll of its first value.
fn rolled(tab: &Tab, search: &str, roll: &str, is_copy: bool) -> Arc<Source> {
    let view = view(tab);
    let mut form = GearForm::of(view.ruleset(), &piece(tab, search), is_copy);
    form.values[0].1 = roll.to_owned();
    form.description = "Found in a well.".to_owned();
    form.read(view.ruleset()).unwrap()
}

fn copy(tab: &mut Tab, search: &str, roll: &str) {
    let copy = rolled(tab, search, roll, true);
    tab.act(|session| session.gear_mut().add_piece(&copy))
        .unwrap();
}

fn power(tab: &Tab) -> String {
    view(tab).headline().swap_remove(0).value
}

fn owned(tab: &Tab) -> Vec<String> {
    let view = view(tab);
    let rows = view.inventory(&view.belongings(), "", true).into_iter();
    rows.map(|had| {
        format!(
            "{} × {}: {}",
            had.count,
            had.gear.title(),
            view.gear_view(&had.gear).detail
        )
    })
    .collect()
}

fn table(text: &str) -> PlainTable {
    let mut rows = text
        .lines()
        .map(|line| Vec::from_iter(line.split(',').map(str::to_owned)));
    PlainTable {
        headers: rows.next().unwrap(),
        rows: rows
            .zip(2..)
            .map(|(cells, number)| (format!("Row {number}"), cells))
            .collect(),
        problems: Vec::new(),
    }
}

#[test]
fn copy_with_other_rolls_keeps_its_set_and_its_sockets() {
    let (_, mut tab) = playing();
    copy(&mut tab, "Ash Helm", "7");

    wear(&mut tab, "yours");
    wear(&mut tab, "Ruby");

    assert_eq!(power(&tab), "117");
}

#[test]
fn own_piece_edited_in_place_changes_on_the_build_in_one_step() {
    let (_, mut tab) = playing();
    copy(&mut tab, "Cap", "7");
    wear(&mut tab, "yours");
    let old = piece(&tab, "yours");

    let new = rolled(&tab, "yours", "9", false);
    tab.act(|session| session.gear_mut().replace_piece(&old, &new));

    assert_eq!(owned(&tab), ["1 × Cap: Helm · yours · Power 9"]);
    assert_eq!(power(&tab), "9");
    tab.undo();
    assert_eq!(power(&tab), "7");
}

#[test]
fn own_mod_is_socketed_edited_and_kept_over_a_reload() {
    let (store, mut tab) = playing();
    wear(&mut tab, "Ash Helm");
    copy(&mut tab, "Ruby", "20");
    wear(&mut tab, "Ruby yours");
    let old = piece(&tab, "Ruby yours");

    let new = rolled(&tab, "Ruby yours", "30", false);
    tab.act(|session| session.gear_mut().replace_piece(&old, &new));

    assert_eq!(power(&tab), "132");
    let records = open_tab(&store, "b").gear().all("small");
    let kept = Vec::from_iter(
        records
            .iter()
            .map(|record| record.resolve(view(&tab).ruleset())),
    );
    assert_eq!(kept, [Some(Gear::from(&new))]);
}

#[test]
fn table_counts_the_games_pieces_copies_other_rolls_and_reports_the_rest() {
    let (_, mut tab) = playing();
    let text = "Name,Qty,Slot,Power,Colour\ncap,2,,1,\nCap,,,5,\nRuby,3,,,\nHood,1,Head,4,\nWig,1,,,\nCap,many,,,";

    let read = GearTable::read(&table(text), view(&tab).ruleset()).unwrap();
    for _ in 0..2 {
        let pieces = read.pieces.with_mods();
        let pieces = pieces.map(|had| (had.gear.clone(), had.count));
        tab.act(|session| session.gear_mut().take_table(&read.summary(), pieces))
            .unwrap();
    }

    assert_eq!(
        owned(&tab),
        [
            "2 × Cap: Helm · Power 1",
            "1 × Cap: Helm · yours · Power 5",
            "1 × Hood: Helm · yours · Power 4",
            "3 × Ruby: Socket: red · Power 10",
        ]
    );
    assert_eq!(read.ignored, ["Colour"]);
    assert_eq!(
        read.problems,
        [
            "Row 6: This game has no item \"Wig\". To make it your own, give its kind.",
            "Row 7: A count is a whole number from 0 to 999, not \"many\".",
        ]
    );
}

#[test]
fn table_reads_a_number_with_the_unit_that_the_game_shows() {
    let duskmarch = crate::built_in::built_in_ruleset("duskmarch").unwrap();
    let read = |cell: &str| {
        let text = format!("Name,Kind,Critical chance\nScarf,amulet,{cell}");
        let read = GearTable::read(&table(&text), &duskmarch).unwrap();
        let mut pieces = read.pieces.with_mods();
        pieces.next().unwrap().gear.item.written.clone()
    };

    assert_eq!(read("5%"), read("5"));
    assert_eq!(read("5 %"), read("5"));
}

#[test]
fn bare_list_of_names_loses_none_to_the_header() {
    let (_, tab) = playing();

    let read = GearTable::read(&table("Cap\nAsh Helm\nCap"), view(&tab).ruleset()).unwrap();

    assert_eq!(read.pieces.total(&piece(&tab, "Cap")), 2);
}

#[test]
fn table_past_the_limit_is_refused() {
    let (_, tab) = playing();
    let text = "Name\n".to_owned() + &"Cap\n".repeat(10_001);

    let refusal = GearTable::read(&table(&text), view(&tab).ruleset())
        .err()
        .unwrap();

    assert_eq!(
        refusal.to_string(),
        "An inventory holds at most 10,000 pieces, and this would make 10001."
    );
}

#[test]
fn list_keeps_to_the_inventory_and_leaves_out_what_another_build_wears() {
    let (_, mut tab) = playing();
    let cap = Gear::from(&piece(&tab, "Cap"));
    tab.act(|session| session.gear_mut().set_owned(&cap, 1))
        .unwrap();
    wear(&mut tab, "Cap");
    let other = view(&tab).saved.clone();
    change(&mut tab, Change::Unequip(0));
    let view = view(&tab);
    let elsewhere = Rc::new(view.worn_by(&[other]));

    let listed = [ListSource::All, ListSource::Owned, ListSource::Spare].map(|source| {
        let worn_elsewhere = Some(elsewhere.clone());
        view.browse(&ListQuery {
            source,
            worn_elsewhere,
            ..ListQuery::default()
        })
        .len()
    });

    assert_eq!(listed, [2, 1, 0]);
    let mut belongings = view.belongings();
    belongings.lend(&elsewhere);
    assert_eq!(belongings.of(&cap).lent, 1);
}
