//! Editing Emberfall and Duskmarch.

mod identity;
mod merging;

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
fn renaming_any_entry_keeps_every_number_and_lets_old_builds_follow() {
    for mut original in [emberfall(), duskmarch()] {
        let (keys, listed) = original.keys();
        keys[listed..]
            .iter()
            .for_each(|key| _ = original.list_key(key));
        let old = original.read().unwrap();
        let mut document = original.clone();
        let is_named = |spot: &Spot| {
            let id = spot.list.kind().field("id").map(|field| field.shape);
            id.is_some_and(Shape::is_id) && !original.id(*spot).is_empty()
        };
        for (at, spot) in spots(&original).into_iter().filter(is_named).enumerate() {
            document.rename(spot, &format!("new{at}")).unwrap();
        }

        let new = document.read().unwrap();

        assert_eq!(presets_numbers(&new), presets_numbers(&old));
        for (_, plan) in &old.presets {
            assert_eq!(
                numbers(&new, &Carrier::between(&old, &new).carry(plan)),
                numbers(&old, plan)
            );
        }
    }
}

#[test]
fn renaming_a_stat_leaves_the_value_and_the_parameter_of_that_name() {
    let mut document = emberfall();
    let life = find(&document, "stats", "life");
    let through = find(&document, "functions", "through");
    set(
        &mut document,
        life,
        "formula",
        "sum(strength) + chest.strength + strength % strength",
    );
    set(&mut document, through, "of", "strength");
    set(&mut document, through, "formula", "strength");

    document
        .rename(find(&document, "stats", "strength"), "brawn")
        .unwrap();

    assert_eq!(
        text(&document, life, "formula"),
        "sum(strength) + chest.strength + brawn % brawn"
    );
    assert_eq!(text(&document, through, "formula"), "strength");
}

#[test]
fn renaming_a_stat_rewrites_an_unlisted_item_that_requires_it() {
    let mut file: serde_json::Value = serde_json::from_str(EMBERFALL).unwrap();
    file["unlisted"] =
        serde_json::json!([{ "name": "Relic", "kind": "ring", "requires": { "strength": 5 } }]);
    let mut document = Document::on(Some(&Ruleset::parse(file.to_string()).unwrap()));

    document
        .rename(find(&document, "stats", "strength"), "brawn")
        .unwrap();

    let renamed = document.read().unwrap();
    let brawn = panoply_rules::Least::Stat(renamed.stat("brawn").unwrap());
    assert_eq!(renamed.unlisted[0].requires, [(brawn, 5.0)]);
}

#[test]
fn renaming_a_key_takes_a_tables_column_with_it() {
    let mapped = EMBERFALL.replace(
        r#""levels""#,
        r#""mappings": [{"columns": {"AC": "values.armor"}}], "levels""#,
    );
    let mut document = Document::on(Some(&Ruleset::parse(mapped).unwrap()));
    let key = document.list_key("armor");

    document.rename(key, "plating").unwrap();

    assert!(
        document
            .file()
            .to_string()
            .contains(r#"{"AC":"values.plating"}"#)
    );
}

#[test]
fn renaming_to_an_id_that_cannot_be_is_refused() {
    let mut document = emberfall();
    let life = find(&document, "stats", "life");

    for id in ["", "might", "dps", "level", "hit points", "or"] {
        assert!(document.rename(life, id).is_err(), "{id}");
    }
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
fn paste_without_a_header_fills_from_its_cell_and_adds_rows() {
    let mut document = emberfall();
    let last = list("classes").at(1);
    let columns = ["name", "values.life"].map(|place| column(last, place));

    document
        .paste(last, &columns, "Hunter\t70\r\n\"Sage, the\"\t55,5\r\n")
        .unwrap();

    let rows = [1, 2].map(|row| {
        ["id", "name", "values.life"].map(|place| text(&document, list("classes").at(row), place))
    });
    assert_eq!(
        rows,
        [["stalker", "Hunter", "70"], ["", "Sage, the", "55.5"]]
    );
}

#[test]
fn paste_with_a_header_updates_by_name_and_makes_new_columns() {
    let mut document = emberfall();
    let first = list("items").at(0);

    document.paste(first, &[], "Fire resist\tNAME\tKind\tLevel\tArmor\n5\tbuckler\tshield\t\t14\n\n9\tTarge\tshield\t4\t20\n").unwrap();

    let places = [
        "name",
        "values.fireResist",
        "requires.level",
        "values.armor",
    ];
    let rows = [2, 6].map(|row| places.map(|place| text(&document, list("items").at(row), place)));
    assert_eq!(
        rows,
        [["Buckler", "5", "", "14"], ["Targe", "9", "4", "20"]]
    );
}

#[test]
fn paste_without_a_header_takes_one_unit_and_refuses_two() {
    let first = list("items").at(0);
    let columns = [column(first, "values.heft")];
    let mut document = emberfall();

    let refusal = document.paste(first, &columns, "500 g\n2 kg");
    document.paste(first, &columns, "3 kg\n2 KG").unwrap();

    assert_eq!(
        refusal,
        Err(PasteError::MixedUnits("g".into(), "kg".into()))
    );
    assert_eq!(text(&document, first, "values.heft"), "3");
}

#[test]
fn paste_that_is_wider_than_the_table_is_refused() {
    let first = list("items").at(0);

    assert!(
        emberfall()
            .paste(first, &[column(first, "name")], "Axe\t5")
            .is_err()
    );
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
fn paste_without_a_header_reads_dice_and_units() {
    let mut document = emberfall();
    let first = list("items").at(0);
    let places = ["values.damage", "values.weight"];

    document
        .paste(
            first,
            &places.map(|place| column(first, place)),
            "2d6+1\t1.5 kg",
        )
        .unwrap();

    assert_eq!(
        places.map(|place| text(&document, first, place)),
        ["8", "1.5"]
    );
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
