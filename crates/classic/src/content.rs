//! The built-in classes and items, embedded from `static/content` and checked on first use.

use std::sync::{Arc, LazyLock};

use panoply_input::{
    Json, Read,
    shipped::{load, shipped},
    value,
};

use crate::{
    HeroClass, Item,
    files::{self, class::KitRules},
};

static KIT_RULES: LazyLock<KitRules> = LazyLock::new(|| {
    let json = Json::parse_strict(include_str!("../../../static/content/rules.json"));
    shipped(
        "rules.json",
        json.and_then(|json| Ok(KitRules::read(&json)?)),
    )
});

static CLASSES: LazyLock<Vec<Arc<HeroClass>>> = LazyLock::new(|| {
    let text = include_str!("../../../static/content/classes.json");
    let read = |json: &Json| files::class::read_built_in(json, &KIT_RULES).map(Arc::new);
    shipped("classes.json", load(text, read))
});

static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let text = include_str!("../../../static/content/items.json");
    shipped("items.json", load(text, files::item::read))
});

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
    files::class::read(json, &KIT_RULES)
}

/// Reads a built-in class's id, or the whole definition of a user-made class.
pub fn read_class(json: &Json) -> Read<Arc<HeroClass>> {
    match json {
        Json::Object(_) => read_own_class(json).map(Arc::new),
        _ => value::word(json, "a class", &class_ids()).map(|index| CLASSES[index].clone()),
    }
}

pub fn kit_rules() -> &'static KitRules {
    &KIT_RULES
}
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn load_of_a_faulty_file_names_the_entry_and_the_field() {
        let text = r#"[{"name": "Club", "type": "hammer", "damage": -1, "attackSpeed": 1}]"#;
        let message = load(text, files::item::read).unwrap_err().to_string();
        assert_eq!(
            message,
            "At [0].damage: Expected a number from 0 to 1000000, but found -1."
        );
    }
}
