//! States as options that a player switches on, and that passive tags grant.

use panoply_input::Json;

use super::{
    Game,
    database::{DatabaseRecord, Lenient, find},
    entry,
    meaning::BattleSide,
    plugins::KnownPlugin::*,
    tags::{self, NoteTag},
    traits::Values,
};

/// The engine's first state, in which no number matters.
const DEATH: usize = 1;
/// A plan's limit on picks is twice this.
const MOST_STATES: usize = 500;
const MOST_GRANTS: usize = 200;

impl BattleSide {
    pub fn states_choice(self) -> &'static str {
        match self {
            Self::Hero => "states",
            Self::Enemy => "enemyStates",
        }
    }
}

impl<'a> Game<'a> {
    fn switchable_states(&self) -> impl Iterator<Item = &'a DatabaseRecord<'a>> + use<'a> {
        self.database
            .states
            .iter()
            .filter(|state| state.id != DEATH)
            .take(MOST_STATES)
    }

    pub(super) fn state_options(&mut self, side: BattleSide) -> Vec<Json> {
        let states = self.switchable_states();
        let option = |state: &DatabaseRecord| {
            let parts = self.with_traits(state, side, Values::default());
            entry(format!("state-{}", state.id), &state.name, parts)
        };

        states.map(option).collect()
    }

    /// The option for a state, which is then kept even if it changes no number.
    pub(super) fn state_in_use(&mut self, side: BattleSide, id: usize) -> Option<String> {
        self.switchable_states().find(|state| state.id == id)?;
        let option = format!("state-{id}");
        self.used_states.insert((side, option.clone()));
        Some(option)
    }

    /// Those that every actor, or every enemy, has by the plugins' settings.
    pub(super) fn common_passives(&self, side: BattleSide) -> Vec<usize> {
        let plugins = &self.database.plugins;
        let whose = if side == BattleSide::Hero {
            "Actor"
        } else {
            "Enemy"
        };
        let mut states = Vec::new();
        for owner in ["Global", whose] {
            if let Some(settings) = plugins.get(YanflyPassives) {
                states.extend(settings.ids(&format!("{owner} Passives")));
                states.extend(settings.ids(&format!("{owner} Passives List")));
            }
            if let Some(settings) = plugins.get(VisuStates) {
                states.extend(
                    settings
                        .group("PassiveStates:struct")
                        .ids(&format!("{owner}:arraynum")),
                );
            }
        }
        states
    }

    /// The states that a record's tags make passive.
    pub(super) fn passives(&self, record: &DatabaseRecord) -> Vec<usize> {
        if !self.database.plugins.has_any(&[YanflyPassives, VisuStates]) {
            return Vec::new();
        }
        let states = |text: &str| {
            tags::wholes(text).or_else(|| self.database.ids_of(&self.database.states, text))
        };
        let given = record
            .tags
            .iter()
            .filter(|tag| tag.is("passive state|passive states"));
        given.filter_map(|tag| tag.read(states)).flatten().collect()
    }

    /// Those of a skill that is known.
    pub(super) fn passives_of_skill(&self, skill: usize) -> Vec<usize> {
        find(&self.database.skills, skill)
            .map(|skill| self.passives(skill))
            .unwrap_or_default()
    }

    /// A source's `grants`, of states that each count from a level on.
    pub(super) fn grants(
        &mut self,
        side: BattleSide,
        states: impl IntoIterator<Item = (usize, usize)>,
    ) -> (&'static str, Json) {
        let mut grants = Vec::new();
        for (id, level) in states {
            let holds =
                find(&self.database.states, id).is_some_and(|state| self.holds_by_itself(state));
            let Some(option) = holds.then(|| self.state_in_use(side, id)).flatten() else {
                continue;
            };
            let level = Some(level.min(self.levels)).filter(|level| *level > 1);
            let grant = Json::object([
                ("choice", side.states_choice().into()),
                ("options", Json::List(vec![Json::Text(option)])),
                (
                    "level",
                    level.map_or(Json::Null, |level| Json::Number(level as f64)),
                ),
            ]);
            if !grants.contains(&grant) && grants.len() < MOST_GRANTS {
                grants.push(grant);
            }
        }
        (
            "grants",
            if grants.is_empty() {
                Json::Null
            } else {
                Json::List(grants)
            },
        )
    }

    /// Whether a passive state's conditions are met at full health. Any other is left to the player.
    fn holds_by_itself(&mut self, state: &DatabaseRecord) -> bool {
        let is_condition = |tag: &&NoteTag| tag.name.to_lowercase().contains("passive condition");
        let at_full_health = |text: &str| match Vec::from_iter(text.to_lowercase().split(' '))[..] {
            ["hp" | "mp", "above", share] => tags::amount(share).map(|share| share < 1.0),
            ["hp" | "mp", "below", share] => tags::amount(share).map(|share| share > 1.0),
            _ => None,
        };
        let verdicts = state
            .tags
            .iter()
            .filter(is_condition)
            .map(|tag| tag.read(at_full_health));
        let verdicts: Option<Vec<bool>> = verdicts.collect();
        let note = format!(
            "The passive state {} has a condition, so it counts only while you switch it on.",
            state.name
        );
        if verdicts.is_none() && !self.notes.contains(&note) {
            self.notes.push(note);
        }
        verdicts.is_some_and(|verdicts| !verdicts.contains(&false))
    }

    /// Of the options that change a number, or that something names.
    pub(super) fn states_choice(&self, side: BattleSide, mut options: Vec<Json>) -> Option<Json> {
        options.retain(|option| {
            let has_values =
                matches!(option.at("values"), Json::Object(values) if !values.is_empty());
            has_values
                || !option.at("allows").list().is_empty()
                || self
                    .used_states
                    .contains(&(side, option.at("id").text().to_owned()))
        });
        let name = if side == BattleSide::Hero {
            "States"
        } else {
            "The enemy's states"
        };
        let parts = [
            ("picks", Json::Number(options.len() as f64)),
            ("optional", Json::Bool(true)),
            ("options", Json::List(options.clone())),
        ];
        (!options.is_empty()).then(|| entry(side.states_choice().to_owned(), name, parts))
    }
}
