use panoply_app::character::ListedItem;
use yew::prelude::*;

use crate::components::{ItemLine, gain};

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
    pub row: ListedItem,
    /// Only the list's Tab stop has one.
    pub node: Option<NodeRef>,
    pub on_event: Callback<(usize, RowEvent)>,
}

#[component]
pub fn ItemRow(
    ItemRowProps {
        index,
        row,
        node,
        on_event,
    }: &ItemRowProps,
) -> Html {
    let index = *index;
    let class = if row.is_worn {
        Some("worn")
    } else {
        (!row.is_usable).then_some("unusable")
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
            if let Some((item, verdict)) = row.full.clone() {
                <ItemLine {item}>{ gain(verdict) }</ItemLine>
            } else {
                { &*row.name }
            }
        </button>
    }
}
