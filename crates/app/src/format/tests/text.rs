//! The sheet as Markdown, its breakdowns, and names of downloads.

use panoply_classic::{Hero, SurvivalStat, breakdown::steps, sheet_text::markdown};
use panoply_input::words::Keyword;

use super::samples;
use crate::format::file_name;

#[test]
fn markdown_keeps_markup_in_a_name_as_text() {
    let text = markdown("<b>*a*|[b]", "", Vec::new(), Vec::new());
    assert_eq!(text.lines().next(), Some(r"# &lt;b&gt;\*a\*\|\[b\]"));
}

#[test]
fn file_name_keeps_letters_of_any_script_and_nothing_unsafe() {
    let names = ["../Zoë: 花子?", "***"].map(|name| file_name(name, "json"));
    assert_eq!(names, ["panoply-Zoë-花子.json", "panoply.json"]);
}

#[test]
fn steps_of_each_survival_stat_lead_to_its_value() {
    let sheet = Hero::parse(samples::CUSTOM_BUILD).unwrap().sheet();
    let line = |stat: &SurvivalStat| {
        let steps = steps(&sheet, *stat).into_iter();
        steps
            .map(|(label, value)| format!("{label}: {value}"))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let expected = [
        "At level 1: 80; 30 a level × 11: +330; Health: 410",
        "At level 1: 30; 1 a level × 11: +11; 1 for each 10 Intelligence: +6; Energy: 47",
        "2 × 12 Strength: +24; 1 × 29 Dexterity: +29; Scale: × 0.15; Defence: 7.95",
        "Limit: 75.00%; Intelligence / (Intelligence + 150): × 62 / 212; Ward: 21.93%",
        "Magic damage: 30.25; 1 + 62 Intelligence / 100: × 1.62; Spell power: 49.01",
    ];
    assert_eq!(
        SurvivalStat::ALL.iter().map(line).collect::<Vec<_>>(),
        expected
    );
}
