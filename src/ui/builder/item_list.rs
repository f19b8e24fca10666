//! The items that the filters let through. Only the rows in view are drawn in full.

use std::{ops::Range, rc::Rc, sync::Arc};

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::drag;
use crate::{
    hero::{Dps, Hero, Item, count},
    planner::Query,
    session::Shelves,
    ui::{
        App, State, Ui, browser,
        markup::{Node, On, el, group},
        widgets::{Button, change, hint, item_line},
    },
};

/// The height of `.item` in the style sheet, in pixels.
const ROW_HEIGHT: usize = 56;
/// Up to this many rows all have at least their name, for find-in-page and screen readers.
const LISTED_WHOLE: usize = 400;
/// The rows out of view wait this long, so that the page is painted without them.
const SETTLE_MILLISECONDS: u32 = 100;
/// Rows drawn beyond each edge of the view, and the step in which the drawn ones move on.
const MARGIN: usize = 4;

pub fn view(ui: &Ui) -> Node {
    let (shelves, query) = (ui.session.shelves().clone(), ui.builder.query.clone());
    html! { <ItemList app={ui.app.clone()} hero={ui.hero().clone()} {shelves} {query} /> }.into()
}

#[derive(Clone, Properties, PartialEq)]
struct Props {
    app: App,
    hero: Arc<Hero>,
    shelves: Rc<Shelves>,
    query: Query,
}

/// A component, so that hovering and dragging do not draw the list again.
#[component]
fn ItemList(props: &Props) -> Html {
    let Props { app, hero, shelves, query } = props;
    let found = use_memo(props.clone(), |_| shelves.armoury.browse(query, hero));
    let (scroller, top) = (use_node_ref(), use_state_eq(|| 0));
    use_effect_with(query.clone(), {
        let scroller = scroller.clone();
        move |_| {
            if let Some(scroller) = scroller.cast::<Element>() {
                scroller.set_scroll_top(0);
            }
        }
    });

    let has_settled = use_state_eq(|| false);
    use_effect_with((), {
        let has_settled = has_settled.clone();
        move |()| {
            let timer = Timeout::new(SETTLE_MILLISECONDS, move || has_settled.set(true));
            move || drop(timer)
        }
    });

    // The keyboard's place follows its item when the order changes.
    let focused =
        browser::find(".item:focus-visible").and_then(|it| it.get_attribute("data-index"));
    use_effect_with(hero.clone(), |_| {
        if let Some(index) = focused {
            browser::focus(&format!(".item[data-index='{index}']"));
        }
    });

    let in_view = rows_in_view(*top, found.len());
    let is_whole = *has_settled && found.len() <= LISTED_WHOLE;
    let listed = if is_whole { 0..found.len() } else { in_view.clone() };
    let dps = hero.sheet().dps;
    // Keys follow the position, so that a new search changes text and moves no element.
    let rows = listed.clone().map(|at| {
        let item = &shelves.armoury.items()[found[at]];
        let button = el("button").attr("data-index", &found[at].to_string()).key(at);
        match in_view.contains(&at) {
            true => row(button, hero, dps, item),
            false => button
                .class(if hero.can_use(item) { "item" } else { "item unusable" })
                .text(item.name()),
        }
    });
    let padding = [listed.start, found.len() - listed.end].map(|rows| rows * ROW_HEIGHT);
    let onscroll = move |event: Event| {
        let pixels = event.target_unchecked_into::<Element>().scroll_top().max(0) as usize;
        top.set(pixels / ROW_HEIGHT / MARGIN * MARGIN);
    };
    let style = format!("padding:{}px 0 {}px", padding[0], padding[1]);
    let list = listen(app, el("div").class("item-list"))
        .reference(&scroller)
        .on(On::onscroll, onscroll.into())
        .with(el("div").attr("style", &style).each(rows))
        .maybe(found.is_empty().then(|| nothing_found(app)));
    group().with(list).with(hint(&count(found.len(), "item")).attr("aria-live", "polite")).into()
}

/// The list listens for all its rows, which would otherwise need handlers by the thousand.
fn listen(app: &App, list: Node) -> Node {
    let press = |state: &mut State, event: PointerEvent| {
        drag::press(state, &event, item_at(state, &event), false);
    };
    let preview = app.on(|state, event: Event| state.builder.previewed = item_at(state, &event));
    list.on(On::onclick, app.on(click))
        .on(On::onpointerdown, app.on(press))
        .on(On::onpointerover, preview.clone())
        .on(On::onfocusin, preview)
        .on(On::onpointerleave, app.click(|state| state.builder.previewed = None))
        .on(On::onkeydown, (|event: Event| browser::step_focus(&event, ".item")).into())
}

fn nothing_found(app: &App) -> Node {
    let app = app.clone();
    let clear = Button::new("Show all items").call(move || app.update(clear_filters));
    group().with(hint("No item matches.")).with(clear)
}

fn rows_in_view(top: usize, total: usize) -> Range<usize> {
    // The list is never taller than the window.
    let height = browser::window().inner_height().ok().and_then(|it| it.as_f64());
    let in_view = height.unwrap_or_default() as usize / ROW_HEIGHT;
    let end = (top + in_view + 2 * MARGIN).min(total);
    end.saturating_sub(in_view + 3 * MARGIN)..end
}

fn row(button: Node, hero: &Hero, dps: Dps, item: &Item) -> Node {
    let (class, verdict) = match item {
        _ if !hero.class().allows(item) => ("item unusable", "Other class".to_owned()),
        _ if !hero.can_use(item) => ("item unusable", format!("Level {}", item.required_level)),
        _ if hero.wears(item) => ("item worn", "Equipped".to_owned()),
        _ => {
            let gain = hero.sheet_with(item.slot(), Some(item)).dps.gain_over(dps);
            ("item", gain.signed() + " DPS")
        }
    };
    button.class(class).with(item_line(item.slot(), Some(item)).with(change(verdict)))
}

fn item_at(state: &State, event: &Event) -> Option<Item> {
    state.session.shelves().armoury.items().get(browser::index_at(event)?).cloned()
}

fn click(state: &mut State, event: MouseEvent) {
    // The second click of two may land on another item, since equipping can reorder the list.
    let is_meant = event.detail() <= 1 && !drag::ends_drag(state, &event);
    if let Some(item) = item_at(state, &event).filter(|_| is_meant) {
        state.equip(item);
    }
}

fn clear_filters(state: &mut State) {
    state.builder.query = Query { order: state.builder.query.order, ..Query::default() };
    state.focus.set(Some(".filters input"));
}
