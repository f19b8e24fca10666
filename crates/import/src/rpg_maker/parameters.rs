//! How a battler's parameters and rates are worked out, by the engine or by its plugins.

use panoply_input::number::show;

use super::{
    Game,
    meaning::BattleSide,
    plugins::KnownPlugin::{self, *},
    traits::{EXTRAS, PARAMETERS},
};

const USUAL_PARAMETER: &str = "(base+plus)*paramRate*buffRate+flat";
const USUAL_RATE: &str = "(base+plus)*rate+flat";
/// The line of each of VisuStella's formulas that matters, as the plugin comes.
const USUAL_VISU: [(&str, &str); 3] = [
    (
        "BasicParameterFormula:func",
        "letvalue=(base+plus)*paramRate*buffRate+flatBonus;",
    ),
    (
        "XParameterFormula:func",
        "letvalue=(base+plus)*paramRate+flatBonus;",
    ),
    (
        "SParameterFormula:func",
        "letvalue=(base+plus)*paramRate+flatBonus;",
    ),
];

fn without_spaces(code: &str) -> String {
    code.replace(char::is_whitespace, "")
}

impl Game<'_> {
    /// " + sum(key)", or nothing.
    fn plus(&self, key: &str) -> String {
        match self.keys.contains(key) {
            true => format!(" + sum({key})"),
            false => String::new(),
        }
    }

    /// The formula for one of the eight parameters.
    pub(super) fn parameter(&mut self, side: BattleSide, at: usize) -> String {
        let id = PARAMETERS[at].0;
        let key = |ending: &str| side.key(&format!("{id}{ending}"));
        let grown = (side == BattleSide::Enemy)
            .then(|| self.grown(at))
            .flatten();
        let base = grown.unwrap_or_else(|| self.sum(&key("")));
        let total = match format!("{base}{}", self.plus(&key("Plus"))) {
            total if self.database.is_mz => format!("max({total}, 0)"),
            total if total.contains(' ') => format!("({total})"),
            total => total,
        };
        let rate = self.times(&key("Rate"));
        let own = if side == BattleSide::Hero {
            format!("class.{id}")
        } else {
            base
        };
        let variables = [
            ("plus", format!("{total} - ({own})")),
            ("base", own),
            ("paramRate", format!("1{rate}")),
            ("buffRate", "1".to_owned()),
            ("flat", self.sum(&key("Flat"))),
        ];
        let setting = format!("{} Formula", id.to_uppercase());
        let custom = self.custom(
            YanflyParameters,
            &setting,
            USUAL_PARAMETER,
            side,
            &variables,
        );
        let value = custom.unwrap_or_else(|| format!("{total}{rate}{}", self.plus(&key("Flat"))));
        match self.limits(side, at) {
            (least, Some(most)) => format!("round(clamp({value}, {least}, {most}))"),
            (least, None) => format!("round(max({value}, {least}))"),
        }
    }

    /// The formula for an extra or a special rate, by its short name.
    pub(super) fn rate(&mut self, side: BattleSide, id: &str) -> String {
        let key = |ending: &str| side.key(&format!("{id}{ending}"));
        let is_extra = EXTRAS.iter().any(|extra| extra.0 == id);
        let base = match self.keys.contains(&key("")) {
            _ if is_extra => self.sum(&key("")),
            true => format!("product({})", key("")),
            false => "1".to_owned(),
        };
        let variables = [
            ("base", base.clone()),
            ("plus", self.sum(&key("Plus"))),
            ("rate", format!("1{}", self.times(&key("Rate")))),
            ("flat", self.sum(&key("Flat"))),
        ];
        let plugin = if is_extra {
            YanflyExtras
        } else {
            YanflySpecials
        };
        let setting = format!("{} Formula", id.to_uppercase());
        self.custom(plugin, &setting, USUAL_RATE, side, &variables)
            .unwrap_or_else(|| {
                let total = match self.plus(&key("Plus")) {
                    plus if plus.is_empty() => base,
                    plus => format!("({base}{plus})"),
                };
                format!(
                    "{total}{}{}",
                    self.times(&key("Rate")),
                    self.plus(&key("Flat"))
                )
            })
    }

    /// A plugin's setting as a formula, unless it is the `usual` one or cannot be translated.
    pub(super) fn custom(
        &mut self,
        plugin: KnownPlugin,
        setting: &str,
        usual: &str,
        side: BattleSide,
        variables: &[(&str, String)],
    ) -> Option<String> {
        let code = self.database.plugins.get(plugin)?.text(setting);
        let code = code.filter(|code| without_spaces(code) != usual)?;
        // A rate may read parameters, but nothing may read its own sort, which could make a cycle.
        let is_rate = matches!(plugin, YanflyExtras | YanflySpecials);
        let is_allowed = |read: &String| is_rate && PARAMETERS.iter().any(|known| known.0 == read);
        let translated = self.translate(code, (side, side), variables).ok();
        let translated = translated.filter(|translated| translated.reads.iter().all(is_allowed));
        if translated.is_none() {
            self.leave_out(plugin, &format!("its {setting}"));
        }
        translated.map(|translated| translated.formula)
    }

    /// The least of a parameter, and its most if it has one.
    fn limits(&mut self, side: BattleSide, at: usize) -> (String, Option<String>) {
        let database = self.database;
        let plugins = &database.plugins;
        let id = PARAMETERS[at].0;
        let whose = if side == BattleSide::Hero {
            "Actor"
        } else {
            "Enemy"
        };
        let least = if at == 0 || (at > 1 && !database.is_mz) {
            1.0
        } else {
            0.0
        };
        let stock = match at {
            0 if side == BattleSide::Enemy => 999_999.0,
            0 | 1 => 9_999.0,
            _ => 999.0,
        };
        let yanfly = plugins.get(YanflyCore).and_then(|settings| {
            settings.number(&format!(
                "{whose} {}",
                ["MaxHP", "MaxMP"].get(at).unwrap_or(&"Parameter")
            ))
        });
        let visu = plugins
            .get(VisuCore)
            .map(|settings| settings.group("Param:struct"));
        let visu_setting = format!("Basic{whose}ParamMax{at}:str");
        let visu_most = visu
            .as_ref()
            .and_then(|settings| settings.number(&visu_setting));
        if visu_most.is_none()
            && visu.is_some_and(|settings| settings.text(&visu_setting).is_some())
        {
            self.leave_out(VisuCore, "a limit that is a script");
        }
        // To VisuStella's plugin, a limit of 0 is none.
        let most = visu_most
            .filter(|most| *most > 0.0)
            .or(yanfly)
            .or((!database.is_mz).then_some(stock));
        let most = most.map(|most| show(most.max(least)));

        let [lowest, highest] = ["Min", "Max"].map(|ending| {
            let key = side.key(&format!("{id}{ending}"));
            self.keys.contains(&key).then(|| format!("highest({key})"))
        });
        let mut custom = |ending: &str, variable: &str, tagged: &Option<String>| {
            let variables = [(variable, tagged.clone().unwrap_or("0".to_owned()))];
            self.custom(
                YanflyParameters,
                &format!("{} {ending}", id.to_uppercase()),
                "",
                side,
                &variables,
            )
        };
        let least = custom("Minimum", "customMin", &lowest).unwrap_or(show(least));
        let most = custom("Maximum", "customMax", &highest).or(match (highest, most) {
            (Some(tagged), Some(most)) => Some(format!("max({tagged}, {most})")),
            (_, most) => most,
        });
        (least, most)
    }

    /// VisuStella's formulas are whole functions, so only those that the plugin comes with are known.
    pub(super) fn check_visu_formulas(&mut self) {
        let Some(settings) = self.database.plugins.get(VisuCore) else {
            return;
        };
        let settings = settings.group("Param:struct");
        for (setting, usual) in USUAL_VISU {
            let code = without_spaces(&settings.code(setting));
            let is_usual = code.contains(usual) && code.matches("value").count() == 2;
            if !code.is_empty() && !is_usual {
                self.leave_out(VisuCore, "its changed formulas for parameters");
            }
        }
    }
}
