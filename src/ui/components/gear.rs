//! Items and their numbers, as every page shows them.

use panoply_app::character::{ItemView, SlotView};
use panoply_rules::Gain;
use yew::prelude::*;

use super::Tile;

#[derive(PartialEq, Properties)]
pub struct ItemLineProps {
    pub item: ItemView,
    /// A change or a problem to show with it.
    #[prop_or_default]
    pub children: Html,
}

/// An icon, a name and a line beneath it.
#[component]
pub fn ItemLine(ItemLineProps { item, children }: &ItemLineProps) -> Html {
    html! {
        <span class="item-line" data-rarity={item.picture.rarity}>
            <Tile picture={item.picture.clone()} />
            <b>{ &*item.name }</b>
            <small>{ &item.detail }</small>
            { children.clone() }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct GearListProps {
    pub slots: Vec<SlotView>,
}

/// What a hero wears, with the reason for each piece that does not count.
#[component]
pub fn GearList(GearListProps { slots }: &GearListProps) -> Html {
    html! {
        <ul class="gear">
            for SlotView { item, inactive, mods, .. } in slots {
                <li>
                    <ItemLine item={item.clone()}>
                        if let Some(mods) = mods.as_ref().filter(|mods| !mods.is_empty()) {
                            <p class="mods">{ format!("With {}", mods.join(", ")) }</p>
                        }
                        if let Some(why) = inactive {
                            <p class="problem">{ format!("Inactive. {why}") }</p>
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
    #[prop_or_default]
    pub is_lower_better: bool,
}

/// A difference, coloured by the sign that its text starts with.
#[component]
pub fn Change(
    ChangeProps {
        text,
        is_lower_better,
    }: &ChangeProps,
) -> Html {
    let sign = match (text.chars().next(), is_lower_better) {
        (Some('+'), false) | (Some('−'), true) => Some("gain"),
        (Some('+' | '−'), _) => Some("loss"),
        _ => None,
    };
    html! { <span class={classes!("change", sign)}>{ text }</span> }
}

pub fn gain(
    Gain {
        text,
        is_lower_better,
    }: Gain,
) -> Html {
    html! { <Change {text} {is_lower_better} /> }
}
