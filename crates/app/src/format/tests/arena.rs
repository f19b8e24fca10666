//! User-made enemies and encounters, and a class's battle values: in files, forms and the library.

use panoply_classic::{HeroClass, arbitrary::given_pool, content};
use panoply_games::battle::built_in;
use panoply_input::{Json, ReadError};
use serde_json::{Value, json};

use super::{backup_of, bundle, records, samples};
use crate::{
    format::{Kind, Record, describe_records, pack},
    session::{RecordForm, Session},
    storage::{ArrivalStatus, OnChange, memory::MemoryStore},
};

fn read(kind: Kind, json: Value) -> Result<Record, ReadError> {
    Record::read(kind, &Json::parse(&json.to_string())?)
}

fn rat() -> Value {
    json!({"name": "Rat", "element": "earth", "health": 12.5, "damage": 3})
}

fn built_in() -> Vec<Record> {
    let enemies = built_in::enemies()
        .iter()
        .map(|enemy| Record::Enemy(enemy.clone().into()));
    enemies
        .chain(
            built_in::encounters()
                .iter()
                .map(|encounter| Record::Encounter(encounter.1.clone())),
        )
        .collect()
}

fn start(store: &MemoryStore, tab: &str) -> Session {
    Session::start(std::rc::Rc::new(store.clone()), tab)
}

#[test]
fn enemy_with_only_the_required_keys_gets_the_defaults() {
    let written = r#"{"name":"Rat","art":"unknown","element":"earth","health":12.5,"energy":60,"damage":3,"spellPower":3,"weight":10,"defence":0,"ward":0,"abilities":[]}"#;
    assert_eq!(read(Kind::Enemy, rat()).unwrap().to_json(), written);
}

#[test]
fn enemy_with_an_unknown_ability_is_refused_with_the_nearest() {
    let mut enemy = rat();
    enemy["abilities"] = json!(["thundre"]);
    let message = read(Kind::Enemy, enemy).unwrap_err().to_string();
    assert!(
        message.starts_with(
            r#"At abilities[0]: "thundre" is not an ability. Did you mean "thunder"?"#
        )
    );
}

#[test]
fn encounter_of_no_enemies_or_five_is_refused() {
    for size in [0, 5] {
        let error = read(
            Kind::Encounter,
            json!({"name": "Nest", "enemies": vec![rat(); size]}),
        );
        let expected = format!("At enemies: Expected 1 to 4 enemies, but found {size}.");
        assert_eq!(error.unwrap_err().to_string(), expected);
    }
}

#[test]
fn encounter_of_a_dummy_among_others_is_refused() {
    let mut dummy = rat();
    dummy["dummy"] = json!(true);
    let error = read(
        Kind::Encounter,
        json!({"name": "Nest", "enemies": [rat(), dummy]}),
    );
    assert!(error.unwrap_err().to_string().contains("stands alone"));
}

#[test]
fn enemies_and_encounters_come_back_whole_from_a_pack_and_a_backup() {
    for file in [pack::write(&built_in()), backup_of(&built_in())] {
        assert_eq!(records(&bundle(file)), built_in());
    }
}

#[test]
fn pack_without_enemies_is_written_as_before_there_were_any() {
    assert_eq!(pack::write(&records(&bundle(samples::PACK))), samples::PACK);
}

#[test]
fn describe_records_counts_enemies() {
    let all = built_in();
    assert_eq!(
        describe_records(&[&all[0], &all[1], &all[all.len() - 1]]),
        "2 enemies and 1 encounter"
    );
}

#[test]
fn merged_enemies_and_encounters_are_on_offer_at_the_next_visit() {
    let store = MemoryStore::default();
    let pack = bundle(pack::write(&built_in()));
    let mut first = start(&store, "one");
    let preview = first.imports_mut().preview(&pack);
    first
        .imports_mut()
        .merge(&preview, OnChange::KeepBoth)
        .unwrap();
    first.save();
    let mut next = start(&store, "two");
    let available = next.content().clone();
    assert_eq!(available.own_enemies.len(), built_in::enemies().len());
    assert_eq!(available.own_encounters.len(), built_in::encounters().len());
    assert_eq!(available.own_records().len(), built_in().len());
    assert!(
        next.imports_mut()
            .preview(&pack)
            .arrivals
            .iter()
            .all(|arrival| arrival.status == ArrivalStatus::Same)
    );
}

#[test]
fn draft_of_an_enemy_or_encounter_reads_back_the_same() {
    for record in built_in() {
        assert_eq!(RecordForm::of(&record).read(), Ok(record));
    }
}

#[test]
fn draft_of_a_class_keeps_its_health_energy_and_spells() {
    for class in content::classes() {
        let own = Record::Class(
            HeroClass {
                id: None,
                ..(**class).clone()
            }
            .into(),
        );
        assert_eq!(RecordForm::of(&own).read(), Ok(own));
    }
}

#[test]
fn draft_with_a_wrong_value_names_its_field() {
    for (mut draft, place) in [
        (RecordForm::new_enemy(), "weight"),
        (RecordForm::new_class(), "health.start"),
    ] {
        draft.set(place, "0");
        let places: Vec<_> = draft
            .read()
            .unwrap_err()
            .into_iter()
            .map(|problem| problem.place)
            .collect();
        assert_eq!(places, [place]);
    }
}

#[test]
fn class_with_part_of_a_pool_gets_the_default_for_the_rest() {
    let json = json!({"name": "Monk", "mainAttribute": "strength", "attributes": {}, "growth": {},
                      "weapons": [], "armor": [], "health": {"start": 5}});
    let class = HeroClass::parse(&json.to_string()).unwrap();
    assert_eq!(class.health, given_pool(5, 30));
}
