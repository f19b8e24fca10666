//! Damage skills as stats, and how a fight of plain attacks goes.

use panoply_input::{Json, number::show};

use super::{
    Game,
    database::{DatabaseRecord, Lenient, find},
    expression::WrittenFormula,
    meaning::{BattleSide, Translator},
    script,
    sheet::{enemy_key, stat},
    traits::MOST_ELEMENTS,
    untranslatable::Untranslatable,
    words,
};

const ATTACK: usize = 1;
const PHYSICAL: usize = 1;
const MAGICAL: usize = 2;
/// A ruleset has at most 5,000 stats, and these leave room for the others.
const MOST_SKILLS: usize = 4_500;

/// To HP or MP, or as a drain.
pub fn deals_damage(skill: &DatabaseRecord) -> bool {
    matches!(skill.json.at("damage").at("type").whole(), 1 | 2 | 5 | 6)
}

impl Game<'_> {
    /// The stats, and the ids of the headline.
    pub(super) fn battle(&mut self) -> (Vec<Json>, &'static [&'static str]) {
        let database = self.database;
        let without_fight = &["atk", "mhp"][..];
        if database.enemies.is_empty() {
            self.notes
                .push("There are no enemies, so no skill's damage is worked out.".to_owned());
            return (Vec::new(), without_fight);
        }
        let mut stats = [
            self.element_stats(BattleSide::Hero),
            self.element_stats(BattleSide::Enemy),
        ]
        .concat();
        let fight = find(&database.skills, ATTACK)
            .filter(|skill| deals_damage(skill))
            .and_then(|attack| self.fight(attack));
        let headline = if fight.is_some() {
            &["attackDamage", "turnsToWin", "turnsToLast"]
        } else {
            without_fight
        };
        if fight.is_none() {
            self.notes.push("Skill 1, the plain attack, has no damage that can be worked out, so the length of a fight is left out.".to_owned());
        }
        stats.extend(fight.into_iter().flatten());

        self.inputs.insert(
            0,
            Json::object([
                ("id", "allSkills".into()),
                ("name", "Show skills that are not known".into()),
                ("min", Json::Number(0.0)),
                ("max", Json::Number(1.0)),
            ]),
        );
        for (at, skill) in database
            .skills
            .iter()
            .filter(|skill| deals_damage(skill))
            .enumerate()
        {
            let formula = if at < MOST_SKILLS {
                self.damage(skill, BattleSide::Hero)
            } else {
                Err(Untranslatable::TooManySkills)
            };
            match formula {
                Ok((formula, assumptions)) => {
                    self.notes.extend(assumptions.iter().map(|assumption| {
                        format!("Skill {}, {}: {assumption}.", skill.id, skill.name)
                    }));
                    stats.push(stat(
                        &format!("skill{}", skill.id),
                        &skill.name,
                        "One hit on the enemy",
                        formula,
                        [("show", Json::Text(self.is_known(skill)))],
                    ));
                }
                Err(why) => {
                    let formula = words::plain(skill.json.at("damage").at("formula").text(), 200);
                    self.notes.push(format!(
                        "Skill {}, {}, is left out: {why}. Its formula is: {formula}",
                        skill.id, skill.name
                    ));
                }
            }
        }
        (stats, headline)
    }

    /// One of the engine's short names, such as `atk`, for a side.
    pub(super) fn number_of(&self, side: BattleSide, id: &str) -> String {
        let key = enemy_key(id);
        let is_rate = super::traits::SPECIALS
            .iter()
            .any(|special| special.0 == id);
        match (side, self.keys.contains(&key)) {
            (BattleSide::Hero, _) => id.to_owned(),
            (BattleSide::Enemy, true) if is_rate => format!("product({key})"),
            (BattleSide::Enemy, true) => format!("enemy.{key}"),
            (BattleSide::Enemy, false) => u8::from(is_rate).to_string(),
        }
    }

    /// A side's key for a trait, such as `element3`.
    pub(super) fn key_of(side: BattleSide, key: &str) -> String {
        if side == BattleSide::Hero {
            key.to_owned()
        } else {
            enemy_key(key)
        }
    }

    fn is_known(&self, skill: &DatabaseRecord) -> String {
        let key = format!("knows{}", skill.id);
        let skill_type = skill.json.at("stypeId").whole();
        match (skill.id, self.keys.contains(&key), skill_type) {
            (ATTACK, ..) => String::new(),
            (_, false, _) => "allSkills".to_owned(),
            (.., 0) => format!("allSkills or sum({key})"),
            _ => format!(
                "allSkills or sum({key}) and {}",
                self.sum(&format!("skillType{skill_type}"))
            ),
        }
    }

    /// One hit with no variance, critical or guard, and what was assumed for it.
    fn damage(
        &mut self,
        skill: &DatabaseRecord,
        user: BattleSide,
    ) -> Result<(String, Vec<&'static str>), Untranslatable> {
        let damage = skill.json.at("damage");
        let target = user.other();
        let mut translator = Translator::new(self, user);
        let WrittenFormula { text, .. } =
            translator.value(&script::parse(damage.at("formula").text())?)?;
        let assumptions = translator.assumptions;
        let element = match damage.at("elementId").number() {
            Some(..0.0) => format!(" * {}", Self::key_of(user, "elementRate")),
            _ => self.times(&Self::key_of(
                target,
                &format!("element{}", damage.at("elementId").whole()),
            )),
        };
        let taken = match skill.json.at("hitType").whole() {
            PHYSICAL => self.times(&Self::key_of(target, "pdr")),
            MAGICAL => self.times(&Self::key_of(target, "mdr")),
            _ => String::new(),
        };
        let formula = format!("round(max({text}, 0){element}{taken})");
        panoply_rules::formula::parse(&formula).map_err(|_| Untranslatable::TooLargeTranslated)?;
        Ok((formula, assumptions))
    }

    /// The highest rate of the other side among the elements of this one's attack, or 1 if it has none.
    fn element_stats(&self, user: BattleSide) -> Vec<Json> {
        let bare = if self.has_second_weapon() {
            "slot1.bareHand and secondWeapon.bareHand"
        } else {
            "slot1.bareHand"
        };
        let mut ids = Vec::new();
        let mut stats = Vec::new();
        let hidden = |id: &str, name: &str, formula| {
            stat(
                id,
                name,
                "",
                formula,
                [("decimals", Json::Number(2.0)), ("show", "0".into())],
            )
        };
        let whose = if user == BattleSide::Hero {
            "the attack"
        } else {
            "the enemy's attack"
        };
        for element in 0..MOST_ELEMENTS {
            let key = Self::key_of(user, &format!("attackElement{element}"));
            let given = self.keys.contains(&key).then(|| format!("sum({key})"));
            let tests = Vec::from_iter(
                given
                    .into_iter()
                    .chain((user == BattleSide::Hero && element == 1).then(|| bare.to_owned())),
            );
            if !tests.is_empty() {
                let rate = self.times(&Self::key_of(user.other(), &format!("element{element}")));
                let name = format!(
                    "Rate of {} in {whose}, or −1",
                    self.database.term("elements", element, "Element")
                );
                ids.push(Self::key_of(user, &format!("elementRate{element}")));
                stats.push(hidden(
                    &ids[ids.len() - 1],
                    &name,
                    format!("if({}, 1{rate}, -1)", tests.join(" or ")),
                ));
            }
        }
        let formula = if ids.is_empty() {
            "1".to_owned()
        } else {
            format!("if(max({0}) < 0, 1, max({0}))", ids.join(", "))
        };
        stats.push(hidden(
            &Self::key_of(user, "elementRate"),
            &format!("Element rate of {whose}"),
            formula,
        ));
        stats
    }

    fn fight(&mut self, attack: &DatabaseRecord) -> Option<Vec<Json>> {
        let _ = self.damage(attack, BattleSide::Hero).ok()?;
        let (enemy_hit, _) = self.damage(attack, BattleSide::Enemy).ok()?;
        let tenths = ("decimals", Json::Number(1.0));
        let lower = ("better", Json::from("lower"));
        let health = self.number_of(BattleSide::Enemy, "mhp");
        Some(vec![
            stat(
                "attackDamage",
                "Damage a turn",
                "Fight",
                self.expected(attack, "skill1", BattleSide::Hero),
                [tenths.clone()],
            ),
            stat(
                "turnsToWin",
                "Turns to win",
                "Fight",
                format!("ceil({health} / attackDamage)"),
                [lower.clone()],
            ),
            stat(
                "enemyBlow",
                "The enemy's hit",
                "Fight",
                enemy_hit,
                [lower.clone()],
            ),
            stat(
                "enemyDamage",
                "The enemy's damage a turn",
                "Fight",
                self.expected(attack, "enemyBlow", BattleSide::Enemy),
                [tenths, lower],
            ),
            stat(
                "turnsToLast",
                "Turns to last",
                "Fight",
                "ceil(mhp / enemyDamage)".to_owned(),
                [],
            ),
        ])
    }

    /// The mean damage of a turn's attack, of which `hit` is one plain hit.
    fn expected(&self, attack: &DatabaseRecord, hit: &str, user: BattleSide) -> String {
        let [own, other] = [user, user.other()].map(|side| move |id| self.number_of(side, id));
        let success = show(attack.json.at("successRate").number().unwrap_or(100.0) / 100.0);
        let lands = match attack.json.at("hitType").whole() {
            PHYSICAL => format!(
                "clamp({success} * {}, 0, 1) * (1 - clamp({}, 0, 1))",
                own("hit"),
                other("eva")
            ),
            MAGICAL => format!(
                "clamp({success}, 0, 1) * (1 - clamp({}, 0, 1))",
                other("mev")
            ),
            _ => format!("clamp({success}, 0, 1)"),
        };
        // A critical hit deals three times as much.
        let critical = match attack.json.at("damage").at("critical") {
            Json::Bool(true) => {
                format!(
                    " * (1 + 2 * clamp({} * (1 - {}), 0, 1))",
                    own("cri"),
                    other("cev")
                )
            }
            _ => String::new(),
        };
        let repeats = attack.json.at("repeats").whole().max(1);
        let extra = self.sum(&Self::key_of(user, "extraAttacks"));
        format!("{hit} * {lands}{critical} * floor({repeats} + max({extra}, 0))")
    }
}
