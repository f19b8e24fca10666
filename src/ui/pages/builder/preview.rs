use panoply_app::character::{EquipPreview, ListQuery, View};
use panoply_rules::Gain;
use yew::prelude::*;

use crate::components::{ItemLine, gain};

/// How many changes there is room for.
const LISTED: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ItemPreviewProps {
    pub view: View,
    pub query: ListQuery,
    /// The item under the pointer or the focus.
    pub item: Option<usize>,
    /// What to show without one, in place of a hint.
    pub idle: Option<Html>,
}

/// What equipping an item would change.
#[component]
pub fn ItemPreview(
    ItemPreviewProps {
        view,
        query,
        item,
        idle,
    }: &ItemPreviewProps,
) -> Html {
    html! {
        <div class="preview">
            if let Some(EquipPreview { item, note, changes }) = item.and_then(|item| view.preview(item, query)) {
                <ItemLine {item} />
                <p class="hint">{ note }</p>
                { effects(&changes) }
            } else if let Some(idle) = idle {
                { idle.clone() }
            } else {
                <p class="hint">
                    { "Drag an item onto the figure, or click it. Click a slot to empty it." }
                </p>
            }
        </div>
    }
}

/// The first few changes to the sheet.
pub fn effects(changes: &[(String, Gain)]) -> Html {
    html! {
        <ul class="changes">
            for (what, change) in changes.iter().take(LISTED).cloned() {
                <li>{ what }{ " " }{ gain(change) }</li>
            }
            if changes.len() > LISTED {
                <li class="hint">{ format!("And {} more.", changes.len() - LISTED) }</li>
            }
        </ul>
    }
}
