//! The hero's parameters as stats, and the enemy's as the values of an option.

use panoply_input::{Json, number::show, words::capitalized};

use super::{
    Game,
    database::{DatabaseRecord, Lenient},
    entry,
    traits::*,
    words,
};

/// Where less is better.
const BURDENS: [&str; 4] = ["mcr", "pdr", "mdr", "fdr"];

/// The key of an enemy's number. It differs from the hero's, or totals would take it in.
pub fn enemy_key(id: &str) -> String {
    format!("enemy{}", capitalized(id))
}

pub fn stat(
    id: &str,
    name: &str,
    group: &str,
    formula: String,
    more: impl IntoIterator<Item = (&'static str, Json)>,
) -> Json {
    entry(
        id.to_owned(),
        &words::name(name),
        [("group", group.into()), ("formula", Json::Text(formula))]
            .into_iter()
            .chain(more),
    )
}

impl Game<'_> {
    pub(super) fn sheet(&self) -> Vec<Json> {
        let mut stats = Vec::new();
        for (at, (id, _)) in PARAMETERS.iter().enumerate() {
            let sum = self.sum(id);
            let rate = self.times(&format!("{id}Rate"));
            let (least, most) = self.range(at, false);
            let formula = match self.database.is_mz {
                true => format!("round(max(max({sum}, 0){rate}, {}))", show(least)),
                false => format!("round(clamp({sum}{rate}, {}, {}))", show(least), show(most)),
            };
            stats.push(stat(
                id,
                &self.parameter_name(at),
                "Parameters",
                formula,
                [],
            ));
        }
        let rate = |id: &str, name: &str, formula: String, is_plain: String| {
            let better = if BURDENS.contains(&id) || id.starts_with("element") {
                "lower"
            } else {
                ""
            };
            let show = if self.keys.contains(id) {
                is_plain
            } else {
                "0".to_owned()
            };
            stat(
                id,
                name,
                "Rates",
                formula,
                [
                    ("decimals", Json::Number(2.0)),
                    ("better", better.into()),
                    ("show", Json::Text(show)),
                ],
            )
        };
        for (at, (id, _)) in EXTRAS.iter().enumerate() {
            stats.push(rate(
                id,
                &self.parameter_name(8 + at),
                self.sum(id),
                if at < 3 {
                    String::new()
                } else {
                    (*id).to_owned()
                },
            ));
        }
        for (id, name) in SPECIALS {
            let formula = if self.keys.contains(id) {
                format!("product({id})")
            } else {
                "1".to_owned()
            };
            stats.push(rate(id, name, formula, format!("{id} != 1")));
        }
        for element in (0..MOST_ELEMENTS).filter(|at| self.keys.contains(&format!("element{at}"))) {
            let id = format!("element{element}");
            let name = self.database.term("elements", element, "Element") + " taken";
            stats.push(rate(
                &id,
                &name,
                format!("product({id})"),
                format!("{id} != 1"),
            ));
        }
        let currency = words::plain(self.database.system.at("currencyUnit").text(), 12);
        stats.push(stat(
            "price",
            "Price of the gear",
            "Gear",
            self.sum("price"),
            [("better", "lower".into()), ("unit", Json::Text(currency))],
        ));
        stats
    }

    pub(super) fn enemies(&mut self) -> Vec<Json> {
        self.database
            .enemies
            .iter()
            .map(|enemy| self.enemy(enemy))
            .collect()
    }

    /// Its numbers never change, so they are worked out here, as the engine would.
    fn enemy(&mut self, enemy: &DatabaseRecord) -> Json {
        let values_of = |code, id| {
            enemy
                .traits()
                .filter(move |own| (own.code, own.id) == (code, id))
                .map(|own| own.value)
        };
        let product = |code, id| {
            values_of(code, id).fold(1.0, |all, factor| (all * factor).clamp(-1e15, 1e15))
        };
        let mut values = Values::default();
        let mut shown = Vec::new();
        let mut give = |game: &mut Self, id: &str, name: &str, number: f64| {
            values.set(
                game.key(enemy_key(id), &format!("Enemy's {name}"), ""),
                Json::Number(number),
            );
        };
        give(self, "id", "number", enemy.id as f64);
        for (at, (id, _)) in PARAMETERS.iter().enumerate() {
            let base = enemy.json.at("params").list()[at].number().unwrap_or(0.0);
            let (least, most) = self.range(at, true);
            let base = if self.database.is_mz {
                base.max(0.0)
            } else {
                base
            };
            let number = ((base * product(PARAMETER_RATE, at)).clamp(least, most) + 0.5).floor();
            let name = self.parameter_name(at);
            give(self, id, &name, number);
            shown.extend(
                [0, 2, 3, 5]
                    .contains(&at)
                    .then(|| format!("{name} {}", show(number))),
            );
        }
        for (at, (id, name)) in EXTRAS
            .iter()
            .enumerate()
            .filter(|(at, _)| values_of(EXTRA_PARAMETER, *at).any(|value| value != 0.0))
        {
            give(self, id, name, values_of(EXTRA_PARAMETER, at).sum());
        }
        for (at, (id, name)) in SPECIALS
            .iter()
            .enumerate()
            .filter(|(at, _)| product(SPECIAL_PARAMETER, *at) != 1.0)
        {
            give(self, id, name, product(SPECIAL_PARAMETER, at));
        }
        for each in enemy.traits().take(900) {
            let element = self.database.term("elements", each.id, "Element");
            match each.code {
                ELEMENT_RATE => give(
                    self,
                    &format!("element{}", each.id),
                    &format!("{element} taken"),
                    product(ELEMENT_RATE, each.id),
                ),
                ATTACK_ELEMENT => give(
                    self,
                    &format!("attackElement{}", each.id),
                    &format!("{element} element"),
                    1.0,
                ),
                EXTRA_ATTACKS => give(
                    self,
                    "extraAttacks",
                    "extra attacks",
                    enemy
                        .traits()
                        .filter(|own| own.code == EXTRA_ATTACKS)
                        .map(|own| own.value)
                        .sum(),
                ),
                _ => {}
            }
        }
        entry(
            format!("enemy-{}", enemy.id),
            &enemy.name,
            [
                ("description", Json::Text(shown.join(", "))),
                ("values", self.written(enemy, values)),
            ],
        )
    }

    /// The least and the most of a parameter.
    fn range(&self, parameter: usize, is_enemy: bool) -> (f64, f64) {
        match (self.database.is_mz, parameter) {
            (true, 0) => (1.0, f64::MAX),
            (true, _) => (0.0, f64::MAX),
            (false, 0) => (1.0, if is_enemy { 999_999.0 } else { 9_999.0 }),
            (false, 1) => (0.0, 9_999.0),
            (false, _) => (1.0, 999.0),
        }
    }
}
