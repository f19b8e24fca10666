//! The built-in content, embedded from `static/content` and checked on first use.

mod arena;
mod maze;
mod past_editions;
mod rooms;
mod rulesets;

use std::sync::{Arc, LazyLock};

pub use arena::*;
pub use maze::maze_rules;
pub use past_editions::past_edition;
pub use rooms::rooms;
pub use rulesets::{CLASSIC_ID, GAMES, classic_with};

use crate::{
    hero::{HeroClass, Item},
    reader::{self, Json, Read, ReadError, value},
};

static CLASSES: LazyLock<Vec<Arc<HeroClass>>> = LazyLock::new(|| {
    let text = include_str!("../../static/content/classes.json");
    let read = |json: &Json| reader::class::read_built_in(json, rules()).map(Arc::new);
    shipped("classes.json", load(text, read))
});

static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let text = include_str!("../../static/content/items.json");
    shipped("items.json", load(text, reader::item::read))
});

fn load<T>(text: &str, read: impl Fn(&Json) -> Read<T>) -> Result<Vec<T>, ReadError> {
    Ok(value::list(&Json::parse_strict(text)?, read)?)
}

/// A fault in a shipped file is a fault of the release, which any test run finds.
pub fn shipped<T>(file: &str, content: Result<T, ReadError>) -> T {
    content.unwrap_or_else(|error| panic!("static/content/{file}: {error}"))
}

/// The built-in items.
pub fn catalogue() -> &'static [Item] {
    &ITEMS
}

/// The built-in class with this id, such as `"warrior"`. Letter case does not matter.
pub fn class(id: &str) -> Option<&'static HeroClass> {
    let index = value::find_word(id, &class_ids())?;
    Some(&CLASSES[index])
}

pub fn classes() -> &'static [Arc<HeroClass>] {
    &CLASSES
}

fn class_ids() -> Vec<&'static str> {
    CLASSES.iter().filter_map(|class| class.id()).collect()
}

/// Reads a user-made class, whose spells are among the built-in abilities.
pub fn read_own_class(json: &Json) -> Read<HeroClass> {
    reader::class::read(json, rules())
}

/// Reads a built-in class's id, or the whole definition of a user-made class.
pub fn read_class(json: &Json) -> Read<Arc<HeroClass>> {
    match json {
        Json::Object(_) => read_own_class(json).map(Arc::new),
        _ => value::word(json, "a class", &class_ids()).map(|index| CLASSES[index].clone()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn load_of_a_faulty_file_names_the_entry_and_the_field() {
        let text = r#"[{"name": "Club", "type": "hammer", "damage": -1, "attackSpeed": 1}]"#;
        let message = load(text, reader::item::read).unwrap_err().to_string();
        assert_eq!(message, "At [0].damage: Expected a number from 0 to 1000000, but found -1.");
    }
}
