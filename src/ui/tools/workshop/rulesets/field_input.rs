//! One field of an entry's form, in the control that suits its shape.

use panoply_app::design::{FieldColumn, Spot};
use panoply_rules::fields::Shape;
use yew::prelude::*;

use super::{
    desk::{Desk, EntryProps, Typing},
    formula_field::FormulaField,
    picture_field::PictureField,
};
use crate::{
    browser,
    components::{Checkbox, FieldKind, Form, Select, TextField},
    state::{BuildAction, Shared},
};

#[derive(PartialEq, Properties)]
pub struct FieldInputProps {
    pub desk: Shared<Desk>,
    pub spot: Spot,
    pub column: FieldColumn,
}

#[component]
pub fn FieldInput(FieldInputProps { desk, spot, column }: &FieldInputProps) -> Html {
    let typing = use_state(|| None::<Typing>);
    let spot = *spot;
    let label = AttrValue::from(column.key.clone().unwrap_or(column.label()));
    let value = Typing::or_held(&typing, desk, spot, column);
    let found = desk.problem(spot, column);
    let problem = found.map(|problem| AttrValue::from(problem.message.clone()));
    let on_input = {
        let desk = desk.clone();
        let column = column.clone();
        let typing = typing.setter();
        Callback::from(move |text: String| {
            desk.type_in(spot, &column, &text);
            typing.set(Some(Typing {
                spot,
                column: column.clone(),
                text,
            }));
        })
    };
    let on_leave = desk.dispatch.callback(move |()| {
        typing.set(None);
        BuildAction::StopTyping
    });
    let control = match column.shape() {
        Shape::Id | Shape::FormulaId => html! { <IdField desk={desk.clone()} {spot} /> },
        Shape::Formula | Shape::Value => {
            html! {
                <FormulaField
                    desk={desk.clone()}
                    {spot}
                    {label}
                    {value}
                    {problem}
                    faulty_column={found.and_then(|problem| problem.column)}
                    {on_input}
                    {on_leave}
                />
            }
        }
        Shape::Picture => html! { <PictureField {label} {value} {problem} {on_input} /> },
        Shape::Flag => {
            let checked = !value.is_empty();
            html! {
                <Checkbox
                    {label}
                    {checked}
                    on_toggle={on_input.reform(move |()| if checked { "" } else { "yes" }.to_owned())}
                />
            }
        }
        Shape::Menu { words, .. } => html! {
            <Select
                {label}
                options={Vec::from_iter(words.iter().map(ToString::to_string))}
                chosen={words.iter().position(|word| word.eq_ignore_ascii_case(&value)).unwrap_or(0)}
                on_change={on_input.reform(|at: usize| words[at].to_owned())}
            />
        },
        shape => {
            html! { <TextField kind={keypad_for(shape)} {label} {value} {problem} {on_input} {on_leave} /> }
        }
    };
    let is_wide = matches!(column.shape(), Shape::Formula | Shape::Template)
        || ["description", "credit", "message", "points", "why"].contains(&column.field.key);
    html! {
        <div
            data-entry={spot.place()}
            data-field={column.place()}
            class={classes!(is_wide.then_some("whole"), (!column.shape().is_id()).then_some("undoable"))}
        >
            { control }
            if column.key.is_none() && !column.field.hint.is_empty() {
                <small class="hint">{ column.field.hint }</small>
            }
        </div>
    }
}

/// Under this, the tab keeps an id that is being typed through a reload.
const TYPED_ID: &str = "panoply-typed-id";

fn tab_storage() -> Option<web_sys::Storage> {
    browser::window().session_storage().ok()?
}

/// Renames when it is left, or on Enter, since each keystroke would rewrite every use.
#[component]
fn IdField(EntryProps { desk, spot }: &EntryProps) -> Html {
    let id = desk.document.id(*spot);
    let spot = *spot;
    let owner = format!(
        "{} {} {id}\n",
        desk.document.id(Spot::default()),
        spot.place()
    );
    let typed = use_state(|| {
        let text = tab_storage()?
            .get_item(TYPED_ID)
            .ok()??
            .strip_prefix(&owner)?
            .to_owned();
        Some((
            text,
            Some("This is still being typed. Press Enter to take it.".to_owned()),
        ))
    });
    let column = spot.list.kind().field("id").map(FieldColumn::plain);
    let held = column
        .and_then(|column| desk.problem(spot, &column))
        .map(|problem| problem.message.clone());
    let (value, problem) = Option::clone(&typed).unwrap_or((id, held));
    let on_input = typed.setter().to_callback().reform(move |text: String| {
        tab_storage()
            .inspect(|storage| drop(storage.set_item(TYPED_ID, &format!("{owner}{text}"))));
        Some((text, None))
    });
    let desk = desk.clone();
    let rename = Callback::from(move |()| {
        let Some((text, _)) = &*typed else { return };
        tab_storage().inspect(|storage| drop(storage.remove_item(TYPED_ID)));
        typed.set(
            desk.try_edit(|document| document.rename(spot, text))
                .err()
                .map(|why| (text.clone(), Some(why.to_string()))),
        );
    });
    html! {
        <Form on_submit={&rename}>
            <TextField label="Id" {value} {problem} {on_input} on_leave={rename.clone()} />
        </Form>
    }
}

fn keypad_for(shape: Shape) -> FieldKind {
    match shape {
        Shape::Number => FieldKind::Signed,
        Shape::Decimal { least, .. } => FieldKind::number_from(least),
        Shape::Whole { least, .. } => FieldKind::number_from(least.into()),
        _ => FieldKind::Text,
    }
}
