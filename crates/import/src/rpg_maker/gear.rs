//! Weapons and armors as items.

use panoply_input::Json;
use panoply_rules::MAX_OWN_ITEMS;

use super::{
    Game,
    database::{DatabaseRecord, Lenient},
    entry,
    meaning::BattleSide::Hero,
    plugins::KnownPlugin::{VisuStates, YanflyCore},
    slots::WEAPON,
    tags,
    traits::{ARMOR_TYPE, PARAMETERS, SKILL, Values, WEAPON_TYPE},
    words,
};

/// Leaves most of a ruleset's size to its numbers.
const MOST_PICTURE_BYTES: usize = 6 << 20;
/// By their place in the stock set of icons, from the first weapon and from the first shield.
const WEAPON_PICTURES: (usize, [&str; 12]) = (
    96,
    [
        "dagger", "sword", "mace", "axe", "", "staff", "bow", "crossbow", "", "claw", "gloves",
        "spear",
    ],
);
const ARMOR_PICTURES: (usize, [&str; 20]) = (
    128,
    [
        "shield", "shield", "hood", "", "helm", "hood", "", "mail", "leather", "plate", "", "robe",
        "boots", "boots", "gloves", "gloves", "", "ring", "amulet", "amulet",
    ],
);

impl Game<'_> {
    /// A weapon type and an armor type may share a name.
    pub(super) fn gear_type(&self, code: usize, id: usize) -> String {
        if code == WEAPON_TYPE {
            return self
                .database
                .distinct_term("weaponTypes", id, "Weapon type");
        }
        let name = self.database.distinct_term("armorTypes", id, "Armor type");
        let weapons = self
            .database
            .system
            .at("weaponTypes")
            .list()
            .iter()
            .take(1_000);
        if weapons
            .into_iter()
            .any(|weapon_type| words::name(weapon_type.text()) == name)
        {
            name + " (armor)"
        } else {
            name
        }
    }

    pub(super) fn items(&mut self) -> Vec<Json> {
        let database = self.database;
        let mut items = Vec::from_iter(
            database
                .weapons
                .iter()
                .map(|weapon| self.item(weapon, WEAPON)),
        );
        for armor in &database.armors {
            match self.slot_of(armor) {
                Some(slot) => items.push(self.item(armor, slot)),
                None => self.notes.push(format!(
                    "Armor {}, {}, is left out: no slot has its equipment type.",
                    armor.id, armor.name
                )),
            }
        }
        items
    }

    /// Divider rows are no items, but a plan that wears one gets the engine's numbers.
    pub(super) fn unlisted(&mut self) -> Vec<Json> {
        let database = self.database;
        let weapons = database
            .weapon_dividers
            .iter()
            .map(|weapon| (weapon, WEAPON));
        let armors = database
            .armor_dividers
            .iter()
            .filter_map(|armor| Some((armor, self.slot_of(armor)?)));
        let rows = Vec::from_iter(weapons.chain(armors).take(MAX_OWN_ITEMS));
        rows.into_iter()
            .map(|(record, slot)| self.item(record, slot))
            .collect()
    }

    /// The id of the picture of an icon on the project's sheet, which is added if it is new.
    fn picture(&mut self, icon: usize) -> Option<String> {
        let id = format!("icon-{icon}");
        if self
            .pictures
            .iter()
            .all(|picture| picture.at("id").text() != id)
        {
            let bytes: usize = self
                .pictures
                .iter()
                .map(|picture| picture.at("data").text().len())
                .sum();
            let data = self
                .database
                .icons
                .as_ref()
                .filter(|_| bytes < MOST_PICTURE_BYTES)?
                .icon(icon)?;
            self.pictures.push(Json::object([
                ("id", id.as_str().into()),
                ("data", Json::Text(data)),
            ]));
        }
        Some(id)
    }

    /// The states that a record of the hero's makes passive, itself or through a skill that it adds.
    pub(super) fn own_passives(&self, record: &DatabaseRecord) -> Vec<(usize, usize)> {
        let has_added_skills = self.database.plugins.has(VisuStates);
        let added = record
            .traits()
            .filter(|own| own.code == SKILL && has_added_skills);
        let states = self
            .passives(record)
            .into_iter()
            .chain(added.flat_map(|own| self.passives_of_skill(own.id)));
        states.map(|state| (state, 1)).collect()
    }

    fn item(&mut self, record: &DatabaseRecord, slot: usize) -> Json {
        let mut values = Values::default();
        let numbers = self.database.parameters_of(record).into_iter();
        for (at, number) in numbers.enumerate().filter(|(_, number)| *number != 0.0) {
            values.set(
                self.key(PARAMETERS[at].0.to_owned(), &self.parameter_name(at), ""),
                Json::Number(number),
            );
        }
        let has_tags = self.database.plugins.has(YanflyCore);
        let tagged = has_tags
            .then(|| record.tag("price", tags::amount))
            .flatten();
        if let Some(price) = tagged
            .or(record.json.at("price").number())
            .filter(|price| *price != 0.0)
        {
            values.set(
                self.key("price".to_owned(), "Price", ""),
                Json::Number(price),
            );
        }
        let (id, item_type, (first, pictures)) = match slot {
            WEAPON => (
                "weapon",
                self.gear_type(WEAPON_TYPE, record.json.at("wtypeId").whole()),
                (WEAPON_PICTURES.0, &WEAPON_PICTURES.1[..]),
            ),
            _ => (
                "armor",
                self.gear_type(ARMOR_TYPE, record.json.at("atypeId").whole()),
                (ARMOR_PICTURES.0, &ARMOR_PICTURES.1[..]),
            ),
        };
        let picture = record
            .json
            .at("iconIndex")
            .whole()
            .checked_sub(first)
            .and_then(|at| pictures.get(at));
        let [values, (_, allows)] = self.with_traits(record, Hero, values);
        let id = format!("{id}-{}", record.id);
        // The engine asks before an item is on, so only starting gear can allow itself.
        let is_own_type = |allowed: &&Json| {
            allowed.text() == item_type && !self.database.is_starting_gear(record)
        };
        let allows = Vec::from_iter(
            allows
                .list()
                .iter()
                .filter(|allowed| !is_own_type(allowed))
                .cloned(),
        );
        let parts = [
            ("kind", Json::Text(self.kind(slot))),
            ("type", Json::Text(item_type)),
            (
                "icon",
                picture.map_or(Json::Null, |picture| Json::from(*picture)),
            ),
            (
                "picture",
                self.picture(record.json.at("iconIndex").whole())
                    .map_or(Json::Null, Json::Text),
            ),
            ("description", record.description("description")),
            values,
            (
                "allows",
                if allows.is_empty() {
                    Json::Null
                } else {
                    Json::List(allows)
                },
            ),
            self.grants(Hero, self.own_passives(record)),
        ];
        entry(
            id,
            &record.name,
            parts.into_iter().chain(self.conditions(record)),
        )
    }
}
