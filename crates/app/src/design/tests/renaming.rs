//! Giving an entry or a key another id.

use super::*;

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
