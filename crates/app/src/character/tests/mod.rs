//! What the builder shows and changes, in Emberfall and in Classic.

mod equipping;
mod gear;
mod sheet;
mod trees;

use panoply_classic::Hero;
use panoply_input::{testing::seeded, words::Name};
use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    built_in::built_in_ruleset,
    format::{Edition, Import},
    storage::memory::MemoryStore,
};

const EMBERFALL: &str = include_str!("../../../../../tests/inputs/emberfall.json");
const MAIN_HAND: usize = 0;
const OFF_HAND: usize = 1;
const CHEST: usize = 2;
const LEFT_RING: usize = 3;
const RIGHT_RING: usize = 4;

/// A build, and the ruleset that it is seen through.
struct Player(View, Arc<Ruleset>);

impl Player {
    fn of(ruleset: Arc<Ruleset>, plan: panoply_rules::Plan) -> Self {
        let name = Name::new("Ash").unwrap();
        let edition = Edition::of(&ruleset);
        Self(
            View::of_plan(
                Arc::new(RulesetBuild::new(name, edition, plan)),
                ruleset.clone(),
            ),
            ruleset,
        )
    }

    fn warden() -> Self {
        let ruleset = Arc::new(Ruleset::parse(EMBERFALL).unwrap());
        Self::of(ruleset.clone(), ruleset.presets[0].1.clone())
    }

    fn bare() -> Self {
        Self::of(Self::warden().1, panoply_rules::Plan::default())
    }

    fn after(&self, change: Change) -> Result<Self, String> {
        let Record::Build(build) = self.0.changed(change).map_err(|error| error.to_string())?
        else {
            panic!("not a plan")
        };
        Ok(Self::of(self.1.clone(), build.plan.clone()))
    }

    fn item(&self, name: &str) -> usize {
        self.0.browse(&ListQuery {
            search: name.to_owned(),
            ..ListQuery::default()
        })[0]
    }

    fn clicks(&self, name: &str) -> Result<Self, String> {
        let item = self.item(name);
        let slot = self.0.slot_for(item, &ListQuery::default()).unwrap();
        self.after(Change::Equip {
            piece: GearPiece::OnOffer(item),
            slot,
            level: None,
        })
    }

    fn wears(&self, slot: usize) -> String {
        self.0.slots()[slot].item.name.to_string()
    }

    fn listed(&self, query: &ListQuery) -> Vec<String> {
        let rows = self
            .0
            .browse(query)
            .into_iter()
            .map(|item| self.0.row(item, query, true));
        rows.map(|row| format!("{}: {}", row.name, row.full.unwrap().1.text))
            .collect()
    }
}

/// A new build of a small game that also has these members.
fn game(members: &str) -> Player {
    let defaults = [
        (
            "slots",
            r#"[{"id": "hand", "name": "Hand", "accepts": ["tool"]}]"#,
        ),
        (
            "inputs",
            r#"[{"id": "might", "name": "Might", "min": 5, "max": 9}]"#,
        ),
    ];
    let missing = defaults
        .iter()
        .filter(|(key, _)| !members.contains(&format!("\"{key}\"")));
    let defaults: String = missing
        .map(|(key, json)| format!("\"{key}\": {json},"))
        .collect();
    let text = format!(
        r#"{{"format": "panoply-ruleset", "version": 2, "id": "small", "name": "Small", "levels": 10,
        "headline": ["power"], "stats": [
            {{"id": "power", "name": "Power", "formula": "sum(power)"}},
            {{"id": "guard", "name": "Guard", "formula": "1 + sum(guard)"}},
            {{"id": "spare", "name": "Spare", "formula": "5 - might"}}
        ], {defaults} {members}}}"#
    );
    let ruleset = Arc::new(Ruleset::parse(text).unwrap());
    Player::of(ruleset, panoply_rules::Plan::default())
}

fn fighter(equipment: serde_json::Value) -> Player {
    let plan = serde_json::json!({ "class": "fighter", "equipment": equipment });
    Player::of(
        built_in_ruleset("srd5").unwrap(),
        panoply_rules::Plan::parse(plan.to_string()).unwrap(),
    )
}

impl Player {
    fn removal_by_click(&self, name: &str) -> Option<String> {
        let item = self.item(name);
        let slot = self.0.slot_for(item, &ListQuery::default()).unwrap();
        self.0.removal(&Change::Equip {
            piece: GearPiece::OnOffer(item),
            slot,
            level: None,
        })
    }
}

#[test]
fn set_shows_how_many_of_its_pieces_are_worn() {
    let sets = Player::warden()
        .after(Change::Unequip(CHEST))
        .unwrap()
        .0
        .sheet()
        .sets;

    assert_eq!(
        (&*sets[0].name, &*sets[0].progress),
        ("Ashen Guard", "1 of 2")
    );
    assert!(!sets[0].bonuses[0].1);
}

#[test]
fn steps_of_a_stat_fill_in_its_formula_and_name_the_items() {
    let steps = Player::warden().0.steps(0);

    assert_eq!(
        steps.formula.unwrap(),
        ["might + sum(strength)", "13 + 5 = 18"]
    );
    let sources: Vec<_> = steps.lines[1]
        .sources
        .iter()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(sources, ["Warden", "Highlander", "Iron Band"]);
}

#[test]
fn input_past_the_budget_is_taken_and_breaks_the_check() {
    let player = Player::warden().after(Change::SetInput(1, 15.0)).unwrap();

    assert_eq!(
        player.0.broken(),
        ["Might and Grace cost more than 11 points."]
    );
}

#[test]
fn list_sorted_by_a_gain_begins_with_the_greatest() {
    let player = Player::bare();
    let order = player
        .0
        .filters(None)
        .orders
        .iter()
        .position(|order| order == "Armor gain")
        .unwrap();

    let listed = player.listed(&ListQuery {
        order,
        ..ListQuery::default()
    });

    assert_eq!(listed[..2], ["Ash Plate: +40 Armor", "Buckler: +12 Armor"]);
    assert_eq!(listed.last().unwrap(), "Slag Maul: Level 3");
}

#[test]
fn preview_names_what_would_become_inactive() {
    let player = Player::warden();

    let preview = player
        .0
        .preview(player.item("Slag Maul"), &ListQuery::default())
        .unwrap();

    assert!(
        preview.note.contains("Buckler would be inactive."),
        "{}",
        preview.note
    );
    assert!(
        preview
            .changes
            .iter()
            .any(|(what, _)| what == "Armor 57 → 45")
    );
}

#[test]
fn revision_lists_the_stats_that_change_and_the_gear_that_is_gone() {
    let player = Player::warden();
    let edited = EMBERFALL.replace(r#""id": "buckler""#, r#""id": "targe""#);
    let new = Ruleset::parse(edited.replace(r#""offHand": "buckler", "#, "")).unwrap();
    let Record::Build(build) = player.0.build() else {
        panic!("not a plan")
    };

    let revision = Revision::new(&build, Some(player.1), Arc::new(new));

    let changes: Vec<_> = revision.changes.iter().map(|(what, _)| what).collect();
    assert_eq!(changes, ["Armor 57 → 45", "Load 35 → 30"]);
    assert!(
        revision.losses[0].contains("buckler"),
        "{:?}",
        revision.losses
    );
}

#[test]
fn link_of_each_built_in_preset_is_well_under_2000_characters() {
    let ruleset = built_in_ruleset("duskmarch").unwrap();
    for (name, plan) in &ruleset.presets {
        let length = Player::of(ruleset.clone(), plan.clone())
            .0
            .share_code()
            .len();
        assert!(length < 1_200, "{name}: {length}");
    }
}

#[test]
fn markdown_of_a_classic_hero_has_a_row_for_each_stat_and_slot() {
    let hero = Hero::parse(include_str!("../../../../../tests/samples/v1/build.json")).unwrap();
    let session = crate::session::Session::start(Rc::new(MemoryStore::default()), "a");
    let view = View::of(&hero.into(), &RulesAtHand::of(&session)).unwrap();

    let text = view.markdown();

    let rows = [
        "| DPS | 8.16 |",
        "| Legs | empty |",
        "| Weapon | Common Axe (7 damage × 1.1/s) |",
    ];
    assert!(rows.iter().all(|row| text.contains(row)), "{text}");
}

/// Some of these name places that Duskmarch lacks, as a change from a stale page would.
fn change() -> impl Strategy<Value = Change> {
    let piece = prop_oneof![
        (0..150_usize).prop_map(GearPiece::OnOffer),
        (0..11_usize).prop_map(GearPiece::Worn)
    ];
    prop_oneof![
        1 => (0..52_u16).prop_map(Change::SetLevel),
        1 => proptest::sample::select(built_in_ruleset("duskmarch").unwrap().classes.clone()).prop_map(Change::SetClass),
        8 => (piece, 0..11_usize).prop_map(|(piece, slot)| Change::Equip { piece, slot, level: None }),
        1 => (0..11_usize).prop_map(Change::Unequip),
        1 => (0..7_usize, -5.0..105.0).prop_map(|(at, value)| Change::SetInput(at, value)),
        2 => (0..3_usize, 0..16_usize, any::<bool>()).prop_map(|(choice, option, is_on)| Change::Pick { choice, option, is_on }),
        4 => (0..11_usize, 0..20_usize, any::<bool>()).prop_map(|(slot, at, is_on)| Change::Mod { slot, at, is_on }),
    ]
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn file_and_link_after_any_changes_open_with_the_same_sheet(
        preset in 0..5_usize,
        changes in vec(change(), 0..30),
    ) {
        // Under another name it is no built-in ruleset, and so travels as a slice.
        let text = built_in_ruleset("duskmarch").unwrap().to_json().replacen("duskmarch", "mine", 1);
        let ruleset = Arc::new(Ruleset::parse(text).unwrap());
        let start = Player::of(ruleset.clone(), ruleset.presets[preset].1.clone());
        let player = changes.into_iter().fold(start, |player, change| player.after(change).unwrap_or(player));

        for text in [player.0.to_json(), player.0.share_code()] {
            let Ok(Import::Plan(received)) = Import::read(text.as_bytes()) else { panic!("{text}") };
            prop_assert_eq!(View::of_plan(received.build, received.ruleset).text(), player.0.text());
        }
    }
}
