use std::sync::Arc;

use yew::prelude::*;

use super::ClassPortrait;
use crate::{
    content,
    hero::{Attribute, HeroClass, Keyword, capitalized},
};

#[derive(PartialEq, Properties)]
pub struct ClassSummaryProps {
    pub class: Arc<HeroClass>,
}

/// All that a player needs to choose a class.
#[component]
pub fn ClassSummary(ClassSummaryProps { class }: &ClassSummaryProps) -> Html {
    let listed = |words: Vec<&str>, none: &str| match words.is_empty() {
        true => none.to_owned(),
        false => capitalized(&words.join(", ")),
    };
    let weapons = listed(Keyword::ids(&class.weapons), "No weapons");
    let armor = listed(Keyword::ids(&class.armor), "No armor");
    let abilities = content::rules().abilities.iter().filter(|it| class.spells.contains(&it.id));
    let abilities = listed(abilities.map(|it| &*it.name).collect(), "No abilities");
    html! {
        <span class="class-summary">
            <ClassPortrait figure={class.figure} />
            <span class="class-name">
                <b>{ class.name() }</b>
                <small>{ format!("Main: {}", class.main_attribute.label()) }</small>
            </span>
            <span class="class-numbers">
                for each in Attribute::ALL {
                    <span data-main={(*each == class.main_attribute).then_some("")}>
                        <small>{ each.abbreviation() }</small>
                        <b>{ format!(" {} ", class.start.get(*each)) }</b>
                        <small>{ format!("+{}/level", class.growth.get(*each)) }</small>
                    </span>
                }
            </span>
            <small class="class-gear">{ format!("{weapons} · {armor} · {abilities}") }</small>
        </span>
    }
}
