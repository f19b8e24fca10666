use std::ops::Range;

use panoply_app::character::{GearPiece, ListQuery, View};
use panoply_input::words::count;
use web_sys::Element;
use yew::prelude::*;

use super::{
    drag::Grab,
    item_query::QueryAction,
    item_row::{ItemRow, RowEvent},
};
use crate::{
    browser,
    components::Button,
    hooks::use_timeout,
    state::{Focus, use_dispatch},
};

/// The height of `.item` in the style sheet, in pixels.
const ROW_HEIGHT: usize = 56;
/// Up to this many rows all have at least their name, for find-in-page and screen readers.
const LISTED_WHOLE: usize = 400;
/// The rows out of view wait this long, so that the page is painted without them.
const SETTLE_MILLISECONDS: u32 = 100;
/// Rows drawn beyond each edge of the view, and the step in which the drawn ones move on.
const MARGIN: usize = 4;
const PAGE: usize = 8;

#[derive(PartialEq, Properties)]
pub struct ItemListProps {
    pub view: View,
    pub query: ListQuery,
    pub on_query: Callback<QueryAction>,
    pub on_equip: Callback<usize>,
    pub on_preview: Callback<Option<usize>>,
    pub on_grab: Callback<Grab>,
}

/// The items that the filters let through: one Tab stop, with arrow keys inside. Only the rows in
/// view are drawn in full.
#[component]
pub fn ItemList(props: &ItemListProps) -> Html {
    let ItemListProps {
        view,
        query,
        on_preview,
        ..
    } = props;
    let found = use_memo(view.list_basis(query), |_| view.browse(query));
    let scroller = use_node_ref();
    let tab_stop = use_node_ref();
    // The first row in view, and the item that had the focus last.
    let top = use_state_eq(|| 0);
    let cursor = use_state_eq(|| None::<usize>);

    let has_settled = use_state_eq(|| false);
    use_timeout(
        (),
        Some(SETTLE_MILLISECONDS),
        has_settled.setter().to_callback().reform(|()| true),
    );
    let in_view = rows_in_view(*top, found.len());
    let listed = if *has_settled && found.len() <= LISTED_WHOLE {
        0..found.len()
    } else {
        in_view.clone()
    };
    let place = found.iter().position(|index| Some(*index) == *cursor);
    let current = place.filter(|at| listed.contains(at));
    let current = current.unwrap_or((*top).min(found.len().saturating_sub(1)));

    let list = scroller.clone();
    use_effect_with(query.clone(), move |_| {
        list.cast::<Element>()
            .inspect(|list| list.set_scroll_top(0));
    });
    // The keyboard's place follows the arrows, and its item when the order changes.
    let active = browser::document().active_element();
    let has_keyboard =
        active.is_some_and(|element| element.matches(".item:focus-visible") == Ok(true));
    // From a key until its row has the focus. The last row may be gone by then, and the focus with it.
    let is_moving = use_mut_ref(|| false);
    let has_moved = is_moving.clone();
    use_effect_with((place, tab_stop.clone()), move |(_, tab_stop)| {
        if has_moved.take() || has_keyboard {
            browser::focus(tab_stop);
        }
    });

    // The rows share one callback that outlives an equip, so that only those in view are drawn again.
    let latest = use_mut_ref(|| props.on_equip.clone());
    latest.replace(props.on_equip.clone());
    let on_grab = props.on_grab.clone();
    let preview = on_preview.clone();
    let set_cursor = cursor.setter();
    let on_event = use_callback((), move |(item, event), ()| match event {
        RowEvent::Click => {
            let on_equip = latest.borrow().clone();
            on_equip.emit(item);
        }
        RowEvent::Press(event) => on_grab.emit(Grab {
            event,
            piece: GearPiece::OnOffer(item),
        }),
        RowEvent::Hover => preview.emit(Some(item)),
        RowEvent::Focus => {
            set_cursor.set(Some(item));
            preview.emit(Some(item));
        }
    });

    let onkeydown = {
        let found = found.clone();
        let cursor = cursor.setter();
        let top = top.setter();
        let in_view = in_view.clone();
        let is_moving = is_moving.clone();
        move |event: KeyboardEvent| {
            let Some(to) = moved(place.unwrap_or(current), &event.key(), found.len()) else {
                return;
            };
            event.prevent_default();
            is_moving.replace(place != Some(to));
            cursor.set(Some(found[to]));
            if !in_view.contains(&to) {
                top.set(to);
            }
        }
    };
    let onscroll = move |event: Event| {
        let pixels = event.target_unchecked_into::<Element>().scroll_top().max(0) as usize;
        if !*is_moving.borrow() {
            top.set(pixels / ROW_HEIGHT / MARGIN * MARGIN);
        }
    };

    let [above, below] = [listed.start, found.len() - listed.end].map(|rows| rows * ROW_HEIGHT);
    // Keys follow the position, so that a new search changes text and moves no element.
    let rows = listed.map(|at| {
        let row = view.row(found[at], query, in_view.contains(&at));
        let node = (at == current).then(|| tab_stop.clone());
        html! { <ItemRow key={at} index={found[at]} {row} {node} on_event={&on_event} /> }
    });
    html! {
        <>
            <div
                ref={scroller}
                class="item-list"
                tabindex="-1"
                {onscroll}
                onpointerleave={on_preview.reform(|_| None)}
            >
                <div
                    role="toolbar"
                    aria-label="Items to equip"
                    aria-orientation="vertical"
                    style={format!("padding:{above}px 0 {below}px")}
                    {onkeydown}
                >
                    { for rows }
                </div>
                if found.is_empty() { <NothingFound on_query={&props.on_query} /> }
            </div>
            <p class="hint" aria-live="polite">{ count(found.len(), if query.lists_mods { "mod" } else { "item" }) }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NothingFoundProps {
    on_query: Callback<QueryAction>,
}

#[component]
fn NothingFound(NothingFoundProps { on_query }: &NothingFoundProps) -> Html {
    let dispatch = use_dispatch();
    let on_query = on_query.clone();
    let on_press = move |()| {
        on_query.emit(QueryAction::ClearFilters);
        dispatch.send(Focus::ItemSearch);
    };
    html! {
        <><p class="hint">{ "No item matches." }</p><Button label="Show all items" {on_press} /></>
    }
}

fn rows_in_view(top: usize, total: usize) -> Range<usize> {
    // The list is never taller than the window.
    let height = browser::window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64());
    let in_view = height.unwrap_or_default() as usize / ROW_HEIGHT;
    let end = (top + in_view + 2 * MARGIN).min(total);
    end.saturating_sub(in_view + 3 * MARGIN)..end
}

/// The row that a key leads to.
fn moved(from: usize, key: &str, total: usize) -> Option<usize> {
    let to = match key {
        "ArrowDown" | "ArrowRight" => from + 1,
        "ArrowUp" | "ArrowLeft" => from.saturating_sub(1),
        "PageDown" => from + PAGE,
        "PageUp" => from.saturating_sub(PAGE),
        "Home" => 0,
        "End" => total,
        _ => return None,
    };
    Some(to.min(total.checked_sub(1)?))
}
