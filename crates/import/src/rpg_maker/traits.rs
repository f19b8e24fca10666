//! Traits, as the values and allowances of a source.

use panoply_input::Json;

use super::{
    Game,
    database::{DatabaseRecord, Lenient, Trait, find},
    meaning::BattleSide,
    plugins::KnownPlugin::*,
    tags::{self, NoteTag},
};

pub const ELEMENT_RATE: usize = 11;
pub const PARAMETER_RATE: usize = 21;
pub const EXTRA_PARAMETER: usize = 22;
pub const SPECIAL_PARAMETER: usize = 23;
pub const ATTACK_ELEMENT: usize = 31;
pub const EXTRA_ATTACKS: usize = 34;
const ATTACK_SKILL: usize = 35;
const SKILL_TYPE: usize = 41;
pub const SKILL: usize = 43;
pub const WEAPON_TYPE: usize = 51;
pub const ARMOR_TYPE: usize = 52;
pub const LOCK: usize = 53;
pub const SEAL: usize = 54;
pub const DUAL_WIELD: usize = 55;
const EXTRA_ACTIONS: usize = 61;

/// More than any skill's id.
pub const ATTACK_RANK: usize = 10_000_000;

/// The engine's short names, each with a name for where the project has no term.
pub const PARAMETERS: [(&str, &str); 8] = [
    ("mhp", "Max HP"),
    ("mmp", "Max MP"),
    ("atk", "Attack"),
    ("def", "Defense"),
    ("mat", "Magic attack"),
    ("mdf", "Magic defense"),
    ("agi", "Agility"),
    ("luk", "Luck"),
];
pub const EXTRAS: [(&str, &str); 10] = [
    ("hit", "Hit rate"),
    ("eva", "Evasion rate"),
    ("cri", "Critical rate"),
    ("cev", "Critical evasion"),
    ("mev", "Magic evasion"),
    ("mrf", "Magic reflection"),
    ("cnt", "Counter attack"),
    ("hrg", "HP regeneration"),
    ("mrg", "MP regeneration"),
    ("trg", "TP regeneration"),
];
pub const SPECIALS: [(&str, &str); 10] = [
    ("tgr", "Target rate"),
    ("grd", "Guard effect"),
    ("rec", "Recovery effect"),
    ("pha", "Pharmacology"),
    ("mcr", "MP cost rate"),
    ("tcr", "TP charge rate"),
    ("pdr", "Physical damage taken"),
    ("mdr", "Magical damage taken"),
    ("fdr", "Floor damage"),
    ("exr", "Experience rate"),
];

/// The stock editor allows 99.
pub const MOST_ELEMENTS: usize = 100;
/// A source has at most 1,000 keys.
const MOST_KEYS: usize = 1_000;

#[derive(Default)]
pub struct Values(pub Vec<(String, Json)>);

impl Values {
    pub fn set(&mut self, key: String, value: Json) {
        self.0.retain(|(each, _)| *each != key);
        self.0.push((key, value));
    }

    /// Joins a number with any that the key has.
    pub fn fold(&mut self, key: String, number: f64, join: fn(f64, f64) -> f64) {
        let earlier = self
            .0
            .iter()
            .find(|(each, _)| *each == key)
            .and_then(|(_, earlier_value)| earlier_value.number());
        self.set(
            key,
            Json::Number(earlier.map_or(number, |earlier| join(earlier, number))),
        );
    }
}

impl Game<'_> {
    /// The `values` and `allows` of any record with traits, beside the values that it has already.
    pub(super) fn with_traits(
        &mut self,
        record: &DatabaseRecord,
        side: BattleSide,
        mut values: Values,
    ) -> [(&'static str, Json); 2] {
        let mut allows = Vec::new();
        for each in record.traits().take(MOST_KEYS) {
            match (each.code, side) {
                (WEAPON_TYPE | ARMOR_TYPE, BattleSide::Hero) => {
                    allows.push(Json::Text(self.gear_type(each.code, each.id)))
                }
                (ATTACK_SKILL | SKILL_TYPE | SKILL | SEAL | DUAL_WIELD, BattleSide::Enemy) => {}
                _ => self.add_trait(each, side, &mut values),
            }
        }
        for tag in &record.tags {
            self.add_tag(tag, record, side, &mut values);
        }
        let allows = if allows.is_empty() {
            Json::Null
        } else {
            Json::List(allows)
        };
        [("values", self.written(record, values)), ("allows", allows)]
    }

    /// `None` for a tag that gives no value under the plugins that are on.
    fn add_tag(
        &mut self,
        tag: &NoteTag,
        record: &DatabaseRecord,
        side: BattleSide,
        values: &mut Values,
    ) -> Option<()> {
        let plugins = &self.database.plugins;
        let sum = |old, new| old + new;
        if tag.is("replace attack") && plugins.has(YanflyUnleash) && side == BattleSide::Hero {
            let skills = tag.read(|text| self.database.ids_of(&self.database.skills, text))?;
            self.add_attack(*skills.first()?, record.file.attack_rank(), values);
        } else if tag.is("critical multiplier|flat critical") && plugins.has(YanflyCriticals) {
            let (key, name) = match tag.is("flat critical") {
                true => ("flatCritical", "Flat critical damage"),
                false => ("criticalBonus", "Critical multiplier"),
            };
            values.fold(
                self.side_key(side, key, name, ""),
                tag.read(tags::amount)?,
                sum,
            );
        } else {
            let (name, sort) = tag.name.rsplit_once(' ')?;
            let sort = ["Plus", "Rate", "Flat", "Max", "Min"]
                .into_iter()
                .find(|known| known.eq_ignore_ascii_case(sort))?;
            let mut all = PARAMETERS.iter().chain(&EXTRAS).chain(&SPECIALS);
            let at = tags::parameter(name).or(all
                .clone()
                .position(|known| known.0.eq_ignore_ascii_case(name)))?;
            let plugin = match at {
                0..8 => YanflyParameters,
                8..18 => YanflyExtras,
                _ => YanflySpecials,
            };
            plugins.has_any(&[plugin, VisuCore]).then_some(())?;
            let (id, title) = all.nth(at)?;
            let title = if at < 10 {
                self.parameter_name(at)
            } else {
                (*title).to_owned()
            };
            let (title, unit, join): (_, _, fn(f64, f64) -> f64) = match sort {
                "Plus" => (title, "", sum),
                "Rate" => (title + " rate", "×", |old, new| old * new),
                "Flat" => (title + " after rates", "", sum),
                "Max" => (title + " at most", "", f64::max),
                _ => (title + " at least", "", f64::max),
            };
            let amount = tag.read(tags::amount)?;
            values.fold(
                self.side_key(side, &format!("{id}{sort}"), &title, unit),
                amount,
                join,
            );
        }
        Some(())
    }

    fn add_attack(&mut self, skill: usize, rank: usize, values: &mut Values) {
        self.attack_skills.insert(skill);
        let key = self.hidden_key("attackSkill".to_owned());
        values.fold(key, (rank * ATTACK_RANK + skill) as f64, f64::max);
    }

    pub(super) fn side_key(
        &mut self,
        side: BattleSide,
        key: &str,
        name: &str,
        unit: &str,
    ) -> String {
        let whose = if side == BattleSide::Enemy {
            "Enemy's "
        } else {
            ""
        };
        self.key(side.key(key), &format!("{whose}{name}"), unit)
    }

    pub(super) fn written(&mut self, record: &DatabaseRecord, Values(mut values): Values) -> Json {
        if values.len() > MOST_KEYS {
            self.notes.push(format!(
                "{} has over 1,000 traits and skills. The rest are left out.",
                record.name
            ));
            values.truncate(MOST_KEYS);
        }
        Json::Object(values)
    }

    /// The project's term for a parameter, or for the first two extra ones, which follow them.
    pub(super) fn parameter_name(&self, at: usize) -> String {
        let term = self
            .database
            .system
            .at("terms")
            .at("params")
            .list()
            .get(at)
            .map(|term| super::words::name(term.text()));
        term.filter(|term| !term.is_empty() && at < 10)
            .unwrap_or_else(|| {
                PARAMETERS
                    .iter()
                    .chain(&EXTRAS)
                    .nth(at)
                    .map_or("", |entry| entry.1)
                    .to_owned()
            })
    }

    /// The key by which a hero knows a skill, if that damages or heals.
    pub(super) fn skill_key(&mut self, id: usize) -> Option<String> {
        let skill =
            find(&self.database.skills, id).filter(|skill| super::battle::has_amount(skill))?;
        Some(self.key(format!("knows{id}"), &format!("Teaches {}", skill.name), ""))
    }

    fn add_trait(
        &mut self,
        Trait { code, id, value }: Trait,
        side: BattleSide,
        values: &mut Values,
    ) {
        let database = self.database;
        let sum = |old, new| old + new;
        let product = |old, new| old * new;
        let flag = |_, new| new;
        let element = || database.term("elements", id, "Element");
        let (key, name, unit, value, join): (_, _, _, _, fn(f64, f64) -> f64) = match code {
            ELEMENT_RATE => (
                format!("element{id}"),
                format!("{} taken", element()),
                "×",
                value,
                product,
            ),
            PARAMETER_RATE if id < 8 => (
                format!("{}Rate", PARAMETERS[id].0),
                self.parameter_name(id) + " rate",
                "×",
                value,
                product,
            ),
            EXTRA_PARAMETER if id < 10 && value != 0.0 => (
                EXTRAS[id].0.to_owned(),
                self.parameter_name(8 + id),
                "",
                value,
                sum,
            ),
            SPECIAL_PARAMETER if id < 10 && value != 1.0 => (
                SPECIALS[id].0.to_owned(),
                SPECIALS[id].1.to_owned(),
                "×",
                value,
                product,
            ),
            ATTACK_ELEMENT => (
                format!("attackElement{id}"),
                format!("{} element", element()),
                "",
                1.0,
                flag,
            ),
            EXTRA_ATTACKS => (
                "extraAttacks".to_owned(),
                "Extra attacks".to_owned(),
                "",
                value,
                sum,
            ),
            EXTRA_ACTIONS => (
                "extraActions".to_owned(),
                "Extra actions".to_owned(),
                "",
                value.clamp(0.0, 1.0),
                sum,
            ),
            ATTACK_SKILL if database.is_mz => return self.add_attack(id, 0, values),
            SKILL_TYPE => (
                format!("skillType{id}"),
                format!("Can use {}", database.term("skillTypes", id, "Skill type")),
                "",
                1.0,
                flag,
            ),
            SEAL => (
                format!("seals{id}"),
                format!("Seals {}", database.term("equipTypes", id, "Slot")),
                "",
                1.0,
                flag,
            ),
            DUAL_WIELD if id == 1 => (
                "dualWield".to_owned(),
                "Dual wield".to_owned(),
                "",
                1.0,
                flag,
            ),
            SKILL => {
                if let Some(key) = self.skill_key(id) {
                    values.set(key, Json::Number(1.0));
                }
                return;
            }
            _ => return,
        };
        values.fold(self.side_key(side, &key, &name, unit), value, join);
    }
}
