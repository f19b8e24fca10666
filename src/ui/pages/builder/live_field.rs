use panoply_app::character::Typed;
use panoply_classic::limits::MAX_LEVEL;
use yew::prelude::*;

use crate::{
    components::{FieldKind, TextField},
    state::{BuildAction, ShellAction, use_dispatch},
};

/// A field's text while it is typed in, which the hero may not be able to take.
#[derive(Clone)]
struct Typing {
    text: String,
    problem: Option<String>,
    /// The hero's value now. Once that is another, by undo or from another tab, this is all past.
    held: String,
    /// The hero's value before the first keystroke.
    before: String,
}

#[derive(PartialEq, Properties)]
pub struct LiveFieldProps {
    pub label: AttrValue,
    pub field: Typed,
    /// The build's own.
    pub value: String,
}

/// Changes the hero with each valid keystroke. An invalid one puts back what was there before, so
/// that no fragment stays, such as the 100 of 1000.
#[component]
pub fn LiveField(
    LiveFieldProps {
        label,
        field,
        value,
    }: &LiveFieldProps,
) -> Html {
    let dispatch = use_dispatch();
    let state = use_state(|| None::<Typing>);
    let value = value.clone();
    let typing = state
        .as_ref()
        .filter(|typing| typing.held == value)
        .cloned();

    let on_input = {
        let dispatch = dispatch.clone();
        let state = state.setter();
        let field = field.clone();
        let before = typing
            .as_ref()
            .map_or(&value, |typing| &typing.before)
            .clone();
        move |text: String| {
            let read = field.read(&text);
            let problem = read.as_ref().err().map(ToString::to_string);
            if let Ok((edit, held)) = read.or_else(|_| field.read(&before)) {
                dispatch.send(edit);
                state.set(Some(Typing {
                    text,
                    problem,
                    held,
                    before: before.clone(),
                }));
            }
        }
    };
    let on_leave = {
        let typing = typing.clone();
        move |()| {
            let Some(Typing { problem, .. }) = &typing else {
                return;
            };
            if let Some(problem) = problem {
                dispatch.send(ShellAction::Say(format!("That was not taken. {problem}")));
            }
            dispatch.send(BuildAction::StopTyping);
            state.set(None);
        }
    };

    let (kind, most) = match field {
        Typed::Level(most) => (FieldKind::Level, *most),
        Typed::Input(ruleset, at) => (FieldKind::number_from(ruleset.inputs[*at].min), MAX_LEVEL),
        Typed::Carried(_) => (FieldKind::Decimal, MAX_LEVEL),
        Typed::Name => (FieldKind::Text, MAX_LEVEL),
    };
    let (value, problem) = typing.map_or((value, None), |typing| (typing.text, typing.problem));
    html! { <TextField {label} {kind} {most} {value} {problem} {on_input} {on_leave} /> }
}
