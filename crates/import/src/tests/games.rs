//! A game from a table alone.

use panoply_rules::{Plan, Worn};

use super::*;

#[test]
fn headers_and_cells_suggest_the_roles() {
    let text = "#,Item Name,Category,Slot,Set,Req. Lvl,Required Str,Armor,Armor %,Requires attunement,Artist\n\
        1,Cap,cloth,head,Wool,2,8,1,5,no,Ann";

    let paths = paths(text, &blank_game()).join(" ");

    let expected = "ignored name type kind set requires.level requires.str values.armor \
        values.armorPercent values.requiresAttunement ignored";
    assert_eq!(paths, expected);
}

#[test]
fn a_table_alone_is_a_working_planner() {
    let text = "Name,Slot,Weight (kg),Crit,Damage\nAxe,Main hand,2.5,5%,2d6\nCap,Head,0.25,10%,";

    let outcome = new_game(text);

    let game = ruleset(&outcome);
    let plan = game
        .equip(&Plan::default(), "mainHand", Worn::item("Axe"))
        .unwrap();
    let sheet = game
        .sheet(&game.equip(&plan, "head", Worn::item("Cap")).unwrap())
        .unwrap();
    assert_eq!(
        ["weight", "crit", "damage"].map(|stat| sheet.stat(stat).unwrap()),
        [2.75, 15.0, 7.0]
    );
    assert_eq!(
        entries(&outcome, "headline"),
        ["'damage'", "'crit'", "'weight'"]
    );
    assert_eq!(
        entries(&outcome, "stats")[0],
        "{'id':'weight','name':'Weight','formula':'sum(weight)','unit':'kg','decimals':2,'better':'lower'}"
    );
    assert!(game.warnings().is_empty());
}

#[test]
fn what_items_require_becomes_levels_and_inputs() {
    let outcome = new_game("name,kind,level,req str,req dex,str\nAxe,hand,12,30,5,2");

    assert_eq!(
        document::ids(&outcome.document, "inputs"),
        ["baseStr", "dex"]
    );
    assert!(entries(&outcome, "stats")[0].contains("'baseStr + sum(str)'"));
    assert_eq!(ruleset(&outcome).levels, Some(12));
}

#[test]
fn repeated_names_get_distinct_ids_or_their_variant() {
    let plain = new_game("name,power\nRing,1\nRing,2\nRing (2),3");
    let varied = new_game("name,version,power\nRing,,1\nRing,Charged,2");

    assert_eq!(
        document::ids(&plain.document, "items"),
        ["Ring", "Ring (2)", "Ring (2) (2)"]
    );
    assert_eq!(varied.new, ["Ring", "Ring (Charged)"]);
}

#[test]
fn kinds_past_the_most_slots_keep_their_items() {
    let rows = (0..70).map(|at| format!("Item {at},kind {at}\n"));

    let outcome = new_game(&format!("name,kind\n{}", String::from_iter(rows)));

    assert_eq!(
        (outcome.new.len(), entries(&outcome, "slots").len()),
        (70, 64)
    );
    assert!(outcome.added[1].starts_with("6 kinds with no slot"));
}

#[test]
fn a_game_is_named_after_its_file_with_an_id_that_is_free() {
    let mut document = blank_game();

    name_game(
        &mut document,
        &game_name("frost_march.v2.xlsx"),
        &["frost-march-v2"],
    );

    let game = Ruleset::read(&document).unwrap();
    assert_eq!(
        (game.id(), game.name()),
        ("frost-march-v2-2", "Frost march.v2")
    );
}

#[test]
fn a_slice_leaves_out_the_mappings() {
    let game = ruleset(&new_game("name,power\nRing,1"));

    let slice = game.slice(&game.loadout(&Plan::default()).unwrap());

    assert!(game.to_json().contains("mappings") && !slice.to_string().contains("mappings"));
}

#[test]
fn a_workbook_as_people_keep_one_gives_the_same_game_in_every_format() {
    for extension in ["xlsx", "xls", "ods"] {
        let file = std::fs::read(format!(
            "../../tests/inputs/workbooks/frostmarch.{extension}"
        ))
        .unwrap();
        let sheets = crate::workbook::read(&file, Default::default())
            .unwrap()
            .sheets;
        let blank = blank_game();
        assert_eq!(usual_sheets(&sheets, &[]), [false, true, true]);

        let file = TableFile {
            name: String::new(),
            sheets: sheets[1..].to_vec(),
        };
        let table = try_tables(&[file]).unwrap().remove(0);
        let outcome = corrected(&table, &[], &blank, USUAL);

        let expected = [
            "{'name':'Ice Pick','kind':'Main hand','requires':{'level':1},'values':{'damage':4.5,'crit':7,'weight':1.125,'twoHanded':0,'price':9}}",
            "{'name':'Glacier Maul','kind':'Main hand','requires':{'level':5},'values':{'damage':7,'crit':12.5,'weight':6.5,'twoHanded':1,'price':52}}",
            "{'name':'Zoë’s Dirk','kind':'Off hand','requires':{'level':3},'values':{'damage':3,'crit':14,'weight':0.5,'twoHanded':0}}",
            "{'name':'Fur Hood','kind':'Head','values':{'weight':0.4,'resistFire':-1,'resistCold':4},'set':'Trapper'}",
        ];
        assert_eq!(
            items(&outcome)[..4],
            expected,
            "{extension}: {:?}",
            outcome.problems
        );
        assert_eq!(counts(&outcome), [5, 0, 0, 2]);
        assert!(
            outcome.problems[0]
                .starts_with("Sheet \"Armor\", row 5, column \"Resist Fire\": \"2024-01-02")
        );
        assert!(
            outcome.problems[1].contains("#DIV/0!"),
            "{extension}: {:?}",
            outcome.problems
        );
        ruleset(&outcome);
    }
}

#[test]
fn items_of_a_table_cannot_hold_each_other_up() {
    let game = ruleset(&new_game(
        "Name,Slot,Req. Str,Str\nAxe,Hand,10,10\nCap,Head,10,10",
    ));
    let inactive = |base: u32| {
        let plan = format!(
            r#"{{"inputs": {{"baseStr": {base}}}, "equipment": {{"hand": "Axe", "head": "Cap"}}}}"#
        );
        game.sheet(&Plan::parse(plan).unwrap()).unwrap().inactive
    };

    assert_eq!(inactive(0), ["hand", "head"]);
    assert!(inactive(10).is_empty());
}
