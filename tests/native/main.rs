//! Tests of the crate's public API, a file a topic.

#![cfg(not(target_arch = "wasm32"))]

mod build_file;
mod catalogue;
mod encodings;
mod fields;
mod inputs;
mod limits;
mod links;
mod misreads;
mod rounding;
mod rules;
mod spreadsheet;
mod support;
mod survival;
mod traits;
