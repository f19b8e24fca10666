//! Tables as games and their fans keep them.

use super::*;

fn fault(name: &str) -> Outcome {
    new_game(&std::fs::read_to_string(format!("../../tests/inputs/faults/{name}")).unwrap())
}

const RANGES: &str = r#"[
    {"gameID": "7", "name": {"en": "Reed Hat", "fr": "Chapeau"}, "itemType": "Hat", "setID": "1",
     "stats": [{"stat": "Might", "minStat": 1, "maxStat": 4}, {"stat": "% Might", "minStat": null, "maxStat": 2}],
     "needs": {"stat": "AP", "operator": "<", "value": 9}},
    {"gameID": "8", "name": {"en": "Tin Ring", "fr": ""}, "itemType": "Ring", "setID": "1",
     "stats": [{"stat": "Might", "minStat": 5, "maxStat": 6}]}]"#;
const TIERS: &str = r#"[{"id": "1", "name": {"en": "Marsh", "fr": "Marais"}, "bonuses": {
    "2": [{"stat": "Might", "value": 10}],
    "3": [{"stat": "Might", "value": 15}, {"stat": "Luck", "value": 1}]}}]"#;

#[test]
fn a_list_of_named_amounts_gives_values() {
    let hood = "{'name':'Bog Hood','kind':'head','values':{'weight':1.5,'slash':4,'fire':2}}";

    assert_eq!(items(&fault("named-amounts.json"))[0], hood);
}

#[test]
fn lists_that_share_names_keep_apart_and_one_of_requirements_requires() {
    let outcome = new_game(
        r#"[{"name": "Axe", "attack": [{"name": "Phy", "amount": 9}], "defence": [{"name": "Phy", "amount": 3}],
            "requiredAttributes": [{"name": "Str", "amount": 16}], "materials": [{"name": "Ore", "amount": 2}]}]"#,
    );

    let axe = "{'name':'Axe','values':{'attackPhy':9,'defencePhy':3},'requires':{'str':16},'kind':'item'}";
    assert_eq!(items(&outcome), [axe]);
    assert_eq!(
        outcome.left_out,
        ["materials.amount: 1 entry, such as \"2\""]
    );
}

#[test]
fn the_amount_and_the_language_are_chosen_and_an_empty_one_has_a_stand_in() {
    let answers = [
        answer("amount.stats.stat", "stats.minStat"),
        answer("language", "fr"),
    ];

    let guessed = new_game(RANGES);
    let chosen = corrected(&table(RANGES), &answers, &blank_game(), USUAL);

    let hat =
        "{'id':'7','name':'Reed Hat','kind':'Hat','set':'1','values':{'might':4,'mightPercent':2}}";
    assert_eq!(items(&guessed)[0], hat);
    assert_eq!(
        items(&chosen)[0],
        hat.replace("Reed Hat", "Chapeau").replace(":4", ":1")
    );
    assert_eq!(chosen.new[1], "Tin Ring");
    assert_eq!(guessed.left_out.len(), 2, "{:?}", guessed.left_out);
}

#[test]
fn pairs_of_columns_and_cells_that_name_their_amounts_give_the_same_values() {
    for text in [
        "Name,Skill 1,Skill 1 level,Skill 2,Skill 2 level\nCap,Sprint,1,Guard,2",
        "name,stat1,stat2,value1,value2\nCap,Sprint,Guard,1,2",
        "Name,Stat,Value\nCap,Sprint,1\nCap,Guard,2",
        "Name,Effects\nCap,\"Sprint +1, +2 Guard\"",
        r#"[{"name": "Cap", "effects": ["Sprint: 1", "+2 to Guard"]}]"#,
        r#"[{"name": "Cap", "skills": [{"id": 4, "level": 1, "skill": {"name": "Sprint"}},
            {"id": 9, "level": 2, "skill": {"name": "Guard"}}]}]"#,
    ] {
        let cap = "{'name':'Cap','values':{'sprint':1,'guard':2},'kind':'item'}";

        assert_eq!(items(&new_game(text)), [cap], "{text}");
    }
}

#[test]
fn an_amount_that_a_row_has_lost_goes_from_its_item() {
    let game = new_game("Name,Effects\nCap,Sprint +1; Guard +2").document;

    let outcome = update(&game, "Name,Effects\nCap,Sprint +3");

    assert_eq!(outcome.changed, ["Cap: guard 2 → nothing, Sprint 1 → 3"]);
}

#[test]
fn items_and_sets_in_either_order_are_one_game_whose_tiers_replace() {
    let files = [("sets.json", TIERS), ("items.json", RANGES)];

    let imported = import_files(&files, &blank_game());
    let again = import_files(&files, &imported.document);

    let set = r#"{"id":"1","bonuses":[{"pieces":2,"values":{"might":10}},{"pieces":3,"values":{"might":15,"luck":1}}],"name":"Marsh","tiers":"replace"}"#;
    assert_eq!(list(&imported.document, "sets")[0].to_string(), set);
    assert!(imported.added.iter().all(|line| !line.contains("no bonus")));
    assert!(
        Ruleset::read(&imported.document)
            .unwrap()
            .warnings()
            .is_empty()
    );
    assert_eq!(again.document, imported.document);
}

#[test]
fn sets_in_any_layout_have_the_same_tiers() {
    for text in [
        "Set,Pieces,Might,Luck\nMarsh,2,10,\nMarsh,4,,1",
        "Set,Pieces,Stat,Value\nMarsh,2,Might,10\nMarsh,4,Luck,1",
        "Set,2 pieces,4 pieces\nMarsh,Might +10,Luck +1",
        r#"[{"name": "Marsh", "bonuses": [{"pieces": 2, "might": 10}, {"pieces": 4, "luck": 1}]}]"#,
        r#"{"sets": [{"name": "Marsh", "bonuses": {"2": {"might": 10}, "4": {"luck": 1}}}]}"#,
    ] {
        let set = "{'name':'Marsh','bonuses':[{'pieces':2,'values':{'might':10}},{'pieces':4,'values':{'luck':1}}]}";

        assert_eq!(entries(&new_game(text), "sets"), [set], "{text}");
    }
}

#[test]
fn files_give_classes_mods_options_members_and_more_columns() {
    let files = [
        (
            "skills.csv",
            "item_id,skill,level\n1,Sprint,2\n1,Guard,1\n2,Guard,1\n9,Guard,1",
        ),
        ("armor.csv", "id,name,slot\n1,Cap,head\n2,Vest,body"),
        ("weapons.csv", "id,name,slot\n1,Axe,hand"),
        ("classes.csv", "Class,Level,Life\nScout,1,10\nScout,3,30"),
        ("gems.csv", "Name,Fits,Life\nRuby,Head,5"),
        ("races.csv", "Name,Life\nElf,-1"),
        ("sets.csv", "Set,Items,Pieces,Life\nMarsh,1; Vest,2,7"),
    ];

    let imported = import_files(&files, &blank_game());

    let plan = r#"{"level": 3, "equipment": {"head": {"item": "1", "with": ["Ruby"]}, "body": "2", "hand": "weapons-1"}}"#;
    let game = Ruleset::read(&imported.document).unwrap();
    let sheet = game
        .sheet(&panoply_rules::Plan::parse(plan).unwrap())
        .unwrap();
    assert_eq!(
        ["life", "sprint", "guard"].map(|id| sheet.stat(id).unwrap()),
        [41.0, 2.0, 2.0]
    );
    let problems = &imported.reports[2].outcome.as_ref().unwrap().problems;
    assert_eq!(problems, &["Row 5: Nothing in the game has the id \"9\"."]);
    assert_eq!(
        import_files(&files, &imported.document).document,
        imported.document
    );
}

#[test]
fn records_are_found_by_key_and_inside_wrappers() {
    let many = Vec::from_iter((0..1_500).map(|at| format!(r#""{at}": {{"power": {at}}}"#)));
    let nested = r#"{"meta": {"name": "x"}, "data": {"helms": [{"name": "Cap"}], "boots": {"b": {"name": "Clogs"}}}}"#;

    assert_eq!(
        items(&fault("keyed-object.json"))[0],
        "{'id':'cap','name':'Cap','kind':'head','values':{'ac':3}}"
    );
    assert_eq!(fault("wrapped-list.json").new, ["Cap", "Mail"]);
    assert_eq!(
        new_game(&format!("{{{}}}", many.join(","))).new.len(),
        1_500
    );
    assert_eq!(
        document::ids(&new_game(nested).document, "slots"),
        ["helms", "boots"]
    );
}

#[test]
fn long_ids_keep_every_digit() {
    let ids = document::ids(&fault("long-ids.json").document, "items");

    assert_eq!(ids, ["7001002003004005011", "7001002009004005013"]);
}

#[test]
fn a_number_before_brackets_counts_with_a_note() {
    let outcome = fault("bracketed-numbers.csv");

    assert_eq!(counts(&outcome), [5, 0, 0, 0]);
    assert_eq!(
        outcome.readings[2],
        ["What is in brackets is left out: \"5 (7)\" is 5 (2 cells)."]
    );
}

#[test]
fn only_namesakes_get_their_version_and_an_item_that_gains_one_keeps_its_id() {
    let outcome = fault("version-column.csv");
    let second = update(
        &outcome.document,
        "name,version,slot,defense\nReed Hat,0,head,4\nReed Hat,100,head,9",
    );

    assert_eq!(
        outcome.new[..4],
        [
            "Reed Hat",
            "Horn Helm",
            "Old Shield (0)",
            "Old Shield (100)"
        ]
    );
    assert_eq!(second.new, ["Reed Hat (100)"]);
}

#[test]
fn words_that_name_no_place_are_no_slots_unless_the_user_says_so() {
    let text = "Name,Maker,Armor\nCap,Ann,1\nHood,Bo,2\nHelm,Ann,3";

    let guessed = new_game(text);
    let chosen = corrected(
        &table(text),
        &[answer("kind", "Maker")],
        &blank_game(),
        USUAL,
    );

    assert_eq!(entries(&fault("one-slot-table.csv"), "slots").len(), 1);
    assert_eq!(
        (entries(&guessed, "slots").len(), guessed.asked("kind")),
        (1, "none")
    );
    assert_eq!(document::ids(&chosen.document, "slots"), ["ann", "bo"]);
}

#[test]
fn a_kind_gets_as_many_slots_as_are_asked_for() {
    let outcome = corrected(
        &table(RANGES),
        &[answer("slots.Ring", "2")],
        &blank_game(),
        USUAL,
    );

    assert_eq!(
        document::ids(&outcome.document, "slots"),
        ["hat", "ring", "ring2"]
    );
}

#[test]
fn of_two_levels_the_required_one_is_taken_and_asked_about() {
    let outcome = fault("two-level-columns.csv");

    assert!(items(&outcome)[1].contains("'requires':{'level':12,'str':40}"));
    assert_eq!(outcome.asked("level"), "levelreq");
}

#[test]
fn a_weapons_own_figures_and_ids_are_not_totalled() {
    let outcome =
        new_game("name,slot,speed,range,modelId,armor\nBow,weapon,4,7,88,0\nCap,head,0,0,89,2");
    let boots = new_game("name,slot,speed\nClogs,feet,2");

    let formulas = |outcome: &Outcome| {
        Vec::from_iter(
            list(&outcome.document, "stats")
                .iter()
                .filter_map(|stat| document::text(stat, "formula")),
        )
    };
    assert_eq!(
        formulas(&outcome),
        ["sum(armor)", "weapon.speed", "weapon.range"]
    );
    assert_eq!(outcome.left_out, ["modelId: 2 entries, such as \"88\""]);
    assert_eq!(formulas(&boots), ["sum(speed)"]);
}

#[test]
fn levels_and_inputs_rise_with_what_a_reloaded_sheet_requires() {
    let game = new_game("name,level,req str\nCap,5,10").document;

    let outcome = update(&game, "name,level,req str\nCap,5,10\nHelm,40,150");

    assert_eq!(outcome.added, ["Str, up to 150.", "Levels, up to 40."]);
    assert_eq!(ruleset(&outcome).levels, Some(40));
}

#[test]
fn a_game_with_more_keys_than_a_sheet_has_columns_reads_back() {
    let item = |at: usize| {
        let values =
            (0..400).map(|key| (format!("Key{at}_{key}"), Json::Number(key as f64 + 0.125)));
        let values = values.chain([(format!("late{at}"), "2 * level".into())]);
        let requires = Json::object([("level", Json::Number(2.0))]);
        let name = Json::Text(format!("Item {at}"));
        Json::object([
            ("name", name),
            ("kind", "hat".into()),
            ("values", Json::Object(values.collect())),
            ("requires", requires),
        ])
    };
    let mut game = blank_game();
    *document::member(&mut game, "items") = Json::List((0..3).map(item).collect());
    let csv = items_csv(&game);

    assert_eq!(
        list(&new_game(&csv).document, "items"),
        list(&game, "items")
    );
    assert_eq!(counts(&update(&game, &csv)), [0, 0, 3, 0]);
}

#[test]
fn a_column_of_file_names_gives_the_pictures_that_the_game_has() {
    let text = "name,image\nCap,item/1.png\nHood,item/2.png";
    let picture = (
        "item/1.png".to_owned(),
        panoply_rules::fields::BLANK_PICTURE.to_owned(),
    );

    let outcome = update(&with_pictures(&blank_game(), &[picture]), text);

    assert_eq!(
        items(&outcome),
        [
            "{'name':'Cap','picture':'item/1.png','kind':'item'}",
            "{'name':'Hood','kind':'item'}"
        ]
    );
    assert_eq!(
        Vec::from_iter(outcome.pictures.iter().map(|named| named.1)),
        [true, false]
    );
    assert_eq!(
        counts(&update(&outcome.document, &items_csv(&outcome.document))),
        [0, 0, 2, 0]
    );
    ruleset(&outcome);
}

#[test]
fn a_unit_is_no_part_of_a_key_however_it_is_written() {
    for text in [
        "name,WEIGHT (KG)\nCap,2",
        "name,Weight（kg）\nCap,2",
        "name,Weight (kg)\n,kg\nCap,2",
    ] {
        assert_eq!(
            items(&new_game(text)),
            ["{'name':'Cap','values':{'weight':2},'kind':'item'}"],
            "{text}"
        );
    }
}
