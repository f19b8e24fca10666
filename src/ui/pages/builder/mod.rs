//! The builder, for a build of any game. Its first part has class, sheet, paperdoll and items in view at once.

mod choice_list;
mod class_picker;
mod dock;
mod drag;
mod extras;
mod item_filters;
mod item_list;
mod item_query;
mod item_row;
mod lead;
mod live_field;
mod options;
mod pack;
mod paperdoll;
mod parts;
mod preview;
mod slot_button;
mod toast;
mod toolbar;
mod tree;

use std::sync::Arc;

use class_picker::ClassPicker;
use dock::Dock;
use drag::{Dropped, drag_ghost, use_drag};
use extras::{Extras, NoRuleset};
use item_filters::ItemFilters;
use item_list::ItemList;
pub use item_query::ItemQuery;
use item_query::{QueryAction, use_query};
pub use options::ModsBox;
use options::options;
use panoply_app::{
    character::{BuildPart, Change, GearPiece, ListSource, View},
    format::RulesetBuild,
    storage::Key,
};
use paperdoll::Paperdoll;
use parts::part_buttons;
use preview::ItemPreview;
use toast::{RefusedEquip, Toast};
use toolbar::Toolbar;
use tree::TreePanel;
use yew::prelude::*;

use crate::{
    browser,
    components::{CharacterSheet, choice_lines, set_tiers},
    hooks::use_character,
    state::{
        Focus, Shared, use_action, use_current_build, use_dispatch, use_focus_target, use_history,
        use_library, use_provided_reducer, use_rules, use_save_status,
    },
};

#[component]
pub fn BuilderPage() -> Html {
    let current = use_current_build();
    let rules = use_rules();
    let history = use_history();
    let status = use_save_status();
    let library = use_library();
    let listing = use_provided_reducer::<ItemQuery>();
    let build = current.record();
    let others = match listing.query.source {
        ListSource::Spare => current.others(&library),
        _ => Vec::new(),
    };

    // Positions mean other things in another ruleset, so all below starts afresh with it.
    let edition = build
        .edition()
        .map(|edition| edition.fingerprint.clone())
        .unwrap_or_default();
    match use_character(build) {
        Some(view) => html! {
            <Builder
                key={&*edition}
                extras={Extras::of(&view, &rules.content)}
                {view}
                build={current.key.clone()}
                {others}
                can_undo={history.undo.is_some()}
                can_redo={history.redo.is_some()}
                is_unsaved={status.trouble.is_some()}
            />
        },
        None => html! { <NoRuleset /> },
    }
}

#[derive(PartialEq, Properties)]
struct BuilderProps {
    view: View,
    extras: Extras,
    build: Key,
    /// The game's other builds, while the list leaves out what they wear.
    others: Vec<Arc<RulesetBuild>>,
    can_undo: bool,
    can_redo: bool,
    is_unsaved: bool,
}

#[component]
fn Builder(props: &BuilderProps) -> Html {
    let view = &props.view;
    let extras = props.extras.clone();
    let dispatch = use_dispatch();
    let heading = use_focus_target(Focus::Heading);
    let to_items = use_focus_target(Focus::ItemSearch);
    let item_panel = use_node_ref();
    let (
        ItemQuery {
            part, mut query, ..
        },
        on_query,
    ) = use_query(view);
    let worn_elsewhere = use_memo(props.others.clone(), |others| view.worn_by(others));
    query.worn_elsewhere = (query.source == ListSource::Spare).then_some(worn_elsewhere);
    let has_parts = !view.parts().is_empty();
    let on_part = use_callback(on_query.clone(), |part, send| {
        send.emit(QueryAction::Open(part));
        browser::scroll_to("#app");
    });
    let first_look = (view.clone(), on_query.clone());
    use_effect_with(props.build.clone(), move |_| {
        let (view, on_query) = first_look;
        if view.is_unbegun() && view.parts().contains(&BuildPart::Character) {
            on_query.emit(QueryAction::Open(BuildPart::Character));
        }
    });
    let previewed = use_state_eq(|| None::<usize>);
    let refusal = use_state_eq(|| None::<Shared<RefusedEquip>>);

    let set_refusal = refusal.setter();
    let editor = dispatch.clone();
    let on_place = use_callback(
        (view.clone(), query.clone()),
        move |(piece, slot, socket), (view, query)| {
            let usual = || {
                if let GearPiece::OnOffer(item) = piece {
                    view.slot_for(item, query)
                } else {
                    None
                }
            };
            let Some(slot) = Option::or_else(slot, usual) else {
                return;
            };
            let placed = view.placing(piece, slot, socket);
            let refused = placed.map(|change| dispatch.send(change)).err();
            set_refusal.set(refused.map(|refused| Shared::new(RefusedEquip::new(refused))));
        },
    );
    let on_equip = use_callback(on_place.clone(), |item, on_place| {
        on_place.emit((GearPiece::OnOffer(item), None, None))
    });
    let on_unequip = use_action(Change::Unequip);
    let on_list = use_callback(
        (on_query.clone(), item_panel.clone()),
        |slot, (send, panel)| {
            send.emit(QueryAction::ToggleSlot(slot));
            browser::reveal(panel);
        },
    );
    let on_preview = use_callback(previewed.setter(), |item, previewed| previewed.set(item));

    let unequip = on_unequip.clone();
    let (drag, on_grab) = use_drag(Callback::from(move |dropped| match dropped {
        Dropped::Into(piece, slot, socket) => on_place.emit((piece, slot, socket)),
        Dropped::Away(slot) => unequip.emit(slot),
    }));
    let slots = view.slots();
    let light = |slot| {
        drag.as_ref()
            .and_then(|drag| drag.light(slot, view))
            .or((query.slot == Some(slot)).then_some("listed"))
    };
    let lights: Vec<_> = (0..slots.len()).map(light).collect();
    let open_sockets = |slot| {
        drag.as_ref()
            .map_or(0, |drag| drag.open_sockets(slot, view))
    };
    let open_sockets: Vec<_> = (0..slots.len()).map(open_sockets).collect();
    // A refusal speaks of one build, and goes when that one has changed.
    let set_refusal = refusal.setter();
    use_effect_with(view.build(), move |_| set_refusal.set(None));

    html! {
        <main class="builder" data-part={has_parts.then_some(<&str>::from(part))}>
            <h1 ref={heading} class="unseen" tabindex="-1">{ "Builder" }</h1>
            <Toolbar view={view.clone()} can_undo={props.can_undo} can_redo={props.can_redo}>
                { extras.tools }
            </Toolbar>
            if has_parts { { part_buttons(view, part, &on_part, &to_items) } }
            <ClassPicker build={props.build.clone()} view={view.clone()} />
            { options(view, part, &on_part, &editor) }
            if part == BuildPart::Tree { <TreePanel view={view.clone()} /> }
            <div class="sheet-pane">
                <CharacterSheet view={view.clone()} {on_part}>{ extras.games }</CharacterSheet>
            </div>
            { choice_lines(view) }
            <Paperdoll
                layers={view.figure()}
                slots={slots.clone()}
                lights={lights.clone()}
                {open_sockets}
                {on_unequip}
                {on_list}
                on_grab={&on_grab}
            >
                <ItemPreview
                    view={view.clone()}
                    query={query.clone()}
                    item={*previewed}
                    idle={extras.note}
                />
            </Paperdoll>
            if part == BuildPart::Gear {
                <section ref={item_panel} class="panel items" aria-label="Items">
                    <ItemFilters view={view.clone()} query={query.clone()} on_query={&on_query} />
                    if let Some(set) = query.set.and_then(|set| view.set(set)) {
                        <div class="sets">{ set_tiers(set, Some(&editor)) }</div>
                    }
                    <ItemList view={view.clone()} {query} {on_query} {on_equip} {on_preview} {on_grab} />
                </section>
            }
            // Next after the list, so that one Tab leads from the refused item to the remedy.
            <div class="toasts">
                if let Some(shown) = &*refusal {
                    <Toast
                        refusal={shown.clone()}
                        on_dismiss={refusal.setter().to_callback().reform(|()| None)}
                    />
                }
            </div>
            <Dock view={view.clone()} {slots} {lights} is_unsaved={props.is_unsaved} />
            if let Some(drag) = &drag { { drag_ghost(drag, view) } }
        </main>
    }
}
