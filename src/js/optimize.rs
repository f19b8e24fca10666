//! `Ruleset`'s search. The page is built without it.

use js_sys::{Date, JSON, Reflect};
use panoply_input::{Fields, Json, Read, ReadError, nest, value};
use panoply_optimizer::{Obstacle, Optimized, Outfit, Query, optimize};
use panoply_rules::Plan;
use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, argument},
    plain,
    ruleset::Ruleset,
};

#[wasm_bindgen]
impl Ruleset {
    /// The best outfits for a query, with a proof, or the best within its `seconds` and a bound.
    #[wasm_bindgen(unchecked_return_type = "Optimized")]
    pub fn optimize(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Query")] query: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let start = Date::now();
        let plan = argument("plan", plan, Plan::read)?;
        // `only` can hold a whole inventory.
        let query = plain::copy_file(query).map_err(Thrown::from)?;
        let (query, seconds) = read_query(&query)
            .map_err(|problems| Thrown::from(ReadError::from(nest("query", problems))))?;
        let is_late = || seconds.is_some_and(|seconds| Date::now() - start >= 1e3 * seconds);
        let answer = optimize(&self.0, &plan, &query, is_late).map_err(Thrown::from)?;
        let object = JSON::parse(&written(&answer).to_string())?;
        // JSON has no infinity.
        Reflect::set(&object, &"bound".into(), &answer.bound.into())?;
        Ok(object)
    }
}

fn read_query(json: &Json) -> Read<(Query, Option<f64>)> {
    let mut fields = Fields::new(json, &[&Query::KEYS[..], &["seconds"]].concat())?;
    let seconds = fields.optional("seconds", |json| value::decimal(json, 0.0..=1e9));
    let query = Query::from_fields(&mut fields);
    fields.finish(Some((query, seconds)))
}

fn written(answer: &Optimized) -> Json {
    Json::object([
        (
            "results",
            Json::List(answer.results.iter().map(outfit).collect()),
        ),
        ("proved", Json::Bool(answer.proved)),
        (
            "obstacle",
            answer.obstacle.as_ref().map_or(Json::Null, obstacle),
        ),
    ])
}

fn outfit(Outfit { value, plan, .. }: &Outfit) -> Json {
    let members = [
        ("value", Json::Number(*value)),
        ("plan", Json::Object(plan.members())),
    ];
    Json::Object(members.map(|(key, member)| (key.to_owned(), member)).into())
}

fn obstacle(obstacle: &Obstacle) -> Json {
    let (kind, index) = obstacle.hindrance.kind_and_index();
    let several = Vec::from_iter(obstacle.several.iter().map(self::obstacle));
    Json::object([
        ("kind", kind.into()),
        (
            "index",
            index.map_or(Json::Null, |at| Json::Number(at as f64)),
        ),
        (
            "nearest",
            obstacle.nearest.as_ref().map_or(Json::Null, outfit),
        ),
        ("message", Json::from(&*obstacle.message)),
        (
            "several",
            if several.is_empty() {
                Json::Null
            } else {
                Json::List(several)
            },
        ),
    ])
}
