//! The plugins that a project has on, and their settings. The list is read as data, and never run.

use panoply_input::Json;

use super::{database::Lenient, tags};

/// The plugins whose tags and settings are applied.
#[derive(Clone, Copy, PartialEq)]
pub enum KnownPlugin {
    YanflyCore,
    YanflyEquip,
    YanflyRequirements,
    YanflyPassives,
    YanflyEnemyLevels,
    YanflyParameters,
    YanflyExtras,
    YanflySpecials,
    YanflyDamage,
    YanflyCriticals,
    YanflyUnleash,
    VisuCore,
    VisuEquip,
    VisuStates,
    VisuBattle,
    VisuEnemyLevels,
}

use KnownPlugin::*;

/// Each with its file's name, and the plugin that must be above it for it to do anything.
const KNOWN: [(KnownPlugin, &str, Option<KnownPlugin>); 16] = [
    (YanflyCore, "YEP_CoreEngine", None),
    (YanflyEquip, "YEP_EquipCore", None),
    (
        YanflyRequirements,
        "YEP_X_EquipRequirements",
        Some(YanflyEquip),
    ),
    (YanflyPassives, "YEP_AutoPassiveStates", None),
    (YanflyEnemyLevels, "YEP_EnemyLevels", None),
    (YanflyParameters, "YEP_BaseParamControl", None),
    (YanflyExtras, "YEP_ExtraParamFormula", None),
    (YanflySpecials, "YEP_SpecialParamFormula", None),
    (YanflyDamage, "YEP_DamageCore", None),
    (YanflyCriticals, "YEP_X_CriticalControl", Some(YanflyDamage)),
    (YanflyUnleash, "YEP_WeaponUnleash", None),
    (VisuCore, "VisuMZ_0_CoreEngine", None),
    (VisuEquip, "VisuMZ_1_ItemsEquipsCore", None),
    (VisuStates, "VisuMZ_1_SkillsStatesCore", None),
    (VisuBattle, "VisuMZ_1_BattleCore", None),
    (VisuEnemyLevels, "VisuMZ_3_EnemyLevels", None),
];

impl KnownPlugin {
    pub fn name(self) -> &'static str {
        KNOWN
            .iter()
            .find(|known| known.0 == self)
            .map_or("", |known| known.1)
    }
}

#[derive(Default)]
pub struct Plugins {
    known: Vec<(KnownPlugin, Settings)>,
    /// The names of the others that are on.
    pub others: Vec<String>,
    /// Those that are on to no effect, each with the one that it lacks.
    pub idle: Vec<(KnownPlugin, KnownPlugin)>,
}

impl Plugins {
    /// `text` is that of `js/plugins.js`.
    pub fn read(text: &str) -> Option<Self> {
        let (_, assigned) = text.split_once("$plugins")?;
        let list =
            Json::parse_data(assigned.get(assigned.find('[')?..=assigned.rfind(']')?)?).ok()?;
        let mut plugins = Self::default();
        for entry in list
            .list()
            .iter()
            .filter(|entry| *entry.at("status") == Json::Bool(true))
        {
            let name = entry
                .at("name")
                .text()
                .rsplit('/')
                .next()
                .unwrap_or_default();
            match KNOWN.iter().find(|known| known.1 == name) {
                Some((plugin, _, Some(needed))) if !plugins.has(*needed) => {
                    plugins.idle.push((*plugin, *needed))
                }
                // The engine loads a plugin that is listed twice once.
                Some((plugin, ..)) if plugins.has(*plugin) => {}
                Some((plugin, ..)) => plugins
                    .known
                    .push((*plugin, Settings(entry.at("parameters").clone()))),
                None if plugins.others.iter().any(|other| other == name) => {}
                None => plugins.others.push(name.to_owned()),
            }
        }
        Some(plugins)
    }

    pub fn get(&self, plugin: KnownPlugin) -> Option<&Settings> {
        self.known
            .iter()
            .find(|known| known.0 == plugin)
            .map(|known| &known.1)
    }

    pub fn has(&self, plugin: KnownPlugin) -> bool {
        self.get(plugin).is_some()
    }

    pub fn has_any(&self, plugins: &[KnownPlugin]) -> bool {
        plugins.iter().any(|plugin| self.has(*plugin))
    }

    pub fn applied(&self) -> Vec<&'static str> {
        self.known.iter().map(|known| known.0.name()).collect()
    }
}

/// A plugin's parameters. Each is a text, which may hold JSON.
pub struct Settings(Json);

impl Settings {
    pub fn text(&self, key: &str) -> Option<&str> {
        Some(self.0.at(key).text().trim()).filter(|text| !text.is_empty())
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        tags::amount(self.text(key)?)
    }

    pub fn ids(&self, key: &str) -> Vec<usize> {
        self.text(key).and_then(tags::wholes).unwrap_or_default()
    }

    /// The settings inside one, or none.
    pub fn group(&self, key: &str) -> Self {
        Self(Json::parse_strict(self.0.at(key).text()).unwrap_or(Json::Null))
    }

    /// The body of a function, without its comments.
    pub fn code(&self, key: &str) -> String {
        let lines = self
            .group(key)
            .0
            .text()
            .lines()
            .map(|line| line.trim().to_owned())
            .collect::<Vec<_>>();
        Vec::from_iter(
            lines
                .into_iter()
                .filter(|line| !line.is_empty() && !line.starts_with("//")),
        )
        .join("\n")
    }
}
