//! The character sheet. Each number opens into the steps of the calculation that made it.

use std::sync::Arc;

use super::{
    Ui,
    markup::{Node, el},
    share,
    widgets::{gear_list, icon, problem},
};
use crate::{
    format::{breakdown, sheet_text::level_and_class},
    hero::{Attribute, Hero, Keyword, Refusal, Sheet, Slot, Stat, count, signed},
    reader::number::show,
};

const SURVIVAL_ICONS: [&str; 5] = ["health", "energy", "defence", "ward", "spell-power"];

pub fn view(ui: &Ui, hero: &Arc<Hero>, action: Option<Node>) -> Node {
    let sheet = hero.sheet();
    let attributes = Attribute::ALL.iter().map(|each| attribute(hero, &sheet, *each));
    let survival = Stat::ALL.iter().map(|each| {
        let (id, value) = (SURVIVAL_ICONS[each.index()], each.show(sheet.stat(*each)));
        stat(id, &each.label(), false, value, breakdown::steps(&sheet, *each))
    });
    let inactive = sheet.inactive.iter().filter_map(|slot| hero.item(*slot)).map(|item| {
        let reasons = Refusal::sentences(&hero.refusals(item));
        problem(&format!("{} is inactive. {reasons}", item.name()))
    });
    el("section")
        .class("panel sheet")
        .attr("aria-label", "Character sheet")
        .with(el("h2").text(hero.name()))
        .with(el("p").class("subtitle").text(&level_and_class(hero)))
        .each(attributes)
        .with(stat("dps", "DPS", false, sheet.dps.to_string(), dps_steps(hero, &sheet)))
        .with(el("div").class("survival").each(survival))
        .with(el("div").class("screen-only").each(inactive))
        .with(el("div").class("print-only").with(gear_list(hero)))
        .with(share::exports(ui, hero).maybe(action))
}

/// A label and its value.
type Step = (String, String);

fn stat(id: &'static str, label: &str, is_main: bool, value: String, steps: Vec<Step>) -> Node {
    let step =
        |(label, value): Step| el("div").with(el("dt").text(&label)).with(el("dd").text(&value));
    let summary =
        el("summary").flag("data-main", is_main).with(icon(id)).with(el("span").text(label));
    el("details")
        .class("stat")
        .attr("data-stat", id)
        .flag("data-long", value.len() > 8)
        .with(summary.text(" ").with(el("b").text(&value)))
        .with(el("dl").each(steps.into_iter().map(step)))
}

fn attribute(hero: &Hero, sheet: &Sheet, attribute: Attribute) -> Node {
    let class = hero.class();
    let start = class.start.get(attribute);
    let mut steps = vec![(format!("{} at level 1", class.name()), start.to_string())];
    if hero.level() > 1 {
        let levels = count(usize::from(hero.level() - 1), "level");
        let label = format!("{levels} × {}", class.growth.get(attribute));
        steps.push((label, signed(sheet.base.get(attribute) - start)));
    }
    let mut sum = sheet.base.get(attribute);
    for (slot, bonuses) in sheet.bonuses.iter().filter(|(_, it)| it.get(attribute) != 0) {
        let name = hero.item(slot).map(|item| item.name().to_owned());
        steps.push((name.unwrap_or_default(), signed(bonuses.get(attribute))));
        sum += bonuses.get(attribute);
    }
    let total = sheet.total.get(attribute);
    if total != sum {
        steps.push(("Never below 0".to_owned(), signed(total - sum)));
    }
    let is_main = attribute == sheet.main_attribute;
    stat(attribute.id(), &attribute.label(), is_main, total.to_string(), steps)
}

fn dps_steps(hero: &Hero, sheet: &Sheet) -> Vec<Step> {
    let weapon = hero.item(Slot::Weapon).filter(|_| sheet.armed).map_or("Unarmed", |it| it.name());
    let (damage, speed) = (show(sheet.damage), show(sheet.attack_speed));
    let (main, total) = (sheet.main_attribute.label(), sheet.main_total());
    vec![
        (format!("{weapon}: damage"), damage.clone()),
        ("Attacks a second".to_owned(), speed.clone()),
        (format!("{main} (main)"), total.to_string()),
        (format!("{damage} × {speed} × (1 + {total} / 100)"), format!("= {}", sheet.dps)),
    ]
}
