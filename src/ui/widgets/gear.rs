//! Items and their numbers, as every page shows them.

use yew::prelude::*;

use super::{icon, item_icon};
use crate::{
    format::sheet_text::item_stats,
    hero::{Hero, Item, Keyword, Refusal, Slot, capitalized},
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
pub fn item_line(slot: Slot, item: Option<&Item>) -> Html {
    let (picture, name, detail) = match item {
        Some(item) => (item_icon(item), item.name(), describe_item(item)),
        None => {
            let outline = icon(&format!("slot-{}", slot.id()));
            (html! { <span class="tile">{ outline }</span> }, "Empty", slot.label())
        }
    };
    html! {
        <span class="item-line" data-rarity={item.map(|item| item.rarity.id())}>
            { picture }
            <span><b>{ name }</b><small>{ detail }</small></span>
        </span>
    }
}

/// What the hero wears, with the reason for each piece that does not count.
pub fn gear_list(hero: &Hero) -> Html {
    let line = |slot: &Slot| {
        let item = hero.item(*slot);
        let reasons = item.map(|item| hero.refusals(item)).filter(|it| !it.is_empty());
        html! {
            <li>
                { item_line(*slot, item) }
                if let Some(reasons) = reasons {
                    <p class="problem">{ format!("Inactive. {}", Refusal::sentences(&reasons)) }</p>
                }
            </li>
        }
    };
    html! { <ul class="gear">{ for Slot::ALL.iter().map(line) }</ul> }
}

/// A difference, coloured by the sign that its text starts with.
pub fn change(text: String) -> Html {
    let class = match text.chars().next() {
        Some('+') => "change gain",
        Some('−') => "change loss",
        _ => "change",
    };
    html! { <span {class}>{ text }</span> }
}
