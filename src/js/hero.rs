//! The `Hero` class.
//!
//! Arguments arrive as `JsValue` and are checked here: a typed parameter would turn `1.5` into `1`
//! and `undefined` into a trap.

use panoply_classic::{
    content,
    files::{build, item, written},
};
use panoply_input::{value, words::Keyword};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, argument, to_js},
    plain,
};

/// A build: name, class, level and gear.
#[wasm_bindgen]
pub struct Hero(panoply_classic::Hero);

#[wasm_bindgen]
impl Hero {
    /// A level 1 hero with no gear.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        #[wasm_bindgen(js_name = "heroClass", unchecked_param_type = "string | HeroClass")]
        class: &JsValue,
    ) -> Result<Hero, Thrown> {
        let name = argument("name", name, value::name)?;
        let class = argument("class", class, content::read_class)?;
        Ok(Self(panoply_classic::Hero::bare(name, class, 1)))
    }

    /// Reads a build: an object, JSON text, a file's bytes, a share link or a share code.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "Build | string | Uint8Array")] input: &JsValue,
    ) -> Result<Hero, Thrown> {
        Ok(Self(match plain::bytes(input)? {
            Some(bytes) => panoply_classic::Hero::parse(bytes)?,
            None => build::read(&plain::copy(input)?)?,
        }))
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.name = argument("name", name, value::name)?;
        Ok(())
    }

    /// Gear that no longer qualifies stays in its slot, inactive.
    #[wasm_bindgen(js_name = setClass)]
    pub fn set_class(
        &mut self,
        #[wasm_bindgen(js_name = "heroClass", unchecked_param_type = "string | HeroClass")]
        hero_class: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.class = argument("class", hero_class, content::read_class)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = levelUp)]
    pub fn level_up(&mut self) -> Result<(), Thrown> {
        Ok(self.0.level_up()?)
    }

    /// Gear that no longer qualifies stays in its slot, inactive.
    #[wasm_bindgen(js_name = setLevel)]
    pub fn set_level(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] level: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self
            .0
            .set_level(argument("level", level, build::read_level)?)?)
    }

    /// Throws `InvalidWeaponException` or `InvalidArmorException`, and then changes nothing.
    // The brackets keep wasm-bindgen from refusing `true` as a keyword.
    #[wasm_bindgen(unchecked_return_type = "(true)")]
    pub fn equip(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Item")] item: &JsValue,
    ) -> Result<bool, Thrown> {
        self.0.equip(&argument("item", item, item::read)?)?;
        Ok(true)
    }

    pub fn unequip(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Slot")] slot: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.unequip(argument("slot", slot, item::read_slot)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Sheet")]
    pub fn sheet(&self) -> Result<JsValue, Thrown> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Sheet<'a> {
            name: &'a str,
            class: &'a str,
            level: u32,
            base: written::Points,
            total: written::Points,
            dps: f64,
            health: f64,
            energy: f64,
            defence: f64,
            ward: f64,
            spell_power: f64,
            inactive: Vec<&'a str>,
        }

        let sheet = self.0.sheet();
        to_js(&Sheet {
            name: self.0.name(),
            class: self.0.class().name(),
            level: self.0.level().into(),
            base: sheet.base.into(),
            total: sheet.total.into(),
            dps: sheet.dps.value(),
            health: sheet.health,
            energy: sheet.energy,
            defence: sheet.defence,
            ward: sheet.ward,
            spell_power: sheet.spell_power,
            inactive: Keyword::ids(&sheet.inactive),
        })
    }

    /// The text sheet.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// The build file, as an object.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "Build")]
    pub fn to_json(&self) -> Result<JsValue, Thrown> {
        to_js(&written::Build::from(&self.0))
    }

    /// The code of a share link, `#/b/<code>`.
    #[wasm_bindgen(js_name = shareCode)]
    pub fn share_code(&self) -> String {
        self.0.share_code()
    }

    /// The highest-DPS legal outfit among `items`, or the catalogue. The hero is unchanged.
    #[wasm_bindgen(js_name = bestGear, unchecked_return_type = "Partial<Record<Slot, Item>>")]
    pub fn best_gear(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Item[]")] items: &JsValue,
    ) -> Result<JsValue, Thrown> {
        let best = if items.is_null_or_undefined() {
            self.0.best_gear(content::catalogue())
        } else {
            let list = plain::elements(items)?;
            let list = list.ok_or_else(|| Thrown::input("Expected an array of items."))?;
            let mut items = Vec::new();
            for (index, each) in list.iter().enumerate() {
                items.push(argument(&format!("items[{index}]"), each, item::read)?);
            }
            self.0.best_gear(&items)
        };
        to_js(&written::Equipment::from(&best))
    }
}
