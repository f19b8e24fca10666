use std::sync::Arc;

use js_sys::{Array, Object, Reflect};
use panoply_import::rpg_maker;
use wasm_bindgen::prelude::*;

use super::{convert::Thrown, plain, ruleset::Ruleset};

/// Makes a ruleset of an RPG Maker MV or MZ project's files, by name or path. The notes say what was left out.
#[wasm_bindgen(js_name = readRpgMaker, unchecked_return_type = "{ ruleset: Ruleset; notes: string[] }")]
pub fn read_rpg_maker(
    #[wasm_bindgen(unchecked_param_type = "Record<string, string | Uint8Array>")] files: &JsValue,
) -> Result<JsValue, JsValue> {
    let files = plain::files(files, rpg_maker::is_needed).map_err(Thrown::from)?;
    let game = rpg_maker::read_rpg_maker(files.iter().map(|(path, bytes)| (&**path, &**bytes)))
        .map_err(Thrown::from)?;
    let result = Object::new();
    Reflect::set(
        &result,
        &"ruleset".into(),
        &Ruleset(Arc::new(game.ruleset)).into(),
    )?;
    Reflect::set(
        &result,
        &"notes".into(),
        &Array::from_iter(game.notes.into_iter().map(JsValue::from)),
    )?;
    Ok(result.into())
}
