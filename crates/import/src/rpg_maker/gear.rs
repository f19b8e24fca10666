//! Equipment types as slots, and weapons and armors as items.

use panoply_input::Json;
use panoply_rules::MAX_OWN_ITEMS;

use super::{
    Game,
    database::{DatabaseRecord, Lenient},
    entry,
    traits::{ARMOR_TYPE, PARAMETERS, Values, WEAPON_TYPE},
    words,
};

pub const WEAPON: usize = 1;
/// Its slot takes a second weapon for a dual wielder.
pub const SHIELD: usize = 2;
/// With the second weapon's, a ruleset's limit.
const MOST_TYPES: usize = 63;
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
    /// How many equipment types have a slot.
    pub(super) fn slot_count(&self) -> usize {
        (self.database.system.at("equipTypes").list().len() - 1).clamp(1, MOST_TYPES)
    }

    pub(super) fn has_second_weapon(&self) -> bool {
        self.keys.contains("dualWield") && self.slot_count() >= SHIELD
    }

    /// The equipment type of an armor that has a slot.
    pub(super) fn slot_of(&self, armor: &DatabaseRecord) -> Option<usize> {
        Some(armor.json.at("etypeId").whole())
            .filter(|equipment_type| (SHIELD..=self.slot_count()).contains(equipment_type))
    }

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

    pub(super) fn slots(&mut self) -> Vec<Json> {
        let mut slots = Vec::new();
        let has_second = self.has_second_weapon();
        let bare = self.key("bareHand".to_owned(), "Bare hand", "");
        let mut add =
            |game: &Self, id: String, name: &str, kind: usize, need: Option<(&str, &str)>| {
                let seal = format!("seals{kind}");
                let seal = game
                    .keys
                    .contains(&seal)
                    .then(|| (format!("not sum({seal})"), "is sealed"));
                let (tests, reasons): (Vec<_>, Vec<_>) = need
                    .map(|(test, why)| (test.to_owned(), why))
                    .into_iter()
                    .chain(seal)
                    .unzip();
                let why = if reasons.is_empty() {
                    String::new()
                } else {
                    format!("This slot {}.", reasons.join(", or "))
                };
                slots.push(entry(
                    id,
                    name,
                    [
                        ("accepts", Json::List(vec![Json::Text(game.kind(kind))])),
                        (
                            "empty",
                            if kind == WEAPON {
                                Json::Object(vec![(bare.clone(), Json::Number(1.0))])
                            } else {
                                Json::Null
                            },
                        ),
                        ("when", Json::Text(tests.join(" and "))),
                        ("why", Json::Text(why)),
                    ],
                ));
            };
        for kind in WEAPON..=self.slot_count() {
            let is_shared = kind == SHIELD && has_second;
            if is_shared {
                add(
                    self,
                    "secondWeapon".to_owned(),
                    &words::name(&(self.kind(WEAPON) + " 2")),
                    WEAPON,
                    Some(("sum(dualWield)", "is for dual wielders")),
                );
            }
            let need = is_shared.then_some(("not sum(dualWield)", "is not for dual wielders"));
            add(
                self,
                format!("slot{kind}"),
                &words::name(&self.kind(kind)),
                kind,
                need,
            );
        }
        slots
    }

    fn kind(&self, equipment_type: usize) -> String {
        self.database
            .distinct_term("equipTypes", equipment_type, "Slot")
    }

    fn item(&mut self, record: &DatabaseRecord, slot: usize) -> Json {
        let mut values = Values::default();
        let numbers = record
            .json
            .at("params")
            .list()
            .iter()
            .take(PARAMETERS.len())
            .map(|number| number.number().unwrap_or(0.0));
        for (at, number) in numbers.enumerate().filter(|(_, number)| *number != 0.0) {
            values.set(
                self.key(PARAMETERS[at].0.to_owned(), &self.parameter_name(at), ""),
                Json::Number(number),
            );
        }
        if let Some(price) = record
            .json
            .at("price")
            .number()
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
        let [values, (key, allows)] = self.with_traits(record, values);
        entry(
            format!("{id}-{}", record.id),
            &record.name,
            [
                ("kind", Json::Text(self.kind(slot))),
                ("type", Json::Text(item_type)),
                (
                    "icon",
                    picture.map_or(Json::Null, |picture| Json::from(*picture)),
                ),
                ("description", record.description("description")),
                values,
                (
                    key,
                    if allows.list().is_empty() {
                        Json::Null
                    } else {
                        allows
                    },
                ),
            ],
        )
    }
}
