//! The builder: class, sheet, paperdoll and items, all in view at once.

mod class_picker;
mod dock;
mod drag;
mod identity_field;
mod item_filters;
mod item_list;
mod item_query;
mod item_row;
mod paperdoll;
mod preview;
mod slot_button;
mod toast;
mod toolbar;

use class_picker::ClassPicker;
use dock::Dock;
use drag::{DragGhost, Dropped, use_drag};
use item_filters::ItemFilters;
use item_list::ItemList;
pub use item_query::ItemQuery;
use item_query::QueryAction;
use paperdoll::Paperdoll;
use preview::ItemPreview;
use toast::{Refused, Toast};
use toolbar::Toolbar;
use yew::prelude::*;

use crate::{
    hero::{BySlot, Edit, Item, Slot},
    session::Direction,
    ui::{
        browser,
        components::{Button, CharacterSheet},
        route::Page,
        state::{
            ArenaAction, ArenaState, CastleAction, Focus, Shared, ShellAction, use_action,
            use_dispatch, use_focus_target, use_provided_reducer, use_session, use_shared,
        },
    },
};

#[component]
pub fn BuilderPage() -> Html {
    let (dispatch, session, heading) =
        (use_dispatch(), use_session(), use_focus_target(Focus::Heading));
    let (hero, content) = (session.hero(), session.content());
    let query = use_provided_reducer::<ItemQuery>();
    let previewed = use_state_eq(|| None::<Item>);
    let refused = use_state_eq(|| None::<Shared<Refused>>);

    let set_refused = refused.setter();
    let on_equip = use_callback(hero.clone(), move |item: Item, hero| {
        if hero.can_use(&item) {
            set_refused.set(None);
            dispatch.send(Edit::Equip(item));
        } else {
            set_refused.set(Some(Shared::new(Refused::new(hero, item))));
        }
    });
    let on_class = use_action(Edit::SetClass);
    let on_unequip = use_action(Edit::Unequip);
    let on_list = use_callback(query.dispatcher(), |slot, query| {
        query.dispatch(QueryAction::ToggleSlot(slot))
    });
    let on_preview = use_callback(previewed.setter(), |item, previewed| previewed.set(item));

    let on_drop = {
        let (hero, refused) = (hero.clone(), refused.setter());
        let (on_equip, on_unequip) = (on_equip.clone(), on_unequip.clone());
        Callback::from(move |dropped| match dropped {
            Dropped::OnHero(item) => on_equip.emit(item),
            Dropped::Away(slot) => on_unequip.emit(slot),
            Dropped::OnWrongSlot(item) => refused.set(Some(Shared::new(Refused::new(&hero, item)))),
        })
    };
    let (drag, on_grab) = use_drag(on_drop);
    let lights = BySlot::from_fn(|slot: Slot| {
        let listed = (query.slot == Some(slot)).then_some("listed");
        drag.as_ref().and_then(|drag| drag.light(slot, hero)).or(listed)
    });
    // A refusal speaks of one hero, and goes when that one has changed.
    let set_refused = refused.setter();
    use_effect_with(hero.clone(), move |_| set_refused.set(None));

    html! {
        <main class="builder">
            <h1 ref={heading} class="unseen" tabindex="-1">{ "Builder" }</h1>
            <Toolbar
                hero={hero.clone()}
                can_undo={session.history().next(Direction::Undo).is_some()}
                can_redo={session.history().next(Direction::Redo).is_some()}
            />
            <ClassPicker
                build={session.open_key().clone()}
                {content}
                chosen={hero.class.clone()}
                on_choose={on_class}
            />
            <CharacterSheet hero={hero.clone()}><GameButtons /></CharacterSheet>
            <Paperdoll hero={hero.clone()} {lights} {on_unequip} {on_list} on_grab={&on_grab}>
                <ItemPreview hero={hero.clone()} {content} item={(*previewed).clone()} />
            </Paperdoll>
            <section class="panel items" aria-label="Items">
                <ItemFilters />
                <ItemList hero={hero.clone()} {content} {on_equip} {on_preview} {on_grab} />
            </section>
            // Next after the list, so that one Tab leads from the refused item to the remedy.
            <div class="toasts">
                if let Some(it) = &*refused {
                    <Toast
                        refused={it.clone()}
                        on_dismiss={refused.setter().to_callback().reform(|()| None)}
                    />
                }
            </div>
            <Dock hero={hero.clone()} {lights} is_unsaved={session.library().trouble().is_some()} />
            if let Some(drag) = drag { <DragGhost {drag} /> }
        </main>
    }
}

#[component]
fn GameButtons() -> Html {
    let arena = use_action(|()| ArenaAction::TryOpenBuild { seed: browser::random_seed() });
    let castle = use_action(|()| CastleAction::Enter { seed: browser::random_seed() });
    let maze = use_action(|()| ShellAction::Go(Page::Maze));
    let (has_fight, back) =
        (use_shared::<ArenaState>().fight.is_some(), use_action(|()| ShellAction::Go(Page::Arena)));
    html! {
        <>
            <div class="games">
                if has_fight {
                    <Button label="Back to the fight" icon="undo" primary=true on_press={back} />
                }
                <Button label="Try in the arena" icon="swords" primary={!has_fight} on_press={arena} />
            </div>
            <div class="games">
                <Button label="Enter the castle" icon="castle" on_press={castle} />
                <Button label="Race the maze" icon="maze" on_press={maze} />
            </div>
        </>
    }
}
