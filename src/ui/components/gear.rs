//! Items and their numbers, as every page shows them.

use std::sync::Arc;

use yew::prelude::*;

use super::SlotIcon;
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

#[derive(PartialEq, Properties)]
pub struct ItemLineProps {
    pub slot: Slot,
    pub item: Option<Item>,
    /// A change or a problem to show with it.
    #[prop_or_default]
    pub children: Html,
}

/// An icon, a name and a line beneath it. With no item, the slot's own outline.
#[component]
pub fn ItemLine(ItemLineProps { slot, item, children }: &ItemLineProps) -> Html {
    html! {
        <span class="item-line" data-rarity={item.as_ref().map(|item| item.rarity.id())}>
            <SlotIcon slot={*slot} item={item.clone()} />
            <b>{ item.as_ref().map_or("Empty", Item::name) }</b>
            <small>{ item.as_ref().map_or_else(|| slot.label(), describe_item) }</small>
            { children.clone() }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct GearListProps {
    pub hero: Arc<Hero>,
}

/// What the hero wears, with the reason for each piece that does not count.
#[component]
pub fn GearList(GearListProps { hero }: &GearListProps) -> Html {
    html! {
        <ul class="gear">
            for (slot, item) in hero.equipment.iter() {
                <li>
                    <ItemLine {slot} item={item.clone()}>
                        if let Some(item) = item.as_ref().filter(|item| !hero.can_use(item)) {
                            <p class="problem">
                                { format!(
                                    "Inactive. {}",
                                    Refusal::sentences(&hero.refusals(item)),
                                ) }
                            </p>
                        }
                    </ItemLine>
                </li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChangeProps {
    pub text: AttrValue,
}

/// A difference, coloured by the sign that its text starts with.
#[component]
pub fn Change(ChangeProps { text }: &ChangeProps) -> Html {
    let sign = match text.chars().next() {
        Some('+') => Some("gain"),
        Some('−') => Some("loss"),
        _ => None,
    };
    html! { <span class={classes!("change", sign)}>{ text }</span> }
}
