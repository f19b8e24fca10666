//! The character sheet. Each number opens into the steps of the calculation that made it.

use std::sync::Arc;

use yew::prelude::*;

use super::{
    Ui, share,
    widgets::{gear_list, icon},
};
use crate::{
    format::sheet_text::{level_and_class, signed},
    hero::{Attribute, Hero, Keyword, Refusal, Sheet, Slot, count},
    reader::number::show,
};

pub fn view(ui: &Ui, hero: &Arc<Hero>) -> Html {
    let sheet = hero.sheet();
    let attributes = Attribute::ALL.iter().map(|each| attribute(hero, &sheet, *each));
    let inactive = sheet.inactive.iter().filter_map(|slot| hero.item(*slot)).map(|item| {
        let reasons = Refusal::sentences(&hero.refusals(item));
        html! { <p class="problem">{ format!("{} is inactive. {reasons}", item.name()) }</p> }
    });
    html! {
        <section class="panel sheet" aria-label="Character sheet">
            <h2>{ hero.name() }</h2>
            <p class="subtitle">{ level_and_class(hero) }</p>
            { for attributes }
            { stat("dps", "DPS", None, sheet.dps.to_string(), dps_steps(hero, &sheet)) }
            <div class="screen-only">{ for inactive }</div>
            <div class="print-only">{ gear_list(hero) }</div>
            { share::exports(ui, hero) }
        </section>
    }
}

/// A label and its value.
type Step = (String, String);

fn stat(id: &'static str, label: &str, tag: Option<&str>, value: String, steps: Vec<Step>) -> Html {
    let step = |(label, value): Step| html! { <div><dt>{ label }</dt><dd>{ value }</dd></div> };
    html! {
        <details class="stat" data-stat={id}>
            <summary data-tag={tag.map(str::to_owned)}>
                { icon(id) }<span>{ label }</span>{ " " }<b>{ value }</b>
            </summary>
            <dl>{ for steps.into_iter().map(step) }</dl>
        </details>
    }
}

fn attribute(hero: &Hero, sheet: &Sheet, attribute: Attribute) -> Html {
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
    let tag = (attribute == sheet.main_attribute).then_some("main");
    stat(attribute.id(), &attribute.label(), tag, total.to_string(), steps)
}

fn dps_steps(hero: &Hero, sheet: &Sheet) -> Vec<Step> {
    let weapon = hero.item(Slot::Weapon).filter(|_| sheet.armed).map_or("Unarmed", |it| it.name());
    let (damage, speed) = (show(sheet.damage), show(sheet.attack_speed));
    let (main, total) = (sheet.main_attribute.label(), sheet.main_total());
    vec![
        (format!("{weapon}: damage"), damage.clone()),
        ("Attacks a second".to_owned(), speed.clone()),
        (format!("{main}, the main attribute"), total.to_string()),
        (format!("{damage} × {speed} × (1 + {total} / 100)"), format!("= {}", sheet.dps)),
    ]
}
