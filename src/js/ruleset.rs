use std::sync::Arc;

use js_sys::{Array, JSON, Object, Reflect};
use panoply_app::built_in::{self, built_in_ruleset};
use panoply_input::{Json, ReadError, value};
use panoply_rules::{AddOn, Plan, Worn};
use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, argument},
    described, plain,
};

/// A game's classes, slots, items and formulas.
#[wasm_bindgen]
pub struct Ruleset(pub(super) Arc<panoply_rules::Ruleset>);

#[wasm_bindgen]
impl Ruleset {
    /// Reads a ruleset: an object, JSON text or a file's bytes.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "object | string | Uint8Array")] input: &JsValue,
    ) -> Result<Ruleset, Thrown> {
        let read = match plain::bytes(input)? {
            Some(bytes) => panoply_rules::Ruleset::parse(bytes),
            None => panoply_rules::Ruleset::read(&plain::copy_file(input)?),
        };
        read.map(|ruleset| Self(Arc::new(ruleset)))
            .map_err(|error| match error {
                ReadError::Invalid(_) => Thrown::input(&error.in_full()),
                other => other.into(),
            })
    }

    /// A ruleset that comes with Panoply: "classic", "duskmarch" or "srd5".
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
    ) -> Result<Ruleset, Thrown> {
        let ids = built_in::GAMES.map(|(id, _)| id);
        let at = argument("id", id, |json| {
            value::word(json, "a built-in ruleset", &ids)
        })?;
        built_in_ruleset(ids[at])
            .map(Self)
            .ok_or_else(|| Thrown::input("There is no such ruleset."))
    }

    /// What is allowed but looks like a mistake, such as a value that no formula reads.
    #[wasm_bindgen(getter)]
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }

    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "object")]
    pub fn to_json(&self) -> Result<JsValue, JsValue> {
        JSON::parse(&self.0.to_json())
    }

    /// A plan's stats, unrounded, with what is inactive and which checks fail.
    #[wasm_bindgen(unchecked_return_type = "RulesetSheet")]
    pub fn sheet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let sheet = self
            .0
            .sheet(&argument("plan", plan, Plan::read)?)
            .map_err(Thrown::from)?;
        let stats = sheet
            .stats
            .into_iter()
            .map(|(id, value)| (id, value.map_or(Json::Null, Json::Number)));
        let texts = |texts: Vec<String>| Json::List(texts.into_iter().map(Json::Text).collect());
        // By way of text, since an id such as "__proto__" cannot be assigned.
        let members = [
            ("stats", Json::Object(stats.collect())),
            ("inactive", texts(sheet.inactive)),
            ("broken", texts(sheet.broken)),
        ];
        JSON::parse(&Json::object(members).to_string())
    }

    /// What a plan's sheet shows beside its numbers: texts, features, trackers and actions.
    #[wasm_bindgen(unchecked_return_type = "Description")]
    pub fn describe(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let loadout = self.0.loadout(&argument("plan", plan, Plan::read)?);
        let calculation = self.0.calculate(&loadout.map_err(Thrown::from)?);
        JSON::parse(&described::sheet(&self.0, &calculation).to_string())
    }

    /// This game with add-ons applied in order, and those of their changes that did not fit it.
    #[wasm_bindgen(js_name = withAddOns, unchecked_return_type = "Extended")]
    pub fn with_add_ons(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(object | string | Uint8Array)[]")]
        add_ons: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let listed = add_ons.dyn_ref::<Array>();
        let listed = listed.ok_or_else(|| Thrown::input("At addOns: Expected a list."))?;
        let read = |input: JsValue| -> Result<AddOn, Thrown> {
            Ok(match plain::bytes(&input)? {
                Some(bytes) => AddOn::parse(bytes)?,
                None => AddOn::read(&plain::copy_file(&input)?)?,
            })
        };
        let add_ons = listed.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let extended = self.0.with_add_ons(&add_ons).map_err(Thrown::from)?;
        let misfits = extended
            .misfits
            .iter()
            .map(|misfit| JsValue::from(misfit.to_string()));
        let result = Object::new();
        Reflect::set(&result, &"misfits".into(), &Array::from_iter(misfits))?;
        Reflect::set(
            &result,
            &"ruleset".into(),
            &Self(Arc::new(extended.ruleset)).into(),
        )?;
        Ok(result.into())
    }

    /// A new plan with the item in the slot. Throws if the item would be inactive there.
    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn equip(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] slot: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Worn")] item: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let plan = argument("plan", plan, Plan::read)?;
        let item = argument("item", item, Worn::read)?;
        let slot = argument("slot", slot, |json| value::text(json).map(str::to_owned))?;
        JSON::parse(
            &self
                .0
                .equip(&plan, &slot, item)
                .map_err(Thrown::from)?
                .to_json(),
        )
    }
}
