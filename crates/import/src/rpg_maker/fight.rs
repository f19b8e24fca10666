//! How a fight goes in which the hero attacks, and the enemy chooses among its actions.

use panoply_input::{Json, number::show};

use super::{
    Game,
    battle::{ATTACK, MAGICAL, PHYSICAL, attack_skill, harms_a_foe, hits},
    database::{DatabaseRecord, Lenient, find},
    meaning::BattleSide::{self, Enemy, Hero},
    plugins::KnownPlugin::*,
    sheet::{hidden_stat, stat},
};

const LONGEST_FORMULA: usize = 3_900;
/// The stats for one side's skills in a fight, which leaves room for the others.
const MOST_SKILLS: usize = 400;

impl Game<'_> {
    /// `None` if the plain attack has no damage that can be worked out.
    pub(super) fn fight(&mut self) -> Option<Vec<Json>> {
        let attack = find(&self.database.skills, ATTACK).filter(|skill| harms_a_foe(skill))?;
        self.hit(attack, Hero).ok()?;
        let enemy_hit = self.hit(attack, Enemy).ok()?.formula;
        let mut stats = Vec::new();
        let dealt = self.attack_of_hero(&mut stats);
        let taken = self.actions_of_enemy(&mut stats);
        let tenths = ("decimals", Json::Number(1.0));
        let lower = ("better", Json::from("lower"));
        let totals = [
            stat(
                "attackDamage",
                "Damage a turn",
                "Fight",
                self.each_turn(Hero, dealt),
                [tenths.clone()],
            ),
            stat(
                "turnsToWin",
                "Turns to win",
                "Fight",
                "ceil(enemyMhp / attackDamage)".to_owned(),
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
                self.each_turn(Enemy, taken),
                [tenths, lower],
            ),
            stat(
                "turnsToLast",
                "Turns to last",
                "Fight",
                "ceil(mhp / enemyDamage)".to_owned(),
                [],
            ),
        ];
        Some(totals.into_iter().chain(stats).collect())
    }

    /// An action's damage, times the mean number of actions.
    fn each_turn(&self, side: BattleSide, action: String) -> String {
        match self.sum(&side.key("extraActions")).as_str() {
            "0" => action,
            extra => format!("({action}) * (1 + {extra})"),
        }
    }

    /// The mean damage of whichever skill is the hero's attack.
    fn attack_of_hero(&mut self, stats: &mut Vec<Json>) -> String {
        let database = self.database;
        let others = self.attack_skills.clone();
        let Some(plain) = find(&database.skills, ATTACK) else {
            return "0".to_owned();
        };
        if others.is_empty() {
            return self.mean(plain, "skill1", Hero);
        }
        stats.push(hidden_stat(
            "attackSkill",
            "The attack's skill",
            attack_skill(),
        ));
        let ids = others
            .into_iter()
            .filter(|id| *id != ATTACK)
            .chain([ATTACK]);
        let skills = Vec::from_iter(
            ids.filter_map(|id| find(&database.skills, id))
                .filter(|skill| harms_a_foe(skill)),
        );
        let terms = skills.into_iter().rev().take(MOST_SKILLS).map(|skill| {
            let id = skill.id;
            // A skill that is left out gives the attack no value, which is not 0.
            let mean = self.hit(skill, Hero).map_or("0 / 0".to_owned(), |hit| {
                stats.push(hidden_stat(
                    &format!("attackHit{id}"),
                    &format!("{} as the attack", skill.name),
                    hit.formula,
                ));
                self.mean(skill, &format!("attackHit{id}"), Hero)
            });
            format!("if(attackSkill == {id}, {mean}, 0)")
        });
        let terms = Vec::from_iter(terms);
        sum_in_parts(&terms, "attackPart", stats)
    }

    fn actions_of_enemy(&mut self, stats: &mut Vec<Json>) -> String {
        let database = self.database;
        let is_used = |skill: &&DatabaseRecord| {
            harms_a_foe(skill) && self.keys.contains(&format!("enemyUses{}", skill.id))
        };
        let mut terms = Vec::new();
        for (at, skill) in Vec::from_iter(database.skills.iter().filter(is_used))
            .into_iter()
            .enumerate()
        {
            let id = format!("enemySkill{}", skill.id);
            let share = format!("enemy.enemyUses{}", skill.id);
            match self.hit(skill, Enemy).ok().filter(|_| at < MOST_SKILLS) {
                Some(hit) => {
                    let parts = [("better", "lower".into()), ("show", share.as_str().into())];
                    stats.push(stat(
                        &id,
                        &format!("Enemy's {}", skill.name),
                        "One hit by the enemy",
                        hit.formula,
                        parts,
                    ));
                    terms.push(format!(
                        "if({share}, {share} * {}, 0)",
                        self.mean(skill, &id, Enemy)
                    ));
                }
                None => self.notes.push(format!(
                    "Skill {}, {}, deals no damage here when an enemy uses it.",
                    skill.id, skill.name
                )),
            }
        }
        sum_in_parts(&terms, "enemyPart", stats)
    }

    /// The mean damage of one use of a skill, of which `hit` is one plain hit.
    fn mean(&mut self, skill: &DatabaseRecord, hit: &str, user: BattleSide) -> String {
        let [own, other] = [user, user.other()].map(|side| move |id| side.key(id));
        let success = show(skill.json.at("successRate").number().unwrap_or(100.0) / 100.0);
        let lands = match skill.json.at("hitType").whole() {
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
        let landed = match skill.json.at("damage").at("critical") {
            Json::Bool(true) => {
                let chance = self.critical_chance(user);
                format!(
                    "({hit} + clamp({chance}, 0, 1) * ({} - {hit}))",
                    self.critical_hit(hit, user)
                )
            }
            _ => hit.to_owned(),
        };
        let is_attack = user == Hero || skill.id == ATTACK;
        let extra = if is_attack {
            self.sum(&own("extraAttacks"))
        } else {
            "0".to_owned()
        };
        let (repeats, targets) = hits(skill);
        format!("{landed} * {lands} * {targets} * floor({repeats} + max({extra}, 0))")
    }

    /// One of the critical plugin's settings, with the value of its last statement.
    fn critical_setting(
        &mut self,
        setting: &str,
        user: BattleSide,
        variables: &[(&str, String)],
    ) -> Option<String> {
        const LONGEST: usize = 600;
        let code = self.database.plugins.get(YanflyCriticals)?.text(setting)?;
        let translated = self.translate(code, (user, user.other()), variables).ok();
        let formula = translated
            .map(|translated| translated.formula)
            .filter(|formula| formula.len() < LONGEST);
        if formula.is_none() {
            self.leave_out(YanflyCriticals, &format!("its {setting}"));
        }
        formula
    }

    fn critical_chance(&mut self, user: BattleSide) -> String {
        let usual = format!("{} * (1 - {})", user.key("cri"), user.other().key("cev"));
        let variables = [
            ("rate", "0".to_owned()),
            ("bonus", self.sum(&user.key("criticalBonus"))),
        ];
        self.critical_setting("Critical Rate Formula", user, &variables)
            .unwrap_or(usual)
    }

    fn critical_hit(&mut self, hit: &str, user: BattleSide) -> String {
        if let Some(formula) = self.visu_critical_hit(hit, user) {
            return formula;
        }
        let steps = [
            ("Critical Multplier Formula", "criticalBonus"),
            ("Flat Critical Formula", "flatCritical"),
        ];
        let [multiplied, added] =
            steps.map(|(setting, bonus)| (setting, self.sum(&user.key(bonus))));
        let variables = |value: &str, bonus| {
            [
                ("value", value.to_owned()),
                ("baseDamage", hit.to_owned()),
                ("bonus", bonus),
            ]
        };
        // The engine's deals three times as much.
        let value = self
            .critical_setting(multiplied.0, user, &variables(hit, multiplied.1))
            .unwrap_or(format!("3 * {hit}"));
        self.critical_setting(added.0, user, &variables(&value, added.1))
            .unwrap_or(value)
    }

    /// The plugin's function is known by the two variables that it starts with.
    fn visu_critical_hit(&mut self, hit: &str, user: BattleSide) -> Option<String> {
        let code = self
            .database
            .plugins
            .get(VisuBattle)?
            .group("Damage:struct")
            .code("CriticalHitMultiplier:func");
        let start = |variable: &str| {
            code.lines()
                .find_map(|line| line.strip_prefix(&format!("let {variable} =")))
        };
        let parts = start("multiplier")
            .zip(start("bonusDamage"))
            .filter(|_| code.ends_with("return damage * multiplier + bonusDamage;"));
        let plain = parts.map(|(multiplier, bonus)| {
            let [multiplier, bonus] = [multiplier, bonus]
                .map(|part| part.trim_end_matches(';').replace("this.subject()", "a"));
            format!("damage * ({multiplier}) + ({bonus})")
        });
        let variables = [("damage", hit.to_owned())];
        let translated = plain.and_then(|plain| {
            self.translate(&plain, (user, user.other()), &variables)
                .ok()
        });
        if translated.is_none() {
            self.leave_out(VisuBattle, "its changed formula for critical hits");
        }
        translated.map(|translated| translated.formula)
    }
}

/// The terms' sum. If that is too long for one formula, its parts are added to the `stats`.
fn sum_in_parts(terms: &[String], stem: &str, stats: &mut Vec<Json>) -> String {
    let mut parts = Vec::<String>::new();
    for term in terms {
        match parts
            .last_mut()
            .filter(|part| part.len() + term.len() < LONGEST_FORMULA)
        {
            Some(part) => *part += &format!(" + {term}"),
            None => parts.push(term.clone()),
        }
    }
    if parts.len() < 2 {
        return parts.pop().unwrap_or("0".to_owned());
    }
    let ids = Vec::from_iter((1..=parts.len()).map(|number| format!("{stem}{number}")));
    stats.extend(
        ids.iter()
            .zip(parts)
            .map(|(id, part)| hidden_stat(id, "Part of a turn's damage", part)),
    );
    ids.join(" + ")
}
