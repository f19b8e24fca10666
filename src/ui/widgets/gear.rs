//! Items and their numbers, as every page shows them.

use super::{list, problem, slot_icon};
use crate::{
    format::sheet_text::item_stats,
    hero::{Hero, Item, Keyword, Refusal, Slot, capitalized},
    ui::markup::{Node, el},
};

/// "Plate head · level 4 · +2 Str".
pub fn describe_item(item: &Item) -> String {
    let slot = match item.slot() {
        Slot::Weapon => String::new(),
        slot => format!(" {}", slot.id()),
    };
    let (item_type, level) = (capitalized(item.type_id()), item.required_level);
    format!("{item_type}{slot} · level {level} · {}", item_stats(item))
}

/// An icon, a name and a line beneath it. With no item, the slot's own outline.
pub fn item_line(slot: Slot, item: Option<&Item>) -> Node {
    let (name, detail) = item.map_or(("Empty", slot.label()), |it| (it.name(), describe_item(it)));
    el("span")
        .class("item-line")
        .maybe_attr("data-rarity", item.map(|item| item.rarity.id()))
        .with(slot_icon(slot, item))
        .with(el("b").text(name))
        .with(el("small").text(&detail))
}

/// What the hero wears, with the reason for each piece that does not count.
pub fn gear_list(hero: &Hero) -> Node {
    let line = |slot: &Slot| {
        let item = hero.item(*slot);
        let reasons = item.map(|item| hero.refusals(item)).filter(|it| !it.is_empty());
        let reasons = reasons.map(|it| problem(&format!("Inactive. {}", Refusal::sentences(&it))));
        item_line(*slot, item).maybe(reasons)
    };
    list("gear", Slot::ALL.iter().map(line))
}

/// A difference, coloured by the sign that its text starts with.
pub fn change(text: String) -> Node {
    let class = match text.chars().next() {
        Some('+') => "change gain",
        Some('−') => "change loss",
        _ => "change",
    };
    el("span").class(class).text(&text)
}
