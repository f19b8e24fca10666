use std::rc::Rc;

use yew::prelude::*;

use super::record_list::RecordLine;
use crate::{
    content,
    format::Record,
    hero::{Item, count},
    planner::fold,
    session::{AvailableContent, Draft},
    storage::Key,
    ui::{
        components::{Button, Checkbox, FieldKind, ShowMore, TextField},
        state::{EditorAction, LibraryAction, use_dispatch},
    },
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
    let (dispatch, typed) = (use_dispatch(), use_state_eq(String::new));
    let (limit, lists_built_in) = (use_state(|| PAGE), use_state_eq(|| false));
    // A copy that has just been saved is among the user's own.
    let set_built_in = lists_built_in.setter();
    use_effect_with(content.clone(), move |_| set_built_in.set(false));

    let (own, shown, is_built_in) = (&content.own_items, *limit, *lists_built_in);
    let mut found: Vec<(Option<&Key>, &Item)> = match is_built_in {
        true => content::catalogue().iter().map(|item| (None, item)).collect(),
        false => own.iter().map(|(key, item)| (Some(key), item)).collect(),
    };
    let search = fold(typed.trim());
    found.retain(|(_, item)| search.is_empty() || fold(item.name()).contains(&search));
    let all = content.clone();
    let delete_all = dispatch.callback(move |()| {
        LibraryAction::Delete(all.own_items.iter().map(|(key, _)| key.clone()).collect())
    });
    html! {
        <>
            <div class="actions">
                <Button
                    label="New item"
                    icon="plus"
                    on_press={dispatch.callback(|()| EditorAction::New(Draft::new_item()))}
                />
                <TextField
                    label="Search by name"
                    kind={FieldKind::Search}
                    value={(*typed).clone()}
                    on_input={typed.setter().to_callback()}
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
            if own.len() > 1 && !is_built_in {
                <div class="actions">
                    <Button
                        label={format!("Delete all {}", count(own.len(), "item"))}
                        icon="trash"
                        on_press={delete_all}
                    />
                </div>
            }
        </>
    }
}
