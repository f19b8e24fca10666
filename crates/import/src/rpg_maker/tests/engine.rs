//! The stock engine's rarer rules, and projects as their folders are.

use super::*;

fn add_trait(record: &mut Value, code: usize, id: usize, value: f64) {
    let added = json!({"code": code, "dataId": id, "value": value});
    record["traits"].as_array_mut().unwrap().push(added);
}

/// With Fury, which doubles Might, and Soaked, which triples Flame.
pub fn with_states() -> Value {
    let mut project = project();
    project["States"] = json!([null, {"name": "Down"},
        {"name": "Fury", "traits": [{"code": 21, "dataId": 2, "value": 2}]},
        {"name": "Soaked", "traits": [{"code": 11, "dataId": 2, "value": 3}]}]);
    project
}

#[test]
fn attack_skill_action_times_and_random_targets_count_in_a_turn() {
    let mut project = project();
    project["System"]["advanced"] = json!({});
    project["Skills"][2]["scope"] = 4.into();
    add_trait(&mut project["Weapons"][1], 35, 2, 1.0);
    add_trait(&mut project["Weapons"][1], 61, 0, 0.5);

    // Flare's 196, on two targets, twice for the extra attack, and one and a half times a turn.
    assert_eq!(stats(&project, WREN, ["attackDamage"]), [1176.0]);
}

#[test]
fn enemy_chooses_among_its_actions_by_their_ratings() {
    let mut project = project();
    project["Enemies"][1]["actions"] = json!([
        {"skillId": 1, "rating": 5}, {"skillId": 2, "rating": 3}, {"skillId": 3, "rating": 2},
        {"skillId": 3, "rating": 9, "conditionType": 2, "conditionParam2": 0.5}]);
    let [flare, turn] = stats(&project, WREN, ["enemySkill2", "enemyDamage"]);

    assert!(
        flare > 0.0 && (turn - 0.75 * 28.88 - 0.25 * flare).abs() < 1e-6,
        "{flare} {turn}"
    );
}

#[test]
fn healing_is_worked_out_on_the_hero_with_the_recovery_rate() {
    let mut project = project();
    add_trait(&mut project["Actors"][1], 23, 2, 2.0);

    assert_eq!(stats(&project, WREN, ["skill5"]), [162.0]);
}

#[test]
fn states_are_switched_on_for_either_side_and_a_formula_sees_them() {
    let mut project = with_states();
    project["Skills"][3]["damage"]["formula"] = "b.isStateAffected(3) ? 9 : 1".into();
    let plan = r#"{"level": 5, "choices": {"states": ["state-2"], "enemyStates": ["state-3"]}}"#;

    assert_eq!(
        stats(&project, plan, ["atk", "skill2", "skill3"]),
        [40.0, 588.0, 9.0]
    );
}

#[test]
fn actor_past_their_top_level_fails_a_check() {
    let mut project = project();
    project["Actors"][2]["maxLevel"] = 20.into();
    let plan = Plan::parse(r#"{"level": 21, "choices": {"actor": "actor-2"}}"#).unwrap();

    assert_eq!(
        read(&project).unwrap().ruleset.sheet(&plan).unwrap().broken,
        ["Odo cannot pass level 20."]
    );
}

#[test]
fn gear_allows_other_gear_but_not_itself() {
    let mut project = project();
    project["System"]["armorTypes"] = json!(["", "Coat", "Buckler", "Odd"]);
    project["Armors"][3]["atypeId"] = 3.into();
    add_trait(&mut project["Weapons"][1], 52, 3, 0.0);
    add_trait(&mut project["Weapons"][2], 51, 2, 0.0);
    let ruleset = read(&project).unwrap().ruleset;
    let cutpurse = Plan::parse(r#"{"class": "class-2"}"#).unwrap();

    assert_eq!(
        ruleset.sheet(&ruleset.presets[0].1).unwrap().stat("def"),
        Some(20.0)
    );
    assert!(
        ruleset
            .equip(&cutpurse, "slot1", Worn::item("weapon-2"))
            .is_err()
    );
}

#[test]
fn ids_are_the_same_whatever_became_of_row_0_and_comments_are_no_encryption() {
    let usual = read(&project()).unwrap().ruleset;
    let mut filled = project();
    filled["Weapons"][0] = json!({"id": 0, "name": ""});
    let mut lost = project();
    lost["Weapons"].as_array_mut().unwrap().remove(0);
    let mut commented = project();
    let weapons = commented
        .as_object_mut()
        .unwrap()
        .remove("Weapons")
        .unwrap();
    commented["data/Weapons.json"] = format!("// Mine\n{weapons}").into();

    for project in [filled, lost, commented] {
        assert_eq!(read(&project).unwrap().ruleset, usual);
    }
}

#[test]
fn several_databases_are_named_unless_they_are_alike() {
    let with_copy = |title: &str| {
        let mut both = project();
        for (name, file) in project().as_object().unwrap() {
            both[format!("old/data/{name}.json")] =
                file.to_string().replace("Lantern Road", title).into();
        }
        read(&both)
    };

    assert!(with_copy("Lantern Road").is_ok());
    assert!(
        with_copy("Demo")
            .unwrap_err()
            .to_string()
            .contains(r#""data" and "old/data""#)
    );
}

#[test]
fn icon_is_cut_from_the_projects_sheet() {
    let mut pixels = vec![0; 32 * 4];
    pixels[2 * 32 + 2..][..2].copy_from_slice(&[7, 9]);
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 32, 4).write_header().unwrap();
    writer
        .write_image_data(&pixels)
        .and_then(|()| writer.finish())
        .unwrap();

    let sheet = icons::IconSheet::read(&file).unwrap();

    assert!(
        sheet
            .icon(17)
            .unwrap()
            .starts_with("data:image/png;base64,")
    );
    assert_eq!(
        [16, 18, 32].map(|index| sheet.icon(index)),
        [None, None, None]
    );
}
