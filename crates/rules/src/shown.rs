//! Which of a ruleset's numbers are shown, and how.

use panoply_input::number::show;

use crate::{
    Calculation, GroupLayout, Roll, Ruleset, Source, Stat, bearer::Bearer, model::StatTexts,
    template::Template,
};

const NO_VALUE: &str = "—";
/// Beyond this, a float has no digits left for decimals.
const LARGEST_EXACT: f64 = 9e15;

/// The number in units of its last decimal, with a half rounded away from zero. The nudge lifts a
/// float that fell just short of its decimal, as 1.005 does.
fn scaled(value: f64, decimals: u8) -> f64 {
    (value * 10_f64.powi(decimals.into()) * (1.0 + 4.0 * f64::EPSILON)).round()
}

fn of_scaled(scaled: f64, decimals: u8) -> String {
    let sign = if scaled < 0.0 { "−" } else { "" };
    let decimals = usize::from(decimals);
    if scaled.is_nan() {
        return NO_VALUE.to_owned();
    } else if scaled.abs() > LARGEST_EXACT {
        return sign.to_owned()
            + &show((scaled.abs() / 10_f64.powi(decimals as i32)).min(f64::MAX));
    }
    let digits = format!("{:0width$}", scaled.abs() as u64, width = decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    [sign, whole, if decimals > 0 { "." } else { "" }, fraction].concat()
}

pub(crate) fn with_decimals(value: f64, decimals: u8) -> String {
    of_scaled(scaled(value, decimals), decimals)
}

/// With as few decimals as it needs, and at most four.
pub fn plain(value: f64) -> String {
    let text = of_scaled(scaled(value, 4), 4);
    match text.contains('.') && !text.contains('e') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text,
    }
}

/// "12%", "×1.1", "4 kg".
pub fn with_unit(number: String, unit: Option<&str>) -> String {
    match unit {
        _ if number == NO_VALUE => number,
        Some("×") => format!("×{number}"),
        Some(unit) if unit.starts_with(char::is_alphabetic) => format!("{number} {unit}"),
        unit => number + unit.unwrap_or_default(),
    }
}

impl Stat {
    pub fn show(&self, value: f64) -> String {
        with_unit(with_decimals(value, self.decimals), self.unit.as_deref())
    }

    /// How much better `after` is than `before`, as both are shown. NaN if either has no value.
    pub fn advantage(&self, before: f64, after: f64) -> f64 {
        let step = scaled(after, self.decimals) - scaled(before, self.decimals);
        if self.is_lower_better { -step } else { step }
    }

    /// The step between two values, as both are shown: "+1.50", "−3%".
    pub fn gain(&self, before: f64, after: f64) -> Gain {
        let step = scaled(after, self.decimals) - scaled(before, self.decimals);
        let number = [
            if step > 0.0 { "+" } else { "" },
            &of_scaled(step, self.decimals),
        ]
        .concat();
        let text = with_unit(number, self.unit.as_deref().filter(|unit| *unit != "×"));
        Gain {
            text,
            is_lower_better: self.is_lower_better,
        }
    }

    /// The same, with the stat's name after it.
    pub fn named_gain(&self, before: f64, after: f64) -> Gain {
        let gain = self.gain(before, after);
        Gain {
            text: format!("{} {}", gain.text, self.name),
            ..gain
        }
    }

    /// "Life 190 → 202" and the step, if the two are not shown alike.
    pub fn change(&self, before: f64, after: f64) -> Option<(String, Gain)> {
        let old = self.show(before);
        let new = self.show(after);
        (old != new).then(|| {
            (
                format!("{} {old} → {new}", self.name),
                self.gain(before, after),
            )
        })
    }
}

impl Ruleset {
    /// A stat as a sheet shows it: "+7", "1d8 + 4", "Yes", or else its number with its unit.
    pub fn stat_text(&self, stat: usize, calculation: &Calculation) -> String {
        let text = self.filled(stat, calculation, |texts| &texts.text);
        text.unwrap_or_else(|| self.stats[stat].show(calculation.stats[stat]))
    }

    /// What is shown small beside it, as a score's modifier is.
    pub fn stat_aside(&self, stat: usize, calculation: &Calculation) -> Option<String> {
        self.filled(stat, calculation, |texts| &texts.aside)
    }

    pub fn stat_roll(&self, stat: usize, calculation: &Calculation) -> Option<Roll> {
        self.filled(stat, calculation, |texts| &texts.roll)
            .map(Roll::from)
    }

    /// How many marks it has, up to 5, if it has a place for them.
    pub fn stat_mark(&self, stat: usize, calculation: &Calculation) -> Option<u8> {
        let mark = self.stats[stat].texts.as_ref()?.mark.as_ref()?;
        Some((calculation.of(mark) as u8).min(5))
    }

    fn filled(
        &self,
        stat: usize,
        mut calculation: &Calculation,
        which: fn(&StatTexts) -> &Option<Template>,
    ) -> Option<String> {
        let template = which(self.stats[stat].texts.as_ref()?).as_ref()?;
        Some(template.fill(&mut calculation))
    }

    pub fn layout_of(&self, group: &str) -> GroupLayout {
        let listed = self.groups.iter().find(|(heading, _)| **heading == *group);
        listed.map(|(_, layout)| *layout).unwrap_or_default()
    }

    /// The game's own line under a build's name, unless that is empty.
    pub fn subtitle(&self, mut calculation: &Calculation) -> Option<String> {
        Some(self.subtitle.as_ref()?.fill(&mut calculation)).filter(|text| !text.is_empty())
    }

    /// Headings that `groups` lists come first, in its order.
    pub fn group_order(&self, group: Option<&str>) -> usize {
        let mut headings = self.groups.iter().map(|(heading, _)| &**heading);
        let listed = headings.position(|heading| Some(heading) == group);
        listed.unwrap_or(self.groups.len())
    }

    /// What a source gives this build, a phrase for each value that is not 0 or hidden.
    pub fn value_lines(&self, source: &Source, calculation: &Calculation) -> Vec<String> {
        let line = |(key, value): &(usize, crate::Value)| {
            let label = self.keys.get(*key).filter(|_| self.shows(*key, source))?;
            let amount = Some(calculation.amount(value)).filter(|amount| *amount != 0.0)?;
            let line = match &label.text {
                Some(text) => text.fill(&mut &Bearer::of(vec![source], calculation)),
                None => format!(
                    "{} {}",
                    label.name,
                    with_unit(plain(amount), label.unit.as_deref())
                ),
            };
            (!line.is_empty()).then_some(line)
        };
        source.values.iter().filter_map(line).collect()
    }

    /// The stats that a sheet shows, the headline first.
    pub fn shown_stats(&self, calculation: &Calculation) -> impl Iterator<Item = usize> {
        self.headline_and(|stat| {
            stat.show
                .as_ref()
                .is_none_or(|show| calculation.holds(show))
        })
    }

    /// Those that any sheet may show.
    pub fn offered_stats(&self) -> impl Iterator<Item = usize> {
        self.headline_and(|stat| {
            stat.show
                .as_ref()
                .is_none_or(|show| show.text.trim() != "0")
        })
    }

    fn headline_and(&self, is_wanted: impl Fn(&Stat) -> bool) -> impl Iterator<Item = usize> {
        let rest = (0..self.stats.len())
            .filter(move |at| !self.headline.contains(at) && is_wanted(&self.stats[*at]));
        self.headline.iter().copied().chain(rest)
    }
}

/// A difference, such as "+1.50 DPS".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gain {
    pub text: String,
    pub is_lower_better: bool,
}

impl From<String> for Gain {
    fn from(text: String) -> Self {
        Self {
            text,
            is_lower_better: false,
        }
    }
}
