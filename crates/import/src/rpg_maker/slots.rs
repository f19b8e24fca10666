//! Equipment types as slots, of which plugins let each class have any number.

use panoply_input::Json;

use super::{
    Game,
    database::{Database, DatabaseRecord, Lenient},
    entry,
    plugins::KnownPlugin::*,
    tags, words,
};

pub const WEAPON: usize = 1;
/// Its slot takes a second weapon for a dual wielder.
pub const SHIELD: usize = 2;
pub const SECOND_WEAPON: &str = "secondWeapon";
/// With the second weapon's, a ruleset's limit.
const MOST_SLOTS: usize = 63;

pub struct TypeSlot {
    pub id: String,
    pub equipment_type: usize,
    /// From 1, among the slots of its type.
    pub copy: usize,
}

impl Database<'_> {
    /// How many equipment types can have a slot.
    pub fn type_count(&self) -> usize {
        (self.system.at("equipTypes").list().len() - 1).clamp(1, MOST_SLOTS)
    }

    /// Under the equipment plugins, types of one name are the first of them.
    pub fn merged_type(&self, equipment_type: usize) -> usize {
        let names = self.system.at("equipTypes").list();
        let is_namesake = |other: &usize| names.get(*other) == names.get(equipment_type);
        let first = (WEAPON..equipment_type.min(names.len())).find(is_namesake);
        first
            .filter(|_| self.plugins.has_any(&[YanflyEquip, VisuEquip]))
            .unwrap_or(equipment_type)
    }

    /// The equipment type of each of the class's slots.
    pub fn types_of(&self, class: &DatabaseRecord) -> Vec<usize> {
        let by_name = |text: &str| {
            let names = self.system.at("equipTypes").list();
            let place = |line: &str| names.iter().position(|name| name.text() == line.trim());
            Some(text.lines().filter_map(place).collect())
        };
        let has_plugin = self.plugins.has_any(&[YanflyEquip, VisuEquip]);
        let given = class
            .tags
            .iter()
            .filter(|tag| has_plugin && tag.is("equip slot|equip slots"));
        let given =
            given.filter_map(|tag| tag.read(|text| tags::wholes(text).or_else(|| by_name(text))));
        let all = WEAPON..=self.type_count();
        let mut types = Vec::from_iter(given.flatten().filter(|given| all.contains(given)));
        if types.is_empty() {
            types.extend(all);
        }
        types
            .into_iter()
            .map(|each| self.merged_type(each))
            .collect()
    }

    /// As many of each type as any class has, and at least one.
    pub fn type_slots(&self) -> Vec<TypeSlot> {
        let layouts = Vec::from_iter(self.classes.iter().map(|class| self.types_of(class)));
        let all = WEAPON..=self.type_count();
        let firsts = Vec::from_iter(all.clone().filter(|each| self.merged_type(*each) == *each));
        let mut spare = MOST_SLOTS - firsts.len();
        let mut slots = Vec::new();
        for equipment_type in firsts {
            let most = layouts
                .iter()
                .map(|types| copies(types, equipment_type))
                .max();
            let more = spare.min(most.unwrap_or(0).saturating_sub(1));
            spare -= more;
            // A namesake's slot has the id that it would have with no plugin.
            let mut namesakes = all
                .clone()
                .filter(|each| self.merged_type(*each) == equipment_type);
            slots.extend((1..=1 + more).map(|copy| TypeSlot {
                id: match namesakes.next() {
                    Some(namesake) => format!("slot{namesake}"),
                    None => format!("slot{equipment_type}n{copy}"),
                },
                equipment_type,
                copy,
            }));
        }
        slots
    }
}

pub fn copies(types: &[usize], equipment_type: usize) -> usize {
    types.iter().filter(|each| **each == equipment_type).count()
}

impl Game<'_> {
    pub(super) fn has_second_weapon(&self) -> bool {
        self.keys.contains("dualWield")
            && self
                .type_slots
                .iter()
                .any(|slot| slot.equipment_type == SHIELD)
    }

    /// The equipment type of an armor that has a slot.
    pub(super) fn slot_of(&self, armor: &DatabaseRecord) -> Option<usize> {
        let given = armor.json.at("etypeId").whole();
        (SHIELD..=self.database.type_count())
            .contains(&given)
            .then(|| self.database.merged_type(given))
    }

    pub(super) fn kind(&self, equipment_type: usize) -> String {
        self.database
            .distinct_term("equipTypes", equipment_type, "Slot")
    }

    /// Whether no hand holds a weapon.
    pub(super) fn is_bare_handed(&self) -> String {
        let hands = self
            .type_slots
            .iter()
            .filter(|slot| slot.equipment_type == WEAPON);
        let hands = hands
            .map(|slot| slot.id.as_str())
            .chain(self.has_second_weapon().then_some(SECOND_WEAPON));
        Vec::from_iter(hands.map(|hand| format!("{hand}.bareHand"))).join(" and ")
    }

    /// The value by which a class says how many slots of a type it lacks, if it lacks any.
    pub(super) fn lacking_slots(&mut self, class: &DatabaseRecord) -> Vec<(String, Json)> {
        let types = self.database.types_of(class);
        let lacks = |slot: &&TypeSlot| copies(&types, slot.equipment_type) < slot.copy;
        let lacked = Vec::from_iter(
            self.type_slots
                .iter()
                .filter(lacks)
                .map(|slot| format!("{}Lacked", slot.id)),
        );
        lacked
            .into_iter()
            .map(|key| (self.hidden_key(key), Json::Number(1.0)))
            .collect()
    }

    pub(super) fn slots(&mut self) -> Vec<Json> {
        self.key("bareHand".to_owned(), "Bare hand", "");
        let mut slots = Vec::new();
        for TypeSlot {
            id,
            equipment_type,
            copy,
        } in &self.type_slots
        {
            let mut needs = Vec::new();
            if *equipment_type == SHIELD && *copy == 1 && self.has_second_weapon() {
                let name = self.kind(WEAPON) + " 2";
                let need = ("sum(dualWield)".to_owned(), "is for dual wielders");
                slots.push(self.slot(SECOND_WEAPON, &name, WEAPON, vec![need]));
                needs.push(("not sum(dualWield)".to_owned(), "is not for dual wielders"));
            }
            if self.keys.contains(&format!("{id}Lacked")) {
                needs.push((format!("not class.{id}Lacked"), "is for other classes"));
            }
            let name = match copy {
                1 => self.kind(*equipment_type),
                _ => format!("{} {copy}", self.kind(*equipment_type)),
            };
            slots.push(self.slot(id, &name, *equipment_type, needs));
        }
        slots
    }

    /// Each of `needs` is a formula, with what the slot is while that is false.
    fn slot(
        &self,
        id: &str,
        name: &str,
        equipment_type: usize,
        mut needs: Vec<(String, &str)>,
    ) -> Json {
        let seal = format!("seals{equipment_type}");
        needs.extend(
            self.keys
                .contains(&seal)
                .then(|| (format!("not sum({seal})"), "is sealed")),
        );
        let (tests, reasons): (Vec<_>, Vec<_>) = needs.into_iter().unzip();
        let why = (!reasons.is_empty()).then(|| format!("This slot {}.", reasons.join(", or ")));
        let empty =
            (equipment_type == WEAPON).then(|| Json::object([("bareHand", Json::Number(1.0))]));
        let parts = [
            (
                "accepts",
                Json::List(vec![Json::Text(self.kind(equipment_type))]),
            ),
            ("empty", empty.unwrap_or(Json::Null)),
            ("when", Json::Text(tests.join(" and "))),
            ("why", why.map_or(Json::Null, Json::Text)),
        ];
        entry(id.to_owned(), &words::name(name), parts)
    }
}
