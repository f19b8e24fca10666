//! Pictures, drawn from the two sprite sheets in `static/art`.

use yew::prelude::*;

use crate::hero::{Hero, HeroClass, Item, Keyword, Slot};

pub fn icon(name: &str) -> Html {
    sprite("icon", name)
}

pub fn item_icon(item: &Item) -> Html {
    let name = match item.slot() {
        Slot::Weapon => format!("item-{}", item.type_id()),
        slot => format!("item-{}-{}", item.type_id(), slot.id()),
    };
    html! { <span class="tile" data-rarity={item.rarity.id()}>{ sprite("", &name) }</span> }
}

fn sprite(class: &'static str, name: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("art/icons.svg#{name}")} /></svg> }
}

/// The sprites of a hero from the back to the front, each with the item that it shows.
pub fn figure_layers(hero: &Hero) -> Vec<(String, Option<&Item>)> {
    let mut layers = vec![(format!("figure-{}", hero.class().figure), None)];
    for slot in [Slot::Legs, Slot::Body, Slot::Head, Slot::Weapon] {
        if let Some(item) = hero.item(slot) {
            layers.push((format!("{}-{}", slot.id(), item.type_id()), Some(item)));
        }
    }
    if hero.item(Slot::Weapon).is_some() {
        layers.push((format!("hand-{}", hero.class().figure), None));
    }
    layers
}

/// The hero in their gear. Inactive pieces are faded.
pub fn figure(hero: &Hero) -> Html {
    let layers = figure_layers(hero).into_iter().map(|(name, item)| {
        let class = item.is_some_and(|item| !hero.can_use(item)).then_some("inactive");
        let rarity = item.map(|item| item.rarity.id());
        html! { <use href={format!("art/figures.svg#{name}")} {class} data-rarity={rarity} /> }
    });
    let class = if hero.item(Slot::Head).is_some() { "figure covered" } else { "figure" };
    html! { <svg {class} viewBox="0 0 240 360" aria-hidden="true">{ for layers }</svg> }
}

pub fn portrait(class: &HeroClass) -> Html {
    html! {
        <svg class="portrait" viewBox="65 20 110 110" aria-hidden="true">
            <use href={format!("art/figures.svg#figure-{}", class.figure)} />
        </svg>
    }
}
