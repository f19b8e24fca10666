//! Pictures, drawn from the sprite sheets in `static/art`.

use crate::{
    battle::Enemy,
    hero::{Hero, HeroClass, Item, Keyword, Slot},
    ui::markup::{Node, el},
};

pub fn icon(name: &str) -> Node {
    picture("icon").with(own_sprite(name))
}

pub fn item_icon(item: &Item) -> Node {
    let name = match item.slot() {
        Slot::Weapon => format!("item-{}", item.type_id()),
        slot => format!("item-{}-{}", item.type_id(), slot.id()),
    };
    el("span")
        .class("tile")
        .attr("data-rarity", item.rarity.id())
        .with(picture("").with(own_sprite(&name)))
}

/// The item's icon, or the slot's own outline.
pub fn slot_icon(slot: Slot, item: Option<&Item>) -> Node {
    let outline = || el("span").class("tile").with(icon(&format!("slot-{}", slot.id())));
    item.map_or_else(outline, item_icon)
}

pub fn crest() -> Node {
    picture("crest").attr("viewBox", "0 0 64 64").with(own_sprite("crest"))
}

/// From one of the sheets that `index.html` holds.
fn own_sprite(name: &str) -> Node {
    el("use").attr("href", &["#", name].concat())
}

/// From a sheet that is fetched when it is first shown.
pub fn sprite(sheet: &str, name: &str) -> Node {
    el("use").attr("href", &["art/", sheet, ".svg#", name].concat())
}

pub fn picture(class: &'static str) -> Node {
    el("svg").class(class).attr("aria-hidden", "true")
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
pub fn figure(hero: &Hero) -> Node {
    figure_on(hero, None)
}

/// The same, with `body` in place of the class's figure.
pub fn figure_on(hero: &Hero, mut body: Option<Node>) -> Node {
    let layers = figure_layers(hero).into_iter().map(|(name, item)| {
        let class = item.is_some_and(|item| !hero.can_use(item)).then_some("inactive");
        let rarity = item.map(|item| item.rarity.id());
        let layer = body.take().unwrap_or_else(|| own_sprite(&name));
        layer.maybe_attr("class", class).maybe_attr("data-rarity", rarity)
    });
    let class = if hero.item(Slot::Head).is_some() { "figure covered" } else { "figure" };
    picture(class).attr("viewBox", "0 0 240 360").each(layers)
}

pub fn portrait(class: &HeroClass) -> Node {
    let figure = own_sprite(&format!("figure-{}", class.figure));
    picture("portrait").attr("viewBox", "65 20 110 110").with(figure)
}

pub fn enemy_picture(enemy: &Enemy) -> Node {
    picture("foe").attr("viewBox", "0 0 200 200").with(sprite("enemies", enemy.art))
}
