//! Names, keywords, and the phrases made from them.

mod fold;
mod keyword;
mod name;

pub use fold::fold;
pub use keyword::{Keyword, capitalized, count, join_words, signed, split_at_capitals};
pub use name::{NAME_LENGTH, Name, NameError};
