//! The JavaScript API: conversion, and no rules. `types.d.ts` declares its plain objects.

mod battle;
mod convert;
mod described;
mod hero;
mod maze;
mod optimize;
mod plain;
mod rpg_maker;
mod ruleset;
mod simulate;
mod tables;

use panoply_classic::{content, files::written::Gear, spreadsheet};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use convert::{Thrown, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// The built-in items.
#[wasm_bindgen(unchecked_return_type = "Item[]")]
pub fn catalogue() -> Result<JsValue, Thrown> {
    to_js(
        &content::catalogue()
            .iter()
            .map(Gear::from)
            .collect::<Vec<_>>(),
    )
}

/// Reads items from CSV, TSV, pasted cells or, in the package, a workbook. A bad row is reported and left out.
#[wasm_bindgen(js_name = readItems, unchecked_return_type = "ItemTable")]
pub fn read_items(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
) -> Result<JsValue, Thrown> {
    #[derive(Serialize)]
    struct Problem<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        sheet: Option<&'a str>,
        row: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        column: Option<&'a str>,
        message: &'a str,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Table<'a> {
        items: Vec<Gear<'a>>,
        problems: Vec<Problem<'a>>,
        ignored_columns: Vec<&'a str>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        notes: Vec<Problem<'a>>,
    }
    fn plain_problem(problem: &spreadsheet::RowProblem) -> Problem<'_> {
        let row = problem.row as u32;
        let column = problem.column.as_deref();
        Problem {
            sheet: problem.sheet.as_deref(),
            row,
            column,
            message: &problem.message,
        }
    }

    let bytes =
        plain::bytes(input)?.ok_or_else(|| Thrown::input("Expected text or a Uint8Array."))?;
    let table = crate::read_items(bytes)?;
    to_js(&Table {
        items: table.items.iter().map(Gear::from).collect(),
        problems: table.problems.iter().map(plain_problem).collect(),
        ignored_columns: table.ignored_columns.iter().map(String::as_str).collect(),
        notes: table.notes.iter().map(plain_problem).collect(),
    })
}
