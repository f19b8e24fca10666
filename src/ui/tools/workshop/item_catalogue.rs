use std::rc::Rc;

use panoply_app::{
    format::{Kind, Record},
    session::{AvailableContent, RecordForm},
    storage::Key,
};
use panoply_classic::{Item, content};
use panoply_input::words::{count, fold};
use yew::prelude::*;

use super::record_list::RecordLine;
use crate::{
    components::{Button, Checkbox, FieldKind, ShowMore, TextField},
    hooks::{bring_forward, use_newest, use_search},
    state::{EditorAction, LibraryAction, use_dispatch},
};

/// How many items are listed at first, and with each "Show more".
const PAGE: usize = 25;

#[derive(PartialEq, Properties)]
pub struct ItemCatalogueProps {
    pub content: Rc<AvailableContent>,
}

/// The user's own items, or the built-in ones to copy.
#[component]
pub fn ItemCatalogue(ItemCatalogueProps { content }: &ItemCatalogueProps) -> Html {
    let dispatch = use_dispatch();
    let newest = use_newest(&[Kind::Item]);
    let (search, on_input) =
        use_search(&[Kind::Item], |search, item| is_found(search, item.name()));
    let limit = use_state(|| PAGE);
    let lists_built_in = use_state_eq(|| false);
    // A copy that has just been saved is among the user's own.
    let set_built_in = lists_built_in.setter();
    use_effect_with(content.clone(), move |_| set_built_in.set(false));

    let own = &content.own_items;
    let shown = *limit;
    let is_built_in = *lists_built_in;
    let mut found: Vec<(Option<&Key>, &Item)> = match is_built_in {
        true => content::catalogue()
            .iter()
            .map(|item| (None, item))
            .collect(),
        false => own.iter().map(|(key, item)| (Some(key), item)).collect(),
    };
    found.retain(|(_, item)| is_found(&search, item.name()));
    bring_forward(&mut found, shown, |entry| {
        entry.0.is_some() && entry.0 == newest.as_ref()
    });
    let listed: Vec<Key> = found.iter().filter_map(|(key, _)| key.cloned()).collect();
    let delete_label = match listed.len() {
        all if all == own.len() => format!("Delete all {}", count(all, "item")),
        some => format!("Delete the {} found", count(some, "item")),
    };
    html! {
        <>
            <div class="actions">
                <Button
                    label="New item"
                    icon="plus"
                    on_press={dispatch.callback(|()| EditorAction::New(RecordForm::new_item()))}
                />
                <TextField
                    label="Search by name"
                    kind={FieldKind::Search}
                    value={search.clone()}
                    {on_input}
                />
                <Checkbox
                    label="List built-in items"
                    checked={is_built_in}
                    on_toggle={move |()| lists_built_in.set(!is_built_in)}
                />
            </div>
            if !found.is_empty() {
                <ul class="lines">
                    for (saved, item) in found.iter().take(shown) {
                        <RecordLine
                            key={saved.map_or(item.name(), Key::as_str)}
                            saved={saved.cloned()}
                            record={Record::Item((*item).clone())}
                        />
                    }
                </ul>
            } else if search.is_empty() {
                <p class="hint">
                    { "You have no items yet. Make one, copy a built-in one, or load a sheet." }
                </p>
            } else {
                <p class="hint">
                    { "No item here has that name. Try a shorter search, or make one." }
                </p>
            }
            <ShowMore {shown} total={found.len()} on_more={move |()| limit.set(shown + PAGE)} />
            if listed.len() > 1 {
                <div class="actions">
                    <Button
                        label={delete_label}
                        icon="trash"
                        on_press={dispatch.sends(LibraryAction::Delete(listed))}
                    />
                </div>
            }
        </>
    }
}

fn is_found(search: &str, name: &str) -> bool {
    search.is_empty() || fold(name).contains(&fold(search.trim()))
}
