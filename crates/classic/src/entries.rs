//! Heroes, classes and items as Classic's ruleset and its plans write them, and back.
//!
//! The way back reads only what the way there has written.

use std::sync::Arc;

use panoply_input::{
    Fields, Json, value,
    words::{Keyword, Name},
};
use panoply_rules::{Gear, Loadout, Plan, PlanEntry, Source};

use crate::{
    Armor, Attribute, Attributes, BySlot, Hero, HeroClass, Item, ItemKind, Pool, Slot, Weapon,
    content,
    ruleset::{ARMOR_KEYS, CLASS_KEYS, CLASSIC, WEAPON_KEYS, class_numbers, item_numbers},
};

pub fn plan_of(hero: &Hero) -> Plan {
    let gear = |item: &Item| Gear::from(&CLASSIC.item_source(item));
    let worn = hero.equipment.iter();
    CLASSIC.ruleset.plan_of(&Loadout {
        class: Some(CLASSIC.class_source(&hero.class)),
        level: hero.level,
        worn: worn.map(|(_, item)| item.as_ref().map(gear)).collect(),
        ..CLASSIC.ruleset.resolve(&Plan::default()).0
    })
}

/// Whatever else a plan holds has no place in a hero.
pub fn hero_of(name: &Name, plan: &Plan) -> Hero {
    let worn = |slot: Slot| {
        let (_, worn) = plan.equipment.iter().find(|(id, _)| **id == *slot.id())?;
        item_of(&worn.item)
    };
    let class = plan.class.as_ref().and_then(class_of);
    Hero {
        name: name.clone(),
        class: class.unwrap_or_else(|| content::classes()[0].clone()),
        level: plan.level.unwrap_or(1),
        equipment: BySlot::from_fn(worn),
    }
}

pub fn item_of_source(source: &Source) -> Option<Item> {
    item_of(&source.entry())
}

pub fn class_of_source(source: &Source) -> Option<Arc<HeroClass>> {
    class_of(&source.entry())
}

pub fn item_of(entry: &PlanEntry) -> Option<Item> {
    match entry {
        PlanEntry::Id(id) => {
            let at = CLASSIC.ruleset.names.items.get(id)?;
            Some(content::catalogue()[at].clone())
        }
        PlanEntry::Own(json) => read_item(json),
    }
}

pub fn class_of(entry: &PlanEntry) -> Option<Arc<HeroClass>> {
    match entry {
        PlanEntry::Id(id) => {
            let at = CLASSIC.ruleset.names.classes.get(id)?;
            Some(content::classes()[at].clone())
        }
        PlanEntry::Own(json) => read_class(json).map(Arc::new),
    }
}

fn written_values(keys: &[&str], numbers: &[f64]) -> Json {
    let given = keys
        .iter()
        .zip(numbers)
        .filter(|(_, number)| **number != 0.0);
    Json::object(given.map(|(key, number)| (*key, Json::Number(*number))))
}

/// A user-made class lists its abilities among what it allows, since no id stands for them.
pub fn written_class(class: &HeroClass) -> Json {
    let mut allowed = [Keyword::ids(&class.weapons), Keyword::ids(&class.armor)].concat();
    if class.id.is_none() {
        allowed.extend(class.spells.iter().map(String::as_str));
    }
    Json::object([
        ("id", class.id().map_or(Json::Null, Json::from)),
        ("name", class.name().into()),
        ("description", class.description().into()),
        ("icon", class.figure.into()),
        (
            "allows",
            Json::List(allowed.into_iter().map(Json::from).collect()),
        ),
        ("values", written_values(&CLASS_KEYS, &class_numbers(class))),
    ])
}

pub fn written_item(item: &Item) -> Json {
    let keys = if item.weapon().is_some() {
        WEAPON_KEYS
    } else {
        ARMOR_KEYS
    };
    Json::object([
        ("name", item.name().into()),
        ("kind", item.slot().id().into()),
        ("type", item.type_id().into()),
        ("rarity", item.rarity.id().into()),
        (
            "requires",
            Json::object([("level", Json::Number(item.required_level.into()))]),
        ),
        ("values", written_values(&keys, &item_numbers(item))),
    ])
}

fn read_item(entry: &Json) -> Option<Item> {
    let kind = match keyword(entry, "kind")? {
        Slot::Weapon => {
            let [damage, attack_speed, magic_damage] = read_values(entry, WEAPON_KEYS);
            ItemKind::Weapon(Weapon {
                weapon_type: keyword(entry, "type")?,
                damage,
                attack_speed,
                magic_damage,
            })
        }
        slot => ItemKind::Armor(Armor {
            armor_type: keyword(entry, "type")?,
            slot,
            bonuses: attributes(&read_values(entry, ARMOR_KEYS)),
        }),
    };
    Some(Item {
        name: value::name(Fields::peek(entry, "name")?).ok()?,
        required_level: number(Fields::peek(entry, "requires")?, "level") as u16,
        rarity: keyword(entry, "rarity")?,
        kind,
    })
}

fn read_class(entry: &Json) -> Option<HeroClass> {
    let numbers = read_values(entry, CLASS_KEYS);
    let pool = |at: usize| Pool {
        start: numbers[at] as i32,
        growth: numbers[at + 1] as i32,
    };
    let allowed = value::elements(Fields::peek(entry, "allows")?).ok()?;
    let allowed = Vec::from_iter(allowed.iter().filter_map(|word| value::text(word).ok()));
    let rules = content::kit_rules();
    let spells = allowed.iter().map(|word| word.to_string());
    let figure = text(entry, "icon")?;
    Some(HeroClass {
        id: None,
        name: value::name(Fields::peek(entry, "name")?).ok()?,
        description: text(entry, "description").unwrap_or_default().to_owned(),
        figure: HeroClass::FIGURES.iter().find(|known| **known == figure)?,
        main_attribute: *Attribute::ALL.get((numbers[6] as usize).checked_sub(1)?)?,
        start: attributes(&numbers[0..3]),
        growth: attributes(&numbers[3..6]),
        weapons: allowed.iter().filter_map(|word| with_id(word)).collect(),
        armor: allowed.iter().filter_map(|word| with_id(word)).collect(),
        health: pool(7),
        energy: pool(9),
        spells: spells.filter(|id| rules.abilities.contains(id)).collect(),
        scales: rules.scales,
    })
}

fn attributes(numbers: &[f64]) -> Attributes {
    Attributes::from_fn(|attribute| numbers[attribute as usize] as i32)
}

fn read_values<const COUNT: usize>(entry: &Json, keys: [&str; COUNT]) -> [f64; COUNT] {
    let values = Fields::peek(entry, "values").unwrap_or(&Json::Null);
    keys.map(|key| number(values, key))
}

fn number(object: &Json, key: &str) -> f64 {
    match Fields::peek(object, key) {
        Some(Json::Number(number)) => *number,
        _ => 0.0,
    }
}

fn text<'a>(object: &'a Json, key: &str) -> Option<&'a str> {
    match Fields::peek(object, key)? {
        Json::Text(text) => Some(text),
        _ => None,
    }
}

fn keyword<T: Keyword>(object: &Json, key: &str) -> Option<T> {
    with_id(text(object, key)?)
}

fn with_id<T: Keyword>(id: &str) -> Option<T> {
    T::ALL.iter().copied().find(|word| word.id() == id)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use panoply_input::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::{arbitrary, ruleset::SheetNumber};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn hero_comes_back_whole_from_the_ruleset(hero in arbitrary::hero()) {
            let (loadout, problems) = CLASSIC.ruleset.resolve(&plan_of(&hero));

            prop_assert_eq!(problems, []);
            prop_assert_eq!(hero_of(&hero.name, &CLASSIC.ruleset.plan_of(&loadout)), hero);
        }

        #[test]
        fn plan_has_the_numbers_of_its_hero(hero in arbitrary::hero()) {
            let loadout = CLASSIC.ruleset.resolve(&plan_of(&hero)).0;
            let of_plan = CLASSIC.ruleset.calculate(&loadout);
            let of_hero = CLASSIC.calculate(&hero.class, hero.level, hero.gear());

            for number in SheetNumber::ALL {
                prop_assert_eq!(CLASSIC.number(&of_plan, *number), CLASSIC.number(&of_hero, *number));
            }
        }
    }
}
