//! The same project with plugins on. The numbers follow each plugin's own rules.

use super::{engine::with_states, *};

fn with_plugins(plugins: Value) -> Value {
    let entry =
        |plugin: &Value| json!({"name": plugin[0], "status": true, "parameters": plugin[1]});
    let list = Value::from_iter(plugins.as_array().unwrap().iter().map(entry));
    let mut project = with_states();
    project["js/plugins.js"] = format!("// Generated\nvar $plugins =\n{list};\n").into();
    project
}

fn refuses(project: &Value, plan: &str, slot: &str, item: &str) -> bool {
    let ruleset = read(project).unwrap().ruleset;
    matches!(
        ruleset.equip(&Plan::parse(plan).unwrap(), slot, Worn::item(item)),
        Err(PlanError::Refused(_))
    )
}

#[test]
fn tags_count_only_while_their_plugin_is_on() {
    let mut project = with_plugins(json!([["YEP_CoreEngine", {"Actor Parameter": "1500"}]]));
    project["Weapons"][1]["note"] = "<ATK: +2000>".into();
    project["Enemies"][1]["note"] = "<hp: 777>".into();
    assert_eq!(stats(&project, WREN, ["atk", "enemyMhp"]), [1500.0, 777.0]);

    project["js/plugins.js"] = project["js/plugins.js"]
        .as_str()
        .unwrap()
        .replace("true", "false")
        .into();
    assert_eq!(stats(&project, WREN, ["atk", "enemyMhp"]), [26.0, 400.0]);
}

#[test]
fn passive_state_counts_once_from_its_level_and_only_if_its_condition_holds() {
    let mut project = with_plugins(json!([["YEP_AutoPassiveStates", {"Enemy Passives": "3"}]]));
    project["Weapons"][1]["note"] = "<Passive State: 2>".into();
    project["Armors"][2]["note"] = "<Passive State: 1 to 2>".into();
    project["Skills"][2]["note"] = "<Passive State: 2>".into();
    assert_eq!(stats(&project, WREN, ["atk", "skill2"]), [52.0, 588.0]);
    assert_eq!(
        [r#"{"level": 5}"#, r#"{"level": 6}"#].map(|plan| stats(&project, plan, ["atk"])[0]),
        [20.0, 44.0]
    );

    project["States"][2]["note"] = "<Passive Condition: HP Below 50%>".into();
    assert_eq!(stats(&project, WREN, ["atk"]), [26.0]);
}

#[test]
fn enemy_grows_with_the_heros_level_within_its_own_limits() {
    let yanfly =
        json!(["YEP_EnemyLevels", {"MaxHP Rate Growth": "0.15", "MaxHP Flat Growth": "50"}]);
    let visu = json!(["VisuMZ_3_EnemyLevels", {"Param:struct": r#"{"MaxHP_Rate:num": "0.15", "MaxHP_Flat:num": "50"}"#}]);
    let notes = [
        "<HP Flat: +10 per level>",
        "<Growth Flat Per Level>\n MaxHP: +10\n</Growth Flat Per Level>",
    ];
    for (plugin, note) in [yanfly, visu].into_iter().zip(notes) {
        let mut project = with_plugins(json!([plugin]));
        assert_eq!(stats(&project, WREN, ["enemyMhp"]), [840.0]);

        project["Enemies"][1]["note"] = format!("<Minimum Level: 11>\n{note}").into();
        assert_eq!(
            stats(&project, WREN, ["enemyLevel", "enemyMhp"]),
            [11.0, 1100.0]
        );
    }
}

#[test]
fn requirements_refuse_gear_and_need_their_core_plugin() {
    let note = "<Equip Requirement>\n level > 4\n atk >= 22\n Class: 1\n</Equip Requirement>";
    let mut project = with_plugins(json!([
        ["YEP_EquipCore", {}],
        ["YEP_X_EquipRequirements", {}]
    ]));
    let mut idle = with_plugins(json!([["YEP_X_EquipRequirements", {}]]));
    project["Weapons"][1]["note"] = note.into();
    idle["Weapons"][1]["note"] = note.into();

    let plans = [
        r#"{"level": 5}"#,
        r#"{"level": 6}"#,
        r#"{"level": 30, "class": "class-2"}"#,
    ];
    assert_eq!(
        plans.map(|plan| refuses(&project, plan, "slot1", "weapon-1")),
        [true, false, true]
    );
    assert!(!refuses(&idle, "{}", "slot1", "weapon-1"));
}

#[test]
fn class_has_the_slots_that_its_tag_lists() {
    let mut project = with_plugins(json!([["VisuMZ_1_ItemsEquipsCore", {}]]));
    project["Classes"][1]["note"] = "<Equip Slots>\nWeapon\nBody\nBody\n</Equip Slots>".into();

    assert!(!refuses(&project, "{}", "slot3n2", "armor-2"));
    assert!(refuses(&project, "{}", "slot2", "armor-3"));
    assert!(refuses(
        &project,
        r#"{"class": "class-2"}"#,
        "slot3n2",
        "armor-2"
    ));
}

#[test]
fn formulas_and_tags_for_parameters_and_rates_are_applied() {
    let mut project = with_plugins(json!([
        ["YEP_BaseParamControl", {"ATK Maximum": "customMax || (user.isActor() ? 50 : 999)"}],
        ["YEP_ExtraParamFormula", {"HIT Formula": "(base + plus + user.agi / 1000) * rate + flat"}]]));
    project["Weapons"][1]["note"] =
        "<ATK Plus: +4>\n<ATK Rate: 150%>\n<ATK Flat: +1>\n<HIT Flat: +5%>".into();
    assert_eq!(stats(&project, WREN, ["atk", "hit"]), [46.0, 0.964]);

    project["Actors"][1]["note"] = "<ATK Flat: +100>".into();
    assert_eq!(stats(&project, WREN, ["atk"]), [50.0]);
}

#[test]
fn critical_hit_follows_either_plugins_formula() {
    let yanfly = json!([["YEP_DamageCore", {}], ["YEP_X_CriticalControl", {"Critical Multplier Formula": "value *= 1.5 + bonus;"}]]);
    let code = "let multiplier = 2.0;\nlet bonusDamage = this.subject().luk * 0;\nreturn damage * multiplier + bonusDamage;";
    let damage = json!({"CriticalHitMultiplier:func": Value::from(code).to_string()});
    for plugins in [
        yanfly,
        json!([["VisuMZ_1_BattleCore", {"Damage:struct": damage.to_string()}]]),
    ] {
        let mut project = with_plugins(plugins);
        project["Weapons"][1]["note"] = "<Critical Multiplier: +50%>".into();

        // 84 × 0.9 × 0.8 × 1.1 × 2
        assert_eq!(stats(&project, WREN, ["attackDamage"]), [133.056]);
    }
}

#[test]
fn plugins_that_are_not_modelled_are_named_in_the_notes_and_on_the_sheet() {
    let project = with_plugins(json!([
        ["Odd_Tweaks", {}], ["YEP_MessageCore", {}], ["YEP_ExtraParamFormula", {"EVA Formula": "user.hit"}]]));

    let ImportedProject { ruleset, notes } = read(&project).unwrap();

    let warning = "These can change the game's numbers, and are not modelled: Odd_Tweaks and YEP_ExtraParamFormula (its EVA Formula).";
    assert_eq!(notes[0], warning);
    assert!(ruleset.to_json().contains(warning));
    assert_eq!(ruleset.warnings(), []);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_note_stops_a_project(
        note in r"(Passive State|Equip Slots|Max Level|Replace Attack|ATK|ATK Max|Switch|Skill|Class|level)(: | >= )(<|>|,| to |[-+]?[0-9]{1,2}|9999999999|%|é){0,3}",
    ) {
        let names = "YEP_CoreEngine YEP_EquipCore YEP_X_EquipRequirements YEP_AutoPassiveStates YEP_EnemyLevels YEP_BaseParamControl YEP_WeaponUnleash";
        let mut project = with_plugins(Value::from_iter(names.split(' ').map(|name| json!([name, {}]))));
        for file in &files::NAMES[1..] {
            project[file][1]["note"] = format!("<{note}>\n<Equip Requirement>\n{note}\n</Equip Requirement>").into();
        }

        prop_assert_eq!(read(&project).err(), None);
    }
}
