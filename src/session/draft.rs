//! An item or a class while it is typed into a form. It is read as a file is, so both are checked
//! alike.

use std::sync::Arc;

use crate::{
    content,
    format::{Kind, Record},
    hero::{Attribute, Attributes, HeroClass, Item, ItemKind, Keyword, WeaponType},
    reader::{self, Json, Read, number::show},
};

const NEW_ITEM: [(&str, &str); 11] = [
    ("name", "New item"),
    ("type", "sword"),
    ("rarity", "common"),
    ("requiredLevel", "1"),
    ("damage", "7"),
    ("attackSpeed", "1.2"),
    ("magicDamage", "0"),
    ("slot", "head"),
    ("attributes.strength", "0"),
    ("attributes.dexterity", "0"),
    ("attributes.intelligence", "0"),
];

pub struct Draft {
    kind: Kind,
    /// The text for each place of the file's form, such as `attributes.strength`. A list is its
    /// words with spaces between.
    texts: Vec<(String, String)>,
}

impl Draft {
    pub fn new_item() -> Self {
        let mut draft = Self { kind: Kind::Item, texts: Vec::new() };
        NEW_ITEM.iter().for_each(|(place, text)| draft.set(place, text));
        draft
    }

    pub fn new_class() -> Self {
        let mut draft = Self::of_class(&content::classes()[content::classes().len() - 1]);
        draft.set("name", "New class");
        draft.set("description", "");
        draft
    }

    pub fn of(record: &Record) -> Self {
        match record {
            Record::Item(item) => Self::of_item(item),
            Record::Class(class) => Self::of_class(class),
            Record::Build(hero) => Self::of_class(hero.class()),
        }
    }

    fn of_item(item: &Item) -> Self {
        let mut draft = Self::new_item();
        draft.set("name", item.name());
        draft.set("type", item.type_id());
        draft.set("rarity", item.rarity.id());
        draft.set("requiredLevel", &item.required_level.to_string());
        match item.kind {
            ItemKind::Weapon(weapon) => {
                draft.set("damage", &show(weapon.damage));
                draft.set("attackSpeed", &show(weapon.attack_speed));
                draft.set("magicDamage", &show(weapon.magic_damage));
            }
            ItemKind::Armor(armor) => {
                draft.set("slot", armor.slot.id());
                draft.set_attributes("attributes", armor.bonuses);
            }
        }
        draft
    }

    fn of_class(class: &HeroClass) -> Self {
        let mut draft = Self { kind: Kind::Class, texts: Vec::new() };
        draft.set("name", class.name());
        draft.set("description", &class.description);
        draft.set("mainAttribute", class.main_attribute.id());
        draft.set("figure", class.figure);
        draft.set("weapons", &Keyword::ids(&class.weapons).join(" "));
        draft.set("armor", &Keyword::ids(&class.armor).join(" "));
        draft.set_attributes("attributes", class.start);
        draft.set_attributes("growth", class.growth);
        draft
    }

    fn set_attributes(&mut self, group: &str, values: Attributes) {
        for each in Attribute::ALL {
            self.set(&format!("{group}.{}", each.id()), &values.get(*each).to_string());
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn get(&self, place: &str) -> &str {
        self.texts.iter().find(|(each, _)| each == place).map_or("", |(_, text)| text)
    }

    pub fn set(&mut self, place: &str, text: &str) {
        self.texts.retain(|(each, _)| each != place);
        self.texts.push((place.to_owned(), text.to_owned()));
    }

    /// Whether the list at `place` holds `word`, and that list with the word taken out or put in.
    pub fn toggled(&self, place: &str, word: &str) -> (bool, String) {
        let mut words: Vec<&str> = self.get(place).split_whitespace().collect();
        let is_held = words.contains(&word);
        match is_held {
            true => words.retain(|each| *each != word),
            false => words.push(word),
        }
        (is_held, words.join(" "))
    }

    /// Whether a place means anything for the type of item that is chosen. The others keep their
    /// text, in case the user changes back.
    pub fn uses(&self, place: &str) -> bool {
        let weapon = WeaponType::ALL.iter().find(|each| each.id() == self.get("type"));
        match place {
            "damage" | "attackSpeed" => weapon.is_some(),
            "magicDamage" => weapon.is_some_and(|weapon| weapon.carries_magic()),
            "slot" | "attributes" => weapon.is_none(),
            _ => true,
        }
    }

    pub fn read(&self) -> Read<Record> {
        let mut members: Vec<(&str, Json)> = Vec::new();
        for (place, text) in &self.texts {
            members.push(match place.split_once('.') {
                Some((group, "strength")) => {
                    let value =
                        |id: &&'static str| (*id, self.get(&format!("{group}.{id}")).into());
                    (group, Json::object(Attribute::IDS.iter().map(value)))
                }
                Some(_) => continue,
                None if matches!(&**place, "weapons" | "armor") => {
                    (place, Json::List(text.split_whitespace().map(Json::from).collect()))
                }
                None => (place, text.as_str().into()),
            });
        }
        members.retain(|(place, _)| self.uses(place));
        let json = Json::object(members);
        match self.kind {
            Kind::Item => reader::item::read(&json).map(Record::Item),
            _ => reader::class::read(&json).map(|class| Record::Class(Arc::new(class))),
        }
    }
}
