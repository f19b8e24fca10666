//! The language of a ruleset's formulas. It is written by hand because an explanation needs the
//! tree, with the place of each name in the text.

mod parse;
mod syntax;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tokens;
mod tree;

pub use parse::parse;
pub use syntax::{Expression, Form, FormulaError, Operator, Span};
pub use table::PointTable;
pub use tokens::{Token, is_name, tolerant_tokens};
pub use tree::{Fault, Function, Node, World, is_true};
