//! Names, keywords, and the phrases made from them.

mod keyword;
mod name;

pub use keyword::{Keyword, capitalized, count, join_words, signed, split_at_capitals};
#[cfg(test)]
pub use name::NAME_LENGTH;
pub use name::{Name, NameError};
