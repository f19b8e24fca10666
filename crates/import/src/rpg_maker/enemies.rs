//! Enemies as options, with their levels and the skills that they choose.

use panoply_input::Json;

use super::{
    Game,
    database::{DatabaseRecord, Lenient, find},
    entry,
    meaning::BattleSide::Enemy,
    plugins::KnownPlugin::*,
    sheet::stat,
    tags::{self, NoteTag},
    traits::{PARAMETERS, Values},
};

/// As the level plugins' settings call the parameters.
const SETTING_NAMES: [&str; 8] = ["MaxHP", "MaxMP", "ATK", "DEF", "MAT", "MDF", "AGI", "LUK"];
const USUAL_GROWTH: &str = "base*(1+(level-1)*rate)+(flat*(level-1))";
const MOST_LEVEL: f64 = 9_999.0;
/// An action is chosen only if its rating is less than this below the best.
const RATING_RANGE: f64 = 3.0;
const ALWAYS: usize = 0;
const BY_HP: usize = 2;
const BY_MP: usize = 3;

impl Game<'_> {
    pub(super) fn has_enemy_levels(&self) -> bool {
        self.database
            .plugins
            .has_any(&[YanflyEnemyLevels, VisuEnemyLevels])
    }

    pub(super) fn enemies(&mut self) -> Vec<Json> {
        let enemies = &self.database.enemies;
        enemies.iter().map(|enemy| self.enemy(enemy)).collect()
    }

    fn enemy(&mut self, enemy: &DatabaseRecord) -> Json {
        let mut values = Values::default();
        values.set(
            self.hidden_key(Enemy.key("id")),
            Json::Number(enemy.id as f64),
        );
        for (at, number) in self.database.parameters_of(enemy).into_iter().enumerate() {
            let key = self.side_key(Enemy, PARAMETERS[at].0, &self.parameter_name(at), "");
            values.set(key, Json::Number(number));
        }
        let by_level = self.has_enemy_levels().then(|| self.level_values(enemy));
        let uses = self
            .shares_of_skills(enemy)
            .into_iter()
            .map(|(skill, share)| (format!("uses{skill}"), share));
        for (key, number) in by_level.into_iter().flatten().chain(uses) {
            values.set(self.hidden_key(Enemy.key(&key)), Json::Number(number));
        }
        let skills = enemy
            .json
            .at("actions")
            .list()
            .iter()
            .map(|action| action.at("skillId").whole());
        let passives = skills.flat_map(|skill| self.passives_of_skill(skill));
        let passives = [
            self.common_passives(Enemy),
            self.passives(enemy),
            passives.collect(),
        ]
        .concat();
        let grants = self.grants(Enemy, passives.into_iter().map(|state| (state, 1)));
        let parts = self.with_traits(enemy, Enemy, values);
        entry(
            format!("enemy-{}", enemy.id),
            &enemy.name,
            parts.into_iter().chain([grants]),
        )
    }

    /// The chance of each skill on a turn at full health, by the engine's ratings.
    fn shares_of_skills(&mut self, enemy: &DatabaseRecord) -> Vec<(usize, f64)> {
        let Json::List(actions) = enemy.json.at("actions") else {
            return vec![(1, 1.0)];
        };
        let has_mp = |action: &Json| {
            let skill = find(&self.database.skills, action.at("skillId").whole());
            let cost = skill
                .and_then(|skill| skill.json.at("mpCost").number())
                .unwrap_or(0.0);
            self.has_enemy_levels() || cost <= self.database.parameters_of(enemy)[1]
        };
        let is_open = |action: &&Json| match action.at("conditionType").whole() {
            ALWAYS => has_mp(action),
            BY_HP | BY_MP => has_mp(action) && action.at("conditionParam2").number() >= Some(1.0),
            _ => false,
        };
        let rated = |action: &Json| {
            (
                action.at("skillId").whole(),
                action.at("rating").number().unwrap_or(0.0),
            )
        };
        let open = Vec::from_iter(actions.iter().filter(is_open).map(rated));
        let zero = open
            .iter()
            .map(|(_, rating)| *rating)
            .fold(f64::MIN, f64::max)
            - RATING_RANGE;
        let total: f64 = open
            .iter()
            .map(|(_, rating)| (rating - zero).max(0.0))
            .sum();
        let mut shares = Vec::<(usize, f64)>::new();
        for (skill, rating) in open.into_iter().filter(|(_, rating)| *rating > zero) {
            match shares.iter_mut().find(|(known, _)| *known == skill) {
                Some((_, share)) => *share += (rating - zero) / total,
                None => shares.push((skill, (rating - zero) / total)),
            }
        }
        let note = "An enemy's actions that wait for a turn, a state, a switch, a party level or lost health are not counted.";
        let waits = |action: &Json| action.at("conditionType").whole() != ALWAYS;
        if actions.iter().any(waits) && !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
        shares
    }

    /// The range of the enemy's level, and how each parameter grows with it.
    fn level_values(&mut self, enemy: &DatabaseRecord) -> Vec<(String, f64)> {
        let plugins = &self.database.plugins;
        let yanfly = plugins.get(YanflyEnemyLevels);
        let [general, growth] = ["General:struct", "Param:struct"]
            .map(|key| plugins.get(VisuEnemyLevels).map(|all| all.group(key)));
        let setting = |key: &str| yanfly.or(general.as_ref())?.number(key);
        let number = |names| enemy.tag(names, tags::amount);
        let fixed = number("set level|static level");
        let least = fixed
            .or(number("min level|minimum level"))
            .or(setting("Minimum Level"))
            .or(setting("DefaultMinLevel:num"));
        let most = fixed
            .or(number("max level|maximum level"))
            .or(setting("Maximum Level"))
            .or(setting("DefaultMaxLevel:num"));
        let most = most
            .unwrap_or(MOST_LEVEL)
            .min(setting("Maximum Cap").unwrap_or(MOST_LEVEL));
        let within = |level: f64| level.max(least.unwrap_or(1.0)).min(most).max(1.0);

        let usual = general
            .as_ref()
            .and_then(|general| general.text("DefaultLevelType:str"))
            .unwrap_or_default();
        let given = general
            .as_ref()
            .and_then(|_| enemy.tag("level", tags::wholes));
        let given = given
            .or(usual.strip_prefix("Static ").and_then(tags::wholes))
            .unwrap_or_default();
        let bonus = general
            .as_ref()
            .and_then(|_| number("level bonus"))
            .unwrap_or(0.0);
        let [lowest, highest] =
            [given.first(), given.last()].map(|level| level.map(|level| *level as f64 + bonus));
        let mut values = vec![
            ("leastLevel".to_owned(), within(lowest.unwrap_or(1.0))),
            ("mostLevel".to_owned(), within(highest.unwrap_or(most))),
            ("levelBonus".to_owned(), bonus),
        ];
        let is_static = enemy
            .tag(
                "ignore level bonus|ignore level bonuses|static level parameters",
                Some,
            )
            .is_some();
        for (at, name) in SETTING_NAMES.iter().enumerate() {
            for (sort, ending) in [("Rate", "Growth"), ("Flat", "Step")] {
                let usual = yanfly.and_then(|all| all.number(&format!("{name} {sort} Growth")));
                let usual = usual.or(growth
                    .as_ref()
                    .and_then(|all| all.number(&format!("{name}_{sort}:num"))));
                let tagged = enemy
                    .tags
                    .iter()
                    .rev()
                    .find_map(|tag| growth_in(tag, at, sort));
                let number = tagged.or(usual).filter(|_| !is_static);
                values.push((
                    format!("{}{ending}", PARAMETERS[at].0),
                    number.unwrap_or(0.0),
                ));
            }
        }
        if usual.starts_with("Variable") || enemy.tags.iter().any(|tag| tag.is("level variable")) {
            self.leave_out(VisuEnemyLevels, "levels from a variable");
        }
        values
    }

    /// The stat, which follows the hero's level as the party's.
    pub(super) fn enemy_level(&mut self) -> Json {
        let range = [("min", -99.0), ("max", 99.0), ("default", 0.0)]
            .map(|(key, number)| (key, Json::Number(number)));
        self.inputs.push(entry(
            "levelsAbove".to_owned(),
            "Enemy's levels above the hero's",
            range,
        ));
        self.notes.push("An enemy's level follows the hero's, within the enemy's own limits, and does not vary at random.".to_owned());
        let formula = "clamp(level + levelsAbove + enemy.enemyLevelBonus, enemy.enemyLeastLevel, enemy.enemyMostLevel)";
        stat(
            "enemyLevel",
            "Enemy's level",
            "The enemy",
            formula.to_owned(),
            [("better", "lower".into())],
        )
    }

    /// An enemy's parameter at its level, if enemies have levels.
    pub(super) fn grown(&mut self, at: usize) -> Option<String> {
        self.has_enemy_levels().then_some(())?;
        let [base, rate, flat] = ["", "Growth", "Step"]
            .map(|ending| format!("enemy.{}{ending}", Enemy.key(PARAMETERS[at].0)));
        let usual = format!("{base} * (1 + (enemyLevel - 1) * {rate}) + {flat} * (enemyLevel - 1)");
        let variables = [
            ("base", base),
            ("rate", rate),
            ("flat", flat),
            ("level", "enemyLevel".to_owned()),
        ];
        let setting = format!("{} Formula", SETTING_NAMES[at]);
        Some(
            self.custom(YanflyEnemyLevels, &setting, USUAL_GROWTH, Enemy, &variables)
                .unwrap_or(usual),
        )
    }
}

/// From `<ATK Rate: +5% per level>`, or a line "ATK: +0.05" in `<Growth Rate Per Level>`.
fn growth_in(tag: &NoteTag, parameter: usize, sort: &str) -> Option<f64> {
    let is_meant = |name: &str| tags::parameter(name) == Some(parameter);
    if tag.is(&format!("growth {sort} per level")) {
        let line = |text: &str| {
            text.lines()
                .filter_map(|line| line.split_once(':'))
                .find(|(name, _)| is_meant(name))
                .and_then(|(_, amount)| tags::amount(amount))
        };
        return tag.read(line);
    }
    let (name, given_sort) = tag.name.rsplit_once(' ')?;
    let amount = |text: &str| tags::amount(text.to_lowercase().strip_suffix(" per level")?);
    (is_meant(name) && given_sort.eq_ignore_ascii_case(sort)).then(|| tag.read(amount))?
}
