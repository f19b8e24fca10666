mod arbitrary;
mod exactness;

use serde_json::Value;

use super::Query;
use crate::{
    input::Json,
    ruleset::{Plan, Ruleset},
};

fn read(ruleset: &Value, plan: &Value, query: &Value) -> (Ruleset, Plan, Query) {
    (
        Ruleset::parse(ruleset.to_string()).unwrap(),
        Plan::parse(plan.to_string()).unwrap(),
        Query::read(&Json::parse(&query.to_string()).unwrap()).unwrap(),
    )
}
