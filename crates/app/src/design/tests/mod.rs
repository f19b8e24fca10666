//! Editing Emberfall and Duskmarch.

mod identity;
mod merging;
mod pasting;
mod renaming;

use panoply_input::{Json, testing::seeded};
use panoply_rules::{Carrier, Plan, Ruleset, fields::Shape};
use proptest::prelude::*;

use super::*;
use crate::{built_in::built_in_ruleset, format::Draft};

const EMBERFALL: &str = include_str!("../../../../../tests/inputs/emberfall.json");

fn emberfall() -> Document {
    Document::on(Some(&Ruleset::parse(EMBERFALL).unwrap()))
}

fn duskmarch() -> Document {
    Document::on(built_in_ruleset("duskmarch").as_deref())
}

fn list(key: &str) -> List {
    List::top(super::sections::section_at(key).unwrap())
}

fn spots(document: &Document) -> Vec<Spot> {
    document
        .all_lists()
        .flat_map(|list| (0..document.rows(list).len()).map(move |row| list.at(row)))
        .collect()
}

fn find(document: &Document, key: &str, id: &str) -> Spot {
    spots(document)
        .into_iter()
        .find(|spot| spot.list.kind().key == key && document.id(*spot) == id)
        .unwrap()
}

/// As "name" or "values.damage".
fn column(spot: Spot, place: &str) -> FieldColumn {
    let (field, key) = place
        .split_once('.')
        .map_or((place, None), |(field, key)| (field, Some(key.to_owned())));
    FieldColumn {
        field: spot.list.kind().field(field).unwrap(),
        key,
    }
}

fn text(document: &Document, spot: Spot, place: &str) -> String {
    column(spot, place).text(document.entry(spot).unwrap())
}

fn set(document: &mut Document, spot: Spot, place: &str, text: &str) {
    document.set(spot, &column(spot, place), text);
}

fn numbers(ruleset: &Ruleset, plan: &Plan) -> Vec<Option<f64>> {
    ruleset
        .sheet(plan)
        .unwrap()
        .stats
        .into_iter()
        .map(|(_, value)| value)
        .collect()
}

fn presets_numbers(ruleset: &Ruleset) -> Vec<Vec<Option<f64>>> {
    ruleset
        .presets
        .iter()
        .map(|(_, plan)| numbers(ruleset, plan))
        .collect()
}

#[test]
fn typing_each_fields_own_text_into_it_changes_no_number() {
    for original in [emberfall(), duskmarch()] {
        let mut document = original.clone();
        for spot in spots(&original) {
            let entry = original.entry(spot).unwrap();
            for column in spot
                .list
                .kind()
                .form()
                .into_iter()
                .flat_map(|field| FieldColumn::all_of(field, &[entry]))
                .filter(|column| column.field.key != "name")
            {
                document.set(spot, &column, &column.text(entry));
            }
        }

        let [old, new] = [original, document].map(|document| document.read().unwrap());
        assert_eq!(presets_numbers(&new), presets_numbers(&old));
        assert_eq!(Document::changes(&old, &new), []);
    }
}

#[test]
fn document_with_no_edits_is_the_same_file() {
    assert_eq!(emberfall().read(), Ruleset::parse(EMBERFALL));
}

#[test]
fn first_type_makes_the_file_version_2_and_follows_a_renamed_key() {
    let mut document = Document::blank();
    let spot = document.add(list("types"), "weapon");
    set(&mut document, spot, "values.reach", "2");
    let label = document.list_key("reach");
    set(&mut document, label, "on", "weapon");

    document.rename(label, "range").unwrap();

    assert_eq!(text(&document, spot, "values.range"), "2");
    assert!(
        document
            .read()
            .unwrap()
            .to_json()
            .contains(r#""version":2"#)
    );
}

#[test]
fn value_is_read_as_people_type_it() {
    let mut document = emberfall();
    let item = list("items").at(0);
    let kept = ["1,5", " +3 ", "15%", "TRUE", "[1, 2]", "2 * level", ""].map(|typed| {
        set(&mut document, item, "values.damage", typed);
        text(&document, item, "values.damage")
    });

    assert_eq!(kept, ["1.5", "3", "15", "1", "[1, 2]", "2 * level", ""]);
}

#[test]
fn new_entry_of_every_list_is_valid_under_any_name() {
    let mut document = Document::blank();
    document.add(list("choices"), "What is granted");
    for name in [
        "Fire resistance",
        "Fire resistance",
        "level",
        "class",
        "sum",
        "2nd",
        "",
        "and",
    ] {
        for at in 1..SECTIONS.len() {
            let spot = document.add(List::top(at), name);
            for inner in spot.lists() {
                for innermost in document.add(inner, name).lists() {
                    document.add(innermost, name);
                }
            }
        }
    }

    assert_eq!(document.read().err(), None);
    assert_eq!(document.id(list("stats").at(1)), "fireResistance");
}

#[test]
fn uses_of_a_slot_are_the_formulas_and_presets_that_name_it() {
    let document = emberfall();

    let uses = document.uses(find(&document, "slots", "mainHand"));

    let titles = Vec::from_iter(uses.into_iter().map(|user| document.title(user)));
    assert_eq!(
        titles,
        [
            "Stats › Hit",
            "Stats › DPS",
            "Slots › Off hand",
            "Presets › Ashen Warden"
        ]
    );
}

#[test]
fn new_name_of_an_item_that_builds_know_by_its_name_keeps_its_id() {
    let mut document = duskmarch();
    let item = list("items").at(0);

    set(&mut document, item, "name", "Old Sword");

    assert_eq!(document.id(item), "Ferry Guard's Sword");
}

#[test]
fn completion_offers_what_can_stand_at_the_caret() {
    let document = emberfall();
    let offered = |typed: &str| {
        Vec::from_iter(
            document
                .complete(list("stats").at(5), typed, typed.len())
                .1
                .into_iter()
                .map(|suggestion| suggestion.text),
        )
    };

    assert_eq!(offered("2 × m")[..3], ["might", "mainHand.", "min("]);
    assert_eq!(offered("sum( da"), ["damage"]);
    assert_eq!(offered("target.fo"), ["foeArmor"]);
    assert_eq!(
        [offered("1."), offered("might"), offered("dp")],
        [[""; 0]; 3]
    );
}

#[test]
fn problem_leads_to_its_entry_and_to_its_word() {
    let mut document = emberfall();
    let option = find(&document, "options", "golem");
    set(&mut document, option, "values.foeArmor", "2 × levle + 1");

    let Err(panoply_input::ReadError::Invalid(problems)) = document.read() else {
        panic!("no problem")
    };

    assert_eq!(problems[0].place, option.place() + "values.foeArmor");
    assert_eq!(Spot::of(&problems[0]), option);
    assert_eq!(
        &"2 × levle + 1"[faulty_part("2 × levle + 1", problems[0].column.unwrap()).unwrap()],
        "levle"
    );
}

#[test]
fn changes_name_what_is_new_changed_and_removed_but_no_rename() {
    let mut document = emberfall();
    let blade = find(&document, "items", "ash-blade");
    let golem = find(&document, "options", "golem");
    set(&mut document, blade, "values.damage", "15");
    set(&mut document, golem, "values.foeArmor", "120");
    document.delete(find(&document, "items", "slag-maul"));
    document.add(list("items"), "Targe");
    document
        .rename(find(&document, "stats", "hit"), "blow")
        .unwrap();

    let changes = Document::changes(&emberfall().read().unwrap(), &document.read().unwrap());

    let items = [
        "Ash Blade: damage 12 → 15",
        "New: Targe",
        "Removed: Slag Maul",
    ]
    .map(String::from)
    .to_vec();
    assert_eq!(
        changes,
        [
            ("Items", items),
            (
                "Choices",
                vec!["Target, Golem: foeArmor 150 → 120".to_owned()]
            )
        ]
    );
}

#[test]
fn draft_of_one_edit_holds_one_entry() {
    let mut document = duskmarch();

    set(&mut document, list("items").at(70), "values.armor", "1");

    assert_eq!(document.draft().own_count(), 1);
    assert_eq!(document.replaced(document.file()).draft().own_count(), 1);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn draft_after_any_edits_is_saved_and_opens_as_the_same_document(
        edits in prop::collection::vec((0..6, 0..999_usize, 0..99_usize, r#"[a-z×é0-9 ,.:;+("\[\]{}\t\n]{0,12}"#), 1..12),
    ) {
        let mut document = emberfall();
        for (verb, at, field, typed) in edits {
            let all = spots(&document);
            let spot = all[at % all.len()];
            let fields = spot.list.kind().form();
            let mut column = FieldColumn::plain(fields[field % fields.len()]);
            column.key = matches!(column.field.shape, Shape::Pairs(_)).then(|| "armor".to_owned());
            match verb {
                _ if verb == 0 || spot.list.section == GAME => document.set(spot, &column, &typed),
                1 => _ = document.add(spot.list, &typed),
                2 => document.delete(spot),
                3 => document.swap(spot, field),
                4 => drop(document.rename(spot, &typed)),
                _ => drop(document.paste(spot, &[column], &typed)),
            }
            drop(document.complete(spot, &typed, typed.len()));
        }

        let saved = Json::parse_strict(&document.draft().written().to_string()).unwrap();

        prop_assert_eq!(emberfall().with(&Draft::read(&saved).unwrap()).file(), document.file());
    }
}

#[test]
fn a_misspelt_key_is_a_warning_at_its_formula_and_at_its_value() {
    let mut document = Document::blank();
    let stat = list("stats").at(0);
    document.set(stat, &column(stat, "formula"), "sum(Damage)");

    let warnings = document.warnings(&document.read().unwrap());

    let places = Vec::from_iter(
        warnings
            .iter()
            .map(|warning| document.place_in_words(warning)),
    );
    assert_eq!(
        places,
        [
            "Stats › Damage › Formula",
            "Items › Sword › Values › damage"
        ]
    );
}

#[test]
fn a_games_id_follows_its_name_until_it_is_in_use() {
    let game = Spot::default();
    let renamed = |games: &[String]| {
        let mut document = Document::blank();
        document.set(game, &column(game, "name"), "Frost March");
        document.follow_name(&Document::blank(), games);
        document.id(game)
    };

    assert_eq!(
        [renamed(&[]), renamed(&["my-game".to_owned()])],
        ["frost-march", "my-game"]
    );
}
