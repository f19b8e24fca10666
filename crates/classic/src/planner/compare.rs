//! Builds side by side.

use panoply_input::{
    number::show,
    words::{Keyword, signed},
};

use crate::{Attribute, Hero, Sheet, Slot, SurvivalStat, as_shown};

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    /// How it differs from the first build's: "+12", or "differs" where there is no number.
    pub difference: Option<String>,
    /// The highest in a row whose numbers are not all equal.
    pub is_best: bool,
    pub is_lower_better: bool,
}

/// A label and a cell for each hero.
pub type ComparisonRow = (String, Vec<Cell>);

pub fn compare(heroes: &[&Hero]) -> Vec<ComparisonRow> {
    let sheets: Vec<Sheet> = heroes.iter().map(|hero| hero.sheet()).collect();
    let Some(first) = sheets.first() else {
        return Vec::new();
    };
    // Gives a build's number as shown, that number as text, and its difference from the first build's.
    let numbers = |label: &str, read: &dyn Fn(usize) -> (f64, String, String)| {
        let values: Vec<_> = (0..heroes.len()).map(read).collect();
        let beats = |value: f64| values.iter().any(|(other, ..)| value > *other);
        let is_beaten = |value: f64| values.iter().any(|(other, ..)| value < *other);
        let cells = values.iter().map(|(value, text, difference)| Cell {
            text: text.clone(),
            difference: (*value != values[0].0).then(|| difference.clone()),
            is_best: beats(*value) && !is_beaten(*value),
            is_lower_better: false,
        });
        (label.to_owned(), cells.collect())
    };
    let whole = |label: &str, read: &dyn Fn(usize) -> i32| {
        numbers(label, &|at| {
            (
                read(at).into(),
                read(at).to_string(),
                signed(read(at) - read(0)),
            )
        })
    };
    // Gives a build's text, and whether the thing that it names is the first build's too.
    let words = |label: &str, read: &dyn Fn(&Hero) -> (String, bool)| {
        let cells = heroes
            .iter()
            .map(|hero| read(hero))
            .map(|(text, is_same)| Cell {
                text,
                difference: (!is_same).then(|| "differs".to_owned()),
                is_best: false,
                is_lower_better: false,
            });
        (label.to_owned(), cells.collect())
    };

    let mut rows = vec![
        numbers("DPS", &|at| {
            let dps = sheets[at].dps;
            (
                dps.shown().value(),
                dps.to_string(),
                dps.gain_over(first.dps).signed(),
            )
        }),
        words("Class", &|hero| {
            (
                hero.class().name().to_owned(),
                hero.class == heroes[0].class,
            )
        }),
        whole("Level", &|at| heroes[at].level().into()),
    ];
    for attribute in Attribute::ALL {
        rows.push(whole(&attribute.label(), &|at| {
            sheets[at].total.get(*attribute)
        }));
    }
    rows.push(numbers("Weapon DPS", &|at| {
        let dps = sheets[at].weapon_dps();
        let text = format!("{dps} ({}/s)", show(sheets[at].attack_speed));
        (
            dps.shown().value(),
            text,
            dps.gain_over(first.weapon_dps()).signed(),
        )
    }));
    for stat in SurvivalStat::ALL.iter().copied() {
        rows.push(numbers(&stat.label(), &|at| {
            let value = sheets[at].stat(stat);
            (
                as_shown(value),
                stat.show(value),
                stat.change(first.stat(stat), value),
            )
        }));
    }
    for slot in Slot::ALL {
        rows.push(words(&slot.label(), &|hero| {
            let text = match hero.item(*slot) {
                Some(item) if hero.can_use(item) => item.name().to_owned(),
                Some(item) => format!("{} (inactive)", item.name()),
                None => "Empty".to_owned(),
            };
            (text, hero.item(*slot) == heroes[0].item(*slot))
        }));
    }
    rows
}
