use std::sync::Arc;

use yew::prelude::*;

use super::{GearList, Icon, share::SheetExports};
use crate::{
    format::{breakdown, sheet_text::level_and_class},
    hero::{Attribute, Hero, Keyword, Refusal, Stat},
    ui::state::{Focus, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct CharacterSheetProps {
    pub hero: Arc<Hero>,
    /// Buttons to show above the exports.
    #[prop_or_default]
    pub children: Html,
}

/// The hero's numbers. Each opens into the steps of the calculation that made it.
#[component]
pub fn CharacterSheet(CharacterSheetProps { hero, children }: &CharacterSheetProps) -> Html {
    let (node, sheet) = (use_focus_target(Focus::Sheet), hero.sheet());
    html! {
        <section ref={node} class="panel sheet" aria-label="Character sheet" tabindex="-1">
            <h2>{ hero.name() }</h2>
            <p class="subtitle">{ level_and_class(hero) }</p>
            for each in Attribute::ALL {
                <StatLine
                    id={each.id()}
                    label={each.label()}
                    value={sheet.total.get(*each).to_string()}
                    steps={breakdown::attribute_steps(hero, &sheet, *each)}
                    is_main={*each == sheet.main_attribute}
                />
            }
            <StatLine
                id="dps"
                label="DPS"
                value={sheet.dps.to_string()}
                steps={breakdown::dps_steps(hero, &sheet)}
            />
            <div class="survival">
                for each in Stat::ALL {
                    <StatLine
                        id={each.id().replace(' ', "-")}
                        label={each.label()}
                        value={each.show(sheet.stat(*each))}
                        steps={breakdown::steps(&sheet, *each)}
                    />
                }
            </div>
            <div class="screen-only">
                for item in sheet.inactive.iter().filter_map(|slot| hero.item(*slot)) {
                    <p class="problem">
                        { format!(
                            "{} is inactive. {}",
                            item.name(),
                            Refusal::sentences(&hero.refusals(item)),
                        ) }
                    </p>
                }
            </div>
            <div class="print-only"><GearList hero={hero.clone()} /></div>
            <div class="exports">{ children.clone() }<SheetExports hero={hero.clone()} /></div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct StatLineProps {
    /// Also the name of its icon.
    id: AttrValue,
    label: AttrValue,
    value: AttrValue,
    /// Each a label and its value.
    steps: Vec<(String, String)>,
    #[prop_or_default]
    is_main: bool,
}

#[component]
fn StatLine(StatLineProps { id, label, value, steps, is_main }: &StatLineProps) -> Html {
    html! {
        <details class="stat" data-stat={id} data-long={(value.len() > 8).then_some("")}>
            <summary data-main={is_main.then_some("")}>
                <Icon name={id} />
                <span>{ label }</span>
                { " " }
                <b>{ value }</b>
            </summary>
            <dl>for (label, value) in steps { <div><dt>{ label }</dt><dd>{ value }</dd></div> }</dl>
        </details>
    }
}
