//! `simulate`.

use panoply_games::simulator::{Job, MAX_RUNS, StudySetup};
use panoply_input::{Fields, value};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    battle::fight_from,
    convert::{Thrown, argument, to_js},
};

/// Plays a fight `runs` times, from 1 to 10,000,000, on the calling thread. The same fight always
/// gives the same odds.
#[wasm_bindgen(unchecked_return_type = "Odds")]
pub fn simulate(
    #[wasm_bindgen(unchecked_param_type = "Fight & { runs: number }")] fight: &JsValue,
) -> Result<JsValue, Thrown> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Odds<'a> {
        runs: u32,
        wins: u32,
        losses: u32,
        draws: u32,
        win_rate: f64,
        interval: &'a [f64],
    }

    let job: Job = argument("fight", fight, |json| {
        let mut fields = Fields::new(json, &["party", "encounter", "seed", "tactics", "runs"])?;
        let setup = fight_from(&mut fields).map(|(fight, tactic)| StudySetup { fight, tactic });
        let runs = fields.required("runs", |json| value::whole(json, 1..=MAX_RUNS as i32));
        fields.finish(
            setup
                .zip(runs)
                .map(|(setup, runs)| setup.job(0..runs.unsigned_abs())),
        )
    })?;
    let tally = job.play(u64::MAX).tally;
    let rate = tally.win_rate();
    to_js(&Odds {
        runs: tally.runs,
        wins: tally.wins,
        losses: tally.losses(),
        draws: tally.draws,
        win_rate: rate.value,
        interval: &[rate.low, rate.high],
    })
}
