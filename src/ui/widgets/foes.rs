//! Enemies, encounters and elements, as every page shows them.

use super::{enemy_picture, icon};
use crate::{
    battle::{Element, Encounter, Enemy},
    hero::Keyword,
    reader::number::show,
    ui::markup::{Node, el},
};

pub fn tag(picture: &str, word: &str) -> Node {
    el("span").class("tag").with(icon(picture)).with(el("span").text(word))
}

/// An element always has its icon and its word, and not only its colour.
pub fn element_tag(element: Element) -> Node {
    tag(element.id(), element.id()).attr("data-element", element.id())
}

pub fn enemy_summary(enemy: &Enemy) -> Node {
    let numbers = format!(" {} health, {} damage", show(enemy.health), show(enemy.damage));
    el("span")
        .class("item-line")
        .with(el("span").class("tile").with(enemy_picture(enemy)))
        .with(el("b").text(&enemy.name))
        .with(el("small").with(element_tag(enemy.element)).text(&numbers))
}

pub fn encounter_summary(encounter: &Encounter) -> Node {
    let enemies = &encounter.enemies;
    let has = |element: &&Element| enemies.iter().any(|it| it.element == **element && !it.is_dummy);
    let level = match encounter.is_boss {
        _ if enemies.iter().any(|enemy| enemy.is_dummy) => {
            " Any level: it never hits back".to_owned()
        }
        true => format!(" Level {}, boss", encounter.level),
        false => format!(" Level {}", encounter.level),
    };
    let elements = Element::ALL.iter().filter(has).map(|element| element_tag(*element));
    el("span")
        .class("encounter")
        .with(el("b").class("card-name").text(&encounter.name))
        .with(el("small").text(&level))
        .with(el("span").class("foes").each(enemies.iter().map(enemy_picture)))
        .with(el("span").class("tags").each(elements))
}
