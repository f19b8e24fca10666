//! An item, class, enemy or encounter while it is typed into a form. It is read as a file is, so
//! both are checked alike.

use std::sync::Arc;

use panoply_classic::{
    Attribute, Attributes, HeroClass, Item, ItemKind, WeaponType, content, files,
};
use panoply_games::battle::{Encounter, Enemy, built_in};
use panoply_input::{Json, Read, number::show, words::Keyword};
use serde::{Deserialize, Serialize};

use crate::format::{Kind, Record};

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

#[derive(Clone, Serialize, Deserialize)]
pub struct RecordForm {
    kind: Kind,
    /// The text for each place of the file's form, such as `attributes.strength`. A list is its
    /// words with spaces between.
    texts: Vec<(String, String)>,
    /// Those of an encounter, which are chosen and not typed.
    pub enemies: Vec<Record>,
}

impl RecordForm {
    fn blank(kind: Kind) -> Self {
        Self {
            kind,
            texts: Vec::new(),
            enemies: Vec::new(),
        }
    }

    pub fn new_item() -> Self {
        let mut draft = Self::blank(Kind::Item);
        NEW_ITEM
            .iter()
            .for_each(|(place, text)| draft.set(place, text));
        draft
    }

    pub fn new_class() -> Self {
        let mut draft = Self::of_class(content::class("warrior").unwrap_or(&content::classes()[0]));
        draft.set("name", "New class");
        draft.set("description", "");
        draft
    }

    pub fn new_enemy() -> Self {
        let mut draft = Self::of_enemy(&built_in::enemies()[0]);
        draft.set("name", "New enemy");
        draft.set("art", Enemy::ART[0]);
        draft.set("abilities", "");
        draft
    }

    /// It has no enemies yet.
    pub fn new_encounter() -> Self {
        let mut draft = Self::blank(Kind::Encounter);
        draft.set("name", "New encounter");
        draft.set("level", "1");
        draft
    }

    pub fn of(record: &Record) -> Self {
        match record {
            Record::Item(item) => Self::of_item(item),
            Record::Class(class) => Self::of_class(class),
            Record::Enemy(enemy) => Self::of_enemy(enemy),
            Record::Encounter(encounter) => Self::of_encounter(encounter),
            _ => Self::blank(record.kind()),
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
        let mut draft = Self::blank(Kind::Class);
        draft.set("name", class.name());
        draft.set("description", &class.description);
        draft.set("mainAttribute", class.main_attribute.id());
        draft.set("figure", class.figure);
        draft.set("weapons", &Keyword::ids(&class.weapons).join(" "));
        draft.set("armor", &Keyword::ids(&class.armor).join(" "));
        draft.set_attributes("attributes", class.start);
        draft.set_attributes("growth", class.growth);
        for (group, pool) in [("health", class.health), ("energy", class.energy)] {
            draft.set(&format!("{group}.start"), &pool.start.to_string());
            draft.set(&format!("{group}.growth"), &pool.growth.to_string());
        }
        draft.set("spells", &class.spells.join(" "));
        draft
    }

    fn of_enemy(enemy: &Enemy) -> Self {
        let mut draft = Self::blank(Kind::Enemy);
        draft.set("name", &enemy.name);
        draft.set("art", enemy.art);
        draft.set("element", enemy.element.id());
        draft.set("abilities", &enemy.abilities.join(" "));
        draft.set("dummy", if enemy.is_dummy { "true" } else { "" });
        for (place, value) in [
            ("health", enemy.health),
            ("energy", enemy.energy.into()),
            ("damage", enemy.damage),
            ("spellPower", enemy.spell_power),
            ("weight", enemy.weight),
            ("defence", enemy.defence),
            ("ward", enemy.ward),
        ] {
            draft.set(place, &show(value));
        }
        draft
    }

    fn of_encounter(encounter: &Encounter) -> Self {
        let mut draft = Self::blank(Kind::Encounter);
        draft.set("name", &encounter.name);
        draft.set("level", &encounter.level.to_string());
        draft.set("boss", if encounter.is_boss { "true" } else { "" });
        draft.enemies = encounter
            .enemies
            .iter()
            .cloned()
            .map(Arc::new)
            .map(Record::Enemy)
            .collect();
        draft
    }

    fn set_attributes(&mut self, group: &str, values: Attributes) {
        for each in Attribute::ALL {
            self.set(
                &format!("{group}.{}", each.id()),
                &values.get(*each).to_string(),
            );
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn get(&self, place: &str) -> &str {
        self.texts
            .iter()
            .find(|(each, _)| each == place)
            .map_or("", |(_, text)| text)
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
        let weapon = WeaponType::ALL
            .iter()
            .find(|each| each.id() == self.get("type"));
        match place {
            _ if self.kind != Kind::Item => true,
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
                Some((group, first @ ("strength" | "start"))) => {
                    let ids = if first == "start" {
                        &["start", "growth"]
                    } else {
                        Attribute::IDS
                    };
                    let value =
                        |id: &&'static str| (*id, self.get(&format!("{group}.{id}")).into());
                    (group, Json::object(ids.iter().map(value)))
                }
                Some(_) => continue,
                None if matches!(&**place, "weapons" | "armor" | "spells" | "abilities") => (
                    place,
                    Json::List(text.split_whitespace().map(Json::from).collect()),
                ),
                None => (place, text.as_str().into()),
            });
        }
        members.retain(|(place, _)| self.uses(place));
        if self.kind == Kind::Encounter {
            let written =
                |enemy: &Record| Json::parse_strict(&enemy.to_json()).unwrap_or(Json::Null);
            members.push((
                "enemies",
                Json::List(self.enemies.iter().map(written).collect()),
            ));
        }
        let json = Json::object(members);
        match self.kind {
            Kind::Item => files::item::read(&json).map(Record::Item),
            Kind::Enemy => built_in::read_enemy(&json).map(|enemy| Record::Enemy(Arc::new(enemy))),
            Kind::Encounter => built_in::read_own_encounter(&json).map(Record::Encounter),
            _ => content::read_own_class(&json).map(|class| Record::Class(Arc::new(class))),
        }
    }
}
