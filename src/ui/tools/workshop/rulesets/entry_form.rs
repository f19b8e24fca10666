//! Every field of one entry, and what can be done to it as a whole.

use panoply_app::design::{FieldColumn, GAME};
use panoply_input::Json;
use panoply_rules::fields::{Field, Shape};
use yew::prelude::*;

use super::{desk::EntryProps, field_input::FieldInput};
use crate::components::{Button, Excerpt, Form, TextField};

const USES_SHOWN: usize = 30;

#[component]
pub fn EntryForm(EntryProps { desk, spot }: &EntryProps) -> Html {
    let section = spot.list.kind();
    let spot = *spot;
    let entry = Vec::from_iter(desk.document.entry(spot));
    let form = section.form();
    let (columns, on_add) = use_columns(&form, &entry);
    let input = |column: &FieldColumn| {
        html! {
            <FieldInput key={column.place()} desk={desk.clone()} {spot} column={column.clone()} />
        }
    };
    let field = |field: &'static Field| {
        let inputs = columns
            .iter()
            .filter(|column| column.field == field)
            .map(input);
        match field.shape {
            Shape::Pairs(_) => html! {
                <fieldset key={field.key} class="whole pairs">
                    <legend>{ field.label }</legend>
                    <div class="entry-fields">
                        { for inputs }
                        <KeyAdder
                            key=""
                            label={format!("Add to {}", field.label.to_lowercase())}
                            {field}
                            on_add={&on_add}
                        />
                    </div>
                    <small class="hint">{ field.hint }</small>
                </fieldset>
            },
            _ => input(&FieldColumn::plain(field)),
        }
    };
    html! {
        <div class="stack entry" role="group" aria-label={desk.document.title(spot)}>
            if spot.list.section != GAME { <EntryTools desk={desk.clone()} {spot} /> }
            <div class="entry-fields">{ for form.into_iter().map(field) }</div>
        </div>
    }
}

/// Its heading, and the buttons that move or delete it. Deleting lists its uses first.
#[component]
fn EntryTools(EntryProps { desk, spot }: &EntryProps) -> Html {
    let spot = *spot;
    let is_asking = use_state_eq(|| false);
    let title = desk
        .document
        .entry(spot)
        .map(|entry| spot.list.kind().title_of(entry))
        .unwrap_or_default();
    let mover = |label: &'static str, to: Option<usize>| {
        let to = to.filter(|to| *to < desk.document.rows(spot.list).len());
        let desk = desk.clone();
        let on_press = move |()| {
            let to = to.unwrap_or(spot.row);
            desk.edit(|document| document.swap(spot, to));
            desk.on_select.emit(spot.list.at(to));
        };
        html! { <Button {label} disabled={to.is_none()} repeating=true {on_press} /> }
    };
    let delete = |is_sure: bool| {
        let desk = desk.clone();
        let is_asking = is_asking.setter();
        move |()| {
            let asks = !is_sure && !desk.document.uses(spot).is_empty();
            is_asking.set(asks);
            if !asks {
                desk.edit(|document| document.delete(spot));
            }
        }
    };
    let uses = if *is_asking {
        desk.document.uses(spot)
    } else {
        Vec::new()
    };
    let line = |user: &_| {
        let user = *user;
        html! {
            <button class="link" onclick={desk.on_select.reform(move |_| user)}>
                { desk.document.title(user) }
            </button>
        }
    };
    html! {
        <>
            <div class="heading">
                <h3>{ &title }</h3>
                <div class="actions">
                    { mover("Move up", spot.row.checked_sub(1)) }
                    { mover("Move down", Some(spot.row + 1)) }
                    <Button
                        label="Delete"
                        about={title.clone()}
                        icon="trash"
                        compact=true
                        on_press={delete(false)}
                    />
                </div>
            </div>
            if !uses.is_empty() {
                <div class="stack error" role="alert">
                    <Excerpt
                        title={format!("{title} is used by")}
                        total={uses.len()}
                        lines={Vec::from_iter(uses.iter().take(USES_SHOWN).map(line))}
                    />
                    <div class="actions">
                        <Button label="Delete anyway" on_press={delete(true)} />
                        <Button
                            label="Keep it"
                            on_press={is_asking.setter().to_callback().reform(|()| false)}
                        />
                    </div>
                </div>
            }
        </>
    }
}

/// The columns of these fields, and a way to add one. One that was shown stays when it is emptied,
/// so that a number can be typed afresh.
#[hook]
pub fn use_columns(
    fields: &[&'static Field],
    entries: &[&Json],
) -> (Vec<FieldColumn>, Callback<FieldColumn>) {
    let seen = use_mut_ref(Vec::<FieldColumn>::new);
    let redraw = use_force_update();
    let known = seen.clone();
    let remember = move |column: FieldColumn| {
        if !known.borrow().contains(&column) {
            known.borrow_mut().push(column);
        }
    };
    fields
        .iter()
        .flat_map(|field| FieldColumn::all_of(field, entries))
        .for_each(&remember);
    let columns = fields.iter().flat_map(|field| {
        Vec::from_iter(
            seen.borrow()
                .iter()
                .filter(|column| column.field == *field)
                .cloned(),
        )
    });
    let on_add = move |column| {
        remember(column);
        redraw.force_update();
    };
    (columns.collect(), on_add.into())
}

#[derive(PartialEq, Properties)]
pub struct KeyAdderProps {
    pub label: AttrValue,
    /// One that holds pairs.
    pub field: &'static Field,
    pub on_add: Callback<FieldColumn>,
}

#[component]
pub fn KeyAdder(
    KeyAdderProps {
        label,
        field,
        on_add,
    }: &KeyAdderProps,
) -> Html {
    let text = use_state_eq(String::new);
    let field = *field;
    let on_add = on_add.clone();
    let value = (*text).clone();
    let on_input = text.setter().to_callback();
    let on_submit = move |()| {
        if !text.trim().is_empty() {
            on_add.emit(FieldColumn::typed(field, &text));
            text.set(String::new());
        }
    };
    html! {
        <Form {on_submit}>
            <div class="picker">
                <TextField {label} {value} {on_input} />
                <Button
                    label="Add"
                    about={format!("the key to {}", field.label.to_lowercase())}
                    icon="plus"
                    compact=true
                />
            </div>
        </Form>
    }
}
