//! Classes with their curves, and actors as options and as presets.

use panoply_input::{Json, words::join_words};

use super::{
    Game, STOCK_LEVELS,
    database::{DatabaseRecord, Lenient, find},
    entry,
    meaning::BattleSide::Hero,
    slots::{SECOND_WEAPON, SHIELD, WEAPON, copies},
    traits::{ARMOR_TYPE, DUAL_WIELD, LOCK, PARAMETERS, SEAL, Values, WEAPON_TYPE},
};

/// A ruleset's limit on presets, and on checks.
const MOST_ENTRIES: usize = 5_000;

/// One piece of an actor's starting gear.
struct StartingPiece<'a> {
    record: &'a DatabaseRecord<'a>,
    equipment_type: usize,
    slot: String,
}

impl StartingPiece<'_> {
    fn item(&self) -> String {
        let list = if self.equipment_type == WEAPON {
            "weapon"
        } else {
            "armor"
        };
        format!("{list}-{}", self.record.id)
    }

    /// The trait that lets an actor wear it.
    fn allowance(&self) -> (usize, usize) {
        match self.equipment_type {
            WEAPON => (WEAPON_TYPE, self.record.json.at("wtypeId").whole()),
            _ => (ARMOR_TYPE, self.record.json.at("atypeId").whole()),
        }
    }
}

impl<'a> Game<'a> {
    pub(super) fn classes(&mut self) -> Vec<Json> {
        self.database
            .classes
            .iter()
            .map(|class| self.class(class))
            .collect()
    }

    pub(super) fn actors(&mut self) -> Vec<Json> {
        let actors = &self.database.actors;
        let option = |actor: &DatabaseRecord| {
            let traits = self.with_traits(actor, Hero, Values::default());
            let common = self
                .common_passives(Hero)
                .into_iter()
                .map(|state| (state, 1));
            let grants = self.grants(Hero, common.chain(self.own_passives(actor)));
            entry(
                format!("actor-{}", actor.id),
                &actor.name,
                traits
                    .into_iter()
                    .chain([("description", actor.description("profile")), grants]),
            )
        };
        actors.iter().map(option).collect()
    }

    /// Each actor as a new game has them.
    pub(super) fn presets(&mut self) -> Vec<Json> {
        let mut presets = Vec::new();
        for actor in self.database.actors.iter().take(MOST_ENTRIES) {
            let Some(class) = self.class_of(actor) else {
                self.notes.push(format!(
                    "{} has no preset, since class {} is nameless or missing.",
                    actor.name,
                    actor.json.at("classId").whole()
                ));
                continue;
            };
            let gear = self
                .starting_gear(actor, class)
                .into_iter()
                .map(|piece| (piece.slot.clone(), Json::Text(piece.item())));
            presets.push(entry(
                format!("actor-{}", actor.id),
                &actor.name,
                [
                    ("class", Json::Text(format!("class-{}", class.id))),
                    ("level", Json::Number(self.first_level(actor) as f64)),
                    (
                        "choices",
                        Json::object([("actor", Json::Text(format!("actor-{}", actor.id)))]),
                    ),
                    ("equipment", Json::Object(gear.collect())),
                ],
            ));
        }
        presets
    }

    fn first_level(&self, actor: &DatabaseRecord) -> usize {
        let given = self.database.level_tag(actor, "initial level");
        given
            .unwrap_or(actor.json.at("initialLevel").whole())
            .clamp(1, self.levels)
    }

    /// One for each actor with a top level of their own, and for each piece that an actor cannot change.
    pub(super) fn checks(&mut self) -> Vec<Json> {
        let database = self.database;
        let mut checks = Vec::new();
        for actor in &database.actors {
            let mut add = |test: String, message: String| {
                let check = format!(r#"not has(actor, "actor-{}") or {test}"#, actor.id);
                checks.push(Json::object([
                    ("check", Json::Text(check)),
                    ("message", Json::Text(message)),
                ]));
            };
            let top = database.top_level(actor);
            if top < self.levels {
                add(
                    format!("level <= {top}"),
                    format!("{} cannot pass level {top}.", actor.name),
                );
            }
            let Some(class) = self.class_of(actor) else {
                continue;
            };
            for piece in self.starting_gear(actor, class) {
                let kind = piece.equipment_type;
                if actor.has_trait(LOCK, kind) || class.has_trait(LOCK, kind) {
                    let name = database.term("equipTypes", kind, "Slot");
                    let test = format!(r#"has({}, "{}")"#, piece.slot, piece.item());
                    add(
                        test,
                        format!("{} cannot change {name}: it is locked.", actor.name),
                    );
                }
            }
        }
        checks.truncate(MOST_ENTRIES);
        checks
    }

    fn class_of(&self, actor: &DatabaseRecord) -> Option<&'a DatabaseRecord<'a>> {
        find(&self.database.classes, actor.json.at("classId").whole())
    }

    /// As in the engine, all is put on, and then what cannot be worn comes off.
    fn starting_gear(
        &mut self,
        actor: &DatabaseRecord,
        class: &DatabaseRecord,
    ) -> Vec<StartingPiece<'a>> {
        let database = self.database;
        let has = |code, id| actor.has_trait(code, id) || class.has_trait(code, id);
        let types = database.types_of(class);
        let mut worn = Vec::<StartingPiece>::new();
        for (place, id) in (WEAPON..).zip(actor.json.at("equips").list()) {
            let is_second = place == SHIELD && has(DUAL_WIELD, 1) && self.has_second_weapon();
            let is_weapon = place == WEAPON || is_second;
            let equipment_type = if is_weapon {
                WEAPON
            } else {
                database.merged_type(place)
            };
            let record = find(
                if is_weapon {
                    &database.weapons
                } else {
                    &database.armors
                },
                id.whole(),
            );
            let record =
                record.filter(|record| is_weapon || self.slot_of(record) == Some(equipment_type));
            let mut slots = self.type_slots.iter().filter(|slot| {
                let is_free = worn.iter().all(|piece| piece.slot != slot.id);
                is_free
                    && slot.equipment_type == equipment_type
                    && slot.copy <= copies(&types, equipment_type)
            });
            let slot = if is_second {
                Some(SECOND_WEAPON.to_owned())
            } else {
                slots.next().map(|slot| slot.id.clone())
            };
            if let Some((record, slot)) = record.zip(slot)
                && self
                    .requirements(record)
                    .admit(class.id, self.first_level(actor))
            {
                worn.push(StartingPiece {
                    record,
                    equipment_type,
                    slot,
                });
            }
        }
        loop {
            let has_with_gear = |(code, id)| {
                has(code, id) || worn.iter().any(|piece| piece.record.has_trait(code, id))
            };
            let is_unfit = |piece: &StartingPiece| {
                !has_with_gear(piece.allowance()) || has_with_gear((SEAL, piece.equipment_type))
            };
            let Some(unfit) = worn.iter().position(is_unfit) else {
                return worn;
            };
            worn.remove(unfit);
        }
    }

    fn class(&mut self, class: &DatabaseRecord) -> Json {
        let mut values = Values::default();
        let mut short = Vec::new();
        for (at, (id, _)) in PARAMETERS.iter().enumerate() {
            // A curve starts at level 0.
            let given = class
                .json
                .at("params")
                .list()
                .get(at)
                .map_or(&[][..], Lenient::list)
                .iter()
                .skip(1)
                .take(STOCK_LEVELS);
            let mut curve = Vec::from_iter(given.map_while(Lenient::number));
            // The plugins that allow more levels repeat the last step.
            if let [.., before, last] = curve[..]
                && curve.len() == STOCK_LEVELS
            {
                curve.extend(
                    (1..=self.levels - STOCK_LEVELS)
                        .map(|more| last + (last - before) * more as f64),
                );
            }
            let name = self.parameter_name(at);
            short.extend(
                (curve.len() < STOCK_LEVELS).then(|| format!("{name} at level {}", curve.len())),
            );
            values.set(
                self.key((*id).to_owned(), &name, ""),
                if curve.is_empty() {
                    Json::Number(0.0)
                } else {
                    Json::List(curve.into_iter().map(Json::Number).collect())
                },
            );
        }
        if !short.is_empty() {
            let ends = join_words(&Vec::from_iter(short.iter().map(String::as_str)), "and");
            self.notes.push(format!("A curve of the class {} is too short: it ends for {ends}. Past its end the last number holds.", class.name));
        }
        values.0.extend(self.lacking_slots(class));
        let mut passives = self.own_passives(class);
        let learnings = class.json.at("learnings").list();
        for learning in learnings {
            let states = self.passives_of_skill(learning.at("skillId").whole());
            passives.extend(
                states
                    .into_iter()
                    .map(|state| (state, learning.at("level").whole())),
            );
        }
        for skill in learnings
            .iter()
            .take(MOST_ENTRIES)
            .map(|learning| learning.at("skillId").whole())
        {
            let levels = learnings
                .iter()
                .filter(|learning| learning.at("skillId").whole() == skill)
                .map(|learning| learning.at("level").whole());
            if let Some((key, level)) = self.skill_key(skill).zip(levels.min()) {
                values.set(key, Json::Text(format!("level >= {level}")));
            }
        }
        let parts = self
            .with_traits(class, Hero, values)
            .into_iter()
            .chain([self.grants(Hero, passives)]);
        entry(format!("class-{}", class.id), &class.name, parts)
    }
}
