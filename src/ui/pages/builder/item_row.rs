use yew::prelude::*;

use crate::{
    hero::{Dps, Hero, Item},
    ui::components::{Change, ItemLine},
};

/// How an item stands to the hero.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// The row is out of view, and shows only the name.
    Unseen {
        is_usable: bool,
    },
    OtherClass,
    AboveLevel,
    Worn,
    Gain(Dps),
}

impl Standing {
    /// `dps` is the hero's own, for a row that is in view.
    pub fn of(item: &Item, hero: &Hero, dps: Option<Dps>) -> Self {
        match dps {
            None => Self::Unseen { is_usable: hero.can_use(item) },
            _ if !hero.class().allows(item) => Self::OtherClass,
            _ if !hero.can_use(item) => Self::AboveLevel,
            _ if hero.wears(item) => Self::Worn,
            Some(dps) => Self::Gain(hero.sheet_with(item.slot(), Some(item)).dps.gain_over(dps)),
        }
    }
}

pub enum RowEvent {
    Click,
    Press(PointerEvent),
    Hover,
    Focus,
}

#[derive(PartialEq, Properties)]
pub struct ItemRowProps {
    /// The item's place among all on offer, which each event carries.
    pub index: usize,
    pub item: Item,
    pub standing: Standing,
    /// Only the list's Tab stop has one.
    pub node: Option<NodeRef>,
    pub on_event: Callback<(usize, RowEvent)>,
}

#[component]
pub fn ItemRow(ItemRowProps { index, item, standing, node, on_event }: &ItemRowProps) -> Html {
    let index = *index;
    let (class, verdict) = match standing {
        Standing::Unseen { is_usable } => ((!is_usable).then_some("unusable"), None),
        Standing::OtherClass => (Some("unusable"), Some("Other class".to_owned())),
        Standing::AboveLevel => (Some("unusable"), Some(format!("Level {}", item.required_level))),
        Standing::Worn => (Some("worn"), Some("Equipped".to_owned())),
        Standing::Gain(gain) => (None, Some(gain.signed() + " DPS")),
    };
    html! {
        <button
            ref={node.clone().unwrap_or_default()}
            class={classes!("item", class)}
            tabindex={if node.is_some() { "0" } else { "-1" }}
            onclick={on_event.reform(move |_| (index, RowEvent::Click))}
            onpointerdown={on_event.reform(move |event| (index, RowEvent::Press(event)))}
            onpointerover={on_event.reform(move |_| (index, RowEvent::Hover))}
            onfocus={on_event.reform(move |_| (index, RowEvent::Focus))}
        >
            if let Some(text) = verdict {
                <ItemLine slot={item.slot()} item={item.clone()}><Change {text} /></ItemLine>
            } else {
                { item.name() }
            }
        </button>
    }
}
