//! The language of a ruleset's formulas. It is written by hand because an explanation needs the
//! tree, with the place of each name in the text.

mod error;
mod parse;
mod syntax;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tokens;
mod tree;

pub use error::{FormulaError, Mistake};
pub use parse::{MAX_CHARACTERS, Precedence, parse};
pub use syntax::{Expression, Form, Operator, Span};
pub use table::PointTable;
pub use tokens::{Token, is_name, tolerant_tokens};
pub use tree::{Fault, Function, Node, World, is_true};
