//! Classes with their curves, and actors as options and as presets.

use panoply_input::{Json, words::join_words};

use super::{
    Game, LEVELS,
    database::{DatabaseRecord, Lenient, find},
    entry,
    gear::{SHIELD, WEAPON},
    traits::{ARMOR_TYPE, DUAL_WIELD, LOCK, PARAMETERS, Values, WEAPON_TYPE},
};

/// A ruleset's limit on presets, and on checks.
const MOST_ENTRIES: usize = 5_000;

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
            let traits = self.with_traits(actor, Values::default());
            entry(
                format!("actor-{}", actor.id),
                &actor.name,
                traits
                    .into_iter()
                    .chain([("description", actor.description("profile"))]),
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
                .map(|(_, slot, item)| (slot, Json::Text(item)));
            presets.push(entry(
                format!("actor-{}", actor.id),
                &actor.name,
                [
                    ("class", Json::Text(format!("class-{}", class.id))),
                    (
                        "level",
                        Json::Number(actor.json.at("initialLevel").whole().clamp(1, LEVELS) as f64),
                    ),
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

    /// A check for each piece of starting gear that an actor cannot change.
    pub(super) fn locks(&self) -> Vec<Json> {
        let mut checks = Vec::new();
        for (actor, class) in self
            .database
            .actors
            .iter()
            .filter_map(|actor| Some((actor, self.class_of(actor)?)))
        {
            let is_locked =
                |kind: usize| actor.has_trait(LOCK, kind) || class.has_trait(LOCK, kind);
            for (kind, slot, item) in self
                .starting_gear(actor, class)
                .into_iter()
                .filter(|piece| is_locked(piece.0))
            {
                let check = format!(
                    r#"not has(actor, "actor-{}") or has({slot}, "{item}")"#,
                    actor.id
                );
                let message = format!(
                    "{} cannot change {}: it is locked.",
                    actor.name,
                    self.database.term("equipTypes", kind, "Slot")
                );
                checks.push(Json::object([
                    ("check", Json::Text(check)),
                    ("message", Json::Text(message)),
                ]));
            }
        }
        checks.truncate(MOST_ENTRIES);
        checks
    }

    fn class_of(&self, actor: &DatabaseRecord) -> Option<&'a DatabaseRecord<'a>> {
        find(&self.database.classes, actor.json.at("classId").whole())
    }

    /// Each piece's equipment type, slot and id. As in the engine, what cannot be worn comes off.
    fn starting_gear(
        &self,
        actor: &DatabaseRecord,
        class: &DatabaseRecord,
    ) -> Vec<(usize, String, String)> {
        let has = |code, id| actor.has_trait(code, id) || class.has_trait(code, id);
        let piece = |(slot, id): (usize, &Json)| {
            let is_second = slot == SHIELD && has(DUAL_WIELD, 1) && self.has_second_weapon();
            if slot == WEAPON || is_second {
                let weapon = find(&self.database.weapons, id.whole())
                    .filter(|weapon| has(WEAPON_TYPE, weapon.json.at("wtypeId").whole()))?;
                return Some((
                    WEAPON,
                    if is_second { "secondWeapon" } else { "slot1" }.to_owned(),
                    format!("weapon-{}", weapon.id),
                ));
            }
            let armor = find(&self.database.armors, id.whole())
                .filter(|armor| self.slot_of(armor) == Some(slot))?;
            has(ARMOR_TYPE, armor.json.at("atypeId").whole())
                .then(|| (slot, format!("slot{slot}"), format!("armor-{}", armor.id)))
        };
        (WEAPON..)
            .zip(actor.json.at("equips").list())
            .filter_map(piece)
            .collect()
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
                .take(LEVELS);
            let curve = Vec::from_iter(given.map_while(Lenient::number).map(Json::Number));
            let name = self.parameter_name(at);
            short
                .extend((curve.len() < LEVELS).then(|| format!("{name} at level {}", curve.len())));
            values.set(
                self.key((*id).to_owned(), &name, ""),
                if curve.is_empty() {
                    Json::Number(0.0)
                } else {
                    Json::List(curve)
                },
            );
        }
        if !short.is_empty() {
            let ends = join_words(&Vec::from_iter(short.iter().map(String::as_str)), "and");
            self.notes.push(format!("A curve of the class {} is too short: it ends for {ends}. Past its end the last number holds.", class.name));
        }
        let learnings = class.json.at("learnings").list();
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
        entry(
            format!("class-{}", class.id),
            &class.name,
            self.with_traits(class, values),
        )
    }
}
