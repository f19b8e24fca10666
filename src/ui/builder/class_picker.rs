//! The classes, each with all that a player needs to choose it.

use std::sync::Arc;

use crate::{
    hero::{Attribute, Edit, HeroClass, Keyword, capitalized},
    ui::{
        Ui,
        markup::{Node, On, el},
        widgets::portrait,
    },
};

pub fn view(ui: &Ui) -> Node {
    let (classes, own) = (&ui.session.shelves().classes, &ui.hero().class);
    let chosen = classes.iter().position(|class| class == own);
    // A build can bring a class that the workshop does not have.
    let brought = chosen.is_none().then_some(own);
    let chosen = chosen.unwrap_or(classes.len());
    let card = |(at, class): (usize, &Arc<HeroClass>)| {
        let picked = class.clone();
        let onclick = ui.app.click(move |state| state.edit(Edit::SetClass(picked.clone())));
        let input = el("input").attr("type", "radio").attr("name", "class").checked(at == chosen);
        el("label")
            .class("class-card")
            .attr("title", &class.description)
            .with(input.on(On::onclick, onclick))
            .with(class_summary(class))
    };
    let cards = classes.iter().chain(brought).enumerate().map(card);
    let fieldset = el("fieldset").with(el("legend").text("Class")).each(cards);
    el("div").class("classes").named("radiogroup", "Class").with(fieldset)
}

pub fn class_summary(class: &HeroClass) -> Node {
    let attribute = |each: &Attribute| {
        el("span")
            .flag("data-main", *each == class.main_attribute)
            .with(el("small").text(each.abbreviation()))
            .with(el("b").text(&format!(" {} ", class.start.get(*each))))
            .with(el("small").text(&format!("+{}/level", class.growth.get(*each))))
    };
    let types = |ids: Vec<&str>, none: &str| match ids.is_empty() {
        true => none.to_owned(),
        false => capitalized(&ids.join(", ")),
    };
    let weapons = types(Keyword::ids(&class.weapons), "No weapons");
    let armor = types(Keyword::ids(&class.armor), "No armor");
    let main = el("small").text(&format!("Main: {}", class.main_attribute.label()));
    el("span")
        .class("class-summary")
        .with(portrait(class))
        .with(el("span").class("class-name").with(el("b").text(class.name())).with(main))
        .with(el("span").class("class-numbers").each(Attribute::ALL.iter().map(attribute)))
        .with(el("small").class("class-gear").text(&format!("{weapons} · {armor}")))
}
