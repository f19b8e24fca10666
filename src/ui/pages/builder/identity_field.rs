use std::sync::Arc;

use yew::prelude::*;

use crate::{
    format::build::read_level,
    hero::{Edit, Hero, LevelError},
    ui::{
        components::{FieldKind, TextField},
        state::{BuildAction, ShellAction, use_dispatch},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Identity {
    Name,
    Level,
}

impl Identity {
    fn of(self, hero: &Hero) -> String {
        match self {
            Self::Name => hero.name().to_owned(),
            Self::Level => hero.level().to_string(),
        }
    }

    /// The edit that a text asks for, and what the field then holds.
    fn read(self, text: &str, hero: &Hero) -> Result<(Edit, String), String> {
        let edit = match self {
            Self::Name => Edit::Rename(text.to_owned()),
            Self::Level => {
                Edit::SetLevel(read_level(&text.into()).map_err(|_| LevelError.to_string())?)
            }
        };
        let edited = edit.clone().applied_to(hero).map_err(|error| error.to_string())?;
        Ok((edit, self.of(&edited)))
    }
}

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
pub struct IdentityFieldProps {
    pub field: Identity,
    pub hero: Arc<Hero>,
}

/// Changes the hero with each valid keystroke. An invalid one puts back what was there before, so
/// that no fragment stays, such as the 100 of 1000.
#[component]
pub fn IdentityField(IdentityFieldProps { field, hero }: &IdentityFieldProps) -> Html {
    let (dispatch, state, field) = (use_dispatch(), use_state(|| None::<Typing>), *field);
    let value = field.of(hero);
    let typing = state.as_ref().filter(|typing| typing.held == value).cloned();

    let on_input = {
        let (dispatch, state, hero) = (dispatch.clone(), state.setter(), hero.clone());
        let before = typing.as_ref().map_or(&value, |typing| &typing.before).clone();
        move |text: String| {
            let read = field.read(&text, &hero);
            let problem = read.clone().err();
            if let Ok((edit, held)) = read.or_else(|_| field.read(&before, &hero)) {
                dispatch.send(edit);
                state.set(Some(Typing { text, problem, held, before: before.clone() }));
            }
        }
    };
    let on_leave = {
        let typing = typing.clone();
        move |()| {
            let Some(Typing { problem, .. }) = &typing else { return };
            if let Some(problem) = problem {
                dispatch.send(ShellAction::Say(format!("That was not taken. {problem}")));
            }
            dispatch.send(BuildAction::StopTyping);
            state.set(None);
        }
    };

    let (label, kind) = match field {
        Identity::Name => ("Name", FieldKind::Text),
        Identity::Level => ("Level", FieldKind::Level),
    };
    let (value, problem) = typing.map_or((value, None), |typing| (typing.text, typing.problem));
    html! { <TextField {label} {kind} {value} {problem} {on_input} {on_leave} /> }
}
