//! The rules of the build file's JSON Schema that the shapes in `written` cannot state.
//!
//! `tests/e2e/api/schema.test.js` checks with a validator that the schema and the reader agree.

use std::ops::RangeInclusive;

use panoply_input::words::Keyword;
use schemars::Schema;
use serde_json::{Value, json};

use crate::{Attribute, Slot, WeaponType};

pub fn class_ids() -> Vec<&'static str> {
    crate::content::classes()
        .iter()
        .filter_map(|class| class.id())
        .collect()
}

pub fn within(range: RangeInclusive<i32>) -> Value {
    json!({"minimum": range.start(), "maximum": range.end()})
}

pub fn each_attribute(range: RangeInclusive<i32>) -> Value {
    Attribute::IDS
        .iter()
        .map(|id| (*id, within(range.clone())))
        .collect()
}

pub fn worn_on(slot: Slot) -> impl FnMut(&mut Schema) {
    move |armor| {
        armor.insert(
            "properties".to_owned(),
            json!({"slot": {"const": slot.id()}}),
        );
    }
}

pub fn limit_magic(weapon: &mut Schema) {
    let magical = WeaponType::ALL
        .iter()
        .filter(|weapon_type| weapon_type.carries_magic())
        .map(|weapon_type| weapon_type.id());
    let is_magical = json!({"properties": {"type": {"enum": Vec::from_iter(magical)}}});
    weapon.insert("if".to_owned(), is_magical);
    weapon.insert(
        "else".to_owned(),
        json!({"properties": {"magicDamage": {"maximum": 0}}}),
    );
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn committed_schema_is_the_one_that_the_types_generate() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/build.schema.json");
    let schema = schemars::schema_for!(super::written::Build);
    panoply_input::testing::assert_schema_is_committed(path, &schema);
}
