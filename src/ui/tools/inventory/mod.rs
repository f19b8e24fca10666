//! What the player owns in the open build's game: how many of each piece, and pieces of their own.

mod piece_form;
mod table;

use panoply_app::{
    character::View,
    format::{MOST_COPIES, OwnGear, Record},
    session::{GearForm, Possession},
};
use panoply_input::words::count;
use panoply_rules::Gear;
use piece_form::{DraftChange, PieceForm};
pub use piece_form::{GearDraft, OwnOption};
use table::InventoryTable;
use yew::prelude::*;

use crate::{
    components::{Button, Checkbox, FieldKind, ItemLine, ShowMore, TextField, nothing},
    hooks::use_character,
    state::{
        Dispatch, Focus, GameAction, InventoryAction, use_current_build, use_dispatch,
        use_focus_target, use_provided_reducer,
    },
};

const PAGE: usize = 30;

#[derive(Clone, Default, PartialEq)]
struct Listing {
    search: String,
    lists_all: bool,
    more: usize,
    reads_table: bool,
}

#[component]
pub fn Inventory() -> Html {
    let dispatch = use_dispatch();
    let draft = use_provided_reducer::<GearDraft>();
    let node = use_focus_target(Focus::DialogField);
    let listing = use_state_eq(Listing::default);
    let current = use_current_build();
    let view = use_character(current.record());
    let belongings = use_memo(view.clone(), |view| {
        view.as_ref().map(|view| view.belongings())
    });
    let (Some(view), Some(belongings)) = (view, &*belongings) else {
        return nothing();
    };
    let on_form = draft.dispatcher().to_callback().reform(DraftChange::Piece);
    let sender = dispatch.clone();
    let turn_to = on_form.reform(move |form| {
        sender.send(Focus::DialogField);
        form
    });
    let setter = |set: fn(&mut Listing, String)| {
        let listing = listing.clone();
        Callback::from(move |text| {
            let mut next = Listing::clone(&listing);
            set(&mut next, text);
            listing.set(next);
        })
    };
    let button = |set| setter(set).reform(|()| String::new());
    let toggle_table = button(|listing, _| listing.reads_table ^= true);

    if listing.reads_table {
        return html! { <InventoryTable {view} on_close={toggle_table} /> };
    }
    if let Some(form) = draft
        .piece
        .clone()
        .filter(|form| form.is_for(view.ruleset()))
    {
        let old = form.replaces.as_ref();
        let old = old.map(|piece| record(&view, &piece.into()));
        let owner = view.clone();
        let on_save = dispatch.callback(move |new| InventoryAction::SavePiece {
            old: old.clone(),
            new: record(&owner, &Gear::from(&new)),
        });
        let on_close = turn_to.reform(|()| None);
        return html! { <PieceForm {view} {form} on_form={on_form.reform(Some)} {on_save} {on_close} /> };
    }
    let is_owned_only = !listing.lists_all && listing.search.is_empty();
    let found = view.inventory(belongings, &listing.search, is_owned_only);
    let shown = PAGE + listing.more;
    let blank = GearForm::new(view.ruleset());
    html! {
        <div class="stack inventory">
            <p class="hint">
                { "It is shared by all your builds of this game. What this one wears counts as owned." }
            </p>
            <div class="actions">
                <TextField
                    {node}
                    label="Find any item or mod"
                    kind={FieldKind::Search}
                    value={listing.search.clone()}
                    on_input={setter(|listing, text| listing.search = text)}
                />
                <Checkbox label="List all" checked={listing.lists_all} on_toggle={button(|listing, _| listing.lists_all ^= true)} />
                <Button label="New piece" icon="plus" on_press={turn_to.reform(move |()| Some(blank.clone()))} />
                <Button label="Fill from a table" icon="import" on_press={toggle_table} />
            </div>
            <ul class="lines">
                for had in found.iter().take(shown) {
                    { row(&view, had, belongings.fewest(&had.gear), &turn_to, &dispatch) }
                }
            </ul>
            <ShowMore {shown} total={found.len()} on_more={button(|listing, _| listing.more += PAGE)} />
            <p class="hint" aria-live="polite">{ count(found.len(), "piece") }</p>
        </div>
    }
}

/// The form in which a piece crosses to the page.
fn record(view: &View, gear: &Gear) -> Record {
    OwnGear::of(view.ruleset().id.clone(), gear, 1).into()
}

fn row(
    view: &View,
    had: &Possession,
    fewest: usize,
    turn_to: &Callback<Option<GearForm>>,
    dispatch: &Dispatch,
) -> Html {
    let Possession {
        gear, count, worn, ..
    } = had;
    let name = AttrValue::from(gear.title());
    let step = |label, icon, to: usize, disabled: bool| {
        let on_press = dispatch.sends(GameAction::SetOwned(record(view, gear), to));
        // The last one takes its row with it, and a quick second press would hit the next.
        html! { <Button {label} about={&name} {icon} compact=true repeating={to > 0} {disabled} {on_press} /> }
    };
    let open = |label, icon, is_copy: bool| {
        let view = view.clone();
        let piece = gear.item.clone();
        let on_press =
            turn_to.reform(move |()| Some(GearForm::of(view.ruleset(), &piece, is_copy)));
        html! { <Button {label} about={&name} {icon} compact=true {on_press} /> }
    };
    html! {
        <li>
            <ItemLine item={view.gear_view(gear)}>
                if *worn > 0 { <span class="change">{ "Worn" }</span> }
                if let Some(words) = &gear.item.description { <p class="mods">{ &**words }</p> }
            </ItemLine>
            <div class="actions">
                if gear.item.written.is_some() {
                    { open("Edit", "edit", false) }
                    <Button
                        label="Delete"
                        about={&name}
                        icon="trash"
                        compact=true
                        disabled={*worn > 0}
                        on_press={dispatch.sends(InventoryAction::DeletePiece(record(view, gear)))}
                    />
                }
                { open("Copy this item", "copy", true) }
                { step("One fewer", "minus", count.saturating_sub(1), *count <= fewest) }
                <output aria-label={format!("Copies of {name}")} aria-live="off">{ count }</output>
                { step("One more", "plus", count + 1, *count >= MOST_COPIES) }
            </div>
        </li>
    }
}
