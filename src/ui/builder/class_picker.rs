//! The classes, each with all that a player needs to choose it.

use std::sync::Arc;

use crate::{
    content,
    hero::{Attribute, Edit, HeroClass, Keyword, capitalized},
    ui::{
        Ui,
        markup::{Node, On, el},
        widgets::portrait,
    },
};

/// Mage, Ranger, Rogue and Warrior.
const FIRST_GROUP: usize = 4;

pub fn view(ui: &Ui) -> Node {
    let (classes, own) = (&ui.session.shelves().classes, &ui.hero().class);
    let chosen = classes.iter().position(|class| class == own);
    // A build can bring a class that the workshop does not have.
    let brought = chosen.is_none().then_some(own).or(ui.builder.brought_class.as_ref());
    let brought = brought.filter(|class| !classes.contains(class));
    let chosen = chosen.unwrap_or(classes.len());
    let card = |(at, class): (usize, &Arc<HeroClass>)| {
        let (picked, brought) = (class.clone(), brought.cloned());
        let onclick = ui.app.click(move |state| {
            state.builder.brought_class = brought.clone();
            state.edit(Edit::SetClass(picked.clone()));
        });
        let input = el("input").attr("type", "radio").attr("name", "class").checked(at == chosen);
        el("label")
            .class("pick class-card")
            .attr("title", &class.description)
            .with(input.on(On::onclick, onclick))
            .with(class_summary(class))
    };
    let mut cards = classes.iter().chain(brought).enumerate().map(card);
    let sizes = [FIRST_GROUP, content::classes().len() - FIRST_GROUP, usize::MAX];
    let picker = el("div").class("classes").named("radiogroup", "Class");
    let mut groups = el("fieldset").attr("aria-label", "Class");
    for (title, size) in ["Class", "More classes", "Your classes"].into_iter().zip(sizes) {
        let cards: Vec<Node> = cards.by_ref().take(size).collect();
        groups = groups.maybe((!cards.is_empty()).then(|| el("h2").text(title))).each(cards);
    }
    picker.with(groups)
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
    let abilities = content::rules().abilities.iter().filter(|it| class.spells.contains(&it.id));
    let abilities = types(abilities.map(|it| &*it.name).collect(), "No abilities");
    let main = el("small").text(&format!("Main: {}", class.main_attribute.label()));
    el("span")
        .class("class-summary")
        .with(portrait(class))
        .with(el("span").class("class-name").with(el("b").text(class.name())).with(main))
        .with(el("span").class("class-numbers").each(Attribute::ALL.iter().map(attribute)))
        .with(el("small").class("class-gear").text(&format!("{weapons} · {armor} · {abilities}")))
}
