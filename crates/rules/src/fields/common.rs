//! The fields that several sorts of entry have.

use super::{Field, Shape};

pub const SHORT_TEXTS: Shape = Shape::List(&Shape::ShortText);

pub const OPTIONAL_ID: Field = Field::new("id", "Id", Shape::Id)
    .hint("What saved builds know it by.")
    .help("The name when absent.");
pub const ID: Field = OPTIONAL_ID.required_unless("name");
pub const FORMULA_ID: Field = Field::new("id", "Id", Shape::FormulaId)
    .required_unless("name")
    .hint("Its name in formulas. Changing it rewrites them.");
pub const NAME: Field = Field::new("name", "Name", Shape::Name).help("The id when absent.");
pub const REQUIRED_NAME: Field = NAME.required().help("");

pub const REQUIRES: Field = Field::new("requires", "Needs", Shape::Pairs(&Shape::Number))
    .refers_to(&["stats", "inputs"])
    .hint("The least level, input or stat.")
    .help("Least values of level, inputs and stats. An input cannot require a stat.");
pub const WHEN: Field =
    Field::new("when", "Only when", Shape::Formula).help("It counts only while this is true.");
pub const WHY: Field = Field::new("why", "Message otherwise", Shape::Sentence)
    .help("What to say while `when` is false, or while a slot, choice or input is closed.");

pub const LEVEL: Shape = Shape::whole(1, 9_999);
pub const HEADING: Field =
    Field::new("group", "Heading", Shape::ShortText).help("The heading that it is shown under.");
pub const TAGS: Field = Field::new("tags", "Tags", SHORT_TEXTS)
    .since(2)
    .at_most(64)
    .hint("Words of your own, with commas between.");
