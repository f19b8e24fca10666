use std::{rc::Rc, sync::Arc};

use yew::prelude::*;

use crate::{
    hero::{Attribute, Hero, Item, Keyword, Refusal, Stat, join_words, signed},
    session::AvailableContent,
    ui::{
        components::{Button, Change, ItemLine},
        state::{LibraryAction, use_dispatch},
    },
};

#[derive(PartialEq, Properties)]
pub struct ItemPreviewProps {
    pub hero: Arc<Hero>,
    pub content: Rc<AvailableContent>,
    /// The item under the pointer or the focus.
    pub item: Option<Item>,
}

/// What equipping an item would change.
#[component]
pub fn ItemPreview(ItemPreviewProps { hero, content, item }: &ItemPreviewProps) -> Html {
    let Some(item) = item else {
        return html! { <div class="preview"><BroughtContent hero={hero.clone()} {content} /></div> };
    };
    let is_usable = hero.can_use(item);
    let note = match hero.item(item.slot()) {
        _ if !is_usable => Refusal::sentences(&hero.refusals(item)),
        Some(worn) if worn == item => "Equipped.".to_owned(),
        Some(worn) => format!("Replaces {}.", worn.name()),
        None => format!("Fills the {} slot.", item.slot().id()),
    };
    html! {
        <div class="preview">
            <ItemLine slot={item.slot()} item={item.clone()} />
            <p class="hint">{ format!("{}. {note}", item.rarity.label()) }</p>
            if is_usable {
                <ul class="changes">
                    for (what, text) in changes(hero, item) {
                        <li>{ what }{ " " }<Change {text} /></li>
                    }
                </ul>
            }
        </div>
    }
}

/// Each number that the item would change, and by how much.
fn changes(hero: &Hero, item: &Item) -> Vec<(String, String)> {
    let (before, after) = (hero.sheet(), hero.sheet_with(item.slot(), Some(item)));
    let dps = (after.dps != before.dps).then(|| {
        (format!("DPS {} → {}", before.dps, after.dps), after.dps.gain_over(before.dps).signed())
    });
    let attributes = Attribute::ALL.iter().filter_map(|each| {
        let (old, new) = (before.total.get(*each), after.total.get(*each));
        (old != new).then(|| (format!("{} {old} → {new}", each.abbreviation()), signed(new - old)))
    });
    let stats = Stat::ALL.iter().filter_map(|each| {
        let (old, new) = (before.stat(*each), after.stat(*each));
        (old != new).then(|| (each.label(), each.change(old, new)))
    });
    dps.into_iter().chain(attributes).chain(stats).collect()
}

#[derive(PartialEq, Properties)]
struct BroughtContentProps {
    hero: Arc<Hero>,
    content: Rc<AvailableContent>,
}

/// A class or gear that the build holds but that is on offer nowhere else. Without any, a hint.
#[component]
fn BroughtContent(BroughtContentProps { hero, content }: &BroughtContentProps) -> Html {
    let (dispatch, brought) = (use_dispatch(), content.brought_by(hero));
    let names: Vec<&str> = brought.iter().map(|record| &**record.name()).collect();
    html! {
        if brought.is_empty() {
            <p class="hint">
                { "Drag an item onto the figure, or click it. Click a slot to empty it." }
            </p>
        } else {
            <div class="stack brought">
                <p class="hint">
                    { format!("Only in this build: {}.", join_words(&names, "and")) }
                </p>
                <Button
                    label="Add to my workshop"
                    on_press={dispatch.sends(LibraryAction::KeepBrought)}
                />
                if brought.iter().any(|record| content.own_namesake(record).is_some()) {
                    <Button
                        label="Use my workshop’s version"
                        on_press={dispatch.sends(LibraryAction::OfferOwnVersions)}
                    />
                }
            </div>
        }
    }
}
