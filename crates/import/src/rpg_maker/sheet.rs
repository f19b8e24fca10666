//! The hero's and the enemy's parameters and rates, as stats.

use panoply_input::Json;

use super::{
    Game,
    database::Lenient,
    entry,
    meaning::BattleSide::{Enemy, Hero},
    traits::{EXTRAS, MOST_ELEMENTS, PARAMETERS, SPECIALS},
    words,
};

/// Where less is better.
const BURDENS: [&str; 4] = ["mcr", "pdr", "mdr", "fdr"];
/// Hit, evasion and criticals show even at 0.
const ALWAYS_SHOWN: usize = 3;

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

/// One that only other formulas need.
pub fn hidden_stat(id: &str, name: &str, formula: String) -> Json {
    stat(
        id,
        name,
        "",
        formula,
        [("decimals", Json::Number(2.0)), ("show", "0".into())],
    )
}

fn rate_stat(id: &str, name: &str, formula: String, show: String) -> Json {
    let is_burden = BURDENS.contains(&id) || id.starts_with("element");
    let show = if formula.parse::<f64>().is_ok() {
        "0".to_owned()
    } else {
        show
    };
    let parts = [
        ("decimals", Json::Number(2.0)),
        ("better", if is_burden { "lower" } else { "" }.into()),
        ("show", Json::Text(show)),
    ];
    stat(id, name, "Rates", formula, parts)
}

impl Game<'_> {
    pub(super) fn sheet(&mut self) -> Vec<Json> {
        self.check_visu_formulas();
        let mut stats = Vec::new();
        for (at, (id, _)) in PARAMETERS.iter().enumerate() {
            stats.push(stat(
                id,
                &self.parameter_name(at),
                "Parameters",
                self.parameter(Hero, at),
                [],
            ));
        }
        for (at, (id, _)) in EXTRAS.iter().enumerate() {
            let show = if at < ALWAYS_SHOWN { "" } else { id };
            let name = self.parameter_name(PARAMETERS.len() + at);
            stats.push(rate_stat(id, &name, self.rate(Hero, id), show.to_owned()));
        }
        for (id, name) in SPECIALS {
            stats.push(rate_stat(
                id,
                name,
                self.rate(Hero, id),
                format!("{id} != 1"),
            ));
        }
        for element in (0..MOST_ELEMENTS).filter(|at| self.keys.contains(&format!("element{at}"))) {
            let id = format!("element{element}");
            let name = self.database.term("elements", element, "Element") + " taken";
            stats.push(rate_stat(
                &id,
                &name,
                format!("product({id})"),
                format!("{id} != 1"),
            ));
        }
        let currency = words::plain(self.database.system.at("currencyUnit").text(), 12);
        let parts = [("better", "lower".into()), ("unit", Json::Text(currency))];
        stats.push(stat(
            "price",
            "Price of the gear",
            "Gear",
            self.sum("price"),
            parts,
        ));
        stats
    }

    pub(super) fn enemy_sheet(&mut self) -> Vec<Json> {
        let mut stats = Vec::from_iter(self.has_enemy_levels().then(|| self.enemy_level()));
        for (at, (id, _)) in PARAMETERS.iter().enumerate() {
            let name = format!("Enemy's {}", self.parameter_name(at));
            stats.push(stat(
                &Enemy.key(id),
                &name,
                "The enemy",
                self.parameter(Enemy, at),
                [("better", "lower".into())],
            ));
        }
        for (id, name) in EXTRAS.iter().chain(&SPECIALS) {
            stats.push(hidden_stat(
                &Enemy.key(id),
                &format!("Enemy's {name}"),
                self.rate(Enemy, id),
            ));
        }
        stats
    }
}
