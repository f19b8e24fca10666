use std::sync::Arc;

use js_sys::{JSON, Reflect};
use panoply_import::ScriptedImport;
use panoply_input::Json;
use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, argument},
    plain,
    ruleset::Ruleset,
};

type Files = Vec<(String, Vec<u8>)>;

/// Makes a game of one or more tables: CSV, workbooks or JSON records.
#[wasm_bindgen(js_name = readTables, unchecked_return_type = "ImportedTables")]
pub fn read_tables(
    #[wasm_bindgen(unchecked_param_type = "TableFiles")] files: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    import(files, &options, None)
}

#[wasm_bindgen]
impl Ruleset {
    /// Another game, in which the tables' rows have been added, or have updated their entries.
    #[wasm_bindgen(js_name = withTables, unchecked_return_type = "ImportedTables")]
    pub fn with_tables(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableFiles")] files: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        import(files, &options, Some(&self.0))
    }

    /// The game's items as CSV, which `withTables` reads back.
    #[wasm_bindgen(js_name = itemsCsv)]
    pub fn items_csv(&self) -> Result<String, Thrown> {
        Ok(panoply_import::items_csv(&Json::parse_strict(
            &self.0.to_json(),
        )?))
    }
}

fn import(
    files: &JsValue,
    options: &JsValue,
    game: Option<&panoply_rules::Ruleset>,
) -> Result<JsValue, JsValue> {
    let request = argument("options", options, ScriptedImport::read)?;
    let (ruleset, report) = request
        .run(&named_files(files)?, game)
        .map_err(Thrown::from)?;
    // By way of text, since a header such as "__proto__" cannot be assigned.
    let result = JSON::parse(&report.to_string())?;
    Reflect::set(
        &result,
        &"ruleset".into(),
        &Ruleset(Arc::new(ruleset)).into(),
    )?;
    Ok(result)
}

fn named_files(files: &JsValue) -> Result<Files, Thrown> {
    Ok(match plain::bytes(files)? {
        Some(bytes) => vec![(String::new(), bytes)],
        None => plain::files(files, |_| true)?,
    })
}
