//! Skills that damage or heal, as stats.

use panoply_input::{Json, number::show};

use super::{
    Game,
    database::{DatabaseRecord, Lenient},
    meaning::{BattleSide, Translation},
    plugins::KnownPlugin::*,
    sheet::{hidden_stat, stat},
    traits::{ATTACK_RANK, MOST_ELEMENTS},
    untranslatable::Untranslatable,
    words,
};

pub const ATTACK: usize = 1;
pub const PHYSICAL: usize = 1;
pub const MAGICAL: usize = 2;
/// A ruleset has at most 5,000 stats, and these leave room for the others.
const MOST_SKILLS: usize = 3_500;

fn effect(skill: &DatabaseRecord) -> usize {
    skill.json.at("damage").at("type").whole()
}

/// Whether it damages, drains or heals HP or MP.
pub fn has_amount(skill: &DatabaseRecord) -> bool {
    (1..=6).contains(&effect(skill))
}

fn heals(skill: &DatabaseRecord) -> bool {
    matches!(effect(skill), 3 | 4)
}

fn is_for_a_friend(skill: &DatabaseRecord) -> bool {
    match skill.json.at("scope") {
        Json::Null => heals(skill),
        scope => (7..=13).contains(&scope.whole()),
    }
}

/// Whether it takes HP from the other side. A skill with the scope 0 has no target.
pub fn harms_a_foe(skill: &DatabaseRecord) -> bool {
    matches!(effect(skill), 1 | 5)
        && !is_for_a_friend(skill)
        && skill.json.at("scope").number() != Some(0.0)
}

/// Its repeats, and how many random targets it has, all of which a lone enemy is.
pub fn hits(skill: &DatabaseRecord) -> (usize, usize) {
    let targets = match skill.json.at("scope").whole() {
        random @ 3..=6 => random - 2,
        _ => 1,
    };
    (skill.json.at("repeats").whole().max(1), targets)
}

/// The formula for the id of the hero's attack. Each source's has its rank before it, so the highest counts.
pub fn attack_skill() -> String {
    format!(
        "max(highest(attackSkill) - {ATTACK_RANK} * floor(highest(attackSkill) / {ATTACK_RANK}), {ATTACK})"
    )
}

/// "× 3, on all".
fn reach(skill: &DatabaseRecord) -> String {
    let (repeats, targets) = hits(skill);
    let times = (repeats * targets > 1).then(|| format!("× {}", repeats * targets));
    let all =
        matches!(skill.json.at("scope").whole(), 2 | 8 | 10 | 13 | 14).then(|| "on all".to_owned());
    let mp = matches!(effect(skill), 2 | 4 | 6).then(|| "MP".to_owned());
    Vec::from_iter([mp, times, all].into_iter().flatten()).join(", ")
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
        self.check_damage_settings();
        let fight = self.fight();
        let headline = if fight.is_some() {
            &["attackDamage", "turnsToWin", "turnsToLast"]
        } else {
            without_fight
        };
        if fight.is_none() {
            self.notes.push("Skill 1, the plain attack, has no damage that can be worked out, so the length of a fight is left out.".to_owned());
        }
        stats.extend(fight.into_iter().flatten());
        let enemy = self.enemy_sheet();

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
            .filter(|skill| has_amount(skill))
            .enumerate()
        {
            let formula = if at < MOST_SKILLS {
                self.hit(skill, BattleSide::Hero)
            } else {
                Err(Untranslatable::TooManySkills)
            };
            match formula {
                Ok(Translation {
                    formula,
                    assumptions,
                    ..
                }) => {
                    self.notes.extend(assumptions.iter().map(|assumption| {
                        format!("Skill {}, {}: {assumption}.", skill.id, skill.name)
                    }));
                    stats.push(stat(
                        &format!("skill{}", skill.id),
                        &skill.name,
                        match (heals(skill), is_for_a_friend(skill)) {
                            (true, true) => "Healing, on the hero",
                            (true, false) => "Healing, on the enemy",
                            (false, true) => "One hit on the hero's own side",
                            (false, false) => "One hit on the enemy",
                        },
                        formula,
                        [
                            ("show", Json::Text(self.is_known(skill))),
                            ("aside", Json::Text(reach(skill))),
                        ],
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
        stats.extend(enemy);
        (stats, headline)
    }

    fn is_known(&self, skill: &DatabaseRecord) -> String {
        let key = format!("knows{}", skill.id);
        let skill_type = skill.json.at("stypeId").whole();
        match (skill.id, self.keys.contains(&key), skill_type) {
            (ATTACK, ..) => String::new(),
            (id, false, _) if self.attack_skills.contains(&id) => {
                format!("allSkills or {} == {id}", attack_skill())
            }
            (_, false, _) => "allSkills".to_owned(),
            (.., 0) => format!("allSkills or sum({key})"),
            _ => format!(
                "allSkills or sum({key}) and {}",
                self.sum(&format!("skillType{skill_type}"))
            ),
        }
    }

    /// One hit with no variance, critical or guard. The user stands in for any ally.
    pub(super) fn hit(
        &mut self,
        skill: &DatabaseRecord,
        user: BattleSide,
    ) -> Result<Translation, Untranslatable> {
        let damage = skill.json.at("damage");
        let target = if is_for_a_friend(skill) {
            user
        } else {
            user.other()
        };
        let translation = self.translate(damage.at("formula").text(), (user, target), &[])?;
        let element = match damage.at("elementId").number() {
            Some(..0.0) if target == user => String::new(),
            Some(..0.0) => format!(" * {}", user.key("elementRate")),
            _ => self.times(&target.key(&format!("element{}", damage.at("elementId").whole()))),
        };
        let taken = match skill.json.at("hitType").whole() {
            PHYSICAL => Some("pdr"),
            MAGICAL => Some("mdr"),
            _ => None,
        };
        let rates = taken.into_iter().chain(heals(skill).then_some("rec"));
        let rates = String::from_iter(rates.map(|rate| format!(" * {}", target.key(rate))));
        let amount = format!("max({}, 0){element}{rates}", translation.formula);
        let formula = match self.damage_cap(skill) {
            Some(most) => format!("round(min({amount}, {}))", show(most)),
            // The engine rounds healing as a negative number, so a half goes down.
            None if heals(skill) => format!("0 - round(-{amount})"),
            None => format!("round({amount})"),
        };
        panoply_rules::formula::parse(&formula).map_err(|_| Untranslatable::TooLargeTranslated)?;
        Ok(Translation {
            formula,
            ..translation
        })
    }

    fn damage_cap(&self, skill: &DatabaseRecord) -> Option<f64> {
        let settings = self.database.plugins.get(YanflyDamage)?;
        let usual = settings.number(if heals(skill) {
            "Maximum Healing"
        } else {
            "Maximum Damage"
        });
        let usual = usual.filter(|_| settings.text("Enable Cap") == Some("true"));
        let own = skill.tag(
            if heals(skill) {
                "heal cap|healing cap"
            } else {
                "damage cap"
            },
            super::tags::amount,
        );
        own.or(usual)
            .filter(|_| skill.tag("bypass damage cap", Some).is_none())
    }

    fn check_damage_settings(&mut self) {
        let Some(settings) = self.database.plugins.get(VisuBattle) else {
            return;
        };
        let settings = settings.group("Damage:struct");
        let has_own_style = self
            .database
            .skills
            .iter()
            .flat_map(|skill| &skill.tags)
            .any(|tag| tag.is("damage style"));
        if has_own_style
            || settings
                .text("DefaultDamageStyle:str")
                .is_some_and(|style| style != "Standard")
        {
            self.leave_out(VisuBattle, "damage styles");
        }
        if settings.text("EnableDamageCap:eval") == Some("true") {
            self.leave_out(VisuBattle, "its cap on damage");
        }
    }

    /// The highest rate of the other side among the elements of this one's attack, or 1 if it has none.
    fn element_stats(&self, user: BattleSide) -> Vec<Json> {
        let bare = self.is_bare_handed();
        let mut ids = Vec::new();
        let mut stats = Vec::new();
        let whose = if user == BattleSide::Hero {
            "the attack"
        } else {
            "the enemy's attack"
        };
        for element in 0..MOST_ELEMENTS {
            let key = user.key(&format!("attackElement{element}"));
            let given = self.keys.contains(&key).then(|| format!("sum({key})"));
            let tests = Vec::from_iter(
                given
                    .into_iter()
                    .chain((user == BattleSide::Hero && element == 1).then(|| bare.to_owned())),
            );
            if !tests.is_empty() {
                let rate = self.times(&user.other().key(&format!("element{element}")));
                let name = format!(
                    "Rate of {} in {whose}, or −1",
                    self.database.term("elements", element, "Element")
                );
                ids.push(user.key(&format!("elementRate{element}")));
                stats.push(hidden_stat(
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
        stats.push(hidden_stat(
            &user.key("elementRate"),
            &format!("Element rate of {whose}"),
            formula,
        ));
        stats
    }
}
