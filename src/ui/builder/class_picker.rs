//! The classes, each with all that a player needs to choose it.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    hero::{Attribute, Edit, HeroClass, Keyword, capitalized},
    ui::{Ui, widgets::portrait},
};

pub fn view(ui: &Ui) -> Html {
    let (classes, own) = (&ui.session.shelves().classes, &ui.hero().class);
    let chosen = classes.iter().position(|class| class == own);
    // A build can bring a class that the workshop does not have.
    let brought = chosen.is_none().then_some(own);
    let chosen = chosen.unwrap_or(classes.len());
    let card = |(at, class): (usize, &Arc<HeroClass>)| {
        let picked = class.clone();
        let onclick = ui.app.click(move |state| state.edit(Edit::SetClass(picked.clone())));
        html! {
            <label class="class-card" title={class.description.clone()}>
                <input type="radio" name="class" checked={at == chosen} {onclick} />
                { class_summary(class) }
            </label>
        }
    };
    html! {
        <div class="classes" role="radiogroup" aria-label="Class">
            <fieldset>
                <legend>{ "Class" }</legend>
                { for classes.iter().chain(brought).enumerate().map(card) }
            </fieldset>
        </div>
    }
}

pub fn class_summary(class: &HeroClass) -> Html {
    let attribute = |each: &Attribute| {
        html! {
            <span class={(*each == class.main_attribute).then_some("main")}>
                <small>{ each.abbreviation() }</small>{ " " }
                <b>{ class.start.get(*each).to_string() }</b>{ " " }
                <small>{ format!("+{}/level", class.growth.get(*each)) }</small>
            </span>
        }
    };
    let types = |ids: Vec<&str>, none: &str| match ids.is_empty() {
        true => none.to_owned(),
        false => capitalized(&ids.join(", ")),
    };
    let weapons = types(Keyword::ids(&class.weapons), "No weapons");
    let armor = types(Keyword::ids(&class.armor), "No armor");
    html! {
        <span class="class-summary">
            { portrait(class) }
            <span class="class-name">
                <b>{ class.name() }</b>
                <small>{ format!("Main: {}", class.main_attribute.label()) }</small>
            </span>
            <span class="class-numbers">{ for Attribute::ALL.iter().map(attribute) }</span>
            <small class="class-gear">{ format!("{weapons} · {armor}") }</small>
        </span>
    }
}
